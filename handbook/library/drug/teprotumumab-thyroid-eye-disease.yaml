number: RX-327
title: Teprotumumab for thyroid eye disease
service_type: drug
specialty: Oculoplastic surgery
overview: >-
  One course of eight teprotumumab infusions reduces bulging and double vision. It raises blood sugar and can inflame the bowel.
  The plan covers it for active disease of at least moderate degree, once the thyroid is near normal.
patients: {ages: [28, 74]}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: E05.00, label: "Graves' disease with orbitopathy"}
services:
  - {code: J3241, label: "Teprotumumab, per 10 mg", order: ["an eight-dose course of teprotumumab", "teprotumumab every three weeks"], units: 1150, max_units: 1600}
  - {code: "92557", label: Full hearing test, role: no_authorization, order: ["a baseline audiogram"]}
records:
  visit:
    title: Orbital clinic note
    kind: progress_note
    author: Oculoplastic surgery
    topics: [clinical activity score, proptosis, Hertel, double vision]
    filler: ["Friends say that {his} eyes look different from old photographs.", "Uses tears by day and ointment at night.", "Color plates full; no afferent pupillary defect.", "Counseled on hearing changes and muscle cramps."]
  labs:
    title: Thyroid and glucose results
    kind: lab_result
    author: Clinical chemistry
    topics: [free T4, thyroid, A1c]
    filler: ["Patient denies biotin use.", "TSH receptor antibody is detected.", "No hemoglobin variant interfered."]
  endocrine:
    title: Endocrinology letter
    kind: outside_record
    author: Endocrinology
    topics: [Graves, bowel disease, past history, earlier infusions]
    filler: ["I follow this patient for Graves' disease.", "The gland is smooth, without nodules.", "We have avoided radioiodine because of the eyes."]
facts:
  activity: {type: number, label: Clinical activity score, record: visit, range: [1, 7], say: ["CAS {value}/7 in the worse orbit.", "Counting pain, redness and swelling, the activity score is {value} of 7."]}
  proptosis: {type: number, label: Millimeters of proptosis above normal, record: visit, range: [1, 7], step: 0.5, say: ["Hertel reading on the worse side is {value} mm beyond the upper norm for {his} sex and ancestry.", "Exophthalmos exceeds the normal limit by {value} mm."]}
  diplopia:
    type: flag
    label: Double vision with both eyes open
    record: visit
    present: ["Sees two of every road sign, one above the other, unless {he} shuts an eye.", "Wears tape over one lens to get a single image; there is a restrictive hypotropia."]
    absent: ["Ghosting clears with a blink and comes from dryness; the eyes are aligned in all gazes.", "Single vision in every direction, with full ductions."]
  thyroxine: {type: number, label: Free T4 in ng/dL, record: labs, range: [0.9, 3.6], step: 0.1, say: ["Free thyroxine {value} ng/dL.", "FT4: {value} ng/dL."]}
  a1c: {type: number, label: Hemoglobin A1c in percent, record: labs, range: [5.2, 10.4], step: 0.1, say: ["HbA1c {value}%.", "Glycated hemoglobin is {value}%."]}
  bowel:
    type: flag
    label: Inflammatory bowel disease
    record: endocrine
    present: ["Other history: ileal Crohn's, followed by GI.", "Takes mesalamine for biopsy-proven ulcerative proctosigmoiditis."]
    absent: ["Has IBS; colonoscopy with biopsies was normal.", "Loose stools at diagnosis were from thyrotoxicosis. A brother has Crohn's, but {he} does not."]
  earlier_course:
    type: flag
    label: An earlier full course
    record: endocrine
    present: ["Completed all eight IGF-1R antibody (teprotumumab) infusions in another state, and the eyes later relapsed.", "The eyes improved for a time after a full course of teprotumumab under a former insurer."]
    absent: ["A former doctor applied for teprotumumab, but no dose was given.", "The only infusions {he} has had for the eyes were methylprednisolone."]
criteria:
  - {id: activity, text: "The clinical activity score is at least {limit}.", fact: activity, at_least: 4}
  - id: degree
    text: "The disease is moderate or severe."
    any:
      - {id: proptosis, text: "Proptosis is at least {limit} mm above normal.", fact: proptosis, at_least: 3}
      - {id: diplopia, text: "There is double vision from misalignment of the eyes.", fact: diplopia, equals: true}
  - {id: thyroid, text: "Free T4 is at most {limit} ng/dL.", fact: thyroxine, at_most: 2.6}
  - {id: glucose, text: "Hemoglobin A1c is below {limit} percent.", fact: a1c, below: 9}
exclusions:
  - {id: bowel, text: "The member has inflammatory bowel disease.", fact: bowel, equals: true}
  - {id: repeat, text: "The member has already had a full course of teprotumumab.", fact: earlier_course, equals: true}
lines: {medicare_advantage: {activity: 3}, medicaid: {glucose: 8}}
earlier: [{until: 2025-12-31, changes: {thyroid: 1.8}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {activity: 5}
    notices: [{issued: 2025-11, starts: 2026-01-01}, {issued: 2025-12}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-04}]
  - lines: [commercial, medicaid]
    limits: {proptosis: 4}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-10, starts: 2026-08-01}, {issued: 2025-11, starts: 2025-12-01}, {issued: 2026-02}, {issued: 2026-04, starts: 2026-06-01}]
