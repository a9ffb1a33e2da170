number: MP-143
title: Sacral nerve stimulator for bladder control
service_type: surgical
specialty: Urogynecology
overview: >-
  Stimulating a sacral nerve calms an overactive bladder. A permanent device follows behavioral treatment, medicine
  and a successful test. It does not treat leakage from coughing or lifting, a blocked outlet, or a bladder disabled
  by disease of the spinal cord.
patients: {ages: [38, 82], sex: female}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: N39.41, label: Urge incontinence}
  - {code: N32.81, label: Overactive bladder}
services:
  - code: "64590"
    label: Implant of a generator for a sacral or peripheral nerve lead
    order: ["permanent sacral neuromodulation generator", "stage 2 SNM implant"]
records:
  visit:
    title: Urogynecology visit
    kind: progress_note
    author: Urogynecology
    topics: [exam, leakage, medicines, anticholinergic]
    filler:
      - "Leaks with the key in the door and at the sound of running water."
      - "No prolapse. Cough stress test is negative."
      - "Showed her the programmer, which she handled easily."
      - "Discussed lead movement, pocket pain and battery life."
  test:
    title: Test stimulation report
    kind: procedure_report
    author: Urogynecology
    topics: [test, trial, PNE, diary, improvement]
    filler:
      - "The lead entered the S3 foramen, with bellows and toe responses."
      - "Stimulation was felt as tapping in the perineum."
      - "Voiding diaries were complete before and during the test."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, bladder training, pelvic floor, neurological]
    filler:
      - "Plans her outings around restrooms."
      - "Urinalysis shows no blood, glucose or infection."
      - "Bowels are regular."
facts:
  behavioral:
    type: flag
    label: Behavioral treatment failed
    record: primary
    present: ["Did timed voiding and a full course of pelvic floor therapy, and is as wet as before.", "Bladder retraining with the continence nurse was completed without success."]
    absent: ["Got a handout on bladder training and has not tried it, nor pelvic floor work.", "Canceled pelvic PT before the first visit; no behavioral program so far."]
  medicines:
    type: count
    label: Bladder medicines that failed or were not tolerated
    record: visit
    items:
      - name: Oxybutynin
        record: primary
        counts: ["Oxybutynin made her so foggy that we stopped it.", "Months of oxybutynin ER made no difference."]
        near_miss: ["I considered oxybutynin and did not prescribe it.", "Her husband takes oxybutynin; she never has."]
      - name: Solifenacin
        counts: ["Solifenacin at 10 mg gave dry mouth and no dry days.", "Failed a good trial of solifenacin."]
        near_miss: ["Solifenacin samples went home with her and were lost unopened.", "Declined solifenacin when offered."]
      - name: Mirabegron
        counts: ["Leaked just as much on mirabegron 50.", "Mirabegron was withdrawn for palpitations."]
        near_miss: ["Left mirabegron at the pharmacy on seeing the price.", "Has seen advertisements for mirabegron but not taken it."]
    complete: ["She has had no bladder drug that is not in this note or her internist's."]
  improvement:
    type: number
    label: Percent fall in leaks during the test
    record: test
    range: [20, 90]
    step: 5
    say: ["Daily leaks fell by {value}% from baseline.", "Diary shows {value}% fewer wet episodes with the lead on."]
  test_days:
    type: duration
    label: Days of test stimulation
    record: test
    unit: days
    range: [2, 14]
    started: ["Test lead was switched on {date}.", "Evaluation period opened on {date}."]
    ended: ["External stimulator was disconnected {date}.", "Testing concluded on {date}."]
  neurological:
    type: flag
    label: Spinal cord disease that affects the bladder
    record: primary
    present: ["Her bladder trouble dates from transverse myelitis, which neurology holds responsible.", "An old thoracic cord injury left her with a spastic, neurogenic bladder."]
    absent: ["MS was once queried, but brain and cord MRI were normal.", "Has a worn lumbar disc, with no cord or nerve involvement."]
criteria:
  - id: earlier_care
    text: "Simpler treatments have failed."
    all:
      - {id: behavioral, text: "Bladder training or pelvic floor therapy was tried and failed.", fact: behavioral, equals: true}
      - {id: medicines, text: "At least {limit} of these medicines failed or were not tolerated.", fact: medicines, at_least: 2}
  - id: test
    text: "Test stimulation succeeded."
    all:
      - {id: length, text: "The test ended at least {limit} days after it began.", fact: test_days, at_least: 3}
      - {id: improvement, text: "Leaks fell by at least {limit}%.", fact: improvement, at_least: 50}
exclusions:
  - {id: neurological, text: "The bladder symptoms come from disease or injury of the spinal cord.", fact: neurological, equals: true}
lines:
  commercial: {length: 7}
  medicare_advantage: {medicines: 1}
earlier:
  - {until: 2025-09-30, changes: {behavioral: waived}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {length: 5}
    notices: [{issued: 2025-10, starts: 2025-11-01}, {issued: 2026-04}]
  - lines: [medicaid]
    limits: {improvement: 40}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-09}, {issued: 2026-03, starts: 2026-11-01}]
