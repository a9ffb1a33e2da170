number: MP-149
title: Catheter ablation of atrial fibrillation
service_type: cardiology
specialty: Cardiac electrophysiology
overview: >-
  Isolating the pulmonary veins keeps atrial fibrillation from starting. It is covered for symptoms that a rhythm drug
  has not controlled, and for a weakened ventricle. It seldom lasts in a greatly enlarged atrium, and is premature
  while an overactive thyroid drives the rhythm.
patients: {ages: [44, 80]}
sites: [outpatient_hospital]
diagnoses:
  - {code: I48.0, label: Paroxysmal atrial fibrillation}
  - {code: I48.19, label: Persistent atrial fibrillation}
services:
  - code: "93656"
    label: Catheter isolation of the pulmonary veins
    order: ["pulmonary vein isolation", "catheter ablation of AF (PVI)"]
  - code: "93655"
    label: Ablation of a second, separate arrhythmia
    role: add_on
    order: ["cavotricuspid isthmus line for flutter"]
    criteria:
      - {id: flutter, text: "Typical atrial flutter has been recorded.", fact: flutter, equals: true}
  - code: "93000"
    label: Resting electrocardiogram with a reading
    role: no_authorization
    order: ["resting ECG"]
records:
  visit:
    title: Electrophysiology consultation
    kind: progress_note
    author: Cardiac electrophysiology
    topics: [consultation, symptoms, palpitations, anticoagulation]
    filler:
      - "AF is documented on 12-lead ECG. No previous ablation."
      - "No murmur. Lungs clear."
      - "Discussed tamponade, stroke, esophageal injury and repeat procedures."
  echo:
    title: Transthoracic echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [echo, left atrium, ejection fraction]
    filler:
      - "Adequate windows; measurements averaged over five beats."
      - "No significant valve disease."
      - "Pericardium is normal."
  cardiology:
    title: Cardiology follow-up
    kind: outside_record
    author: Cardiology
    topics: [cardiology, antiarrhythmic, thyroid, monitor, flutter]
    filler:
      - "Stress testing showed no ischemia."
      - "Advised on alcohol, exercise and sleep."
      - "Sending {him} to EP for an opinion."
facts:
  symptoms:
    type: flag
    label: Symptoms from the arrhythmia
    record: visit
    present: ["When out of rhythm, {he} is so drained and breathless that {he} has to lie down.", "Knows the instant AF starts: pounding chest and lightheadedness."]
    absent: ["Only {his} watch knows when {he} is in AF; energy and exercise are unaffected.", "Felt exactly the same in sinus rhythm as in AF, which is to say well."]
  drug:
    type: choice
    label: Experience with a rhythm-control drug
    record: cardiology
    options:
      failed: {label: failed, say: ["AF recurred on a full dose of sotalol.", "Dofetilide, taken faithfully, did not hold sinus rhythm."]}
      intolerant: {label: was not tolerated, say: ["Amiodarone had to be withdrawn for liver injury.", "Sotalol stretched the QT dangerously and was stopped."]}
      untried: {label: has not been tried, say: ["Metoprolol and diltiazem failed to prevent AF; {he} has had no class I or III agent.", "Dofetilide loading was arranged and {he} did not come. Rate control only to date."]}
  ef:
    type: number
    label: Ejection fraction in percent
    record: echo
    range: [28, 62]
    step: 2
    say: ["LVEF is {value}%.", "Ejection fraction by biplane method: {value}%."]
  atrium:
    type: number
    label: Left atrial diameter in centimeters
    record: echo
    range: [3.8, 6.4]
    step: 0.1
    say: ["LA measures {value} cm front to back.", "Left atrial AP dimension {value} cm."]
  anticoagulated:
    type: duration
    label: Weeks of uninterrupted anticoagulation
    record: cardiology
    ended_in: visit
    unit: weeks
    range: [1, 10]
    started: ["Apixaban, {his} first anticoagulant, was started {date}.", "On a DOAC as of {date}, none before."]
    ended: ["Pill count on {date} showed no missed anticoagulant doses up to then.", "Uninterrupted DOAC use verified through {date}."]
  flutter:
    type: flag
    label: Typical atrial flutter
    record: cardiology
    present: ["One tracing shows sawtooth waves in II, III and aVF at 300 a minute: typical flutter.", "Monitor also caught counterclockwise isthmus-type flutter."]
    absent: ["The machine read one ECG as flutter; it is coarse AF, and no flutter has been seen.", "Describes a fluttering feeling, but tracings have only ever shown AF."]
  thyroid:
    type: flag
    label: Untreated overactive thyroid
    record: cardiology
    present: ["TSH came back undetectable with free T4 twice normal; nothing has been done about it yet.", "New Graves disease, frankly thyrotoxic and awaiting treatment."]
    absent: ["Graves disease was cured with iodine long ago; TSH is mid-range.", "Has a small thyroid nodule with normal function tests."]
criteria:
  - id: indication
    text: "Ablation is likely to help."
    any:
      - id: symptomatic
        text: "It is needed to relieve symptoms."
        all:
          - {id: symptoms, text: "The arrhythmia causes symptoms.", fact: symptoms, equals: true}
          - {id: drug, text: "A class I or III antiarrhythmic drug {limit}.", fact: drug, one_of: [failed, intolerant]}
      - {id: ventricle, text: "The ejection fraction is at most {limit}%.", fact: ef, at_most: 40}
  - {id: atrium, text: "The left atrium is at most {limit} cm from front to back.", fact: atrium, at_most: 5.5}
  - {id: anticoagulation, text: "Anticoagulation has been uninterrupted for at least {limit} weeks, counted to the last date on which the record confirms it.", fact: anticoagulated, at_least: 3}
exclusions:
  - {id: thyroid, text: "The member has an untreated overactive thyroid.", fact: thyroid, equals: true}
lines:
  commercial: {drug: waived}
  medicaid: {atrium: 5}
earlier:
  - {until: 2025-09-30, changes: {ventricle: waived}}
  - {until: 2026-03-31, changes: {ventricle: 35}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {atrium: 4.6}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-02}, {issued: 2026-04, starts: 2026-05-01}]
  - lines: [commercial, medicaid]
    limits: {anticoagulation: 5}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-11}, {issued: 2025-12, starts: 2026-06-01}]
