number: MP-131
title: Septoplasty
service_type: surgical
specialty: Otolaryngology
overview: >-
  Most septums are somewhat crooked. Straightening one is covered when it blocks breathing despite treatment of
  the lining, or causes repeated nosebleeds. Reshaping the outside of the nose for appearance is not covered.
patients: {ages: [20, 70]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: J34.2, label: Deviated nasal septum}
  - {code: M95.0, label: Acquired deformity of the nose}
services:
  - code: "30520"
    label: Straightening of the nasal septum
    order: ["septoplasty", "endonasal correction of the septum"]
  - code: "30140"
    label: Reduction of a lower turbinate beneath its lining
    role: add_on
    order: ["submucous resection of the inferior turbinate"]
    criteria:
      - {id: turbinate, text: "The turbinate stays enlarged after a decongestant.", fact: turbinate, equals: true}
  - code: "30400"
    label: Reshaping of the nasal tip
    role: not_covered
    order: ["tip rhinoplasty to refine the profile"]
records:
  visit:
    title: Otolaryngology consultation
    kind: progress_note
    author: Otolaryngology
    topics: [consultation, NOSE score, obstruction, nosebleeds]
    filler:
      - "Took an elbow to the nose in high school, and it was never set."
      - "Dorsum leans slightly. No sinus tenderness."
      - "Oropharynx is unremarkable, neck without nodes."
      - "Discussed splints, perforation and numb front teeth."
  endoscopy:
    title: Nasal endoscopy
    kind: procedure_report
    author: Otolaryngology
    topics: [endoscopy, scope, deviation, turbinate]
    filler:
      - "A 30-degree scope was passed before and after topical decongestion."
      - "No polyps or pus in either middle meatus."
      - "Nasopharynx is clear."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, nasal spray, decongestant, steroid]
    filler:
      - "Mentions a stuffy nose, in all seasons."
      - "No wheeze or eczema. No easy bruising."
      - "Tympanic membranes normal."
facts:
  blocked:
    type: number
    label: Percent of the airway blocked by the septum
    record: endoscopy
    range: [20, 95]
    step: 5
    say: ["The septum bows left and takes up {value}% of that passage.", "A septal deflection and spur narrow the right airway by {value}%."]
  nose_score:
    type: number
    label: NOSE score
    record: visit
    range: [20, 90]
    step: 5
    say: ["NOSE questionnaire: {value}/100.", "Scores {value} on the NOSE obstruction scale."]
  spray_weeks:
    type: duration
    label: Weeks of steroid nasal spray
    course: steroid nasal spray
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 12]
    started: ["On intranasal budesonide each day from {date}.", "First used fluticasone spray {date}, and daily afterward."]
    ended: ["Dropped the steroid spray on {date}; it changed nothing.", "Last dose of nasal steroid was {date}."]
  bleeds:
    type: number
    label: Nosebleeds that needed cautery or packing in the past year
    record: visit
    range: [0, 5]
    say: ["Spots of blood on the tissue are common; bleeds cauterized or packed in the past year: {value}.", "Epistaxis needing packing or silver nitrate, last 12 months: {value}."]
  turbinate:
    type: flag
    label: Turbinate enlarged after decongestion
    record: endoscopy
    present: ["The inferior turbinate remains bulky even after spraying.", "Decongestant barely shrinks the large inferior turbinate."]
    absent: ["Inferior turbinates are huge at first and shrink to normal with spray.", "Turbinates are of ordinary size throughout."]
  rebound:
    type: flag
    label: Daily use of a decongestant spray
    record: primary
    present: ["Carries oxymetazoline everywhere and takes a puff every few hours, as {he} has for ages.", "Cannot sleep without {his} nightly phenylephrine spray."]
    absent: ["Was hooked on oxymetazoline years ago and has not touched it since.", "Uses a decongestant spray only for the odd airplane flight."]
criteria:
  - id: indication
    text: "The septum causes obstruction or bleeding."
    any:
      - id: obstruction
        text: "Obstruction persists despite treatment."
        all:
          - {id: blocked, text: "The septum blocks at least {limit}% of one side.", fact: blocked, at_least: 50}
          - {id: score, text: "The NOSE score is at least {limit}.", fact: nose_score, at_least: 45}
          - {id: spray, text: "A steroid nasal spray was used for at least {limit} weeks.", fact: spray_weeks, at_least: 4}
      - {id: bleeds, text: "At least {limit} nosebleeds in the past year needed cautery or packing.", fact: bleeds, at_least: 4}
exclusions:
  - {id: rebound, text: "The member uses a decongestant nasal spray every day.", fact: rebound, equals: true}
lines:
  commercial: {spray: 8}
  medicaid: {blocked: 75}
earlier:
  - {until: 2025-12-31, changes: {score: 55}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {score: 60}
    notices: [{issued: 2025-12, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-08-01}]
  - lines: [medicaid]
    limits: {bleeds: 3}
    notices: [{issued: 2026-03, starts: 2026-06-01}]
