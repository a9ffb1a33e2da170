number: MP-140
title: Carotid endarterectomy
service_type: surgical
specialty: Vascular surgery
overview: >-
  Clearing plaque from the carotid prevents stroke. The gain is large after a warning attack from that artery, and small
  without one, when it takes years to repay the risk of surgery. Dizziness and fainting are not carotid symptoms.
patients: {ages: [58, 86]}
sites: [inpatient_hospital]
diagnoses:
  - {code: I65.21, label: Narrowing of the right carotid artery, side: right}
  - {code: I65.22, label: Narrowing of the left carotid artery, side: left}
services:
  - code: "35301"
    label: Removal of plaque from a neck artery
    order: ["{side} carotid endarterectomy with patch", "{side} CEA"]
records:
  visit:
    title: Vascular surgery consultation
    kind: progress_note
    author: Vascular surgery
    topics: [consultation, exam, bruit, life expectancy]
    filler:
      - "Referred for {side} carotid disease. No previous neck surgery or radiation."
      - "Neck extends well. Radial pulses are equal."
      - "Voice is normal."
      - "Discussed stroke, cranial nerve injury and stenting as an alternative."
  cta:
    title: CT angiogram of the neck
    kind: imaging_report
    author: Neuroradiology
    topics: [CTA, imaging, stenosis, NASCET]
    filler:
      - "Contrast study from the arch to the circle of Willis."
      - "Mixed plaque at the {side} bifurcation, which lies at C4."
      - "Both vertebral arteries are patent. No aneurysm."
  neurology:
    title: Neurology consultation
    kind: outside_record
    author: Vascular neurology
    topics: [neurology, TIA, stroke, symptoms, statin, disability]
    filler:
      - "History was taken with a family member present."
      - "No seizures or migraine aura."
      - "Rhythm monitoring found no atrial fibrillation."
facts:
  stenosis:
    type: number
    label: Stenosis in percent
    record: cta
    range: [35, 95]
    step: 5
    say: ["The {side} internal carotid is narrowed {value}% by NASCET; the other, 30%.", "NASCET stenosis of the {side} ICA origin: {value}%."]
  cta_age:
    type: recency
    label: Months since the angiogram
    record: cta
    unit: months
    range: [1, 10]
    dates_record: true
    say: ["Angiogram acquired {date}.", "Scan of {date}."]
  event:
    type: flag
    label: Symptoms from that artery in the past six months
    record: neurology
    present:
      - "A few weeks ago a shade came down over the {side} eye for five minutes, which I take for retinal embolism."
      - "Last month the arm and face opposite the {side} carotid went limp for a quarter of an hour, a TIA."
    absent:
      - "{His} spells are lightheadedness on standing. There has never been focal weakness, speech loss or monocular blindness."
      - "One TIA nine years ago, and no neurological event of any kind since."
  medical:
    type: flag
    label: Taking a statin and an antiplatelet drug
    record: neurology
    present: ["Refill history confirms daily aspirin and rosuvastatin.", "Never misses {his} clopidogrel or atorvastatin."]
    absent: ["Aspirin and a statin are on the list, but {he} takes only the aspirin.", "Threw out the statin after reading about it, and refuses another."]
  outlook:
    type: number
    label: Life expectancy in years
    record: visit
    range: [2, 8]
    say: ["All things considered, I put {his} life expectancy at {value} years.", "Expected survival is about {value} years."]
  disabled:
    type: flag
    label: Severe neurological disability
    record: neurology
    present: ["Advanced dementia leaves {him} bedbound and dependent for all care (mRS 5).", "Cannot walk or toilet without help owing to an old brain hemorrhage; mRS 4."]
    absent: ["Fears being disabled like {his} father, but lives independently (mRS 0).", "Carries a cane for a bad knee and manages all {his} own affairs; mRS 1."]
criteria:
  - id: indication
    text: "The artery is narrow enough for surgery to help."
    any:
      - id: symptomatic
        text: "It has caused symptoms."
        all:
          - {id: event, text: "A TIA, stroke or retinal event arose from that artery in the past 6 months.", fact: event, equals: true}
          - {id: moderate, text: "The stenosis is at least {limit}%.", fact: stenosis, at_least: 50}
      - id: silent
        text: "It is severe enough to treat without symptoms."
        all:
          - {id: severe, text: "The stenosis is at least {limit}%.", fact: stenosis, at_least: 70}
          - {id: outlook, text: "Life expectancy is at least {limit} years.", fact: outlook, at_least: 3}
          - {id: medical, text: "The member takes both a statin and an antiplatelet drug.", fact: medical, equals: true}
  - {id: recent, text: "The angiogram was done at most {limit} months before the date of service.", fact: cta_age, at_most: 6}
exclusions:
  - {id: disabled, text: "Neurological disability is severe (modified Rankin score of 4 or 5).", fact: disabled, equals: true}
lines:
  commercial: {severe: 80}
  medicaid: {outlook: 5}
earlier:
  - {until: 2025-12-31, changes: {recent: 3}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {recent: 5}
    notices: [{issued: 2025-07, starts: 2026-09-01}]
  - lines: [commercial, medicare_advantage]
    limits: {outlook: 4}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-11, starts: 2025-12-01}, {issued: 2026-03}, {issued: 2026-04, starts: 2026-11-01}]
