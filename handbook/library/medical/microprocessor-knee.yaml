number: MP-237
title: Microprocessor-controlled prosthetic knee
service_type: dme
specialty: Physical medicine and rehabilitation
overview: >-
  A computerized knee adjusts its resistance at each step and catches stumbles. It is covered for a member
  with an above-knee amputation who walks in the community, has a settled limb, and is held back by a
  mechanical knee.
patients: {ages: [28, 74]}
sites: [office, home]
diagnoses:
  - {code: Z89.611, label: Right leg absent above the knee, side: right}
  - {code: Z89.612, label: Left leg absent above the knee, side: left}
services:
  - code: L5856
    label: Electronic control of swing and stance in a prosthetic knee
    order: ["a swing-and-stance microprocessor knee for the {side} prosthesis", "an MPK for the {side} transfemoral prosthesis"]
    max_units: 1
  - code: L5981
    label: Energy-storing prosthetic foot
    role: add_on
    order: ["a carbon-fiber dynamic response foot"]
    criteria:
      - {id: foot, text: "The present prosthetic foot is worn out beyond repair.", fact: foot, equals: true}
  - code: L5969
    label: Motor-powered prosthetic ankle assist
    role: not_covered
    order: ["a powered push-off ankle module"]
records:
  visit:
    title: Amputee clinic note
    kind: progress_note
    author: Physical medicine and rehabilitation
    topics: [falls, terrain, amputation date, limb, skin]
    filler:
      - "Uses a {side} transfemoral prosthesis with a mechanical knee."
      - "Phantom sensations are present and not painful."
      - "The sound foot is in good condition."
      - "Discussed nightly charging and keeping the unit out of salt water."
  therapy:
    title: Gait assessment
    kind: outside_record
    author: Physical therapy
    topics: [K level, functional level, gait, hip range, contracture]
    filler:
      - "Assessed wearing the current prosthesis."
      - "Dons and doffs independently."
      - "Tends to vault a little on the sound side."
  prosthetist:
    title: Prosthetist's evaluation
    kind: outside_record
    author: Prosthetics
    topics: [socket, components, foot, residual limb, wound]
    filler:
      - "Ischial containment socket with a seal-in liner."
      - "There is enough clearance below the socket for the proposed knee."
      - "Pylon and adapters were checked for torque."
facts:
  level:
    type: choice
    label: Functional level
    record: therapy
    options:
      k1:
        label: K1 (walks only indoors, on level floors)
        say: ["Walks from room to room at one slow pace and uses a wheelchair for anything outside; no more is expected."]
      k2:
        label: K2 (limited walking in the community, at one speed)
        say: ["Manages curbs and short errands at a single steady pace, and cannot speed up or slow down; this is {his} plateau."]
      k3:
        label: K3 (walks freely in the community, at varying speed)
        say: ["Changes cadence at will, hurries for crossings and gets about town all day; no running or sport."]
  amputation:
    type: recency
    label: Months since amputation
    record: prosthetist
    unit: months
    range: [5, 30]
    say: ["The {side} AKA was performed on {date}.", "Date of amputation: {date}."]
  falls:
    type: number
    label: Falls from knee buckling in the past three months
    record: visit
    range: [0, 4]
    say: ["Asked how many times the knee has buckled and put {him} on the floor in the past three months, {he} counts {value}.", "Falls from knee collapse, last 3 mo: {value}."]
  terrain:
    type: flag
    label: Daily need for stairs or slopes
    record: visit
    present: ["The only way in or out of {his} home is a steep gravel path.", "{His} bedroom and only bathroom are up a flight of stairs."]
    absent: ["Dreams of hiking one day; home and everywhere {he} goes are flat and step-free.", "Lives in an elevator building, and meets no stairs or hills in an ordinary week."]
  contracture:
    type: number
    label: Hip flexion contracture in degrees
    record: therapy
    range: [0, 35]
    step: 5
    say: ["Thomas test on the {side} lacks {value} degrees of reaching neutral.", "Hip flexion contracture, amputated side: {value} degrees."]
  wound:
    type: flag
    label: An open wound on the residual limb
    record: prosthetist
    present: ["With the liner off there is a weeping 2 cm ulcer over the end of the femur.", "The lateral end of the scar has broken down and is draining."]
    absent: ["An old blister at the brim has healed over; skin is closed everywhere.", "Some redness on doffing fades in minutes, with no breakdown."]
  foot:
    type: flag
    label: Prosthetic foot beyond repair
    record: prosthetist
    present: ["The keel of the current foot has split through and cannot be mended.", "Present foot is delaminated; the maker says it is not repairable."]
    absent: ["The foot's cosmetic shell is scuffed, but the keel is sound.", "Current foot works as it should; {he} likes the look of the carbon one."]
criteria:
  - {id: level, text: "The member's functional level is {limit}.", fact: level, one_of: [k3]}
  - {id: settled, text: "At least {limit} months have passed since the amputation.", fact: amputation, at_least: 9}
  - id: need
    text: "A mechanical knee is not enough."
    any:
      - {id: falls, text: "Its buckling caused at least {limit} falls in the past three months.", fact: falls, at_least: 2}
      - {id: terrain, text: "Daily life requires stairs or slopes.", fact: terrain, equals: true}
exclusions:
  - {id: contracture, text: "The hip has a flexion contracture of more than {limit} degrees.", fact: contracture, above: 20}
  - {id: wound, text: "The residual limb has an open wound.", fact: wound, equals: true}
lines:
  medicare_advantage: {level: [k2, k3]}
  medicaid: {terrain: waived}
earlier:
  - {until: 2025-12-31, changes: {settled: 18}}
updates:
  - lines: [commercial, medicaid]
    limits: {settled: 15}
    notices: [{issued: 2025-10, starts: 2025-11-01}, {issued: 2026-01, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-04-01}]
  - lines: [medicare_advantage]
    limits: {falls: 1}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-04, starts: 2026-05-01}]
