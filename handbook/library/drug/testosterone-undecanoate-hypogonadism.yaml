number: RX-345
title: Testosterone undecanoate injection for hypogonadism
service_type: drug
specialty: Urology
overview: >-
  This depot lasts ten weeks and must be given under observation, because the oil can reach the lungs. The plan covers it for
  deficiency shown on two morning tests, after simpler forms have failed. Testosterone thickens the blood and feeds prostate cancer.
patients: {ages: [32, 74], sex: male}
sites: [office]
diagnoses:
  - {code: E29.1, label: Testicular failure}
  - {code: E23.0, label: Hypogonadism of pituitary origin}
services:
  - {code: J3145, label: "Testosterone undecanoate, per 1 mg", order: ["long-acting IM testosterone undecanoate", "testosterone undecanoate depot injections"], units: 3000, max_units: 4500}
  - {code: "85014", label: Hematocrit, role: no_authorization, order: ["a follow-up hematocrit"]}
records:
  visit:
    title: Men's health clinic note
    kind: progress_note
    author: Urology
    topics: [symptoms, testosterone products, exam]
    filler: ["Libido is poor, and he shaves less often than he did.", "His family is complete.", "Testes are small and soft; no gynecomastia.", "He will wait thirty minutes after each injection."]
  labs:
    title: Hormone and blood results
    kind: lab_result
    author: Clinical chemistry
    topics: [testosterone level, free testosterone, hematocrit]
    filler: ["Testosterone results are pretreatment baselines, drawn fasting at 8 a.m.", "Prolactin is within range.", "Iron saturation is normal."]
  primary:
    title: Primary care record
    kind: outside_record
    author: Family medicine
    topics: [first testosterone level, prostate, past history]
    filler: ["Came in with low energy and loss of strength.", "Denies opioid or anabolic steroid use.", "Does not snore."]
facts:
  first: {type: number, label: First morning testosterone in ng/dL, record: primary, range: [140, 380], step: 5, say: ["His first 8 a.m. total testosterone, untreated, was {value} ng/dL.", "Initial early-morning total T before any therapy: {value} ng/dL."]}
  second: {type: number, label: Second morning testosterone in ng/dL, record: labs, range: [140, 380], step: 5, say: ["Confirmatory total testosterone {value} ng/dL.", "Total T, second specimen: {value} ng/dL."]}
  free: {type: number, label: Free testosterone in pg/mL, record: labs, range: [35, 90], say: ["Free T by equilibrium dialysis {value} pg/mL.", "Unbound (free) testosterone is {value} pg/mL."]}
  hematocrit: {type: number, label: Hematocrit in percent, record: labs, range: [39, 56], say: ["Hct {value}%.", "Packed cell volume is {value}%."]}
  tried:
    type: count
    label: Preferred testosterone products that failed
    record: visit
    formulary: true
    complete: ["He has used no form of testosterone that is not in my note or his PCP's."]
    items:
      - {name: testosterone cypionate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Cypionate shots gave mood swings that he could not live with, even split weekly."], near_miss: ["Has a vial of cypionate at home that he has never drawn from."]}
      - {name: testosterone skin gel, record: primary, preferred: [commercial, medicare_advantage], counts: ["Levels would not rise on the top dose of testosterone skin gel."], near_miss: ["Did not start the testosterone skin gel for fear of getting it on a child."]}
      - {name: testosterone enanthate, preferred: [medicaid], counts: ["Enanthate raised itchy welts from the sesame oil and was stopped."], near_miss: ["Enanthate was offered, and he said no."]}
      - {name: testosterone nasal gel, record: primary, preferred: [commercial], counts: ["Nasal testosterone was stopped for daily nosebleeds."], near_miss: ["Asked about nasal testosterone; none was prescribed."]}
  cancer:
    type: flag
    label: Prostate or breast cancer
    record: primary
    present: ["On active surveillance elsewhere for Gleason 3+4 adenocarcinoma.", "Two of twelve prostate cores showed grade group 2 disease, not yet treated."]
    absent: ["A PSA bump led to a prostate biopsy, which showed only benign tissue.", "Father had prostate cancer; his own PSA and exam are normal."]
criteria:
  - {id: first, text: "The first morning total testosterone was below {limit} ng/dL.", fact: first, below: 300}
  - id: confirmed
    text: "A second test confirms it."
    any:
      - {id: second, text: "The second morning total testosterone was below {limit} ng/dL.", fact: second, below: 300}
      - {id: free, text: "Free testosterone was below {limit} pg/mL.", fact: free, below: 50}
  - {id: hematocrit, text: "The hematocrit is at most {limit} percent.", fact: hematocrit, at_most: 50}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 2}
exclusions:
  - {id: cancer, text: "The member has prostate or breast cancer.", fact: cancer, equals: true}
lines: {medicare_advantage: {step: 1}, medicaid: {free: waived}}
earlier: [{until: 2025-09-30, changes: {hematocrit: 54}}]
updates:
  - lines: [commercial]
    limits: {second: 275}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-01}, {issued: 2026-03, starts: 2026-05-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {first: 270}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
