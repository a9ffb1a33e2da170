number: MP-117
title: Arthroscopic meniscectomy
service_type: surgical
specialty: Orthopedic sports medicine
overview: >-
  Trimming a torn meniscus helps when a loose fragment jams the knee. In an arthritic knee it does no better than
  exercise, and signal inside the meniscus that never reaches a surface is not a tear.
patients: {ages: [30, 68]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M23.303, label: Derangement of the medial meniscus of the right knee, side: right}
  - {code: M23.304, label: Derangement of the medial meniscus of the left knee, side: left}
services:
  - code: "29881"
    label: Trimming of one meniscus through an arthroscope
    order: ["arthroscopic partial medial meniscectomy of the {side} knee", "{side} knee scope with PMM"]
  - code: "G0428"
    label: Collagen scaffold to fill a meniscal defect
    role: not_covered
    order: ["collagen meniscus implant"]
  - code: "29879"
    label: Drilling of exposed bone through an arthroscope
    role: add_on
    order: ["microfracture of the medial femoral condyle"]
    criteria:
      - {id: defect, text: "MRI shows a focal cartilage defect that goes down to bone.", fact: defect, equals: true}
records:
  visit:
    title: Knee clinic visit
    kind: progress_note
    author: Orthopedic sports medicine
    topics: [exam, locking, catching, McMurray, joint line]
    filler:
      - "Pain on the inner side of the {side} knee since twisting it in the yard."
      - "Lachman and posterior drawer are firm. Patella tracks well."
      - "Calf soft; no warmth or redness."
      - "Explained portals, crutches and return to driving."
  mri:
    title: Knee MRI with standing radiographs
    kind: imaging_report
    author: Radiology
    topics: [MRI, x-ray, imaging, meniscus, arthritis, Kellgren]
    filler:
      - "Routine MRI of the {side} knee, read together with weight-bearing films."
      - "Cruciate and collateral ligaments are intact."
      - "Lateral meniscus is normal. Extensor mechanism unremarkable."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, conservative, exercise, therapy]
    filler:
      - "In about the {side} knee, which hurts on squatting."
      - "No other joints involved. No history of gout."
      - "Suggested low-impact activity in place of running."
facts:
  tear:
    type: flag
    label: A tear that reaches a surface of the meniscus
    record: mri
    present: ["Linear signal in the medial posterior horn breaks through the tibial surface on three slices.", "Flap tear of the medial meniscal body, open to the undersurface."]
    absent: ["Globular signal within the medial meniscus stops short of both surfaces.", "Referred as a tear; there is intrasubstance degeneration only."]
  grade:
    type: number
    label: Kellgren-Lawrence grade
    record: mri
    range: [0, 4]
    say: ["The standing films are Kellgren-Lawrence grade {value}.", "K-L score on the radiographs: {value}."]
  signs:
    type: count
    label: Signs of a meniscal tear
    record: visit
    items:
      - name: Tenderness on the medial joint line
        counts: ["Flinches when I press along the medial joint line.", "MJLT ++."]
        near_miss: ["Tender over the pes bursa, well below a painless joint line.", "Points to the joint line, but it is not tender to pressure."]
      - name: A positive McMurray test
        counts: ["McMurray gives a painful medial clunk.", "Flexion with rotation produces a sore click medially (McMurray)."]
        near_miss: ["McMurray is smooth and silent.", "Painless patellar crackle during an otherwise negative McMurray."]
      - name: An effusion
        counts: ["Fluid wave present, with a ballotable patella.", "Moderate effusion."]
        near_miss: ["Feels puffy to {him}; no fluid on sweep test.", "Slight prepatellar thickening, with a dry joint."]
    complete: ["Knee exam otherwise normal."]
  locking:
    type: flag
    label: True locking
    record: visit
    present: ["Several times a week the knee jams half bent, and {he} has to jiggle it before it will straighten.", "Twice the knee has stuck short of straight for an hour until something popped free."]
    absent: ["What {he} calls locking is stiffness after sitting; the knee always straightens.", "The knee clicks, but has never caught or stuck."]
  care_weeks:
    type: duration
    label: Weeks of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 15]
    started: ["Began a supervised knee exercise program on {date}.", "PT and ibuprofen under way since {date}."]
    ended: ["Stuck with the therapy through {date}, and the knee still hurts.", "Gave up on rehab {date}."]
  defect:
    type: flag
    label: Focal cartilage defect down to bone
    record: mri
    present: ["A sharply edged 12 mm crater on the medial femoral condyle exposes subchondral bone.", "Focal full-thickness chondral defect of the medial condyle, 1 cm2."]
    absent: ["A shallow fissure on the medial femoral condyle involves under half the cartilage depth; no focal crater.", "No discrete full-thickness chondral defect is seen."]
criteria:
  - {id: tear, text: "MRI shows a tear that reaches a surface of the meniscus.", fact: tear, equals: true}
  - {id: signs, text: "The examination shows at least {limit} of these signs.", fact: signs, at_least: 2}
  - id: timing
    text: "The knee locks, or has not settled with care."
    any:
      - {id: locking, text: "The knee sticks so that it cannot be straightened.", fact: locking, equals: true}
      - {id: care, text: "Conservative care lasted at least {limit} weeks.", fact: care_weeks, at_least: 6}
exclusions:
  - {id: arthritis, text: "Radiographs show Kellgren-Lawrence grade {limit} or higher.", fact: grade, at_least: 3}
lines:
  commercial: {care: 12}
  medicaid: {signs: 1}
earlier:
  - {until: 2026-03-31, changes: {arthritis: 4}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {care: 8}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-10}]
