number: MP-226
title: Testing for Lynch syndrome
service_type: laboratory
specialty: Medical genetics
overview: >-
  About one colon cancer in thirty comes from an inherited fault in DNA mismatch repair. Germline testing is
  covered when tumor stains, early onset or a risk model point that way. Loss of MLH1 that methylation
  explains is not inherited. Where the family's variant is known, a test for that variant alone is enough.
patients: {ages: [38, 76]}
sites: [independent_laboratory]
diagnoses:
  - {code: C18.2, label: Cancer of the ascending colon}
  - {code: C18.4, label: Cancer of the transverse colon}
services:
  - code: "81435"
    label: Gene panel for inherited colon cancer
    order: ["a germline hereditary colorectal cancer panel", "multigene Lynch syndrome panel on blood"]
    max_units: 1
  - code: "82378"
    label: Carcinoembryonic antigen level
    role: no_authorization
    order: ["a CEA level"]
records:
  visit:
    title: Cancer genetics consultation
    kind: progress_note
    author: Medical genetics
    topics: [PREMM5, risk model, counseling, management]
    filler:
      - "Recovering well from a colectomy for a newly found cancer."
      - "Colonoscopy showed no polyposis."
      - "No lip freckling or jaw lumps; head size is normal."
      - "Explained dominant inheritance and the three kinds of result."
  pathology:
    title: Colectomy pathology
    kind: lab_result
    author: Pathology
    topics: [pathology, mismatch repair, immunostain, methylation, MSI]
    filler:
      - "Adenocarcinoma invading through the muscularis propria."
      - "Margins are clear, and 22 nodes are free of tumor."
      - "The appendix is unremarkable."
  primary:
    title: Primary care letter
    kind: outside_record
    author: Family medicine
    topics: [family variant, relatives' results, other cancers, history]
    filler:
      - "The tumor came to light through iron deficiency."
      - "No inflammatory bowel disease."
      - "Has not had a marrow transplant or recent transfusion."
facts:
  age: {type: age}
  stains:
    type: choice
    label: Mismatch repair stains
    record: pathology
    options:
      msh:
        label: loss of MSH2 or MSH6
        say: ["Tumor nuclei keep MLH1 and PMS2 but lack MSH2 and MSH6."]
      mlh1:
        label: loss of MLH1 without promoter methylation
        say: ["MLH1 and PMS2 are absent; the promoter is unmethylated and BRAF is wild type."]
      methylated:
        label: loss of MLH1 with promoter methylation
        say: ["MLH1 and PMS2 are lost, and reflex testing shows MLH1 promoter hypermethylation with BRAF V600E."]
      intact:
        label: no loss
        say: ["All four mismatch repair proteins are retained."]
  premm:
    type: number
    label: PREMM5 score in percent
    record: visit
    range: [1, 6]
    step: 0.1
    say: ["Entering the pedigree into PREMM5 gives {value}%.", "PREMM5 probability: {value}%."]
  second:
    type: flag
    label: A second Lynch-related cancer
    record: primary
    present: ["{He} previously had a urothelial carcinoma of the ureter removed.", "An earlier eyelid lesion of {his} was a sebaceous carcinoma."]
    absent: ["{His} only other tumor was a basal cell carcinoma on the nose.", "A ureteral blockage once feared malignant was a stone; no other cancers."]
  useful:
    type: flag
    label: The result will change the member's own care
    record: visit
    present: ["A positive result would put {him} on yearly scopes and add stomach and urinary screening, all of which {he} would do.", "{His} surveillance schedule and any further surgery hang on the answer."]
    absent: ["{He} will accept no extra surveillance whatever it shows, and is testing only for a niece's sake.", "This is for the relatives' information; {his} own follow-up will be the same either way."]
  familial:
    type: flag
    label: A known variant in the family
    record: primary
    present: ["{His} brother has sent us his lab report, which names a pathogenic MSH2 deletion.", "A sister is a proven carrier of a pathogenic PMS2 variant, and we hold her report."]
    absent: ["A brother-in-law has Lynch syndrome; no blood relative has been tested.", "A sister's gene panel found nothing harmful, and nobody else has had one."]
criteria:
  - id: risk
    text: "Lynch syndrome is reasonably likely."
    any:
      - {id: stains, text: "The tumor shows {limit}.", fact: stains, one_of: [msh, mlh1]}
      - {id: young, text: "The member is younger than {limit} on the date of service.", fact: age, below: 50}
      - {id: model, text: "The PREMM5 score is at least {limit}%.", fact: premm, at_least: 5}
      - {id: second, text: "The member has also had cancer of the uterus, ovary, stomach, small bowel, ureter or a sebaceous gland.", fact: second, equals: true}
  - {id: useful, text: "The result will change the member's own care.", fact: useful, equals: true}
exclusions:
  - {id: familial, text: "A harmful mismatch repair variant is already known in a blood relative.", fact: familial, equals: true}
lines:
  commercial: {model: 2.5}
  medicaid: {useful: waived}
earlier:
  - {until: 2026-03-31, changes: {second: waived, young: 45}}
updates:
  - lines: [medicaid]
    limits: {model: 4}
    notices: [{issued: 2026-06, starts: 2026-06-10}]
