number: MP-110
title: Radiofrequency ablation of varicose veins
service_type: surgical
specialty: Vascular surgery
basis: LCD L34536 and LCD L39121
overview: >-
  Closing a leaking saphenous vein with heat relieves the aching and swelling that it causes. Stockings are enough
  for many members, very wide veins close poorly with radiofrequency, and a leg whose deep veins are blocked
  depends on its surface veins. Treatment of spider veins is cosmetic.
patients: {ages: [34, 78]}
sites: [office, ambulatory_surgical_center]
diagnoses:
  - {code: I83.811, label: Varicose veins of the right leg that presented with pain, side: right}
  - {code: I83.812, label: Varicose veins of the left leg that presented with pain, side: left}
services:
  - code: "36475"
    label: Radiofrequency closure of one leg vein
    order: ["radiofrequency ablation of the {side} great saphenous vein", "{side} GSV RFA"]
  - code: "37765"
    label: Removal of varicose branches through 10 to 20 small cuts
    role: add_on
    order: ["stab phlebectomy of the {side} calf, about 15 incisions"]
    criteria:
      - {id: branches, text: "The branch varicosities measure at least {limit} mm.", fact: branches, at_least: 4}
  - code: "36468"
    label: Injection of spider veins
    role: not_covered
    order: ["sclerotherapy of spider veins on the {side} thigh"]
records:
  visit:
    title: Vein clinic consultation
    kind: progress_note
    author: Vascular surgery
    topics: [consultation, exam, symptoms, aching, swelling]
    filler:
      - "Veins of the {side} leg have grown more prominent over the years. Mother had hers stripped."
      - "Varicosities along the medial calf, with scattered telangiectasias. No ulcer."
      - "Foot warm with palpable pulses."
      - "Described tumescent anesthesia, bruising and the small risk of a clot."
  duplex:
    title: Venous reflux duplex
    kind: imaging_report
    author: Vascular laboratory
    topics: [duplex, ultrasound, reflux, diameter, deep veins]
    filler:
      - "The {side} leg was examined standing, with cuff release."
      - "The great saphenous vein runs a straight course within its fascia."
      - "Small saphenous vein is competent. No Baker cyst."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, stockings, compression, conservative]
    filler:
      - "Asks about the veins in the {side} leg."
      - "No orthopnea. Neck veins flat and lungs clear."
      - "Encouraged walking and putting the feet up."
facts:
  symptoms:
    type: flag
    label: Symptoms that persist despite compression
    record: visit
    present: ["Even in the hose, the leg throbs by noon and {he} has to stop and prop it up.", "Stockings made little difference; heaviness still cuts {his} errands short."]
    absent: ["The ache vanished with stockings and has not returned; it is the look that {he} minds.", "Pain-free ever since trying compression, but embarrassed to wear shorts."]
  compression:
    type: duration
    label: Months of compression
    course: compression
    record: primary
    ended_in: visit
    unit: months
    range: [1, 9]
    started: ["Measured for 20-30 mmHg hose and began wearing them on {date}.", "In graduated stockings daily from {date}."]
    ended: ["Was still wearing the stockings daily when we spoke on {date}.", "Daily compression confirmed through {date}."]
  reflux:
    type: number
    label: Saphenous reflux in milliseconds
    record: duplex
    range: [250, 1500]
    step: 50
    say: ["Reversed flow in the thigh GSV lasts {value} ms.", "Longest GSV valve closure time: {value} ms."]
  diameter:
    type: number
    label: Saphenous diameter in millimeters
    record: duplex
    range: [3, 25]
    say: ["The GSV is {value} mm across at its widest.", "Maximal saphenous trunk caliber {value} mm."]
  branches:
    type: number
    label: Branch diameter in millimeters
    record: duplex
    range: [2, 7]
    step: 0.5
    say: ["Calf tributaries measure {value} mm.", "Side branches below the knee are {value} mm wide."]
  deep:
    type: flag
    label: Blocked deep veins
    record: duplex
    present: ["The femoral vein does not compress and carries no flow in the mid thigh.", "Occlusive thrombus fills the popliteal vein."]
    absent: ["History of a clot in the arm noted. Femoral, popliteal and calf veins compress fully.", "Old thrombus in one superficial calf varix; the deep system is widely patent."]
criteria:
  - {id: compression, text: "Compression stockings were worn for at least {limit} months, counted to the last date on which the record confirms it.", fact: compression, at_least: 3}
  - {id: symptoms, text: "Symptoms persist despite compression.", fact: symptoms, equals: true}
  - id: duplex
    text: "Duplex ultrasound shows a vein that needs and suits ablation."
    all:
      - {id: reflux, text: "Saphenous reflux lasts more than {limit} ms.", fact: reflux, above: 500}
      - {id: widest, text: "The saphenous vein is at most {limit} mm wide.", fact: diameter, at_most: 20}
      - {id: narrowest, text: "The saphenous vein is at least {limit} mm wide.", fact: diameter, at_least: 5, waived: true}
exclusions:
  - {id: deep, text: "A deep vein of that leg is blocked.", fact: deep, equals: true}
lines:
  commercial: {narrowest: required}
  medicaid: {compression: 6}
earlier:
  - {until: 2025-12-31, changes: {widest: 12}}
updates:
  - lines: [medicaid]
    limits: {compression: 5}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-10, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-03-01}]
  - lines: [medicaid]
    limits: {reflux: 750}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2025-12}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
