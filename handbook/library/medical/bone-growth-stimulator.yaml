number: MP-240
title: Electrical bone growth stimulator for nonunion
service_type: dme
specialty: Orthopedic surgery
overview: >-
  A pulsed electromagnetic field may restart healing in a long bone that has stopped knitting. It is covered
  once serial films show no progress, provided that the fragments are close and held still. It cannot heal
  a break through tumor.
patients: {ages: [24, 74]}
sites: [home]
diagnoses:
  - {code: S82.221K, label: Nonunion of a transverse fracture of the right tibial shaft, side: right}
  - {code: S82.222K, label: Nonunion of a transverse fracture of the left tibial shaft, side: left}
services:
  - code: E0747
    label: External electrical bone stimulator for a limb
    order: ["a PEMF bone stimulator for the {side} tibia", "noninvasive electrical stimulation of the {side} tibial fracture"]
    max_units: 1
  - code: "82306"
    label: Vitamin D level
    role: no_authorization
    order: ["a 25-OH vitamin D"]
records:
  visit:
    title: Fracture clinic note
    kind: progress_note
    author: Orthopedic surgery
    topics: [fracture, stability, nicotine, exam]
    filler:
      - "The {side} shin still aches at the break when {he} puts weight on it."
      - "No fevers or drainage."
      - "Incisions healed; tender at the mid-shaft. Foot is warm and sensate."
      - "Bone grafting was discussed as the next step if this fails."
  films:
    title: Tibia radiographs, serial comparison
    kind: imaging_report
    author: Radiology
    topics: [x-ray, serial films, callus, gap, hardware]
    filler:
      - "AP and lateral views of the {side} tibia are compared across two dates."
      - "A transverse mid-shaft fracture has been fixed with a nail."
      - "Knee and ankle joints are preserved."
  hospital:
    title: Trauma service summary
    kind: outside_record
    author: Trauma surgery
    topics: [injury, operation, pathology, tumor]
    filler:
      - "Prepared on request from the chart of the original admission."
      - "Closed injury of the {side} leg, nailed without complication."
      - "Compartments stayed soft."
      - "Went home on crutches."
facts:
  span:
    type: duration
    label: Days between the two sets of films
    record: films
    unit: days
    range: [45, 160]
    started: ["The earlier set, taken after treatment began, is dated {date}.", "Baseline postoperative films: {date}."]
    ended: ["The later set was taken on {date}.", "Follow-up films: {date}."]
  stalled:
    type: flag
    label: No healing between films
    record: films
    present: ["The fracture line is as sharp as before, and no new callus has formed.", "Bone ends are sclerotic, with no interval bridging of any cortex."]
    absent: ["Union is incomplete, but new callus now bridges two cortices that were open before.", "The line is still visible, though clearly fainter, with more bridging bone."]
  gap:
    type: number
    label: Fracture gap in mm
    record: films
    range: [2, 15]
    say: ["At their widest the fragments lie {value} mm apart.", "Residual gap {value} mm."]
  stable:
    type: flag
    label: The fracture is held still
    record: visit
    present: ["No movement at the site when I stress it; the nail is doing its job.", "The construct is solid under fluoroscopic stress."]
    absent: ["The shin visibly bends at the site on stressing, as the nail has worked loose.", "Gross rotational motion at the fracture; the fixation is no longer holding."]
  nicotine:
    type: flag
    label: Uses nicotine
    record: visit
    present: ["Says {he} is a nonsmoker, but keeps a nicotine pouch in {his} lip all day.", "Vapes 5% nicotine pods daily."]
    absent: ["Housemates smoke on the porch; {he} uses no nicotine, and cotinine is negative.", "No nicotine in any form, confirmed by urine test."]
  tumor:
    type: flag
    label: Fracture through a tumor
    record: hospital
    present: ["Reamings sent from the fracture site came back as plasmacytoma.", "The bone gave way through a lytic lesion, which proved to be metastatic carcinoma."]
    absent: ["Reamings were sent because of a lucent patch, and showed normal bone with no tumor.", "A car bumper struck an otherwise healthy bone."]
criteria:
  - id: nonunion
    text: "Serial radiographs establish a nonunion."
    all:
      - {id: span, text: "Two sets were taken at least {limit} days apart.", fact: span, at_least: 90}
      - {id: stalled, text: "They show no progress in healing.", fact: stalled, equals: true}
  - id: mechanics
    text: "The fracture is able to heal."
    all:
      - {id: gap, text: "The gap is no more than {limit} mm.", fact: gap, at_most: 10}
      - {id: stable, text: "The fracture is held still.", fact: stable, equals: true}
exclusions:
  - {id: tumor, text: "The fracture runs through a tumor.", fact: tumor, equals: true}
  - {id: nicotine, text: "The member uses nicotine in any form.", fact: nicotine, equals: true, waived: true}
lines:
  commercial: {nicotine: required}
  medicare_advantage: {gap: waived}
earlier:
  - {until: 2025-12-31, changes: {span: 120}}
  - {until: 2026-06-30, changes: {span: 60}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {span: 100}
    notices: [{issued: 2026-03, starts: 2026-06-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-11-01}]
