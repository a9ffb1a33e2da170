number: MP-212
title: MRI of the lumbar spine
service_type: radiology
specialty: Physical medicine and rehabilitation
overview: >-
  Most back and leg pain settles without imaging, and early MRI finds harmless changes that lead to
  needless procedures. The plan covers MRI at once for a warning sign, and otherwise after a trial of
  care when the result would lead to an injection or an operation.
patients: {ages: [28, 76]}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: M54.16, label: Lumbar radiculopathy}
  - {code: M54.51, label: Vertebrogenic low back pain}
services:
  - code: "72148"
    label: Lumbar MRI without contrast
    order: ["MRI of the lumbar spine without contrast", "a noncontrast L-spine MRI"]
  - code: "72100"
    label: Lumbar radiographs, two or three views
    role: no_authorization
    order: ["AP and lateral lumbar films"]
records:
  visit:
    title: Spine clinic note
    kind: progress_note
    author: Physical medicine and rehabilitation
    topics: [exam, strength, neurological, plan, injection, surgery]
    filler:
      - "Low back ache spreading into the buttock and thigh, worse with sitting and bending."
      - "No fall or collision. Bladder and bowels are normal, with no saddle numbness."
      - "Paraspinals are tight; hips rotate freely."
      - "Encouraged to keep moving and avoid bed rest."
  therapy:
    title: Physical therapy progress report
    kind: outside_record
    author: Physical therapy
    topics: [physical therapy, PT, conservative care, exercise]
    filler:
      - "Directional-preference exercises, trunk stabilization and nerve glides."
      - "Desk set-up and lifting technique reviewed."
      - "Relief lasts an hour or so after each session."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, cancer history, red flags, previous MRI, pacemaker]
    filler:
      - "In about {his} back; heat helps a little."
      - "No fever, chills or injection drug use."
      - "Abdomen soft, with no pulsatile mass."
  old_scan:
    title: Earlier lumbar MRI
    kind: imaging_report
    author: Radiology
    topics: [prior MRI, previous imaging, last scan]
    filler:
      - "Sagittal and axial T1 and T2 sequences."
      - "Disc desiccation at L4-5 and L5-S1 with endplate change."
      - "The conus ends at L1 and is normal."
facts:
  weakness:
    type: flag
    label: Objective motor weakness
    record: visit
    present: ["One foot slaps on walking; dorsiflexion on that side is 3/5, which is new.", "Cannot do a single heel raise on the painful side, and EHL has dropped to 3/5."]
    absent: ["Says the leg feels weak, but power is 5/5 in every myotome and {he} heel- and toe-walks.", "Gives way from pain at first; with encouragement strength is full."]
  cancer:
    type: flag
    label: Personal history of a cancer that spreads to bone
    record: primary
    present: ["Had a kidney removed for renal cell carcinoma and is still under surveillance.", "PMH includes a lobectomy for lung adenocarcinoma."]
    absent: ["{His} father's cancer went to the spine, which worries {him}; {he} has never had any.", "A benign colon polyp is the only growth {he} has had."]
  care:
    type: duration
    label: Weeks of physical therapy
    course: physical therapy
    record: therapy
    ended_in: visit
    unit: weeks
    range: [2, 14]
    started: ["Evaluated and first treated {date}; seen twice weekly.", "Plan of care opened with a first session on {date}."]
    ended: ["Most recent PT session was {date}, and {he} is no better.", "Stuck with therapy until {date} without improvement."]
  candidate:
    type: flag
    label: An injection or surgery is being considered
    record: visit
    present: ["If the pictures show a target, {he} would go ahead with an injection or see the surgeon.", "Need the level before booking a spinal injection, which {he} is keen to have."]
    absent: ["Wants no needles and no operation whatever it shows; just wishes to see what is there.", "Treatment will remain exercise regardless of the images."]
  last_scan:
    type: recency
    label: Months since the last lumbar MRI
    record: old_scan
    dates_record: true
    unit: months
    range: [4, 30]
    say: ["Examination performed {date}.", "Date of study: {date}."]
criteria:
  - id: indication
    text: "There is a reason to image now."
    any:
      - {id: weakness, text: "Examination shows true motor weakness in the leg.", fact: weakness, equals: true}
      - {id: cancer, text: "The member has had a cancer that can spread to bone.", fact: cancer, equals: true}
      - id: persistent
        text: "Pain has persisted and imaging would guide treatment."
        all:
          - {id: care, text: "Physical therapy lasted at least {limit} weeks without relief.", fact: care, at_least: 6}
          - {id: candidate, text: "A spinal injection or surgery is being considered.", fact: candidate, equals: true}
          - {id: interval, text: "At least {limit} months have passed since the last lumbar MRI.", fact: last_scan, at_least: 12}
lines:
  commercial: {care: 8}
  medicaid: {care: 4, candidate: waived}
earlier:
  - {until: 2026-03-31, changes: {interval: 18}}
updates:
  - lines: [commercial]
    limits: {care: 5}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-05}]
  - lines: [medicaid, medicare_advantage]
    limits: {interval: 15}
    notices: [{issued: 2026-01, starts: 2026-09-01}, {issued: 2026-04, starts: 2026-06-01}]
