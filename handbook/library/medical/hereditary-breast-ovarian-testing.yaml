number: MP-225
title: Testing for inherited breast and ovarian cancer
service_type: laboratory
specialty: Medical genetics
overview: >-
  A harmful BRCA variant changes surgery, drug treatment and screening for a woman with breast cancer and
  for her relatives. Testing is covered when her age, tumor type or family makes a variant reasonably
  likely. Inherited genes do not change, so full testing is covered once.
patients: {ages: [41, 80], sex: female}
sites: [independent_laboratory]
diagnoses:
  - {code: C50.411, label: Cancer of the upper outer right breast, side: right}
  - {code: C50.412, label: Cancer of the upper outer left breast, side: left}
services:
  - code: "81162"
    label: Full analysis of BRCA1 and BRCA2
    order: ["germline BRCA1/2 sequencing with deletion and duplication analysis", "comprehensive BRCA1 and BRCA2 testing on blood"]
    max_units: 1
  - code: "36415"
    label: Drawing blood from a vein
    role: no_authorization
    order: ["a routine venipuncture"]
records:
  visit:
    title: Breast surgery consultation
    kind: progress_note
    author: Breast surgery
    topics: [consultation, counseling, surgical plan, diagnosis]
    filler:
      - "Newly diagnosed after a mammogram found a mass in the {side} breast."
      - "No nipple discharge or bone pain."
      - "A 2 cm mobile mass in the upper outer quadrant; axilla is clinically negative."
      - "Compared lumpectomy and radiation with mastectomy."
  pathology:
    title: Core biopsy report
    kind: lab_result
    author: Pathology
    topics: [pathology, receptors, triple negative, HER2]
    filler:
      - "Four cores from the {side} breast, taken under ultrasound."
      - "Invasive ductal carcinoma."
      - "No lymphovascular invasion is seen."
  family:
    title: Family history intake
    kind: outside_record
    author: Nursing
    topics: [family history, pedigree, relatives, ancestry]
    filler:
      - "Filled in by telephone after she had spoken with her relatives."
      - "She was not adopted, and knows both sides of the family."
      - "Her parents were not related by blood."
  gynecology:
    title: Gynecology annual visit
    kind: outside_record
    author: Obstetrics and gynecology
    topics: [prior genetic testing, previous BRCA test, gynecology]
    filler:
      - "Routine well-woman visit."
      - "Pelvic examination is normal."
      - "Cervical screening is up to date."
facts:
  age: {type: age}
  triple:
    type: flag
    label: Triple-negative tumor
    record: pathology
    present: ["ER 0%, PR 0%, HER2 0 by immunostain.", "Tumor cells stain for neither hormone receptor, and HER2 is not amplified."]
    absent: ["PR negative and HER2 negative; ER is strong in 90% of cells.", "ER negative, PR negative, HER2 3+."]
  relatives:
    type: count
    label: Cancers in close blood relatives
    record: family
    complete: ["She knows of no cancer in the family beyond what she has told us and the surgeon."]
    items:
      - name: Ovarian cancer
        counts: ["Her father's sister died of cancer of the ovary."]
        near_miss: ["Her mother's female cancer was of the cervix, per the death certificate."]
      - name: Breast cancer at age 50 or younger
        counts: ["A sister had a mastectomy for cancer at 43."]
        near_miss: ["A grandmother had breast cancer at 81."]
      - name: Pancreatic cancer
        record: visit
        counts: ["Lost her father to adenocarcinoma of the pancreas."]
        near_miss: ["She nursed her stepfather through pancreatic cancer."]
  ancestry:
    type: flag
    label: Ashkenazi Jewish ancestry
    record: family
    present: ["Her mother's parents were Ashkenazi Jews from Lithuania.", "Ancestry: Ashkenazi on the paternal side."]
    absent: ["Her in-laws are Ashkenazi; her own people are not Jewish on either side.", "No Jewish ancestry that anyone knows of."]
  counseled:
    type: flag
    label: Counseling before the test
    record: visit
    present: ["Our genetic counselor sat with her today on possible results, uncertain variants and what they mean for relatives, and she signed.", "I went through what a positive, negative or uncertain gene result would mean for her and her family; she consents."]
    absent: ["She will meet the genetic counselor only if the result is positive; we did not go into the test today.", "Was handed the gene test kit at the desk, with no discussion of it so far."]
  tested:
    type: flag
    label: Full BRCA testing done before
    record: gynecology
    present: ["The hereditary panel we sent, with complete BRCA1/2 sequencing and rearrangements, was negative.", "Has had full clinical BRCA1 and BRCA2 analysis including del/dup; report scanned."]
    absent: ["A mail-order ancestry kit checked three BRCA spots; she has had no clinical gene test.", "Her only genetic test was a cystic fibrosis carrier screen."]
criteria:
  - id: risk
    text: "An inherited variant is reasonably likely."
    any:
      - {id: young, text: "The member is {limit} years old or younger on the date of service.", fact: age, at_most: 50}
      - {id: triple, text: "The tumor is negative for estrogen receptor, progesterone receptor and HER2.", fact: triple, equals: true}
      - {id: relatives, text: "At least {limit} of the listed cancers occurred in a parent, sibling, child, grandparent, aunt or uncle.", fact: relatives, at_least: 1}
      - {id: ancestry, text: "The member has Ashkenazi Jewish ancestry.", fact: ancestry, equals: true}
  - {id: counseling, text: "The member was counseled about the test beforehand.", fact: counseled, equals: true}
exclusions:
  - {id: repeat, text: "The member has already had full clinical analysis of both genes.", fact: tested, equals: true}
lines:
  commercial: {young: 65, relatives: 2}
  medicare_advantage: {counseling: waived}
earlier:
  - {until: 2025-12-31, changes: {repeat: waived}}
