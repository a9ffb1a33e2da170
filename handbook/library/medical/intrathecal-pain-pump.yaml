number: MP-128
title: Implanted intrathecal pump for non-cancer pain
service_type: pain_management
specialty: Pain medicine
overview: >-
  A pump delivers small doses of analgesic into the spinal fluid. It commits the member to refills for years, and
  combined with high oral doses or untreated sleep apnea it can stop breathing. The plan asks for a successful
  test dose, a lowered oral dose and a recent psychological evaluation.
patients: {ages: [40, 78]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: G89.4, label: Chronic pain syndrome}
  - {code: G89.28, label: Chronic pain after surgery}
services:
  - code: "62362"
    label: Implant of a programmable spinal drug pump
    order: ["implantation of a programmable intrathecal pump", "permanent IT drug delivery pump"]
records:
  visit:
    title: Pain clinic visit
    kind: progress_note
    author: Pain medicine
    topics: [exam, opioid dose, MME, taper, surgery]
    filler:
      - "Constant back and leg pain after three spinal operations. Therapy, injections and a stimulator trial all failed."
      - "Rises slowly from the chair. No new neurological deficit."
      - "The lower abdomen has room for a pocket."
      - "Explained granuloma, withdrawal after a missed refill, and alarms."
  trial:
    title: Intrathecal test dose report
    kind: procedure_report
    author: Anesthesiology
    topics: [trial, test dose, intrathecal, relief, side effects]
    filler:
      - "Clear CSF was obtained at L2-3 on the first pass."
      - "A single preservative-free morphine bolus was given."
      - "Monitored overnight with oximetry."
  psychology:
    title: Psychological evaluation
    kind: outside_record
    author: Pain psychology
    topics: [psychology, evaluation, sleep, apnea]
    filler:
      - "Understands that the aim is less pain, not none."
      - "No psychosis or suicidal thinking. I see no psychological barrier to an implant."
      - "Has dependable transportation for refills."
facts:
  relief:
    type: number
    label: Percent relief from the test dose
    record: trial
    range: [20, 90]
    step: 5
    say: ["At peak effect, pain was {value}% lower than on admission.", "Reported {value}% improvement after the bolus."]
  reaction:
    type: flag
    label: Serious reaction to the test dose
    record: trial
    present: ["Became unrousable with a respiratory rate of five and needed naloxone.", "Developed wheeze and hypotension that required epinephrine."]
    absent: ["Mild nose itching, untreated, was the only side effect.", "Naloxone was kept at the bedside and never needed; the night was uneventful."]
  dose:
    type: number
    label: Daily oral opioid dose in morphine milligram equivalents
    record: visit
    range: [20, 150]
    step: 5
    say: ["Oral opioids are down from a peak of 220 to {value} MME a day.", "Present daily total by mouth: {value} MME."]
  operable:
    type: flag
    label: A cause that surgery could correct
    record: visit
    present: ["The spine surgeon found a loose screw on the nerve and has offered to revise it.", "A second opinion recommends decompressing a new stenosis and expects that to help."]
    absent: ["{He} hoped for another operation, but two surgeons find nothing to fix.", "Revision was considered and ruled out: the fusion is solid and the canal open."]
  evaluated:
    type: recency
    label: Months since the psychological evaluation
    record: psychology
    unit: months
    range: [2, 20]
    dates_record: true
    say: ["Interviewed on {date}.", "Date of evaluation: {date}."]
  apnea:
    type: flag
    label: Untreated sleep apnea
    record: psychology
    present: ["Was diagnosed with severe sleep apnea, gave the CPAP away, and uses nothing for it.", "Has lab-proven OSA and refuses every treatment offered."]
    absent: ["Has sleep apnea and would not go a night without {his} CPAP.", "Pain breaks up {his} sleep; a sleep study showed no apnea."]
criteria:
  - {id: inoperable, text: "No cause that surgery could correct has been found.", fact: operable, equals: false}
  - id: trial
    text: "The test dose succeeded."
    all:
      - {id: relief, text: "Pain fell by at least {limit}%.", fact: relief, at_least: 50}
      - {id: tolerated, text: "It caused no reaction that needed a rescue drug.", fact: reaction, equals: false}
  - {id: dose, text: "The current oral opioid dose is at most {limit} morphine milligram equivalents a day.", fact: dose, at_most: 90}
  - {id: psychology, text: "The psychological evaluation was at most {limit} months before the date of service.", fact: evaluated, at_most: 12}
exclusions:
  - {id: apnea, text: "The member has untreated sleep apnea.", fact: apnea, equals: true}
lines:
  commercial: {psychology: 6}
  medicaid: {dose: 50}
earlier:
  - {until: 2025-12-31, changes: {apnea: waived}}
updates:
  - lines: [medicaid]
    limits: {dose: 65}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-03, starts: 2026-05-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicaid]
    limits: {psychology: 15}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-09}, {issued: 2026-03, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}]
