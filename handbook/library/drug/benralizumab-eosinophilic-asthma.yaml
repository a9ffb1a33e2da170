number: RX-321
title: Benralizumab for severe eosinophilic asthma
service_type: drug
specialty: Pulmonology
overview: >-
  Benralizumab removes eosinophils and prevents asthma attacks. The plan covers it when asthma stays uncontrolled on
  full inhaled treatment. Eosinophils defend against worms, so such an infection must be cleared first.
patients: {ages: [20, 78]}
sites: [office]
diagnoses:
  - {code: J45.50, label: Severe persistent asthma}
  - {code: J82.83, label: Eosinophilic asthma}
services:
  - {code: J0517, label: "Benralizumab, per 1 mg", order: ["benralizumab injections in clinic", "benralizumab, monthly and then every eight weeks"], units: 150, max_units: 240}
  - {code: "94664", label: Teaching of inhaler technique, role: no_authorization, order: ["an inhaler technique session"]}
  - {code: "86001", label: IgG antibody to a food, role: not_covered, order: ["a food IgG panel to look for triggers"]}
records:
  visit:
    title: Severe asthma clinic note
    kind: progress_note
    author: Pulmonology
    topics: [asthma control, inhalers, biologics, exam]
    filler: ["Colds and cold air set off the wheeze.", "No birds, mold or workplace dust.", "Scattered expiratory wheeze; no stridor or clubbing.", "Updated the written action plan."]
  count:
    title: Blood count and differential
    kind: lab_result
    author: Hematology laboratory
    topics: [eosinophils, CBC, differential]
    filler: ["Automated differential on EDTA blood.", "Platelets and red cell indices are normal.", "No blasts or immature forms flagged."]
  primary:
    title: Primary care asthma review
    kind: outside_record
    author: Family medicine
    topics: [prednisone bursts, admissions, controller, travel, parasites]
    filler: ["Review drawn from our chart and pharmacy fills.", "Mattress and pillows are encased.", "Uses a spacer and rinses afterward."]
facts:
  eosinophils: {type: number, label: Eosinophils per microliter, record: count, range: [50, 700], step: 10, say: ["Absolute eosinophils {value}/uL.", "Eos (abs): {value} cells/uL."]}
  bursts: {type: number, label: Steroid courses in the past year, record: primary, range: [1, 5], say: ["Courses of systemic steroid for asthma in the past twelve months, wherever given: {value}.", "Prednisone burst tally for the last year is {value}."]}
  admitted:
    type: flag
    label: Asthma admission in the past year
    record: primary
    present: ["Within the past year an attack kept {him} on the ward for three nights.", "The most recent asthma attack, a few months back, ended in an ICU bed on BiPAP."]
    absent: ["Was hospitalized for asthma as a child, never as an adult.", "An attack this past year was nebulized in the ED, and {he} went home in four hours; no admissions."]
  controller_months:
    type: duration
    label: Months of high-dose inhaled steroid with a long-acting bronchodilator
    course: high-dose inhaled steroid with a long-acting bronchodilator
    record: primary
    ended_in: visit
    unit: months
    range: [1, 12]
    started: ["Stepped up to top-strength fluticasone-salmeterol on {date}.", "High-dose ICS/LABA began {date}."]
    ended: ["Dose counter checked {date}: has used the high-dose ICS/LABA daily throughout.", "Still on the top-strength combination inhaler, without gaps, on {date}."]
  tried:
    type: count
    label: Preferred add-on drugs that failed
    record: visit
    formulary: true
    complete: ["No add-on controller or biologic has been tried beyond any recorded by us or the PCP."]
    items:
      - {name: tiotropium, preferred: [commercial, medicare_advantage, medicaid], counts: ["Adding tiotropium for a season changed nothing."], near_miss: ["The tiotropium inhaler was never taken out of its box."]}
      - {name: montelukast, record: primary, preferred: [medicaid], counts: ["Montelukast gave {him} nightmares and was stopped."], near_miss: ["Declined montelukast after reading the boxed warning."]}
      - {name: dupilumab, preferred: [commercial, medicare_advantage], counts: ["Dupilumab had to be stopped for severe joint pain."], near_miss: ["Dupilumab enrollment forms were started and never sent."]}
      - {name: tezepelumab, record: primary, preferred: [commercial], counts: ["Six doses of tezepelumab some time ago brought no relief."], near_miss: ["Was screened for a tezepelumab study but not dosed."]}
  worms:
    type: flag
    label: Untreated worm infection
    record: primary
    present: ["Strongyloides IgG and stool larvae are positive; ivermectin has not been started.", "Schistosoma eggs were found after a lake trip abroad, and {he} still awaits praziquantel."]
    absent: ["Hookworm picked up overseas was treated long ago, and repeat stools were clear.", "Strongyloides serology, sent because of travel, was negative."]
criteria:
  - {id: eosinophils, text: "Blood eosinophils are at least {limit} per microliter.", fact: eosinophils, at_least: 150}
  - id: uncontrolled
    text: "The asthma is uncontrolled."
    any:
      - {id: bursts, text: "It needed at least {limit} courses of systemic steroid in the past year.", fact: bursts, at_least: 2}
      - {id: admitted, text: "It led to an inpatient admission in the past year.", fact: admitted, equals: true}
  - {id: controller, text: "A high-dose inhaled steroid with a long-acting beta agonist has been used for at least {limit} months.", fact: controller_months, at_least: 3}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: worms, text: "The member has an untreated helminth (worm) infection.", fact: worms, equals: true}
lines: {commercial: {step: 2}, medicaid: {controller: 6}}
earlier: [{until: 2026-05-31, changes: {eosinophils: 300}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {eosinophils: 260}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-09, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-03}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial]
    limits: {bursts: 3}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-11}, {issued: 2026-06, starts: 2026-06-10}]
