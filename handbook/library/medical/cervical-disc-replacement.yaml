number: MP-122
title: Cervical disc replacement
service_type: surgical
specialty: Spine surgery
overview: >-
  An artificial disc frees a pinched nerve root and keeps the level moving. That is an advantage only when the
  level is stable, its facet joints are sound, and the bone is strong enough to hold the implant.
patients: {ages: [28, 70]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M50.122, label: C5-C6 disc disorder with radiculopathy}
  - {code: M50.123, label: C6-C7 disc disorder with radiculopathy}
services:
  - code: "22856"
    label: Artificial disc at one neck level
    order: ["single-level cervical disc arthroplasty", "one-level cervical total disc replacement"]
records:
  visit:
    title: Spine surgery consultation
    kind: progress_note
    author: Orthopedic spine surgery
    topics: [consultation, exam, NDI, disability]
    filler:
      - "Electric pain from the neck down the left forearm, eased by resting the hand on {his} head."
      - "Spurling positive to the left. Gait and balance are normal."
      - "MRI, which I reviewed, shows one soft herniation on the matching root."
      - "Compared arthroplasty with fusion; {he} would like to keep the motion."
  ct:
    title: Cervical CT with bending radiographs
    kind: imaging_report
    author: Neuroradiology
    topics: [CT, x-ray, imaging, facet, translation, instability]
    filler:
      - "Thin axial sections with reformats, and lateral films in flexion and extension."
      - "No ossification of the posterior longitudinal ligament."
      - "Prevertebral soft tissues are normal. Lung apices clear."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, bone density, DXA, allergy, conservative]
    filler:
      - "Left arm tingling and neck pain were discussed."
      - "No morning stiffness or swollen joints."
      - "Preventive screening was brought up to date."
facts:
  age: {type: age}
  ndi:
    type: number
    label: Neck Disability Index in percent
    record: visit
    range: [16, 62]
    step: 2
    say: ["NDI today is {value}%.", "Scores {value}% on the neck disability questionnaire."]
  care_weeks:
    type: duration
    label: Weeks of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 14]
    started: ["Started neck therapy and a nerve-pain medicine {date}.", "Non-surgical treatment for the neck has been going since {date}."]
    ended: ["Persevered with neck therapy and medication until {date}.", "Neck therapy was stopped on {date}; the arm is no better."]
  translation:
    type: number
    label: Translation on bending in millimeters
    record: ct
    range: [0.5, 5]
    step: 0.5
    say: ["The affected level shifts {value} mm between flexion and extension.", "Dynamic translation at the herniated level: {value} mm."]
  facets:
    type: flag
    label: Severe facet arthritis at that level
    record: ct
    present: ["Facet joints at the herniated level are bone on bone, with cysts and bulky spurs.", "Advanced bilateral facet arthrosis involves the symptomatic segment."]
    absent: ["Severe facet arthrosis is confined to C2-3; the lower cervical facets are normal.", "Facets at the herniated level show only trace wear."]
  t_score:
    type: number
    label: Lowest bone density T-score
    record: primary
    range: [-3.1, 0.5]
    step: 0.1
    say: ["DXA is back, with a lowest T-score of {value}.", "Bone density at the worst site: T {value}."]
  allergy:
    type: flag
    label: Allergy to an implant metal
    record: primary
    present: ["Patch testing for a watchband rash was strongly positive to cobalt and chromium.", "A cobalt-chrome dental frame had to come out because of proven allergy."]
    absent: ["Gets a rash from adhesive tape. Wears any metal without trouble.", "A sister reacts to cobalt; {his} own metal patch tests were negative."]
criteria:
  - {id: age, text: "The member is at most {limit} years old.", fact: age, at_most: 67}
  - {id: disability, text: "The Neck Disability Index is at least {limit}%.", fact: ndi, at_least: 30}
  - {id: care, text: "Conservative care lasted at least {limit} weeks.", fact: care_weeks, at_least: 6}
  - id: anatomy
    text: "The spine suits a moving implant."
    all:
      - {id: stable, text: "The level shifts at most {limit} mm on bending.", fact: translation, at_most: 3.5}
      - {id: bone, text: "The lowest T-score is above {limit}.", fact: t_score, above: -2.5}
exclusions:
  - {id: facets, text: "Facet arthritis at that level is severe.", fact: facets, equals: true}
  - {id: allergy, text: "The member is allergic to cobalt, chromium or titanium.", fact: allergy, equals: true}
lines:
  medicare_advantage: {age: waived}
  medicaid: {disability: 40}
earlier:
  - {until: 2025-12-31, changes: {bone: -1.5}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {care: 5}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-08, starts: 2026-06-01}, {issued: 2025-09}, {issued: 2025-12, starts: 2026-06-01}]
  - lines: [commercial, medicare_advantage]
    limits: {disability: 50}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-12}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-03, starts: 2026-05-01}, {issued: 2026-06, starts: 2026-08-01}]
