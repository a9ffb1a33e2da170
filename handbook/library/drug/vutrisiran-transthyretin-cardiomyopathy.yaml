number: RX-341
title: Vutrisiran for transthyretin amyloid cardiomyopathy
service_type: drug
specialty: Cardiology
overview: >-
  Vutrisiran silences the liver's production of transthyretin. Light-chain amyloid can also light up a bone-tracer scan and needs
  chemotherapy instead, so a scan proves the diagnosis only when no monoclonal protein is present.
patients: {ages: [62, 88]}
sites: [office, home]
diagnoses:
  - {code: E85.82, label: Wild-type transthyretin amyloidosis}
  - {code: E85.4, label: Amyloidosis limited to the heart}
services:
  - {code: J0225, label: "Vutrisiran, per 1 mg", order: ["vutrisiran every three months", "quarterly vutrisiran injections"], units: 100, max_units: 100}
  - {code: "84590", label: Vitamin A level, role: no_authorization, order: ["a baseline vitamin A level"]}
  - {code: M0300, label: Intravenous chelation, role: not_covered, order: ["EDTA chelation infusions"]}
records:
  visit:
    title: Cardiac amyloid clinic note
    kind: progress_note
    author: Heart failure cardiology
    topics: [NYHA class, symptoms, wall thickness, exam]
    filler: ["Had both carpal tunnels released and once tore a biceps tendon.", "No syncope.", "No macroglossia or bruising around the eyes.", "Advised a daily vitamin A supplement at the usual allowance."]
  scan:
    title: Technetium pyrophosphate scan
    kind: imaging_report
    author: Nuclear cardiology
    topics: [PYP scan, uptake, grade]
    filler: ["Planar and SPECT images at three hours.", "Blood pool has cleared.", "Degenerative uptake at both shoulders."]
  hematology:
    title: Hematology opinion
    kind: outside_record
    author: Hematology
    topics: [monoclonal protein, light chains, biopsy, other amyloid drugs]
    filler: ["Asked to help type a suspected cardiac amyloid.", "No bone pain or frothy urine.", "No enlarged nodes or liver."]
facts:
  grade: {type: number, label: Perugini grade, record: scan, range: [1, 3], say: ["Myocardial uptake relative to rib is Perugini grade {value}.", "Visual score: grade {value}."]}
  monoclonal:
    type: flag
    label: Monoclonal protein
    record: hematology
    present: ["Immunofixation shows a small IgG lambda band.", "Urine IFE reveals a faint Bence Jones protein."]
    absent: ["Kappa and lambda are both mildly raised with a normal ratio; serum and urine IFE show no band.", "The broad gamma rise is polyclonal, and immunofixation and free light chain ratio are normal."]
  biopsy:
    type: flag
    label: Transthyretin amyloid in tissue
    record: hematology
    present: ["Endomyocardial tissue was Congo red positive, and mass spectrometry typed it as ATTR.", "Proteomics on the heart biopsy identifies the deposits as transthyretin."]
    absent: ["Fat pad aspirate, sent for ATTR typing, was Congo red negative; no other tissue was taken.", "{He} declined a heart biopsy, so there is no tissue diagnosis."]
  wall: {type: number, label: Septal thickness in mm, record: visit, range: [10, 20], say: ["On my review of the echo the septum is {value} mm.", "IVSd {value} mm."]}
  nyha:
    type: choice
    label: NYHA class
    record: visit
    options:
      two: {label: II, say: ["Fine around the house and on the flat, but winded by two flights: class II.", "Slight limitation only, on hills or hurrying (NYHA 2)."]}
      three: {label: III, say: ["Comfortable sitting, yet dressing leaves {him} breathless: class III.", "Has to stop after half a block, with no symptoms at rest (NYHA 3)."]}
      four: {label: IV, say: ["Short of breath even sitting in the chair: class IV.", "Symptomatic at rest and mostly in bed (NYHA 4)."]}
  silencer:
    type: flag
    label: Another transthyretin silencer will continue
    record: hematology
    present: ["Receives patisiran in an extension study and will remain in it.", "Self-injects eplontersen monthly through a trial, with no plan to leave it."]
    absent: ["Failed screening for an eplontersen trial and has had no gene silencer.", "Takes green tea extract for amyloid; never patisiran or any drug of that kind."]
criteria:
  - id: proven
    text: "The amyloid is shown to be transthyretin."
    any:
      - {id: biopsy, text: "A biopsy shows transthyretin amyloid.", fact: biopsy, equals: true}
      - id: noninvasive
        text: "The scan is diagnostic."
        all:
          - {id: grade, text: "Uptake in the heart is grade {limit} or higher.", fact: grade, at_least: 2}
          - {id: no_protein, text: "Testing found no monoclonal protein.", fact: monoclonal, equals: false}
  - {id: wall, text: "The septum is at least {limit} mm thick.", fact: wall, at_least: 12}
  - {id: nyha, text: "Heart failure is NYHA class {limit}.", fact: nyha, one_of: [two, three]}
exclusions:
  - {id: silencer, text: "Another transthyretin silencer (patisiran, inotersen or eplontersen) will be used at the same time.", fact: silencer, equals: true}
lines: {commercial: {nyha: [two]}, medicaid: {wall: 14}}
earlier: [{until: 2025-12-31, changes: {grade: 3}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {wall: 15}
    notices: [{issued: 2025-12, starts: 2026-02-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
