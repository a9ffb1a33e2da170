number: MP-203
title: Hyperbaric oxygen for diabetic foot wounds
service_type: medical
specialty: Undersea and hyperbaric medicine
basis: NCD 20.29
overview: >-
  Oxygen under pressure can help save a foot when a deep diabetic wound has stalled. It is an addition to
  standard wound care and is considered only after that care has failed. It has no role in bedsores or
  venous ulcers. Each approval covers one course, after which healing must be shown.
patients: {ages: [45, 82]}
sites: [outpatient_hospital]
diagnoses:
  - {code: E11.621, label: Type 2 diabetes with a foot ulcer}
  - {code: E10.621, label: Type 1 diabetes with a foot ulcer}
services:
  - code: "99183"
    label: Physician supervision of a hyperbaric session
    order: ["a course of supervised hyperbaric oxygen at 2.4 ATA", "HBOT, five dives a week"]
    units: 20
    max_units: 30
  - code: A4575
    label: Disposable topical oxygen chamber
    role: not_covered
    order: ["a topical oxygen boot for weekends"]
records:
  visit:
    title: Hyperbaric medicine consultation
    kind: progress_note
    author: Hyperbaric medicine
    topics: [consultation, wound progress, measurements, healing]
    filler:
      - "Sent over by podiatry about a wound on the foot that {he} first noticed as a stain on a sock."
      - "No claustrophobia, seizures or ear surgery."
      - "TMs intact and move with Valsalva. Monofilament not felt on either sole."
      - "Explained ear clearing, temporary nearsightedness and the glucose check before each dive."
  wound:
    title: Wound center record
    kind: outside_record
    author: Podiatry
    topics: [wound care, debridement, off-loading, Wagner, depth, cause]
    filler:
      - "Wounds here are measured by the same nurse with a disposable ruler and photographed."
      - "Nails are thick and dystrophic; web spaces dry."
      - "The other foot is intact, with a callus under the fifth metatarsal head."
  medical:
    title: Internal medicine review
    kind: progress_note
    author: Internal medicine
    topics: [A1c, glucose control, chest film, pneumothorax, lungs]
    filler:
      - "Long-standing diabetes with numb feet; checks sugars at home."
      - "Appetite is fair, and {he} has been told to add protein at breakfast."
      - "Retinal exam is up to date."
facts:
  depth:
    type: choice
    label: Wagner grade
    record: wound
    options:
      one:
        label: grade 1 (skin only)
        say: ["The ulcer goes through skin and no further; no tendon, capsule or bone is reached."]
      two:
        label: grade 2 (to tendon or capsule, without abscess or bone infection)
        say: ["Tendon shows in the base, but there is no abscess and MRI has ruled out osteomyelitis.", "Probes to joint capsule; bone is spared and there is no pus pocket or gangrene."]
      three:
        label: grade 3 (deep abscess or bone infection)
        say: ["Probes to bone, and the biopsy grew MSSA with osteomyelitis on histology; no gangrene.", "The ulcer tracks into a deep-space abscess; all tissue is viable."]
      four:
        label: grade 4 (gangrene of part of the foot)
        say: ["Two toes beside the ulcer are black and mummified, with the rest of the foot viable."]
  care:
    type: duration
    label: Days of standard wound care
    record: wound
    ended_in: visit
    unit: days
    range: [12, 80]
    started:
      - "Weekly debridement, moist dressings and an off-loading boot all began on {date}."
      - "Start of care {date}: perfusion checked, wound debrided, foot off-loaded."
    ended:
      - "The wound center's regimen had run without a break when last reviewed on {date}."
      - "Still in the boot with weekly debridement as of {date}."
  stalled:
    type: flag
    label: No measurable healing
    record: visit
    present:
      - "The wound was 2.8 x 2.0 cm at intake and is 2.9 x 2.1 cm now, no shallower and with no new granulation."
      - "Serial tracings lie exactly on top of one another; depth and drainage are as they were."
    absent:
      - "{He} feels nothing is happening, though the wound has gone from 3.0 x 2.4 cm to 1.8 x 1.2 cm."
      - "Each tracing fits well inside the one before, and the edges are growing in."
  cause:
    type: flag
    label: Bedsore or venous ulcer
    record: medical
    present:
      - "The foot wound began as a bedsore, from lying against the footboard through a long hospital stay."
      - "Vascular surgery regards the wound on the foot as a venous stasis ulcer, and I agree."
    absent:
      - "A sacral bedsore healed long ago; the foot wound is neuropathic, from a tack {he} did not feel."
      - "Mild stasis staining on the shins has nothing to do with the foot wound, which is a diabetic neuropathic ulcer."
  a1c:
    type: number
    label: Hemoglobin A1c in percent
    record: medical
    range: [6.8, 12]
    step: 0.1
    say: ["A1c drawn for this visit is {value}%.", "Glycated hemoglobin now {value}%."]
criteria:
  - {id: grade, text: "The wound is Wagner {limit}.", fact: depth, one_of: [three, four]}
  - id: failed_care
    text: "Standard wound care has failed."
    all:
      - {id: care_days, text: "It was given for at least {limit} days.", fact: care, at_least: 30}
      - {id: no_healing, text: "The wound showed no measurable healing during it.", fact: stalled, equals: true}
  - {id: glucose, text: "The latest A1c is below {limit}%.", fact: a1c, below: 10, waived: true}
exclusions:
  - {id: other_ulcer, text: "The wound is a pressure sore or a venous stasis ulcer.", fact: cause, equals: true}
lines:
  commercial: {glucose: required}
  medicaid: {grade: [two, three, four]}
earlier:
  - {until: 2026-03-31, changes: {care_days: 45}}
updates:
  - lines: [commercial]
    limits: {care_days: 40}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-11, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-06-01}]
