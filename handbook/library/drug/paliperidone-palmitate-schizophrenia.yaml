number: RX-347
title: Monthly paliperidone palmitate for schizophrenia
service_type: drug
specialty: Psychiatry
overview: >-
  A monthly injection prevents relapse in members who struggle with daily tablets. It cannot be taken back once given, so the member must
  first have borne the drug by mouth. The kidneys clear it, and antipsychotics raise the death rate in dementia.
patients: {ages: [22, 72]}
sites: [office]
diagnoses:
  - {code: F20.0, label: Paranoid schizophrenia}
  - {code: F20.3, label: Undifferentiated schizophrenia}
services:
  - {code: J2426, label: "Monthly paliperidone palmitate, per 1 mg", order: ["monthly paliperidone palmitate after two starting doses", "paliperidone long-acting injections"], units: 1170, max_units: 1794}
  - {code: "84146", label: Prolactin level, role: no_authorization, order: ["a baseline prolactin"]}
  - {code: "81291", label: MTHFR gene variant test, role: not_covered, order: ["MTHFR testing to guide drug choice"]}
records:
  visit:
    title: Psychiatry medication visit
    kind: progress_note
    author: Psychiatry
    topics: [antipsychotics, oral trial, symptoms, mental status]
    filler: ["Voices comment on what {he} does, mostly in the evening.", "Denies thoughts of harming anyone, including {him}self.", "Affect is blunted; speech is sparse and coherent.", "Agrees to injections and can say why they are offered."]
  team:
    title: Community team summary
    kind: outside_record
    author: Psychiatric social work
    topics: [adherence, admissions, case management]
    filler: ["Lives in a supported apartment.", "Attends the clubhouse some weekdays.", "Has a bus pass and a crisis plan."]
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [kidney function, memory, dementia, medical history]
    filler: ["Physical health check arranged by the community team.", "No history of seizures or fainting.", "Dental referral made."]
facts:
  oral_days:
    type: duration
    label: Days of oral risperidone or paliperidone
    record: team
    ended_in: visit
    unit: days
    range: [2, 28]
    started: ["Staff began watching {him} take oral paliperidone each morning on {date}.", "A supervised test of paliperidone tablets started {date}."]
    ended: ["The supervised paliperidone tablets ended on {date}, with no ill effect.", "Observed oral paliperidone trial finished {date}; tolerated well."]
  misses_doses:
    type: flag
    label: Poor adherence to tablets
    record: team
    present: ["Whenever nobody is supervising, blister packs pile up with most doses still in them.", "Left to {him}self, stops tablets within weeks of feeling better."]
    absent: ["Grumbles about pills, but unannounced counts have always been right.", "A former roommate was the one who skipped doses; {he} takes every one."]
  admissions: {type: number, label: Psychiatric admissions in two years, record: team, range: [0, 4], say: ["Inpatient psychiatric stays in the past two years: {value}.", "The two-year count of psychiatric admissions, ED visits aside, is {value}."]}
  clearance: {type: number, label: Creatinine clearance in mL/min, record: primary, range: [36, 115], say: ["Calculated CrCl is {value} mL/min.", "Creatinine clearance {value} mL/min."]}
  tried:
    type: count
    label: Preferred antipsychotics that failed
    record: visit
    formulary: true
    complete: ["I have reviewed every earlier antipsychotic trial; there are none besides those in these records."]
    items:
      - {name: aripiprazole, preferred: [commercial, medicare_advantage, medicaid], counts: ["Aripiprazole made {him} pace day and night and was stopped."], near_miss: ["Aripiprazole was prescribed once, but {he} left before the first dose."]}
      - {name: olanzapine, record: primary, preferred: [commercial, medicare_advantage], counts: ["Olanzapine was withdrawn after triglycerides soared."], near_miss: ["Psychiatry avoided olanzapine from the outset because of family diabetes."]}
      - {name: haloperidol, record: team, preferred: [medicaid], counts: ["Haloperidol locked {his} neck and jaw, and was not continued."], near_miss: ["An as-needed haloperidol order at the residence has never been used."]}
      - {name: quetiapine, preferred: [commercial], counts: ["Delusions were untouched by three months of quetiapine 800 mg."], near_miss: ["{His} mother takes quetiapine; {he} never has."]}
  dementia:
    type: flag
    label: Dementia
    record: primary
    present: ["The memory clinic has diagnosed a major neurocognitive disorder from an old brain injury.", "Neurology confirms early frontotemporal dementia on top of the psychiatric illness."]
    absent: ["Forgetfulness cleared once diphenhydramine was stopped; testing shows no dementia.", "Grandmother had Alzheimer's. {His} own MoCA is 27."]
criteria:
  - {id: oral, text: "Oral paliperidone or risperidone was tolerated for at least {limit} days.", fact: oral_days, at_least: 7}
  - id: need
    text: "At least {limit} of these show that tablets are not enough."
    n: 2
    of:
      - {id: adherence, text: "The member often misses doses when unsupervised.", fact: misses_doses, equals: true}
      - {id: admissions, text: "There were at least {limit} psychiatric admissions in the past two years.", fact: admissions, at_least: 2}
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - {id: kidneys, text: "Creatinine clearance is at least {limit} mL/min.", fact: clearance, at_least: 50}
exclusions:
  - {id: dementia, text: "The member has dementia (a major neurocognitive disorder).", fact: dementia, equals: true}
lines: {commercial: {step: 2}, medicaid: {need: 1}}
earlier: [{until: 2025-12-31, changes: {oral: 14}}]
updates:
  - lines: [medicaid]
    limits: {admissions: 1}
    notices: [{issued: 2026-01, starts: 2026-02-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [medicaid, medicare_advantage]
    limits: {kidneys: 60}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08, starts: 2026-08-01}, {issued: 2025-09, starts: 2025-11-01}]
