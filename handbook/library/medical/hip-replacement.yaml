number: MP-114
title: Total hip replacement
service_type: surgical
specialty: Orthopedic surgery
overview: >-
  Replacing the ball and socket relieves pain from a hip whose cartilage is gone. Groin pain with a nearly normal
  joint usually has another cause. The plan asks for advanced arthritis, real loss of function and a trial of
  simpler measures, and waits out the months in which a steroid injection raises the risk of implant infection.
patients: {ages: [52, 84]}
sites: [outpatient_hospital, ambulatory_surgical_center, inpatient_hospital]
diagnoses:
  - {code: M16.11, label: Primary osteoarthritis of the right hip, side: right}
  - {code: M16.12, label: Primary osteoarthritis of the left hip, side: left}
services:
  - code: "27130"
    label: Replacement of the hip's ball and socket
    order: ["{side} total hip arthroplasty", "{side} THA by an anterior approach"]
  - code: "73502"
    label: Radiographs of one hip in two or three views
    role: no_authorization
    order: ["{side} hip films with a sizing marker"]
  - code: "20985"
    label: Computer navigation during joint surgery
    role: add_on
    order: ["imageless navigation for cup position"]
    criteria:
      - {id: spine, text: "The lumbar spine has been fused, which alters how the pelvis moves.", fact: spine, equals: true}
records:
  visit:
    title: Joint replacement consultation
    kind: progress_note
    author: Orthopedic surgery
    topics: [consultation, exam, function, acetaminophen, weight, BMI]
    filler:
      - "Deep ache in the {side} groin that came on without injury. No childhood hip trouble."
      - "Internal rotation is reduced and brings on the familiar pain; Stinchfield positive."
      - "Trochanter not tender. Neurovascularly intact distally."
      - "Talked through dislocation, leg length, fracture and clots."
  radiographs:
    title: Pelvis and hip radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, radiograph, imaging, joint space]
    filler:
      - "Weight-bearing AP pelvis and lateral view of the {side} hip."
      - "Marginal osteophytes on the femoral head. No fracture or collapse."
      - "Pelvic phleboliths. Sacroiliac joints unremarkable."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, conservative, injection, infection, therapy]
    filler:
      - "Mentions the {side} hip again and wants to know what surgery would involve."
      - "Heart regular, lungs clear. No inguinal hernia."
      - "No bleeding tendency or past anesthetic problem."
facts:
  space:
    type: number
    label: Narrowest joint space in millimeters
    record: radiographs
    range: [0.5, 4]
    step: 0.5
    say: ["At its narrowest, the {side} joint space is {value} mm; the other hip has 4.5 mm.", "Minimum joint space width on the {side}: {value} mm."]
  limited:
    type: flag
    label: Pain that limits daily activities
    record: visit
    present: ["Cannot reach to put on socks, and lifts the leg into the car with both hands.", "Has moved {his} bed downstairs because the stairs are too much."]
    absent: ["Twinges in doubles tennis, which {he} still plays; chores, shoes and stairs are no problem.", "Fears ending up housebound like {his} mother, but so far does all {he} ever did."]
  measures:
    type: count
    label: Non-operative measures that failed
    record: visit
    items:
      - name: An anti-inflammatory medicine
        record: primary
        counts: ["Daily celecoxib for the hip has stopped making any difference.", "Took naproxen twice a day all season, with little to show for it."]
        near_miss: ["Filled the meloxicam, read the leaflet, and took none.", "Declines NSAIDs, though nothing prevents {him} from taking them."]
      - name: Supervised exercise therapy
        record: primary
        counts: ["Completed hip PT with good attendance and no gain.", "The therapist discharged {him} after a full course, hip unchanged."]
        near_miss: ["The PT order for the hip expired unused.", "Had therapy for a frozen shoulder once, never for the hip."]
      - name: Scheduled acetaminophen
        counts: ["A gram of acetaminophen three times a day, for months, left the hip as sore as ever.", "Round-the-clock APAP has not eased the groin pain."]
        near_miss: ["Takes acetaminophen for the odd headache, and has never tried it for the hip.", "Scheduled APAP was advised; {he} has not bought any."]
    complete: ["No other non-operative measures beyond those in my note and the PCP's."]
  injection:
    type: recency
    label: Weeks since the last steroid injection into the hip
    record: primary
    unit: weeks
    range: [5, 30]
    say: ["Radiology last put steroid into the {side} hip joint on {date}.", "Most recent intra-articular cortisone, {side} hip: {date}."]
  bmi: {type: bmi, label: Body mass index, record: visit, range: [24, 47]}
  ulcer:
    type: flag
    label: Open wound or infection on that leg
    record: primary
    present: ["A weeping ulcer above the {side} ankle needs dressing every day.", "The {side} great toe is red and draining pus beside the nail."]
    absent: ["Scar from an old ulcer at the {side} ankle, soundly closed.", "Past cellulitis of the arm, resolved. Skin of both legs is unbroken and cool."]
  spine:
    type: flag
    label: Past lumbar fusion
    record: radiographs
    present: ["Pedicle screws and a solid L4 to S1 fusion are seen at the top of the film.", "Lower lumbar arthrodesis hardware is intact."]
    absent: ["L5 laminectomy defect, without hardware or fusion.", "Lower lumbar discs are worn; no prior spinal fusion."]
criteria:
  - {id: imaging, text: "The joint space of that hip is at most {limit} mm.", fact: space, at_most: 2}
  - {id: function, text: "Hip pain limits ordinary daily activities.", fact: limited, equals: true}
  - {id: measures, text: "At least {limit} of these measures were tried for the hip and failed.", fact: measures, at_least: 2}
  - {id: injection, text: "At least {limit} weeks have passed since the last steroid injection into that hip.", fact: injection, at_least: 12}
  - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 40, waived: true}
exclusions:
  - {id: ulcer, text: "There is an open wound or active infection on the leg to be operated on.", fact: ulcer, equals: true}
lines:
  commercial: {bmi: required}
  medicaid: {measures: 1}
earlier:
  - {until: 2025-09-30, changes: {injection: waived}}
  - {until: 2026-03-31, changes: {injection: 8}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {imaging: 2.5}
    notices: [{issued: 2025-08, starts: 2026-09-01}]
