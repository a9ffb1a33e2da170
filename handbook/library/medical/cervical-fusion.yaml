number: MP-121
title: Anterior cervical discectomy and fusion
service_type: surgical
specialty: Spine surgery
overview: >-
  Removing a neck disc and fusing the level frees a compressed cord or nerve root. Cord damage does not wait for
  therapy. A pinched root usually recovers by itself, so surgery follows a trial of care unless the arm is weak.
patients: {ages: [38, 76]}
sites: [outpatient_hospital, inpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M50.322, label: Degenerated disc at C5-C6}
  - {code: M47.892, label: Cervical spondylosis}
services:
  - code: "22551"
    label: Disc removal and fusion of one neck level from the front
    order: ["C5-6 anterior cervical discectomy and fusion", "ACDF at C5-6"]
  - code: "22552"
    label: Disc removal and fusion of a further neck level
    role: add_on
    order: ["extension of the fusion to C6-7"]
    criteria:
      - {id: adjacent, text: "MRI shows compression of the cord or a root at the additional level.", fact: adjacent, equals: true}
  - code: "72040"
    label: Neck radiographs in two or three views
    role: no_authorization
    order: ["upright AP and lateral cervical films"]
records:
  visit:
    title: Spine surgery consultation
    kind: progress_note
    author: Neurosurgery
    topics: [consultation, exam, strength, reflexes, myelopathy]
    filler:
      - "Neck pain running down the right arm into the thumb. No trauma or earlier neck surgery."
      - "Spurling reproduces the right arm pain. Shoulder exam is benign."
      - "Tinel negative at wrist and elbow."
      - "Discussed hoarseness, swallowing trouble and nonunion."
  mri:
    title: Cervical spine MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, cord, foramen, stenosis]
    filler:
      - "Sagittal and axial sequences from the skull base to T2."
      - "Straightened lordosis, with loss of disc height at C5-6."
      - "Craniocervical junction is normal. No marrow lesion."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, conservative, therapy, nicotine, tobacco]
    filler:
      - "Neck and arm pain is disturbing {his} sleep."
      - "No lymphadenopathy or thyroid mass."
      - "Suggested raising the computer monitor."
facts:
  compression:
    type: choice
    label: Compression at C5-6
    record: mri
    options:
      cord: {label: the cord and the root, say: ["At C5-6 a disc-osteophyte flattens the cord and pinches the right C6 root.", "C5-6: CSF is effaced, the cord is deformed, and the right foramen is severely narrowed on its root."]}
      root: {label: the root alone, say: ["At C5-6 an uncovertebral spur compresses the right C6 root; CSF surrounds the cord.", "C5-6: foraminal herniation squeezes the exiting right nerve. Canal is ample."]}
      none: {label: neither, say: ["C5-6 bulges slightly, touching neither cord nor roots.", "C5-6: degeneration without canal or foraminal compromise."]}
  myelopathy:
    type: flag
    label: Signs of myelopathy
    record: visit
    present: ["Fumbles buttons; Hoffmann is present on both sides, with sustained ankle clonus.", "Legs are spastic and toes upgoing, and {he} cannot tandem walk."]
    absent: ["Read about myelopathy online. Gait is normal, toes downgoing, no Hoffmann or clonus.", "Reflexes are lively but normal, with no long-tract signs and nimble fingers."]
  power:
    type: number
    label: Strength of the weakest muscle out of 5
    record: visit
    range: [2, 5]
    say: ["Right wrist extension and biceps are {value}/5; all other groups 5/5.", "C6 myotome on the right grades {value} of 5, with nothing weaker elsewhere."]
  care_weeks:
    type: duration
    label: Weeks of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 16]
    started: ["Neck PT with traction, plus an NSAID, started {date}.", "Under treatment for the neck with therapy and medication since {date}."]
    ended: ["Therapy and medication continued to {date} without relief.", "Came off the conservative program on {date}, unimproved."]
  adjacent:
    type: flag
    label: Compression at C6-7
    record: mri
    present: ["C6-7: a right foraminal protrusion compresses the C7 root.", "The right C7 nerve is flattened by spurs at C6-7."]
    absent: ["C6-7 is narrowed and dark, but cord and roots are free there.", "C6-7: shallow bulge without neural contact."]
  nicotine:
    type: flag
    label: Current nicotine use
    record: primary
    present: ["Does not smoke, but goes through a can of snuff every other day.", "Set a quit date and missed it; still ten cigarettes daily."]
    absent: ["Twenty pack-years, but off all nicotine for a decade.", "Grew up among smokers and has never used tobacco or vaped."]
criteria:
  - id: indication
    text: "The cord or a root needs to be freed."
    any:
      - id: cord_route
        text: "There is myelopathy."
        all:
          - {id: cord, text: "At the level to be fused, MRI shows compression of {limit}.", fact: compression, one_of: [cord]}
          - {id: myelopathy, text: "The examination shows signs of myelopathy.", fact: myelopathy, equals: true}
      - id: root_route
        text: "There is radiculopathy that should not wait longer."
        all:
          - {id: root, text: "At the level to be fused, MRI shows compression of {limit}.", fact: compression, one_of: [cord, root]}
          - id: urgency
            text: "The arm is weak, or care has failed."
            any:
              - {id: power, text: "A muscle of that root has strength of at most {limit} out of 5.", fact: power, at_most: 3}
              - {id: care, text: "Conservative care lasted at least {limit} weeks.", fact: care_weeks, at_least: 6}
          - {id: nicotine, text: "The member uses no nicotine in any form.", fact: nicotine, equals: false, waived: true}
lines:
  commercial: {nicotine: required}
  medicaid: {care: 12}
earlier:
  - {until: 2026-03-31, changes: {power: 4}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {care: 10}
    notices: [{issued: 2025-11, starts: 2026-01-01}]
