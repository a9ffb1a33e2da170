number: RX-311
title: Intravenous spesolimab for a flare of generalized pustular psoriasis
service_type: drug
specialty: Dermatology
overview: >-
  Spesolimab blocks the interleukin-36 receptor and clears sterile pustules within days. It is for a substantial flare of the
  generalized disease. A drug eruption looks much the same and settles once the culprit is withdrawn.
patients: {ages: [22, 76]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: L40.1, label: Generalized pustular psoriasis}
services:
  - {code: J1747, label: "Spesolimab, per 1 mg", order: ["IV spesolimab for this flare", "a spesolimab infusion"], units: 900, max_units: 1800}
  - {code: "85025", label: Blood count with differential, role: no_authorization, order: ["a CBC with differential"]}
records:
  visit:
    title: Medical dermatology note
    kind: progress_note
    author: Dermatology
    topics: [pustules, GPPGA, body surface, exam]
    filler: ["The skin burns more than it itches.", "Wet wraps give an hour or two of comfort.", "Pustules are nonfollicular on a red base. Nikolsky negative; mouth and eyes clear.", "Told to seek care at once for dizziness or breathlessness."]
  pathology:
    title: Skin biopsy and genetic report
    kind: lab_result
    author: Dermatopathology
    topics: [biopsy, histology, IL36RN, gene]
    filler: ["Punch from the flank, bisected, with blood for sequencing.", "PAS stain shows no fungi.", "Direct immunofluorescence is negative."]
  primary:
    title: Referral from primary care
    kind: outside_record
    author: Family medicine
    topics: [earlier flares, new medicines, drug reaction, referral]
    filler: ["Please see for a widespread pustular rash.", "A swab of an intact pustule grew nothing.", "No hot tub use or new soaps."]
facts:
  score: {type: number, label: GPPGA total score, record: visit, range: [1, 4], say: ["Averaging redness, pustules and scale gives a GPPGA of {value}.", "GPPGA total {value} of 4."]}
  surface: {type: number, label: Percent of body surface with pustules, record: visit, range: [2, 25], say: ["Pustule-studded erythema takes up {value}% of the body.", "Affected BSA is {value}%."]}
  histology:
    type: flag
    label: Biopsy typical of pustular psoriasis
    record: pathology
    present: ["Neutrophils fill spongiform pustules of Kogoj above elongated rete ridges.", "Psoriasiform hyperplasia with spongiform neutrophilic macropustules, as expected in GPP."]
    absent: ["The surface is eroded, and the features of pustular psoriasis cannot be identified.", "Nonspecific dermatitis; no Kogoj pustule is found on deeper levels."]
  gene:
    type: flag
    label: Disease-causing IL36RN variant
    record: pathology
    present: ["IL36RN: homozygous p.Ser113Leu, pathogenic.", "Two loss-of-function alleles were found in IL36RN."]
    absent: ["IL36RN carries one synonymous change, classed as benign.", "Sequencing for pathogenic IL36RN variants found none."]
  earlier_flares: {type: number, label: Earlier generalized flares, record: primary, range: [0, 4], say: ["Generalized pustular attacks before this one: {value}.", "Our lifetime tally of generalized pustular flares, leaving out the present one, is {value}."]}
  drug_eruption:
    type: flag
    label: Eruption within days of a new antibiotic or antifungal
    record: primary
    present: ["The rash broke out 48 hours into a first course of amoxicillin.", "Pustules appeared on day four of terbinafine for {his} toenails."]
    absent: ["I thought of AGEP, but {he} had taken no new medicine in the months before.", "Cephalexin was given only after the rash was out; nothing new preceded it."]
criteria:
  - id: diagnosis
    text: "At least {limit} of these support the diagnosis."
    n: 1
    of:
      - {id: histology, text: "A biopsy shows the features of pustular psoriasis.", fact: histology, equals: true}
      - {id: gene, text: "There is a disease-causing IL36RN variant.", fact: gene, equals: true}
      - {id: relapsing, text: "The number of earlier generalized flares is at least {limit}.", fact: earlier_flares, at_least: 2}
  - {id: score, text: "The GPPGA total score is at least {limit}.", fact: score, at_least: 3}
  - {id: surface, text: "The flare covers at least {limit} percent of the body surface.", fact: surface, at_least: 5}
exclusions:
  - {id: drug_eruption, text: "The eruption began within a week after a new antibiotic or antifungal was started.", fact: drug_eruption, equals: true}
lines: {commercial: {diagnosis: 2}, medicare_advantage: {score: 2}}
earlier: [{until: 2025-09-30, changes: {surface: 10}}]
updates:
  - lines: [commercial, medicaid]
    limits: {surface: 8}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-12}]
  - lines: [commercial, medicare_advantage]
    limits: {relapsing: 1}
    notices: [{issued: 2026-03, starts: 2026-09-01}]
