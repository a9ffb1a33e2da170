number: MP-210
title: CAR T-cell therapy for large B-cell lymphoma
service_type: oncology
specialty: Hematology
basis: NCD 110.24
overview: >-
  The member's own T cells are engineered to attack CD19 and given back in one infusion. The plan covers
  an approved product for its labeled use: lymphoma that resisted or soon followed first treatment, or
  that has outlasted several regimens. Toxicity can be severe, and active infection makes it worse.
patients: {ages: [32, 78]}
sites: [inpatient_hospital, outpatient_hospital]
diagnoses:
  - {code: C83.38, label: Diffuse large B-cell lymphoma in nodes at several sites}
  - {code: C83.33, label: Diffuse large B-cell lymphoma in abdominal nodes}
services:
  - code: Q2041
    label: One dose of axicabtagene ciloleucel
    order: ["axicabtagene ciloleucel after lymphodepletion", "a single infusion of axi-cel"]
    max_units: 1
records:
  visit:
    title: Cellular therapy consultation
    kind: progress_note
    author: Hematology
    topics: [consultation, prior CAR-T, treatment center, REMS]
    filler:
      - "Referred with active, biopsy-confirmed CD19-positive lymphoma after {his} latest treatment."
      - "Has a caregiver who can stay nearby after the infusion."
      - "Alert and oriented; handwriting sample taken as a baseline."
      - "Went through apheresis, cytokine release, neurotoxicity and low counts."
  history:
    title: Referring oncologist's treatment summary
    kind: outside_record
    author: Medical oncology
    topics: [regimens, lines of therapy, relapse, R-CHOP, response]
    filler:
      - "Presented with night sweats and bulky nodes."
      - "Germinal-center phenotype, with no MYC rearrangement."
      - "First treatment was six cycles of R-CHOP."
  echo:
    title: Echocardiogram
    kind: imaging_report
    author: Cardiology
    topics: [echo, ejection fraction, cardiac function]
    filler:
      - "Indication: previous anthracycline exposure."
      - "Trace mitral regurgitation. No pericardial effusion."
      - "A catheter tip is seen at the cavoatrial junction."
  workup:
    title: Pretreatment medical review
    kind: progress_note
    author: Internal medicine
    topics: [infection, cultures, hepatitis, clearance]
    filler:
      - "Seen to review general health ahead of further lymphoma treatment."
      - "No autoimmune disease and no seizure history."
      - "Kidney and liver chemistries are acceptable."
facts:
  regimens:
    type: choice
    label: Systemic regimens given
    record: history
    options:
      one:
        label: one regimen
        say: ["Salvage R-ICE was planned and never given, so there has been nothing systemic since front-line therapy.", "Since front-line therapy {he} has had only radiation to one painful node."]
      two:
        label: two regimens
        say: ["After front-line therapy failed {he} had R-ICE, progressed through it, and has had nothing else.", "The one salvage regimen given, R-GemOx, did not hold the disease."]
      three:
        label: three or more regimens
        say: ["Front-line therapy was followed by R-DHAP and then by polatuzumab with BR, with progression after each."]
  remission:
    type: number
    label: Months from the end of first treatment to relapse
    record: history
    range: [3, 26]
    say:
      - "The first remission lasted {value} months from the last cycle."
      - "Disease first came back {value} months after front-line therapy finished."
  prior_car:
    type: flag
    label: Earlier CAR T-cell infusion
    record: visit
    present:
      - "One of the treatments in {his} summary was in fact given with a dose of CD19 CAR T cells, on a trial in another state."
      - "Tells me that {he} was infused with tisagenlecleucel abroad, as part of {his} last course of treatment."
    absent:
      - "Was screened for a CAR-T trial elsewhere, but it closed before any cells were collected."
      - "Has never received a cell product of any kind."
  enrolled:
    type: flag
    label: Treating center enrolled in the product's safety program
    record: visit
    present: ["Cells will be given on our main campus, which is enrolled in the product's REMS.", "The infusing hospital holds REMS certification for axi-cel."]
    absent: ["Cells will be given at our new north campus, which has never enrolled in the REMS.", "The infusing hospital stocks tocilizumab but holds no REMS certification."]
  ef:
    type: number
    label: Ejection fraction in percent
    record: echo
    range: [35, 65]
    say: ["Biplane LVEF is {value}%.", "Left ventricular ejection fraction by Simpson's method: {value}%."]
  infection:
    type: flag
    label: Active infection
    record: workup
    present:
      - "Port cultures are still growing Staph aureus in spite of vancomycin."
      - "The cavitating lung lesion is Aspergillus and has enlarged on voriconazole."
    absent:
      - "Neutropenic sepsis during chemotherapy resolved fully; afebrile, with sterile cultures."
      - "Takes acyclovir purely as prophylaxis. No sign of infection anywhere."
criteria:
  - id: label
    text: "The use is on the product's label."
    any:
      - {id: later_line, text: "The lymphoma has relapsed or progressed after {limit}.", fact: regimens, one_of: [two, three]}
      - {id: early_relapse, text: "It came back no more than {limit} months after first treatment ended.", fact: remission, at_most: 12}
  - {id: heart, text: "The ejection fraction is at least {limit}%.", fact: ef, at_least: 50, waived: true}
  - {id: center, text: "The treating center is enrolled in the product's risk management (REMS) program.", fact: enrolled, equals: true, waived: true}
exclusions:
  - {id: infection, text: "The member has an active, uncontrolled infection.", fact: infection, equals: true}
  - {id: repeat, text: "The member has received CAR T cells before.", fact: prior_car, equals: true, waived: true}
lines:
  commercial: {heart: required, repeat: required}
  medicaid: {early_relapse: 6, repeat: required}
earlier:
  - {until: 2025-09-30, changes: {center: required}}
updates:
  - lines: [commercial, medicaid]
    limits: {early_relapse: 10}
    notices: [{issued: 2025-12, starts: 2026-06-01}]
