number: MP-238
title: Pneumatic compression for lymphedema
service_type: dme
specialty: Vascular medicine
overview: >-
  An inflatable sleeve can move fluid out of a limb when garments, exercise and elevation have not. It is
  covered for lymphedema that has begun to damage the skin or remains large after a proper trial.
  Squeezing a leg is dangerous with a fresh clot or poor arterial flow.
patients: {ages: [42, 82]}
sites: [home]
diagnoses:
  - {code: I89.0, label: Acquired lymphedema}
  - {code: Q82.0, label: Hereditary lymphedema}
services:
  - code: E0651
    label: Segmented compression pump for the home
    order: ["a segmental pneumatic compression pump", "a home lymphedema pump, an hour daily"]
    max_units: 1
  - code: E0667
    label: Segmented full-leg sleeve for a pump
    role: add_on
    order: ["a full-leg pump sleeve"]
    criteria:
      - {id: thigh, text: "Swelling extends above the knee.", fact: thigh, equals: true}
records:
  visit:
    title: Vascular medicine note
    kind: progress_note
    author: Vascular medicine
    topics: [exam, skin changes, swelling, extent]
    filler:
      - "One leg has been heavy and swollen for years, and shoes no longer match."
      - "No breathlessness lying flat."
      - "Stemmer sign is positive, with squared-off toes."
      - "Stressed moisturizing and prompt care of any cut."
  therapy:
    title: Lymphedema therapy report
    kind: outside_record
    author: Occupational therapy
    topics: [compression, garment, decongestive therapy, measurements, adherence]
    filler:
      - "The program covers a fitted 30-40 mm Hg garment, exercise, elevation and self-massage."
      - "Girths are taken at fixed landmarks on both legs."
      - "Skin care handout given."
  vascular:
    title: Vascular laboratory study
    kind: imaging_report
    author: Vascular laboratory
    topics: [duplex, DVT, ABI, arterial]
    filler:
      - "Venous duplex and ankle pressures of the swollen leg."
      - "Fluid channels are seen in the subcutaneous fat."
      - "No popliteal cyst."
facts:
  trial:
    type: duration
    label: Weeks of conservative treatment
    course: conservative treatment
    record: therapy
    unit: weeks
    range: [1, 14]
    started: ["The program began on {date}.", "Garment issued and home routine started {date}."]
    ended: ["The trial closed with a final measurement on {date}.", "Program ended {date}, swelling still present."]
  adherent:
    type: flag
    label: Wore compression daily
    record: therapy
    present: ["The stocking went on every morning and stayed on until bed.", "{His} log and the wear on the garment both bear out daily use."]
    absent: ["Admits that the stocking mostly stayed in the drawer, as it is hot.", "Wore the garment to appointments and seldom otherwise."]
  difference:
    type: number
    label: Excess calf girth in cm
    record: therapy
    range: [1, 7]
    step: 0.5
    say: ["At the last measurement the affected calf was {value} cm bigger than the other.", "Closing side-to-side calf difference: {value} cm."]
  skin:
    type: flag
    label: Skin damage from lymphedema
    record: visit
    present: ["The shin is cobblestoned with warty thickening, and clear fluid beads on it.", "Papillomas and thick scale cover the ankle, with lymph soaking {his} sock."]
    absent: ["Skin is stretched but smooth, dry and supple, without papillomas or weeping.", "A few freckles and spider veins; no thickening or leakage."]
  thigh:
    type: flag
    label: Swelling above the knee
    record: visit
    present: ["Edema runs from the toes to the groin crease.", "The thigh is involved as well as the calf."]
    absent: ["Swelling stops at the tibial tubercle; the thighs match.", "The thigh aches, but edema is confined to the foot and calf."]
  clot:
    type: flag
    label: Acute deep vein thrombosis
    record: vascular
    present: ["The popliteal vein is distended by soft, echolucent material and does not compress.", "Fresh occlusive thrombus is present in the femoral vein."]
    absent: ["Thin webs in the popliteal vein are the remains of an old thrombosis; all segments compress, with nothing acute.", "Deep veins compress fully from groin to calf."]
  abi:
    type: number
    label: Ankle-brachial index
    record: vascular
    range: [0.4, 1.2]
    step: 0.05
    say: ["ABI on the swollen side is {value}.", "Ankle-to-arm pressure ratio: {value}."]
criteria:
  - id: trial
    text: "Conservative treatment had a fair trial."
    all:
      - {id: weeks, text: "It lasted at least {limit} weeks.", fact: trial, at_least: 4}
      - {id: adherent, text: "Compression was worn daily.", fact: adherent, equals: true}
  - id: severe
    text: "Lymphedema remains severe."
    any:
      - {id: skin, text: "The skin shows thickening, papillomas or leaking lymph.", fact: skin, equals: true}
      - {id: girth, text: "The affected calf is at least {limit} cm larger than the other.", fact: difference, at_least: 3}
exclusions:
  - {id: clot, text: "The leg has an acute deep vein thrombosis.", fact: clot, equals: true}
  - {id: arterial, text: "The ankle-brachial index is below {limit}.", fact: abi, below: 0.6}
lines:
  commercial: {weeks: 8}
  medicare_advantage: {girth: waived}
earlier:
  - {until: 2025-09-30, changes: {arterial: 0.8}}
updates:
  - lines: [medicare_advantage]
    limits: {weeks: 6}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
