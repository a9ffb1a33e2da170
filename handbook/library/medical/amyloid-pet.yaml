number: MP-218
title: Amyloid PET of the brain
service_type: radiology
specialty: Neurology
overview: >-
  Amyloid PET shows whether the plaques of Alzheimer disease are present. It is covered in measured, early
  cognitive decline after the usual work-up, when the answer decides treatment. It adds nothing once
  spinal fluid has given a clear answer.
patients: {ages: [58, 84]}
sites: [outpatient_hospital, freestanding_imaging_center]
diagnoses:
  - {code: G31.84, label: Mild cognitive impairment}
  - {code: R41.3, label: Memory loss}
services:
  - code: "78814"
    label: PET with CT of one limited area
    order: ["amyloid PET/CT of the brain", "a florbetapir brain PET with CT"]
  - code: "82607"
    label: Vitamin B12 level
    role: no_authorization
    order: ["a serum B12"]
records:
  visit:
    title: Memory clinic note
    kind: progress_note
    author: Neurology
    topics: [memory, treatment plan, antibody, work-up]
    filler:
      - "Family notice repeated questions and misplaced bills."
      - "No hallucinations, falls or acting out of dreams."
      - "No tremor or rigidity; gait is steady."
      - "Talked about exercise, hearing and naming a health care proxy."
  testing:
    title: Cognitive testing report
    kind: procedure_report
    author: Neuropsychology
    topics: [MoCA, cognitive testing, score]
    filler:
      - "Tested in {his} first language, wearing glasses."
      - "Effort was good throughout."
      - "Delayed recall was the weakest area."
  primary:
    title: Geriatrics summary
    kind: outside_record
    author: Geriatric medicine
    topics: [labs, TSH, MRI, depression screen, lumbar puncture, spinal fluid]
    filler:
      - "Summary for the memory clinic, compiled with the family's help."
      - "Takes no sedatives or bladder drugs, and rarely drinks."
      - "Hearing was checked and is adequate."
facts:
  moca:
    type: number
    label: MoCA score
    record: testing
    range: [12, 28]
    say: ["MoCA total, adjusted for education: {value}/30.", "Earned {value} of 30 points on the Montreal screen."]
  workup:
    type: count
    label: Steps of the work-up completed
    record: primary
    complete: ["No other investigation of the memory trouble has been done, beyond what this summary and neurology describe."]
    items:
      - name: Structural MRI or CT of the brain
        record: visit
        counts: ["I looked at {his} brain MRI: some hippocampal thinning, no mass or infarct."]
        near_miss: ["{He} climbed off the MRI table before any images were made, and there has been no CT."]
      - name: Thyroid function test
        counts: ["TSH came back at 1.9."]
        near_miss: ["A TSH slip was given and is still on the fridge."]
      - name: Depression screening
        counts: ["Geriatric Depression Scale was 2 of 15."]
        near_miss: ["Took the depression questionnaire home and has not filled it in."]
  purpose:
    type: choice
    label: Purpose of the scan
    record: visit
    options:
      antibody:
        label: decide on anti-amyloid treatment
        say: ["{He} wants lecanemab if eligible, and proof of plaque is the missing piece."]
      differential:
        label: tell Alzheimer disease from another dementia
        say: ["Infusions are not wanted, but I cannot separate Alzheimer from frontotemporal disease here, and the drugs I would use differ."]
      curiosity:
        label: inform the family
        say: ["Nothing in our management will change; the children want to know what they might inherit."]
  fluid:
    type: flag
    label: Conclusive spinal fluid result
    record: primary
    present: ["Spinal fluid showed a low amyloid 42/40 ratio and high p-tau, read as unequivocally Alzheimer pattern.", "CSF amyloid and tau markers gave a clear-cut positive result."]
    absent: ["A spinal tap for Alzheimer markers was attempted, but no fluid was obtained.", "Declined lumbar puncture."]
criteria:
  - id: stage
    text: "Impairment is measurable and still early."
    all:
      - {id: impaired, text: "The MoCA score is below {limit}.", fact: moca, below: 26}
      - {id: early, text: "The MoCA score is at least {limit}.", fact: moca, at_least: 16}
  - {id: workup, text: "At least {limit} of the listed steps have been completed.", fact: workup, at_least: 2}
  - {id: purpose, text: "The scan is needed to {limit}.", fact: purpose, one_of: [antibody, differential]}
exclusions:
  - {id: fluid, text: "Spinal fluid testing has already settled whether amyloid is present.", fact: fluid, equals: true}
lines:
  commercial: {purpose: [antibody]}
  medicaid: {workup: 3}
earlier:
  - {until: 2026-03-31, changes: {early: 20}}
