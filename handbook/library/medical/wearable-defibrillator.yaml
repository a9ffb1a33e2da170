number: MP-236
title: Wearable defibrillator
service_type: dme
specialty: Cardiology
overview: >-
  A defibrillator vest bridges a time of high risk during which an implant must wait, either for the heart
  to recover or for an infection to clear. It protects only a member who wears it day and night and can
  stop a false alarm.
patients: {ages: [42, 80]}
sites: [home]
diagnoses:
  - {code: I25.5, label: Ischemic cardiomyopathy}
  - {code: I25.10, label: Coronary artery disease}
services:
  - code: K0606
    label: Defibrillator vest, monthly rental
    order: ["a wearable cardioverter-defibrillator", "a defibrillator vest for home"]
    units: 3
    max_units: 3
  - code: E0617
    label: Automated external defibrillator for the home
    role: not_covered
    order: ["a home AED as a backup"]
records:
  visit:
    title: Cardiology follow-up
    kind: progress_note
    author: Cardiology
    topics: [follow-up, implant plan, ICD, goals]
    filler:
      - "Home since the heart attack and walking to the corner each day."
      - "No recurrence of chest pain."
      - "Radial access site has healed; lungs are clear."
      - "Explained that the heart muscle may recover with time and medication."
  discharge:
    title: Hospital course summary
    kind: outside_record
    author: Hospital medicine
    topics: [discharge, infarct date, stent, ventricular tachycardia, telemetry]
    filler:
      - "Prepared on request from the inpatient chart."
      - "Came in with an anterior infarct and went straight to the cath lab."
      - "The LAD was opened with one stent on arrival."
      - "Kidney function held steady."
  echo:
    title: Echocardiogram
    kind: imaging_report
    author: Cardiology
    topics: [echo, ejection fraction]
    filler:
      - "The anterior wall and apex are hypokinetic."
      - "No thrombus or septal defect."
      - "Right ventricular function is normal."
  nursing:
    title: Home health nursing note
    kind: outside_record
    author: Nursing
    topics: [vest trial, buttons, cognition, code status, advance directive]
    filler:
      - "Pill organizer filled, and bathroom scale checked."
      - "Skin over the chest and back is intact."
      - "Phone signal in the home is good."
facts:
  infarct:
    type: recency
    label: Days since the infarct and stent
    record: discharge
    unit: days
    range: [35, 130]
    say: ["Infarct and PCI were both on {date}.", "Presented with the STEMI, and was stented, on {date}."]
  ef:
    type: number
    label: Ejection fraction in percent
    record: echo
    range: [20, 46]
    say: ["The calculated ejection fraction is {value}%.", "LVEF {value}% with contrast."]
  arrhythmia:
    type: choice
    label: Ventricular arrhythmia
    record: discharge
    options:
      late:
        label: sustained ventricular tachycardia or fibrillation more than 48 hours after the infarct
        say: ["On the fifth day, with normal electrolytes and a patent stent, {he} had two minutes of VT and was shocked out of it."]
      early:
        label: sustained ventricular tachycardia or fibrillation within the first 48 hours
        say: ["Went into VF on the cath table as the artery opened, and was shocked once; telemetry was quiet thereafter."]
      none:
        label: no sustained arrhythmia
        say: ["Telemetry caught a six-beat run of VT on day four and nothing longer."]
  barrier:
    type: flag
    label: A temporary barrier to an implant
    record: visit
    present: ["EP will not put in any hardware until {he} finishes IV antibiotics for a bloodstream infection.", "An infected wound on the foot has to heal before any device can be implanted."]
    absent: ["Medically nothing stands in the way of an implant; {he} would just prefer to wait until after a family wedding.", "No infection or other obstacle to a device, should one be needed."]
  capable:
    type: flag
    label: Can and will use the vest
    record: nursing
    present: ["With the demo vest {he} held both response buttons promptly, and agrees to take it off only to shower.", "Changed the battery and silenced a test alarm unaided; willing to sleep in it."]
    absent: ["Handles the demo vest well, but says flatly that {he} will wear it only on outings.", "Could not find or press the response buttons on any of five test alarms."]
  dnr:
    type: flag
    label: A standing order against resuscitation
    record: nursing
    present: ["A signed POLST on the fridge says no CPR and no shocks, and {he} confirms that this is still {his} wish.", "Has an active DNR order and does not want it changed."]
    absent: ["The DNR form on the fridge belongs to {his} late mother; {he} is full code.", "Has a living will for permanent coma, but wants resuscitation attempted."]
criteria:
  - id: risk
    text: "The member is at high risk while an implant must wait."
    any:
      - id: recovering
        text: "A weak heart may yet recover."
        all:
          - {id: ef, text: "The ejection fraction is {limit}% or lower.", fact: ef, at_most: 35}
          - {id: window, text: "The infarct and stent were no more than {limit} days before the date of service.", fact: infarct, at_most: 90}
      - id: bridge
        text: "An implant is needed and cannot be placed yet."
        all:
          - {id: arrhythmia, text: "The member had {limit}.", fact: arrhythmia, one_of: [late]}
          - {id: barrier, text: "A temporary medical condition prevents an implant.", fact: barrier, equals: true}
  - {id: capable, text: "The member can work the vest and agrees to wear it day and night.", fact: capable, equals: true}
exclusions:
  - {id: dnr, text: "The member has a standing order against resuscitation.", fact: dnr, equals: true}
lines:
  commercial: {ef: 30}
  medicare_advantage: {barrier: waived}
earlier:
  - {until: 2026-03-31, changes: {window: 60}}
updates:
  - lines: [medicaid]
    limits: {ef: 40}
    notices: [{issued: 2025-12, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [commercial, medicaid]
    limits: {window: 105}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-06, starts: 2026-08-01}]
