number: MP-207
title: Low-dose CT screening for lung cancer
service_type: radiology
specialty: Pulmonology
basis: NCD 210.14
overview: >-
  A yearly low-dose scan lowers lung cancer deaths among people with a heavy smoking history. At lower
  risk, false alarms outweigh the gain. A member with warning symptoms needs a diagnostic study instead.
  One pack-year is twenty cigarettes a day for a year.
patients: {ages: [46, 83]}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: Z12.2, label: Screening for cancer of the respiratory organs}
services:
  - code: "71271"
    label: Low-dose chest CT for screening
    order: ["a first low-dose screening CT of the chest", "baseline LDCT for lung cancer screening"]
  - code: "94010"
    label: Simple spirometry
    role: no_authorization
    order: ["office spirometry"]
records:
  visit:
    title: Lung screening clinic note
    kind: progress_note
    author: Pulmonology
    topics: [consultation, shared decision, counseling, decision aid]
    filler:
      - "Came after a coworker was diagnosed with lung cancer. Has never had a chest CT."
      - "No known asbestos or radon exposure."
      - "No clubbing, and no nodes in the neck."
      - "Would be willing and fit to have surgery if something were found."
  tobacco:
    title: Tobacco history
    kind: outside_record
    author: Nursing
    topics: [smoking, pack-years, quit, cigarettes, tobacco]
    filler:
      - "History taken by interview, going through each period of life in turn."
      - "Both parents smoked indoors."
      - "No cigars, pipe, chew or vaping at any time."
  primary:
    title: Annual wellness visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, symptoms, cough, hemoptysis, weight loss]
    filler:
      - "Routine yearly visit; wears a seat belt and has working smoke alarms."
      - "Offered a flu shot and a skin check."
      - "Would like to hear about lung screening; referral placed."
facts:
  age: {type: age}
  pack_years:
    type: number
    label: Pack-years
    record: tobacco
    range: [10, 34]
    say:
      - "Heavy years and breaks averaged out, lifetime use is the equal of a pack a day for {value} years."
      - "Lighter and heavier spells together total {value} pk-yrs."
  status:
    type: choice
    label: Smoking status
    record: tobacco
    options:
      current:
        label: smokes now
        say: ["Calls {him}self a quitter but still has five or six cigarettes every day.", "Lights the first one before breakfast; not ready to set a quit date."]
      recent:
        label: quit within the past 10 years
        say: ["Put out {his} last cigarette four years ago.", "Has been off tobacco for seven years, with no slips."]
      middle:
        label: quit 11 to 15 years ago
        say: ["Stopped for good thirteen years ago.", "Smoke-free for twelve years now."]
      remote:
        label: quit more than 15 years ago
        say: ["Still craves one now and then, but has not smoked in seventeen years.", "Last cigarette was sixteen and a half years ago."]
  decision:
    type: flag
    label: Shared decision-making visit
    record: visit
    present:
      - "Using the pictogram booklet we weighed false alarms, overdiagnosis and radiation against the benefit, and {he} chose to go ahead."
      - "Worked through the screening decision aid together, including yearly follow-up and staying off tobacco; {he} opts in."
    absent:
      - "Ran out of time before the pros and cons of the scan; that talk will have to wait until afterward."
      - "A decision aid was mailed but never arrived, and nobody has gone over benefits and harms with {him}."
  symptoms:
    type: flag
    label: Signs or symptoms of lung cancer
    record: primary
    present:
      - "Mentions on the way out that {he} keeps coughing up streaks of blood."
      - "New hoarse cough that will not clear, and clothes hanging loose without dieting."
    absent:
      - "Spat blood once as a teenager after a nosebleed. No cough, chest pain or weight change."
      - "A cold came and went; chest is quiet again and appetite is good."
criteria:
  - id: age
    text: "The member is of screening age on the date of service."
    all:
      - {id: youngest, text: "The member is at least {limit} years old.", fact: age, at_least: 50}
      - {id: oldest, text: "The member is no more than {limit} years old.", fact: age, at_most: 77}
  - {id: exposure, text: "The smoking history is at least {limit} pack-years.", fact: pack_years, at_least: 20}
  - {id: status, text: "The member {limit}.", fact: status, one_of: [current, recent, middle]}
  - {id: decision, text: "Benefits and harms were weighed with the member, using a decision aid, before the first scan.", fact: decision, equals: true}
exclusions:
  - {id: symptoms, text: "The member has signs or symptoms of lung cancer.", fact: symptoms, equals: true}
lines:
  commercial: {oldest: 80, decision: waived}
  medicaid: {oldest: 80}
earlier:
  - {until: 2022-02-09, changes: {youngest: 55, exposure: 30}}
updates:
  - lines: [commercial]
    limits: {exposure: 25}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-12}, {issued: 2026-02, starts: 2026-06-01}, {issued: 2026-04}]
