number: MP-104
title: Lumbar epidural steroid injection
service_type: pain_management
specialty: Pain medicine
basis: LCD L36920
overview: >-
  Steroid placed beside an inflamed nerve root can ease sciatica for weeks or months. It does not treat pain
  confined to the back, and repeated doses weaken bone. The plan asks for root pain that imaging explains,
  a trial of simpler care, and proof that any earlier injection worked or that the approach will change.
patients: {ages: [32, 80]}
sites: [office, ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M54.16, label: Lumbar radiculopathy}
  - {code: M54.17, label: Lumbosacral radiculopathy}
services:
  - code: "62323"
    label: Image-guided interlaminar lumbar epidural injection
    order: ["interlaminar lumbar epidural steroid injection under fluoroscopy"]
  - code: "64483"
    label: Image-guided transforaminal lumbar epidural injection at one level
    order: ["single-level lumbar transforaminal ESI under fluoroscopy", "fluoro-guided lumbar TFESI at one level"]
  - code: "S9090"
    label: Session on a motorized spinal traction table
    role: not_covered
    order: ["a session of motorized spinal decompression"]
records:
  visit:
    title: Pain clinic visit
    kind: progress_note
    author: Pain medicine
    topics: [exam, pain score, leg pain, previous injection, relief]
    filler:
      - "Burning pain runs from the right buttock down the outer calf to the big toe, worse with sitting."
      - "No saddle numbness or sphincter trouble."
      - "SLR reproduces the leg pain on the right. Pinprick dulled in the right L5 dermatome."
      - "Explained dural puncture, bleeding and a passing rise in blood sugar."
  mri:
    title: Lumbar MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, disc, nerve root, stenosis]
    filler:
      - "Sagittal and axial T1 and T2 sequences without contrast."
      - "Conus ends at L1 with normal signal. Vertebral heights are kept."
      - "Incidental hemangioma in the L2 body."
  primary:
    title: Primary care follow-up
    kind: progress_note
    author: Family medicine
    topics: [primary care, conservative, therapy, infection, fever]
    filler:
      - "Sciatica on the right continues to be the main complaint."
      - "Walks on heels and toes. Knee jerks are equal."
      - "Advised to stay active and avoid bed rest."
facts:
  concordant:
    type: flag
    label: Imaging that explains the leg pain
    record: mri
    present:
      - "A right paracentral protrusion at L4-5 displaces the traversing right L5 root."
      - "Disc and osteophyte narrow the right L5-S1 foramen and flatten the exiting L5 nerve."
    absent:
      - "A small left-sided protrusion at L2-3 touches the left L3 root; every root on the right is free."
      - "Discs are mildly desiccated, with no herniation, stenosis or root contact at any level."
  baseline:
    type: flag
    label: Baseline score on a pain or disability scale
    record: visit
    present: ["Rates the leg 7/10 today.", "ODI filled out in the waiting room: 46%."]
    absent:
      - "Calls the pain awful but would not put a number on it, and left the Oswestry blank."
      - "No pain or disability scale has been taken; we will do one after the procedure."
  care_weeks:
    type: duration
    label: Weeks of conservative care
    course: conservative care
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 12]
    started: ["For this flare, began an NSAID and directed exercises on {date}.", "Treatment of the present episode, with PT and naproxen, dates from {date}."]
    ended: ["Kept up the exercises and anti-inflammatory until {date}, no better.", "Stopped PT and medication {date} for lack of effect."]
  history:
    type: choice
    label: Earlier epidural injections
    record: visit
    options:
      none:
        label: a first lumbar epidural injection
        say: ["Has had a cortisone shot in the shoulder, never one in the spine.", "An epidural was once offered and {he} turned it down; this would be the first."]
      helped:
        label: a repeat after success (at least 50% relief for 3 months, and under 4 sessions in the past 12 months)
        say: ["{His} only previous ESI took away three quarters of the pain for five months.", "Two lumbar epidurals in the past year; the later gave 60% relief for four months."]
      changed:
        label: a changed approach (after one failed injection more than 14 days ago)
        say: ["A single caudal ESI two months ago did nothing, so I am changing the route.", "No relief from {his} one epidural six weeks back, given caudally; we will come at it from above."]
      brief:
        label: the same approach after slight or brief relief
        say: ["The last ESI gave 80% relief for nine days; I will repeat it exactly.", "Previous epidural took off about a fifth of the pain. Same level, route and drug this time."]
      spent:
        label: a fifth session in 12 months
        say: ["Has had four lumbar ESIs in the last nine months, and liked each.", "This will be the fifth lumbar epidural session inside a year."]
  infection:
    type: flag
    label: Active infection
    record: primary
    present: ["Has a tender, draining abscess over the sacrum; culture sent.", "Febrile with flank pain and pyuria; treating as pyelonephritis."]
    absent: ["Shingles some years ago, fully healed. Afebrile, skin of the back clear.", "A grandchild has strep; {he} is well and swabbed negative."]
criteria:
  - {id: imaging, text: "Imaging shows a lesion at the nerve root and side that match the pain.", fact: concordant, equals: true}
  - {id: baseline, text: "A baseline score on a pain or disability scale is recorded.", fact: baseline, equals: true}
  - {id: care, text: "Conservative care for this episode lasted at least {limit} weeks.", fact: care_weeks, at_least: 4}
  - {id: history, text: "The request is for {limit}.", fact: history, one_of: [none, helped, changed]}
exclusions:
  - {id: infection, text: "The member has an active systemic infection or one at the injection site.", fact: infection, equals: true}
lines:
  commercial: {care: 6}
  medicaid: {history: [none, helped]}
earlier:
  - {until: 2025-09-30, changes: {baseline: waived}}
updates:
  - lines: [medicaid]
    limits: {care: 5}
    notices: [{issued: 2025-11, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-05-01}]
