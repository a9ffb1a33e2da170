number: MP-115
title: Reverse shoulder replacement
service_type: surgical
specialty: Orthopedic surgery
overview: >-
  A reverse implant puts the ball on the shoulder blade so that the deltoid can lift the arm without a rotator cuff.
  It is for arthritic shoulders in which a conventional implant would fail, and it is useless without a working deltoid.
patients: {ages: [55, 85]}
sites: [outpatient_hospital, inpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M19.011, label: Primary osteoarthritis of the right shoulder, side: right}
  - {code: M19.012, label: Primary osteoarthritis of the left shoulder, side: left}
services:
  - code: "23472"
    label: Replacement of both surfaces of the shoulder joint
    order: ["{side} reverse total shoulder arthroplasty", "{side} rTSA"]
  - code: "73030"
    label: Shoulder radiographs in two or more views
    role: no_authorization
    order: ["Grashey and axillary films of the {side} shoulder"]
  - code: "23430"
    label: Open reattachment of the long biceps tendon
    role: add_on
    order: ["open biceps tenodesis"]
    criteria:
      - {id: biceps, text: "MRI shows the long head of the biceps partly torn or out of its groove.", fact: biceps, equals: true}
records:
  visit:
    title: Shoulder clinic consultation
    kind: progress_note
    author: Shoulder and elbow surgery
    topics: [consultation, exam, elevation, range of motion]
    filler:
      - "The {side} shoulder grinds and aches, and {he} cannot lie on it."
      - "Coarse crepitus with rotation. AC joint is not tender."
      - "Spurling negative; hand is warm and well perfused."
      - "Reviewed instability, acromial fracture and the weeks in a sling."
  mri:
    title: Shoulder MRI
    kind: imaging_report
    author: Musculoskeletal radiology
    topics: [MRI, imaging, rotator cuff, glenoid, retroversion]
    filler:
      - "Multiplanar imaging of the {side} shoulder without contrast."
      - "Full-thickness glenohumeral cartilage loss, with an inferior humeral osteophyte."
      - "Small effusion. No marrow-replacing lesion."
  therapy:
    title: Physical therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, rehab, deltoid, strength]
    filler:
      - "Pulleys, table slides and scapular setting, with heat beforehand."
      - "Attended as scheduled."
      - "Pain at discharge was much as at the start."
facts:
  age: {type: age}
  cuff:
    type: choice
    label: State of the rotator cuff
    record: mri
    options:
      irreparable:
        label: torn beyond repair
        say: ["Supraspinatus and infraspinatus are retracted to the glenoid, their bellies replaced by fat; not reparable.", "Massive chronic cuff tear with grade 4 atrophy, past any repair."]
      reparable:
        label: torn through but reparable
        say: ["A 12 mm full-thickness supraspinatus tear, unretracted, with healthy muscle.", "Small through-and-through cuff tear with no atrophy, amenable to repair."]
      intact:
        label: intact
        say: ["Tendinosis of the cuff without a tear.", "A massive tear was suspected, but all four tendons are in continuity."]
  retroversion:
    type: number
    label: Glenoid retroversion in degrees
    record: mri
    range: [6, 34]
    say: ["The glenoid faces {value} degrees posteriorly.", "Friedman angle shows {value} degrees of retroversion."]
  elevation:
    type: number
    label: Active forward elevation in degrees
    record: visit
    range: [50, 130]
    step: 5
    say: ["Raises the {side} arm to {value} degrees unaided; I can take it to 150.", "AFE {value} degrees on the {side}, 165 on the other side."]
  therapy_weeks:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: therapy
    ended_in: visit
    unit: weeks
    range: [3, 18]
    started: ["Shoulder program opened {date}.", "First treatment session: {date}."]
    ended: ["Went to therapy until {date}.", "PT wrapped up on {date} without helping."]
  deltoid:
    type: flag
    label: Paralysis of the deltoid
    record: therapy
    present: ["The {side} deltoid is wasted and does not fire at all, from an old axillary nerve injury; {he} lifts by substitution.", "No contraction in any head of the {side} deltoid, even with stimulation."]
    absent: ["Deltoid tires quickly because of pain, but all three heads contract firmly.", "An old axillary nerve bruise recovered completely; deltoid 5/5."]
  biceps:
    type: flag
    label: Partly torn or displaced biceps tendon
    record: mri
    present: ["The long head of biceps is split and frayed through half its width.", "Biceps tendon is perched medially, outside the groove."]
    absent: ["Fluid tracks down the biceps sheath around a normal, well-seated tendon.", "Spurs border the bicipital groove; the tendon within is intact."]
criteria:
  - id: design
    text: "A conventional implant would be likely to fail."
    any:
      - {id: cuff, text: "The rotator cuff is {limit}.", fact: cuff, one_of: [irreparable]}
      - id: glenoid
        text: "An older member has a badly worn socket."
        all:
          - {id: retroversion, text: "Glenoid retroversion is more than {limit} degrees.", fact: retroversion, above: 20}
          - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 65}
  - {id: elevation, text: "Active forward elevation of that arm is at most {limit} degrees.", fact: elevation, at_most: 110}
  - {id: therapy, text: "Physical therapy lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 6}
exclusions:
  - {id: deltoid, text: "The deltoid on that side is paralyzed.", fact: deltoid, equals: true}
lines:
  commercial: {therapy: 12}
  medicare_advantage: {cuff: [irreparable, reparable]}
earlier:
  - {until: 2026-05-31, changes: {elevation: 90}}
updates:
  - lines: [medicare_advantage]
    limits: {retroversion: 15}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-01}]
  - lines: [medicaid]
    limits: {elevation: 95}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-09, starts: 2026-11-01}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-03}, {issued: 2026-05, starts: 2026-06-01}]
