number: RX-314
title: OnabotulinumtoxinA for chronic migraine
service_type: drug
specialty: Neurology
overview: >-
  Injections across the head and neck every twelve weeks reduce headache days in chronic migraine. They do not help
  less frequent migraine. The toxin can cause dangerous weakness in people with disease of the neuromuscular junction.
patients: {ages: [20, 72]}
sites: [office]
diagnoses:
  - {code: G43.709, label: "Chronic migraine without aura, not intractable"}
  - {code: G43.E09, label: "Chronic migraine with aura, not intractable"}
services:
  - {code: J0585, label: "OnabotulinumtoxinA, per unit", order: ["onabotulinumtoxinA by the PREEMPT pattern", "onabotulinumtoxinA every twelve weeks"], units: 310, max_units: 400}
  - code: "64405"
    label: Anesthetic block of the greater occipital nerve
    role: add_on
    order: ["a greater occipital nerve block"]
    criteria: [{id: occipital, text: "Pressure over the greater occipital nerve reproduces the pain.", fact: occipital, equals: true}]
records:
  visit:
    title: Headache clinic note
    kind: progress_note
    author: Neurology
    topics: [preventives, exam, occipital, headache history]
    filler: ["Attacks throb behind one eye, with nausea and a need for a dark room.", "No thunderclap onset or postural pattern.", "Discs sharp; gait normal.", "Warned of neck soreness after injections."]
  diary:
    title: Headache diary review
    kind: outside_record
    author: Headache nursing
    topics: [diary, headache days, migraine days, frequency]
    filler: ["Entries were downloaded from the patient's phone.", "Logged triggers are missed meals and weather changes.", "Most attacks are present on waking."]
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [past history, weakness, earlier preventives]
    filler: ["General review; sees neurology for migraine.", "Does not snore or grind {his} teeth.", "Sinuses nontender."]
facts:
  headache_days: {type: number, label: Headache days a month, record: diary, range: [12, 28], say: ["Head pain of any kind is logged on {value} days in an average month.", "All-headache frequency: {value} d/mo."]}
  migraine_days: {type: number, label: Migraine days a month, record: diary, range: [4, 12], say: ["Days with full migraine features average {value} a month.", "MMD (monthly migraine days): {value}."]}
  pattern_months:
    type: duration
    label: Months at this frequency
    record: primary
    ended_in: diary
    unit: months
    range: [1, 10]
    started: ["Headaches stepped up to their present frequency on {date}, the day {he} changed jobs.", "Dates the current run of frequent headaches from {date}."]
    ended: ["The frequency had held steady through the last entry, on {date}.", "Diary closes {date} with no letup in the pattern."]
  occipital:
    type: flag
    label: Occipital nerve tenderness
    record: visit
    present: ["Pressing just lateral to the inion sends {his} usual pain over the scalp.", "GON palpation brings on the familiar headache."]
    absent: ["Trapezii are tight, but firm pressure on the occipital nerves provokes nothing.", "Reports occipital aching; the GON is nontender on both sides."]
  tried:
    type: count
    label: Preferred preventives that failed
    record: visit
    formulary: true
    complete: ["I asked about every class of preventive; there are none besides those in the records."]
    items:
      - {name: topiramate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Topiramate robbed {him} of words and had to go."], near_miss: ["Filled topiramate, read the insert and took none."]}
      - {name: propranolol, record: primary, preferred: [commercial, medicaid], counts: ["Four months of propranolol 160 mg did not spare {him} one headache."], near_miss: ["Took a single propranolol before a speech once, uneventfully; never for headache."]}
      - {name: amitriptyline, preferred: [medicaid], counts: ["Amitriptyline, titrated over three months, was no help."], near_miss: ["Amitriptyline was suggested and declined for fear of weight gain."]}
      - {name: venlafaxine, record: primary, preferred: [commercial, medicare_advantage], counts: ["Venlafaxine for migraine caused drenching sweats and was tapered off."], near_miss: ["The venlafaxine in the family's pill drawer is {his} partner's."]}
      - {name: candesartan, preferred: [medicare_advantage], counts: ["No fewer attacks after a full trial of candesartan."], near_miss: ["Candesartan remains untried."]}
  junction:
    type: flag
    label: Neuromuscular junction disease
    record: primary
    present: ["Evening double vision is controlled on pyridostigmine; AChR antibodies are positive.", "PMH: Lambert-Eaton syndrome, followed at the university."]
    absent: ["A droopy lid was worked up for myasthenia and proved to be from contact lenses.", "An uncle has myasthenia gravis; {he} has no weakness or fatigability."]
criteria:
  - id: chronic
    text: "The migraine is chronic."
    all:
      - {id: headache_days, text: "Headache occurs on at least {limit} days a month.", fact: headache_days, at_least: 15}
      - {id: migraine_days, text: "At least {limit} days a month have migraine features.", fact: migraine_days, at_least: 8}
      - {id: months, text: "This frequency is documented over at least {limit} months.", fact: pattern_months, at_least: 3}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 2}
exclusions:
  - {id: junction, text: "The member has myasthenia gravis or Lambert-Eaton syndrome.", fact: junction, equals: true}
lines: {medicare_advantage: {step: 1}, medicaid: {step: 3}}
earlier: [{until: 2025-12-31, changes: {months: 6}}]
updates:
  - lines: [medicaid]
    limits: {headache_days: 18}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2025-12, starts: 2026-02-01}]
  - lines: [commercial, medicaid]
    limits: {migraine_days: 10}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08}, {issued: 2025-12, starts: 2026-06-01}, {issued: 2026-02}]
