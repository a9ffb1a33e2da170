number: RX-302
title: Intravenous golimumab for ankylosing spondylitis
service_type: drug
specialty: Rheumatology
overview: >-
  Golimumab is a TNF blocker for inflammatory disease of the spine. Back pain has many causes, so the plan asks for
  objective evidence of the disease and a trial of anti-inflammatory tablets. TNF blockers can worsen demyelinating disease.
patients: {ages: [24, 70]}
sites: [office, home]
diagnoses:
  - {code: M45.0, label: Ankylosing spondylitis at several levels of the spine}
  - {code: M45.8, label: Ankylosing spondylitis of the sacral region}
services:
  - {code: J1602, label: "Golimumab for infusion, per 1 mg", order: ["IV golimumab, dosed by weight", "golimumab infusions"], units: 640, max_units: 1000}
  - {code: "86140", label: C-reactive protein level, role: no_authorization, order: ["a follow-up CRP"]}
  - code: "27096"
    label: Image-guided injection of a sacroiliac joint
    role: add_on
    order: ["a fluoroscopic SI joint steroid injection"]
    criteria: [{id: target, text: "MRI shows active inflammation (marrow edema) in the joint.", fact: sacroiliitis, equals: true}]
records:
  visit:
    title: Spondyloarthritis clinic note
    kind: progress_note
    author: Rheumatology
    topics: [BASDAI, back pain, stiffness, exam, biologics]
    filler: ["Buttock pain that switches sides and eases once {he} is moving.", "No bloody stool and no red eye.", "FABER reproduces the pain. No dactylitis.", "Encouraged daily extension exercises."]
  imaging:
    title: Sacroiliac radiographs and MRI
    kind: imaging_report
    author: Radiology
    topics: [MRI, x-ray, sacroiliac, marrow edema]
    filler: ["AP pelvis, with coronal oblique T1 and STIR sequences.", "Hip joint spaces are preserved.", "No sacral fracture or pelvic mass."]
  primary:
    title: Primary care summary
    kind: outside_record
    author: Family medicine
    topics: [NSAID, naproxen, CRP, neurologic history, primary care]
    filler: ["Summary sent at the request of rheumatology.", "Has changed mattress and desk chair to no avail.", "No psoriasis on skin check."]
facts:
  basdai: {type: number, label: BASDAI score, record: visit, range: [2, 8.5], step: 0.5, say: ["The six-question BASDAI comes to {value}.", "BASDAI today {value}/10."]}
  sacroiliitis:
    type: flag
    label: Active sacroiliitis on MRI
    record: imaging
    present: ["Bright subchondral STIR signal lines both iliac facets over four consecutive slices.", "There is florid periarticular osteitis at both SI joints."]
    absent: ["Old sclerosis and fatty change from past sacroiliitis; the marrow is quiet on STIR.", "Chronic SI erosions without any marrow edema."]
  crp: {type: number, label: C-reactive protein in mg/L, record: primary, range: [2, 34], say: ["Latest CRP drawn here: {value} mg/L.", "C-reactive protein came back at {value} mg/L."]}
  nsaid_weeks:
    type: duration
    label: Weeks of full-dose NSAID
    course: full-dose NSAID
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 16]
    started: ["Began naproxen 500 mg BID, {his} only NSAID course, on {date}.", "First and only scheduled NSAID: naproxen at full dose from {date}."]
    ended: ["Quit the naproxen on {date}; mornings were no easier.", "Naproxen d/c {date}, little benefit."]
  tried:
    type: count
    label: Preferred targeted drugs that failed
    record: visit
    formulary: true
    complete: ["No advanced therapy has been used for the spine other than any named in this chart."]
    items:
      - {name: adalimumab, preferred: [commercial, medicare_advantage], counts: ["Adalimumab helped for a season and then wore off altogether."], near_miss: ["{His} brother does well on adalimumab; {he} has not had it."]}
      - {name: etanercept, record: primary, preferred: [commercial, medicaid], counts: ["Came off etanercept because of palm-sized welts after each shot."], near_miss: ["Had etanercept injection teaching but moved away before the first dose."]}
      - {name: secukinumab, preferred: [commercial, medicare_advantage], counts: ["No change at all after loading and four months of secukinumab."], near_miss: ["Secukinumab was raised as an option and left there."]}
      - {name: tofacitinib, record: primary, preferred: [medicaid], counts: ["Tofacitinib was withdrawn after five months without relief."], near_miss: ["Tofacitinib samples went home and came back sealed."]}
      - {name: infliximab, preferred: [medicare_advantage, medicaid], counts: ["Stayed just as stiff through six infliximab infusions."], near_miss: ["An infliximab slot was booked once, and {he} did not go."]}
  demyelination:
    type: flag
    label: Demyelinating disease
    record: primary
    present: ["Neurology follows {him} for relapsing MS, found after a bout of optic neuritis.", "PMH includes transverse myelitis with brain plaques, diagnosed as multiple sclerosis."]
    absent: ["Mother has MS. {His} own tingling fingers proved to be carpal tunnel, with a normal brain MRI.", "Blurred vision once raised a question of optic neuritis; it was dry eye, and the neurologic workup was normal."]
criteria:
  - {id: basdai, text: "The BASDAI score is at least {limit}.", fact: basdai, at_least: 4}
  - id: objective
    text: "At least {limit} of these signs of inflammation are present."
    n: 1
    of:
      - {id: mri, text: "MRI shows active inflammation (marrow edema) at the sacroiliac joints.", fact: sacroiliitis, equals: true}
      - {id: crp, text: "C-reactive protein is above {limit} mg/L.", fact: crp, above: 10}
  - {id: nsaid, text: "An NSAID was taken at full dose for at least {limit} weeks.", fact: nsaid_weeks, at_least: 4}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: demyelination, text: "The member has multiple sclerosis or another demyelinating disease.", fact: demyelination, equals: true}
lines: {commercial: {step: 2}, medicaid: {objective: 2}}
earlier: [{until: 2026-03-31, changes: {nsaid: 12}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {nsaid: 6}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [commercial, medicare_advantage]
    limits: {basdai: 5}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-03}, {issued: 2026-05, starts: 2026-06-01}]
