number: MP-215
title: Screening MRI of the breasts
service_type: radiology
specialty: Breast surgery
overview: >-
  MRI finds cancers that mammography misses, at the price of many more biopsies. It is covered yearly, in
  addition to mammography, for women at high risk. Gadolinium is avoided in pregnancy.
patients: {ages: [30, 49], sex: female}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: Z12.39, label: Breast cancer screening other than by mammogram}
  - {code: Z80.3, label: Family history of breast cancer}
services:
  - code: "77049"
    label: MRI of both breasts without and with contrast
    order: ["bilateral screening breast MRI with contrast", "dynamic contrast MRI of both breasts"]
  - code: "77067"
    label: Screening mammogram of both breasts
    role: no_authorization
    order: ["a routine screening mammogram"]
records:
  visit:
    title: High-risk breast clinic note
    kind: progress_note
    author: Breast surgery
    topics: [breast exam, history, chest radiation, screening plan]
    filler:
      - "Here because an aunt had breast cancer. She has noticed no lump, discharge or skin change."
      - "Menarche at twelve; has never had a breast biopsy."
      - "No dominant mass and no axillary nodes on either side."
      - "Warned that a first MRI often leads to a call-back."
  genetics:
    title: Genetic counseling letter
    kind: outside_record
    author: Genetic counseling
    topics: [genetics, BRCA, lifetime risk, Tyrer-Cuzick, variant]
    filler:
      - "A three-generation pedigree was drawn."
      - "We discussed legal protections for genetic information."
      - "Please tell us of any new diagnoses in the family."
  mammogram:
    title: Screening mammogram
    kind: imaging_report
    author: Radiology
    topics: [mammogram, density, BI-RADS]
    filler:
      - "CC and MLO views with tomosynthesis."
      - "No suspicious mass, distortion or calcification."
      - "Assessment: negative."
  gynecology:
    title: Gynecology nurse call
    kind: outside_record
    author: Obstetrics and gynecology
    topics: [pregnancy, gynecology, contraception, hCG]
    filler:
      - "Called to go over results and update her chart."
      - "Cervical screening is current and normal."
      - "No pelvic pain or bleeding."
facts:
  risk:
    type: number
    label: Lifetime risk from family history, in percent
    record: genetics
    range: [12, 27]
    say:
      - "On family and personal history, before any gene result, Tyrer-Cuzick gives a lifetime risk of {value}%, against about 11% for her peers."
      - "History-based lifetime risk (IBIS, gene results not entered): {value}%."
  gene:
    type: choice
    label: Gene result
    record: genetics
    options:
      high:
        label: a harmful BRCA1, BRCA2 or PALB2 variant
        say: ["Her own panel found a pathogenic frameshift in BRCA2.", "She carries a pathogenic PALB2 variant."]
      moderate:
        label: a harmful ATM or CHEK2 variant
        say: ["BRCA1 and BRCA2 are normal; she does carry pathogenic CHEK2 1100delC."]
      none:
        label: no harmful variant
        say: ["Her panel showed only a BRCA2 variant of uncertain significance.", "A cousin carries a pathogenic BRCA1 variant; her own full panel was negative."]
  radiation:
    type: flag
    label: Chest radiation therapy between ages 10 and 30
    record: visit
    present: ["Was cured of Hodgkin lymphoma at seventeen with mantle-field treatment.", "At nineteen she had mediastinal radiotherapy for lymphoma."]
    absent: ["Had many chest x-rays for childhood asthma, but never radiotherapy.", "Lymphoma at twenty was treated with chemotherapy alone."]
  density:
    type: choice
    label: Breast density
    record: mammogram
    options:
      scattered: {label: of scattered density, say: ["Composition: category B, scattered fibroglandular tissue."]}
      heterogeneous: {label: heterogeneously dense, say: ["Composition is category C, heterogeneously dense."]}
      extreme: {label: extremely dense, say: ["The tissue is extremely dense (category D), which lowers sensitivity."]}
  mammogram:
    type: recency
    label: Months since the last mammogram
    record: mammogram
    dates_record: true
    unit: months
    range: [2, 22]
    say: ["Performed on {date}.", "Screening study dated {date}."]
  pregnant:
    type: flag
    label: Pregnancy
    record: gynecology
    present: ["Her hCG is positive and she is delighted; first prenatal visit booked.", "Scan confirms an early intrauterine pregnancy, which she is continuing."]
    absent: ["Hopes for a baby in a year or two; IUD in place and hCG negative.", "A late period prompted a pregnancy test, which was negative, and menses followed."]
criteria:
  - id: high_risk
    text: "The member is at high risk."
    any:
      - {id: lifetime, text: "A model based on family history puts lifetime risk at {limit}% or more.", fact: risk, at_least: 20}
      - {id: gene, text: "The member carries {limit}.", fact: gene, one_of: [high, moderate]}
      - {id: radiation, text: "The member had radiation therapy to the chest between ages 10 and 30.", fact: radiation, equals: true}
      - {id: density, text: "The breasts are {limit} on mammography.", fact: density, one_of: [extreme], waived: true}
  - {id: mammogram, text: "A mammogram was done no more than {limit} months before the date of service.", fact: mammogram, at_most: 12}
exclusions:
  - {id: pregnant, text: "The member is pregnant.", fact: pregnant, equals: true}
lines:
  commercial: {density: required, lifetime: 18}
  medicaid: {lifetime: 25}
earlier:
  - {until: 2025-12-31, changes: {gene: [high]}}
  - {until: 2026-06-30, changes: {mammogram: 18}}
updates:
  - lines: [commercial]
    limits: {lifetime: 22}
    notices: [{issued: 2026-02, starts: 2026-04-01}, {issued: 2026-04}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [medicaid, medicare_advantage]
    limits: {mammogram: 15}
    notices: [{issued: 2026-01, starts: 2026-02-01}, {issued: 2026-06}]
