number: MP-127
title: Total ankle replacement
service_type: surgical
specialty: Foot and ankle surgery
overview: >-
  An ankle implant keeps the motion that fusion gives up, but it is small and heavily loaded. It lasts in a well
  aligned ankle with living bone and protective sensation, and fails early otherwise.
patients: {ages: [42, 80]}
sites: [outpatient_hospital, inpatient_hospital]
diagnoses:
  - {code: M19.171, label: Arthritis of the right ankle after injury, side: right}
  - {code: M19.172, label: Arthritis of the left ankle after injury, side: left}
services:
  - code: "27702"
    label: Replacement of the ankle joint with an implant
    order: ["{side} total ankle arthroplasty", "fixed-bearing {side} TAA"]
  - code: "27687"
    label: Lengthening of the calf muscle
    role: add_on
    order: ["{side} gastrocnemius recession"]
    criteria:
      - {id: equinus, text: "With the knee straight, the ankle dorsiflexes at most {limit} degrees.", fact: dorsiflexion, at_most: 5}
records:
  visit:
    title: Foot and ankle consultation
    kind: progress_note
    author: Orthopedic foot and ankle surgery
    topics: [consultation, exam, dorsiflexion, weight, BMI]
    filler:
      - "Broke the {side} ankle decades ago. It now hurts with every step on uneven ground."
      - "Old scars are supple. Tender across the front of the joint."
      - "Posterior tibial pulse is strong."
      - "Set out replacement against fusion, including revision rates."
  ct:
    title: Weight-bearing CT of the ankle
    kind: imaging_report
    author: Musculoskeletal radiology
    topics: [CT, imaging, talus, alignment, necrosis]
    filler:
      - "Standing cone-beam study of the {side} ankle."
      - "The tibiotalar joint space is obliterated, with anterior spurs."
      - "Healed fibular fracture. Subtalar joint mildly worn."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, brace, neuropathy, sensation]
    filler:
      - "The ankle swells by evening."
      - "No calf pain on walking. Skin of both feet is intact."
      - "Renewed the disabled parking form."
facts:
  age: {type: age}
  bmi: {type: bmi, label: Body mass index, record: visit, range: [23, 44]}
  tilt:
    type: number
    label: Coronal tilt of the talus in degrees
    record: ct
    range: [2, 27]
    say: ["The talus is tilted {value} degrees into varus.", "Tibiotalar valgus of {value} degrees under load."]
  brace_months:
    type: duration
    label: Months of bracing
    course: bracing
    record: primary
    ended_in: visit
    unit: months
    range: [2, 12]
    started: ["In a lace-up gauntlet AFO every day since {date}.", "Took delivery of a custom ankle brace {date} and wears it daily."]
    ended: ["Abandoned the brace on {date}, since the pain came through it.", "Braced until {date} with too little relief."]
  dorsiflexion:
    type: number
    label: Dorsiflexion with the knee straight in degrees
    record: visit
    range: [0, 12]
    say: ["Silfverskiold: DF {value} deg with the knee extended, 14 with it bent.", "Knee straight, the foot comes up {value} deg past neutral."]
  necrosis:
    type: flag
    label: Osteonecrosis of the talar body
    record: ct
    present: ["Most of the talar body is dense, fragmented and collapsing, as dead bone does.", "Extensive AVN of the talus."]
    absent: ["Subchondral sclerosis is arthritic; the talar body is viable.", "A 4 mm talar cyst, with no osteonecrosis."]
  neuropathy:
    type: flag
    label: Loss of protective sensation
    record: primary
    present: ["Cannot feel the 10 g filament anywhere on either sole.", "Found a tack in {his} shoe that {he} never felt; feet are numb to the ankles."]
    absent: ["A numb patch the size of a coin lies by the old scar; filament is felt all over both soles.", "Feet tingle when cold, but monofilament and vibration are normal."]
criteria:
  - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 50}
  - {id: brace, text: "An ankle brace was worn for at least {limit} months.", fact: brace_months, at_least: 6}
  - id: load
    text: "The implant will not be overloaded."
    all:
      - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 40}
      - {id: tilt, text: "Varus or valgus tilt is at most {limit} degrees.", fact: tilt, at_most: 20}
exclusions:
  - {id: necrosis, text: "The body of the talus has osteonecrosis.", fact: necrosis, equals: true}
  - {id: neuropathy, text: "The foot has lost protective sensation.", fact: neuropathy, equals: true}
lines:
  commercial: {bmi: 35}
  medicare_advantage: {age: waived, brace: 3}
earlier:
  - {until: 2026-03-31, changes: {tilt: 15}}
updates:
  - lines: [commercial, medicaid]
    limits: {brace: 5}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08, starts: 2026-08-01}, {issued: 2025-09, starts: 2026-11-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-11-01}]
  - lines: [commercial, medicaid]
    limits: {bmi: 38}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-03}, {issued: 2026-06, starts: 2026-06-10}]
