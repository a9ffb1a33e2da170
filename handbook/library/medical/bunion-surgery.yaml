number: MP-120
title: Bunion correction
service_type: surgical
specialty: Foot and ankle surgery
overview: >-
  Cutting and realigning the first metatarsal relieves a painful bunion. The plan does not cover it to improve
  the look of the foot or the choice of shoes, and the foot must have enough blood supply to heal.
patients: {ages: [30, 78]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M20.11, label: Bunion deformity of the right foot, side: right}
  - {code: M20.12, label: Bunion deformity of the left foot, side: left}
services:
  - code: "28296"
    label: Bunion correction with a cut near the metatarsal head
    order: ["{side} distal chevron bunionectomy", "Austin osteotomy of the {side} foot"]
  - code: "28285"
    label: Straightening of a hammertoe
    role: add_on
    order: ["correction of the {side} second hammertoe"]
    criteria:
      - {id: hammertoe, text: "The hammertoe is rigid and painful.", fact: hammertoe, equals: true}
records:
  visit:
    title: Foot and ankle consultation
    kind: progress_note
    author: Podiatric surgery
    topics: [consultation, exam, pain, shoes, hammertoe]
    filler:
      - "The {side} big toe has drifted over many years, as {his} mother's did."
      - "Prominent medial eminence. First MTP moves without grinding."
      - "Monofilament felt at all sites. Skin is closed."
      - "Covered recurrence, stiffness and the postoperative shoe."
  radiographs:
    title: Weight-bearing foot radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, radiograph, angle, imaging]
    filler:
      - "Three standing views of the {side} foot."
      - "No erosion or fracture. Bipartite medial sesamoid."
      - "Small plantar calcaneal spur."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, circulation, ABI, orthotics, footwear]
    filler:
      - "Shows me the bump on the {side} foot."
      - "No history of gout or inflammatory arthritis."
      - "Nails trimmed; no tinea."
facts:
  valgus:
    type: number
    label: Hallux valgus angle in degrees
    record: radiographs
    range: [16, 42]
    say: ["HVA {value} degrees.", "The great toe deviates {value} degrees from the first metatarsal's axis."]
  spread:
    type: number
    label: Intermetatarsal angle in degrees
    record: radiographs
    range: [8, 17]
    say: ["First and second metatarsals diverge by {value} degrees.", "1-2 IMA: {value} degrees."]
  painful:
    type: flag
    label: Pain that limits walking
    record: visit
    present: ["The joint throbs so that {he} turns back after two blocks.", "Rides the store scooter now, because the bunion will not stand the aisles."]
    absent: ["Walks as far as {he} likes in comfort, but hates how it looks in sandals.", "Only narrow dress shoes pinch; hikes all day without a twinge."]
  measures:
    type: count
    label: Non-operative measures that failed
    record: visit
    items:
      - name: Wider shoes
        counts: ["Switched entirely to extra-wide shoes, which solved nothing.", "Roomy toe boxes, worn daily, have not done the trick."]
        near_miss: ["Was told to buy wide shoes and has not.", "Looked at orthopedic shoes and left them in the store."]
      - name: Orthotic inserts
        record: primary
        counts: ["Wore the custom insoles faithfully, with no change in the bunion.", "Orthoses have been in {his} shoes all year, to no effect."]
        near_miss: ["Was cast for orthotics and never collected them.", "Asks whether inserts like {his} neighbor's might help; has not had any."]
      - name: Pads or toe spacers
        counts: ["Gel sleeves and a spacer were used daily without benefit.", "Has gone through boxes of bunion pads, none helpful."]
        near_miss: ["Owns a toe spacer, still in its package.", "Pads were suggested; {he} has yet to try one."]
    complete: ["Has tried nothing for the foot except what is charted here or by the PCP."]
  abi:
    type: number
    label: Ankle-brachial index
    record: primary
    range: [0.5, 1.2]
    step: 0.05
    say: ["Office Doppler ABI on the {side}: {value}.", "Ankle-to-arm pressure ratio is {value} in the {side} leg."]
  hammertoe:
    type: flag
    label: Rigid and painful hammertoe
    record: visit
    present: ["Second PIP is fixed in flexion under a very tender corn.", "The second toe hurts and will not straighten passively."]
    absent: ["Second toe curls but straightens easily and does not hurt.", "The second toe is stiffly bent, though entirely painless."]
criteria:
  - {id: pain, text: "Pain from the bunion limits walking.", fact: painful, equals: true}
  - id: angles
    text: "Standing radiographs show at least {limit} of these."
    n: 1
    of:
      - {id: valgus, text: "The hallux valgus angle is at least {limit} degrees.", fact: valgus, at_least: 30}
      - {id: spread, text: "The intermetatarsal angle is at least {limit} degrees.", fact: spread, at_least: 12}
  - {id: measures, text: "At least {limit} of these measures were tried and failed.", fact: measures, at_least: 2}
exclusions:
  - {id: circulation, text: "The ankle-brachial index on that side is below {limit}.", fact: abi, below: 0.7}
lines:
  commercial: {angles: 2}
  medicaid: {measures: 3}
earlier:
  - {until: 2025-12-31, changes: {valgus: 25}}
updates:
  - lines: [commercial, medicaid]
    limits: {spread: 10}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2026-02, starts: 2026-06-01}, {issued: 2026-05}]
  - lines: [medicaid, medicare_advantage]
    limits: {valgus: 35}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
