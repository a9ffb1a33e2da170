number: MP-148
title: Vagus nerve stimulator for epilepsy
service_type: surgical
specialty: Epilepsy surgery
overview: >-
  Stimulating the vagus nerve makes seizures less frequent but seldom stops them. It is for epilepsy that has been
  recorded on EEG and has resisted medicine, when an operation that could cure it is not possible or is declined.
patients: {ages: [19, 66]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: G40.219, label: Intractable focal epilepsy with impaired awareness}
  - {code: R56.9, label: Convulsions}
services:
  - code: "64568"
    label: Implant of a cranial nerve electrode and its generator
    order: ["left vagus nerve stimulator implantation", "VNS lead and generator placement"]
records:
  visit:
    title: Neurosurgery consultation
    kind: progress_note
    author: Neurosurgery
    topics: [consultation, seizure frequency, resection, conference]
    filler:
      - "Spells of staring and unresponsiveness, at times with shaking. Does not drive."
      - "Skin over the left chest is healthy."
      - "No carotid bruit."
      - "Explained hoarseness and cough during stimulation, and use of the magnet."
  monitoring:
    title: Video EEG report
    kind: procedure_report
    author: Clinical neurophysiology
    topics: [EEG, monitoring, EMU, events, ictal]
    filler:
      - "Continuous scalp recording with video and an ECG channel."
      - "Waking background is a symmetric 9 Hz rhythm."
      - "Photic stimulation and hyperventilation were performed."
  neurology:
    title: Neurology follow-up
    kind: outside_record
    author: Neurology
    topics: [neurology, medicines, antiseizure, surgical history]
    filler:
      - "Reviewed water safety and sleep habits."
      - "No nystagmus or ataxia."
      - "Family knows seizure first aid."
facts:
  epileptic:
    type: flag
    label: Epileptic seizures recorded on EEG
    record: monitoring
    present: ["Each of three events began with evolving rhythmic theta over a temporal lobe.", "Four habitual spells had a clear focal ictal discharge."]
    absent: ["The seizure button was pressed three times for dizziness, with normal alpha throughout; no habitual spell was captured.", "Temporal spikes appear in sleep, but no seizure occurred during the stay."]
  medicines:
    type: count
    label: Antiseizure medicines that failed at a full dose
    record: neurology
    items:
      - name: Levetiracetam
        counts: ["Spells continued on levetiracetam 3,000 mg a day.", "Levetiracetam, at good levels, did not control the spells."]
        near_miss: ["Took two starter doses of levetiracetam and lost the bottle.", "Levetiracetam was avoided because of {his} temper."]
      - name: Lamotrigine
        counts: ["No fewer events on lamotrigine titrated to 400 mg.", "Lamotrigine failed despite therapeutic levels."]
        near_miss: ["Never got past the first 25 mg week of lamotrigine, having moved house.", "Lamotrigine is an option that we have not used."]
      - name: Lacosamide
        record: visit
        counts: ["Broke through maximal lacosamide.", "A year of full-dose lacosamide changed nothing."]
        near_miss: ["Lacosamide was ordered but never dispensed.", "Asked about lacosamide, which {he} has not tried."]
      - name: Oxcarbazepine
        counts: ["Oxcarbazepine 1,800 mg daily was ineffective.", "Events persisted on high-dose oxcarbazepine."]
        near_miss: ["{His} mother takes oxcarbazepine for neuralgia; {he} has not.", "Turned down oxcarbazepine."]
    complete: ["There have been no drug trials besides those that I or the surgeon list."]
  frequency:
    type: number
    label: Seizures a month
    record: visit
    range: [2, 14]
    say: ["The calendar shows {value} spells in a typical month.", "Averaging {value} events monthly."]
  resection:
    type: choice
    label: Prospect of curative surgery
    record: visit
    options:
      unsuitable: {label: not possible, say: ["Case conference found no single area that could safely be removed.", "The team reviewed everything and has no resection or ablation to offer."]}
      declined: {label: offered and declined, say: ["A resection was offered, and after long thought {he} refuses brain surgery.", "Was told that lobectomy might be curative and said no."]}
      unexplored: {label: not yet considered, say: ["Nobody has yet looked at whether resection is an option.", "The surgical conference has not discussed {him}, so resectability is unknown."]}
  vagotomy:
    type: flag
    label: Left vagus nerve cut in the neck
    record: neurology
    present: ["The left cervical vagus was sacrificed when a paraganglioma was removed.", "Old neck surgery for a schwannoma divided the left vagus nerve."]
    absent: ["Had vasovagal faints as a teenager. No neck operations.", "A branchial cyst was removed on the right, with all nerves preserved; the left neck is untouched."]
criteria:
  - {id: epileptic, text: "Video EEG recorded epileptic seizures.", fact: epileptic, equals: true}
  - {id: medicines, text: "At least {limit} of these medicines failed at a full dose.", fact: medicines, at_least: 2}
  - {id: frequency, text: "The member has at least {limit} seizures a month.", fact: frequency, at_least: 4}
  - {id: resection, text: "Curative brain surgery is {limit}.", fact: resection, one_of: [unsuitable, declined]}
exclusions:
  - {id: vagotomy, text: "The left vagus nerve has been cut in the neck.", fact: vagotomy, equals: true}
lines:
  commercial: {medicines: 3}
  medicare_advantage: {resection: [unsuitable]}
earlier:
  - {until: 2025-09-30, changes: {frequency: 6}}
updates:
  - lines: [commercial, medicaid]
    limits: {frequency: 5}
    notices: [{issued: 2026-01, starts: 2026-06-01}]
