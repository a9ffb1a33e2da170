number: RX-329
title: Romosozumab for osteoporosis with very high fracture risk
service_type: drug
specialty: Endocrinology
overview: >-
  Romosozumab builds bone over twelve monthly doses, after which its effect fades. The plan keeps it for women at very high
  risk of fracture. It may provoke heart attack and stroke in those who have lately had one.
patients: {ages: [60, 86], sex: female}
sites: [office]
diagnoses:
  - {code: M81.0, label: Postmenopausal osteoporosis}
services:
  - {code: J3111, label: "Romosozumab, per 1 mg", order: ["a year of monthly romosozumab", "romosozumab injections"], units: 2520, max_units: 2520}
  - code: "77089"
    label: Trabecular bone score with a fracture risk report
    role: add_on
    order: ["a trabecular bone score analysis"]
    criteria: [{id: diabetes, text: "The member has type 2 diabetes, in which density understates risk.", fact: diabetes, equals: true}]
records:
  visit:
    title: Metabolic bone consultation
    kind: progress_note
    author: Endocrinology
    topics: [fractures, osteoporosis drugs, exam]
    filler: ["Menopause came early, and she took no hormones.", "No kidney stones or malabsorption.", "Sclerae white; rises from the chair without using her arms.", "An antiresorptive will have to follow."]
  density:
    title: DXA report
    kind: imaging_report
    author: Radiology
    topics: [DXA, T-score, bone density]
    filler: ["Spine and both hips were measured.", "Daily phantom calibration passed.", "No hardware lies in the measured regions."]
  primary:
    title: Primary care annual review
    kind: outside_record
    author: Internal medicine
    topics: [heart, stroke, diabetes, past history]
    filler: ["Annual wellness visit.", "Vision is corrected, and she has a grab bar in the shower.", "No murmur or bruit."]
facts:
  t_score: {type: number, label: Lowest T-score, record: density, range: [-4, -2.5], step: 0.1, say: ["L1-L4 gives the lowest T-score, {value}.", "Lowest T-score {value} (right femoral neck)."]}
  scanned: {type: recency, label: Months since DXA, record: density, unit: months, range: [3, 34], dates_record: true, say: ["Measured on {date}.", "DXA date: {date}."]}
  fracture:
    type: choice
    label: Fracture history
    record: visit
    options:
      major: {label: a low-trauma fracture of the hip or spine, say: ["Her one fracture was T12, which collapsed as she lifted a laundry basket.", "Crushed L1 with a sneeze; no other breaks."]}
      wrist: {label: a low-trauma fracture of the wrist, say: ["Her only break was the distal radius, from a trip on level carpet.", "Colles fracture after slipping from standing height; hip and spine have never broken."]}
      trauma: {label: a fracture from major trauma, say: ["Her only fracture was a vertebra, in a highway rollover at twenty.", "Broke a hip when thrown from a galloping horse in her youth; nothing since."]}
  diabetes:
    type: flag
    label: Type 2 diabetes
    record: primary
    present: ["T2DM is steady on metformin.", "Adult-onset diabetes, managed with diet and sitagliptin."]
    absent: ["Had gestational diabetes decades ago; sugars have been normal since.", "Screened for diabetes because of her mother, and A1c is 5.4%."]
  tried:
    type: count
    label: Preferred osteoporosis drugs that failed
    record: visit
    formulary: true
    complete: ["Besides supplements, the records name every bone drug that she has had."]
    items:
      - {name: alendronate, record: primary, preferred: [commercial, medicare_advantage, medicaid], counts: ["We stopped alendronate for painful swallowing that returned on rechallenge."], near_miss: ["Alendronate was sent to the pharmacy and never picked up."]}
      - {name: zoledronic acid, preferred: [commercial, medicare_advantage], counts: ["Lost 7% at the hip despite three yearly zoledronic acid infusions."], near_miss: ["Backed out of zoledronic acid on the morning of the first infusion."]}
      - {name: teriparatide, preferred: [commercial], counts: ["Teriparatide made her hypercalcemic and was withdrawn."], near_miss: ["Would not consider daily teriparatide shots."]}
      - {name: raloxifene, record: primary, preferred: [medicaid], counts: ["Raloxifene ended with a calf DVT."], near_miss: ["We talked about raloxifene and decided against it."]}
  vascular:
    type: flag
    label: Heart attack or stroke in the past year
    record: primary
    present: ["Finishing cardiac rehab after an inferior STEMI some four months ago.", "Speech has nearly recovered from the lacunar infarct of three months ago."]
    absent: ["The MI was eleven years ago, with no heart or brain event since.", "Chest pain a few months ago was reflux; troponins were normal. Never had a stroke or MI."]
criteria:
  - id: risk
    text: "The risk of fracture is very high."
    any:
      - {id: t_score, text: "The lowest T-score is {limit} or lower.", fact: t_score, at_most: -3}
      - {id: fracture, text: "The member has had {limit}.", fact: fracture, one_of: [major]}
  - {id: recent, text: "Bone density was measured no more than {limit} months before the date of service.", fact: scanned, at_most: 24}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: vascular, text: "The member had a heart attack or stroke in the past year.", fact: vascular, equals: true}
lines: {medicare_advantage: {fracture: [major, wrist]}, medicaid: {step: 2}}
earlier: [{until: 2025-09-30, changes: {t_score: -3.5, recent: 12}}, {until: 2026-05-31, changes: {recent: 12}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {recent: 20}
    notices: [{issued: 2025-10, starts: 2025-11-01}, {issued: 2026-03}]
  - lines: [commercial, medicare_advantage]
    limits: {t_score: -3.3}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2026-03, starts: 2026-10-01}, {issued: 2026-05, starts: 2026-11-01}]
