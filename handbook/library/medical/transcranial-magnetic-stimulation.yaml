number: MP-206
title: Transcranial magnetic stimulation for depression
service_type: behavioral_health
specialty: Psychiatry
basis: LCD L34998
overview: >-
  Repeated magnetic pulses over the prefrontal cortex can lift severe depression that medication has not.
  A psychiatrist must examine the member and order the course, which lasts up to six weeks. The field can
  heat or move metal, so implants near the coil bar treatment.
patients: {ages: [24, 76]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: F33.2, label: "Recurrent major depression, severe, without psychosis"}
  - {code: F32.2, label: "Single episode of major depression, severe, without psychosis"}
services:
  - code: "90868"
    label: Magnetic stimulation treatment session
    order: ["a course of daily left prefrontal rTMS", "weekday TMS sessions, 10 Hz to the left DLPFC"]
    units: 30
    max_units: 30
  - code: "90834"
    label: Individual psychotherapy, about 45 minutes
    role: no_authorization
    order: ["a 45-minute supportive therapy session"]
records:
  visit:
    title: Psychiatric evaluation
    kind: progress_note
    author: Psychiatry
    topics: [evaluation, PHQ-9, severity, antidepressants, medication trials]
    filler:
      - "Describes a gray, heavy mood and says that food and music have lost their point."
      - "No past mania or hypomania. Denies intent or plan to harm {him}self."
      - "Examined by me in person: soft slow speech, constricted affect, linear thought, no delusions."
      - "Explained the tapping sensation, scalp soreness and the need for earplugs."
  counseling:
    title: Therapist's treatment summary
    kind: outside_record
    author: Clinical psychology
    topics: [psychotherapy, CBT, counseling, therapist]
    filler:
      - "Work centered on activity scheduling and thought records."
      - "Homework was attempted, with much self-criticism."
      - "Mood ratings moved very little."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, implant, metal, surgical history, prescriptions]
    filler:
      - "Came in tired and flat; no snoring or cold intolerance."
      - "TSH, B12 and blood count are all normal."
      - "Has never had a seizure."
facts:
  phq:
    type: number
    label: PHQ-9 score
    record: visit
    range: [14, 26]
    say: ["Today's PHQ-9 adds up to {value}.", "Scores {value} of 27 on the PHQ-9 filled in this morning."]
  drugs:
    type: count
    label: Antidepressants failed or not tolerated
    record: visit
    complete: ["The pharmacy history shows no antidepressant beyond any named in our notes and primary care's."]
    items:
      - name: Sertraline (SSRI)
        counts: ["Sertraline was pushed to 200 mg and held there for a full trial in this episode, with no lift."]
        near_miss: ["Picked up sertraline, read the leaflet and never opened the bottle."]
      - name: Venlafaxine (SNRI)
        record: primary
        counts: ["Effexor XR for this depression had to be stopped for drenching sweats and vomiting."]
        near_miss: ["Asked about Effexor, which helped {his} sister, but decided not to try it."]
      - name: Bupropion (aminoketone)
        counts: ["A full course of bupropion XL 300 mg this episode made no difference."]
        near_miss: ["Bupropion was floated as an option and no prescription followed."]
      - name: Mirtazapine (tetracyclic)
        record: primary
        counts: ["Took mirtazapine 45 mg faithfully through an adequate trial for this low spell; slept more, felt no better."]
        near_miss: ["I sent in mirtazapine, but the pharmacy tells me it was never collected."]
  therapy:
    type: duration
    label: Weeks of psychotherapy
    course: psychotherapy
    record: counseling
    unit: weeks
    range: [3, 20]
    started: ["Weekly CBT began on {date}.", "First session {date}, then once a week."]
    ended: ["Our last session was on {date}.", "Therapy closed {date} without remission."]
  implant:
    type: flag
    label: Magnet-sensitive implant near the head
    record: primary
    present:
      - "Surgical hx includes a steel clip on a brain aneurysm; {his} wallet card says no MRI."
      - "Hears well on the right since the cochlear implant was placed."
    absent:
      - "The only metal in {him} is a plate at the ankle and some dental fillings."
      - "Wears removable hearing aids; has never had anything implanted."
criteria:
  - {id: severity, text: "Depression is severe now, with a PHQ-9 score of at least {limit}.", fact: phq, at_least: 20}
  - {id: medication, text: "At least {limit} of the listed antidepressants failed or could not be tolerated in this episode.", fact: drugs, at_least: 1}
  - {id: psychotherapy, text: "Psychotherapy was tried for at least {limit} weeks.", fact: therapy, at_least: 8, waived: true}
exclusions:
  - {id: implant, text: "A magnet-sensitive implant lies within 30 cm of the coil. Dental fillings do not count.", fact: implant, equals: true}
lines:
  commercial: {medication: 2, psychotherapy: required}
  medicaid: {medication: 3}
earlier:
  - {until: 2025-09-30, changes: {severity: 22}}
  - {until: 2026-05-31, changes: {severity: 18}}
updates:
  - lines: [commercial, medicaid]
    limits: {severity: 23}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-01}, {issued: 2026-02, starts: 2026-11-01}]
