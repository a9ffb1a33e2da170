number: RX-332
title: Romiplostim for immune thrombocytopenia
service_type: drug
specialty: Hematology
overview: >-
  Romiplostim drives platelet production. Its aim is a safe count rather than a normal one, so the plan covers it for lasting
  disease with a count low enough to risk bleeding. In myelodysplasia it may hasten leukemia.
patients: {ages: [22, 84]}
sites: [office]
diagnoses:
  - {code: D69.3, label: Immune thrombocytopenia}
services:
  - {code: J2802, label: "Romiplostim, per 1 mcg", order: ["weekly romiplostim, titrated to the count", "romiplostim injections"], units: 6000, max_units: 13000}
  - code: J1569
    label: Immune globulin, 10% liquid, per 500 mg
    role: add_on
    order: ["rescue IVIG"]
    units: 160
    max_units: 400
    criteria: [{id: rescue, text: "The platelet count is below {limit} thousand per microliter.", fact: platelets, below: 20}]
records:
  visit:
    title: Hematology follow-up
    kind: progress_note
    author: Hematology
    topics: [bleeding, ITP treatment, exam]
    filler: ["ITP was picked up on a preoperative count.", "Keeps away from ibuprofen and contact sports.", "No nodes; spleen not felt.", "Will need weekly counts during titration."]
  count:
    title: Platelet count and smear
    kind: lab_result
    author: Hematology laboratory
    topics: [platelets, CBC, smear]
    filler: ["Count repeated in a citrate tube.", "No clumps or schistocytes.", "Some platelets are large."]
  outside:
    title: Previous hematologist's summary
    kind: outside_record
    author: Hematology
    topics: [diagnosis date, marrow, earlier treatment]
    filler: ["Care is transferring because of a move.", "HIV, hepatitis C and H. pylori tests were negative.", "No heparin or quinine exposure."]
facts:
  platelets: {type: number, label: Platelets in thousands per microliter, record: count, range: [8, 68], say: ["PLT {value} x10^3/uL.", "Platelets number {value} thousand per microliter."]}
  bleeding:
    type: flag
    label: Mucosal bleeding
    record: visit
    present: ["Blood blisters line the cheeks, and the gums ooze onto the pillow.", "Nosebleeds keep recurring, and the latest needed packing."]
    absent: ["A few shin bruises; nothing from nose, gums, bowel or bladder.", "Dark stools turned out to be bismuth, guaiac negative. No wet purpura or epistaxis."]
  diagnosed: {type: recency, label: Months since diagnosis, record: outside, unit: months, range: [2, 20], say: ["I made the diagnosis of ITP on {date}.", "ITP dx date: {date}."]}
  tried:
    type: count
    label: Preferred drugs that failed
    record: outside
    formulary: true
    complete: ["No other drug has been given for the platelets than those in this summary or the new hematologist's notes."]
    items:
      - {name: dexamethasone, preferred: [commercial, medicare_advantage, medicaid], counts: ["The count fell straight back after each dexamethasone pulse."], near_miss: ["A dexamethasone pulse was prescribed, and {he} confesses to not taking it."]}
      - {name: eltrombopag, record: visit, preferred: [commercial, medicare_advantage], counts: ["Eltrombopag was stopped when ALT rose fivefold."], near_miss: ["Could not face the food rules for eltrombopag and never began."]}
      - {name: avatrombopag, record: visit, preferred: [commercial], counts: ["No rise on the top dose of avatrombopag."], near_miss: ["An avatrombopag shipment went to the old address and was never taken."]}
      - {name: danazol, preferred: [medicaid], counts: ["Danazol had no effect on the count."], near_miss: ["I thought about danazol and did not use it."]}
  dysplasia:
    type: flag
    label: Myelodysplastic syndrome
    record: outside
    present: ["Marrow also showed dysplasia in two lineages with monosomy 7, signed out as MDS.", "Pathology's final word on the marrow was a coexisting myelodysplastic neoplasm with 6% blasts."]
    absent: ["Marrow, done to exclude MDS, had plentiful normal megakaryocytes and a normal karyotype.", "No dysplasia or excess blasts on the aspirate."]
criteria:
  - {id: lasting, text: "The diagnosis was made at least {limit} months before the date of service.", fact: diagnosed, at_least: 3}
  - id: danger
    text: "There is a real risk of bleeding."
    any:
      - {id: very_low, text: "The platelet count is below {limit} thousand per microliter.", fact: platelets, below: 30}
      - id: symptomatic
        text: "A higher count comes with bleeding."
        all:
          - {id: low, text: "The platelet count is below {limit} thousand per microliter.", fact: platelets, below: 50}
          - {id: bleeding, text: "There is bleeding from a mucous membrane.", fact: bleeding, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: dysplasia, text: "The member has a myelodysplastic syndrome.", fact: dysplasia, equals: true}
lines: {commercial: {step: 2}, medicaid: {very_low: 20}}
earlier: [{until: 2025-09-30, changes: {lasting: 12}}, {until: 2026-03-31, changes: {lasting: 6}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {lasting: 7}
    notices: [{issued: 2026-01, starts: 2026-02-01}]
