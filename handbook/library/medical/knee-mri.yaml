number: MP-213
title: MRI of the knee
service_type: radiology
specialty: Sports medicine
overview: >-
  MRI shows menisci and ligaments that plain films cannot. It is useful when the examination points to a
  tear that might be repaired. In a knee with advanced arthritis nearly every scan shows a tear and none
  changes treatment, so radiographs come first.
patients: {ages: [30, 68]}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: M25.561, label: Pain in the right knee, side: right}
  - {code: M25.562, label: Pain in the left knee, side: left}
services:
  - code: "73721"
    label: MRI of a leg joint without contrast
    order: ["MRI of the {side} knee without contrast", "a noncontrast {side} knee MRI"]
  - code: "73562"
    label: Knee radiographs, three views
    role: no_authorization
    order: ["three plain views of the {side} knee"]
records:
  visit:
    title: Sports medicine visit
    kind: progress_note
    author: Sports medicine
    topics: [exam, McMurray, locking, range of motion, effusion]
    filler:
      - "The {side} knee has hurt since {he} twisted it getting out of a truck."
      - "No fever, and no other joints involved."
      - "Skin intact and cool. Extensor mechanism works; calf is soft."
      - "Showed {him} the menisci on a model."
  films:
    title: Knee radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, radiograph, arthritis, Kellgren]
    filler:
      - "Weight-bearing AP, lateral and patellar views of the {side} knee."
      - "No fracture or radiopaque loose body."
      - "Bone density appears normal."
  therapy:
    title: Physical therapy note
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, rehab, conservative]
    filler:
      - "Treatment: quad activation, hip abductor work, balance board and taping."
      - "Goal is to kneel and squat for work."
      - "Pain ratings have not come down."
facts:
  locked:
    type: flag
    label: A locked knee
    record: visit
    present: ["The knee stops 20 degrees short of straight against a springy block, and I cannot coax it further.", "The knee jammed and has stayed jammed; passive extension meets a firm mechanical stop."]
    absent: ["What {he} calls locking is stiffness after sitting; motion is 0 to 135.", "Clicks now and then, but straightens and bends all the way."]
  signs:
    type: count
    label: Signs of a tear
    record: visit
    complete: ["The rest of the knee exam is normal."]
    items:
      - name: Positive McMurray test
        counts: ["Rotating the flexed knee gives a painful clunk on McMurray."]
        near_miss: ["McMurray, said to be positive at urgent care, is painless and silent on repeated testing."]
      - name: Joint line tenderness
        counts: ["Winces with a fingertip on the posteromedial joint line."]
        near_miss: ["Sore over the pes bursa, well below the joint line, which is itself nontender."]
      - name: Joint effusion
        counts: ["The patella ballots, and there is a fluid wave."]
        near_miss: ["A little puffiness in front of the kneecap, with no fluid in the joint."]
      - name: Ligament laxity
        counts: ["Lachman has a soft end point and clearly more travel than the other side."]
        near_miss: ["Feels loose to {him}, though Lachman, drawers and collaterals are all firm."]
  care:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: therapy
    unit: weeks
    range: [1, 12]
    started: ["First treatment {date}.", "Came on to the caseload on {date} and attended every week."]
    ended: ["Discharged {date} for lack of progress.", "Final session was on {date}."]
  grade:
    type: number
    label: Kellgren-Lawrence grade
    record: films
    range: [0, 4]
    say: ["On the Kellgren-Lawrence scale the worst compartment is grade {value}.", "K-L grade {value}."]
  filmed:
    type: recency
    label: Weeks since radiographs
    record: films
    dates_record: true
    unit: weeks
    range: [4, 36]
    say: ["Images obtained {date}.", "Exam date {date}; no comparison."]
criteria:
  - {id: films, text: "Radiographs were taken no more than {limit} weeks before the date of service.", fact: filmed, at_most: 26}
  - id: indication
    text: "A repairable injury is likely."
    any:
      - {id: locked, text: "The knee is mechanically locked.", fact: locked, equals: true}
      - id: persistent
        text: "Signs of a tear persist after treatment."
        all:
          - {id: signs, text: "The ordering clinician found at least {limit} of the listed signs.", fact: signs, at_least: 2}
          - {id: care, text: "Physical therapy lasted at least {limit} weeks.", fact: care, at_least: 4}
exclusions:
  - {id: arthritis, text: "Radiographs show arthritis of Kellgren-Lawrence grade {limit} or higher.", fact: grade, at_least: 4}
lines:
  commercial: {care: 6, arthritis: 3}
  medicaid: {films: 12}
earlier:
  - {until: 2025-12-31, changes: {signs: 3}}
updates:
  - lines: [commercial, medicaid]
    limits: {care: 5}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-12, starts: 2026-08-01}, {issued: 2026-01, starts: 2026-11-01}, {issued: 2026-03, starts: 2026-05-01}, {issued: 2026-05}]
  - lines: [commercial, medicaid]
    limits: {films: 20}
    notices: [{issued: 2025-11, starts: 2026-06-01}, {issued: 2026-01, starts: 2026-10-01}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06, starts: 2026-08-01}]
