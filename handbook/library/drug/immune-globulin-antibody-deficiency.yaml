number: RX-346
title: Intravenous immune globulin for primary antibody deficiency
service_type: drug
specialty: Allergy and immunology
overview: >-
  Replacement antibody prevents infection in people who cannot make their own, and is usually lifelong. A mildly low IgG alone
  is no reason to start. The plan asks for a very low level, or a low one with a poor vaccine response and real harm.
patients: {ages: [20, 72]}
sites: [home, office]
diagnoses:
  - {code: D83.9, label: Common variable immunodeficiency}
  - {code: D80.1, label: Nonfamilial hypogammaglobulinemia}
services:
  - {code: J1569, label: "Immune globulin, 10% liquid, per 500 mg", order: ["replacement IVIG every four weeks", "monthly IV immunoglobulin"], units: 420, max_units: 720}
  - {code: "86001", label: IgG antibody to a food, role: not_covered, order: ["a food-specific IgG panel"]}
records:
  visit:
    title: Immunology consultation
    kind: progress_note
    author: Allergy and immunology
    topics: [infections, antibiotics, exam]
    filler: ["Referred after a low globulin gap was noticed.", "No thrush, warts or deep abscesses.", "Tonsils are small; no enlarged nodes.", "Described headache after infusions and the value of fluids."]
  labs:
    title: Immunoglobulins and vaccine titers
    kind: lab_result
    author: Clinical immunology
    topics: [IgG, titers, pneumococcal, vaccine response]
    filler: ["Paired sera from before and after polysaccharide vaccine were run together.", "No immune globulin had been given.", "T-cell numbers are normal."]
  chest:
    title: High-resolution chest CT
    kind: imaging_report
    author: Radiology
    topics: [CT, bronchiectasis, lungs]
    filler: ["Thin sections without contrast.", "No anterior mediastinal mass.", "No pleural effusion."]
  primary:
    title: Primary care history
    kind: outside_record
    author: Internal medicine
    topics: [protein loss, kidney, bowel, past history]
    filler: ["History forwarded for the immunologist.", "HIV test was negative.", "Works around young children."]
facts:
  igg: {type: number, label: Serum IgG in mg/dL, record: labs, range: [120, 680], step: 10, say: ["IgG {value} mg/dL.", "Total immunoglobulin G: {value} mg/dL."]}
  serotypes: {type: number, label: Percent of serotypes protected after vaccine, record: labs, range: [10, 90], step: 5, say: ["After vaccination, {value}% of pneumococcal serotypes reach 1.3 mcg/mL.", "Post-vaccine titers are protective for {value}% of the serotypes tested."]}
  infections: {type: number, label: Bacterial infections in the past year, record: visit, range: [0, 6], say: ["Setting colds aside, proven bacterial infections in the past year number {value}.", "Bacterial sinus or lung infections in the last twelve months: {value}."]}
  bronchiectasis:
    type: flag
    label: Bronchiectasis
    record: chest
    present: ["Lower lobe bronchi are wider than their arteries and fail to taper, with signet rings.", "Cylindrically dilated airways reach the pleura in the middle lobe and lingula."]
    absent: ["Indication: rule out bronchiectasis. The airways taper normally.", "Mild bronchial wall thickening, with no dilation."]
  protein_loss:
    type: flag
    label: Protein loss through the kidneys or gut
    record: primary
    present: ["Spills 7 g of protein a day from membranous nephropathy.", "GI has shown intestinal lymphangiectasia, with a very high stool alpha-1 antitrypsin clearance."]
    absent: ["Childhood nephrotic syndrome remitted for good; urine protein and albumin are normal.", "Tests for protein-losing enteropathy and proteinuria were negative."]
criteria:
  - id: deficiency
    text: "The deficiency needs replacement."
    any:
      - {id: profound, text: "Serum IgG is below {limit} mg/dL.", fact: igg, below: 200}
      - id: functional
        text: "A lesser deficiency is doing harm."
        all:
          - {id: low, text: "Serum IgG is below {limit} mg/dL.", fact: igg, below: 500}
          - {id: vaccine, text: "After vaccination, fewer than {limit} percent of pneumococcal serotypes are at protective levels.", fact: serotypes, below: 70}
          - id: harm
            text: "Infection is frequent or has damaged the lungs."
            any:
              - {id: infections, text: "There were at least {limit} bacterial infections in the past year.", fact: infections, at_least: 2}
              - {id: bronchiectasis, text: "CT shows bronchiectasis.", fact: bronchiectasis, equals: true}
exclusions:
  - {id: protein_loss, text: "The member is losing protein through the kidneys or the gut.", fact: protein_loss, equals: true}
lines: {commercial: {vaccine: 50}, medicare_advantage: {profound: 300}}
earlier: [{until: 2025-09-30, changes: {low: 400, infections: 4}}, {until: 2026-03-31, changes: {low: 400}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {vaccine: 55}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-04}, {issued: 2026-06, starts: 2026-11-01}]
  - lines: [commercial, medicaid]
    limits: {infections: 3}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2026-02, starts: 2026-03-01}, {issued: 2026-04}]
