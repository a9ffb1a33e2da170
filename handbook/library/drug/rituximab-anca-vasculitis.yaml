number: RX-306
title: Rituximab for ANCA-associated vasculitis
service_type: drug
specialty: Rheumatology
overview: >-
  Rituximab brings small-vessel vasculitis into remission by depleting B cells. The plan asks for a confirmed diagnosis
  and for disease that threatens an organ or has outlasted an oral drug. Hepatitis B can reactivate, sometimes fatally.
patients: {ages: [30, 80]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: M31.30, label: Granulomatosis with polyangiitis sparing the kidneys}
  - {code: M31.7, label: Microscopic polyangiitis}
services:
  - {code: J9312, label: "Rituximab, per 10 mg", order: ["rituximab induction", "an induction course of IV rituximab"], units: 200, max_units: 400}
  - code: J1459
    label: Intravenous immune globulin, 10% liquid, per 500 mg
    role: add_on
    order: ["replacement IVIG during B-cell depletion"]
    units: 180
    max_units: 480
    criteria: [{id: low_igg, text: "Serum IgG is below {limit} mg/dL.", fact: igg, below: 400}]
records:
  visit:
    title: Rheumatology consultation
    kind: progress_note
    author: Rheumatology
    topics: [organ involvement, exam, immunosuppressants, vasculitis]
    filler: ["Vasculitis came to light after fatigue, joint aches and spots on the shins.", "No cocaine or hydralazine exposure.", "Fading purpura at both ankles.", "Reviewed vaccines and pneumocystis prevention."]
  labs:
    title: Immunology and hepatitis panel
    kind: lab_result
    author: Clinical immunology
    topics: [ANCA, PR3, MPO, IgG, hepatitis B]
    filler: ["Two serum tubes received.", "Anti-GBM not detected.", "Cryoglobulins absent after cold incubation."]
  skin:
    title: Dermatology letter
    kind: outside_record
    author: Dermatology
    topics: [biopsy, pathology, skin, earlier treatment]
    filler: ["Thank you for referring this patient with a leg rash.", "Two 4 mm punches were taken from the calf.", "The sites healed cleanly."]
facts:
  anca:
    type: flag
    label: PR3 or MPO antibody
    record: labs
    present: ["Anti-MPO 86 U (negative under 20); anti-PR3 3 U.", "Proteinase 3 antibody is six times the upper reference limit."]
    absent: ["Atypical ANCA staining is seen, but PR3 and MPO immunoassays are both negative.", "Anti-PR3 4 U and anti-MPO 6 U (negative under 20)."]
  biopsy:
    type: flag
    label: Vasculitis on biopsy
    record: skin
    present: ["Histology shows neutrophils destroying small vessel walls, with fibrinoid necrosis.", "Pathology read the specimen as pauci-immune necrotizing vasculitis."]
    absent: ["Sent as rule-out vasculitis, the specimen shows leaked red cells around intact vessels only.", "Histology was nonspecific, with no vessel wall damage."]
  organ:
    type: flag
    label: Disease that threatens an organ
    record: visit
    present: ["Has a new foot drop, and EMG confirms vasculitic mononeuritis multiplex.", "Coughing blood; lavage returned progressively redder, in keeping with capillaritis."]
    absent: ["Disease is confined to skin and joints; lungs, nerves, eyes and kidneys are clear.", "Blood-streaked sputum was traced to a nosebleed. No major organ is involved."]
  igg: {type: number, label: Serum IgG in mg/dL, record: labs, range: [250, 900], step: 10, say: ["Total IgG {value} mg/dL.", "Immunoglobulin G by nephelometry: {value} mg/dL."]}
  screened: {type: recency, label: Months since hepatitis B testing, record: labs, unit: months, range: [2, 15], say: ["Hepatitis B markers are those of the latest draw for them, on {date}.", "Most recent HBV serology: {date}."]}
  hepatitis:
    type: flag
    label: Untreated hepatitis B infection
    record: labs
    present: ["HBsAg reactive, confirmed by neutralization; requisition states no antiviral therapy.", "HBV DNA 48,000 IU/mL with surface antigen present. Patient is untreated, per the ordering office."]
    absent: ["Hepatitis B surface antibody POSITIVE; surface antigen and core antibody nonreactive.", "HBsAg and anti-HBc negative, anti-HBs 140 mIU/mL after vaccination."]
  tried:
    type: count
    label: Preferred immunosuppressants that failed
    record: visit
    formulary: true
    complete: ["Steroids aside, the only immunosuppressants ever taken are any that I or dermatology have recorded."]
    items:
      - {name: methotrexate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Relapsed on 25 mg of weekly methotrexate."], near_miss: ["Methotrexate was written for and never collected."]}
      - {name: azathioprine, record: skin, preferred: [medicare_advantage, medicaid], counts: ["Azathioprine caused fever and vomiting, twice, and was abandoned."], near_miss: ["I suggested azathioprine, which {he} declined."]}
      - {name: mycophenolate, record: skin, preferred: [commercial, medicaid], counts: ["Fresh crops kept coming through months of mycophenolate."], near_miss: ["I held off on mycophenolate pending your opinion."]}
      - {name: cyclophosphamide, preferred: [commercial], counts: ["Cyclophosphamide ended in hemorrhagic cystitis."], near_miss: ["Has never had cyclophosphamide and dreads it."]}
criteria:
  - id: confirmed
    text: "At least {limit} of these confirm the diagnosis."
    n: 1
    of:
      - {id: anca, text: "PR3 or MPO antibody is positive.", fact: anca, equals: true}
      - {id: biopsy, text: "A biopsy shows vasculitis.", fact: biopsy, equals: true}
  - id: need
    text: "An oral drug will not do."
    any:
      - {id: organ, text: "The disease threatens the lungs, nerves, eyes or kidneys.", fact: organ, equals: true}
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - {id: screened, text: "Hepatitis B was tested for no more than {limit} months before the date of service.", fact: screened, at_most: 6}
exclusions:
  - {id: hepatitis, text: "The member has untreated hepatitis B infection.", fact: hepatitis, equals: true}
lines: {commercial: {confirmed: 2}, medicaid: {step: 2}}
earlier: [{until: 2025-12-31, changes: {screened: 12}}]
updates:
  - lines: [medicaid]
    limits: {screened: 8}
    notices: [{issued: 2025-11, starts: 2025-12-01}, {issued: 2026-02, starts: 2026-08-01}]
