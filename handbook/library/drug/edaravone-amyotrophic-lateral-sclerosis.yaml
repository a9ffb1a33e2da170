number: RX-318
title: Intravenous edaravone for amyotrophic lateral sclerosis
service_type: drug
specialty: Neurology
overview: >-
  Edaravone slowed loss of function in a trial of people with early ALS and well-preserved breathing. No benefit was
  shown later in the disease. The infusion contains sodium bisulfite.
patients: {ages: [42, 80]}
sites: [office, home]
diagnoses:
  - {code: G12.21, label: Amyotrophic lateral sclerosis}
services:
  - {code: J1301, label: "Edaravone, per 1 mg", order: ["IV edaravone in monthly cycles", "edaravone infusions"], units: 3840, max_units: 3840}
  - code: "36561"
    label: Placement of a central venous port
    role: add_on
    order: ["an implanted chest port"]
    criteria: [{id: veins, text: "Peripheral veins cannot be reliably cannulated.", fact: poor_veins, equals: true}]
  - {code: M0300, label: Intravenous chelation, role: not_covered, order: ["a trial of EDTA chelation"]}
records:
  visit:
    title: ALS multidisciplinary clinic note
    kind: progress_note
    author: Neurology
    topics: [ALSFRS-R, function, El Escorial, exam, veins]
    filler: ["Notices cramps and twitching at rest.", "No numbness and no sphincter trouble.", "Wasting of the first dorsal interosseous, with fasciculations in the same limb.", "Introduced voice banking and advance care planning."]
  spirometry:
    title: Pulmonary function report
    kind: procedure_report
    author: Pulmonology
    topics: [FVC, spirometry, breathing, vital capacity]
    filler: ["Tested seated, with a flanged mouthpiece.", "Three acceptable efforts were obtained.", "No obstructive pattern."]
  primary:
    title: Primary care summary
    kind: outside_record
    author: Family medicine
    topics: [onset, first symptom, allergies, sulfite]
    filler: ["Summary prepared for the ALS clinic.", "Cervical MRI did not explain the weakness.", "No relative has had motor neuron disease."]
facts:
  certainty:
    type: choice
    label: El Escorial category
    record: visit
    options:
      definite: {label: definite, say: ["Upper and lower motor neuron signs coexist in three regions: El Escorial definite.", "With bulbar, cervical and lumbar UMN and LMN signs, this is clinically definite disease."]}
      probable: {label: probable, say: ["Two regions show both UMN and LMN signs, so probable by El Escorial.", "Falls short of definite; I class it as clinically probable."]}
      possible: {label: possible, say: ["Mixed signs are confined to one region, so El Escorial possible, though I expect spread.", "Not yet probable by El Escorial; the category is possible."]}
      suspected: {label: suspected, say: ["Upper motor neuron signs are equivocal, and I cannot yet place {him} above clinically suspected by El Escorial.", "Does not reach the El Escorial possible category; suspected is as far as I can go."]}
  onset: {type: recency, label: Months since first weakness, record: primary, unit: months, range: [8, 44], say: ["The very first weakness was on {date}, when {he} could not turn a key.", "Symptom onset {date}, with a clumsy grip; diagnosis came later."]}
  function: {type: number, label: ALSFRS-R total, record: visit, range: [20, 45], say: ["ALSFRS-R {value}/48.", "The revised functional rating scale totals {value}."]}
  fvc: {type: number, label: FVC in percent of predicted, record: spirometry, range: [55, 102], say: ["Forced vital capacity is {value}% of predicted.", "Best FVC: {value}% pred."]}
  poor_veins:
    type: flag
    label: Poor peripheral veins
    record: visit
    present: ["The last three IV starts each failed, even under ultrasound.", "Our infusion nurse found no usable vein in either arm."]
    absent: ["Would like to be spared needle sticks, though the forearm veins are large and easy.", "IVs have always gone in on the first try."]
  sulfite:
    type: flag
    label: Sulfite hypersensitivity
    record: primary
    present: ["Dried apricots and white wine cause wheeze and hives; a metabisulfite challenge was positive.", "Had anaphylaxis traced to the bisulfite preservative in a dental anesthetic."]
    absent: ["Sulfa antibiotics give a rash. Wine and dried fruit cause no trouble.", "Morphine sulfate made {him} queasy once; has never reacted to a preservative."]
criteria:
  - {id: certainty, text: "By the El Escorial categories the diagnosis is {limit}.", fact: certainty, one_of: [definite, probable]}
  - id: early
    text: "At least {limit} of these show that the disease is early."
    n: 3
    of:
      - {id: onset, text: "Weakness began no more than {limit} months before the date of service.", fact: onset, at_most: 24}
      - {id: function, text: "The ALSFRS-R total is at least {limit}.", fact: function, at_least: 30}
      - {id: fvc, text: "Forced vital capacity is at least {limit} percent of predicted.", fact: fvc, at_least: 80}
exclusions:
  - {id: sulfite, text: "The member is hypersensitive to sulfites.", fact: sulfite, equals: true}
lines: {medicare_advantage: {early: 2}, medicaid: {certainty: [definite, probable, possible]}}
earlier: [{until: 2026-06-30, changes: {fvc: 70}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {fvc: 75}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-12, starts: 2026-01-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [commercial, medicaid]
    limits: {onset: 30}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-10, starts: 2026-08-01}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-04}, {issued: 2026-06, starts: 2026-11-01}]
