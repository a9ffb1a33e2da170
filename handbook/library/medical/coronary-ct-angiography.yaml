number: MP-216
title: Coronary CT angiography
service_type: cardiology
specialty: Cardiology
overview: >-
  CT angiography is a good first test for stable chest symptoms when coronary disease is neither very
  unlikely nor nearly certain, and it can settle an unclear stress test. It needs iodinated contrast and
  a regular rhythm.
patients: {ages: [42, 76]}
sites: [outpatient_hospital, freestanding_imaging_center]
diagnoses:
  - {code: R07.89, label: Chest pain of other character}
  - {code: I20.89, label: Stable angina}
services:
  - code: "75574"
    label: CT angiography of the coronary arteries
    order: ["a gated coronary CTA", "CT coronary angiography with beta-blockade"]
  - code: "75580"
    label: Flow reserve computed from a coronary CT
    role: add_on
    order: ["CT-derived fractional flow reserve analysis"]
    criteria:
      - {id: intervention, text: "The member would accept a stent or bypass if a narrowing limits flow.", fact: willing, equals: true}
  - code: "80061"
    label: Lipid panel
    role: no_authorization
    order: ["a fasting lipid panel"]
records:
  visit:
    title: Cardiology consultation
    kind: progress_note
    author: Cardiology
    topics: [chest pain, pretest probability, consultation, revascularization]
    filler:
      - "Gets a tight feeling across the chest, mostly when hurrying, and never at rest."
      - "No previous infarct, stent or heart surgery."
      - "No murmur, rub or carotid bruit; chest wall is not tender."
      - "Told to call 911 for any episode that does not ease on stopping."
  treadmill:
    title: Exercise ECG report
    kind: procedure_report
    author: Cardiology
    topics: [stress test, treadmill, ETT, ST segment]
    filler:
      - "Standard Bruce protocol with continuous 12-lead monitoring."
      - "Blood pressure rose appropriately."
      - "Recovery was uneventful."
  labs:
    title: Chemistry results
    kind: lab_result
    author: Clinical pathology
    topics: [creatinine, eGFR, kidney function, labs]
    filler:
      - "Serum specimen, not hemolyzed."
      - "Sodium, potassium and bicarbonate are within reference limits."
      - "High-sensitivity troponin is below the reference limit."
  primary:
    title: Primary care note
    kind: progress_note
    author: Internal medicine
    topics: [allergy, contrast, dye, primary care]
    filler:
      - "Mentioned chest tightness at a routine visit; referred on."
      - "An antacid made no difference."
      - "No asthma or wheeze."
facts:
  probability:
    type: number
    label: Pretest probability in percent
    record: visit
    range: [4, 40]
    say: ["Before any testing, the risk calculator put the chance of obstructive disease at {value}%.", "Pretest likelihood of obstructive CAD: {value}%."]
  stress:
    type: choice
    label: Result of the exercise ECG
    record: treadmill
    options:
      normal:
        label: normal
        say: ["Reached 96% of predicted maximum rate with no ST shift; stopped for leg fatigue.", "Target rate exceeded, and no ischemic change at any stage."]
      unclear:
        label: inconclusive
        say: ["Stopped at 71% of predicted maximum rate, too low to rule ischemia in or out.", "Borderline upsloping ST change amid heavy artifact; no conclusion can be drawn."]
      positive:
        label: abnormal without high-risk features
        say: ["1 mm horizontal ST depression appeared in stage 4 and cleared promptly: positive, low risk."]
  egfr:
    type: number
    label: eGFR
    record: labs
    range: [20, 80]
    say: ["eGFR (CKD-EPI) {value} mL/min/1.73 m2.", "Estimated filtration rate is {value} mL/min/1.73 m2."]
  anaphylaxis:
    type: flag
    label: Past anaphylaxis to iodinated contrast
    record: primary
    present: ["Throat closed and pressure dropped after the dye for a kidney stone CT; needed epinephrine.", "Was intubated once, minutes after an iohexol injection."]
    absent: ["Shellfish gives {him} hives; has had CT dye twice with no trouble.", "The contrast allergy on {his} list was just a warm flush and a metallic taste."]
  willing:
    type: flag
    label: Would accept revascularization
    record: visit
    present: ["If there is a tight one, {he} wants it fixed, by stent or surgery.", "Agreeable to cath and PCI should it come to that."]
    absent: ["Will take tablets but rules out a stent or an operation under any circumstances.", "Is clear that {he} would refuse any invasive treatment."]
criteria:
  - id: indication
    text: "Coronary disease is an open question."
    any:
      - {id: probability, text: "The pretest probability of obstructive disease is above {limit}%.", fact: probability, above: 15}
      - {id: stress, text: "An exercise ECG was {limit}.", fact: stress, one_of: [unclear, positive]}
  - {id: kidneys, text: "The eGFR is at least {limit} mL/min/1.73 m2.", fact: egfr, at_least: 30}
exclusions:
  - {id: anaphylaxis, text: "The member has had anaphylaxis to iodinated contrast.", fact: anaphylaxis, equals: true}
lines:
  commercial: {probability: 10}
  medicaid: {stress: [unclear], probability: 20}
earlier:
  - {until: 2026-05-31, changes: {kidneys: 45}}
updates:
  - lines: [commercial, medicaid]
    limits: {probability: 25}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-09}, {issued: 2025-10, starts: 2026-11-01}, {issued: 2025-12}, {issued: 2026-01, starts: 2026-02-01}]
  - lines: [medicaid]
    limits: {kidneys: 40}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06, starts: 2026-08-01}]
