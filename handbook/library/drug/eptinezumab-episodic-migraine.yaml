number: RX-315
title: Eptinezumab for episodic migraine
service_type: drug
specialty: Neurology
overview: >-
  Eptinezumab is a CGRP antibody infused every three months. Antibodies that members inject at home work as well,
  so the plan covers infusion when those have failed or cannot be handled, for migraine that is frequent or disabling.
patients: {ages: [20, 70]}
sites: [office, home]
diagnoses:
  - {code: G43.009, label: "Migraine without aura, not intractable"}
  - {code: G43.109, label: "Migraine with aura, not intractable"}
services:
  - {code: J3032, label: "Eptinezumab, per 1 mg", order: ["quarterly eptinezumab infusions", "IV eptinezumab"], units: 200, max_units: 600}
  - {code: "81291", label: MTHFR gene variant test, role: not_covered, order: ["MTHFR genotyping"]}
records:
  visit:
    title: Neurology follow-up
    kind: progress_note
    author: Neurology
    topics: [migraine days, CGRP drugs, preventives, exam]
    filler: ["Migraines go back to high school and run in the family.", "Smells and bright light are hard to bear during an attack.", "Cranial nerves intact, no papilledema.", "Advised regular meals and sleep."]
  nursing:
    title: Headache nurse assessment
    kind: progress_note
    author: Neurology nursing
    topics: [MIDAS, disability, self-injection, teaching]
    filler: ["Questionnaires were completed in the waiting room.", "Good veins in both forearms.", "Given the handout on rebound headache."]
  primary:
    title: Primary care record
    kind: outside_record
    author: Family medicine
    topics: [oral preventive, nortriptyline, stroke, heart history]
    filler: ["Record forwarded with the patient's consent.", "Eye exam was unremarkable.", "Neck supple, no carotid bruit."]
facts:
  days: {type: number, label: Migraine days a month, record: visit, range: [2, 13], say: ["The calendar shows migraine on {value} days a month.", "Averaging {value} migraine days monthly."]}
  midas: {type: number, label: MIDAS score, record: nursing, range: [4, 40], say: ["The five MIDAS items sum to {value}.", "MIDAS = {value}."]}
  oral_weeks:
    type: duration
    label: Weeks of an oral preventive
    course: oral preventive
    record: primary
    ended_in: visit
    unit: weeks
    range: [2, 18]
    started: ["Nightly nortriptyline, {his} first oral preventive, was begun {date}.", "Started nortriptyline for prophylaxis on {date}."]
    ended: ["Nortriptyline, the only conventional preventive tried, was dropped on {date} as useless.", "Last took nortriptyline {date}; no benefit, and no other older preventive has been used."]
  cannot_inject:
    type: flag
    label: Physically unable to self-inject, with no helper
    record: nursing
    present: ["Tremor now keeps {him} from holding a practice pen to the skin, and there is nobody to do it for {him}.", "Since a hand injury {he} cannot uncap or fire an autoinjector, and has no one to help."]
    absent: ["Dislikes needles but worked the practice pen correctly the first time.", "Would rather have an infusion for convenience; grip and dexterity are normal."]
  tried:
    type: count
    label: Preferred CGRP drugs that failed
    record: visit
    formulary: true
    complete: ["No CGRP-directed preventive has been used unless it is named in these notes."]
    items:
      - {name: erenumab, preferred: [commercial, medicare_advantage], counts: ["Erenumab constipated {him} so badly that it was stopped."], near_miss: ["An erenumab sample expired in the refrigerator, unused."]}
      - {name: galcanezumab, record: primary, preferred: [commercial, medicaid], counts: ["Four monthly galcanezumab shots left the attack rate unchanged."], near_miss: ["Galcanezumab was e-prescribed and never dispensed."]}
      - {name: fremanezumab, preferred: [medicare_advantage, medicaid], counts: ["Six months on fremanezumab, to no effect."], near_miss: ["A friend swears by fremanezumab, which {he} has not had."]}
      - {name: atogepant, record: nursing, preferred: [commercial], counts: ["Reports quitting atogepant over constant nausea."], near_miss: ["Has an atogepant savings card but never got the tablets."]}
  vascular:
    type: flag
    label: Past stroke or heart attack
    record: primary
    present: ["PMH: cerebellar infarct from a vertebral dissection, recovered.", "Had an NSTEMI with a stent to the LAD."]
    absent: ["A stroke alert for a numb arm ended with a normal MRI and a diagnosis of a pinched nerve.", "Father had an MI at 52; {he} has had no cardiac or cerebrovascular event."]
criteria:
  - id: burden
    text: "At least {limit} of these show the burden of migraine."
    n: 1
    of:
      - {id: days, text: "Migraine occurs on at least {limit} days a month.", fact: days, at_least: 8}
      - {id: midas, text: "The MIDAS score is at least {limit}.", fact: midas, at_least: 11}
  - {id: oral, text: "A conventional oral preventive (not a CGRP drug) was taken for at least {limit} weeks.", fact: oral_weeks, at_least: 8}
  - id: infusion
    text: "Home treatment will not do."
    any:
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 2}
      - {id: cannot_inject, text: "The member is physically unable to self-inject and has no helper.", fact: cannot_inject, equals: true}
exclusions:
  - {id: vascular, text: "The member has had a stroke or heart attack.", fact: vascular, equals: true}
lines: {commercial: {burden: 2}, medicare_advantage: {step: 1}}
earlier: [{until: 2026-03-31, changes: {oral: 12}}]
updates:
  - lines: [medicaid]
    limits: {midas: 20}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08}, {issued: 2025-09, starts: 2025-11-01}, {issued: 2026-04}]
  - lines: [medicaid]
    limits: {oral: 10}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-11, starts: 2025-12-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-03-01}, {issued: 2026-02}]
