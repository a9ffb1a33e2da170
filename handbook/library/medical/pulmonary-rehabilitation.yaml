number: MP-245
title: Pulmonary rehabilitation
service_type: rehab_therapy
specialty: Pulmonology
overview: >-
  Supervised exercise and teaching ease breathlessness in COPD more than any added inhaler. The program is
  covered for at least moderate obstruction that still limits the member on treatment, or after a
  hospital stay for a flare. Heart disease must be stable first.
patients: {ages: [52, 84]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: J44.9, label: Chronic obstructive pulmonary disease}
  - {code: J43.1, label: Panlobular emphysema}
services:
  - code: "94626"
    label: Pulmonary rehabilitation session with oximetry
    order: ["outpatient pulmonary rehab with continuous oximetry", "a monitored pulmonary rehabilitation program"]
    units: 24
    max_units: 36
  - code: "94664"
    label: Teaching the use of an inhaler
    role: no_authorization
    order: ["an inhaler technique session"]
records:
  visit:
    title: COPD clinic note
    kind: progress_note
    author: Pulmonology
    topics: [breathlessness, mMRC, inhalers, smoking]
    filler:
      - "Has been less active, and feels that {his} legs have gone soft."
      - "No hemoptysis or change in sputum."
      - "Quiet chest with a faint end-expiratory wheeze."
      - "Practiced pursed-lip breathing."
  spirometry:
    title: Pulmonary function report
    kind: procedure_report
    author: Pulmonary function laboratory
    topics: [spirometry, PFT, FEV1, ratio]
    filler:
      - "Three acceptable and repeatable efforts were obtained."
      - "Four puffs of albuterol were given by spacer."
      - "Diffusing capacity is reduced."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [hospital stay, exacerbation, heart, angina, previous rehab]
    filler:
      - "Forwarded with the patient's permission."
      - "Hips and knees are good enough for a stationary bike."
      - "Memory is intact, and {he} keeps appointments."
facts:
  ratio:
    type: number
    label: FEV1/FVC after bronchodilator, in percent
    record: spirometry
    range: [52, 76]
    say: ["After albuterol, FEV1 is {value}% of the FVC.", "Post-BD FEV1/FVC ratio: {value}%."]
  fev1:
    type: number
    label: FEV1 as a percent of predicted
    record: spirometry
    range: [42, 90]
    say: ["Post-bronchodilator FEV1 reaches {value}% of predicted.", "FEV1 after albuterol: {value}% pred."]
  breathless:
    type: choice
    label: Breathlessness on the mMRC scale
    record: visit
    options:
      one:
        label: grade 1 (only when hurrying or on a slope)
        say: ["On {his} inhalers {he} keeps up with friends on the flat, and puffs only on hills or when rushing."]
      two:
        label: grade 2 (slower than peers on the level)
        say: ["Despite inhalers {he} lags behind people {his} age on level ground, though {he} can go half a mile without stopping."]
      three:
        label: grade 3 (stops after about 100 yards)
        say: ["Even on full inhaler treatment {he} has to stop for air after one block on the flat."]
  admitted:
    type: recency
    label: Weeks since the last hospital discharge for a flare
    record: primary
    unit: weeks
    range: [6, 40]
    say: ["Came home from {his} most recent COPD admission on {date}.", "Last inpatient stay for an exacerbation ended {date}."]
  smoking:
    type: choice
    label: Smoking
    record: visit
    options:
      quit: {label: does not smoke, say: ["Still carries a lighter out of habit, but has not smoked in years."]}
      trying: {label: smokes and is in a cessation program, say: ["Down to five a day on varenicline, with weekly quitline calls."]}
      smoking: {label: smokes and declines help to stop, say: ["A pack a day; took the quitline card to be polite and says that {he} will not call."]}
  heart:
    type: flag
    label: Unstable heart disease
    record: primary
    present: ["Has begun having angina at rest and awaits an urgent cath.", "Fainted on the stairs and was found to have critical aortic stenosis, not yet treated."]
    absent: ["An old stent gives no trouble, and cardiology is happy for {him} to exercise.", "The murmur is aortic sclerosis, with no stenosis; no angina."]
criteria:
  - id: obstruction
    text: "Spirometry after a bronchodilator shows at least moderate obstruction."
    all:
      - {id: ratio, text: "FEV1/FVC is below {limit}%.", fact: ratio, below: 70}
      - {id: fev1, text: "FEV1 is below {limit}% of predicted.", fact: fev1, below: 80}
  - id: impact
    text: "The disease weighs on the member."
    any:
      - {id: breathless, text: "Breathlessness on treatment is mMRC {limit}.", fact: breathless, one_of: [two, three]}
      - {id: admitted, text: "Discharge from a hospital stay for a flare was no more than {limit} weeks before the date of service.", fact: admitted, at_most: 12}
  - {id: smoking, text: "The member {limit}.", fact: smoking, one_of: [quit, trying], waived: true}
exclusions:
  - {id: heart, text: "The member has unstable angina or untreated severe valve disease.", fact: heart, equals: true}
lines:
  commercial: {smoking: required}
  medicaid: {fev1: 60}
earlier:
  - {until: 2026-03-31, changes: {breathless: [three]}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {ratio: 65}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-08}, {issued: 2025-12, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [medicare_advantage]
    limits: {fev1: 65}
    notices: [{issued: 2026-01, starts: 2026-09-01}, {issued: 2026-02, starts: 2026-11-01}]
