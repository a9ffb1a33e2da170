number: MP-232
title: Upper endoscopy for reflux symptoms
service_type: medical
specialty: Gastroenterology
overview: >-
  Heartburn alone is treated without a scope. Endoscopy is covered for an alarm symptom, for symptoms that
  outlast acid suppression, or once to look for Barrett esophagus in a member with several risk factors.
patients: {ages: [34, 74]}
sites: [ambulatory_surgical_center, office]
diagnoses:
  - {code: K21.9, label: Acid reflux without known esophagitis}
  - {code: R12, label: Heartburn}
services:
  - code: "43239"
    label: Upper endoscopy with biopsy
    order: ["EGD with biopsies", "upper endoscopy with mucosal sampling"]
  - code: "91035"
    label: Acid monitoring by a capsule clipped in the esophagus
    role: add_on
    order: ["wireless pH capsule placement"]
    criteria:
      - {id: surgery, text: "Antireflux surgery is being considered.", fact: surgery, equals: true}
records:
  visit:
    title: Gastroenterology consultation
    kind: progress_note
    author: Gastroenterology
    topics: [heartburn, dysphagia, alarm symptoms, weight, surgery]
    filler:
      - "Burning behind the breastbone after supper, with a sour taste on lying down."
      - "Has raised the head of the bed and cut out late meals."
      - "Mild epigastric tenderness, no mass."
      - "Went over sedation and the need for a driver."
  primary:
    title: Primary care referral
    kind: outside_record
    author: Family medicine
    topics: [PPI, omeprazole, family history, anemia, previous endoscopy]
    filler:
      - "Referred for reflux symptoms."
      - "Stool antigen for H. pylori was negative."
      - "The discomfort is not exertional."
  labs:
    title: Blood count and iron studies
    kind: lab_result
    author: Clinical pathology
    topics: [CBC, ferritin, anemia, labs]
    filler:
      - "White cell count and differential are normal."
      - "Platelets are adequate."
      - "Specimen received in good condition."
facts:
  dysphagia:
    type: flag
    label: Food sticking
    record: visit
    present: ["Bread and steak hang up mid-chest, and {he} has had to bring them back up.", "Now cuts meat very small and chases it with water to get it down."]
    absent: ["Feels a lump in the throat between meals, but food and drink go down freely.", "Swallows everything without hold-up or pain."]
  anemia:
    type: flag
    label: Iron deficiency anemia
    record: labs
    present: ["Hgb 10.1 g/dL (low), MCV 74, ferritin 6 ng/mL (low).", "Microcytic anemia with depleted iron stores."]
    absent: ["Hgb 14.2 g/dL, MCV 89, ferritin 96 ng/mL, all within range.", "Red cells are small, as expected with thalassemia trait; hemoglobin and iron stores are normal."]
  ppi:
    type: duration
    label: Weeks on a proton pump inhibitor
    course: proton pump inhibitor
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 16]
    started: ["Began omeprazole 40 mg before breakfast on {date}.", "Daily PPI was started {date}."]
    ended: ["Took the PPI every day until {date}, and the burning never let up.", "Gave up on omeprazole on {date}, having had no relief."]
  bmi: {type: bmi, label: Body mass index, record: visit, range: [22, 37]}
  age: {type: age}
  family:
    type: flag
    label: Barrett esophagus or esophageal adenocarcinoma in a first-degree relative
    record: primary
    present: ["{His} father died of adenocarcinoma of the gullet.", "A brother is under surveillance for Barrett's."]
    absent: ["{His} father-in-law has Barrett's, hence the worry; nothing of the kind in blood relatives.", "{His} mother has a hiatal hernia; no Barrett's or esophageal cancer in the family."]
  surgery:
    type: flag
    label: Antireflux surgery is being considered
    record: visit
    present: ["Would like a fundoplication instead of lifelong pills, and the surgeon wants acid exposure measured first.", "Has met the foregut surgeon about a wrap and is weighing it seriously."]
    absent: ["Has no interest in an operation for this.", "A friend had a Nissen and regrets it; surgery is off the table."]
  scoped:
    type: recency
    label: Months since the last upper endoscopy
    record: primary
    unit: months
    range: [14, 70]
    say: ["{His} only upper endoscopy, on {date}, was a quick look to retrieve a fish bone.", "Last EGD was {date}, for a swallowed dental crown."]
criteria:
  - id: indication
    text: "There is a reason to look."
    any:
      - {id: dysphagia, text: "Food sticks on swallowing.", fact: dysphagia, equals: true}
      - {id: anemia, text: "The member has iron deficiency anemia.", fact: anemia, equals: true}
      - {id: ppi, text: "Symptoms outlasted at least {limit} weeks of a daily proton pump inhibitor.", fact: ppi, at_least: 8}
      - id: barrett
        text: "At least {limit} of these risk factors for Barrett esophagus are present."
        n: 3
        of:
          - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 50}
          - {id: obesity, text: "The body mass index is at least {limit}.", fact: bmi, at_least: 30}
          - {id: family, text: "A parent, sibling or child has had Barrett esophagus or esophageal adenocarcinoma.", fact: family, equals: true}
  - {id: interval, text: "At least {limit} months have passed since the last upper endoscopy.", fact: scoped, at_least: 36, waived: true}
lines:
  commercial: {ppi: 12}
  medicare_advantage: {barrett: 2, ppi: 6}
earlier:
  - {until: 2026-03-31, changes: {interval: required}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {ppi: 5}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-12, starts: 2026-06-01}, {issued: 2026-05}]
  - lines: [medicare_advantage]
    limits: {obesity: 28}
    notices: [{issued: 2025-11, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-02, starts: 2026-03-01}]
