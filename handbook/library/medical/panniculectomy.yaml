number: MP-139
title: Panniculectomy
service_type: surgical
specialty: Plastic surgery
overview: >-
  Removing an apron of abdominal skin is reconstructive when it hangs low and causes skin disease or hampers movement.
  Weight must have settled first. Tightening the abdominal wall and moving the navel are cosmetic.
patients: {ages: [30, 70]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: L98.7, label: Excess and redundant skin}
  - {code: E65, label: Localized fat deposit}
services:
  - code: "15830"
    label: Removal of an apron of skin below the navel
    order: ["infraumbilical panniculectomy", "excision of the abdominal pannus"]
  - code: "15847"
    label: Abdominal wall tightening with repositioning of the navel
    role: not_covered
    order: ["rectus plication with umbilical transposition"]
records:
  visit:
    title: Plastic surgery consultation
    kind: progress_note
    author: Plastic surgery
    topics: [consultation, exam, pannus, photographs, function]
    filler:
      - "Left with hanging abdominal skin after a gastric bypass."
      - "Port scars are well healed. No hernia on straining."
      - "Front and side photographs were taken."
      - "Discussed drains, seroma and wound separation."
  bariatric:
    title: Bariatric follow-up
    kind: outside_record
    author: Bariatric surgery
    topics: [bariatric, bypass, weight, albumin, nutrition]
    filler:
      - "Tolerates solids without dumping."
      - "Takes {his} bariatric vitamins."
      - "No epigastric pain."
  dermatology:
    title: Dermatology visit
    kind: outside_record
    author: Dermatology
    topics: [dermatology, rash, intertrigo, skin]
    filler:
      - "Full skin check, including the abdominal fold."
      - "Scattered seborrheic keratoses; no atypical nevi."
      - "Advised daily sunscreen."
facts:
  hang:
    type: choice
    label: Reach of the apron on standing
    record: visit
    options:
      above: {label: above the pubic bone, say: ["Standing, the fold stops two fingerbreadths short of the symphysis.", "The apron touches the thighs when {he} sits, but on standing ends above the pubis."]}
      pubis: {label: over the pubic bone, say: ["Standing, the apron covers the symphysis and stops short of the thighs.", "Upright, the pannus hides the pubic bone but goes no lower."]}
      thigh: {label: onto the thighs, say: ["Standing, the skin drapes a third of the way to the knees.", "Upright, the pannus lies on the upper thighs."]}
  rash:
    type: flag
    label: Skin disease that persists despite prescription treatment
    record: dermatology
    present: ["The fold is macerated and fissured still, after months of ketoconazole and two rounds of fluconazole.", "Panniculitis keeps returning beneath the apron despite prescribed antibiotics and antifungals."]
    absent: ["Intertrigo in the fold cleared on nystatin and has stayed away.", "Slight pinkness under the apron, for which {he} has used only cornstarch."]
  function:
    type: flag
    label: The apron hampers walking or hygiene
    record: visit
    present: ["Needs {his} partner to hold the apron up in order to wash.", "The weight of the apron pulls {him} off balance, so {he} shuffles and avoids stairs."]
    absent: ["Jogs and showers without difficulty; clothes do not fit as {he} would like.", "Avoids the beach out of embarrassment, but moves and bathes freely."]
  bypass:
    type: recency
    label: Months since weight-loss surgery
    record: bariatric
    unit: months
    range: [15, 34]
    say: ["S/p Roux-en-Y on {date}.", "{His} bypass was done {date}."]
  stable:
    type: duration
    label: Months of stable weight
    record: bariatric
    ended_in: visit
    unit: months
    range: [2, 8]
    started: ["Weight leveled off on {date}, having fallen until then.", "Reached {his} plateau at the {date} weigh-in."]
    ended: ["Latest logged weight, on {date}, was unchanged from the plateau.", "Weight log shows no drift from the plateau through {date}."]
  albumin:
    type: number
    label: Serum albumin in g/dL
    record: bariatric
    range: [2.6, 4.5]
    step: 0.1
    say: ["Nutrition panel: albumin {value} g/dL.", "Alb {value} g/dL on the latest draw."]
criteria:
  - {id: hang, text: "On standing, the apron hangs {limit}.", fact: hang, one_of: [pubis, thigh]}
  - id: harm
    text: "It causes at least {limit} of these."
    n: 1
    of:
      - {id: rash, text: "Skin disease under it persists or recurs despite prescription treatment.", fact: rash, equals: true}
      - {id: function, text: "It hampers walking or hygiene.", fact: function, equals: true}
  - id: settled
    text: "Weight loss is complete."
    all:
      - {id: bypass, text: "At least {limit} months have passed since weight-loss surgery.", fact: bypass, at_least: 18}
      - {id: stable, text: "Weight has been stable for at least {limit} months, counted to the last date on which the record confirms it.", fact: stable, at_least: 6}
exclusions:
  - {id: nutrition, text: "Serum albumin is below {limit} g/dL.", fact: albumin, below: 3}
lines:
  commercial: {harm: 2}
  medicaid: {hang: [thigh]}
earlier:
  - {until: 2026-03-31, changes: {stable: 3}}
updates:
  - lines: [commercial, medicaid]
    limits: {stable: 5}
    notices: [{issued: 2025-12, starts: 2026-02-01}, {issued: 2026-01}, {issued: 2026-05, starts: 2026-11-01}]
  - lines: [commercial, medicare_advantage]
    limits: {bypass: 20}
    notices: [{issued: 2026-04, starts: 2026-05-01}]
