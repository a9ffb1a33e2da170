number: MP-138
title: Breast reduction
service_type: surgical
specialty: Plastic surgery
overview: >-
  Reducing very heavy breasts relieves pain and skin breakdown. A lift, or a small reduction for shape, is cosmetic.
  The plan looks at symptoms, at the amount of tissue to be removed, and at whether support and therapy were tried.
patients: {ages: [24, 68], sex: female}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: N62, label: Enlarged breasts}
  - {code: N64.81, label: Sagging of the breasts}
services:
  - code: "19318"
    label: Surgical reduction of the breast
    order: ["bilateral reduction mammaplasty", "Wise-pattern reduction of both breasts"]
  - code: "15877"
    label: Liposuction of the trunk
    role: not_covered
    order: ["liposuction of the flanks for contour"]
records:
  visit:
    title: Plastic surgery consultation
    kind: progress_note
    author: Plastic surgery
    topics: [consultation, exam, grams, resection, grooving]
    filler:
      - "Large-breasted since her teens, with no recent change in size. Not pregnant or nursing."
      - "Grade III ptosis, left slightly lower than right."
      - "No nipple discharge or axillary nodes."
      - "Went over scars, altered sensation and nipple loss."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, rash, support bra, therapy, back pain]
    filler:
      - "Asks for a letter to the plastic surgeon."
      - "No scoliosis. Arm reflexes are symmetric."
      - "No breast cancer in the family."
  mammogram:
    title: Mammogram
    kind: imaging_report
    author: Breast imaging
    topics: [mammogram, imaging, BI-RADS, screening]
    filler:
      - "Bilateral CC and MLO views with tomosynthesis; tiled images were needed."
      - "Scattered fibroglandular density."
      - "No skin thickening."
facts:
  age: {type: age}
  symptoms:
    type: count
    label: Effects of breast weight
    record: visit
    items:
      - name: Persistent neck or upper back pain
        counts: ["Aches between the shoulder blades by midmorning every day, eased by holding the breasts up.", "Constant neck pain from the forward pull."]
        near_miss: ["Her only backache is an occasional low one after gardening.", "Whiplash years ago resolved; neck and upper back feel fine."]
      - name: Grooving of the shoulders by bra straps
        counts: ["Straps have worn deep, darkened furrows into both shoulders.", "Permanent strap indentations bilaterally."]
        near_miss: ["Faint strap marks faded within minutes; no grooves.", "Says straps dig in, but the shoulder contour is smooth."]
      - name: Rash under the breasts that returns despite treatment
        record: primary
        counts: ["Inframammary intertrigo is back yet again despite nystatin.", "Raw, weeping folds under both breasts, recurring through prescription creams."]
        near_miss: ["One heat rash beneath the breasts cleared by itself and never returned.", "Eczema at the elbows; inframammary skin is always clear."]
    complete: ["She has no breast-related complaint besides any that I or her PCP describe."]
  grams:
    type: number
    label: Tissue to be removed from each breast in grams
    record: visit
    range: [250, 900]
    step: 25
    say: ["I expect to take about {value} g from each side.", "Estimated resection: {value} grams per breast."]
  care_months:
    type: duration
    label: Months of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: months
    range: [1, 9]
    started: ["Fitted for a wide-strap support bra and began posture exercises {date}.", "Supportive garments and PT started on {date}."]
    ended: ["Kept up the support bra and exercises through {date}.", "Conservative measures were followed until {date}."]
  mammogram_age:
    type: recency
    label: Months since the mammogram
    record: mammogram
    unit: months
    range: [2, 30]
    dates_record: true
    say: ["Exam performed {date}.", "Date of mammography: {date}."]
  finding:
    type: flag
    label: A mammogram finding that awaits workup
    record: mammogram
    present: ["New clustered calcifications on the left need magnification views, not yet done (BI-RADS 0).", "Irregular 8 mm right mass; biopsy is advised and outstanding."]
    absent: ["A clip marks an old benign biopsy. Nothing suspicious (BI-RADS 2).", "A stable oil cyst needs no further workup."]
criteria:
  - {id: symptoms, text: "The member has at least {limit} of these.", fact: symptoms, at_least: 2}
  - {id: grams, text: "The surgeon expects to remove at least {limit} grams from each breast.", fact: grams, at_least: 500}
  - {id: care, text: "Conservative care lasted at least {limit} months.", fact: care_months, at_least: 3}
  - id: screening
    text: "Breast cancer screening is current, or not yet due."
    any:
      - {id: young, text: "The member is younger than {limit}.", fact: age, below: 40}
      - {id: mammogram, text: "A mammogram was done at most {limit} months before the date of service.", fact: mammogram_age, at_most: 12}
exclusions:
  - {id: finding, text: "A mammogram finding still awaits workup.", fact: finding, equals: true}
lines:
  medicare_advantage: {grams: 400}
  medicaid: {care: 6}
earlier:
  - {until: 2025-09-30, changes: {symptoms: 1}}
  - {until: 2026-03-31, changes: {mammogram: 24}}
updates:
  - lines: [medicare_advantage]
    limits: {grams: 425}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2025-12, starts: 2026-06-01}, {issued: 2026-05}]
  - lines: [commercial, medicaid]
    limits: {mammogram: 15}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-10}, {issued: 2026-04, starts: 2026-05-01}, {issued: 2026-05, starts: 2026-10-01}, {issued: 2026-06, starts: 2026-06-10}]
