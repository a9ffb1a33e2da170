number: MP-214
title: MRI of the brain for headache
service_type: radiology
specialty: Neurology
overview: >-
  In a person with a familiar headache and a normal examination, MRI finds a cause no more often than in
  someone with no headache. The plan covers it for an abnormal sign, a warning feature, or headaches that
  stay frequent despite prevention.
patients: {ages: [26, 70]}
sites: [freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: R51.9, label: "Headache, type not yet determined"}
  - {code: G43.009, label: Migraine without aura}
services:
  - code: "70553"
    label: Brain MRI without and with contrast
    order: ["MRI brain with and without gadolinium", "a contrast-enhanced brain MRI"]
  - code: "70544"
    label: MR angiography of the head without contrast
    role: add_on
    order: ["time-of-flight MRA of the circle of Willis"]
    criteria:
      - {id: aneurysm, text: "At least two parents, siblings or children have had a brain aneurysm.", fact: aneurysm, equals: true}
records:
  visit:
    title: Headache clinic consultation
    kind: progress_note
    author: Neurology
    topics: [neurological exam, headache days, diary, warning features]
    filler:
      - "Throbbing pain behind the eyes and temples, with nausea and a wish for a dark room."
      - "No head injury. Drinks one coffee a day."
      - "Neck supple; temporal arteries soft and nontender."
      - "Talked about regular meals, sleep and limiting rescue tablets."
  primary:
    title: Referral letter
    kind: outside_record
    author: Family medicine
    topics: [referral, preventive, family history, immune, cancer]
    filler:
      - "I would value your opinion on this patient's headaches."
      - "Sinuses and teeth have been checked and are not the cause."
      - "Kidney function is normal, and there is no contrast allergy."
  eye:
    title: Eye examination
    kind: outside_record
    author: Optometry
    topics: [fundus, optic disc, papilledema, eye exam]
    filler:
      - "Corrects to 20/20 in each eye."
      - "Pressures normal and angles open."
      - "A small change in the reading prescription was dispensed."
facts:
  discs:
    type: flag
    label: Papilledema
    record: eye
    present: ["Both disc margins are blurred and raised, with obscured vessels and a splinter hemorrhage.", "True bilateral disc swelling, Frisen 2, confirmed on OCT."]
    absent: ["Discs look full at first glance, but ultrasound shows buried drusen and no swelling.", "Discs flat and sharp, with spontaneous venous pulsation."]
  warnings:
    type: count
    label: Warning features
    record: visit
    complete: ["Direct questioning and a full neurological exam brought out nothing else of concern."]
    items:
      - name: A focal sign on neurological examination
        counts: ["The left arm drifts and the left toe goes up."]
        near_miss: ["Reports a tingly hand on waking; power, reflexes and sensation are all symmetric."]
      - name: Headache brought on by coughing or straining
        counts: ["A cough or a heavy lift sets off a burst of head pain from nothing."]
        near_miss: ["Coughing and straining do not bring on a headache."]
      - name: A weakened immune system
        record: primary
        counts: ["Takes tacrolimus and mycophenolate for a liver transplant."]
        near_miss: ["Thinks {his} immunity is low because of frequent colds; work-up was normal."]
      - name: A personal history of invasive cancer
        record: primary
        counts: ["Had a deep melanoma taken off the back, with one positive node."]
        near_miss: ["A mole removed as a possible melanoma was benign."]
  days:
    type: number
    label: Headache days a month
    record: visit
    range: [4, 24]
    say: ["The latest month of {his} diary has {value} days marked with headache.", "Currently {value} HA days/month."]
  prevention:
    type: duration
    label: Weeks on a preventive drug
    course: preventive drug
    record: primary
    ended_in: visit
    unit: weeks
    range: [3, 20]
    started: ["Topiramate, {his} first preventive, was started on {date}.", "I began nightly topiramate on {date}."]
    ended: ["Took topiramate steadily until {date} and then stopped.", "Last dose of topiramate was {date}; it made no difference."]
  aneurysm:
    type: flag
    label: Two first-degree relatives with a brain aneurysm
    record: primary
    present: ["{His} mother died of a ruptured berry aneurysm and a brother has had one coiled.", "Two sisters have had cerebral aneurysms clipped."]
    absent: ["{His} father had an aortic aneurysm and a cousin one in the brain; no others in the family.", "One sister had a cerebral aneurysm; the rest of the family screened clear."]
criteria:
  - id: indication
    text: "Something suggests a structural cause."
    any:
      - {id: papilledema, text: "The optic discs are swollen.", fact: discs, equals: true}
      - {id: warnings, text: "The member has at least {limit} of the listed warning features.", fact: warnings, at_least: 1}
      - id: refractory
        text: "Headaches remain frequent despite prevention."
        all:
          - {id: frequency, text: "They occur on at least {limit} days a month.", fact: days, at_least: 15}
          - {id: prevention, text: "A preventive drug was taken for at least {limit} weeks.", fact: prevention, at_least: 8}
lines:
  medicare_advantage: {frequency: 10}
  medicaid: {warnings: 2}
earlier:
  - {until: 2025-09-30, changes: {prevention: 12}}
updates:
  - lines: [medicare_advantage]
    limits: {frequency: 20}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-10, starts: 2026-08-01}, {issued: 2026-01, starts: 2026-03-01}]
  - lines: [medicaid]
    limits: {prevention: 10}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01}, {issued: 2026-06, starts: 2026-06-10}]
