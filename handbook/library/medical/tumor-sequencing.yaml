number: MP-209
title: Broad sequencing of a solid tumor
service_type: laboratory
specialty: Medical oncology
basis: NCD 90.2
overview: >-
  Sequencing hundreds of genes in a tumor can match advanced cancer to a targeted drug. It is useful only
  when the disease is advanced or has returned and the member wants more treatment. Running the same
  panel twice on one cancer adds little.
patients: {ages: [42, 83]}
sites: [independent_laboratory]
diagnoses:
  - {code: C34.11, label: Cancer of the upper lobe of the right lung}
  - {code: C18.7, label: Cancer of the sigmoid colon}
  - {code: C25.0, label: Cancer of the head of the pancreas}
services:
  - code: "0037U"
    label: Tissue panel of 324 cancer genes
    order: ["the 324-gene companion diagnostic panel on tumor tissue", "comprehensive genomic profiling of the tumor block"]
  - code: "81535"
    label: Drug sensitivity testing on cultured tumor cells
    role: not_covered
    order: ["a live-cell chemosensitivity assay"]
records:
  visit:
    title: Oncology consultation
    kind: progress_note
    author: Medical oncology
    topics: [goals, treatment wishes, performance status, ECOG]
    filler:
      - "Attends with a relative, who takes notes."
      - "Appetite is variable. No fevers."
      - "Anicteric, alert and fully able to make {his} own decisions."
      - "Explained that tumor testing is not a test for inherited risk."
  board:
    title: Tumor board summary
    kind: outside_record
    author: Surgical oncology
    topics: [stage, staging, metastasis, recurrence, tumor board]
    filler:
      - "Surgery, radiology, pathology and medical oncology were present."
      - "Images and slides were shown to the group."
      - "The nurse navigator will pass on the discussion."
  pathology:
    title: Surgical pathology report
    kind: lab_result
    author: Pathology
    topics: [pathology, block, tumor content, prior molecular testing, NGS, laboratory]
    filler:
      - "Sections show invasive adenocarcinoma."
      - "Tissue was fixed in neutral buffered formalin and was not decalcified."
      - "Block A2 is the best one for further studies."
facts:
  extent:
    type: choice
    label: Extent of the cancer
    record: board
    options:
      early:
        label: stage I or II
        say: ["Newly diagnosed, stage II. The liver spot feared to be a metastasis is a hemangioma.", "First presentation, stage I, with no nodal or distant spread."]
      regional:
        label: stage III
        say: ["New diagnosis with extensive regional nodes and nothing distant; the board agreed on stage III."]
      metastatic:
        label: metastatic at diagnosis
        say: ["Presented with deposits in both lobes of the liver, one proven by biopsy.", "M1 from the outset, with multiple bone lesions."]
      recurrent:
        label: recurrent
        say: ["Was stage I at resection, but the tumor has now grown back at the margin, with nothing distant."]
  wants:
    type: flag
    label: Seeks further treatment
    record: visit
    present: ["{He} wants to try whatever drug gives the best odds, and would travel for a trial.", "Ready to start systemic therapy as soon as we know which."]
    absent: ["Has decided against any anticancer treatment, pills included; the family is curious about the genes.", "Listened to the options and chose comfort care alone."]
  ecog:
    type: number
    label: ECOG performance status
    record: visit
    range: [0, 3]
    say: ["I put {his} performance status at ECOG {value}.", "ECOG PS {value} today."]
  repeat:
    type: flag
    label: The same panel already done for this cancer
    record: pathology
    present:
      - "The 324-gene send-out panel has already been run on this tumor and reported in full."
      - "Comment: a complete result from the 324-gene companion assay is on file for this cancer."
    absent:
      - "Only mismatch repair stains and a single-gene KRAS assay have been done on this tumor."
      - "A 324-gene panel was once requested and then canceled before any tissue was sent."
  content:
    type: number
    label: Tumor content in percent
    record: pathology
    range: [5, 60]
    step: 5
    say: ["Tumor nuclei make up {value}% of the best block.", "Estimated neoplastic cellularity: {value}%."]
  certified:
    type: flag
    label: CLIA-certified laboratory
    record: board
    present: ["Any send-out profiling will go to the commercial reference lab, whose CLIA certificate is current.", "The sequencing lab we use is CLIA-certified and CAP-accredited."]
    absent: ["Profiling would be run at the university's research core, which has no CLIA certificate.", "The chosen sequencing lab has applied for CLIA certification and is still waiting."]
criteria:
  - {id: advanced, text: "The cancer is {limit}.", fact: extent, one_of: [regional, metastatic, recurrent]}
  - id: actionable
    text: "A result could be acted on."
    all:
      - {id: wants, text: "The member seeks further cancer treatment.", fact: wants, equals: true}
      - {id: fitness, text: "ECOG performance status is {limit} or lower.", fact: ecog, at_most: 2, waived: true}
  - {id: laboratory, text: "A CLIA-certified laboratory will run the test.", fact: certified, equals: true}
  - {id: specimen, text: "The specimen is at least {limit}% tumor.", fact: content, at_least: 20, waived: true}
exclusions:
  - {id: repeat, text: "The same panel has already been done for this cancer.", fact: repeat, equals: true}
lines:
  commercial: {fitness: required}
  medicaid: {advanced: [metastatic, recurrent]}
earlier:
  - {until: 2026-03-31, changes: {specimen: required}}
