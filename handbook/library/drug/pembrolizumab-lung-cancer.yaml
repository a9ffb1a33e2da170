number: RX-336
title: Pembrolizumab alone as first treatment of advanced non-small cell lung cancer
service_type: drug
specialty: Medical oncology
overview: >-
  Pembrolizumab without chemotherapy lengthens life when the tumor expresses PD-L1. Tumors driven by EGFR or ALK respond
  poorly and have better tablets. The drug can make the immune system attack a transplanted organ.
patients: {ages: [50, 84]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: C34.12, label: Cancer of the upper lobe of the left lung}
  - {code: C34.31, label: Cancer of the lower lobe of the right lung}
  - {code: C34.2, label: Cancer of the middle lobe of the lung}
services:
  - {code: J9271, label: "Pembrolizumab, per 1 mg", order: ["single-agent pembrolizumab every three weeks", "first-line pembrolizumab monotherapy"], units: 1600, max_units: 2000}
  - {code: "81535", label: Drug sensitivity test on cultured tumor cells, role: not_covered, order: ["a live-cell chemosensitivity assay"]}
records:
  visit:
    title: Thoracic oncology consultation
    kind: progress_note
    author: Medical oncology
    topics: [performance status, ECOG, function, goals]
    filler: ["A lingering cough led to the diagnosis; has had no systemic treatment.", "No headache or hemoptysis.", "No facial swelling or stridor.", "Reviewed colitis, pneumonitis and thyroid effects."]
  pathology:
    title: Lung biopsy with biomarkers
    kind: lab_result
    author: Pathology
    topics: [PD-L1, EGFR, ALK, pathology]
    filler: ["Core biopsies show adenocarcinoma.", "TTF-1 is positive and p40 negative.", "Tumor content was adequate for all studies."]
  board:
    title: Tumor board summary
    kind: outside_record
    author: Thoracic surgery
    topics: [stage, metastases, surgery, radiation]
    filler: ["Surgery, radiation oncology and radiology attended.", "PET-CT and brain MRI were reviewed.", "The primary is a spiculated mass."]
  primary:
    title: Primary care history
    kind: progress_note
    author: Family medicine
    topics: [transplant, past history, autoimmune]
    filler: ["Visit to talk over the cancer diagnosis.", "Has named a health care agent.", "No asbestos exposure."]
facts:
  stage:
    type: choice
    label: Extent of disease
    record: board
    options:
      metastatic: {label: metastatic, say: ["Biopsy of the adrenal mass matches the lung primary.", "Deposits are confirmed in the liver and two vertebrae."]}
      inoperable: {label: stage III and unsuited to both surgery and chemoradiation, say: ["Bulky N3 nodes, nothing distant; not resectable, and too wide a field for radical radiation.", "Stage IIIB, M0. Both the surgeon and the radiation oncologist decline curative treatment."]}
      curable: {label: open to curative local treatment, say: ["The suspected adrenal metastasis is an adenoma; stage IIIA, and definitive chemoradiation is feasible.", "Hilar nodes only and no distant spread; the surgeon offers lobectomy."]}
  pdl1: {type: number, label: PD-L1 tumor proportion score, record: pathology, range: [0, 95], step: 5, say: ["With clone 22C3, {value}% of tumor cells show membrane staining.", "PD-L1 TPS {value}%."]}
  driver:
    type: flag
    label: Sensitizing EGFR mutation or ALK fusion
    record: pathology
    present: ["Sequencing finds an in-frame deletion in EGFR exon 19.", "An EML4-ALK fusion transcript is detected."]
    absent: ["KRAS G12D and TP53 mutations are detected; EGFR and ALK are wild type.", "EGFR shows only the silent Q787Q polymorphism, and ALK is not rearranged."]
  ecog: {type: number, label: ECOG performance status, record: visit, range: [0, 3], say: ["ECOG PS {value}.", "I put {his} performance status at {value} on the ECOG scale."]}
  imaged: {type: recency, label: Weeks since staging scans, record: board, unit: weeks, range: [4, 16], say: ["The staging scans date from {date}.", "Most recent body imaging: {date}."]}
  transplant:
    type: flag
    label: Solid organ transplant
    record: primary
    present: ["The kidney that {his} sister gave {him} is still working well.", "S/p OLT for cirrhosis; the liver graft is stable."]
    absent: ["Donated a kidney to a brother long ago, and has received no organ.", "The only graft {he} has had is a cadaver tendon in the knee."]
criteria:
  - {id: stage, text: "The cancer is {limit}.", fact: stage, one_of: [metastatic, inoperable]}
  - {id: imaged, text: "Staging scans were done no more than {limit} weeks before the date of service.", fact: imaged, at_most: 10}
  - id: biomarkers
    text: "The tumor is likely to respond."
    all:
      - {id: pdl1, text: "The PD-L1 tumor proportion score is at least {limit} percent.", fact: pdl1, at_least: 50}
      - {id: no_driver, text: "Testing found no sensitizing EGFR mutation and no ALK fusion.", fact: driver, equals: false}
  - {id: ecog, text: "ECOG performance status is at most {limit}.", fact: ecog, at_most: 2}
exclusions:
  - {id: transplant, text: "The member has received a solid organ transplant.", fact: transplant, equals: true}
lines: {medicare_advantage: {pdl1: 1}, medicaid: {ecog: 1}}
earlier: [{until: 2025-09-30, changes: {stage: [metastatic]}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {imaged: 8}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-09, starts: 2026-08-01}, {issued: 2026-03, starts: 2026-06-01}]
  - lines: [commercial, medicaid]
    limits: {pdl1: 30}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2025-10, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-10-01}]
