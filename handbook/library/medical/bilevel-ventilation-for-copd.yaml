number: MP-242
title: Bilevel breathing assistance for COPD
service_type: dme
specialty: Pulmonology
overview: >-
  Bilevel pressure at night lowers carbon dioxide and readmissions in members with COPD who retain it even
  when well. A level taken during a flare often falls by itself. Where obstructive apnea is the main cause,
  CPAP is tried first under its own policy.
patients: {ages: [54, 84]}
sites: [home]
diagnoses:
  - {code: J96.12, label: Chronic respiratory failure with carbon dioxide retention}
  - {code: J44.9, label: Chronic obstructive pulmonary disease}
services:
  - code: E0470
    label: Bilevel pressure device without a backup rate, monthly rental
    order: ["nocturnal bilevel PAP in spontaneous mode", "a home bilevel device at 18/6, no backup rate"]
    units: 3
    max_units: 3
  - code: E0562
    label: Heated humidifier for a pressure device
    role: add_on
    order: ["an in-line heated humidifier"]
    criteria:
      - {id: secretions, text: "The member has thick secretions or a dry airway.", fact: secretions, equals: true}
records:
  visit:
    title: Pulmonary clinic visit
    kind: progress_note
    author: Pulmonology
    topics: [COPD, headaches, sleep apnea, secretions, admissions]
    filler:
      - "Severe COPD; wakes unrefreshed, with a dull headache."
      - "Inhaler technique was checked and is good."
      - "Barrel chest, long expiration, distant breath sounds."
      - "Tried a mask in the office and thinks {he} could sleep in it."
  gas:
    title: Arterial blood gas
    kind: lab_result
    author: Respiratory therapy
    topics: [ABG, PaCO2, carbon dioxide, blood gas]
    filler:
      - "Drawn awake, on the patient's usual oxygen flow."
      - "Brachial site, as the radial pulses were faint."
      - "Analyzer controls were in range."
  oximetry:
    title: Overnight oximetry
    kind: procedure_report
    author: Sleep laboratory
    topics: [oximetry, desaturation, overnight, apnea]
    filler:
      - "Recorded through a full night on 2 L/min of oxygen."
      - "Probe artifact was edited out."
      - "Pulse rate showed no sustained tachycardia."
  primary:
    title: Primary care note
    kind: progress_note
    author: Family medicine
    topics: [hospital stays, swallowing, aspiration, vomiting]
    filler:
      - "Chronic care visit, mostly about {his} breathing."
      - "Flu and RSV vaccines given."
      - "Takes no sedatives."
facts:
  paco2:
    type: number
    label: PaCO2 in mm Hg
    record: gas
    range: [44, 64]
    say: ["PaCO2 {value} mm Hg, PaO2 66 mm Hg.", "Arterial carbon dioxide tension is {value} mm Hg."]
  baseline:
    type: flag
    label: Blood gas taken when stable
    record: gas
    present: ["Booked outpatient draw; the patient reports {his} usual state of health.", "Clinical note on the requisition: well, and long clear of the last flare."]
    absent: ["Collected in the emergency department during an acute exacerbation.", "Clinical note on the requisition: acutely wheezy, day 2 of a prednisone burst."]
  minutes:
    type: number
    label: Minutes at or below 88% saturation
    record: oximetry
    range: [0, 14]
    say: ["Time at or under 88% added up to {value} min.", "Cumulative minutes with SpO2 of 88% or less: {value}."]
  admissions:
    type: number
    label: Admissions for respiratory failure in the past year
    record: primary
    range: [0, 4]
    say: ["Hospital stays for respiratory failure over the past year total {value}, not counting ER visits.", "Admissions with hypercapnic failure in 12 months: {value}."]
  apnea:
    type: flag
    label: Obstructive apnea is the main cause
    record: visit
    present: ["{His} sleep study showed an AHI of 54, and I think that the upper airway, never yet treated, is the chief problem at night.", "Severe untreated OSA is, in my view, what mainly drives the nighttime trouble."]
    absent: ["Snores a bit, but polysomnography found no significant obstruction.", "I considered OSA and CPAP; neither fits, as the problem is in the lungs."]
  airway:
    type: flag
    label: Cannot protect the airway
    record: primary
    present: ["Chokes on {his} own saliva, and the swallow study showed silent aspiration of every texture.", "Vomits in {his} sleep most weeks and is too weak in the arms to pull off a mask."]
    absent: ["Coughed on a pill once; a swallow study was normal.", "Eats an ordinary diet with no choking, and has a strong cough."]
  secretions:
    type: flag
    label: Thick secretions or a dry airway
    record: visit
    present: ["Morning phlegm is like glue.", "Nose is crusted, and {his} tongue sticks to the roof of {his} mouth at night."]
    absent: ["What little sputum there is comes up thin and easily; nose and mouth are moist.", "No dryness or troublesome mucus."]
criteria:
  - id: retention
    text: "The member retains carbon dioxide."
    all:
      - {id: level, text: "The waking PaCO2 is at least {limit} mm Hg.", fact: paco2, at_least: 52}
      - {id: baseline, text: "It was measured when the member was stable.", fact: baseline, equals: true}
  - id: effect
    text: "Respiratory failure is doing harm."
    any:
      - {id: desaturation, text: "Saturation was 88% or lower for at least {limit} minutes of the night.", fact: minutes, at_least: 5}
      - {id: admissions, text: "There were at least {limit} admissions for respiratory failure in the past year.", fact: admissions, at_least: 2}
exclusions:
  - {id: apnea, text: "Untreated obstructive sleep apnea is the main cause.", fact: apnea, equals: true}
  - {id: airway, text: "The member cannot protect the airway.", fact: airway, equals: true}
lines:
  commercial: {level: 55}
  medicare_advantage: {effect: waived}
earlier:
  - {until: 2025-09-30, changes: {baseline: waived}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {level: 50}
    notices: [{issued: 2026-04, starts: 2026-05-01}, {issued: 2026-05}]
