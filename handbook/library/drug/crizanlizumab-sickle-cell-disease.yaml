number: RX-335
title: Crizanlizumab for pain crises in sickle cell disease
service_type: drug
specialty: Hematology
overview: >-
  Crizanlizumab keeps blood cells from sticking to vessel walls and may make pain crises less frequent. Hydroxyurea has far
  stronger evidence and comes first. The drug was not studied in people on a regular transfusion program.
patients: {ages: [18, 56]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: D57.1, label: Sickle cell anemia between crises}
  - {code: D57.20, label: Hemoglobin SC disease between crises}
  - {code: D57.42, label: Sickle beta-zero thalassemia between crises}
services:
  - {code: J0791, label: "Crizanlizumab, per 5 mg", order: ["monthly crizanlizumab after two loading doses", "crizanlizumab infusions"], units: 560, max_units: 800}
  - code: "36561"
    label: Placement of a central venous port
    role: add_on
    order: ["a subcutaneous port"]
    criteria: [{id: veins, text: "Peripheral veins cannot be reliably cannulated.", fact: poor_veins, equals: true}]
records:
  visit:
    title: Adult sickle cell clinic note
    kind: progress_note
    author: Hematology
    topics: [hydroxyurea, side effects, pain, exam]
    filler: ["Pain usually settles in the low back and thighs.", "Cold weather and dehydration are {his} triggers.", "Comfortable today; no leg ulcers.", "Reviewed the home pain plan."]
  day_hospital:
    title: Day hospital utilization summary
    kind: outside_record
    author: Hematology nursing
    topics: [crises, emergency visits, acute chest, veins]
    filler: ["Covers our unit and the regional emergency departments.", "An individual care plan is on file.", "Social work has arranged rides."]
  pharmacy:
    title: Pharmacy and blood bank review
    kind: outside_record
    author: Clinical pharmacy
    topics: [fills, transfusion program, exchange]
    filler: ["Extended red cell phenotype is on file.", "Pneumococcal vaccines are complete.", "Uses a single pharmacy."]
facts:
  crises: {type: number, label: Crises treated at a facility in the past year, record: day_hospital, range: [1, 7], say: ["VOCs needing IV analgesia at a facility in the past twelve months: {value}.", "Leaving out pain managed at home, the past year's crisis count is {value}."]}
  acute_chest:
    type: flag
    label: Acute chest syndrome in the past year
    record: day_hospital
    present: ["Within the past year one crisis came with fever, hypoxia and a new lobar infiltrate, treated as ACS.", "The latest admission, a few months ago, was for acute chest."]
    absent: ["Acute chest was feared once this year, but the film and oxygen stayed normal.", "The only acute chest episode was in grade school."]
  hydroxyurea_months:
    type: duration
    label: Months of hydroxyurea
    course: hydroxyurea
    record: pharmacy
    ended_in: visit
    unit: months
    range: [1, 14]
    started: ["Hydroxyurea was first dispensed and begun on {date}.", "HU start date {date}, with steady refills afterward."]
    ended: ["Took {his} last hydroxyurea capsule on {date}.", "Has been off HU since {date}."]
  intolerant:
    type: flag
    label: Hydroxyurea toxicity
    record: visit
    present: ["Even the smallest hydroxyurea dose drove neutrophils under 500, so it cannot be used again.", "Hydroxyurea caused a biopsy-proven drug hepatitis and is off the table."]
    absent: ["Counts were fine on hydroxyurea and {he} felt no ill effect; simply tired of capsules.", "Read online that HU causes cancer, but had no side effect from it."]
  poor_veins:
    type: flag
    label: Poor peripheral veins
    record: day_hospital
    present: ["Arm veins are scarred shut; access has meant the neck or foot after many failed sticks.", "The vascular team can no longer place a peripheral line."]
    absent: ["Has asked about a port, though the antecubital veins take a 20-gauge first time.", "IV access has never been a problem."]
  transfusion_program:
    type: flag
    label: Regular transfusion program
    record: pharmacy
    present: ["Has a standing red cell exchange every five weeks for stroke prevention.", "Two units are crossmatched monthly to keep HbS suppressed, with no end date."]
    absent: ["Monthly transfusions ended in childhood; none is scheduled.", "Was transfused once before gallbladder surgery, and has no standing order."]
criteria:
  - id: burden
    text: "Complications are frequent or severe."
    any:
      - {id: crises, text: "At least {limit} crises were treated at a medical facility in the past year.", fact: crises, at_least: 2}
      - {id: chest, text: "There was an acute chest syndrome in the past year.", fact: acute_chest, equals: true}
  - id: hydroxyurea
    text: "Hydroxyurea has had a fair trial."
    any:
      - {id: months, text: "It was taken for at least {limit} months.", fact: hydroxyurea_months, at_least: 6}
      - {id: intolerant, text: "It caused toxicity that rules out further use.", fact: intolerant, equals: true}
exclusions:
  - {id: transfusion, text: "The member is on a regular transfusion or exchange program.", fact: transfusion_program, equals: true}
lines: {commercial: {crises: 3}, medicaid: {months: 3}}
earlier: [{until: 2025-12-31, changes: {chest: waived}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {months: 5}
    notices: [{issued: 2025-11, starts: 2026-06-01}, {issued: 2026-05}]
