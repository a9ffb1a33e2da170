number: MP-116
title: Arthroscopic rotator cuff repair
service_type: surgical
specialty: Orthopedic sports medicine
overview: >-
  A tendon torn through by an injury is best repaired soon. Tears that come with age often stop hurting with exercise,
  so therapy comes first. A repair does not hold when the muscle has turned to fat, and a frozen shoulder must
  loosen before it is operated on.
patients: {ages: [42, 74]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M75.101, label: Rotator cuff tear of the right shoulder, side: right}
  - {code: M75.102, label: Rotator cuff tear of the left shoulder, side: left}
services:
  - code: "29827"
    label: Repair of the rotator cuff through an arthroscope
    order: ["arthroscopic repair of the {side} rotator cuff", "{side} shoulder scope with RCR"]
  - code: "29828"
    label: Reattachment of the biceps tendon through an arthroscope
    role: add_on
    order: ["arthroscopic biceps tenodesis"]
    criteria:
      - {id: biceps, text: "MRI shows the long head of the biceps torn or displaced from its groove.", fact: biceps, equals: true}
  - code: "0232T"
    label: Injection of platelet-rich plasma
    role: not_covered
    order: ["platelet-rich plasma to the repair site"]
records:
  visit:
    title: Sports medicine consultation
    kind: progress_note
    author: Orthopedic sports medicine
    topics: [consultation, exam, injury, weakness, onset]
    filler:
      - "Pain over the outer {side} arm, worst reaching overhead and at night."
      - "Painful arc; Hawkins positive. No scapular winging."
      - "Neck moves freely without arm symptoms."
      - "Explained retear rates and the long rehabilitation."
  mri:
    title: Shoulder MRI
    kind: imaging_report
    author: Musculoskeletal radiology
    topics: [MRI, imaging, tear, Goutallier, biceps]
    filler:
      - "Non-contrast study of the {side} shoulder at 3 T."
      - "Type II acromion. Fluid in the subacromial bursa."
      - "Glenohumeral cartilage is preserved."
  therapy:
    title: Physical therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, rehab, stiffness, passive motion]
    filler:
      - "Band work, scapular control and posture training."
      - "Did the home program most days."
      - "Overhead reach remained painful."
facts:
  tear:
    type: choice
    label: Depth of the tear
    record: mri
    options:
      full: {label: full thickness, say: ["Fluid crosses the supraspinatus from its articular to its bursal surface.", "Supraspinatus is detached from the footprint, leaving a 15 mm gap."]}
      deep: {label: partial and more than half the thickness, say: ["Articular-sided tear through about 70% of the supraspinatus; bursal fibers hold.", "The defect takes 9 mm of a 12 mm thick tendon, with no full-thickness extension."]}
      shallow: {label: partial and half the thickness or less, say: ["Undersurface tear involves about a quarter of the tendon's depth.", "A 3 mm deep defect in a 12 mm thick supraspinatus; no full-thickness component."]}
  injury:
    type: flag
    label: Onset with an injury
    record: visit
    present: ["The shoulder was fine until {he} slipped on ice, caught a rail and felt it rip.", "Shoulder pain began the moment a falling ladder wrenched the arm."]
    absent: ["Fell on the other wrist once; this shoulder just crept up on {him}.", "Wonders if {he} hurt the shoulder, but recalls no event, and the onset was gradual."]
  weak:
    type: flag
    label: Weakness of the cuff on examination
    record: visit
    present: ["The arm gives way on Jobe testing, 3/5.", "Cannot hold abduction against two fingers."]
    absent: ["Says the arm feels weak, but Jobe and external rotation are 5/5.", "Empty can hurts, with full power."]
  therapy_weeks:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: therapy
    unit: weeks
    range: [2, 16]
    started: ["Evaluated and first treated {date}.", "SOC {date}, twice weekly thereafter."]
    ended: ["Final session was {date}.", "Discharged at the visit of {date}."]
  fat:
    type: number
    label: Goutallier grade
    record: mri
    range: [0, 4]
    say: ["Supraspinatus muscle is Goutallier grade {value}.", "Fatty change in the cuff: Goutallier {value} at worst."]
  biceps:
    type: flag
    label: Torn or displaced biceps tendon
    record: mri
    present: ["The long head of biceps has slipped medially over the lesser tuberosity.", "Longitudinal split tear of the biceps tendon."]
    absent: ["A little fluid surrounds an intact, normally seated biceps tendon.", "Biceps lies in its groove with normal signal."]
  frozen:
    type: flag
    label: Frozen shoulder
    record: therapy
    present: ["Passive motion has locked down in every plane, with ER to 5 degrees, in a capsular pattern.", "Has developed adhesive capsulitis, still unresolved at discharge."]
    absent: ["Guards as if frozen, but passive range is full once relaxed.", "Had capsulitis in the opposite shoulder years ago; this one is supple."]
criteria:
  - {id: tear, text: "On MRI the tear is {limit}.", fact: tear, one_of: [full, deep]}
  - id: timing
    text: "Surgery should not wait longer."
    any:
      - id: traumatic
        text: "An injury has left the shoulder weak."
        all:
          - {id: injury, text: "Symptoms began with a distinct injury.", fact: injury, equals: true}
          - {id: weak, text: "The cuff is weak on examination.", fact: weak, equals: true}
      - {id: therapy, text: "Physical therapy lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 8}
  - {id: muscle, text: "Fatty change of the muscle is at most Goutallier grade {limit}.", fact: fat, at_most: 2}
exclusions:
  - {id: frozen, text: "That shoulder has unresolved adhesive capsulitis.", fact: frozen, equals: true}
lines:
  medicare_advantage: {therapy: 6}
  medicaid: {tear: [full]}
earlier:
  - {until: 2025-12-31, changes: {muscle: 3}}
updates:
  - lines: [medicaid]
    limits: {therapy: 10}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-09, starts: 2026-10-01}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-04, starts: 2026-06-01}]
  - lines: [medicaid]
    limits: {muscle: 1}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-09}, {issued: 2026-01, starts: 2026-03-01}]
