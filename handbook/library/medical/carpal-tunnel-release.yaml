number: MP-126
title: Carpal tunnel release
service_type: surgical
specialty: Hand surgery
overview: >-
  Dividing the ligament over the median nerve relieves numbness and prevents wasting of the thumb. Milder cases often
  respond to a night splint or an injection. When the muscle is already wasting, surgery should not wait.
patients: {ages: [30, 80]}
sites: [office, ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: G56.01, label: Carpal tunnel syndrome of the right hand, side: right}
  - {code: G56.02, label: Carpal tunnel syndrome of the left hand, side: left}
services:
  - code: "64721"
    label: Open release of the median nerve at the wrist
    order: ["open {side} carpal tunnel release", "mini-open {side} CTR"]
  - code: "29848"
    label: Endoscopic release of the carpal ligament
    order: ["endoscopic {side} carpal tunnel release"]
  - code: "26055"
    label: Release of a trigger finger
    role: add_on
    order: ["A1 pulley release of the {side} ring finger"]
    criteria:
      - {id: trigger, text: "The finger still catches after a steroid injection into its sheath.", fact: trigger, equals: true}
records:
  visit:
    title: Hand surgery consultation
    kind: progress_note
    author: Hand surgery
    topics: [consultation, exam, atrophy, CTS-6, trigger finger]
    filler:
      - "The {side} hand tingles while driving and holding a phone."
      - "Wrist motion is full. Finkelstein and CMC grind are negative."
      - "Allen test shows a complete arch."
      - "Discussed pillar pain and that numbness can be slow to clear."
  nerve_study:
    title: Nerve conduction study
    kind: procedure_report
    author: Clinical neurophysiology
    topics: [EMG, nerve conduction, NCS, latency]
    filler:
      - "The limb was warmed to 33 C before testing."
      - "Ulnar motor and sensory responses are normal, including across the elbow."
      - "Radial sensory response is normal."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, splint, brace, injection]
    filler:
      - "Complains of pins and needles in the {side} hand."
      - "No neck pain. Feet feel normal."
      - "Suggested breaks from gripping and keyboard work."
facts:
  latency:
    type: number
    label: Median distal motor latency in milliseconds
    record: nerve_study
    range: [3.4, 6.8]
    step: 0.1
    say: ["{Side} median DML to APB is {value} ms; ulnar is 2.9 ms.", "The {side} median motor response begins {value} ms after wrist stimulation."]
  score:
    type: number
    label: CTS-6 score
    record: visit
    range: [7, 21]
    step: 0.5
    say: ["CTS-6 totals {value}.", "On the six-item carpal tunnel instrument {he} comes to {value} points."]
  wasting:
    type: flag
    label: Thenar wasting
    record: visit
    present: ["The ball of the {side} thumb is visibly scooped out.", "APB on the {side} has lost most of its bulk."]
    absent: ["A prominent CMC joint mimics wasting, but the thenar muscle is full.", "Drops things, {he} says; thenar bulk is normal and equal."]
  splint_weeks:
    type: duration
    label: Weeks of night splinting
    course: night splinting
    record: primary
    ended_in: visit
    unit: weeks
    range: [1, 14]
    started: ["Has slept in a neutral wrist brace since {date}.", "Cock-up splint fitted {date} and worn nightly."]
    ended: ["Put the night brace away on {date}, as the tingling went on.", "Splinted through {date} w/o relief."]
  injection:
    type: flag
    label: Symptoms returned after a carpal tunnel injection
    record: primary
    present: ["The steroid I put in the {side} carpal tunnel helped for a while, and then it all came back.", "Relapsed after a cortisone shot at the {side} median nerve."]
    absent: ["Had cortisone for tennis elbow once; the carpal tunnel has never been injected.", "Offered a carpal tunnel injection, which {he} refused."]
  trigger:
    type: flag
    label: Trigger finger that persists after injection
    record: visit
    present: ["The ring finger locks in the palm again, despite a sheath injection.", "Ring finger still snaps after two steroid shots at the pulley."]
    absent: ["The ring finger catches, and has had no treatment so far.", "Ring finger glides smoothly since its injection, though {he} fears a relapse."]
criteria:
  - id: diagnosis
    text: "The diagnosis is supported by at least {limit} of these."
    n: 1
    of:
      - {id: latency, text: "The median distal motor latency is more than {limit} ms.", fact: latency, above: 4.4}
      - {id: score, text: "The CTS-6 score is at least {limit}.", fact: score, at_least: 12}
  - id: timing
    text: "The nerve is being damaged, or simpler care has failed."
    any:
      - {id: wasting, text: "The thenar muscle is wasted.", fact: wasting, equals: true}
      - {id: splint, text: "A night splint was worn for at least {limit} weeks.", fact: splint_weeks, at_least: 6}
      - {id: injection, text: "Symptoms returned after a steroid injection of that carpal tunnel.", fact: injection, equals: true}
lines:
  commercial: {diagnosis: 2}
  medicaid: {splint: 12}
earlier:
  - {until: 2025-09-30, changes: {injection: waived}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {score: 10}
    notices: [{issued: 2026-01, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-04-01}]
  - lines: [commercial, medicare_advantage]
    limits: {latency: 5}
    notices: [{issued: 2025-07, starts: 2025-08-01}]
