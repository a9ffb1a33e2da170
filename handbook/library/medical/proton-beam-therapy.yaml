number: MP-234
title: Proton beam therapy for head and neck cancer
service_type: oncology
specialty: Radiation oncology
overview: >-
  Protons stop within the body and so spare tissue beyond the target. For most tumors, modern x-ray
  treatment does as well at far lower cost. Protons are covered for treatment aimed at cure when an x-ray
  plan cannot protect the brainstem or the optic nerves, or the area has been irradiated before.
patients: {ages: [30, 78]}
sites: [outpatient_hospital]
diagnoses:
  - {code: C11.1, label: Cancer of the back wall of the nasopharynx}
  - {code: C31.1, label: Cancer of the ethmoid sinus}
services:
  - code: "77523"
    label: Proton treatment session of intermediate complexity
    order: ["pencil-beam proton therapy in 33 fractions", "a definitive course of proton radiation"]
    units: 33
    max_units: 35
  - code: "77600"
    label: Superficial heat treatment of a tumor
    role: not_covered
    order: ["weekly superficial hyperthermia"]
records:
  visit:
    title: Radiation oncology consultation
    kind: progress_note
    author: Radiation oncology
    topics: [consultation, performance status, Karnofsky, intent]
    filler:
      - "Presented with a blocked nose and nosebleeds; biopsy showed squamous carcinoma."
      - "No double vision or facial numbness."
      - "Mouth opens fully. Dentition is fair."
      - "Described the mask, mucositis and loss of taste."
  plan:
    title: Comparative dosimetry report
    kind: procedure_report
    author: Medical physics
    topics: [plan comparison, IMRT, dose, brainstem, chiasm, DVH]
    filler:
      - "Photon arc and proton plans were optimized on the same contours to equal target coverage."
      - "The proton plan keeps the brainstem and the optic pathway under 48 Gy."
      - "Figures are for the proposed course alone."
  staging:
    title: Staging PET/CT
    kind: imaging_report
    author: Nuclear medicine
    topics: [PET, staging, metastasis]
    filler:
      - "The primary mass at the skull base is intensely avid."
      - "Physiologic uptake in brain, heart and urinary tract."
      - "Mucosal thickening in the maxillary sinuses."
  dental:
    title: Dental evaluation
    kind: outside_record
    author: Dentistry
    topics: [dental, previous radiation, history]
    filler:
      - "Seen before cancer treatment; panoramic film taken."
      - "One molar needs a filling."
      - "Impressions made for fluoride trays."
facts:
  brainstem:
    type: number
    label: Highest brainstem dose on the x-ray plan, in Gy
    record: plan
    range: [48, 62]
    say: ["With photons, the brainstem maximum is {value} Gy.", "Brainstem Dmax on the VMAT plan: {value} Gy."]
  optic:
    type: number
    label: Highest optic pathway dose on the x-ray plan, in Gy
    record: plan
    range: [48, 60]
    say: ["The best photon plan puts a maximum of {value} Gy on the optic nerves and chiasm.", "Optic apparatus Dmax, VMAT: {value} Gy."]
  irradiated:
    type: flag
    label: Earlier radiation therapy to the same area
    record: dental
    present: ["Mouth has been dry since {he} had 50 Gy to the face and skull base for a childhood sarcoma.", "Reports a full course of radiotherapy to the nose and sinuses for lymphoma, long ago."]
    absent: ["{His} only radiotherapy was to a keloid on the shin.", "Worries about all the dental x-rays over the years; has never had radiation treatment."]
  karnofsky:
    type: number
    label: Karnofsky score
    record: visit
    range: [50, 100]
    step: 10
    say: ["KPS is {value}.", "I would rate {his} Karnofsky status at {value}."]
  metastases:
    type: flag
    label: Distant metastases
    record: staging
    present: ["Multiple avid lesions in the liver and thoracic spine are in keeping with spread, and one has been confirmed by biopsy.", "Numerous hypermetabolic nodules in both lungs represent metastatic disease."]
    absent: ["Two avid nodes lie in the upper neck; nothing below the clavicles.", "A calcified lung granuloma shows no uptake. No distant disease."]
criteria:
  - id: advantage
    text: "X-rays cannot be given safely."
    any:
      - {id: brainstem, text: "The x-ray plan gives the brainstem more than {limit} Gy.", fact: brainstem, above: 54}
      - {id: optic, text: "The x-ray plan gives the optic nerves or chiasm more than {limit} Gy.", fact: optic, above: 55}
      - {id: again, text: "The same area has had radiation therapy before.", fact: irradiated, equals: true}
  - {id: fitness, text: "The Karnofsky score is at least {limit}.", fact: karnofsky, at_least: 70}
exclusions:
  - {id: metastases, text: "The cancer has spread beyond the head and neck.", fact: metastases, equals: true}
lines:
  commercial: {brainstem: 60}
  medicare_advantage: {fitness: 60}
earlier:
  - {until: 2025-12-31, changes: {again: waived}}
updates:
  - lines: [commercial, medicaid]
    limits: {brainstem: 56}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-06-01}]
  - lines: [commercial, medicaid]
    limits: {fitness: 80}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-09, starts: 2026-10-01}, {issued: 2025-10, starts: 2025-11-01}, {issued: 2026-01}, {issued: 2026-05, starts: 2026-06-01}]
