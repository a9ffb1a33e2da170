number: MP-227
title: Gene expression score in early breast cancer
service_type: laboratory
specialty: Medical oncology
overview: >-
  A 21-gene score shows which women with hormone-sensitive, HER2-negative breast cancer can safely skip
  chemotherapy. It was validated in tumors with few or no involved nodes, and is of use only while the
  decision on chemotherapy is open.
patients: {ages: [51, 78], sex: female}
sites: [independent_laboratory]
diagnoses:
  - {code: C50.211, label: Cancer of the upper inner right breast, side: right}
  - {code: C50.212, label: Cancer of the upper inner left breast, side: left}
services:
  - code: "81519"
    label: Breast tumor expression score from 21 genes
    order: ["the 21-gene recurrence score on the {side} breast tumor", "a 21-gene expression assay on the surgical block"]
    max_units: 1
  - code: "86152"
    label: Count of circulating tumor cells
    role: not_covered
    order: ["a circulating tumor cell count"]
records:
  visit:
    title: Medical oncology consultation
    kind: progress_note
    author: Medical oncology
    topics: [chemotherapy, decision, adjuvant, consultation]
    filler:
      - "Seen after {side} lumpectomy and axillary surgery. She is postmenopausal."
      - "No cough, bone pain or headache."
      - "Incisions are closed and dry; no arm swelling."
      - "Went through the pathology report line by line."
  pathology:
    title: Lumpectomy pathology
    kind: lab_result
    author: Pathology
    topics: [pathology, surgery date, size, nodes, receptors, HER2]
    filler:
      - "Invasive ductal carcinoma of the {side} breast, grade 2."
      - "The biopsy clip is present, and inked margins are clear."
      - "Background breast shows fibrocystic change."
  surgeon:
    title: Surgeon's follow-up note
    kind: outside_record
    author: Breast surgery
    topics: [surgeon, operation, other assay, prior genomic test]
    filler:
      - "The operation was uneventful, and she went home the same day."
      - "Shoulder motion is full."
      - "Referred on to medical and radiation oncology."
facts:
  receptors:
    type: choice
    label: Receptor status
    record: pathology
    options:
      luminal:
        label: estrogen receptor positive and HER2 negative
        say: ["ER 95%, PR 60%; HER2 was 2+ on stain and is not amplified by FISH.", "Strongly ER positive, PR negative, HER2 1+ (negative)."]
      her2:
        label: HER2 positive
        say: ["ER 90%; HER2 was 2+ on stain, and FISH shows amplification with a ratio of 3.4."]
      negative:
        label: triple negative
        say: ["No staining for ER or PR; HER2 0."]
  size:
    type: number
    label: Invasive tumor size in mm
    record: pathology
    range: [3, 28]
    say: ["The invasive focus measures {value} mm, within a 35 mm field of DCIS.", "Greatest invasive dimension: {value} mm."]
  nodes:
    type: number
    label: Involved lymph nodes
    record: pathology
    range: [0, 5]
    say: ["Of nine axillary nodes examined, the number with metastasis is {value}.", "Nodes involved: {value}/9."]
  open:
    type: flag
    label: The chemotherapy decision is open
    record: visit
    present: ["She dreads chemo but would take it for a high score, and is fit enough.", "We will add TC or leave it out according to the result."]
    absent: ["She watched her sister go through chemo and will not have it for any score.", "She has made up her mind to have chemotherapy even if the score is low, and it is booked."]
  surgery:
    type: recency
    label: Weeks since surgery
    record: pathology
    dates_record: true
    unit: weeks
    range: [7, 34]
    say: ["Lumpectomy was performed on {date}.", "Date of surgery {date}: wire-localized excision with axillary sampling."]
  other:
    type: flag
    label: Another expression assay on this tumor
    record: surgeon
    present: ["The 70-gene signature that I sent on this tumor has come back with a valid result.", "We already have a Prosigna result from the core of this cancer."]
    absent: ["Her germline panel was negative; I have sent no tumor assay.", "I thought about ordering MammaPrint and have left any such test to oncology."]
criteria:
  - id: tumor
    text: "The tumor is of the kind in which the score was validated."
    all:
      - {id: receptors, text: "It is {limit}.", fact: receptors, one_of: [luminal]}
      - {id: size, text: "The invasive part is larger than {limit} mm.", fact: size, above: 5}
      - {id: nodes, text: "The number of involved lymph nodes is at most {limit}.", fact: nodes, at_most: 3}
  - {id: open, text: "The result will decide whether chemotherapy is given.", fact: open, equals: true}
  - {id: timely, text: "Surgery took place no more than {limit} weeks before the date of service.", fact: surgery, at_most: 26}
exclusions:
  - {id: other, text: "Another gene expression assay has been done on this tumor.", fact: other, equals: true}
lines:
  medicare_advantage: {timely: waived}
  medicaid: {size: 10}
earlier:
  - {until: 2025-09-30, changes: {nodes: 0}}
updates:
  - lines: [commercial]
    limits: {nodes: 4}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial]
    limits: {size: 15}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-10}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-03}]
