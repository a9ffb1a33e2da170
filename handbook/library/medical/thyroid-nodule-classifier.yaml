number: MP-229
title: Molecular testing of a thyroid nodule
service_type: laboratory
specialty: Endocrinology
overview: >-
  When needle cytology cannot call a thyroid nodule benign or malignant, a gene expression classifier lets
  many members avoid diagnostic surgery. It has no use when cytology is clear, or when the nodule will be
  removed in any case.
patients: {ages: [26, 78]}
sites: [independent_laboratory]
diagnoses:
  - {code: E04.1, label: Single thyroid nodule}
  - {code: D44.0, label: Thyroid growth of uncertain behavior}
services:
  - code: "81546"
    label: Gene expression classifier on a thyroid aspirate
    order: ["a genomic sequencing classifier on the banked aspirate", "mRNA classifier testing of the nodule"]
    max_units: 1
  - code: "84443"
    label: Thyroid-stimulating hormone level
    role: no_authorization
    order: ["a follow-up TSH"]
records:
  visit:
    title: Endocrinology visit
    kind: progress_note
    author: Endocrinology
    topics: [plan, surgery, surveillance, TSH]
    filler:
      - "Here to go over the needle biopsy of a nodule found on a carotid scan."
      - "No neck irradiation or thyroid cancer in the family."
      - "Trachea midline; no cervical nodes felt."
      - "Explained that most thyroid nodules are harmless."
  cytology:
    title: Thyroid cytology
    kind: lab_result
    author: Cytopathology
    topics: [cytology, FNA, Bethesda]
    filler:
      - "Three passes with a 25-gauge needle; smears and liquid preparation reviewed."
      - "A separate pass is banked in preservative."
      - "A second cytopathologist concurs."
  ultrasound:
    title: Thyroid ultrasound
    kind: imaging_report
    author: Radiology
    topics: [ultrasound, size, nodule]
    filler:
      - "A solitary solid hypoechoic nodule is present."
      - "The rest of the gland is homogeneous."
      - "No abnormal lymph nodes in either lateral neck."
  ent:
    title: Otolaryngology note
    kind: outside_record
    author: Otolaryngology
    topics: [voice, vocal cord, laryngoscopy]
    filler:
      - "Seen for wax, and a look at the larynx in view of the thyroid nodule."
      - "Both canals cleared with a curette."
      - "Tongue base and piriform sinuses are clear."
facts:
  category:
    type: choice
    label: Bethesda category
    record: cytology
    options:
      benign: {label: II (benign), say: ["Bland follicular cells in flat sheets with plentiful colloid, without atypia: benign follicular nodule."]}
      atypia: {label: III (atypia of undetermined significance), say: ["Focal nuclear enlargement and pallor; signed out as AUS."]}
      follicular: {label: IV (follicular neoplasm), say: ["Crowded microfollicles with scant colloid; interpretation is follicular neoplasm."]}
      suspicious: {label: V (suspicious for malignancy), say: ["Grooves and a rare pseudoinclusion; suspicious for papillary carcinoma."]}
  size:
    type: number
    label: Nodule size in cm
    record: ultrasound
    range: [0.7, 4.8]
    step: 0.1
    say: ["The nodule's longest axis is {value} cm.", "Maximum nodule diameter {value} cm."]
  tsh:
    type: number
    label: TSH in mIU/L
    record: visit
    range: [0.1, 2.4]
    step: 0.1
    say: ["TSH is {value} mIU/L on no thyroid medicine.", "Latest thyrotropin: {value} mIU/L."]
  watch:
    type: flag
    label: Would avoid surgery on a benign result
    record: visit
    present: ["With a reassuring result {he} would be glad to keep the gland and come for ultrasounds.", "Will go to the surgeon only if the test is suspicious."]
    absent: ["Wants it out whatever any test says, and has a date with the surgeon.", "Could not live with watching it; lobectomy goes ahead regardless."]
  palsy:
    type: flag
    label: Vocal cord paralysis
    record: ent
    present: ["The cord on the side of the nodule lies paramedian and does not move.", "Breathy voice, with one true fold immobile on flexible scope."]
    absent: ["Hoarseness is from reflux; both cords open and close fully.", "Referred with a query of cord palsy, but fold motion is brisk and symmetric."]
criteria:
  - {id: cytology, text: "Cytology is Bethesda category {limit}.", fact: category, one_of: [atypia, follicular]}
  - id: size
    text: "The nodule is of a size that can be watched."
    all:
      - {id: smallest, text: "It measures at least {limit} cm.", fact: size, at_least: 1}
      - {id: largest, text: "It measures no more than {limit} cm.", fact: size, at_most: 4}
  - {id: watch, text: "A benign result would lead to observation instead of surgery.", fact: watch, equals: true}
  - {id: function, text: "The TSH is at least {limit} mIU/L.", fact: tsh, at_least: 0.4, waived: true}
exclusions:
  - {id: palsy, text: "A vocal cord is paralyzed.", fact: palsy, equals: true}
lines:
  commercial: {function: required}
  medicaid: {smallest: 1.5}
earlier:
  - {until: 2025-12-31, changes: {cytology: [atypia]}}
