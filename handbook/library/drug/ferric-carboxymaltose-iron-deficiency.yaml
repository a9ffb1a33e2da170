number: RX-331
title: Ferric carboxymaltose for iron deficiency anemia
service_type: drug
specialty: Hematology
overview: >-
  Ferric carboxymaltose replaces iron in two infusions. Tablets and older infusions cost far less and usually work.
  It makes the kidneys waste phosphate more than other iron products do.
patients: {ages: [24, 82]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: D50.0, label: Iron deficiency anemia from chronic blood loss}
  - {code: D50.8, label: Iron deficiency anemia from poor intake or absorption}
services:
  - {code: J1439, label: "Ferric carboxymaltose, per 1 mg", order: ["two doses of ferric carboxymaltose a week apart", "IV ferric carboxymaltose"], units: 1500, max_units: 1500}
  - {code: "84100", label: Blood phosphorus level, role: no_authorization, order: ["a phosphorus level after the second dose"]}
records:
  visit:
    title: Hematology consultation
    kind: progress_note
    author: Hematology
    topics: [anemia, iron infusions, oral iron, exam]
    filler: ["Tired by noon and chews ice all day.", "No family history of thalassemia.", "Nails are brittle; no splenomegaly.", "Warned about skin staining if the IV leaks."]
  labs:
    title: Iron studies
    kind: lab_result
    author: Clinical pathology
    topics: [ferritin, saturation, iron, labs]
    filler: ["Drawn fasting.", "The smear shows small, pale red cells.", "B12 and folate are within range."]
  primary:
    title: Primary care referral
    kind: outside_record
    author: Family medicine
    topics: [ferrous sulfate, surgery history, phosphate, referral]
    filler: ["Referred for anemia found on routine blood work.", "Does not donate blood.", "Has been given a list of iron-rich foods."]
facts:
  ferritin: {type: number, label: Ferritin in ng/mL, record: labs, range: [6, 80], say: ["Ferritin {value} ng/mL.", "Serum ferritin measures {value} ng/mL."]}
  saturation: {type: number, label: Transferrin saturation in percent, record: labs, range: [6, 28], say: ["TSAT {value}%.", "Iron saturation of transferrin: {value}%."]}
  oral_weeks:
    type: duration
    label: Weeks of oral iron
    course: oral iron
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 16]
    started: ["Ferrous sulfate was started on {date}.", "Took {his} first iron tablet on {date}."]
    ended: ["Stopped the iron pills on {date}, with counts no better.", "Oral Fe ended {date}; no response."]
  bypass:
    type: flag
    label: Surgery that bypasses the duodenum
    record: primary
    present: ["Surgical history: Roux-en-Y for weight loss.", "Had a Billroth II gastrectomy for an ulcer."]
    absent: ["Went to a gastric bypass seminar and decided against surgery.", "The only abdominal operation was an appendectomy."]
  tried:
    type: count
    label: Preferred iron infusions that failed
    record: visit
    formulary: true
    complete: ["There has been no IV iron beyond any that I or the referrer describe."]
    items:
      - {name: iron sucrose, preferred: [commercial, medicare_advantage, medicaid], counts: ["A full five-dose course of iron sucrose in the past did not lift the hemoglobin."], near_miss: ["Iron sucrose was set up, but {he} could not make five visits and had none."]}
      - {name: iron dextran, record: primary, preferred: [medicare_advantage, medicaid], counts: ["The iron dextran test dose brought wheeze and hives."], near_miss: ["The iron dextran allergy on our banner is {his} mother's; {he} never received it."]}
      - {name: ferumoxytol, preferred: [commercial], counts: ["Became hypotensive during ferumoxytol, and the infusion was abandoned."], near_miss: ["Ferumoxytol was put off for an MRI and never given."]}
      - {name: sodium ferric gluconate, record: primary, preferred: [commercial, medicaid], counts: ["IV ferric gluconate was halted for severe flank pain and flushing."], near_miss: ["IV ferric gluconate was ordered once and canceled unadministered."]}
  low_phosphate:
    type: flag
    label: Current hypophosphatemia
    record: primary
    present: ["Phosphorus remains low at 1.6 mg/dL in spite of supplements.", "Latest PO4 is 1.8 mg/dL (normal 2.5 to 4.5), cause unknown."]
    absent: ["Phosphorus dipped during a stomach bug years ago; the latest is 3.6 mg/dL, normal.", "Alkaline phosphatase runs low-normal; phosphorus itself is normal."]
criteria:
  - id: deficient
    text: "At least {limit} of these show iron deficiency."
    n: 1
    of:
      - {id: ferritin, text: "Ferritin is below {limit} ng/mL.", fact: ferritin, below: 30}
      - {id: saturation, text: "Transferrin saturation is below {limit} percent.", fact: saturation, below: 20}
  - id: oral
    text: "Tablets will not do."
    any:
      - {id: oral_weeks, text: "Oral iron was taken for at least {limit} weeks.", fact: oral_weeks, at_least: 6}
      - {id: bypass, text: "Surgery has bypassed the duodenum, as a gastric bypass or Billroth II does.", fact: bypass, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: phosphate, text: "The member's blood phosphorus is now below normal.", fact: low_phosphate, equals: true}
lines: {commercial: {step: 2}, medicaid: {deficient: 2}}
earlier: [{until: 2026-06-30, changes: {oral_weeks: 12}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {saturation: 15}
    notices: [{issued: 2026-04, starts: 2026-09-01}]
  - lines: [commercial]
    limits: {ferritin: 45}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
