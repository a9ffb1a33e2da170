number: MP-125
title: Minimally invasive sacroiliac joint fusion
service_type: surgical
specialty: Spine surgery
overview: >-
  Implants placed across the sacroiliac joint stop its motion. Pain from the joint is easily confused with pain
  from the spine or hip, so the diagnosis rests on provocation tests and a numbing block. Inflammatory disease
  of the joint is treated with medicine.
patients: {ages: [32, 74]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M53.3, label: Sacroiliac joint dysfunction}
  - {code: M47.898, label: Degeneration of the sacroiliac joint}
services:
  - code: "27279"
    label: Sacroiliac fusion with implants passed across the joint
    order: ["percutaneous right SI joint fusion with transfixing implants", "minimally invasive lateral fusion of the right SIJ"]
  - code: "M0076"
    label: Injection of an irritant to tighten ligaments
    role: not_covered
    order: ["prolotherapy of the posterior sacroiliac ligaments"]
records:
  visit:
    title: Spine surgery consultation
    kind: progress_note
    author: Orthopedic spine surgery
    topics: [consultation, exam, provocation, FABER, thigh thrust]
    filler:
      - "Points with one finger just below the right PSIS. Sits tilted onto the other buttock."
      - "Leg power and reflexes are normal. Log roll of the hip is painless."
      - "Discussed protected weight bearing and implant malposition."
  block:
    title: Sacroiliac injection report
    kind: procedure_report
    author: Pain medicine
    topics: [injection, block, relief, conservative]
    filler:
      - "The lower pole of the right joint was entered with a 22-gauge needle."
      - "Anesthetic only, 1.5 mL."
      - "Observed for half an hour and went home walking."
  ct:
    title: CT of the pelvis
    kind: imaging_report
    author: Radiology
    topics: [CT, imaging, erosion, sacroiliitis]
    filler:
      - "Bone-algorithm images of the pelvis without contrast."
      - "No fracture or tumor. Hip joints are preserved."
      - "Sacral anatomy is typical, with no transitional segment."
facts:
  provocation:
    type: count
    label: Positive provocation tests
    record: visit
    items:
      - name: Thigh thrust
        counts: ["Thigh thrust brings on {his} usual pain.", "Posterior shear through the femur (thigh thrust) is positive."]
        near_miss: ["Thigh thrust hurts only the knee under my hand.", "Thigh thrust negative."]
      - name: FABER
        counts: ["Patrick's test reproduces the buttock pain.", "FABER + at the right SIJ."]
        near_miss: ["FABER gives an adductor stretch, unlike {his} complaint.", "Patrick's is tight but painless."]
      - name: Gaenslen
        counts: ["Gaenslen: 'that's the spot.'", "Gaenslen recreates the familiar ache."]
        near_miss: ["Gaenslen was skipped, as {he} feared falling off the table.", "Gaenslen provokes nothing."]
      - name: Pelvic compression
        counts: ["Side-lying compression sets off the typical pain.", "Iliac compression positive."]
        near_miss: ["Compression is sore on the trochanter only, not at the joint.", "Pelvic compression is comfortable."]
    complete: ["No other provocative maneuver was positive."]
  relief:
    type: number
    label: Percent relief from the block
    record: block
    range: [30, 100]
    step: 5
    say: ["Pain on {his} usual triggers dropped by {value}%.", "Relief while numb: {value}%."]
  guided:
    type: flag
    label: Block confirmed with contrast under imaging
    record: block
    present: ["Dye outlined the joint on live fluoroscopy.", "A good arthrogram was seen on the C-arm before injection."]
    absent: ["The C-arm was down, so the needle was placed by feel.", "Landmark technique; fluoroscopy and contrast were offered and declined."]
  care_months:
    type: duration
    label: Months of non-operative care
    course: non-operative care
    record: block
    ended_in: visit
    unit: months
    range: [2, 14]
    started: ["Has been in our program of SI-directed therapy and medication since {date}.", "Pelvic stabilization therapy and a belt date from {date}."]
    ended: ["Non-operative care went on until {date} and failed.", "Kept at the therapy program through {date}."]
  inflammatory:
    type: flag
    label: Inflammatory sacroiliitis
    record: ct
    present: ["Both joints show erosions and partial ankylosis, typical of spondyloarthritis.", "Symmetric erosive sacroiliitis with syndesmophytes at L5."]
    absent: ["Vacuum gas and small spurs reflect wear; no erosion or ankylosis.", "Asked to exclude ankylosing spondylitis: there is no sign of it."]
criteria:
  - {id: provocation, text: "At least {limit} of these tests reproduce the member's usual pain.", fact: provocation, at_least: 3}
  - id: block
    text: "A diagnostic block confirms the joint as the source."
    all:
      - {id: guided, text: "Needle position was confirmed with contrast under imaging.", fact: guided, equals: true}
      - {id: relief, text: "The block gave at least {limit}% relief.", fact: relief, at_least: 75}
  - {id: care, text: "Non-operative care lasted at least {limit} months.", fact: care_months, at_least: 6}
exclusions:
  - {id: inflammatory, text: "Imaging shows inflammatory disease of the sacroiliac joints.", fact: inflammatory, equals: true}
lines:
  commercial: {relief: 50}
  medicaid: {care: 9}
earlier:
  - {until: 2026-05-31, changes: {provocation: 2}}
updates:
  - lines: [medicaid]
    limits: {relief: 85}
    notices: [{issued: 2025-12, starts: 2026-06-01}]
  - lines: [medicaid]
    limits: {care: 10}
    notices: [{issued: 2026-03, starts: 2026-09-01}]
