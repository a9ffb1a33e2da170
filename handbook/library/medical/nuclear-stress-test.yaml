number: MP-220
title: Nuclear perfusion stress testing
service_type: cardiology
specialty: Cardiology
overview: >-
  Perfusion imaging costs more than a treadmill ECG and exposes the member to radiation. It is covered for
  symptoms that may be ischemic when a plain treadmill test could not give the answer. Stress is unsafe
  while angina is unstable.
patients: {ages: [50, 82]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: R06.09, label: Breathlessness on exertion}
  - {code: R07.2, label: Precordial pain}
services:
  - code: "78452"
    label: SPECT heart perfusion imaging at rest and stress
    order: ["rest and stress SPECT myocardial perfusion imaging", "a sestamibi stress test"]
  - code: "93000"
    label: Twelve-lead ECG with report
    role: no_authorization
    order: ["a repeat resting ECG"]
records:
  visit:
    title: Cardiology office note
    kind: progress_note
    author: Cardiology
    topics: [symptoms, exercise capacity, treadmill, risk factors]
    filler:
      - "Reports chest heaviness and breathlessness with effort."
      - "No orthopnea, wheeze or fainting."
      - "JVP not raised; heart sounds normal and lungs clear."
      - "No caffeine on the day before any stress test."
  ecg:
    title: Resting ECG interpretation
    kind: procedure_report
    author: Cardiology
    topics: [ECG, EKG, bundle branch block, baseline tracing]
    filler:
      - "Twelve leads at standard speed and gain."
      - "Lead placement checked; little artifact."
      - "Overread by a physician."
  primary:
    title: Internal medicine letter
    kind: outside_record
    author: Internal medicine
    topics: [cardiac history, stent, previous stress test, rest pain]
    filler:
      - "Please assess this patient's exertional symptoms."
      - "Blood count and chest film did not explain them."
      - "{He} is anxious, as a friend recently had a heart attack."
facts:
  tracing:
    type: choice
    label: Resting ECG
    record: ecg
    options:
      left_block:
        label: left bundle branch block
        say: ["QRS 152 ms with broad notched R waves in I and V6: complete LBBB."]
      st_depression:
        label: resting ST depression of 1 mm or more
        say: ["Narrow QRS. LVH with 1.5 mm of ST depression in the lateral leads, unchanged from old tracings."]
      readable:
        label: no change that hides ischemia
        say: ["Right bundle branch block, with isoelectric ST segments.", "Left anterior fascicular block; QRS 98 ms and ST segments at baseline."]
  unable:
    type: flag
    label: Unable to walk on a treadmill
    record: visit
    present: ["A worn-out hip holds {him} to a slow shuffle behind a walker.", "Since the below-knee amputation {he} gets about in a wheelchair."]
    absent: ["Would rather have the chemical test, but walks the dog up hills daily and has no leg or balance trouble.", "Some knee stiffness, which does not stop {him} walking briskly on the gym treadmill."]
  known:
    type: flag
    label: Earlier stent or bypass
    record: primary
    present: ["The circumflex was stented some years ago.", "Hx of two-vessel CABG."]
    absent: ["{His} only stent was in a ureter; no heart procedures.", "Has never had PCI or bypass, unlike both brothers."]
  last_test:
    type: recency
    label: Months since the last stress imaging
    record: primary
    unit: months
    range: [5, 40]
    say: ["{His} last stress imaging was an echo on {date}, which was negative.", "Most recent stress study: perfusion scan of {date}, low risk."]
  changed:
    type: flag
    label: Exertional symptoms new or worse since the last test
    record: visit
    present: ["None of the exertional trouble was there at the time of the last stress study.", "It takes noticeably less effort to bring symptoms on than it did when {he} was last tested."]
    absent: ["On exertion it is the very same complaint, at the same level of effort, that led to the last stress study.", "The exertional pattern has not budged since {he} was last tested."]
  unstable:
    type: flag
    label: Angina at rest
    record: primary
    present: ["Since I drafted this, {he} has phoned about crushing chest pain in the armchair, three nights running, eased by nitroglycerin.", "Also now has typical angina lying in bed, lasting twenty minutes or more."]
    absent: ["The only discomfort at rest is sour regurgitation after late meals.", "Never has chest symptoms when sitting or lying."]
criteria:
  - id: imaging
    text: "A plain treadmill test would not be enough."
    any:
      - {id: tracing, text: "The resting ECG shows {limit}.", fact: tracing, one_of: [left_block, st_depression]}
      - {id: unable, text: "The member is physically unable to walk on a treadmill.", fact: unable, equals: true}
      - {id: known, text: "The member has had a coronary stent or bypass.", fact: known, equals: true}
  - id: not_repeat
    text: "The test does not repeat a recent one."
    any:
      - {id: interval, text: "At least {limit} months have passed since the last stress imaging.", fact: last_test, at_least: 24}
      - {id: changed, text: "Symptoms on exertion are new or worse since then.", fact: changed, equals: true}
exclusions:
  - {id: unstable, text: "The member is having angina at rest.", fact: unstable, equals: true}
lines:
  medicare_advantage: {interval: 12}
  medicaid: {changed: waived}
earlier:
  - {until: 2025-12-31, changes: {tracing: [left_block], known: waived}}
updates:
  - lines: [commercial]
    limits: {interval: 30}
    notices: [{issued: 2026-04, starts: 2026-05-01}, {issued: 2026-05}]
