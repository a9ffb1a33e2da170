number: MP-136
title: Parathyroidectomy
service_type: surgical
specialty: Endocrine surgery
overview: >-
  Removing an overactive parathyroid gland cures primary hyperparathyroidism. Mild disease can be watched, so the
  plan covers surgery when calcium is well above normal, bone or kidney is affected, or the member is young.
  An inherited condition with low urine calcium looks the same and is not helped by surgery.
patients: {ages: [40, 80]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: E21.0, label: Primary hyperparathyroidism}
  - {code: D35.1, label: Benign parathyroid tumor}
services:
  - code: "60500"
    label: Exploration and removal of parathyroid glands
    order: ["parathyroidectomy with intraoperative PTH", "parathyroid exploration and excision"]
  - code: "82310"
    label: Total blood calcium
    role: no_authorization
    order: ["repeat serum calcium"]
records:
  visit:
    title: Endocrine surgery consultation
    kind: progress_note
    author: Endocrine surgery
    topics: [consultation, exam, stones, kidney]
    filler:
      - "High calcium was found on routine blood work. No neck radiation or lithium."
      - "Voice is strong. No neck mass or nodes."
      - "Discussed nerve injury, low calcium afterward and the chance of more than one gland."
  labs:
    title: Calcium studies
    kind: lab_result
    author: Clinical chemistry
    topics: [labs, calcium, PTH, urine, clearance ratio]
    filler:
      - "Fasting specimen, not hemolyzed."
      - "Albumin 4.0 g/dL. 25-hydroxyvitamin D is sufficient."
      - "The 24-hour urine collection was complete by creatinine."
  endocrine:
    title: Endocrinology visit
    kind: outside_record
    author: Endocrinology
    topics: [endocrinology, bone density, DXA, T-score]
    filler:
      - "Eats an ordinary amount of dairy and takes no calcium tablets."
      - "No pituitary or pancreatic tumors in the family."
      - "Encouraged good hydration."
facts:
  age: {type: age}
  pth:
    type: number
    label: Parathyroid hormone in pg/mL
    record: labs
    range: [12, 130]
    say: ["Intact PTH {value} pg/mL.", "Parathyroid hormone, drawn with the calcium: {value} pg/mL."]
  calcium:
    type: number
    label: Serum calcium in mg/dL
    record: labs
    range: [10.4, 12]
    step: 0.1
    say: ["Calcium, total: {value} mg/dL (8.6-10.2).", "Serum Ca {value} mg/dL, flagged high."]
  ratio:
    type: number
    label: Calcium to creatinine clearance ratio
    record: labs
    range: [0.004, 0.03]
    step: 0.002
    say: ["Ca/Cr clearance ratio {value}.", "Calculated calcium-to-creatinine clearance ratio: {value}."]
  t_score:
    type: number
    label: Lowest bone density T-score
    record: endocrine
    range: [-3.3, -0.6]
    step: 0.1
    say: ["DXA is lowest at the distal radius, T {value}.", "Of spine, hip and forearm, the worst T-score is {value}."]
  stones:
    type: flag
    label: Kidney stones
    record: visit
    present: ["Passed a calcium oxalate stone last year after a night in the ER.", "Renal ultrasound picked up two silent calculi."]
    absent: ["Had gallstones out; kidneys are clear on ultrasound and {he} has never had renal colic.", "Father made kidney stones. {He} never has, and imaging shows none."]
criteria:
  - {id: pth, text: "Parathyroid hormone is not suppressed: it is at least {limit} pg/mL.", fact: pth, at_least: 30}
  - id: indication
    text: "The member has at least {limit} of these reasons for surgery."
    n: 1
    of:
      - {id: calcium, text: "Serum calcium is more than {limit} mg/dL.", fact: calcium, above: 11.2}
      - {id: bone, text: "The lowest T-score is {limit} or below.", fact: t_score, at_most: -2.5}
      - {id: stones, text: "The member has had a kidney stone, or imaging shows one.", fact: stones, equals: true}
      - {id: young, text: "The member is younger than {limit}.", fact: age, below: 50}
exclusions:
  - {id: familial, text: "The calcium to creatinine clearance ratio is below {limit}.", fact: ratio, below: 0.01}
lines:
  commercial: {young: 60}
  medicare_advantage: {bone: -2.0}
earlier:
  - {until: 2026-05-31, changes: {pth: 50}}
updates:
  - lines: [commercial, medicaid]
    limits: {pth: 55}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2025-11, starts: 2026-11-01}, {issued: 2025-12, starts: 2026-02-01}, {issued: 2026-02}]
  - lines: [medicaid, medicare_advantage]
    limits: {bone: -1.9}
    notices: [{issued: 2026-01, starts: 2026-09-01}]
