number: MP-223
title: Daytime nap testing for narcolepsy
service_type: medical
specialty: Sleep medicine
overview: >-
  The multiple sleep latency test times how fast a person falls asleep in five daytime naps. Short nights,
  untreated apnea and drugs that suppress dreaming sleep all give false results, so each must be dealt
  with first.
patients: {ages: [19, 52]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: G47.10, label: Excessive sleepiness of unknown cause}
  - {code: G47.419, label: Narcolepsy under evaluation}
services:
  - code: "95805"
    label: Series of timed daytime naps
    order: ["a five-nap MSLT", "multiple sleep latency testing"]
  - code: "81383"
    label: Typing of one HLA allele
    role: not_covered
    order: ["HLA-DQB1*06:02 typing as a narcolepsy screen"]
records:
  visit:
    title: Sleep neurology note
    kind: progress_note
    author: Sleep medicine
    topics: [sleepiness, Epworth, cataplexy, history]
    filler:
      - "Fights sleep through the afternoon and finds a short nap refreshing."
      - "No head injury, and no recreational drugs."
      - "Cranial nerves, tone and gait are normal."
      - "Advised against long drives until this is sorted out."
  actigraphy:
    title: Actigraphy report
    kind: procedure_report
    author: Sleep laboratory
    topics: [actigraphy, sleep log, sleep time, apnea test]
    filler:
      - "The device was worn on the nondominant wrist, with a paper log."
      - "Log and device agree well."
      - "Bedtimes are conventional, with no phase delay."
  psychiatry:
    title: Medication management note
    kind: outside_record
    author: Psychiatry
    topics: [antidepressant, washout, taper, medication]
    filler:
      - "Followed here for anxiety, which is well settled."
      - "Mood is good; {he} does not think the sleepiness is emotional."
      - "Copy sent to the sleep center."
facts:
  sleepy:
    type: duration
    label: Months of daily sleepiness
    record: psychiatry
    ended_in: visit
    unit: months
    range: [2, 10]
    started: ["The daytime sleep attacks began on {date}, a day {he} remembers for dozing off at work.", "Onset of daily sleepiness: {date}."]
    ended: ["At the intake call on {date} it had been happening every day since onset.", "{His} log shows it daily up to the last entry on {date}."]
  epworth:
    type: number
    label: Epworth score
    record: visit
    range: [7, 20]
    say: ["Rates {him}self {value}/24 on the Epworth.", "Epworth Sleepiness Scale total is {value}."]
  cataplexy:
    type: flag
    label: Cataplexy
    record: visit
    present: ["When {he} lands a joke {his} jaw sags and knees buckle for some seconds, wide awake throughout.", "Laughing makes {his} head drop and cups slip from {his} hand, with no loss of awareness."]
    absent: ["Gets light-headed on standing quickly, but laughter and anger never make {him} weak.", "Read about cataplexy online and has had nothing like it."]
  sleep:
    type: number
    label: Average nightly sleep in hours
    record: actigraphy
    range: [5, 8.5]
    step: 0.5
    say: ["Main-period sleep averaged {value} hours a night.", "Mean nocturnal total sleep time: {value} h."]
  apnea:
    type: flag
    label: Untreated sleep apnea
    record: actigraphy
    present: ["Of note, an earlier study showed an AHI of 27, and the log says the CPAP stays in the closet.", "Known moderate OSA, for which no treatment has been started."]
    absent: ["Has OSA, controlled on nightly CPAP with a residual AHI of 1.", "An earlier overnight study found no apnea."]
  drug:
    type: choice
    label: Drugs that suppress REM sleep
    record: psychiatry
    options:
      clear:
        label: takes none
        say: ["Came off escitalopram last year and has needed nothing since.", "Managed with therapy alone; the sertraline on {his} old list was never started."]
      taper:
        label: has an agreed plan to be off them for two weeks before the test
        say: ["We have agreed on a venlafaxine taper, and the nap study will wait until {he} has been fully off it for two weeks."]
      continuing:
        label: will stay on them
        say: ["The sleep center asked about holding venlafaxine; I have advised {him} to stay on it through any testing."]
criteria:
  - {id: chronic, text: "Sleepiness has been present daily for at least {limit} months.", fact: sleepy, at_least: 3}
  - id: degree
    text: "The picture suggests a central cause."
    any:
      - {id: epworth, text: "The Epworth score is at least {limit}.", fact: epworth, at_least: 11}
      - {id: cataplexy, text: "The member has cataplexy.", fact: cataplexy, equals: true}
  - id: valid
    text: "The result can be trusted."
    all:
      - {id: sleep, text: "Actigraphy shows at least {limit} hours of sleep a night.", fact: sleep, at_least: 7}
      - {id: drug, text: "As to antidepressants and other drugs that suppress REM sleep, the member {limit}.", fact: drug, one_of: [clear, taper]}
exclusions:
  - {id: apnea, text: "The member has untreated obstructive sleep apnea.", fact: apnea, equals: true}
lines:
  commercial: {chronic: 6}
  medicaid: {epworth: 15}
earlier:
  - {until: 2026-05-31, changes: {sleep: 6}}
updates:
  - lines: [medicaid]
    limits: {chronic: 5}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-10}, {issued: 2026-02, starts: 2026-04-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {sleep: 6.5}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-01}, {issued: 2026-04, starts: 2026-05-01}]
