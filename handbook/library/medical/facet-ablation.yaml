number: MP-105
title: Radiofrequency ablation of lumbar facet nerves
service_type: pain_management
specialty: Pain medicine
basis: LCD L34892
overview: >-
  Heating the medial branch nerves interrupts pain from the facet joints. No examination or scan can show that
  the facets are the source, and a single numbing block is often falsely positive, so the plan asks for two.
  This policy governs a first ablation in the lumbar region.
patients: {ages: [42, 82]}
sites: [office, ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: M47.816, label: Lumbar spondylosis}
  - {code: M47.817, label: Lumbosacral spondylosis}
services:
  - code: "64635"
    label: Heat lesion of the nerves to one lumbar facet joint
    order: ["radiofrequency ablation of the medial branches to one lumbar facet joint", "lumbar medial branch RFA, first joint"]
  - code: "64636"
    label: Heat lesion of the nerves to a further lumbar facet joint
    role: add_on
    order: ["ablation at a second, adjacent facet level"]
    criteria:
      - {id: second_level, text: "Both diagnostic blocks included the additional level.", fact: second_level, equals: true}
  - code: "M0076"
    label: Injection of an irritant to tighten ligaments
    role: not_covered
    order: ["dextrose prolotherapy of the lumbar ligaments"]
records:
  visit:
    title: Pain clinic follow-up
    kind: progress_note
    author: Pain medicine
    topics: [exam, back pain, second block, relief, follow-up]
    filler:
      - "Band of aching across the low back, worse on standing and twisting. Has never had an ablation."
      - "No fever, weight loss or history of cancer."
      - "Paraspinal tenderness; extension with rotation brings on the usual pain. FABER negative."
      - "Explained that the nerves regrow, and that a sunburn-like soreness may follow."
  block:
    title: Medial branch block report
    kind: procedure_report
    author: Interventional pain medicine
    topics: [block, medial branch, MBB, diagnostic, pain diary]
    filler:
      - "Prone, chlorhexidine prep, no sedation."
      - "Needle tips confirmed in two fluoroscopic views; contrast showed no vascular uptake."
      - "Bupivacaine 0.5 mL at each nerve, without steroid. No complication."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, conservative, therapy, onset, leg, radiculopathy]
    filler:
      - "Backache is again the chief concern."
      - "No abdominal bruit or pulsatile mass. No CVA tenderness."
      - "Talked about lifting technique and a firmer mattress."
facts:
  chronic:
    type: flag
    label: Back pain for three months or more
    record: visit
    present: ["The back has hurt daily for about two years.", "Has not had a pain-free week in the last ten months."]
    absent: ["A bout of back pain years ago cleared entirely; this one began only nine weeks ago.", "Never had back trouble until ten weeks ago."]
  care:
    type: flag
    label: Conservative care failed
    record: primary
    present: ["Went to every PT session and took the meloxicam, and is no better.", "Chiropractic, home stretches and naproxen all given an honest try, to no avail."]
    absent: ["PT referral and meloxicam were both ordered; {he} used neither and has tried nothing else.", "Wants to skip therapy and pills for the back, and has had neither."]
  first_relief:
    type: number
    label: Percent relief from the first block
    record: block
    range: [40, 100]
    step: 5
    say: ["With this first block, the usual pain fell by {value}% for as long as the anesthetic lasted.", "Block no. 1 diary: {value}% relief."]
  second_relief:
    type: number
    label: Percent relief from the second block
    record: visit
    range: [40, 100]
    step: 5
    say: ["The confirmatory block took away {value}% of the pain until it wore off.", "MBB #2: {value}% better by diary."]
  gap:
    type: duration
    label: Days between the two blocks
    record: block
    ended_in: visit
    unit: days
    range: [6, 30]
    started: ["Initial diagnostic block performed {date}.", "Date of first MBB: {date}."]
    ended: ["Came back for the second block on {date}.", "Repeat MBB was done {date}."]
  second_level:
    type: flag
    label: Both blocks covered the additional level
    record: visit
    present: ["Each block covered both the L4-5 and L5-S1 joints.", "The same two adjacent joints were numbed on both occasions."]
    absent: ["Only one joint was ever blocked, though its neighbor looks arthritic too.", "The adjacent joint was included in the first block and left out of the second."]
  radiculopathy:
    type: flag
    label: Untreated radiculopathy
    record: primary
    present:
      - "New shooting pain to the left heel, with a lost ankle jerk and positive SLR; nobody has addressed this yet."
      - "Also has electric pain down the right shin with a weak EHL, an L5 root picture, so far untreated."
    absent:
      - "Sciatica in {his} thirties went away for good. Nothing below the buttocks now; reflexes normal."
      - "Worries about a pinched nerve, but has no leg pain, and SLR, power and sensation are normal."
criteria:
  - {id: chronic, text: "By the ordering visit, the present axial back pain had lasted at least 3 months.", fact: chronic, equals: true}
  - {id: care, text: "Conservative care was tried and failed.", fact: care, equals: true}
  - id: blocks
    text: "Diagnostic blocks point to the facet joints."
    all:
      - {id: first, text: "The first block gave at least {limit}% relief.", fact: first_relief, at_least: 80}
      - {id: second, text: "The second block gave at least {limit}% relief.", fact: second_relief, at_least: 80}
      - {id: gap, text: "The blocks were at least {limit} days apart.", fact: gap, at_least: 14}
exclusions:
  - {id: radiculopathy, text: "The member has untreated radiculopathy.", fact: radiculopathy, equals: true}
lines:
  commercial: {first: 70, second: 70}
  medicaid: {first: 50, second: 50}
earlier:
  - {until: 2026-03-31, changes: {gap: 7}}
updates:
  - lines: [medicaid]
    limits: {second: 55}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-04-01}]
  - lines: [medicaid]
    limits: {first: 60}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2026-02}, {issued: 2026-04, starts: 2026-05-01}]
