number: MP-217
title: Multiparametric MRI of the prostate
service_type: radiology
specialty: Urology
overview: >-
  MRI before biopsy finds significant prostate cancer and spares some men the needle. It is covered when
  the PSA stays raised or the gland feels abnormal, in a man who would go on to biopsy. Infection raises
  the PSA and mimics cancer on the scan, so it must clear first.
patients: {ages: [50, 82], sex: male}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: R97.20, label: Raised prostate-specific antigen}
services:
  - code: "72197"
    label: Pelvic MRI without and with contrast
    order: ["multiparametric prostate MRI at 3T", "mpMRI of the prostate with contrast"]
  - code: "76377"
    label: Three-dimensional rendering on a separate workstation
    role: add_on
    order: ["3D gland segmentation for fusion targeting"]
    criteria:
      - {id: fusion, text: "Any biopsy will use MRI-ultrasound fusion software.", fact: fusion, equals: true}
records:
  visit:
    title: Urology consultation
    kind: progress_note
    author: Urology
    topics: [rectal exam, DRE, biopsy, consultation]
    filler:
      - "Sent over after a screening PSA was flagged. Has never had a prostate biopsy."
      - "Up once or twice at night; no bone pain."
      - "External genitalia normal, bladder not palpable."
      - "Explained what a PI-RADS score means."
  psa:
    title: Repeat PSA result
    kind: lab_result
    author: Clinical pathology
    topics: [PSA, repeat, blood test]
    filler:
      - "Chemiluminescent immunoassay on serum."
      - "Values from different assays are not interchangeable."
      - "The patient reports no biotin supplements."
  primary:
    title: Primary care note
    kind: progress_note
    author: Family medicine
    topics: [urine, infection, prostatitis, family history]
    filler:
      - "Went over his screening results and the urology referral."
      - "Does not ride a bicycle. No catheter at any time."
      - "No hip replacement or implanted device."
facts:
  age: {type: age}
  psa:
    type: number
    label: Repeat PSA in ng/mL
    record: psa
    range: [2.2, 8]
    step: 0.1
    say: ["Total PSA on this repeat draw: {value} ng/mL.", "The confirmatory specimen measures {value} ng/mL."]
  nodule:
    type: flag
    label: Suspicious rectal examination
    record: visit
    present: ["There is a hard pea-sized area at the right apex.", "DRE: left base is indurated and irregular."]
    absent: ["The gland is big but smooth and rubbery throughout.", "The lump felt elsewhere is an external hemorrhoid; the prostate has no nodule."]
  plan:
    type: choice
    label: Willingness to have a biopsy
    record: visit
    options:
      willing: {label: has agreed to biopsy of a suspicious area, say: ["If a target shows up he will have it sampled.", "Consents in principle to biopsy for PI-RADS 3 or above."]}
      undecided: {label: is undecided about biopsy, say: ["Cannot yet say whether he would let us biopsy; wants to sleep on it."]}
      refuses: {label: refuses biopsy, say: ["Wants the scan instead of a biopsy, and will not have one whatever it shows."]}
  fusion:
    type: flag
    label: Fusion biopsy technique
    record: visit
    present: ["In this practice any targeted cores are taken with the MR images registered to live ultrasound on the fusion platform.", "Our biopsies are all done with software fusion."]
    absent: ["We have no fusion system; any targeting here is by eye from the report.", "Biopsies in this office are freehand, without image registration."]
  infection:
    type: flag
    label: Current urinary or prostate infection
    record: primary
    present: ["Burning and perineal ache continue; culture grew E. coli and he has just begun ciprofloxacin.", "Urine is cloudy and nitrite-positive, with dysuria; treating as prostatitis."]
    absent: ["Had prostatitis in his thirties. Urine today is clear and culture negative.", "No dysuria, and the dipstick is bland."]
criteria:
  - id: suspicion
    text: "Cancer is suspected."
    any:
      - {id: psa, text: "A repeat PSA is above {limit} ng/mL.", fact: psa, above: 3}
      - {id: nodule, text: "Rectal examination found a nodule or hard area.", fact: nodule, equals: true}
  - {id: biopsy, text: "The member {limit}.", fact: plan, one_of: [willing, undecided]}
  - {id: age, text: "The member is no more than {limit} years old.", fact: age, at_most: 75, waived: true}
exclusions:
  - {id: infection, text: "The member has a current urinary or prostate infection.", fact: infection, equals: true}
lines:
  commercial: {age: required}
  medicaid: {biopsy: [willing]}
earlier:
  - {until: 2025-12-31, changes: {psa: 4}}
updates:
  - lines: [medicaid]
    limits: {psa: 3.9}
    notices: [{issued: 2026-06, starts: 2026-09-01}]
