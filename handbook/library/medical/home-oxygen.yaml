number: MP-202
title: Home oxygen
service_type: dme
specialty: Pulmonology
basis: NCD 240.2
overview: >-
  Oxygen at home prolongs life in severe hypoxemia and does little for breathlessness alone. The plan asks
  for a qualifying measurement from someone with no stake in the rental. Where a blood gas and an oximeter
  disagree, the blood gas decides.
patients: {ages: [56, 88]}
sites: [home]
diagnoses:
  - {code: J96.11, label: Chronic respiratory failure with hypoxia}
  - {code: J43.2, label: Centrilobular emphysema}
  - {code: J84.112, label: Idiopathic pulmonary fibrosis}
services:
  - code: E1390
    label: Stationary oxygen concentrator, monthly rental
    order: ["a home oxygen concentrator at 2 L/min by cannula", "stationary O2 concentrator, 2 L NC"]
    units: 12
    max_units: 12
  - code: E0431
    label: Portable oxygen cylinders, monthly rental
    role: add_on
    order: ["portable oxygen cylinders with a cart"]
    units: 12
    max_units: 12
    criteria:
      - {id: mobile, text: "The member moves about within the home.", fact: mobile, equals: true}
records:
  visit:
    title: Pulmonary clinic note
    kind: progress_note
    author: Pulmonology
    topics: [exam, breathlessness, edema, stability, exacerbation, mobility]
    filler:
      - "Short of breath with dressing and with long sentences. No hemoptysis."
      - "No wood stove or open flame in the house."
      - "Breath sounds abnormal at both bases, trachea midline, no stridor."
      - "Talked through fire safety and the trip hazard of long tubing."
  gas:
    title: Arterial blood gas report
    kind: lab_result
    author: Respiratory therapy
    topics: [blood gas, ABG, PaO2, saturation, oximetry, who tested]
    filler:
      - "Radial puncture after a normal Allen test, first attempt."
      - "Drawn awake, seated and at rest, breathing room air."
      - "Sample free of bubbles and run at once. Pressure held; no hematoma."
  cardiac:
    title: Cardiology letter
    kind: outside_record
    author: Cardiology
    topics: [echo, pulmonary hypertension, cor pulmonale, hematocrit, CBC, heart failure]
    filler:
      - "Thank you for asking whether the heart is adding to this patient's breathlessness."
      - "There is no exertional chest pressure and no syncope."
      - "Aortic and mitral valves are unremarkable, and there is no pericardial fluid."
facts:
  pao2:
    type: number
    label: Arterial oxygen tension in mm Hg
    record: gas
    range: [48, 66]
    say:
      - "pH 7.40, PaCO2 42, PaO2 {value} mm Hg."
      - "Arterial oxygen tension came back at {value} mm Hg, with normal acid-base status."
  supplier_test:
    type: flag
    label: Test run by the oxygen supplier
    record: gas
    present:
      - "Collected and analyzed by a therapist on the staff of the company that will deliver the concentrator."
      - "Performed by the home oxygen vendor's own mobile team."
    absent:
      - "Collected and run by the hospital's pulmonary lab; the oxygen vendor is only copied on the result."
      - "Performed by clinic staff, with no equipment company taking part."
  strain:
    type: choice
    label: Heart findings
    record: cardiac
    options:
      edema:
        label: dependent edema from heart failure
        say: ["Pitting to mid-shin on both sides with a raised JVP, which I put down to congestive failure; the RV and PA pressures are normal."]
      pulmonary:
        label: pulmonary hypertension or cor pulmonale
        say: ["Ankles are dry, but the RV is thick and dilated and mean PA pressure at cath was 36 mm Hg.", "Echo shows cor pulmonale with an RVSP of 62; no leg swelling."]
      none:
        label: no heart finding
        say: ["Referred as possible cor pulmonale, but the RV and PA pressures are normal and there is no edema.", "One ankle is puffy from an old sprain; no heart failure, and right-sided pressures are normal."]
  hematocrit:
    type: number
    label: Hematocrit in percent
    record: cardiac
    range: [42, 61]
    say:
      - "The blood count we drew shows a hematocrit of {value}%."
      - "Hct {value}%, white cells and platelets unremarkable."
  stable:
    type: flag
    label: Tested in a chronic stable state
    record: visit
    present:
      - "The gas was drawn on an ordinary day for {him}, well clear of any flare or infection."
      - "Was at {his} usual baseline when the ABG was done."
    absent:
      - "The gas was drawn in the thick of a chest infection, while {he} was on antibiotics."
      - "ABG dates from an acute flare and has not been repeated at baseline."
  mobile:
    type: flag
    label: Moves about the home
    record: visit
    present:
      - "Potters between kitchen, porch and laundry room all day, stopping for breath."
      - "Gets around the apartment on foot and fetches {his} own mail."
    absent:
      - "Spends day and night in one bed and does not leave it at home; came today by stretcher van."
      - "Used to walk the garden, but is now bedbound, with all care given there."
criteria:
  - id: hypoxemia
    text: "A blood gas at rest on room air shows hypoxemia."
    any:
      - {id: severe, text: "The PaO2 is {limit} mm Hg or lower.", fact: pao2, at_most: 55}
      - id: borderline
        text: "A borderline result comes with signs of harm."
        all:
          - {id: borderline_gas, text: "The PaO2 is {limit} mm Hg or lower.", fact: pao2, at_most: 59}
          - id: harm
            text: "The heart or blood shows the effect of hypoxemia."
            any:
              - {id: heart, text: "The member has {limit}.", fact: strain, one_of: [edema, pulmonary]}
              - {id: polycythemia, text: "The hematocrit is above {limit}%.", fact: hematocrit, above: 56}
  - {id: stable, text: "The test was done in a chronic stable state, not during an acute illness.", fact: stable, equals: true, waived: true}
exclusions:
  - {id: supplier, text: "The oxygen supplier performed the qualifying test.", fact: supplier_test, equals: true}
lines:
  commercial: {heart: [pulmonary], polycythemia: 55}
  medicaid: {severe: 57}
earlier:
  - {until: 2021-09-26, changes: {stable: required}}
updates:
  - lines: [commercial]
    limits: {polycythemia: 54}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-11-01}, {issued: 2026-05}]
