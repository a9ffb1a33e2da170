number: RX-334
title: Luspatercept for anemia in lower-risk myelodysplastic syndromes
service_type: drug
specialty: Hematology
overview: >-
  Luspatercept helps red cells mature and frees some members from transfusion. It works best when there are ring sideroblasts.
  Without them an erythropoietin comes first, unless the member's own level is already too high for one to work.
patients: {ages: [58, 88]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: D46.9, label: Myelodysplastic syndrome}
services:
  - {code: J0896, label: "Luspatercept, per 0.25 mg", order: ["luspatercept every three weeks", "luspatercept injections"], units: 2400, max_units: 4500}
  - code: J0895
    label: Deferoxamine, per 500 mg
    role: add_on
    order: ["deferoxamine chelation"]
    units: 240
    max_units: 520
    criteria: [{id: overload, text: "Ferritin is above {limit} ng/mL.", fact: ferritin, above: 1000}]
records:
  visit:
    title: MDS clinic note
    kind: progress_note
    author: Hematology
    topics: [transfusions, risk score, IPSS-R, anemia drugs]
    filler: ["Winded when making the bed.", "No fevers or bleeding.", "Pale, with a soft flow murmur.", "Will watch for bone pain and rising blood pressure."]
  marrow:
    title: Bone marrow report
    kind: procedure_report
    author: Hematopathology
    topics: [marrow, ring sideroblasts, cytogenetics, karyotype]
    filler: ["Aspirate and core from the posterior iliac crest.", "Erythroid precursors show nuclear budding.", "No fibrosis or lymphoid aggregates."]
  infusion:
    title: Community infusion center summary
    kind: outside_record
    author: Oncology nursing
    topics: [erythropoietin level, ferritin, earlier injections]
    filler: ["Blood group O positive, antibody screen negative.", "Peripheral access has been adequate.", "A neighbor drives {him} to appointments."]
facts:
  risk: {type: number, label: IPSS-R score, record: visit, range: [2, 5.5], step: 0.5, say: ["IPSS-R works out to {value} points.", "Revised IPSS: {value}."]}
  red_cells: {type: number, label: Red cell units in eight weeks, record: visit, range: [0, 8], say: ["Units of packed cells over the last eight weeks: {value}.", "Eight-week PRBC total: {value} U."]}
  sideroblasts: {type: number, label: Ring sideroblasts in percent, record: marrow, range: [2, 35], say: ["On Prussian blue, {value}% of erythroid precursors are ringed.", "Ring sideroblasts: {value}%."]}
  erythropoietin: {type: number, label: Serum erythropoietin in mU/mL, record: infusion, range: [80, 800], step: 10, say: ["Endogenous EPO at baseline was {value} mU/mL.", "Pretreatment erythropoietin level: {value} mU/mL."]}
  ferritin: {type: number, label: Ferritin in ng/mL, record: infusion, range: [400, 2000], step: 50, say: ["Latest ferritin {value} ng/mL.", "Ferritin now stands at {value} ng/mL."]}
  tried:
    type: count
    label: Preferred anemia drugs that failed
    record: infusion
    formulary: true
    complete: ["No drug has been given for the anemia except as listed by us or by hematology."]
    items:
      - {name: epoetin alfa, preferred: [commercial, medicare_advantage, medicaid], counts: ["Twelve weeks of epoetin alfa 60,000 units brought no response."], near_miss: ["Epoetin alfa was on the schedule, but the order lapsed before any dose."]}
      - {name: darbepoetin alfa, record: visit, preferred: [commercial, medicare_advantage], counts: ["Darbepoetin worked briefly and then not at all."], near_miss: ["Has read about darbepoetin and not had it."]}
      - {name: lenalidomide, record: visit, preferred: [medicaid], counts: ["Lenalidomide was dropped for a blistering rash."], near_miss: ["Never completed the lenalidomide enrollment survey, so none was shipped."]}
      - {name: imetelstat, preferred: [commercial], counts: ["Imetelstat was discontinued for prolonged neutropenia."], near_miss: ["Imetelstat teaching was done; {he} then declined treatment."]}
criteria:
  - {id: lower_risk, text: "The IPSS-R score is at most {limit}.", fact: risk, at_most: 4.5}
  - {id: transfused, text: "At least {limit} units of red cells were needed in the last eight weeks.", fact: red_cells, at_least: 2}
  - id: sequence
    text: "Other anemia drugs have failed or are unlikely to work."
    any:
      - {id: sideroblasts, text: "Ring sideroblasts are at least {limit} percent of red cell precursors.", fact: sideroblasts, at_least: 15}
      - {id: erythropoietin, text: "Serum erythropoietin is above {limit} mU/mL.", fact: erythropoietin, above: 500}
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
lines: {commercial: {erythropoietin: 200}, medicaid: {transfused: 4}}
earlier: [{until: 2026-03-31, changes: {lower_risk: 3.5}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {transfused: 5}
    notices: [{issued: 2026-01, starts: 2026-03-01}, {issued: 2026-02}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [medicaid, medicare_advantage]
    limits: {erythropoietin: 420}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-10, starts: 2026-08-01}, {issued: 2025-11, starts: 2026-01-01}]
