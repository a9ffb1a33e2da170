number: RX-319
title: Intravenous immune globulin for chronic inflammatory demyelinating polyneuropathy
service_type: drug
specialty: Neurology
overview: >-
  Immune globulin restores strength in CIDP, but many people given that label have another neuropathy. The plan asks for a
  chronic course, real disability and objective evidence of demyelination.
patients: {ages: [30, 80]}
sites: [office, home]
diagnoses:
  - {code: G61.81, label: Chronic inflammatory demyelinating polyneuropathy}
services:
  - {code: J1561, label: "Immune globulin, 10% caprylate-purified liquid, per 500 mg", order: ["an IVIG load, then maintenance every three weeks", "IVIG"], units: 960, max_units: 1400}
  - {code: "82565", label: Blood creatinine level, role: no_authorization, order: ["a creatinine before each cycle"]}
  - {code: S8948, label: Low-level laser treatment, role: not_covered, order: ["cold laser sessions for the feet"]}
records:
  visit:
    title: Peripheral nerve clinic note
    kind: progress_note
    author: Neurology
    topics: [weakness, INCAT, disability, course, exam]
    filler: ["Describes tingling feet and heavy legs.", "No diarrheal illness or vaccination preceded it.", "Tendon reflexes are absent; vibration is reduced at the toes.", "Will track grip strength to judge the response."]
  conduction:
    title: Nerve conduction study
    kind: procedure_report
    author: Clinical neurophysiology
    topics: [EMG, nerve conduction, demyelination]
    filler: ["Limbs were warmed before recording.", "Median, ulnar, fibular and tibial motor nerves were studied.", "No myopathic units on needle examination."]
  workup:
    title: Community neurology workup
    kind: outside_record
    author: General neurology
    topics: [spinal fluid, CSF protein, MRI, genetics, onset]
    filler: ["B12 and serum immunofixation were normal.", "No chemotherapy or heavy metal exposure.", "Lumbar puncture was uncomplicated, with 2 white cells."]
facts:
  course_weeks:
    type: duration
    label: Weeks of progression
    record: workup
    ended_in: visit
    unit: weeks
    range: [4, 26]
    started: ["First noticed the weakness on {date}.", "Symptoms began {date}, with a stumble on the stairs."]
    ended: ["The last documented worsening was on {date}, after steady decline from the start.", "Kept losing strength up to {date}; level since."]
  nerves: {type: number, label: Motor nerves with demyelination, record: conduction, range: [0, 4], say: ["Motor nerves with slowing or block in the demyelinating range: {value}.", "Of the four motor nerves, the number showing definite demyelination is {value}."]}
  protein: {type: number, label: CSF protein in mg/dL, record: workup, range: [25, 130], say: ["CSF protein was {value} mg/dL.", "Spinal fluid: glucose normal, protein {value} mg/dL."]}
  roots:
    type: flag
    label: Enlarged or enhancing nerve roots on MRI
    record: workup
    present: ["On MRI the cauda equina is thickened and lights up with gadolinium.", "Plexus MRI shows symmetric root hypertrophy."]
    absent: ["MRI shows a small disc bulge; roots are of normal caliber and do not enhance.", "We looked for root hypertrophy on contrast MRI, and the study was normal."]
  incat: {type: number, label: INCAT disability score, record: visit, range: [1, 6], say: ["Arm and leg grades add to an INCAT of {value}.", "INCAT disability {value}/10."]}
  hereditary:
    type: flag
    label: Proven hereditary neuropathy
    record: workup
    present: ["The gene panel has since returned a PMP22 duplication, diagnostic of CMT1A.", "Sequencing found a pathogenic TTR variant, with amyloid in the sural nerve."]
    absent: ["High arches made me think of Charcot-Marie-Tooth, but the gene panel was negative.", "Neuropathy panel shows one benign polymorphism and nothing causative."]
criteria:
  - {id: chronic, text: "Weakness progressed for at least {limit} weeks.", fact: course_weeks, at_least: 8}
  - id: objective
    text: "There is objective evidence of the disease."
    any:
      - {id: nerves, text: "At least {limit} motor nerves show demyelination.", fact: nerves, at_least: 2}
      - id: supportive
        text: "Both supporting tests are abnormal."
        all:
          - {id: protein, text: "Spinal fluid protein is above {limit} mg/dL.", fact: protein, above: 60}
          - {id: roots, text: "MRI shows enlarged or enhancing nerve roots.", fact: roots, equals: true}
  - {id: disability, text: "The INCAT disability score is at least {limit}.", fact: incat, at_least: 2}
exclusions:
  - {id: hereditary, text: "Testing has proved a hereditary neuropathy.", fact: hereditary, equals: true}
lines: {commercial: {nerves: 3}, medicaid: {disability: 3}}
earlier: [{until: 2025-09-30, changes: {chronic: 12, protein: 45}}, {until: 2026-03-31, changes: {chronic: 12}}]
updates:
  - lines: [commercial, medicaid]
    limits: {disability: 4}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-10}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-01}, {issued: 2026-02, starts: 2026-04-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {chronic: 10}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-02-01}]
