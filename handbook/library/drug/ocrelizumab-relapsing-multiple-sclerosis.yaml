number: RX-313
title: Ocrelizumab for relapsing multiple sclerosis
service_type: drug
specialty: Neurology
overview: >-
  Ocrelizumab depletes B cells and prevents most relapses. Members with highly active disease may start with it; others
  try a preferred drug first. Its trials enrolled people who could still walk, and it must not be given during hepatitis B.
patients: {ages: [22, 66]}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: G35.A, label: Relapsing-remitting multiple sclerosis}
  - {code: G35.C1, label: Active secondary progressive multiple sclerosis}
services:
  - {code: J2350, label: "Ocrelizumab, per 1 mg", order: ["ocrelizumab, with the first dose split", "twice-yearly IV ocrelizumab"], units: 1200, max_units: 1200}
  - {code: "82784", label: Immunoglobulin level, role: no_authorization, order: ["a baseline IgG level"]}
  - code: J2919
    label: Methylprednisolone for infusion, per 5 mg
    role: add_on
    order: ["a three-day pulse of high-dose IV methylprednisolone"]
    units: 600
    max_units: 1000
    criteria: [{id: pulse, text: "MRI shows at least {limit} enhancing lesions.", fact: enhancing, at_least: 2}]
records:
  visit:
    title: MS center note
    kind: progress_note
    author: Neurology
    topics: [relapses, EDSS, disease-modifying therapy, exam]
    filler: ["MS declared itself with painful loss of vision in one eye.", "Symptoms are worse in the heat.", "Left disc is pale; reflexes brisk.", "Reviewed premedication and vaccine timing."]
  mri:
    title: MRI of the brain and cervical spine
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, lesions, enhancement, gadolinium]
    filler: ["Multiplanar imaging before and after gadolinium.", "Ovoid periventricular T2 lesions lie perpendicular to the ventricles.", "No hemorrhage, mass effect or restricted diffusion."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Internal medicine
    topics: [hepatitis, liver, earlier MS drugs, primary care]
    filler: ["Routine care; neurology directs MS treatment.", "Fatigue is worst in midafternoon.", "Sclerae white, abdomen soft."]
facts:
  relapses: {type: number, label: Relapses in the past year, record: visit, range: [0, 3], say: ["Confirmed attacks in the last twelve months, leaving out pseudo-relapses: {value}.", "Relapse count for the past year is {value}."]}
  enhancing: {type: number, label: Enhancing lesions, record: mri, range: [0, 5], say: ["Number of lesions that take up contrast: {value}.", "Gd+ lesion count: {value}."]}
  scanned: {type: recency, label: Months since MRI, record: mri, unit: months, range: [2, 20], dates_record: true, say: ["Study date {date}.", "Images acquired on {date}."]}
  edss: {type: number, label: EDSS score, record: visit, range: [2, 8], step: 0.5, say: ["EDSS {value}.", "The examination places {him} at {value} on the Kurtzke EDSS."]}
  tried:
    type: count
    label: Preferred disease-modifying drugs that failed
    record: visit
    formulary: true
    complete: ["There is no DMT history other than what the records describe."]
    items:
      - {name: dimethyl fumarate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Dimethyl fumarate was withdrawn for lasting lymphopenia."], near_miss: ["The dimethyl fumarate starter pack is still in its wrapper."]}
      - {name: glatiramer acetate, record: primary, preferred: [medicare_advantage, medicaid], counts: ["Years back, had two attacks while faithfully injecting glatiramer."], near_miss: ["Glatiramer was proposed at diagnosis; {he} chose diet instead."]}
      - {name: teriflunomide, preferred: [commercial], counts: ["An earlier scan showed breakthrough on teriflunomide, so we left it."], near_miss: ["Signed a teriflunomide start form and withdrew it the same day."]}
      - {name: fingolimod, record: primary, preferred: [commercial, medicare_advantage], counts: ["Fingolimod caused macular edema and was stopped."], near_miss: ["Had the ECG for fingolimod but never took the first capsule."]}
      - {name: interferon beta-1a, preferred: [medicaid], counts: ["Could not bear the weekly fevers of interferon beta-1a and came off it."], near_miss: ["{His} mother used interferon beta-1a; {he} never has."]}
  hepatitis:
    type: flag
    label: Active hepatitis B
    record: primary
    present: ["Screening turned up HBsAg with a viral load of 90,000 IU/mL; hepatology referral sent.", "Carries HBV from birth, and DNA and ALT are both up."]
    absent: ["Hep B surface antibody is positive from vaccination; antigen and core are negative.", "Had hepatitis A as a student. HBV serology shows no infection."]
criteria:
  - id: sequence
    text: "A high-efficacy drug is warranted."
    any:
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
      - id: highly_active
        text: "The disease is highly active."
        all:
          - {id: relapses, text: "There were at least {limit} relapses in the past year.", fact: relapses, at_least: 2}
          - {id: enhancing, text: "The number of enhancing lesions on MRI is at least {limit}.", fact: enhancing, at_least: 1}
  - {id: mri, text: "MRI was done no more than {limit} months before the date of service.", fact: scanned, at_most: 12}
  - {id: edss, text: "The EDSS score is at most {limit}.", fact: edss, at_most: 6.5}
exclusions:
  - {id: hepatitis, text: "The member has active hepatitis B.", fact: hepatitis, equals: true}
lines: {commercial: {mri: 6}, medicaid: {step: 2}}
earlier: [{until: 2025-09-30, changes: {edss: 5.5, enhancing: 3}}, {until: 2026-05-31, changes: {edss: 5.5}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {edss: 5}
    notices: [{issued: 2026-05, starts: 2026-09-01}, {issued: 2026-06, starts: 2026-11-01}]
  - lines: [commercial, medicare_advantage]
    limits: {mri: 15}
    notices: [{issued: 2025-10, starts: 2025-11-01}, {issued: 2025-12}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-02}]
