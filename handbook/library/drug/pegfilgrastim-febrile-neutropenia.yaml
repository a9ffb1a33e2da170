number: RX-338
title: Reference pegfilgrastim to prevent febrile neutropenia
service_type: drug
specialty: Medical oncology
overview: >-
  One dose of pegfilgrastim a cycle prevents infection after chemotherapy. It is worthwhile when the risk of fever is high,
  or moderate in a vulnerable member. Biosimilars work equally well, so the reference product follows a preferred one.
patients: {ages: [40, 82]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: C83.38, label: Diffuse large B-cell lymphoma in several node groups}
  - {code: C49.9, label: Soft tissue sarcoma}
  - {code: C67.9, label: Bladder cancer}
services:
  - {code: J2506, label: "Pegfilgrastim, reference product, per 0.5 mg", order: ["reference pegfilgrastim after each cycle", "originator pegfilgrastim support"], units: 48, max_units: 72}
  - code: "96377"
    label: Application of an on-body injector
    role: add_on
    order: ["delivery by on-body injector"]
    units: 4
    max_units: 6
    criteria: [{id: distance, text: "The member lives at least {limit} miles from the clinic.", fact: miles, at_least: 30}]
records:
  visit:
    title: Oncology treatment visit
    kind: progress_note
    author: Medical oncology
    topics: [chemotherapy, fever, growth factors, exam]
    filler: ["Here to plan further cycles of chemotherapy.", "Appetite is fair; no mouth sores.", "Port site is clean. Spleen not palpable.", "Knows to call for any temperature."]
  pharmacy:
    title: Oncology pharmacy review
    kind: progress_note
    author: Oncology pharmacy
    topics: [regimen risk, clearance, biosimilars, pharmacy]
    filler: ["The regimen runs on a 21-day cycle.", "Doses were checked by two pharmacists.", "No significant interactions."]
  navigator:
    title: Nurse navigator intake
    kind: outside_record
    author: Oncology nursing
    topics: [travel, distance, past history, sickle cell]
    filler: ["Has a thermometer and the on-call number.", "No adhesive or latex allergy.", "Distress screen completed."]
facts:
  risk: {type: number, label: The regimen's risk of febrile neutropenia in percent, record: pharmacy, range: [5, 32], say: ["Published FN rate for this regimen without support: {value}%.", "Unsupported, {value}% of patients on this protocol develop neutropenic fever."]}
  age: {type: age}
  clearance: {type: number, label: Creatinine clearance in mL/min, record: pharmacy, range: [32, 100], say: ["Cockcroft-Gault CrCl {value} mL/min.", "Renal dosing uses a clearance of {value} mL/min."]}
  earlier_fever:
    type: flag
    label: Earlier febrile neutropenia
    record: visit
    present: ["After an earlier cycle {he} was admitted at 39.1 C with an ANC of 200.", "One previous nadir brought rigors, fever and neutrophils of 0.1, treated with cefepime."]
    absent: ["Ran a fever with a cold during chemo, but the ANC was 3,400; never febrile while neutropenic.", "Neutrophils dipped to 700 once, with no fever at any point."]
  miles: {type: number, label: Miles from the clinic, record: navigator, range: [4, 75], say: ["Home is {value} miles from us.", "Drives {value} miles each way."]}
  tried:
    type: count
    label: Preferred biosimilars that failed
    record: pharmacy
    formulary: true
    complete: ["No other growth factor product has been administered than any charted here or by the oncologist."]
    items:
      - {name: pegfilgrastim-jmdb, preferred: [commercial, medicaid], counts: ["Pegfilgrastim-jmdb caused a large injection-site reaction and was discontinued."], near_miss: ["Pegfilgrastim-jmdb was drawn up once and wasted when {he} did not come."]}
      - {name: pegfilgrastim-cbqv, record: visit, preferred: [commercial, medicare_advantage], counts: ["Could not tolerate pegfilgrastim-cbqv because of days of vomiting."], near_miss: ["Pegfilgrastim-cbqv is in the order set but has not been given."]}
      - {name: pegfilgrastim-bmez, preferred: [medicare_advantage], counts: ["Pegfilgrastim-bmez was stopped for disabling headaches after the dose."], near_miss: ["Pegfilgrastim-bmez was on back order and never supplied."]}
      - {name: filgrastim-sndz, record: navigator, preferred: [medicaid], counts: ["Daily filgrastim-sndz was stopped by the doctor for unbearable bone pain."], near_miss: ["Was taught to inject filgrastim-sndz with saline, and has had no actual dose."]}
  sickle:
    type: flag
    label: Sickle cell disease
    record: navigator
    present: ["Has HbSC disease, with a pain crisis every few years.", "Also attends the hemoglobinopathy clinic for HbSS."]
    absent: ["A niece has sickle cell disease; {his} own electrophoresis is normal.", "Carries alpha thalassemia trait, with no sickle hemoglobin."]
criteria:
  - id: need
    text: "Febrile neutropenia is likely enough to prevent."
    any:
      - {id: high, text: "The regimen's risk is above {limit} percent.", fact: risk, above: 20}
      - {id: earlier, text: "The member has already had febrile neutropenia.", fact: earlier_fever, equals: true}
      - id: moderate
        text: "The risk is moderate and the member is vulnerable."
        all:
          - {id: floor, text: "The regimen's risk is at least {limit} percent.", fact: risk, at_least: 10}
          - id: vulnerable
            text: "A personal risk factor is present."
            any:
              - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 65}
              - {id: kidneys, text: "Creatinine clearance is below {limit} mL/min.", fact: clearance, below: 50}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: sickle, text: "The member has sickle cell disease, in which the drug can provoke a crisis.", fact: sickle, equals: true}
lines: {commercial: {step: 2}, medicaid: {sickle: waived}}
earlier: [{until: 2025-12-31, changes: {high: 25}}]
updates:
  - lines: [commercial, medicaid]
    limits: {kidneys: 60}
    notices: [{issued: 2025-12, starts: 2026-02-01}]
