number: MP-235
title: External insulin pump
service_type: dme
specialty: Endocrinology
overview: >-
  A pump delivers insulin more flexibly than injections, but a blocked line can bring on ketoacidosis
  within hours. It is covered for a member who already manages an intensive regimen well and still has
  poor control.
patients: {ages: [19, 70]}
sites: [home]
diagnoses:
  - {code: E10.9, label: Type 1 diabetes without complications}
  - {code: E10.42, label: Type 1 diabetes with polyneuropathy}
services:
  - code: E0784
    label: Wearable insulin infusion pump
    order: ["a tubed insulin pump", "continuous subcutaneous insulin infusion by pump"]
    max_units: 1
  - code: "83036"
    label: Hemoglobin A1c test
    role: no_authorization
    order: ["a follow-up A1c"]
records:
  visit:
    title: Endocrinology visit
    kind: progress_note
    author: Endocrinology
    topics: [injections, control, hypoglycemia, dawn phenomenon]
    filler:
      - "Tired of injecting at restaurant tables, and asks about a pump."
      - "Antibody-positive at diagnosis."
      - "A little lipohypertrophy on the abdomen; thyroid not enlarged."
      - "Stressed carrying backup pens and ketone strips."
  education:
    title: Diabetes education record
    kind: outside_record
    author: Diabetes education
    topics: [education, carb counting, class, glucose checks, meter]
    filler:
      - "Meter downloaded at the desk."
      - "Vision and dexterity are fine for small buttons."
      - "Wears a medical ID bracelet."
  labs:
    title: Diabetes laboratory panel
    kind: lab_result
    author: Clinical pathology
    topics: [A1c, C-peptide, labs]
    filler:
      - "Drawn fasting, with a paired glucose of 142 mg/dL."
      - "Creatinine is normal."
      - "No hemoglobin variant detected."
facts:
  injections:
    type: duration
    label: Months on three or more injections a day
    record: education
    ended_in: visit
    unit: months
    range: [2, 14]
    started: ["Moved from twice-daily premix to four shots a day on {date}.", "Basal-bolus dosing began {date}; before that {he} took two mixed doses daily."]
    ended: ["Was still on four daily injections at the dose review on {date}.", "MDI has continued unbroken through {date}, when the log was last checked."]
  checks:
    type: number
    label: Glucose checks a day
    record: education
    range: [2, 7]
    say: ["The download averages {value} readings a day, though {he} had guessed more.", "Mean tests per day on the meter: {value}."]
  course:
    type: flag
    label: Completed a diabetes education program
    record: education
    present: ["Attended all four classes and passed the carb-counting quiz; certificate issued.", "Has finished the full self-management curriculum."]
    absent: ["Came to the first of four classes, and the rest are yet to be scheduled.", "Is on the waiting list for our self-management course."]
  a1c:
    type: number
    label: Hemoglobin A1c in percent
    record: labs
    range: [6, 9]
    step: 0.1
    say: ["HbA1c {value}%.", "Glycohemoglobin by HPLC is {value}%."]
  problems:
    type: count
    label: Problems with control
    record: visit
    complete: ["The logs show no other troublesome pattern."]
    items:
      - name: Repeated lows under 54 mg/dL
        counts: ["Drops into the 40s a couple of afternoons a week."]
        near_miss: ["Feels shaky at 85, but has no readings below 70."]
      - name: Fasting glucose often above 200 mg/dL from a dawn rise
        counts: ["Is 120 at 3 a.m. and over 230 by breakfast on most days."]
        near_miss: ["Woke at 240 once after late pizza; mornings are otherwise 100 to 130."]
      - name: Ketoacidosis within the past year
        record: education
        counts: ["Spent two nights in the ICU with DKA a few months ago."]
        near_miss: ["The only DKA was at diagnosis, years ago."]
  peptide:
    type: number
    label: Fasting C-peptide in ng/mL
    record: labs
    range: [0.1, 1.4]
    step: 0.1
    say: ["C-peptide {value} ng/mL.", "Fasting connecting peptide measures {value} ng/mL."]
criteria:
  - id: ready
    text: "The member manages an intensive regimen."
    all:
      - {id: injections, text: "Three or more injections a day have been taken for at least {limit} months.", fact: injections, at_least: 6}
      - {id: checks, text: "Glucose is checked at least {limit} times a day on average.", fact: checks, at_least: 4}
      - {id: course, text: "A diabetes education program has been completed.", fact: course, equals: true}
  - id: control
    text: "Control is still inadequate."
    any:
      - {id: a1c, text: "The A1c is above {limit}%.", fact: a1c, above: 7}
      - {id: problems, text: "The member has at least {limit} of the listed problems.", fact: problems, at_least: 1}
  - {id: peptide, text: "Fasting C-peptide is {limit} ng/mL or lower.", fact: peptide, at_most: 0.8, waived: true}
lines:
  medicare_advantage: {peptide: required}
  medicaid: {checks: 3, a1c: 8}
earlier:
  - {until: 2026-05-31, changes: {injections: 9}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {injections: 5}
    notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2025-12}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial]
    limits: {a1c: 7.3}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-03-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-04-01}]
