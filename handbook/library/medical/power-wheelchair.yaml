number: MP-205
title: Power wheelchair
service_type: dme
specialty: Physical medicine and rehabilitation
basis: NCD 280.3
overview: >-
  The plan covers the simplest device that lets a member carry out daily activities inside the home. A
  power chair is considered once a cane, walker, manual chair and scooter have each been ruled out. Need
  that arises only outdoors does not qualify.
patients: {ages: [44, 80]}
sites: [home]
diagnoses:
  - {code: G35.D, label: Multiple sclerosis}
  - {code: G14, label: Post-polio syndrome}
  - {code: G72.41, label: Inclusion body myositis}
services:
  - code: K0823
    label: Group 2 power chair with a captain's seat
    order: ["a Group 2 power wheelchair with captain's seat", "a standard joystick-driven power chair"]
  - code: E2365
    label: Sealed battery for a power chair, as a spare
    role: not_covered
    order: ["a spare battery to keep as a backup"]
records:
  visit:
    title: Mobility examination
    kind: progress_note
    author: Physical medicine and rehabilitation
    topics: [face-to-face, mobility, daily activities, walker, cane]
    filler:
      - "Here chiefly about getting around, as {his} legs have weakened by degrees."
      - "Proximal leg weakness on both sides. No fixed contracture."
      - "Skin over the sacrum and ischia is intact."
      - "Discussed charging, transport and keeping up a stretching routine."
  seating:
    title: Seating clinic evaluation
    kind: outside_record
    author: Occupational therapy
    topics: [OT, seating, manual wheelchair, scooter, trial, driving]
    filler:
      - "Hip width 18 in, thigh length 19 in; pelvis level."
      - "Right-hand dominant. Hearing is adequate for conversation."
      - "The evaluator has no financial tie to the equipment supplier."
  home:
    title: Home assessment
    kind: outside_record
    author: Assistive technology
    topics: [home check, doorways, access, layout]
    filler:
      - "Single-level dwelling with vinyl floors and low-pile carpet."
      - "Entry is by a ramp in good repair."
      - "Loose rugs were pointed out and taken up."
facts:
  indoors:
    type: flag
    label: Daily activities limited in the home
    record: visit
    present:
      - "Even with the rollator {he} cannot reach the toilet in time, and meals are brought because the kitchen is too far."
      - "Cane and walker have both ended in falls in the hallway; washes at the bedside now, as {he} cannot get to the bathroom."
    absent:
      - "With a walker {he} gets to the toilet, shower and stove well enough; the chair is wanted for the mall and church."
      - "Independent from room to room with a cane. It is the long walk to the ball field that defeats {him}."
  manual:
    type: flag
    label: Cannot propel a manual chair
    record: seating
    present:
      - "In a well-fitted ultralight {he} managed twelve feet before {his} arms gave out."
      - "Grip is too weak to turn the push rims, even on tile."
    absent:
      - "Wheeled a lightweight chair 400 feet, over carpet too, without tiring, though {he} dislikes it."
      - "Self-propels a manual chair with ease over household distances."
  scooter:
    type: flag
    label: A scooter is ruled out
    record: seating
    present:
      - "On the three-wheeler {he} slumped sideways and could not hold the tiller."
      - "Could not transfer on to the POV platform or stay upright in its seat."
    absent:
      - "Mounted and steered the scooter safely, and it would suit {his} rooms; prefers the look of a chair."
      - "POV trial went well, and nothing about {him} or the house rules one out."
  unsafe:
    type: flag
    label: Cannot drive a power chair safely
    record: home
    present:
      - "Hand spasms jam a joystick forward, and {he} hit the wall repeatedly in the demo power chair; there is no helper to drive it."
      - "Could not master the joystick and nearly ran off the ramp on each try, despite coaching. No attendant is available."
    absent:
      - "Clipped a doorframe once in the demo power chair, then drove the whole route safely three times."
      - "No longer drives a car, but handled the joystick with good judgment."
  door:
    type: number
    label: Narrowest doorway in inches
    record: home
    range: [24, 36]
    say:
      - "The tightest opening on the way to bedroom, bath and kitchen is {value} inches."
      - "Clear width at the bathroom door, the narrowest in the home: {value} in."
criteria:
  - {id: home_need, text: "Limited mobility impairs toileting, feeding, dressing or bathing in the home, despite a cane or walker.", fact: indoors, equals: true}
  - id: lesser
    text: "Simpler wheeled devices will not serve."
    all:
      - {id: manual, text: "The member cannot propel a manual wheelchair around the home.", fact: manual, equals: true}
      - {id: scooter, text: "A scooter has been ruled out.", fact: scooter, equals: true}
  - {id: access, text: "The home admits the chair: its narrowest needed doorway is at least {limit} inches wide.", fact: door, at_least: 28}
exclusions:
  - {id: unsafe, text: "The member cannot drive the chair safely, and no caregiver can do so.", fact: unsafe, equals: true}
lines:
  commercial: {scooter: waived}
  medicaid: {home_need: waived}
earlier:
  - {until: 2025-12-31, changes: {access: 32}}
updates:
  - lines: [commercial, medicaid]
    limits: {access: 30}
    notices: [{issued: 2026-01, starts: 2026-02-01}]
