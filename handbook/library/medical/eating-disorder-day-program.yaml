number: MP-250
title: Partial hospital care for eating disorders
service_type: behavioral_health
specialty: Psychiatry
overview: >-
  A day program supervises meals and gives therapy while the member sleeps at home. It is covered when
  weight or purging is beyond what weekly visits can manage. A member with a dangerously slow pulse or low
  potassium needs a medical bed instead.
patients: {ages: [18, 42]}
sites: [outpatient_hospital, other]
diagnoses:
  - {code: F50.89, label: Other specified eating disorder}
  - {code: F50.9, label: "Eating disorder, type not yet determined"}
services:
  - code: H0035
    label: One day of mental health partial hospital care
    order: ["the eating disorder partial hospital program, five days a week", "PHP-level day treatment with supervised meals"]
    units: 20
    max_units: 30
  - code: "97802"
    label: First nutrition assessment, each 15 minutes
    role: no_authorization
    order: ["an initial dietitian assessment"]
records:
  visit:
    title: Eating disorder intake
    kind: progress_note
    author: Psychiatry
    topics: [intake, weight, purging, meals, supervision]
    filler:
      - "Thinks about food and shape for most of the waking day, and has a long list of forbidden foods."
      - "No suicidal thoughts or self-injury."
      - "Wears several layers; hands are cold. Insight is partial."
      - "Weighed in a gown, facing away from the scale."
  therapist:
    title: Outpatient therapist's letter
    kind: outside_record
    author: Clinical psychology
    topics: [outpatient therapy, CBT-E, progress, support]
    filler:
      - "We have used enhanced CBT with food records."
      - "{He} is thoughtful in session, yet the behaviors have not shifted."
      - "I would gladly resume work after a more intensive program."
  medical:
    title: Medical monitoring results
    kind: lab_result
    author: Internal medicine
    topics: [potassium, electrolytes, ECG, heart rate, medical stability]
    filler:
      - "Phosphorus, magnesium and glucose are normal."
      - "Mild leukopenia."
      - "Celiac and thyroid screens are negative."
facts:
  bmi: {type: bmi, label: Body mass index, record: visit, range: [15.5, 22]}
  purging:
    type: number
    label: Purging episodes a week
    record: visit
    range: [2, 14]
    say: ["With some shame, puts the vomiting at {value} times a week.", "Self-induced emesis {value}x/wk at present."]
  therapy:
    type: duration
    label: Weeks of outpatient treatment
    course: outpatient treatment
    record: therapist
    unit: weeks
    range: [3, 20]
    started: ["We began weekly sessions on {date}.", "Treatment with me started {date}."]
    ended: ["Our latest meeting was on {date}.", "I last saw {him} on {date}."]
  nights:
    type: flag
    label: A safe place and support outside program hours
    record: therapist
    present: ["Lives twenty minutes from the program with an aunt who will sit through evening and weekend meals.", "{His} partner has been to our family sessions and is home every night."]
    absent: ["Has lost {his} lease and is sleeping in a car, with nobody to turn to.", "The parents who offered to help live overseas; {he} is alone and has no fixed place to stay."]
  potassium:
    type: number
    label: Potassium in mmol/L
    record: medical
    range: [2.6, 4.4]
    step: 0.1
    say: ["K {value} mmol/L, on a sample that was not hemolyzed.", "Serum potassium: {value} mmol/L."]
  pulse:
    type: number
    label: Resting heart rate on ECG
    record: medical
    range: [34, 68]
    say: ["The resting ECG shows sinus rhythm at {value} a minute.", "Ventricular rate on the daytime ECG: {value} bpm."]
criteria:
  - id: severity
    text: "The illness needs daily supervision."
    any:
      - {id: weight, text: "The body mass index is below {limit}.", fact: bmi, below: 17.5}
      - {id: purging, text: "The member purges at least {limit} times a week.", fact: purging, at_least: 7}
  - {id: outpatient, text: "Outpatient treatment lasted at least {limit} weeks without enough progress.", fact: therapy, at_least: 8}
  - {id: nights, text: "The member has a safe place to stay and support outside program hours.", fact: nights, equals: true}
exclusions:
  - {id: potassium, text: "Potassium is below {limit} mmol/L.", fact: potassium, below: 3}
  - {id: pulse, text: "The resting heart rate on ECG is below {limit} a minute.", fact: pulse, below: 40}
lines:
  commercial: {outpatient: 12}
  medicaid: {weight: 18.5, nights: waived}
earlier:
  - {until: 2026-06-30, changes: {purging: 10}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {outpatient: 10}
    notices: [{issued: 2026-01, starts: 2026-06-01}, {issued: 2026-02}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-11-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {weight: 20}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-12}]
