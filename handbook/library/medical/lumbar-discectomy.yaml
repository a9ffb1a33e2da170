number: MP-123
title: Lumbar discectomy
service_type: surgical
specialty: Spine surgery
overview: >-
  Removing a herniated fragment relieves sciatica faster than waiting does, though most herniations shrink in time.
  It helps leg pain far more than back pain. Because fragments resorb, the scan must be recent.
patients: {ages: [24, 70]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M51.16, label: Lumbar disc disorder with radiculopathy}
  - {code: M51.26, label: Displaced lumbar disc}
services:
  - code: "63030"
    label: Removal of a herniated fragment at one lumbar level
    order: ["left L4-5 microdiscectomy", "left L4-5 laminotomy and fragment excision"]
  - code: "22526"
    label: Heating of a disc's outer wall through a needle
    role: not_covered
    order: ["intradiscal electrothermal annuloplasty"]
records:
  visit:
    title: Neurosurgery consultation
    kind: progress_note
    author: Neurosurgery
    topics: [consultation, exam, leg pain, foot drop, straight leg raise]
    filler:
      - "Back and left leg pain, on and off for a couple of years, dating from lifting a cooler."
      - "Voiding normally, with no perineal numbness."
      - "Lists slightly when standing. Hip range is full."
      - "Explained recurrence, dural tear and lifting limits."
  mri:
    title: Lumbar MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, herniation, root]
    filler:
      - "Unenhanced lumbar study, without motion artifact."
      - "Alignment is normal, with no pars defect."
      - "Conus and cauda equina are unremarkable."
  therapy:
    title: Physical therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, McKenzie, conservative]
    filler:
      - "Repeated extension, nerve glides and trunk endurance work."
      - "Symptoms did not centralize."
      - "Taught hip hinging and sitting posture."
facts:
  herniation:
    type: flag
    label: Herniation that compresses the matching root
    record: mri
    present: ["An L4-5 extrusion fills the left lateral recess and flattens the left L5 root.", "The left L5 nerve is pushed backward and compressed by herniated L4-5 disc."]
    absent: ["The L4-5 herniation points to the right; nothing touches a left-sided root.", "Small central L4-5 protrusion with an annular fissure, clear of all roots."]
  mri_age:
    type: recency
    label: Months since the MRI
    record: mri
    unit: months
    range: [2, 16]
    dates_record: true
    say: ["Scanned on {date}.", "Examination date {date}."]
  dominant:
    type: flag
    label: Leg pain worse than back pain
    record: visit
    present: ["Could live with the back; it is the leg that {he} wants fixed.", "Leg 8/10, back 3/10."]
    absent: ["The leg is a nuisance, but the back is what stops {him}.", "Back 8/10, leg 2/10."]
  tension:
    type: flag
    label: Positive straight leg raise
    record: visit
    present: ["Lifting the straight left leg to 35 degrees shoots pain to the foot.", "SLR on the left is positive, with pain below the knee."]
    absent: ["SLR to 80 degrees causes only hamstring tightness.", "Raising the leg hurts in the back alone, with nothing down the limb."]
  power:
    type: number
    label: Strength of the weakest muscle out of 5
    record: visit
    range: [2, 5]
    say: ["Left EHL and tibialis anterior {value}/5, the rest full.", "Dorsiflexion on the left grades {value} of 5; no other group is weaker."]
  therapy_weeks:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: therapy
    ended_in: visit
    unit: weeks
    range: [2, 14]
    started: ["Began treatment with us on {date}.", "Episode of care opened {date}, with regular attendance."]
    ended: ["{His} last PT appointment was {date}.", "Quit therapy after the session of {date}, no better."]
criteria:
  - {id: herniation, text: "MRI shows a herniation compressing the root and side that match the symptoms.", fact: herniation, equals: true}
  - {id: recent, text: "The MRI was done at most {limit} months before the date of service.", fact: mri_age, at_most: 12}
  - id: indication
    text: "The leg is weak, or sciatica has outlasted therapy."
    any:
      - {id: power, text: "A muscle of that root has strength of at most {limit} out of 5.", fact: power, at_most: 3}
      - id: sciatica
        text: "Sciatica persists."
        all:
          - {id: dominant, text: "Leg pain is worse than back pain.", fact: dominant, equals: true}
          - {id: tension, text: "Straight leg raising sends pain down the leg.", fact: tension, equals: true}
          - {id: therapy, text: "Physical therapy lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 6}
lines:
  commercial: {recent: 6}
  medicare_advantage: {tension: waived}
earlier:
  - {until: 2025-09-30, changes: {therapy: 12}}
  - {until: 2026-05-31, changes: {therapy: 8}}
updates:
  - lines: [medicare_advantage]
    limits: {recent: 10}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-09, starts: 2026-10-01}, {issued: 2025-12, starts: 2026-06-01}]
  - lines: [commercial, medicare_advantage]
    limits: {therapy: 5}
    notices: [{issued: 2026-02, starts: 2026-04-01}, {issued: 2026-03}, {issued: 2026-04, starts: 2026-11-01}]
