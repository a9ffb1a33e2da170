number: MP-147
title: Deep brain stimulation for Parkinson disease
service_type: surgical
specialty: Functional neurosurgery
overview: >-
  Electrodes deep in the brain smooth the swings of Parkinson disease. They improve what levodopa improves, and also
  tremor that resists it. Look-alike disorders, which usually declare themselves in the first years, do not respond,
  and surgery can worsen dementia or depression.
patients: {ages: [48, 78]}
sites: [inpatient_hospital]
diagnoses:
  - {code: G20.A2, label: Parkinson disease with fluctuations and no dyskinesia}
  - {code: G20.B2, label: Parkinson disease with fluctuations and dyskinesia}
services:
  - code: "61867"
    label: Placement of a deep brain electrode with microelectrode recording
    order: ["subthalamic DBS lead placement with microelectrode recording", "stereotactic STN electrode implantation with MER"]
records:
  visit:
    title: Functional neurosurgery consultation
    kind: progress_note
    author: Neurosurgery
    topics: [consultation, off time, diary, exam]
    filler:
      - "Doses wear off sooner than they used to, despite repeated adjustment."
      - "Masked face and soft voice. Vertical gaze is full."
      - "Planning MRI shows no lesion along either trajectory."
      - "Discussed hemorrhage and infection, and that this is no cure."
  challenge:
    title: Levodopa challenge
    kind: procedure_report
    author: Movement disorders neurology
    topics: [levodopa, challenge, UPDRS, tremor, diagnosis]
    filler:
      - "Medicines were withheld overnight."
      - "The same rater scored both states, on video."
      - "No orthostatic drop, ataxia or apraxia."
  neuropsychology:
    title: Neuropsychological evaluation
    kind: outside_record
    author: Neuropsychology
    topics: [neuropsychology, cognition, MoCA, mood, depression]
    filler:
      - "Tested in the on state, with good effort."
      - "Completed fourteen years of schooling."
      - "No hallucinations or compulsive gambling."
facts:
  diagnosed:
    type: recency
    label: Months since diagnosis
    record: challenge
    unit: months
    range: [30, 100]
    say: ["Parkinson disease was first diagnosed on {date}.", "Dx of idiopathic PD made {date}."]
  response:
    type: number
    label: Percent improvement with levodopa
    record: challenge
    range: [14, 62]
    step: 2
    say: ["Part III motor score improved {value}% from off to on.", "After the test dose, UPDRS-III was {value}% lower."]
  tremor:
    type: flag
    label: Disabling tremor that resists levodopa
    record: challenge
    present: ["Even at peak dose, the hand shakes too hard to hold a cup.", "Violent rest tremor is untouched by levodopa and keeps {him} from feeding {him}self."]
    absent: ["Tremor is marked when off and melts away when on.", "A trace of thumb tremor survives the dose and hinders nothing."]
  off_hours:
    type: number
    label: Hours of off time a day
    record: visit
    range: [1.5, 7]
    step: 0.5
    say: ["Home diaries average {value} waking hours a day stiff and slow.", "OFF {value} h/day by diary."]
  moca:
    type: number
    label: Montreal Cognitive Assessment score
    record: neuropsychology
    range: [17, 30]
    say: ["MoCA {value}/30.", "Earned {value} of 30 points on the Montreal screen."]
  depression:
    type: flag
    label: Severe, uncontrolled depression
    record: neuropsychology
    present: ["Weeps daily, has stopped eating properly and thinks often of ending {his} life; inventory is in the severe range.", "Major depression is severe at present and has not responded to treatment."]
    absent: ["Was severely depressed after the diagnosis, and has been in full remission with treatment.", "Gets discouraged during off spells; mood inventory is in the normal range."]
criteria:
  - {id: established, text: "Parkinson disease was diagnosed at least {limit} months before the date of service.", fact: diagnosed, at_least: 48}
  - id: target
    text: "There is a symptom that stimulation can treat."
    any:
      - id: fluctuations
        text: "Symptoms respond to levodopa and fluctuate."
        all:
          - {id: response, text: "Levodopa improves the motor score by at least {limit}%.", fact: response, at_least: 30}
          - {id: off_time, text: "Off time is at least {limit} hours a day.", fact: off_hours, at_least: 3}
      - {id: tremor, text: "A disabling tremor resists levodopa.", fact: tremor, equals: true}
  - {id: cognition, text: "The Montreal Cognitive Assessment score is at least {limit}.", fact: moca, at_least: 22}
exclusions:
  - {id: depression, text: "The member has severe depression that is not controlled.", fact: depression, equals: true}
lines:
  commercial: {cognition: 24}
  medicaid: {response: 40}
earlier:
  - {until: 2025-12-31, changes: {established: 60}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {established: 65}
    notices: [{issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicare_advantage]
    limits: {off_time: 4}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-09}, {issued: 2025-12, starts: 2026-11-01}, {issued: 2026-06, starts: 2026-06-10}]
