number: RX-330
title: Burosumab for X-linked hypophosphatemia in adults
service_type: drug
specialty: Endocrinology
overview: >-
  Burosumab blocks FGF23 and stops the kidneys from wasting phosphate. In adults the plan covers it for proven disease that is harming
  the skeleton. Given with oral phosphate or active vitamin D, or in kidney failure, it can calcify the kidneys.
patients: {ages: [20, 66]}
sites: [office, home]
diagnoses:
  - {code: E83.31, label: X-linked hypophosphatemia}
services:
  - {code: J0584, label: "Burosumab, per 1 mg", order: ["burosumab every four weeks", "monthly burosumab injections"], units: 420, max_units: 630}
  - {code: "84100", label: Blood phosphorus level, role: no_authorization, order: ["a mid-cycle fasting phosphorus"]}
records:
  visit:
    title: Mineral metabolism clinic note
    kind: progress_note
    author: Endocrinology
    topics: [bone pain, score, exam, rickets]
    filler: ["Wore leg braces as a child and has had several dental abscesses.", "Hearing is a little reduced.", "Genu varum with a waddling gait.", "Warned that restless legs can follow a dose."]
  labs:
    title: Mineral and genetic results
    kind: lab_result
    author: Clinical chemistry
    topics: [phosphorus, FGF23, PHEX, eGFR]
    filler: ["Morning specimen after an overnight fast.", "Calcium is within range.", "No glucose or amino acids in the urine."]
  survey:
    title: Radiographs of the legs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, pseudofracture, Looser zone]
    filler: ["Full-length standing views of both legs.", "The femora bow laterally.", "Enthesophytes at the hips and heels."]
  kidney:
    title: Nephrology letter
    kind: outside_record
    author: Nephrology
    topics: [phosphate supplements, calcitriol, kidney]
    filler: ["Seen for surveillance of renal phosphate wasting.", "No flank pain or visible blood in the urine.", "Advised to drink generously."]
facts:
  gene:
    type: flag
    label: Pathogenic PHEX variant
    record: labs
    present: ["PHEX carries a nonsense change, classed as pathogenic.", "A disease-causing deletion of three PHEX exons was found."]
    absent: ["PHEX shows an intronic variant of uncertain significance only.", "No pathogenic PHEX variant was found by sequencing or deletion analysis."]
  fgf23: {type: number, label: Intact FGF23 in pg/mL, record: labs, range: [15, 110], say: ["Intact FGF23 {value} pg/mL.", "iFGF23 measures {value} pg/mL."]}
  phosphorus: {type: number, label: Fasting phosphorus in mg/dL, record: labs, range: [1.4, 3], step: 0.1, say: ["Phosphorus {value} mg/dL.", "Fasting serum phosphate (as P): {value} mg/dL."]}
  egfr: {type: number, label: Estimated GFR, record: kidney, range: [22, 95], say: ["Latest eGFR is {value} mL/min/1.73 m2.", "Filtration is estimated at {value} mL/min/1.73 m2."]}
  pain: {type: number, label: Worst bone pain out of 10, record: visit, range: [1, 9], say: ["Rates the deep ache in the shins {value}/10 at its worst.", "BPI worst bone pain: {value} of 10."]}
  pseudofracture:
    type: flag
    label: Unhealed fracture or pseudofracture
    record: survey
    present: ["A transverse lucent band with sclerotic edges crosses the medial femoral cortex, unbridged.", "There is an open Looser zone in the proximal tibia."]
    absent: ["An old pseudofracture of the femur has bridged solidly; none is open.", "A thin cortical line in the tibia is a nutrient canal. No fracture or Looser zone."]
  supplements:
    type: flag
    label: Oral phosphate or active vitamin D will continue
    record: kidney
    present: ["Calcitriol is holding the parathyroids in check, and {he} will remain on it with any new therapy.", "{He} means to keep taking the phosphate tablets alongside injections, and I have renewed them."]
    absent: ["Phosphate and calcitriol have both been stopped for good.", "Takes plain cholecalciferol only; gave up calcitriol and phosphate salts long ago."]
criteria:
  - id: proven
    text: "The diagnosis is confirmed."
    any:
      - {id: gene, text: "There is a pathogenic PHEX variant.", fact: gene, equals: true}
      - {id: fgf23, text: "Intact FGF23 is above {limit} pg/mL.", fact: fgf23, above: 30}
  - {id: phosphorus, text: "Fasting phosphorus is below {limit} mg/dL.", fact: phosphorus, below: 2.5}
  - id: skeleton
    text: "At least {limit} of these show harm to the skeleton."
    n: 1
    of:
      - {id: pain, text: "Bone pain at its worst is at least {limit} out of 10.", fact: pain, at_least: 4}
      - {id: pseudofracture, text: "Radiographs show an unhealed fracture or pseudofracture.", fact: pseudofracture, equals: true}
  - {id: kidneys, text: "The estimated GFR is at least {limit}.", fact: egfr, at_least: 30}
exclusions:
  - {id: supplements, text: "Oral phosphate or an active vitamin D analog, such as calcitriol, will be taken at the same time.", fact: supplements, equals: true}
lines: {commercial: {skeleton: 2}, medicaid: {fgf23: waived}}
earlier: [{until: 2025-12-31, changes: {kidneys: 45}}]
updates:
  - lines: [commercial]
    limits: {phosphorus: 2.1}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-12, starts: 2026-02-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-04, starts: 2026-08-01}]
  - lines: [commercial, medicaid]
    limits: {pain: 5}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-12-01}]
