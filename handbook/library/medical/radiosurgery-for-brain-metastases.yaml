number: MP-252
title: Radiosurgery for brain metastases
service_type: oncology
specialty: Radiation oncology
overview: >-
  One focused dose controls small brain metastases and spares the memory loss of whole-brain radiation. It is
  covered for a limited burden of disease in a member well enough to benefit, whose cancer elsewhere is
  controlled or still treatable. It cannot treat cancer spread through the lining of the brain.
patients: {ages: [42, 80]}
sites: [outpatient_hospital]
diagnoses:
  - {code: C79.31, label: Cancer that has spread to the brain}
services:
  - code: "77372"
    label: Single-session brain radiosurgery by linear accelerator
    order: ["single-fraction linac radiosurgery", "frameless SRS to the brain metastases"]
    max_units: 1
  - code: "77470"
    label: Extra physician work for a special radiation treatment
    role: add_on
    order: ["special treatment procedure management"]
    criteria:
      - {id: overlap, text: "The brain has had radiation therapy before.", fact: earlier_radiation, equals: true}
records:
  visit:
    title: Radiosurgery consultation
    kind: progress_note
    author: Radiation oncology
    topics: [consultation, Karnofsky, performance, earlier radiation]
    filler:
      - "Known lung adenocarcinoma; morning headaches led to a brain scan."
      - "No seizures. Headaches have eased on dexamethasone."
      - "Speech is fluent and visual fields are full."
      - "Discussed swelling, radionecrosis and the need for regular scans."
  mri:
    title: Brain MRI with contrast
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, lesions, number, size, leptomeningeal]
    filler:
      - "Includes 1 mm postcontrast volumetric images."
      - "No acute infarct or hemorrhage."
      - "Ventricles are normal in size."
  oncology:
    title: Medical oncology note
    kind: outside_record
    author: Medical oncology
    topics: [systemic disease, options, prognosis, spinal fluid]
    filler:
      - "Reviewed the brain findings with the patient and family."
      - "Blood counts are adequate."
      - "Advised not to drive for now."
facts:
  lesions:
    type: number
    label: Number of metastases
    record: mri
    range: [2, 14]
    say: ["In all, {value} enhancing metastases are counted; a venous anomaly is not included.", "There are {value} parenchymal deposits."]
  largest:
    type: number
    label: Largest metastasis in mm
    record: mri
    range: [8, 46]
    say: ["The dominant lesion, in the right parietal lobe, is {value} mm across.", "The largest deposit measures {value} mm."]
  karnofsky:
    type: number
    label: Karnofsky score
    record: visit
    range: [40, 100]
    step: 10
    say: ["Karnofsky performance today is {value}.", "KPS {value} on steroids."]
  systemic:
    type: choice
    label: Cancer outside the brain
    record: oncology
    options:
      controlled:
        label: controlled
        say: ["Below the neck everything is unchanged or smaller on the latest CT."]
      treatable:
        label: growing, with a further treatment planned
        say: ["Liver lesions have grown, but a targetable fusion has turned up and {he} starts the inhibitor next."]
      exhausted:
        label: growing, with no treatment left
        say: ["Liver and bone disease are advancing through the last regimen that I can offer."]
  lining:
    type: flag
    label: Leptomeningeal spread
    record: oncology
    present: ["Spinal fluid cytology has come back with adenocarcinoma cells.", "Spine MRI shows tumor sugar-coating the cord and cauda equina."]
    absent: ["We tapped {him} for fear of meningeal spread; cytology was negative twice and the spine MRI is clean.", "Nothing on imaging or in the spinal fluid suggests leptomeningeal disease."]
  earlier_radiation:
    type: flag
    label: Earlier radiation to the brain
    record: visit
    present: ["A cerebellar deposit was irradiated elsewhere last year, and I will need to sum that plan with ours.", "Has had whole-brain RT in the past, 30 Gy in ten."]
    absent: ["{His} earlier radiation was to the chest alone.", "The head has never been irradiated."]
criteria:
  - id: burden
    text: "The disease in the brain is limited."
    all:
      - {id: number, text: "There are no more than {limit} metastases.", fact: lesions, at_most: 10}
      - {id: size, text: "None is larger than {limit} mm.", fact: largest, at_most: 40}
  - id: outlook
    text: "The member is likely to live to benefit."
    all:
      - {id: fitness, text: "The Karnofsky score is at least {limit}.", fact: karnofsky, at_least: 70}
      - {id: systemic, text: "Cancer outside the brain is {limit}.", fact: systemic, one_of: [controlled, treatable]}
exclusions:
  - {id: lining, text: "The cancer has spread to the leptomeninges or spinal fluid.", fact: lining, equals: true}
lines:
  commercial: {size: 30}
  medicare_advantage: {fitness: 50}
earlier:
  - {until: 2025-12-31, changes: {number: 4}}
updates:
  - lines: [commercial, medicaid]
    limits: {size: 35}
    notices: [{issued: 2026-04, starts: 2026-05-01}, {issued: 2026-05, starts: 2026-08-01}]
  - lines: [medicare_advantage]
    limits: {fitness: 60}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-05-01}, {issued: 2026-05}]
