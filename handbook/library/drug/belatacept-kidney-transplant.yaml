number: RX-343
title: Conversion to belatacept after kidney transplant
service_type: drug
specialty: Transplant nephrology
overview: >-
  Belatacept protects a kidney graft without the toxicity of calcineurin inhibitors. Rejection is more common just after the switch,
  so the graft must be settled. Members who have never had Epstein-Barr virus risk lymphoma of the brain on it.
patients: {ages: [26, 74]}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: Z94.0, label: Living with a transplanted kidney}
  - {code: T86.19, label: A complication of a transplanted kidney}
services:
  - {code: J0485, label: "Belatacept, per 1 mg", order: ["conversion to belatacept infusions", "belatacept, every two weeks and then monthly"], units: 4000, max_units: 6000}
  - code: "50200"
    label: Needle biopsy of the kidney
    role: add_on
    order: ["a graft biopsy before conversion"]
    criteria: [{id: protein, text: "The urine protein-to-creatinine ratio is at least {limit} g/g.", fact: proteinuria, at_least: 0.5}]
records:
  visit:
    title: Transplant clinic note
    kind: progress_note
    author: Transplant nephrology
    topics: [immunosuppression, side effects, graft, exam]
    filler: ["Deceased-donor kidney, placed for polycystic disease.", "Uses a pillbox and phone alarms.", "The graft is nontender, without a bruit.", "Will need closer labs through the changeover."]
  labs:
    title: Transplant laboratory results
    kind: lab_result
    author: Clinical pathology
    topics: [EBV, serology, eGFR, proteinuria]
    filler: ["BK virus is not detected in plasma.", "CMV IgG is positive.", "Urine culture shows no growth."]
  center:
    title: Transplant center summary
    kind: outside_record
    author: Transplant surgery
    topics: [transplant date, rejection, other organs, earlier drugs]
    filler: ["The kidney lies in the right iliac fossa, with a single artery.", "The ureteral stent has been removed.", "Induction was with basiliximab."]
facts:
  ebv:
    type: flag
    label: The member has antibodies to Epstein-Barr virus
    record: labs
    present: ["Recipient EBV VCA IgG reactive, IgM nonreactive; donor was negative.", "Patient's EBNA and capsid IgG are both detected."]
    absent: ["Donor EBV IgG positive; recipient VCA IgG and EBNA remain nonreactive.", "No antibody to any EBV antigen is detected in the patient."]
  egfr: {type: number, label: Estimated GFR, record: labs, range: [20, 70], say: ["eGFR {value} mL/min/1.73 m2.", "Graft function: estimated GFR {value} mL/min/1.73 m2."]}
  proteinuria: {type: number, label: Urine protein-to-creatinine ratio, record: labs, range: [0.1, 1.2], step: 0.1, say: ["Spot UPCR {value} g/g.", "Urine protein is {value} g per g of creatinine."]}
  transplanted: {type: recency, label: Months since transplant, record: center, unit: months, range: [3, 24], say: ["The kidney was transplanted on {date}.", "DDKT {date}."]}
  tried:
    type: count
    label: Preferred maintenance drugs that failed
    record: visit
    formulary: true
    complete: ["There have been no problems with maintenance drugs other than any written here or by the center."]
    items:
      - {name: tacrolimus, preferred: [commercial], counts: ["Tacrolimus caused seizures with PRES on MRI."], near_miss: ["Has had no side effect or failure with tacrolimus; only the blood draws annoy {him}."]}
      - {name: cyclosporine, record: center, preferred: [commercial, medicare_advantage], counts: ["Cyclosporine was withdrawn for thrombotic microangiopathy."], near_miss: ["Cyclosporine was listed as a fallback and never given."]}
      - {name: sirolimus, preferred: [medicare_advantage, medicaid], counts: ["Mouth ulcers on sirolimus kept {him} from eating, and it was stopped."], near_miss: ["Sirolimus was talked about but not started."]}
      - {name: everolimus, record: center, preferred: [medicaid], counts: ["Everolimus had to be stopped for pneumonitis."], near_miss: ["Declined the everolimus study."]}
  liver:
    type: flag
    label: Liver transplant
    record: center
    present: ["Received a liver from the same donor at the same operation.", "The operation was a simultaneous liver-kidney, with both the hepatic and renal grafts working at once."]
    absent: ["A combined liver-kidney was considered for hepatic cysts; in the end only the kidney was needed.", "Native liver has cysts and works normally."]
criteria:
  - {id: ebv, text: "The member has antibodies to Epstein-Barr virus.", fact: ebv, equals: true}
  - id: settled
    text: "The graft is settled and worth protecting."
    all:
      - {id: months, text: "The transplant was at least {limit} months before the date of service.", fact: transplanted, at_least: 6}
      - {id: egfr, text: "The estimated GFR is at least {limit}.", fact: egfr, at_least: 30}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: liver, text: "The member has a transplanted liver.", fact: liver, equals: true}
lines: {commercial: {step: 2}, medicare_advantage: {egfr: 25}}
earlier: [{until: 2025-12-31, changes: {months: 12}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {months: 10}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
  - lines: [commercial, medicare_advantage]
    limits: {egfr: 35}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-08, starts: 2026-06-01}, {issued: 2025-12}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
