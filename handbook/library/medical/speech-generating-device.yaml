number: MP-241
title: Speech-generating device
service_type: dme
specialty: Neurology
overview: >-
  A dedicated device gives a voice to a member whose speech no longer meets daily needs. The plan asks for
  an independent speech pathologist's evaluation, a reason why writing and boards will not do, and a trial
  that shows the member can use it.
patients: {ages: [40, 78]}
sites: [home]
diagnoses:
  - {code: G12.21, label: Amyotrophic lateral sclerosis}
  - {code: G80.3, label: Athetoid cerebral palsy}
  - {code: I69.322, label: Dysarthria after a stroke}
services:
  - code: E2510
    label: Synthesized speech device with several ways of access
    order: ["a dedicated synthesized-speech AAC device", "a dynamic-display speech-generating device"]
    max_units: 1
  - code: E2512
    label: Mount for a speech device
    role: add_on
    order: ["a wheelchair mount for the device"]
    criteria:
      - {id: wheelchair, text: "The member spends most of the day in a wheelchair.", fact: wheelchair, equals: true}
records:
  visit:
    title: Neurology visit
    kind: progress_note
    author: Neurology
    topics: [exam, mobility, wheelchair, communication]
    filler:
      - "Speech is effortful and tires {him}; a relative helped with the history."
      - "Follows complex commands and laughs at the right moments."
      - "Tongue movements are slow and the jaw jerk is brisk."
      - "Talked about how {he} would call for help in an emergency."
  speech:
    title: Speech-language evaluation
    kind: outside_record
    author: Speech-language pathology
    topics: [SLP, intelligibility, evaluation, writing, letter board]
    filler:
      - "Hearing and corrected vision are adequate for a screen."
      - "Reads and spells at an adult level."
      - "Wants to talk with family, doctors and callers on the phone."
  trial:
    title: Device loan report
    kind: outside_record
    author: Assistive technology
    topics: [trial, loaner, device use, supplier]
    filler:
      - "The loaner was the same model as that requested."
      - "Personal phrases and family names were loaded."
      - "The unit came back in good order."
facts:
  intelligibility:
    type: number
    label: Intelligibility to strangers, in percent
    record: speech
    range: [15, 85]
    step: 5
    say: ["A listener who did not know {him} caught {value}% of words in sentences; family do better.", "Sentence intelligibility, unfamiliar listener: {value}%."]
  low_tech:
    type: flag
    label: Writing and boards are not enough
    record: speech
    present: ["Cannot hold a pen, and the letter board is too slow and useless from another room or on the phone.", "Handwriting is illegible, and picture boards leave most of {his} needs unsaid."]
    absent: ["Writes quickly and legibly on a pad and texts with ease, which {he} says covers everything.", "With a whiteboard and an alphabet card {he} gets all daily needs across."]
  evaluated:
    type: recency
    label: Months since the speech evaluation
    record: speech
    dates_record: true
    unit: months
    range: [2, 14]
    say: ["Evaluation completed {date}.", "Seen for AAC assessment on {date}."]
  loan:
    type: duration
    label: Days of device trial
    record: trial
    unit: days
    range: [5, 45]
    started: ["The loaner went home with {him} on {date}.", "Loan began {date}."]
    ended: ["The loaner was collected on {date}.", "Loan ended {date}."]
  used:
    type: flag
    label: Used the device successfully
    record: trial
    present: ["By the end {he} was composing {his} own messages and had phoned the pharmacy with the device.", "The usage log shows dozens of self-made messages each day."]
    absent: ["The log shows that only a relative ever operated the device; {he} pushed it away.", "Despite trying every access method, {he} could not select a target reliably."]
  conflict:
    type: flag
    label: The evaluator is tied to the supplier
    record: trial
    present: ["The speech pathologist who did the evaluation is on our payroll here at the device vendor.", "Disclosure: the evaluating SLP receives a commission from the supplier on each sale."]
    absent: ["Our sales representative delivered the loaner; the evaluating SLP works for the hospital and has no tie to us.", "Disclosure: the evaluating SLP has no financial relationship with the supplier."]
  wheelchair:
    type: flag
    label: Spends most of the day in a wheelchair
    record: visit
    present: ["Is in {his} power chair from breakfast until bed.", "No longer walks, and passes the day in a tilt wheelchair."]
    absent: ["Borrows a wheelchair at the airport, and otherwise walks.", "Gets about on foot with a rollator."]
criteria:
  - id: need
    text: "The member cannot meet daily needs without a device."
    all:
      - {id: speech, text: "Strangers understand no more than {limit}% of the member's speech.", fact: intelligibility, at_most: 60}
      - {id: low_tech, text: "Writing and communication boards are not enough.", fact: low_tech, equals: true}
  - {id: evaluation, text: "The speech evaluation was done no more than {limit} months before the date of service.", fact: evaluated, at_most: 9}
  - id: trial
    text: "A trial shows that the device will be used."
    all:
      - {id: length, text: "It lasted at least {limit} days.", fact: loan, at_least: 14}
      - {id: used, text: "The member used the device to communicate.", fact: used, equals: true}
exclusions:
  - {id: conflict, text: "The evaluating speech pathologist has a financial tie to the supplier.", fact: conflict, equals: true}
lines:
  medicare_advantage: {length: waived}
  medicaid: {length: 28, evaluation: 6}
earlier:
  - {until: 2026-03-31, changes: {speech: 40}}
updates:
  - lines: [commercial]
    limits: {evaluation: 5}
    notices: [{issued: 2025-08, starts: 2026-09-01}]
  - lines: [medicare_advantage]
    limits: {speech: 50}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-05, starts: 2026-06-01}]
