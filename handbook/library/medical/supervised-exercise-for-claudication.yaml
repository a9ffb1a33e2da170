number: MP-247
title: Supervised exercise for claudication
service_type: rehab_therapy
specialty: Vascular medicine
overview: >-
  Walking to the point of pain under supervision lengthens walking distance about as much as a stent does.
  It is covered for claudication with measured arterial disease. A limb with rest pain or tissue loss needs
  its blood supply restored instead.
patients: {ages: [54, 84]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: I70.211, label: Atherosclerosis of the right leg with claudication, side: right}
  - {code: I70.212, label: Atherosclerosis of the left leg with claudication, side: left}
services:
  - code: "93668"
    label: Supervised exercise session for peripheral artery disease
    order: ["supervised treadmill exercise therapy for PAD", "a twelve-week claudication exercise program"]
    units: 36
    max_units: 36
  - code: "80061"
    label: Lipid panel
    role: no_authorization
    order: ["a lipid profile"]
records:
  visit:
    title: Vascular clinic note
    kind: progress_note
    author: Vascular medicine
    topics: [claudication, walking distance, counseling, risk reduction]
    filler:
      - "The {side} calf cramps on walking and eases after a few minutes of standing."
      - "Leaning on a cart makes no difference."
      - "Femoral pulses are good; no abdominal bruit."
      - "Would rather avoid a procedure if {he} can."
  pressures:
    title: Rest and exercise ankle pressures
    kind: imaging_report
    author: Vascular laboratory
    topics: [ABI, treadmill, ankle pressure, Doppler]
    filler:
      - "Arm pressures are equal."
      - "The treadmill was set to 2 mph at a 12% grade."
      - "No chest pain during the test."
  podiatry:
    title: Podiatry note
    kind: outside_record
    author: Podiatry
    topics: [foot, ulcer, rest pain, previous program]
    filler:
      - "Routine nail care."
      - "Shoes fit well, with a wide toe box."
      - "Advised against going barefoot."
facts:
  abi:
    type: number
    label: Resting ankle-brachial index
    record: pressures
    range: [0.6, 1.1]
    step: 0.02
    say: ["At rest the {side} index is {value}.", "Resting ABI, {side}: {value}."]
  drop:
    type: number
    label: Fall in ankle pressure after exercise, in percent
    record: pressures
    range: [6, 36]
    say: ["After walking, {side} ankle pressure fell by {value}%.", "Post-exercise pressure drop on the {side}: {value}%."]
  distance:
    type: number
    label: Walking distance in yards
    record: visit
    range: [100, 900]
    step: 50
    say: ["Has paced it out, and must stop at {value} yards.", "Maximum walk before the calf halts {him}: {value} yd."]
  counseled:
    type: flag
    label: Counseled in person on cardiovascular risk
    record: visit
    present: ["Sat with {him} over cholesterol, tobacco, diet and what leg arteries say about the heart.", "Much of today's visit went on lowering {his} risk of heart attack and stroke."]
    absent: ["We dealt only with the leg; the talk about heart and stroke risk is left for another day.", "A prevention leaflet will be mailed, as nobody has yet been through risk factors with {him}."]
  sessions:
    type: number
    label: Earlier supervised sessions
    record: visit
    range: [0, 60]
    step: 6
    say: ["Claims and records show a lifetime total of {value} supervised PAD sessions so far.", "Previous SET sessions attended, ever: {value}."]
  threatened:
    type: flag
    label: Rest pain or tissue loss
    record: podiatry
    present: ["The tip of the {side} fifth toe has turned black and dry.", "Now hangs the {side} foot out of bed each night to ease burning in the toes; it is dusky when dependent and white when raised."]
    absent: ["Night cramps in both calves ease with stretching; no forefoot pain at rest, and skin is intact.", "A dark toenail is a bruise from a dropped can. No ulcer or rest pain."]
criteria:
  - id: disease
    text: "Arterial disease has been measured in the painful leg."
    any:
      - {id: rest, text: "The resting ankle-brachial index is {limit} or lower.", fact: abi, at_most: 0.9}
      - {id: exercise, text: "Ankle pressure falls by more than {limit}% after exercise.", fact: drop, above: 20}
  - {id: limiting, text: "Pain stops the member at {limit} yards or less.", fact: distance, at_most: 400, waived: true}
  - {id: counseled, text: "The treating clinician has counseled the member in person on lowering cardiovascular risk.", fact: counseled, equals: true}
  - {id: lifetime, text: "The member has had no more than {limit} supervised sessions before.", fact: sessions, at_most: 36}
exclusions:
  - {id: threatened, text: "The leg has ischemic rest pain, an ulcer or gangrene.", fact: threatened, equals: true}
lines:
  commercial: {limiting: required}
  medicaid: {lifetime: 12}
earlier:
  - {until: 2025-12-31, changes: {exercise: waived}}
  - {until: 2026-05-31, changes: {rest: 0.8}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {lifetime: 24}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-01}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [medicare_advantage]
    limits: {rest: 0.84}
    notices: [{issued: 2026-02, starts: 2026-09-01}]
