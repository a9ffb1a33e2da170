number: MP-113
title: Implantable cardioverter-defibrillator
service_type: cardiology
specialty: Cardiac electrophysiology
basis: NCD 20.4
overview: >-
  A defibrillator ends lethal rhythms. It is covered after a cardiac arrest with no reversible cause, and as
  prevention when the ventricle stays weak. Hearts often recover after an infarct or a stent, so prevention
  waits. This policy governs members with coronary disease and a past infarct.
patients: {ages: [48, 82]}
sites: [outpatient_hospital, inpatient_hospital]
diagnoses:
  - {code: I25.5, label: Ischemic cardiomyopathy}
  - {code: I25.2, label: Healed myocardial infarction}
services:
  - code: "33249"
    label: Implant of a defibrillator with leads through a vein
    order: ["transvenous ICD implantation", "single-chamber defibrillator implant"]
  - code: "93000"
    label: Resting electrocardiogram with a reading
    role: no_authorization
    order: ["preoperative 12-lead ECG"]
records:
  visit:
    title: Electrophysiology consultation
    kind: progress_note
    author: Cardiac electrophysiology
    topics: [consultation, NYHA, symptoms, arrest, shared decision]
    filler:
      - "Referred about the risk of sudden death after an anterior infarct. Right-handed."
      - "Apex displaced laterally. Skin below the left clavicle is healthy."
      - "Sinus rhythm with a narrow QRS and anterior Q waves."
  echo:
    title: Transthoracic echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [echo, ejection fraction, EF, ventricle]
    filler:
      - "Anterior wall and apex are akinetic."
      - "No apical thrombus with contrast. Mild mitral regurgitation."
      - "Right ventricle is normal in size."
  cardiology:
    title: General cardiology summary
    kind: outside_record
    author: Cardiology
    topics: [cardiology, infarct, MI, stent, PCI, bypass, prognosis]
    filler:
      - "Coronary anatomy was reviewed with the surgeons, and no target for further revascularization remains."
      - "Takes {his} cardiac medicines reliably."
      - "Reinforced salt restriction and daily weights."
facts:
  arrest:
    type: flag
    label: Cardiac arrest from VT or VF with no reversible cause
    record: visit
    present: ["Once collapsed in a store and was shocked out of VF; no ischemia, drug or electrolyte cause was found.", "Survived pulseless VT at home, unrelated to any infarct, with a workup that found nothing to correct."]
    absent: ["{His} only VF came while the artery was acutely blocked, and was put down to that; no sustained arrhythmia otherwise.", "A brother died of cardiac arrest. {He} has had five-beat runs on a monitor and nothing sustained."]
  ef:
    type: number
    label: Ejection fraction in percent
    record: echo
    range: [20, 44]
    say: ["Biplane LVEF {value}%.", "The left ventricle ejects {value}% by Simpson's method."]
  nyha:
    type: choice
    label: NYHA class
    record: visit
    options:
      one: {label: I, say: ["Climbs stairs and mows the lawn with no breathlessness or fatigue at all.", "Ordinary activity brings on no symptoms (FC I)."]}
      two: {label: II, say: ["Fine at rest and around the house, but winded by two flights of stairs.", "Slightly limited, short of breath only on hills (FC II)."]}
      three: {label: III, say: ["Comfortable sitting, but breathless from dressing or crossing a room.", "Easy at rest, yet light chores leave {him} gasping (FC III)."]}
      four: {label: IV, say: ["Short of breath even sitting still in the chair.", "Symptoms at rest, worse with any movement (FC IV)."]}
  infarct:
    type: recency
    label: Days since the latest infarct
    record: cardiology
    unit: days
    range: [28, 160]
    say: ["Most recent MI: {date}.", "Ruled in for {his} latest infarct on {date}."]
  revascularized:
    type: recency
    label: Months since the latest stent or bypass
    record: cardiology
    unit: months
    range: [1, 12]
    say: ["Last coronary intervention was a drug-eluting stent on {date}.", "PCI {date}, with no stent or graft since."]
  shared:
    type: flag
    label: Shared decision with a decision aid
    record: visit
    present: ["We went page by page through the Colorado ICD decision aid, and {he} wants the device.", "Used a published decision tool to weigh shocks against survival; {he} elects to proceed."]
    absent: ["The decision aid is still in its envelope, and we have yet to talk through the choice.", "I gave my recommendation; there was no time for a decision tool or for {his} preferences."]
  prognosis:
    type: flag
    label: Other illness that limits survival to under a year
    record: cardiology
    present: ["Newly found glioblastoma; neuro-oncology expects six to nine months.", "Metastatic gastric cancer has progressed, and survival is put at a few months."]
    absent: ["A melanoma was excised long ago and never came back. No serious illness outside the heart.", "A lung nodule feared to be cancer proved benign; non-cardiac outlook is good."]
criteria:
  - id: indication
    text: "The member is at high risk of sudden death."
    any:
      - {id: arrest, text: "The member survived a cardiac arrest from VT or VF that had no reversible cause.", fact: arrest, equals: true}
      - id: prevention
        text: "The member qualifies for primary prevention."
        all:
          - id: ventricle
            text: "The left ventricle is weak."
            any:
              - id: after_infarct
                text: "The route after an infarct is met."
                all:
                  - {id: ef_infarct, text: "The ejection fraction is at most {limit}%.", fact: ef, at_most: 30}
                  - {id: class_infarct, text: "The NYHA class is {limit}.", fact: nyha, one_of: [one, two, three]}
              - id: heart_failure
                text: "The heart failure route is met."
                all:
                  - {id: ef_failure, text: "The ejection fraction is at most {limit}%.", fact: ef, at_most: 35}
                  - {id: class_failure, text: "The NYHA class is {limit}.", fact: nyha, one_of: [two, three]}
          - {id: infarct, text: "More than {limit} days have passed since the latest infarct.", fact: infarct, above: 40}
          - {id: revascularized, text: "At least {limit} months have passed since the latest stent or bypass.", fact: revascularized, at_least: 3}
          - {id: shared, text: "The choice was made with the member, using a decision aid.", fact: shared, equals: true}
exclusions:
  - {id: prognosis, text: "Another illness limits expected survival to less than a year.", fact: prognosis, equals: true}
lines:
  commercial: {shared: waived}
  medicaid: {class_infarct: [two, three]}
earlier:
  - {until: 2025-09-30, changes: {revascularized: 6}}
updates:
  - lines: [commercial, medicaid]
    limits: {revascularized: 5}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-06-01}]
  - lines: [commercial, medicaid]
    limits: {infarct: 65}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-09}, {issued: 2025-12, starts: 2026-11-01}, {issued: 2026-01, starts: 2026-03-01}, {issued: 2026-04}]
