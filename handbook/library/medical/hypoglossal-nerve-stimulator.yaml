number: MP-107
title: Hypoglossal nerve stimulator
service_type: surgical
specialty: Otolaryngology
basis: LCD L38307
overview: >-
  The implant moves the tongue forward with each breath during sleep. It works for obstructive apnea in members
  who cannot use positive pressure, and poorly when weight is high, events are central, or the palate closes
  from all sides.
patients: {ages: [19, 76]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: G47.33, label: Obstructive sleep apnea}
services:
  - code: "64582"
    label: Implant of a tongue nerve stimulator with its breathing sensor
    order: ["hypoglossal nerve stimulator implantation", "upper airway stimulation implant"]
  - code: "41530"
    label: Radiofrequency shrinking of the tongue base
    role: not_covered
    order: ["radiofrequency reduction of the tongue base"]
records:
  visit:
    title: Sleep surgery consultation
    kind: progress_note
    author: Otolaryngology
    topics: [consultation, exam, CPAP, weight, BMI]
    filler:
      - "Loud snoring with witnessed pauses; wakes unrefreshed."
      - "Septum near midline, tonsils 1+, Friedman tongue position III."
      - "Tongue protrudes straight, with normal bulk."
      - "Showed {him} the remote and where the two incisions go."
  study:
    title: Polysomnogram
    kind: procedure_report
    author: Sleep medicine
    topics: [sleep study, polysomnogram, PSG, AHI, central]
    filler:
      - "Attended diagnostic study with EEG, airflow, effort belts and oximetry."
      - "All stages of sleep were seen, supine and lateral."
      - "Sinus rhythm throughout. No parasomnia; few limb movements."
  endoscopy:
    title: Drug-induced sleep endoscopy
    kind: procedure_report
    author: Otolaryngology
    topics: [DISE, endoscopy, collapse, palate, concentric]
    filler:
      - "Propofol was titrated until snoring began."
      - "The tongue base falls back, and jaw thrust opens the space behind it."
      - "No mass. Vocal folds move normally."
facts:
  age: {type: age}
  bmi: {type: bmi, label: Body mass index, record: visit, range: [25, 41]}
  ahi:
    type: number
    label: Apnea-hypopnea index
    record: study
    range: [8, 84]
    say: ["Apneas and hypopneas together came to {value} per hour of sleep.", "Overall AHI {value}/h."]
  central:
    type: number
    label: Percent of events that are central or mixed
    record: study
    range: [3, 38]
    say: ["Central and mixed apneas made up {value}% of all events.", "Of the scored events, {value}% were central or mixed and the rest obstructive."]
  study_age:
    type: recency
    label: Months since the polysomnogram
    record: study
    unit: months
    range: [3, 36]
    dates_record: true
    say: ["Recorded on the night of {date}.", "Study night: {date}."]
  cpap:
    type: choice
    label: Experience with CPAP
    record: visit
    options:
      failed:
        label: failure despite regular use
        say: ["Wears CPAP seven hours a night, yet downloads show the apnea uncontrolled at every pressure.", "Faithful with PAP, and it has not brought the events down despite retitration."]
      intolerant:
        label: intolerance after a real attempt
        say: ["Tried three masks and desensitization; tears it off in a panic within the hour.", "Returned the machine after months of painful air swallowing that no setting fixed."]
      untried:
        label: refusal without an attempt
        say: ["Is sure {he} could not stand CPAP and never picked the machine up.", "Saw a relative struggle with the mask and will not try one."]
      working:
        label: successful use
        say: ["CPAP controls things nicely all night, but {he} is tired of packing it for trips.", "Sleeps well on PAP with clean downloads; would simply like to be rid of the hose."]
  concentric:
    type: flag
    label: Complete concentric collapse of the palate
    record: endoscopy
    present: ["At the velum, all walls close in like a purse string until no lumen is left.", "Velum: complete collapse, circumferential in pattern."]
    absent: ["The velum closes completely from front to back while the side walls hold still.", "Velum: partial AP collapse only; the feared concentric pattern was not seen."]
criteria:
  - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 22}
  - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 35}
  - id: study
    text: "A recent polysomnogram shows apnea that the implant can treat."
    all:
      - {id: recent, text: "It was done at most {limit} months before the date of service.", fact: study_age, at_most: 24}
      - {id: ahi_floor, text: "The apnea-hypopnea index is at least {limit}.", fact: ahi, at_least: 15}
      - {id: ahi_ceiling, text: "The apnea-hypopnea index is at most {limit}.", fact: ahi, at_most: 65}
      - {id: central, text: "Central and mixed apneas are less than {limit}% of events.", fact: central, below: 25}
  - {id: cpap, text: "The member's experience with CPAP is {limit}.", fact: cpap, one_of: [failed, intolerant]}
exclusions:
  - {id: concentric, text: "Sleep endoscopy shows complete concentric collapse at the soft palate.", fact: concentric, equals: true}
lines:
  commercial: {bmi: 40, age: 21}
  medicaid: {bmi: 32}
earlier:
  - {until: 2025-12-31, changes: {recent: 12}}
updates:
  - lines: [commercial, medicaid]
    limits: {recent: 20}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicaid]
    limits: {central: 30}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-01}]
