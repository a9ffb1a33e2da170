number: MP-201
title: Continuous positive airway pressure for sleep apnea
service_type: dme
specialty: Sleep medicine
basis: NCD 240.4
overview: >-
  Positive pressure holds the throat open during sleep. It clearly helps moderate and severe obstructive
  apnea; in mild apnea it helps those who have symptoms or related vascular disease. This policy governs
  the first rental, which is a twelve-week trial.
patients: {ages: [34, 79]}
sites: [home]
diagnoses:
  - {code: G47.33, label: Obstructive sleep apnea}
services:
  - code: E0601
    label: CPAP machine, monthly rental
    order: ["auto-titrating CPAP at 6 to 14 cm H2O", "a home CPAP unit on trial"]
    units: 3
    max_units: 3
  - code: E0562
    label: Heated humidifier for a pressure device
    role: add_on
    order: ["a heated humidifier for the circuit"]
    criteria:
      - {id: dryness, text: "Pressure therapy dried or irritated the nose or mouth when it was tried.", fact: dryness, equals: true}
  - code: E0190
    label: Positioning cushion or wedge
    role: not_covered
    order: ["a foam wedge pillow for side sleeping"]
records:
  visit:
    title: Sleep clinic visit
    kind: progress_note
    author: Sleep medicine
    topics: [consultation, symptoms, sleepiness, insomnia, exam]
    filler:
      - "Snoring is loud enough to be heard through a closed door, worst on {his} back."
      - "No dream enactment, sleep paralysis or urge to move the legs."
      - "Mallampati III, scalloped tongue, tonsils 1+, septum midline."
      - "Drew a picture of the airway and talked about side sleeping and avoiding a nightcap."
  study:
    title: Sleep study report
    kind: procedure_report
    author: Sleep laboratory
    topics: [sleep study, polysomnogram, AHI, RDI, apnea index]
    filler:
      - "Airflow, effort, oximetry and body position were recorded through a full night."
      - "Signal quality was good. Hypopneas were scored by the 4% desaturation rule."
      - "Events were obstructive in form. No Cheyne-Stokes pattern; rhythm regular."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [primary care, referral, blood pressure, heart disease, stroke, evaluation before the test]
    filler:
      - "Summary sent at the sleep clinic's request."
      - "Keeps regular daytime hours; two coffees, both before noon."
      - "Thyroid function was normal when last checked."
  fitting:
    title: Mask fitting note
    kind: outside_record
    author: Respiratory therapy
    topics: [mask, fitting, teaching, instruction, humidifier, dryness]
    filler:
      - "Measured as a medium in nasal pillows and a small in the full-face cushion."
      - "Wore the demonstration unit in the recliner without panic."
      - "Has a grounded outlet beside the bed."
facts:
  ahi:
    type: number
    label: Apnea-hypopnea index
    record: study
    range: [2, 38]
    say:
      - "Apneas and hypopneas together averaged {value} per hour over the whole night."
      - "Overall AHI {value}/h, all positions combined."
  seen_first:
    type: flag
    label: Clinical evaluation before the sleep test
    record: primary
    present:
      - "I saw {him} in the office about the snoring, took a sleep history and examined the airway, and then ordered the overnight test."
      - "The sleep test was booked after our appointment for witnessed pauses, at which neck, throat and chest were examined."
    absent:
      - "The overnight test was booked off a portal message; no clinician here or elsewhere had assessed {him} for it beforehand."
      - "{He} got the sleep test through a workplace mailer, and first saw a clinician about sleep once the result was back."
  related:
    type: count
    label: Symptoms or conditions related to apnea
    record: visit
    complete: ["Review turns up no sleep, mood, memory or vascular problem beyond any that we or primary care have charted."]
    items:
      - name: Excessive daytime sleepiness
        counts: ["Nods off in meetings and once at a red light; Epworth 16."]
        near_miss: ["Epworth 4; it is {his} partner who is sleepy all day, from the noise."]
      - name: Insomnia
        counts: ["Lies awake for two hours most nights and cannot get back off after waking."]
        near_miss: ["Had a few sleepless nights around a house move long ago; now drops off in minutes."]
      - name: Impaired cognition
        counts: ["Loses the thread of conversations, and scored 22 of 30 on the MoCA."]
        near_miss: ["Jokes about mislaying keys; cognitive screening is a perfect 30."]
      - name: Mood disorder
        record: primary
        counts: ["Remains in counseling for major depression."]
        near_miss: ["Grieved normally after a parent's death, and has never had a mood disorder."]
      - name: Ischemic heart disease
        record: primary
        counts: ["Known CAD, with a stent in the RCA."]
        near_miss: ["Chest pain once led to a cath, which showed clean coronaries."]
      - name: Past stroke
        record: primary
        counts: ["Old left lacunar infarct, with a slightly clumsy right hand since."]
        near_miss: ["A feared stroke some years back proved to be Bell's palsy."]
  hypertension:
    type: flag
    label: Hypertension
    record: primary
    present:
      - "Essential HTN, established on home readings and under treatment."
      - "We treat {him} for high blood pressure, which runs worst in the mornings."
    absent:
      - "One high office reading led to a 24-hour monitor, which was normal; {he} has never had HTN."
      - "Both parents had hypertension; {his} own pressures have always been normal untreated."
  taught:
    type: flag
    label: Instruction in use of the device
    record: fitting
    present:
      - "Assembled the circuit, started the ramp and talked me through cleaning without prompts."
      - "Shown how to run and wash the unit; return demo correct."
    absent:
      - "Had to leave before we got to running or cleaning the unit; that teaching is still to be booked."
      - "Sizing and a pressure trial only. Nobody has yet gone over operation or care with {him}."
  dryness:
    type: flag
    label: Dryness on pressure
    record: fitting
    present:
      - "After a short spell on pressure {his} nose was burning and {his} mouth parched."
      - "Unhumidified air left {him} with a raw throat and a spot of nosebleed."
    absent:
      - "Asked about a humidifier because a friend has one; nose and mouth stayed comfortable on dry air."
      - "No nasal or oral complaint on pressure."
criteria:
  - {id: evaluation, text: "A clinician evaluated the member for sleep apnea before the sleep test was done.", fact: seen_first, equals: true}
  - id: severity
    text: "The sleep test shows apnea that warrants treatment."
    any:
      - {id: moderate, text: "The apnea-hypopnea index is at least {limit} an hour.", fact: ahi, at_least: 15}
      - id: mild
        text: "Milder apnea comes with a related problem."
        all:
          - {id: mild_index, text: "The apnea-hypopnea index is at least {limit} an hour.", fact: ahi, at_least: 5}
          - id: problem
            text: "A related problem is documented."
            any:
              - {id: related, text: "The member has at least {limit} of the listed symptoms or conditions.", fact: related, at_least: 1}
              - {id: hypertension, text: "The member has hypertension.", fact: hypertension, equals: true}
  - {id: teaching, text: "The member has been taught to use and care for the device.", fact: taught, equals: true}
lines:
  commercial: {evaluation: waived}
  medicaid: {moderate: 20}
earlier:
  - {until: 2025-12-31, changes: {mild_index: 10}}
