number: RX-316
title: Lecanemab for early Alzheimer's disease
service_type: drug
specialty: Neurology
overview: >-
  Lecanemab clears amyloid and modestly slows decline when started early. It can cause brain swelling and bleeding,
  so the plan asks for proof of amyloid, mild impairment and a recent MRI with few microbleeds.
patients: {ages: [68, 86]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: G30.1, label: "Late-onset Alzheimer's disease"}
services:
  - {code: J0174, label: "Lecanemab, per 1 mg", order: ["lecanemab every two weeks", "anti-amyloid infusions with lecanemab"], units: 9100, max_units: 14300}
  - {code: M0300, label: Intravenous chelation, role: not_covered, order: ["EDTA chelation, at the family's request"]}
records:
  visit:
    title: Memory clinic note
    kind: progress_note
    author: Behavioral neurology
    topics: [MMSE, cognition, memory, registry]
    filler: ["Family notices repeated questions and misplaced keys.", "No hallucinations or acting out of dreams.", "No parkinsonism or focal weakness.", "Reviewed the symptoms of ARIA with the care partner."]
  biomarkers:
    title: Amyloid biomarker summary
    kind: outside_record
    author: Neurology
    topics: [amyloid, PET, CSF, biomarkers]
    filler: ["Seen at the university center for biomarker testing only.", "Testing was tolerated without complication.", "B12 and TSH are normal."]
  mri:
    title: Brain MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, microhemorrhages, susceptibility]
    filler: ["3 T study with FLAIR, diffusion and susceptibility sequences.", "Mild hippocampal volume loss.", "No edema, mass or acute infarct."]
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [blood thinners, anticoagulant, clots, primary care]
    filler: ["Attends with a relative, who keeps the appointment book.", "Appetite and sleep are fair.", "No bruising on the forearms."]
facts:
  mmse: {type: number, label: MMSE score, record: visit, range: [16, 29], say: ["Scored {value}/30 on the Mini-Mental.", "MMSE {value}, with points lost on recall."]}
  amyloid:
    type: choice
    label: Evidence of amyloid
    record: biomarkers
    options:
      pet: {label: a positive amyloid PET scan, say: ["Florbetapir uptake erases the gray-white boundary across frontal and parietal cortex; no other assay was run.", "The one test done, amyloid PET, was positive at 78 centiloids."]}
      csf: {label: a positive spinal fluid test, say: ["LP shows a low Abeta42/40 ratio with raised p-tau, the Alzheimer pattern; no PET was done.", "CSF p-tau181/Abeta42 is well into the abnormal range. It was the only assay."]}
      blood: {label: a positive blood test, say: ["Plasma p-tau217 is clearly high; PET and LP were offered and declined.", "Amyloid status rests on a positive plasma assay, without CSF or imaging."]}
      none: {label: no positive test, say: ["FDG PET shows parietal hypometabolism, but amyloid PET is negative and no fluid assay was run.", "CSF amyloid and tau ratios are normal; nothing further was tested."]}
  microbleeds: {type: number, label: Microhemorrhages, record: mri, range: [0, 8], say: ["Punctate foci of blooming, consistent with microhemorrhage, number {value}.", "Microbleed count on SWI: {value}."]}
  scanned: {type: recency, label: Months since MRI, record: mri, unit: months, range: [2, 20], dates_record: true, say: ["Scanned on {date}.", "Date of examination: {date}."]}
  registry:
    type: flag
    label: Enrolled in an outcomes registry
    record: visit
    present: ["Consent signed and baseline data entered in ALZ-NET, the national treatment registry.", "Our coordinator has completed {his} entry in the CMS anti-amyloid registry."]
    absent: ["Took the registry brochure home and has since said no.", "Our site has not joined a registry, so {his} data will stay in this chart."]
  anticoagulant:
    type: flag
    label: Ongoing anticoagulation
    record: primary
    present: ["Paroxysmal AF; continues apixaban twice daily.", "INR is in range, and warfarin is lifelong for the mechanical valve."]
    absent: ["Finished three months of rivaroxaban after a knee operation years ago, with none since.", "Calls {his} baby aspirin a blood thinner; takes nothing stronger."]
criteria:
  - {id: amyloid, text: "Amyloid is shown by {limit}.", fact: amyloid, one_of: [pet, csf]}
  - {id: mild, text: "The MMSE score is at least {limit}.", fact: mmse, at_least: 22}
  - id: mri
    text: "A baseline MRI shows that treatment is reasonably safe."
    all:
      - {id: recent, text: "It was done no more than {limit} months before the date of service.", fact: scanned, at_most: 12}
      - {id: microbleeds, text: "It shows at most {limit} microhemorrhages.", fact: microbleeds, at_most: 4}
  - {id: registry, text: "The member is enrolled in a registry that tracks outcomes.", fact: registry, equals: true, waived: true}
exclusions:
  - {id: anticoagulant, text: "The member takes an anticoagulant. Antiplatelet drugs do not count.", fact: anticoagulant, equals: true}
lines: {commercial: {amyloid: [pet, csf, blood]}, medicare_advantage: {registry: required, mild: 20}}
earlier: [{until: 2025-12-31, changes: {recent: 6}}]
updates:
  - lines: [commercial]
    limits: {recent: 10}
    notices: [{issued: 2025-10, starts: 2026-09-01}, {issued: 2025-11, starts: 2025-12-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [commercial, medicaid]
    limits: {mild: 25}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-02, starts: 2026-10-01}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-06}]
