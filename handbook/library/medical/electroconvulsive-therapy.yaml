number: MP-248
title: Electroconvulsive therapy
service_type: behavioral_health
specialty: Psychiatry
overview: >-
  ECT is the most effective treatment for severe depression. It is covered after medication has failed, or
  sooner when the illness threatens life or ECT has worked before. Each treatment needs a general
  anesthetic, so consent and a recent medical evaluation come first.
patients: {ages: [30, 82]}
sites: [outpatient_hospital, inpatient_hospital]
diagnoses:
  - {code: F33.2, label: "Recurrent major depression, severe, without psychosis"}
  - {code: F31.4, label: "Bipolar disorder, now severely depressed, without psychosis"}
services:
  - code: "90870"
    label: Electroconvulsive treatment
    order: ["an index course of right unilateral ECT", "ECT three times a week"]
    units: 12
    max_units: 12
  - code: "93000"
    label: Twelve-lead ECG with report
    role: no_authorization
    order: ["a baseline ECG"]
records:
  visit:
    title: ECT consultation
    kind: progress_note
    author: Psychiatry
    topics: [consultation, severity, MADRS, consent, catatonia, intake]
    filler:
      - "This is the third depressive episode, and family say that it is the worst."
      - "No alcohol or drug use."
      - "Downcast, with long pauses before answering; no hallucinations or delusions."
      - "Described the anesthetic, headache and gaps in memory."
  outpatient:
    title: Treating psychiatrist's summary
    kind: outside_record
    author: Psychiatry
    topics: [medication trials, previous ECT, history, response]
    filler:
      - "I have looked after this patient through several years of mood disorder."
      - "Between episodes {he} functions well."
      - "Thyroid and B12 results are normal."
  medical:
    title: Pre-anesthesia evaluation
    kind: progress_note
    author: Anesthesiology
    topics: [anesthesia, clearance, medical evaluation, brain imaging]
    filler:
      - "No personal or family history of malignant hyperthermia."
      - "Mouth opens well; no loose teeth."
      - "Fasting instructions given."
facts:
  madrs:
    type: number
    label: MADRS score
    record: visit
    range: [24, 46]
    say: ["I score {him} {value} on the MADRS.", "Montgomery-Asberg total today: {value}."]
  drugs:
    type: count
    label: Adequate drug trials that failed in this episode
    record: outpatient
    complete: ["Nothing has been prescribed in this episode beyond what this summary and the ECT service record."]
    items:
      - name: Lithium
        counts: ["Lithium was held at a level of 0.8 for a full trial this episode, without benefit."]
        near_miss: ["Lithium was stopped after two doses, when {he} read about kidney damage."]
      - name: Quetiapine
        counts: ["An adequate course of quetiapine 300 mg in this episode brought only sedation."]
        near_miss: ["Has had quetiapine 25 mg on odd nights for sleep, never at an antidepressant dose."]
      - name: Olanzapine with fluoxetine
        record: visit
        counts: ["Completed a proper trial of olanzapine-fluoxetine this episode and got no better."]
        near_miss: ["Turned down olanzapine-fluoxetine for fear of weight gain."]
  urgent:
    type: flag
    label: Refusing food and drink
    record: visit
    present: ["Has all but stopped eating and drinking, and has twice needed IV fluids.", "Turns away every meal and takes only sips; lips are cracked and ketones are up."]
    absent: ["Food has no taste, but {he} eats what is put in front of {him} and drinks normally.", "Skips breakfast; weight and hydration are holding."]
  responded:
    type: flag
    label: Responded to ECT before
    record: outpatient
    present: ["The last episode lifted completely after nine ECT treatments.", "Shock treatment in the first episode had {him} back at work within weeks."]
    absent: ["{His} mother did well with ECT; {he} has never had it.", "A full course of ECT in the first episode did nothing."]
  consent:
    type: flag
    label: Informed consent
    record: visit
    present: ["Repeated the risks and alternatives back in {his} own words, and signed.", "Has capacity, and gave written consent with family present."]
    absent: ["The family is keen, but {he} has capacity and has not agreed; the form is unsigned.", "Took the consent form home and has yet to decide."]
  cleared:
    type: recency
    label: Days since the anesthesia evaluation
    record: medical
    dates_record: true
    unit: days
    range: [28, 120]
    say: ["Evaluated in the pre-anesthesia clinic on {date}.", "Date of this assessment: {date}."]
  pressure:
    type: flag
    label: A brain mass with raised pressure
    record: medical
    present: ["Head CT shows a 4 cm frontal meningioma with edema and midline shift, not yet treated.", "Outside MRI reveals a posterior fossa mass with early hydrocephalus."]
    absent: ["A 6 mm calcified meningioma on head CT has no edema or mass effect.", "Head CT after an old fall was normal."]
criteria:
  - {id: severity, text: "The MADRS score is at least {limit}.", fact: madrs, at_least: 30}
  - id: indication
    text: "There is a reason to choose ECT."
    any:
      - {id: drugs, text: "At least {limit} of the listed treatments failed in an adequate trial in this episode.", fact: drugs, at_least: 2}
      - {id: urgent, text: "The member is refusing food and drink to a dangerous degree.", fact: urgent, equals: true}
      - {id: responded, text: "An earlier episode responded to ECT.", fact: responded, equals: true}
  - {id: consent, text: "Informed consent has been given.", fact: consent, equals: true}
  - {id: cleared, text: "An anesthesia evaluation was done no more than {limit} days before the date of service.", fact: cleared, at_most: 90}
exclusions:
  - {id: pressure, text: "A brain mass is causing swelling, shift or hydrocephalus.", fact: pressure, equals: true}
lines:
  commercial: {drugs: 3, severity: 35}
  medicare_advantage: {severity: waived}
earlier:
  - {until: 2025-12-31, changes: {cleared: 60}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {cleared: 100}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-11-01}, {issued: 2025-11, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05}]
