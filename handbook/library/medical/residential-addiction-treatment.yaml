number: MP-249
title: Residential treatment for alcohol use disorder
service_type: behavioral_health
specialty: Addiction medicine
overview: >-
  A residential program gives round-the-clock structure without hospital nursing. It is covered when
  outpatient care has not held or the member's circumstances defeat it. A member in more than mild
  withdrawal, or at imminent risk of suicide, needs a hospital first.
patients: {ages: [22, 66]}
sites: [other]
diagnoses:
  - {code: F10.20, label: Alcohol dependence}
  - {code: F10.24, label: Alcohol dependence with an alcohol-induced mood disorder}
services:
  - code: H0018
    label: One day of short-term residential treatment
    order: ["admission to short-term residential treatment", "a residential rehab stay at ASAM level 3.5"]
    units: 21
    max_units: 28
  - code: S8940
    label: Therapy session with horses
    role: not_covered
    order: ["equine-assisted sessions"]
records:
  visit:
    title: Addiction medicine assessment
    kind: progress_note
    author: Addiction medicine
    topics: [assessment, withdrawal, CIWA, readiness, consequences]
    filler:
      - "Drinks vodka on most days and has repeatedly failed to cut down."
      - "No opioid, stimulant or sedative use."
      - "Oriented, with no jaundice or asterixis."
      - "Thiamine prescribed, and naltrexone discussed."
  program:
    title: Intensive outpatient discharge summary
    kind: outside_record
    author: Addiction counseling
    topics: [IOP, outpatient program, attendance, relapse]
    filler:
      - "The program meets three evenings a week for three hours."
      - "Was courteous in group and drank between sessions."
      - "Breath tests were positive on several evenings."
  social:
    title: Social work assessment
    kind: outside_record
    author: Social work
    topics: [housing, home, supports, suicide risk, safety]
    filler:
      - "Interviewed alone, in a private room."
      - "Has photo identification and active insurance."
      - "No dependent children or pets to arrange care for."
facts:
  outpatient:
    type: duration
    label: Weeks in intensive outpatient treatment
    course: intensive outpatient treatment
    record: program
    unit: weeks
    range: [1, 10]
    started: ["Enrolled and first attended on {date}.", "First group: {date}."]
    ended: ["Attended regularly through {date}, the last session.", "Discharged {date}, having come to nearly every group."]
  home:
    type: flag
    label: A home that undermines recovery
    record: social
    present: ["Sleeps on the couch of a cousin who drinks from morning on and pours for {him}; there is nowhere else.", "Has been living in {his} car behind the bar where {his} friends gather."]
    absent: ["Grew up with a father who drank; now lives with a sober sister who keeps the house dry.", "Has a stable apartment and a supportive partner who does not drink."]
  danger:
    type: flag
    label: Dangerous behavior while drinking, in the past month
    record: visit
    present: ["Last week {he} drove home in a blackout and found the fender crushed.", "Ten days ago {he} passed out drunk with a pan on the stove, and the fire department came."]
    absent: ["Had a DUI twelve years ago and has not driven after drinking since; no injuries or close calls.", "Drinks quietly in the evening, with no falls, fights or driving."]
  willing:
    type: flag
    label: Agrees to take part
    record: visit
    present: ["Is scared, but has packed a bag and says {he} will do the work.", "Asked for the admission {him}self and accepts the house rules."]
    absent: ["Came to quiet the family, and says that {he} will not go to groups or stay the night.", "Sees no need for a program and declines to take part in one."]
  ciwa:
    type: number
    label: CIWA-Ar score
    record: visit
    range: [2, 20]
    say: ["CIWA-Ar in the office is {value}.", "Withdrawal score (CIWA) today: {value}."]
  suicidal:
    type: flag
    label: Suicidal intent with a plan
    record: social
    present: ["At the door {he} disclosed that {he} has bought a rope and means to use it; the crisis team was called.", "Says {he} intends to take a stockpile of pills and has written a note. Physician paged."]
    absent: ["Sometimes wishes when hungover that {he} would not wake up, but has no plan or intent.", "Took an overdose at nineteen; no suicidal thoughts now."]
criteria:
  - id: level
    text: "At least {limit} of these show that outpatient care is not enough."
    n: 2
    of:
      - {id: outpatient, text: "Drinking went on through at least {limit} weeks of intensive outpatient treatment.", fact: outpatient, at_least: 4}
      - {id: home, text: "The member is homeless or lives among people who promote drinking.", fact: home, equals: true}
      - {id: danger, text: "Drinking led to physical danger in the month before the assessment.", fact: danger, equals: true}
  - {id: willing, text: "The member agrees to take part.", fact: willing, equals: true}
exclusions:
  - {id: withdrawal, text: "The CIWA-Ar score is {limit} or higher.", fact: ciwa, at_least: 10}
  - {id: suicidal, text: "The member has suicidal intent with a plan.", fact: suicidal, equals: true}
lines:
  commercial: {outpatient: 6}
  medicaid: {level: 1}
earlier:
  - {until: 2026-03-31, changes: {withdrawal: 15}}
updates:
  - lines: [commercial, medicaid]
    limits: {outpatient: 5}
    notices: [{issued: 2025-08, starts: 2026-09-01}]
