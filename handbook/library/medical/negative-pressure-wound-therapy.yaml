number: MP-243
title: Negative pressure therapy for pressure injuries
service_type: dme
specialty: Wound care
overview: >-
  Suction through a sealed foam dressing draws a deep wound together. It is covered for a full-thickness
  pressure injury after moist dressings, relief of pressure and nutrition have been seen to. Dead tissue
  and untreated bone infection must not be sealed in.
patients: {ages: [48, 88]}
sites: [home, skilled_nursing_facility]
diagnoses:
  - {code: L89.153, label: Stage 3 pressure injury over the sacrum}
  - {code: L89.154, label: Stage 4 pressure injury over the sacrum}
services:
  - code: E2402
    label: Wound suction pump, monthly rental
    order: ["a wound vac at -125 mm Hg", "negative pressure wound therapy to the sacrum"]
    units: 2
    max_units: 4
  - code: E0231
    label: Wound warming device
    role: not_covered
    order: ["a noncontact wound warming unit"]
records:
  visit:
    title: Wound clinic note
    kind: progress_note
    author: Wound care
    topics: [wound, depth, eschar, measurements, dressings]
    filler:
      - "The sacral wound opened during a long spell in bed and has been slow to fill."
      - "Dressing changes are uncomfortable but bearable."
      - "No exposed vessel or fistula. Heels are intact."
      - "Showed the caregiver the pump alarms and what to do about bleeding."
  nursing:
    title: Visiting nurse summary
    kind: outside_record
    author: Nursing
    topics: [home health, dressings, turning, mattress, nutrition]
    filler:
      - "Visits are three times a week."
      - "The caregiver is willing and has been present for most of them."
      - "Supplies are stored clean and dry."
  imaging:
    title: MRI of the pelvis
    kind: imaging_report
    author: Radiology
    topics: [MRI, osteomyelitis, bone, abscess]
    filler:
      - "A soft tissue defect overlies the lower sacrum."
      - "No drainable collection."
      - "The gluteal muscles are atrophic."
facts:
  dressings:
    type: duration
    label: Days of moist wound care
    record: nursing
    ended_in: visit
    unit: days
    range: [12, 70]
    started: ["Alginate and foam dressings were started on {date}.", "Moist wound care began at admission to our service, {date}."]
    ended: ["The same moist dressings had been kept up through the nurse's visit on {date}.", "Last charted alginate change was {date}, with no lapses before it."]
  depth:
    type: number
    label: Wound depth in cm
    record: visit
    range: [0.4, 2.6]
    step: 0.1
    say: ["The wound measures 4.5 cm long, 3.5 cm wide and {value} cm deep.", "L x W x D today: 5.0 x 3.8 x {value} cm."]
  measures:
    type: count
    label: Supporting measures in place
    record: nursing
    complete: ["No other supportive measures are in use beyond those charted by us and the wound clinic."]
    items:
      - name: A turning schedule
        counts: ["The turn chart is signed every two hours, nights included."]
        near_miss: ["A turning clock is on the wall, but {he} is left on {his} back all day and night."]
      - name: A pressure-redistributing mattress
        counts: ["Lies on a working low-air-loss mattress."]
        near_miss: ["The air mattress is on back order, so {he} is on an ordinary bed."]
      - name: A dietitian's nutrition plan, being followed
        record: visit
        counts: ["Drinks both of the protein shakes that the dietitian prescribed each day."]
        near_miss: ["The dietitian referral has gone nowhere so far."]
  eschar:
    type: flag
    label: Dead tissue left in the wound
    record: visit
    present: ["Leathery black tissue covers half of the base, and there is no plan to remove it.", "Thick adherent eschar remains; {he} has refused debridement."]
    absent: ["The eschar was cut away at an earlier visit, and the base is now red throughout.", "The wound bed is clean and pink, with no necrosis."]
  bone:
    type: choice
    label: Bone infection
    record: imaging
    options:
      untreated:
        label: osteomyelitis that is not being treated
        say: ["Marrow replacement and cortical loss at S4 indicate osteomyelitis; the office confirms by phone that no treatment is under way or planned."]
      treated:
        label: osteomyelitis under treatment
        say: ["Known sacral osteomyelitis is improving on the current course of IV antibiotics."]
      none:
        label: no osteomyelitis
        say: ["Mild reactive edema lies next to the sacrum; T1 marrow signal is normal, and there is no osteomyelitis."]
criteria:
  - {id: depth, text: "The wound is at least {limit} cm deep.", fact: depth, at_least: 0.5}
  - id: care
    text: "Standard care came first."
    all:
      - {id: dressings, text: "Moist dressings were used for at least {limit} days.", fact: dressings, at_least: 30}
      - {id: measures, text: "At least {limit} of the listed measures are in place.", fact: measures, at_least: 2}
exclusions:
  - {id: eschar, text: "Eschar remains in the wound and will not be removed.", fact: eschar, equals: true}
  - {id: bone, text: "The member has {limit} beneath the wound.", fact: bone, one_of: [untreated]}
lines:
  commercial: {depth: 1}
  medicare_advantage: {measures: 3, dressings: 21}
earlier:
  - {until: 2025-12-31, changes: {bone: [untreated, treated]}}
updates:
  - lines: [commercial]
    limits: {depth: 0.9}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-10}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-04, starts: 2026-06-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {dressings: 35}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-08}, {issued: 2025-09, starts: 2025-11-01}]
