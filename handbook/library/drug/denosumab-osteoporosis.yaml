number: RX-328
title: Denosumab for osteoporosis after menopause
service_type: drug
specialty: Endocrinology
overview: >-
  Denosumab, given every six months, prevents fractures, and bone is lost quickly when it stops. Bisphosphonates come first
  unless the kidneys rule them out. It can lower calcium dangerously and slows healing of the jaw.
patients: {ages: [58, 88], sex: female}
sites: [office]
diagnoses:
  - {code: M81.0, label: Postmenopausal osteoporosis}
  - {code: M81.8, label: Osteoporosis from another cause}
services:
  - {code: J0897, label: "Denosumab, reference product, per 1 mg", order: ["denosumab every six months", "twice-yearly denosumab injections"], units: 120, max_units: 120}
  - {code: "82310", label: Blood calcium level, role: no_authorization, order: ["a calcium level after the first dose"]}
records:
  visit:
    title: Bone health clinic note
    kind: progress_note
    author: Endocrinology
    topics: [bisphosphonates, treatment history, falls, exam]
    filler: ["Eats dairy daily and walks when the weather allows.", "Has removed the throw rugs.", "No spinal tenderness; tandem stance is steady.", "Stressed that doses must not be late."]
  density:
    title: Bone densitometry
    kind: imaging_report
    author: Radiology
    topics: [DXA, T-score, FRAX, bone density]
    filler: ["Lumbar spine and left hip were scanned.", "Positioning was satisfactory.", "L4 was left out for degenerative change."]
  labs:
    title: Metabolic panel
    kind: lab_result
    author: Clinical chemistry
    topics: [calcium, eGFR, kidney]
    filler: ["Fasting specimen.", "Alkaline phosphatase is within range.", "No monoclonal band."]
  dental:
    title: Dental clearance letter
    kind: outside_record
    author: General dentistry
    topics: [jaw, dental, extraction, osteonecrosis]
    filler: ["Examined at her physician's request.", "Hygiene is fair, with light calculus.", "Several older crowns are serviceable."]
facts:
  t_score: {type: number, label: Lowest T-score, record: density, range: [-3.6, -1.4], step: 0.1, say: ["The lowest T-score is {value}, at the femoral neck.", "Worst site: total hip, T = {value}."]}
  frax: {type: number, label: Ten-year hip fracture risk in percent, record: density, range: [1.5, 6], step: 0.1, say: ["FRAX puts the ten-year chance of a hip fracture at {value}%.", "10-yr hip fx probability: {value}%."]}
  egfr: {type: number, label: Estimated GFR, record: labs, range: [24, 80], say: ["eGFR {value} mL/min/1.73 m2.", "Estimated GFR (CKD-EPI) is {value} mL/min/1.73 m2."]}
  calcium: {type: number, label: Corrected calcium in mg/dL, record: labs, range: [7.9, 10.1], step: 0.1, say: ["Calcium, corrected for albumin: {value} mg/dL.", "Corrected Ca {value} mg/dL."]}
  tried:
    type: count
    label: Preferred bisphosphonates that failed
    record: visit
    formulary: true
    complete: ["She has never had a bisphosphonate other than any mentioned in these papers."]
    items:
      - {name: alendronate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Alendronate ulcerated her esophagus."], near_miss: ["The alendronate prescription stayed in her purse."]}
      - {name: risedronate, record: dental, preferred: [commercial], counts: ["Her history form says risedronate was stopped by her doctor for severe bone pain."], near_miss: ["She tells me risedronate was recommended and that she never took it."]}
      - {name: ibandronate, preferred: [medicaid], counts: ["Density kept falling over two faithful years of ibandronate."], near_miss: ["Her sister takes monthly ibandronate; she has not."]}
      - {name: zoledronic acid, preferred: [commercial, medicare_advantage], counts: ["Zoledronic acid set off uveitis and will not be repeated."], near_miss: ["A zoledronic acid infusion was snowed out and never rescheduled."]}
  jaw:
    type: flag
    label: Osteonecrosis of the jaw
    record: dental
    present: ["Dead bone has lain exposed at an old molar socket for months and is not covering over.", "A fistula probes to necrotic mandible; oral surgery calls it stage 2 ONJ."]
    absent: ["The bony lump that worried her is a torus under healthy mucosa, not osteonecrosis.", "An old extraction site healed well; no exposed bone."]
criteria:
  - id: risk
    text: "The risk of fracture is high."
    any:
      - {id: t_score, text: "The lowest T-score is {limit} or lower.", fact: t_score, at_most: -2.5}
      - {id: frax, text: "The ten-year risk of hip fracture is at least {limit} percent.", fact: frax, at_least: 3}
  - id: sequence
    text: "Bisphosphonates have failed or are unsafe."
    any:
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
      - {id: kidneys, text: "The estimated GFR is below {limit}.", fact: egfr, below: 35}
  - {id: calcium, text: "Corrected calcium is at least {limit} mg/dL.", fact: calcium, at_least: 8.5}
exclusions:
  - {id: jaw, text: "The member has osteonecrosis of the jaw.", fact: jaw, equals: true}
lines: {commercial: {step: 2}, medicaid: {frax: waived}}
earlier: [{until: 2026-03-31, changes: {kidneys: 30}}]
updates:
  - lines: [commercial, medicaid]
    limits: {kidneys: 45}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08}, {issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-08-01}]
  - lines: [commercial, medicare_advantage]
    limits: {t_score: -2}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-02}]
