number: RX-323
title: Alpha-1 proteinase inhibitor for hereditary emphysema
service_type: drug
specialty: Pulmonology
overview: >-
  Weekly infusions of alpha-1 antitrypsin slow the loss of lung tissue in severe deficiency. Carriers do not benefit,
  and smoke inactivates the protein. The product holds traces of IgA.
patients: {ages: [38, 76]}
sites: [home, office]
diagnoses:
  - {code: E88.01, label: Alpha-1 antitrypsin deficiency}
  - {code: J43.1, label: Panlobular emphysema}
services:
  - {code: J0256, label: "Alpha-1 proteinase inhibitor, per 10 mg", order: ["weekly alpha-1 augmentation", "IV augmentation with pooled alpha-1 antitrypsin"], units: 11700, max_units: 17160}
records:
  visit:
    title: Pulmonary clinic note
    kind: progress_note
    author: Pulmonology
    topics: [smoking, breathlessness, exam, emphysema]
    filler: ["Short of breath on hills, with little sputum.", "No jaundice or panniculitis.", "Breath sounds are quiet at the bases.", "Urged testing of {his} siblings."]
  labs:
    title: Alpha-1 antitrypsin studies
    kind: lab_result
    author: Clinical chemistry
    topics: [alpha-1 level, phenotype, genotype]
    filler: ["Level by nephelometry; typing by isoelectric focusing and PCR.", "Drawn before any augmentation.", "Genetic counseling is available for relatives."]
  lung_function:
    title: Pulmonary function tests
    kind: procedure_report
    author: Pulmonary laboratory
    topics: [FEV1, spirometry, decline]
    filler: ["Effort and repeatability were good.", "Albuterol was given by spacer.", "The expiratory limb is scooped."]
  primary:
    title: Primary care history
    kind: outside_record
    author: Family medicine
    topics: [IgA, transfusion, tobacco, past history]
    filler: ["New patient history taken in full.", "No work with dust or fumes.", "Liver edge is not palpable."]
facts:
  genotype:
    type: choice
    label: Genotype
    record: labs
    options:
      zz: {label: ZZ, say: ["Two copies of the Z allele are present.", "Pi*ZZ; no M band is seen."]}
      z_malton: {label: Z-Mmalton, say: ["One Z allele is paired with the rare Mmalton allele.", "What looked like MZ on focusing is Z with Mmalton on sequencing."]}
      sz: {label: SZ, say: ["Compound heterozygote for the S and Z alleles.", "One Z band and one S band are seen."]}
  level: {type: number, label: Serum alpha-1 antitrypsin in mg/dL, record: labs, range: [42, 64], say: ["AAT {value} mg/dL.", "Serum alpha-1 antitrypsin measures {value} mg/dL."]}
  fev1: {type: number, label: FEV1 in percent of predicted, record: lung_function, range: [32, 88], say: ["Post-bronchodilator FEV1 is {value}% of predicted.", "FEV1 after albuterol: {value}% pred."]}
  decline: {type: number, label: Yearly fall in FEV1 in mL, record: lung_function, range: [30, 170], step: 10, say: ["Against earlier studies, FEV1 is falling by {value} mL a year.", "Trend: {value} mL of FEV1 lost per year."]}
  quit: {type: recency, label: Months since last smoking, record: primary, unit: months, range: [2, 24], say: ["Smoked {his} last cigarette on {date}.", "Quit date {date}, with no slips since."]}
  iga:
    type: flag
    label: IgA deficiency with antibodies to IgA
    record: primary
    present: ["Collapsed during a plasma transfusion; found to have no IgA and a high anti-IgA titer.", "Wears a bracelet for washed blood products only, owing to absent IgA with antibodies against it."]
    absent: ["IgA ran slightly low on a celiac screen; no anti-IgA antibodies were found.", "A sister has selective IgA deficiency. {His} own level is normal."]
criteria:
  - id: deficiency
    text: "The deficiency is severe."
    all:
      - {id: genotype, text: "The genotype is {limit}.", fact: genotype, one_of: [zz, z_malton]}
      - {id: level, text: "Serum alpha-1 antitrypsin is below {limit} mg/dL.", fact: level, below: 57}
  - id: lungs
    text: "The lungs are being damaged."
    any:
      - {id: fev1, text: "FEV1 after a bronchodilator is at most {limit} percent of predicted.", fact: fev1, at_most: 65}
      - {id: decline, text: "FEV1 is falling by at least {limit} mL a year.", fact: decline, at_least: 100}
  - {id: quit, text: "The member last smoked at least {limit} months before the date of service.", fact: quit, at_least: 6}
exclusions:
  - {id: iga, text: "The member has IgA deficiency with antibodies to IgA.", fact: iga, equals: true}
lines: {commercial: {quit: 12}, medicare_advantage: {fev1: 80}}
earlier: [{until: 2025-12-31, changes: {decline: waived}}]
updates:
  - lines: [commercial]
    limits: {level: 55}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-09, starts: 2026-08-01}, {issued: 2025-12, starts: 2026-06-01}, {issued: 2026-03, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [medicaid, medicare_advantage]
    limits: {quit: 10}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-02}]
