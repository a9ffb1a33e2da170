number: MP-119
title: Hip arthroscopy for impingement
service_type: surgical
specialty: Hip preservation surgery
overview: >-
  Reshaping a bump on the femoral neck stops it from striking the socket. Such bumps are common in painless hips,
  so the plan asks for proof that the pain comes from the joint. Results are poor once cartilage has thinned,
  and a shallow socket needs a different operation.
patients: {ages: [19, 58]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M25.851, label: Impingement of the right hip, side: right}
  - {code: M25.852, label: Impingement of the left hip, side: left}
services:
  - code: "29914"
    label: Reshaping of the femoral neck through an arthroscope
    order: ["{side} hip arthroscopy with femoroplasty", "arthroscopic cam resection of the {side} hip"]
  - code: "29916"
    label: Repair of the hip labrum through an arthroscope
    role: add_on
    order: ["acetabular labral repair with anchors"]
    criteria:
      - {id: labrum, text: "Imaging shows a labral tear.", fact: labrum, equals: true}
records:
  visit:
    title: Hip preservation consultation
    kind: progress_note
    author: Orthopedic surgery
    topics: [consultation, exam, FADIR, impingement test]
    filler:
      - "Cups the {side} hip with {his} hand to show where it hurts. Long drives are the worst."
      - "No hernia. Resisted sit-up is painless."
      - "Gait normal, Trendelenburg negative."
      - "Discussed traction numbness and time on crutches."
  imaging:
    title: Hip radiographs and MR arthrogram
    kind: imaging_report
    author: Musculoskeletal radiology
    topics: [MRI, x-ray, imaging, alpha angle, labrum, dysplasia]
    filler:
      - "AP pelvis and Dunn views, followed by MR arthrography of the {side} hip."
      - "Growth plates are closed. No osteonecrosis or stress fracture."
      - "Gluteal and hamstring tendons are normal."
  sports:
    title: Non-operative sports medicine note
    kind: outside_record
    author: Primary care sports medicine
    topics: [sports medicine, injection, therapy, conservative]
    filler:
      - "Followed here for anterior {side} hip pain."
      - "Lumbar screen is negative."
      - "Advised against deep squats and low chairs."
facts:
  alpha:
    type: number
    label: Alpha angle in degrees
    record: imaging
    range: [42, 76]
    say: ["Alpha angle is {value} degrees.", "The head-neck junction gives an alpha of {value} degrees on the Dunn view."]
  space:
    type: number
    label: Joint space in millimeters
    record: imaging
    range: [1, 4.5]
    step: 0.5
    say: ["Joint space is {value} mm at its least.", "Narrowest weight-bearing clear space: {value} mm."]
  coverage:
    type: number
    label: Lateral center-edge angle in degrees
    record: imaging
    range: [15, 36]
    say: ["LCEA {value} degrees.", "The center-edge angle of Wiberg measures {value} degrees."]
  labrum:
    type: flag
    label: Labral tear
    record: imaging
    present: ["Contrast tracks through the base of the anterosuperior labrum, which is detached.", "Labrum is torn from 12 to 2 o'clock."]
    absent: ["A smooth sublabral sulcus, a normal variant, mimics a tear.", "The labrum is plump but firmly attached, with no contrast entering it."]
  fadir:
    type: flag
    label: Positive impingement test
    record: visit
    present: ["Flexing, adducting and turning the hip in brings on exactly {his} groin pain.", "FADIR + on the {side}."]
    absent: ["FADIR gives only a painless stretch in the buttock.", "I could not provoke the pain with impingement testing."]
  relief:
    type: number
    label: Percent relief from anesthetic in the joint
    record: sports
    range: [10, 90]
    step: 10
    say: ["Ultrasound-guided lidocaine into the joint took away {value}% of the pain.", "Reported {value}% relief during the anesthetic phase of the intra-articular shot."]
  care_weeks:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: sports
    ended_in: visit
    unit: weeks
    range: [4, 22]
    started: ["Hip-focused PT began {date}.", "Has been with our therapist since {date}."]
    ended: ["Carried on with PT to {date} and plateaued.", "Last therapy date was {date}."]
criteria:
  - {id: cam, text: "The alpha angle is more than {limit} degrees.", fact: alpha, above: 55}
  - id: source
    text: "At least {limit} of these findings point to the joint as the source of pain."
    n: 1
    of:
      - {id: fadir, text: "The impingement test reproduces the pain.", fact: fadir, equals: true}
      - {id: relief, text: "Anesthetic in the joint gave at least {limit}% relief.", fact: relief, at_least: 50}
  - {id: care, text: "Physical therapy lasted at least {limit} weeks.", fact: care_weeks, at_least: 12}
exclusions:
  - {id: arthritis, text: "The joint space is less than {limit} mm.", fact: space, below: 2}
  - {id: dysplasia, text: "The lateral center-edge angle is less than {limit} degrees.", fact: coverage, below: 20}
lines:
  commercial: {source: 2}
  medicare_advantage: {care: 8}
earlier:
  - {until: 2026-06-30, changes: {cam: 50}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {relief: 70}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2025-12, starts: 2026-11-01}, {issued: 2026-05}]
  - lines: [commercial]
    limits: {cam: 60}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-09}, {issued: 2025-10, starts: 2026-06-01}, {issued: 2026-03, starts: 2026-10-01}]
