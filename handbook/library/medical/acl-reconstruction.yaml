number: MP-118
title: Anterior cruciate ligament reconstruction
service_type: surgical
specialty: Orthopedic sports medicine
overview: >-
  A graft restores stability to a knee whose anterior cruciate ligament has ruptured. Many people cope without one,
  so the plan looks for laxity together with a need to pivot, or giving way that rehabilitation has not stopped.
  Operating on a stiff knee invites lasting loss of motion.
patients: {ages: [19, 56]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: S83.511A, label: Anterior cruciate injury of the right knee, side: right}
  - {code: S83.512A, label: Anterior cruciate injury of the left knee, side: left}
services:
  - code: "29888"
    label: Rebuilding of the anterior cruciate ligament through an arthroscope
    order: ["{side} ACL reconstruction with quadriceps autograft", "arthroscopic {side} ACLR"]
  - code: "29882"
    label: Stitching of one meniscus through an arthroscope
    role: add_on
    order: ["all-inside medial meniscus repair"]
    criteria:
      - {id: meniscus, text: "MRI shows a meniscal tear in the outer third, where there is blood supply.", fact: meniscus, equals: true}
  - code: "0232T"
    label: Injection of platelet-rich plasma
    role: not_covered
    order: ["PRP augmentation of the graft"]
records:
  visit:
    title: Sports medicine consultation
    kind: progress_note
    author: Orthopedic sports medicine
    topics: [consultation, exam, laxity, giving way, sport]
    filler:
      - "Stepped off a curb awkwardly, heard a pop in the {side} knee, and it swelled that night."
      - "No varus or valgus opening. Dial test symmetric."
      - "Peroneal function and pulses are normal."
      - "Compared graft choices and outlined the recovery."
  mri:
    title: Knee MRI
    kind: imaging_report
    author: Musculoskeletal radiology
    topics: [MRI, imaging, ligament, meniscus]
    filler:
      - "MRI of the {side} knee without contrast."
      - "Marrow edema in the lateral femoral condyle."
      - "PCL and posterolateral corner are intact. No loose body."
  therapy:
    title: Physical therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, rehab, extension, motion]
    filler:
      - "Quad activation, closed-chain strengthening and balance drills."
      - "Off crutches."
      - "Motivated and punctual."
facts:
  ruptured:
    type: flag
    label: Complete rupture
    record: mri
    present: ["No ACL fibers remain in continuity; the stump lies flat in the notch.", "Empty notch sign, with midsubstance discontinuity of the whole ACL."]
    absent: ["The ACL is swollen and partly torn, but its anteromedial bundle is continuous.", "ACL sprain with most fibers intact, rather than the rupture suspected."]
  laxity:
    type: number
    label: Extra forward travel of the tibia in millimeters
    record: visit
    range: [2, 9]
    say: ["KT-1000 side-to-side difference: {value} mm, looser on the {side}.", "The {side} tibia comes forward {value} mm farther than its fellow."]
  demand:
    type: flag
    label: Work or sport that needs pivoting
    record: visit
    present: ["Plays in a soccer league and means to return to it.", "Weekends are for competitive basketball, which {he} will not give up."]
    absent: ["Gave up basketball years ago for good; swims, cycles and does nothing that involves cutting.", "Follows soccer keenly from the stands. Neither work nor leisure calls for pivoting."]
  buckling:
    type: flag
    label: Giving way despite rehabilitation
    record: visit
    present: ["Even after rehab, the knee shifts out from under {him} on turning in the kitchen.", "Has gone down twice since therapy when the knee buckled on stairs."]
    absent: ["Does not quite trust the knee, but it has not once given out since rehab.", "The knee buckled in the first days only; steady ever since."]
  therapy_weeks:
    type: duration
    label: Weeks of rehabilitation
    course: rehabilitation
    record: therapy
    ended_in: visit
    unit: weeks
    range: [3, 16]
    started: ["Rehab commenced {date}.", "First session on {date}, then three a week."]
    ended: ["Most recent and final PT visit was {date}.", "Finished formal rehab on {date}."]
  extension:
    type: number
    label: Loss of extension in degrees
    record: therapy
    range: [0, 14]
    say: ["Extension deficit at last measure: {value} deg.", "Final goniometry has the knee {value} deg short of straight."]
  meniscus:
    type: flag
    label: Tear in the outer third of the meniscus
    record: mri
    present: ["Vertical tear of the medial meniscus in the red zone, beside the capsule.", "Peripheral longitudinal medial meniscal tear, 1 mm from the rim."]
    absent: ["Small radial tear confined to the medial meniscus's free inner edge.", "Contusion of the medial meniscal rim without a tear."]
criteria:
  - {id: rupture, text: "MRI shows a complete rupture.", fact: ruptured, equals: true}
  - {id: laxity, text: "The tibia travels at least {limit} mm farther forward than on the other side.", fact: laxity, at_least: 3}
  - id: need
    text: "The member needs a stable knee."
    any:
      - {id: demand, text: "The member's work or sport requires pivoting.", fact: demand, equals: true}
      - id: failed
        text: "Rehabilitation has failed."
        all:
          - {id: therapy, text: "Rehabilitation lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 6}
          - {id: buckling, text: "The knee still gives way.", fact: buckling, equals: true}
exclusions:
  - {id: stiff, text: "The knee lacks more than {limit} degrees of extension.", fact: extension, above: 10}
lines:
  commercial: {stiff: 5}
  medicaid: {therapy: 12}
earlier:
  - {until: 2025-09-30, changes: {laxity: 5}}
updates:
  - lines: [commercial]
    limits: {laxity: 4}
    notices: [{issued: 2026-03, starts: 2026-09-01}]
  - lines: [medicaid]
    limits: {therapy: 10}
    notices: [{issued: 2026-02, starts: 2026-03-01}]
