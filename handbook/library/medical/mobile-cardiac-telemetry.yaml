number: MP-221
title: Mobile cardiac telemetry
service_type: cardiology
specialty: Cardiac electrophysiology
overview: >-
  Telemetry sends the heart rhythm to a staffed center for up to thirty days. It suits spells too rare for
  a Holter monitor and frequent enough to occur within a month. It is not needed once the cause is known,
  or when an implanted device already records the rhythm.
patients: {ages: [35, 84]}
sites: [home, office]
diagnoses:
  - {code: R00.2, label: Palpitations}
  - {code: R42, label: Dizziness}
services:
  - code: "93229"
    label: Attended remote heart monitoring for up to thirty days
    order: ["thirty days of mobile cardiac telemetry", "a real-time MCT monitor for a month"]
    max_units: 1
  - code: "84443"
    label: Thyroid-stimulating hormone level
    role: no_authorization
    order: ["a TSH"]
records:
  visit:
    title: Arrhythmia clinic note
    kind: progress_note
    author: Cardiac electrophysiology
    topics: [spells, frequency, syncope, palpitations]
    filler:
      - "Spells of sudden racing in the chest with a swimmy head, ending as quickly as they start."
      - "No energy drinks or decongestants."
      - "Regular rhythm today, no murmur, no drop on standing."
      - "Asked {him} to sit or lie down at the first hint."
  holter:
    title: Holter monitor report
    kind: procedure_report
    author: Cardiology
    topics: [Holter, monitor, recording, diary]
    filler:
      - "Three-channel recording, scanned by a technician and overread."
      - "The underlying rhythm is sinus, with normal slowing in sleep."
      - "Isolated ventricular ectopy is under 1%."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [device, loop recorder, stroke, history]
    filler:
      - "Discussed the fluttering spells and agreed on a referral."
      - "Not anemic; electrolytes are normal."
      - "No panic symptoms or hearing change."
facts:
  hours:
    type: number
    label: Hours of Holter recording
    record: holter
    range: [12, 72]
    step: 2
    say: ["Usable recording came to {value} hours.", "Analyzed time, net of lead-off periods: {value} h."]
  explained:
    type: flag
    label: The Holter explained the spells
    record: holter
    present: ["A typical spell in the diary lines up exactly with a run of SVT at 188.", "The button was pressed for the usual symptoms during a paroxysm of rapid atrial fibrillation."]
    absent: ["One four-beat atrial run occurred in sleep; no spell happened while the device was worn.", "The diary is blank, and there was no sustained arrhythmia or pause."]
  gap:
    type: number
    label: Usual days between spells
    record: visit
    range: [2, 48]
    say: ["By {his} calendar the spells come about every {value} days.", "Typically {value} days pass from one spell to the next."]
  fainted:
    type: flag
    label: Loss of consciousness with a spell
    record: visit
    present: ["With one of the spells {he} woke on the kitchen floor with a cut chin.", "During one spell {he} went out cold, witnessed by a coworker."]
    absent: ["Has felt as if {he} might pass out, but has always stayed aware and upright.", "Fainted at a blood draw in school; never with these spells."]
  stroke:
    type: flag
    label: Stroke of unknown cause
    record: primary
    present: ["Had a small cortical infarct for which the stroke team never found a source.", "PMH: embolic stroke, cryptogenic after full work-up at the time."]
    absent: ["An old stroke was traced to a neck artery torn in a car crash.", "No stroke or TIA, though {his} mother had both."]
  device:
    type: flag
    label: A working implanted rhythm recorder
    record: primary
    present: ["A loop recorder placed in another state sits under the left chest skin; its battery is good, though nobody has downloaded it.", "Has a working dual-chamber pacemaker that stores arrhythmia episodes."]
    absent: ["A loop recorder from years back was taken out when its battery died.", "Wears a fitness watch; nothing implanted."]
criteria:
  - id: holter
    text: "A Holter monitor was tried first."
    all:
      - {id: hours, text: "It recorded for at least {limit} hours.", fact: hours, at_least: 24}
      - {id: unexplained, text: "It did not explain the spells.", fact: explained, equals: false}
  - id: yield
    text: "At least {limit} of these make live monitoring worthwhile."
    n: 1
    of:
      - {id: frequent, text: "Spells usually come no more than {limit} days apart.", fact: gap, at_most: 30}
      - {id: fainted, text: "The member has lost consciousness with a spell.", fact: fainted, equals: true}
      - {id: stroke, text: "The member has had a stroke of unknown cause.", fact: stroke, equals: true}
exclusions:
  - {id: device, text: "A working implanted device already records the rhythm.", fact: device, equals: true}
lines:
  commercial: {yield: 2}
  medicaid: {frequent: 14}
earlier:
  - {until: 2026-03-31, changes: {hours: 48}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {hours: 30}
    notices: [{issued: 2026-02, starts: 2026-09-01}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {frequent: 20}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2026-01}, {issued: 2026-04, starts: 2026-06-01}]
