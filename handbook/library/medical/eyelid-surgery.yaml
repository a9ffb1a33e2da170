number: MP-109
title: Upper eyelid surgery
service_type: surgical
specialty: Oculoplastic surgery
basis: LCD L34528
overview: >-
  Removing excess skin or tightening the muscle that lifts the lid is reconstructive when the lid blocks sight,
  and cosmetic when it does not. Measurements and visual fields, with the lid at rest and taped up, tell the
  two apart.
patients: {ages: [55, 86]}
sites: [office, ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: H02.831, label: Excess skin of the right upper eyelid, side: right}
  - {code: H02.834, label: Excess skin of the left upper eyelid, side: left}
  - {code: H02.401, label: Drooping of the right eyelid, side: right}
  - {code: H02.402, label: Drooping of the left eyelid, side: left}
services:
  - code: "15823"
    label: Removal of heavy excess skin from an upper eyelid
    order: ["{side} upper lid blepharoplasty"]
  - code: "67904"
    label: Tightening of the lid-lifting muscle through the skin
    order: ["{side} external levator advancement"]
  - code: "67900"
    label: Lift of a drooping brow
    role: add_on
    order: ["{side} direct brow lift"]
    criteria:
      - {id: brow, text: "The brow rests below the upper rim of the orbit.", fact: brow, equals: true}
  - code: "15820"
    label: Removal of skin from a lower eyelid
    role: not_covered
    order: ["{side} lower lid blepharoplasty to smooth the contour"]
records:
  visit:
    title: Oculoplastic consultation
    kind: progress_note
    author: Oculoplastic surgery
    topics: [consultation, exam, MRD, margin reflex, brow, complaint]
    filler:
      - "Sent by {his} optometrist about the {side} upper lid. No lid trauma or surgery."
      - "Pupils equal and reactive. Redundant skin and a high crease on the {side}."
      - "Good Bell's phenomenon, no lagophthalmos, cornea clear."
      - "Warned of bruising, dry eye and asymmetry."
  fields:
    title: Taped and untaped visual fields
    kind: procedure_report
    author: Ophthalmology
    topics: [visual field, perimetry, taped, superior field]
    filler:
      - "Superior field of the {side} eye, tested at rest and with the lid taped up."
      - "Fixation was steady, with few false responses."
      - "Near correction was used; pupil undilated."
  optometry:
    title: Optometry examination
    kind: outside_record
    author: Optometry
    topics: [optometry, eye exam, double vision, fatigue, myasthenia]
    filler:
      - "Refraction is little changed."
      - "Discs pink and sharp; maculae flat."
      - "Early lens changes in both eyes."
facts:
  complaint:
    type: flag
    label: The lid interferes with sight
    record: visit
    present: ["Props the lid up with a finger to read, and misses overhead traffic lights.", "Keeps hitting {his} head on cabinets that {he} does not see, and tips {his} chin up to drive."]
    absent: ["People say {he} looks tired, which bothers {him}; reading and driving are no trouble.", "Wants the eyes to match for a family wedding. Notices nothing in the way of {his} sight."]
  mrd:
    type: number
    label: Margin reflex distance in millimeters
    record: visit
    range: [0.5, 4]
    step: 0.5
    say: ["MRD1 on the {side} is {value} mm, brow relaxed.", "The {side} upper lid edge sits {value} mm above the corneal light reflex."]
  gain:
    type: choice
    label: Gain in the upper field with the lid lifted
    record: fields
    options:
      large:
        label: 20 degrees or more
        say: ["The field reaches 18 degrees above fixation at rest and 44 degrees taped.", "Superior limit: untaped 15 degrees, taped 40."]
      moderate:
        label: 12 to 19 degrees
        say: ["The field reaches 24 degrees above fixation at rest and 38 degrees taped.", "Superior limit: untaped 22 degrees, taped 37."]
      slight:
        label: under 12 degrees and under 30%
        say: ["The field reaches 36 degrees above fixation at rest and 42 degrees taped.", "Superior limit: untaped 30 degrees, taped 34."]
  fields_age:
    type: recency
    label: Months since the visual fields
    record: fields
    unit: months
    range: [2, 20]
    dates_record: true
    say: ["Perimetry done {date}.", "Date of testing: {date}."]
  brow:
    type: flag
    label: Brow below the orbital rim
    record: visit
    present: ["The {side} brow hangs 4 mm under the bony rim.", "With the forehead at rest, the brow drops below the supraorbital ridge."]
    absent: ["The brow looks heavy but sits 3 mm above the rim.", "Some brow descent with age, still above the supraorbital ridge."]
  myasthenia:
    type: flag
    label: Signs of myasthenia that have not been worked up
    record: optometry
    present: ["The droop worsens by evening with double vision, and lifts after an ice pack; no one has looked into this.", "Lid fatigues on sustained upgaze and varies hour to hour. Neurology referral not yet made."]
    absent: ["An aunt had myasthenia. {His} lid height is the same all day and does not fatigue.", "Ice test negative, no diplopia, no variability."]
criteria:
  - {id: complaint, text: "The member reports that the lid interferes with sight.", fact: complaint, equals: true}
  - {id: mrd, text: "The margin reflex distance is at most {limit} mm.", fact: mrd, at_most: 2.5}
  - {id: field, text: "Lifting the lid enlarges the upper field by {limit}.", fact: gain, one_of: [moderate, large]}
  - {id: recent, text: "The fields were tested at most {limit} months before the date of service.", fact: fields_age, at_most: 12, waived: true}
exclusions:
  - {id: myasthenia, text: "The droop varies or fatigues, and myasthenia has not been investigated.", fact: myasthenia, equals: true, waived: true}
lines:
  commercial: {field: [large], myasthenia: required}
  medicaid: {recent: required, myasthenia: required}
earlier:
  - {until: 2026-03-31, changes: {mrd: 2}}
updates:
  - lines: [medicaid]
    limits: {mrd: 3}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2025-11}, {issued: 2025-12, starts: 2026-02-01}, {issued: 2026-01, starts: 2026-10-01}]
