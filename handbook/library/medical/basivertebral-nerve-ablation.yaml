number: MP-129
title: Basivertebral nerve ablation
service_type: pain_management
specialty: Interventional spine medicine
overview: >-
  Damaged vertebral endplates send pain through a nerve inside the bone, which can be destroyed with heat. The evidence
  covers long-standing midline pain with Modic type 1 or 2 change. It does not cover sciatica or brittle bone.
patients: {ages: [34, 74]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M54.51, label: Low back pain from the vertebral endplates}
  - {code: M51.360, label: Lumbar disc degeneration with back pain}
services:
  - code: "64628"
    label: Heat lesion of the nerve inside two lumbar vertebrae
    order: ["basivertebral nerve ablation at L4 and L5", "intraosseous BVN ablation of L4 and L5"]
  - code: "64629"
    label: Heat lesion of the nerve inside a further vertebra
    role: add_on
    order: ["ablation of S1 as a third vertebral body"]
    criteria:
      - {id: third, text: "The additional vertebra has Modic type 1 or 2 change of its own.", fact: sacral, equals: true}
records:
  visit:
    title: Interventional spine visit
    kind: progress_note
    author: Physical medicine and rehabilitation
    topics: [exam, Oswestry, ODI, back pain]
    filler:
      - "Years of deep midline low back pain, worse sitting and bending forward, with none in the legs."
      - "Flexion hurts more than extension. Neurologically intact."
      - "Sacroiliac maneuvers are negative."
      - "Described the approach through the pedicle and the gradual onset of relief."
  mri:
    title: Lumbar MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, Modic, endplate]
    filler:
      - "T1, T2 and STIR sequences of the lumbar spine."
      - "The lower two discs are desiccated and narrowed."
      - "No spondylolisthesis or canal stenosis."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, conservative, bone density, pacemaker, device]
    filler:
      - "Chronic backache reviewed; no red flags."
      - "Has a sit-stand desk at home."
      - "Abdomen soft, no masses."
facts:
  modic:
    type: choice
    label: Endplate change at L4-5
    record: mri
    options:
      edema: {label: type 1 (edema), say: ["The L4-5 endplates are edematous, dark on T1 and bright on T2.", "Modic I signal on both sides of the L4-5 disc."]}
      fatty: {label: type 2 (fat), say: ["Fatty marrow conversion lines both L4-5 endplates.", "Modic II signal on both sides of the L4-5 disc."]}
      sclerotic: {label: type 3 (sclerosis), say: ["The L4-5 endplates are sclerotic and dark on every sequence, without edema or fat.", "Purely Modic III change at L4-5."]}
      none: {label: none, say: ["A small Schmorl node at L4-5 has normal marrow around it.", "No Modic change at L4-5."]}
  sacral:
    type: flag
    label: Modic type 1 or 2 change in S1
    record: mri
    present: ["The upper S1 endplate shows type 1 Modic edema.", "Fatty Modic change is seen along the top of S1."]
    absent: ["S1 holds a small hemangioma; its endplate is normal.", "Despite the worn disc above it, the S1 endplate has normal signal."]
  odi:
    type: number
    label: Oswestry Disability Index in percent
    record: visit
    range: [18, 60]
    step: 2
    say: ["Oswestry comes to {value}%.", "ODI {value}% on today's form."]
  care_months:
    type: duration
    label: Months of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: months
    range: [2, 15]
    started: ["Active treatment, with PT and then chiropractic and NSAIDs, has been unbroken since {date}.", "Began a structured back program on {date}."]
    ended: ["Attended {his} last conservative treatment for the back on {date}, no better.", "Back program closed out {date} with no change."]
  t_score:
    type: number
    label: Lowest bone density T-score
    record: primary
    range: [-3.2, 0.4]
    step: 0.1
    say: ["Densitometry: lowest T-score {value}.", "Went over the DXA, whose worst site has a T of {value}."]
  device:
    type: flag
    label: Implanted pulse generator
    record: primary
    present: ["Pacemaker pocket looks fine; remote checks are current.", "{His} bladder stimulator's battery was tested and is working well."]
    absent: ["Wore a heart monitor patch once; has no implanted device.", "Uses a stick-on TENS unit at times. Nothing implanted."]
criteria:
  - {id: modic, text: "Modic change at the level to be treated is {limit}.", fact: modic, one_of: [edema, fatty]}
  - {id: disability, text: "The Oswestry Disability Index is at least {limit}%.", fact: odi, at_least: 30}
  - {id: care, text: "Conservative care lasted at least {limit} months.", fact: care_months, at_least: 6}
exclusions:
  - {id: osteoporosis, text: "The lowest T-score is {limit} or below.", fact: t_score, at_most: -2.5}
  - {id: device, text: "The member has a pacemaker or another implanted pulse generator.", fact: device, equals: true}
lines:
  commercial: {disability: 40}
  medicaid: {care: 12}
earlier:
  - {until: 2026-06-30, changes: {modic: [edema]}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {care: 10}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2026-02, starts: 2026-04-01}]
  - lines: [commercial]
    limits: {disability: 34}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-09, starts: 2026-08-01}, {issued: 2026-01, starts: 2026-11-01}, {issued: 2026-04}, {issued: 2026-06, starts: 2026-06-10}]
