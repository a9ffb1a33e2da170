number: MP-101
title: Total knee replacement
service_type: surgical
specialty: Orthopedic surgery
basis: LCD L36575
overview: >-
  Replacing the knee's joint surfaces relieves pain from arthritis that has worn through the cartilage.
  Many members improve enough with supervised exercise to put surgery off, and an implant placed during
  an infection often has to come out again. The plan therefore asks for advanced disease on imaging,
  a fair trial of therapy or a reason why there can be none, and no active infection.
patients: {ages: [54, 82]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M17.11, label: Primary osteoarthritis of the right knee, side: right}
  - {code: M17.12, label: Primary osteoarthritis of the left knee, side: left}
services:
  - code: "27447"
    label: Replacement of both compartments of the knee
    order: ["{side} total knee arthroplasty", "{side} TKA, cemented"]
  - code: "20985"
    label: Computer navigation during joint surgery
    role: add_on
    order: ["imageless computer navigation for component alignment"]
    criteria:
      - {id: deformity, text: "Coronal deformity measures at least {limit} degrees.", fact: deformity, at_least: 15}
  - code: "0232T"
    label: Injection of platelet-rich plasma
    role: not_covered
    order: ["platelet-rich plasma injection to the {side} knee"]
  - code: "20610"
    label: Injection or aspiration of a large joint
    role: no_authorization
    order: ["intra-articular steroid injection of the {side} knee, by landmarks"]
records:
  visit:
    title: Orthopedic consultation
    kind: progress_note
    author: Orthopedic surgery
    topics: [exam, consultation, pain, function, walking, stairs]
    filler:
      - "Returns about the {side} knee, which has been a nuisance for years, mostly along the inner joint line."
      - "Morning stiffness eases within twenty minutes. No locking, no true giving way, no remembered injury."
      - "Crepitus through the arc, trace effusion, collaterals firm at 0 and 30 degrees, Lachman negative."
      - "Hip rotation is painless and straight leg raise is negative, so I do not think this is referred."
      - "DP and PT pulses palpable, calf soft, sensation intact in all distributions."
      - "Went over the options with a model of the joint; {he} asked about driving and kneeling."
  radiographs:
    title: Standing knee radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, radiograph, imaging, film, joint space, Kellgren, alignment]
    filler:
      - "Standing AP, flexed PA, lateral and sunrise views of the {side} knee."
      - "No acute fracture or dislocation. No lytic or blastic lesion."
      - "Small fabella. Enthesophyte at the upper pole of the patella."
      - "Faint vascular calcification in the popliteal fossa."
  therapy:
    title: Physical therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, rehab, exercise, conservative, therapist]
    filler:
      - "Referred for {side} knee pain and reduced walking tolerance."
      - "Program: quad sets, short-arc quads, bridges, step-ups, stationary bike, patellar mobilization."
      - "Home exercise sheet issued and demonstrated back correctly."
      - "Tolerated sessions fairly; ice afterwards. Gains did not carry over between visits."
  clearance:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, clearance, infection, dental, urine, skin]
    filler:
      - "Here for a general check; mentions that {he} is seeing orthopedics about the knee."
      - "No chest pain or breathlessness at rest. No personal or family trouble with anesthesia."
      - "No history of clots. Bruises no more than usual."
facts:
  grade:
    type: number
    label: Kellgren-Lawrence grade
    record: radiographs
    range: [1, 4]
    say:
      - "Degenerative change is greatest medially and corresponds to Kellgren-Lawrence grade {value}."
      - "Osteoarthritis of the {side} knee, K-L {value} in the worst compartment."
  deformity:
    type: number
    label: Coronal deformity in degrees
    record: radiographs
    range: [3, 22]
    say:
      - "The mechanical axis lies in {value} degrees of varus."
      - "Varus angulation measures {value} degrees on the standing view."
  limited:
    type: flag
    label: Pain that limits daily activities
    record: visit
    present:
      - "{He} now takes the stairs one at a time, and a neighbor does the shopping because the aisles are too much."
      - "Has given up the evening walk and needs both arms to get off the toilet; the knee wakes {him} most nights."
    absent:
      - "It aches after eighteen holes, but {he} manages stairs, shopping and housework as {he} always has."
      - "Still walks two miles most mornings and has given nothing up; wants it dealt with before it gets worse."
  therapy_weeks:
    type: duration
    label: Weeks of supervised physical therapy
    course: supervised physical therapy
    record: therapy
    ended_in: visit
    unit: weeks
    range: [2, 20]
    started:
      - "Initial evaluation and first treatment took place on {date}, with visits twice a week from then."
      - "Start of care {date}; attended 2x/wk."
    ended:
      - "Last went to PT on {date} and has not been back, as it was not helping."
      - "Supervised therapy finished {date} w/o lasting benefit."
  therapy_unsuitable:
    type: flag
    label: A clinical reason that therapy cannot go on
    record: therapy
    present:
      - "The knee subluxes under load and {he} fell twice in the gym; further strengthening is unsafe and is advised against."
      - "Each session set off days of swelling with near falls, and the supervising physician has ruled out more exercise."
    absent:
      - "No adverse events. Nothing found that would keep {him} from further exercise."
      - "Safe with all exercises, and may return for more visits whenever {he} wishes."
  injection:
    type: recency
    label: Weeks since the last injection into the knee
    record: clearance
    unit: weeks
    range: [6, 40]
    say:
      - "We put triamcinolone into the {side} knee here on {date}, {his} most recent shot, with brief relief."
      - "Last cortisone shot to that knee: {date}."
  infection:
    type: flag
    label: Active infection
    record: clearance
    present:
      - "Lower molar is tender with a draining gum boil; started amoxicillin, and the dentist has yet to see {him}."
      - "Warm spreading redness over the {side} shin from a garden scratch, no better so far on cephalexin."
    absent:
      - "The bladder infection of two winters ago cleared fully. Teeth sound, skin intact, urine dip clean."
      - "Had a boil drained years ago, long healed. No fever, dental trouble or urinary symptoms now."
criteria:
  - {id: imaging, text: "Standing radiographs of the knee show Kellgren-Lawrence grade {limit} or higher.", fact: grade, at_least: 3}
  - {id: function, text: "Knee pain limits ordinary daily activities.", fact: limited, equals: true}
  - id: conservative
    text: "Conservative care has been given a fair trial."
    any:
      - {id: therapy, text: "Supervised physical therapy lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 8}
      - {id: unsuitable, text: "A clinician has documented why therapy is unsafe or cannot go on.", fact: therapy_unsuitable, equals: true}
  - {id: injection_gap, text: "At least {limit} weeks have passed since the last injection into that knee.", fact: injection, at_least: 12, waived: true}
exclusions:
  - {id: infection, text: "The member has an active joint, blood, urinary, dental or skin infection.", fact: infection, equals: true}
lines:
  commercial: {therapy: 12, injection_gap: required}
  medicaid: {therapy: 6}
earlier:
  - {until: 2025-12-31, changes: {imaging: 4}}
updates:
  - lines: [commercial, medicaid]
    limits: {therapy: 10}
    notices: [{issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-10-01}]
