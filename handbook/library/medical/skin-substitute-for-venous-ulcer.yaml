number: MP-244
title: Skin substitute grafts for venous leg ulcers
service_type: medical
specialty: Wound care
overview: >-
  Most venous ulcers heal under compression. A cellular skin substitute is covered for one that has failed
  to shrink with it, in a leg with enough arterial flow. A graft laid on an infected bed will not survive.
patients: {ages: [52, 86]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: I83.013, label: Varicose veins of the right leg with an ankle ulcer, side: right}
  - {code: I83.023, label: Varicose veins of the left leg with an ankle ulcer, side: left}
services:
  - code: "15271"
    label: Placing a skin substitute on a leg wound of up to 25 square cm
    order: ["a series of bilayered skin substitute applications to the {side} ankle ulcer", "weekly cellular skin substitute grafts, {side} gaiter area"]
    units: 4
    max_units: 8
  - code: "97610"
    label: Low-frequency ultrasound mist to a wound
    role: not_covered
    order: ["noncontact ultrasound mist treatments"]
  - code: "29581"
    label: Applying a multilayer compression wrap below the knee
    role: no_authorization
    order: ["a multilayer compression wrap"]
records:
  visit:
    title: Wound center visit
    kind: progress_note
    author: Wound care
    topics: [ulcer size, progress, measurements, compression]
    filler:
      - "Shallow ulcer above the {side} medial malleolus, which aches by evening."
      - "Sleeps in a bed and puts the leg up after lunch."
      - "Brown staining and ropy varicosities; no tendon or bone is exposed."
      - "No objection to products made with bovine collagen."
  nursing:
    title: Wound nurse's record
    kind: outside_record
    author: Nursing
    topics: [wraps, compression, adherence, previous grafts]
    filler:
      - "The leg is washed and moisturized at each visit."
      - "Zinc barrier is applied around the wound."
      - "Calf pump exercises taught."
  arterial:
    title: Lower limb arterial study
    kind: imaging_report
    author: Vascular laboratory
    topics: [ABI, arterial, circulation, Doppler]
    filler:
      - "Pressures were taken supine after ten minutes of rest."
      - "The ulcer was covered with film under the cuff."
      - "Vessels were compressible."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [cellulitis, infection, antibiotics]
    filler:
      - "Came in to have forms signed, and I had a look at the leg."
      - "Tetanus booster is current."
      - "No history of inflammatory bowel disease or vasculitis."
facts:
  compression:
    type: duration
    label: Weeks of compression
    course: compression
    record: nursing
    ended_in: visit
    unit: weeks
    range: [2, 12]
    started: ["Four-layer wraps were first applied on {date}.", "Compression started {date}."]
    ended: ["Wraps have been reapplied on schedule, most recently on {date}.", "The latest of {his} regular wrap changes was {date}."]
  kept_on:
    type: flag
    label: Kept the wraps on
    record: nursing
    present: ["Grumbles about the wraps, but they are always intact when {he} returns.", "Uses a cast cover to shower and has never removed a wrap."]
    absent: ["Usually cuts the wrap off the same night and comes back with a bare leg.", "Wraps stay on for a day at most before {he} unwinds them."]
  shrinkage:
    type: number
    label: Shrinkage in area, in percent
    record: visit
    range: [10, 70]
    step: 5
    say: ["By planimetry the ulcer is {value}% smaller than when wraps began.", "Area reduction since the start of compression: {value}%."]
  area:
    type: number
    label: Ulcer area in square cm
    record: visit
    range: [0.5, 6]
    step: 0.5
    say: ["Today's tracing encloses {value} sq cm.", "Current open area {value} cm2."]
  abi:
    type: number
    label: Ankle-brachial index
    record: arterial
    range: [0.55, 1.15]
    step: 0.05
    say: ["The {side} ABI is {value}; the other leg measures 1.02.", "Index at the {side} ankle: {value}."]
  infected:
    type: flag
    label: The ulcer is infected
    record: primary
    present: ["Pus wells from the ulcer and hot redness is creeping up the calf; starting doxycycline today.", "The ulcer has turned foul and very tender, with cellulitis around it that has yet to respond."]
    absent: ["Both shins are pink and itchy from stasis dermatitis, which is not cellulitis; the ulcer is clean.", "A surface swab grew skin flora, but there is no warmth, pus or odor, and no need for antibiotics."]
criteria:
  - id: failed
    text: "Compression has failed."
    all:
      - {id: weeks, text: "It was applied for at least {limit} weeks.", fact: compression, at_least: 4}
      - {id: kept_on, text: "The member kept it on.", fact: kept_on, equals: true}
      - {id: shrinkage, text: "The ulcer's area shrank by less than {limit}%.", fact: shrinkage, below: 50}
  - {id: area, text: "The ulcer covers at least {limit} square cm.", fact: area, at_least: 1}
  - {id: flow, text: "The ankle-brachial index in that leg is at least {limit}.", fact: abi, at_least: 0.7}
exclusions:
  - {id: infected, text: "The ulcer or the skin around it is infected.", fact: infected, equals: true}
lines:
  commercial: {weeks: 6, flow: 0.8}
  medicaid: {area: 2}
earlier:
  - {until: 2025-12-31, changes: {shrinkage: 30}}
updates:
  - lines: [commercial, medicaid]
    limits: {area: 3}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-03, starts: 2026-10-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicare_advantage]
    limits: {flow: 0.75}
    notices: [{issued: 2026-06, starts: 2026-06-10}]
