number: MP-224
title: Video EEG monitoring in an epilepsy unit
service_type: medical
specialty: Neurology
overview: >-
  Recording attacks on video and EEG together tells epilepsy from its mimics and locates seizures before
  surgery. Admission is covered after a routine EEG, when attacks come often enough to be caught or
  medication must be withdrawn under supervision to provoke them.
patients: {ages: [20, 66]}
sites: [inpatient_hospital]
diagnoses:
  - {code: R56.9, label: Convulsions of undetermined kind}
  - {code: G40.909, label: "Epilepsy, type not yet determined"}
services:
  - code: "95720"
    label: Physician review of a day of video EEG
    order: ["continuous video EEG in the monitoring unit", "an EMU stay with daily video-EEG review"]
    units: 4
    max_units: 5
  - code: "95957"
    label: Computer analysis of EEG spikes
    role: add_on
    order: ["digital spike source analysis"]
    criteria:
      - {id: surgical, text: "The purpose of monitoring is to {limit}.", fact: purpose, one_of: [surgery]}
records:
  visit:
    title: Epilepsy clinic note
    kind: progress_note
    author: Neurology
    topics: [seizures, frequency, purpose, withdrawal, plan]
    filler:
      - "Attacks involve staring, fumbling and sometimes shaking, with a foggy hour afterward."
      - "Normal birth and development; no meningitis."
      - "No nystagmus, drift or ataxia."
      - "Reviewed driving law, showers instead of baths, and staying off ladders."
  eeg:
    title: Routine EEG report
    kind: procedure_report
    author: Clinical neurophysiology
    topics: [EEG, routine study, outpatient recording]
    filler:
      - "Electrodes placed by the 10-20 system, with one ECG channel."
      - "A symmetric 10 Hz posterior rhythm is present."
      - "No typical attack occurred during the recording."
  outside:
    title: Previous neurologist's summary
    kind: outside_record
    author: Neurology
    topics: [antiseizure drugs, medication trials, alcohol, history]
    filler:
      - "Care is being transferred to the epilepsy center."
      - "Brain MRI showed no tumor or vascular malformation."
      - "Sodium, calcium and glucose have been normal."
facts:
  eeg_age:
    type: recency
    label: Months since the routine EEG
    record: eeg
    dates_record: true
    unit: months
    range: [2, 22]
    say: ["Recorded {date}, awake and drowsy.", "Date of this outpatient recording: {date}."]
  purpose:
    type: choice
    label: Purpose of monitoring
    record: visit
    options:
      diagnosis:
        label: tell epileptic from nonepileptic attacks
        say: ["Surgery is not in view; I cannot tell from the phone videos whether these are epileptic or functional."]
      surgery:
        label: locate seizures for possible surgery
        say: ["{He} is interested in resection, and the conference needs to know where the seizures start."]
      paperwork:
        label: document attacks for a legal or work claim
        say: ["I have no doubt about the diagnosis and plan no change; {his} attorney wants an event on film for the disability hearing."]
  drugs:
    type: count
    label: Antiseizure drugs that failed at a full dose
    record: outside
    complete: ["Currently on gabapentin at a token dose, which is no real trial; nothing has been used beyond what is recorded here or at the epilepsy center."]
    items:
      - name: Levetiracetam
        counts: ["Attacks carried on through Keppra 1500 mg BID."]
        near_miss: ["Had one IV dose of Keppra in an ER and never took it again."]
      - name: Lamotrigine
        counts: ["Lamotrigine reached 400 mg a day with good levels, and did not stop the attacks."]
        near_miss: ["Lamotrigine was dropped at the 25 mg starter step for a rash."]
      - name: Lacosamide
        record: visit
        counts: ["Kept having events on Vimpat 200 mg twice daily, with no missed doses."]
        near_miss: ["Vimpat was prescribed, but the copay kept {him} from filling it."]
  frequency:
    type: number
    label: Attacks a month
    record: visit
    range: [1, 10]
    say: ["Attacks on the calendar average {value} a month.", "Events per month, by the family's count: {value}."]
  withdrawal:
    type: flag
    label: Supervised drug withdrawal is planned
    record: visit
    present: ["We will take {his} seizure medicine away on the unit, with an IV in and rescue at hand.", "Plan to stop ASMs on admission to bring events out."]
    absent: ["{His} medicine will be left exactly as it is during the stay.", "Considered a drug taper on the unit and decided against it."]
  alcohol:
    type: flag
    label: Attacks occur only in alcohol withdrawal
    record: outside
    present: ["On going back over the dates, every attack has come a day or two after ending a drinking binge.", "Events have only ever happened when {he} runs out of vodka and gets the shakes."]
    absent: ["An ER once wrote withdrawal seizure, but {he} is a lifelong nondrinker.", "Has a beer on holidays; the attacks bear no relation to it."]
criteria:
  - {id: routine, text: "A routine EEG was done no more than {limit} months before the date of service.", fact: eeg_age, at_most: 12}
  - {id: purpose, text: "The purpose of monitoring is to {limit}.", fact: purpose, one_of: [diagnosis, surgery]}
  - {id: drugs, text: "At least {limit} of the listed drugs failed at a full dose.", fact: drugs, at_least: 1}
  - id: capture
    text: "An attack is likely to be recorded."
    any:
      - {id: frequency, text: "Attacks occur at least {limit} times a month.", fact: frequency, at_least: 4}
      - {id: withdrawal, text: "Medication will be withdrawn under supervision.", fact: withdrawal, equals: true}
exclusions:
  - {id: alcohol, text: "Attacks have occurred only during alcohol withdrawal.", fact: alcohol, equals: true}
lines:
  commercial: {drugs: 2}
  medicare_advantage: {drugs: waived}
earlier:
  - {until: 2025-09-30, changes: {routine: 6}}
  - {until: 2026-03-31, changes: {frequency: 8}}
updates:
  - lines: [commercial, medicaid]
    limits: {frequency: 5}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-09}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [commercial, medicaid]
    limits: {routine: 15}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-11-01}]
