number: RX-337
title: Trastuzumab deruxtecan for metastatic breast cancer
service_type: drug
specialty: Medical oncology
overview: >-
  This antibody carries chemotherapy into cells that bear HER2, even in small amounts. The plan covers it after earlier treatment
  for metastatic disease. It can weaken the heart, and it causes a lung inflammation that is sometimes fatal.
patients: {ages: [34, 80], sex: female}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: C50.411, label: Cancer of the upper outer right breast, side: right}
  - {code: C50.412, label: Cancer of the upper outer left breast, side: left}
services:
  - {code: J9358, label: "Fam-trastuzumab deruxtecan, per 1 mg", order: ["trastuzumab deruxtecan every three weeks", "T-DXd"], units: 3200, max_units: 4800}
  - code: J1454
    label: Fosnetupitant with palonosetron, per vial
    role: add_on
    order: ["IV fosnetupitant-palonosetron before each cycle"]
    units: 8
    max_units: 9
    criteria: [{id: vomiting, text: "The member has vomited with chemotherapy despite standard antiemetics.", fact: vomiting, equals: true}]
  - {code: "81535", label: Drug sensitivity test on cultured tumor cells, role: not_covered, order: ["an ex vivo chemoresponse assay"]}
records:
  visit:
    title: Breast oncology note
    kind: progress_note
    author: Medical oncology
    topics: [earlier regimens, progression, nausea, exam]
    filler: ["Cancer of the {side} breast, treated at first with surgery and adjuvant chemotherapy, has spread to the liver.", "No headache or new bone pain.", "Mastectomy scar is flat; no jaundice.", "Asked her to report any new cough the same day."]
  pathology:
    title: Liver biopsy receptor studies
    kind: lab_result
    author: Pathology
    topics: [HER2, IHC, FISH, pathology]
    filler: ["Metastatic carcinoma, GATA3 positive.", "Fixation time met the guideline.", "Controls stained appropriately."]
  echo:
    title: Echocardiogram
    kind: imaging_report
    author: Cardiology
    topics: [echo, ejection fraction, heart]
    filler: ["Transthoracic study of adequate quality.", "Valves are structurally normal.", "No pericardial effusion."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Internal medicine
    topics: [lung history, pneumonitis, past history]
    filler: ["Supportive visit; oncology leads her care.", "Sleeping fairly, with good family help.", "No arm swelling."]
facts:
  her2:
    type: choice
    label: HER2 status
    record: pathology
    options:
      positive: {label: "positive (IHC 3+, or amplified)", say: ["Strong complete membrane staining for HER2 in most cells, score 3+.", "HER2 IHC 2+; reflex FISH is amplified, ratio 3.4."]}
      low: {label: "low (IHC 1+, or 2+ and not amplified)", say: ["HER2 IHC 2+; reflex FISH is not amplified.", "Faint partial HER2 staining in 30% of cells, score 1+."]}
      zero: {label: "absent (IHC 0)", say: ["No tumor cell stains for HER2; the 3+ on the slide is the control.", "HER2 by IHC scores 0, with no membrane staining."]}
  regimens: {type: number, label: Regimens for metastatic disease, record: visit, range: [0, 4], say: ["Lines of therapy since the cancer spread, leaving out adjuvant: {value}.", "The count of regimens given in the metastatic setting is {value}."]}
  vomiting:
    type: flag
    label: Vomiting despite antiemetics
    record: visit
    present: ["With past chemo she threw up for days through ondansetron and dexamethasone.", "Needed IV fluids for emesis after earlier cycles, even with full premedication."]
    absent: ["Dreads nausea, though ondansetron has always kept her from being sick.", "Queasy for a day after past chemo, and never vomited."]
  ejection: {type: number, label: Ejection fraction in percent, record: echo, range: [38, 68], say: ["Biplane LVEF is {value}%.", "The left ventricle ejects {value}% by Simpson's method."]}
  echoed: {type: recency, label: Weeks since the echocardiogram, record: echo, unit: weeks, range: [4, 32], dates_record: true, say: ["Performed {date}.", "Echo date: {date}."]}
  pneumonitis:
    type: flag
    label: Past pneumonitis that needed steroids
    record: primary
    present: ["Once needed two months of prednisone for drug-induced ground-glass lung disease.", "PMH: cryptogenic organizing pneumonia, which cleared on a long steroid taper."]
    absent: ["Had a lobar bacterial pneumonia that cleared on antibiotics alone; no ILD.", "Took prednisone once for poison ivy. Her lungs have never been inflamed or scarred."]
criteria:
  - {id: her2, text: "HER2 is {limit}.", fact: her2, one_of: [positive, low]}
  - {id: regimens, text: "The number of earlier regimens for metastatic disease is at least {limit}.", fact: regimens, at_least: 1}
  - id: heart
    text: "The heart can bear treatment."
    all:
      - {id: ejection, text: "The ejection fraction is at least {limit} percent.", fact: ejection, at_least: 50}
      - {id: recent, text: "It was measured no more than {limit} weeks before the date of service.", fact: echoed, at_most: 12}
exclusions:
  - {id: pneumonitis, text: "The member has had interstitial lung disease or noninfectious pneumonitis that needed steroids.", fact: pneumonitis, equals: true}
lines: {commercial: {recent: 24}, medicaid: {regimens: 2}}
earlier: [{until: 2025-12-31, changes: {her2: [positive]}}]
updates:
  - lines: [commercial, medicaid]
    limits: {recent: 15}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2025-11}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [medicaid]
    limits: {regimens: 3}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-04, starts: 2026-08-01}]
