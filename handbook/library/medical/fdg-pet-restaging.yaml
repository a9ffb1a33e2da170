number: MP-208
title: FDG PET after cancer treatment
service_type: radiology
specialty: Medical oncology
basis: NCD 220.6.17
overview: >-
  PET shows where tumor is metabolically active. After first treatment of a proven cancer, a limited number
  of scans is covered to guide what is done next. Routine surveillance of a member with nothing to suggest
  disease is not. The staging scan done before treatment does not count toward the limit.
patients: {ages: [46, 82]}
sites: [outpatient_hospital, freestanding_imaging_center]
diagnoses:
  - {code: C34.11, label: Cancer of the upper lobe of the right lung}
  - {code: C15.5, label: Cancer of the lower esophagus}
  - {code: C20, label: Cancer of the rectum}
services:
  - code: "78815"
    label: PET with CT from the skull base to the thighs
    order: ["FDG PET/CT, skull base to mid-thigh", "a restaging PET-CT, eyes to thighs"]
  - code: "80053"
    label: Comprehensive blood chemistry panel
    role: no_authorization
    order: ["a comprehensive metabolic panel"]
records:
  visit:
    title: Oncology follow-up
    kind: progress_note
    author: Medical oncology
    topics: [oncology, treatment plan, purpose, management]
    filler:
      - "Back after first-line chemoradiation, which {he} got through with one dose reduction."
      - "Some tingling in the fingertips persists."
      - "Port site is clean. Mouth moist, no thrush."
      - "Explained fasting and avoiding hard exercise before a scan."
  pathology:
    title: Pathology report
    kind: lab_result
    author: Pathology
    topics: [pathology, biopsy, tissue, histology]
    filler:
      - "Reissued copy of the report on the biopsy taken before treatment."
      - "Received in formalin are several tan fragments from the primary mass, submitted whole."
      - "Levels and immunostains were examined with working controls."
      - "This is the only tissue on file for the patient."
  radiation:
    title: Radiation oncology letter
    kind: outside_record
    author: Radiation oncology
    topics: [radiation, end of treatment, prior PET, scan count]
    filler:
      - "The full prescribed dose was delivered with daily image guidance."
      - "Skin reaction peaked at grade 1."
      - "Thank you for sharing in this patient's care."
  ct:
    title: CT of the chest, abdomen and pelvis
    kind: imaging_report
    author: Radiology
    topics: [CT, conventional imaging, recurrence, findings]
    filler:
      - "Portal venous phase images with multiplanar reformats."
      - "Simple cyst in the left kidney. Calcified aortic plaque."
      - "No pulmonary embolus or bowel obstruction."
facts:
  proven:
    type: flag
    label: Cancer proven on tissue
    record: pathology
    present: ["Irregular glands infiltrate desmoplastic stroma: invasive adenocarcinoma.", "Final: adenocarcinoma, moderately differentiated."]
    absent: ["Scant atypical cells in necrotic debris; a diagnosis of carcinoma cannot be made on this sample.", "Final: nondiagnostic, despite the clinical impression of malignancy."]
  scans:
    type: number
    label: PET scans since first treatment ended
    record: radiation
    range: [0, 5]
    say:
      - "Leaving aside the staging study, the number of PET scans done anywhere since treatment ended is {value}."
      - "Post-treatment PETs to date, all facilities: {value}."
  purpose:
    type: flag
    label: The result will guide treatment
    record: visit
    present:
      - "If uptake is confined to one site {he} goes to the surgeons; if it is widespread we start second-line drugs."
      - "Tumor board is holding the choice between salvage resection and systemic therapy until the scan is read."
    absent:
      - "{He} has firmly declined any more treatment whatever is found, but would like to know."
      - "The scan is for the family's peace of mind; our plan will be the same either way."
  finding:
    type: choice
    label: Finding on conventional imaging
    record: ct
    options:
      equivocal:
        label: a finding that could be either scar or tumor
        say: ["Soft tissue in the treated bed has thickened; fibrosis and recurrence cannot be told apart on CT."]
      progression:
        label: definite new or growing disease
        say: ["The primary mass has clearly regrown and there are two new necrotic regional nodes."]
      clear:
        label: no sign of disease
        say: ["Expected post-radiation change only; nothing suspicious for residual or recurrent tumor.", "The mass has resolved. No adenopathy or metastasis."]
  ct_age:
    type: recency
    label: Weeks since the CT
    record: ct
    dates_record: true
    unit: weeks
    range: [4, 14]
    say: ["Scanned on {date}.", "Study date {date}, compared with the pretreatment examination."]
criteria:
  - {id: tissue, text: "Pathology has confirmed the cancer.", fact: proven, equals: true}
  - {id: count, text: "Fewer than {limit} PET scans have been done since first treatment ended.", fact: scans, below: 3}
  - id: use
    text: "The scan answers a treatment question."
    all:
      - {id: management, text: "The result will guide further treatment.", fact: purpose, equals: true}
      - {id: suspicion, text: "CT shows {limit}.", fact: finding, one_of: [equivocal, progression]}
  - {id: recent_ct, text: "The CT was done no more than {limit} weeks before the date of service.", fact: ct_age, at_most: 8, waived: true}
lines:
  commercial: {suspicion: [equivocal], recent_ct: required}
  medicaid: {recent_ct: required}
earlier:
  - {until: 2025-12-31, changes: {count: 2}}
updates:
  - lines: [commercial, medicaid]
    limits: {count: 4}
    notices: [{issued: 2025-11, starts: 2025-12-01}, {issued: 2026-02, starts: 2026-10-01}, {issued: 2026-05, starts: 2026-11-01}]
