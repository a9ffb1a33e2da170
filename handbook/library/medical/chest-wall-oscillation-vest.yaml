number: MP-239
title: Chest wall oscillation vest
service_type: dme
specialty: Pulmonology
overview: >-
  A vibrating vest loosens mucus in widened airways. It works no better than simpler methods that are done
  properly, so it is covered for CT-proven bronchiectasis with a heavy burden of sputum or flares, after
  those methods have failed.
patients: {ages: [45, 84]}
sites: [home]
diagnoses:
  - {code: J47.9, label: Bronchiectasis}
  - {code: R05.3, label: Chronic cough}
services:
  - code: E0483
    label: High-frequency chest oscillation system
    order: ["a high-frequency chest wall oscillation vest", "HFCWO vest therapy twice daily"]
    max_units: 1
  - code: "87070"
    label: Bacterial culture
    role: no_authorization
    order: ["a routine sputum culture"]
records:
  visit:
    title: Pulmonary follow-up
    kind: progress_note
    author: Pulmonology
    topics: [cough, sputum, airway clearance, exam]
    filler:
      - "It takes much of the morning to clear {his} chest."
      - "No reflux or choking at meals."
      - "Coarse crackles at the bases shift with coughing."
      - "Encouraged fluids and a daily walk."
  ct:
    title: High-resolution chest CT
    kind: imaging_report
    author: Radiology
    topics: [CT, HRCT, bronchiectasis, ribs]
    filler:
      - "Thin sections in inspiration and expiration, without contrast."
      - "No mass, effusion or honeycombing."
      - "Heart size is normal."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [antibiotics, exacerbations, cough onset, flutter valve]
    filler:
      - "Summary of chest problems for the lung clinic."
      - "Immunoglobulin levels are normal."
      - "Pneumococcal vaccine is up to date."
facts:
  proven:
    type: flag
    label: Bronchiectasis on CT
    record: ct
    present: ["Lower lobe bronchi are wider than their arteries and fail to taper, reaching the pleura.", "Cylindrical and varicose airway dilation in the middle lobe and lingula."]
    absent: ["Bronchial walls are thick, but caliber and tapering are normal; the clinical label of bronchiectasis is not borne out.", "Scattered mucus plugs in airways of normal size. No dilation."]
  cough:
    type: duration
    label: Months of daily productive cough
    record: primary
    ended_in: visit
    unit: months
    range: [2, 12]
    started: ["The cough, once occasional, has brought up sputum every day from {date}.", "Daily phlegm began {date}."]
    ended: ["By the diary's last page, {date}, there had been sputum every day since it began.", "Still productive daily, without a break, when the nurse phoned on {date}."]
  flares:
    type: number
    label: Flares needing antibiotics in the past year
    record: primary
    range: [0, 5]
    say: ["Antibiotic courses for the chest in the past year number {value}; one for a tooth is not included.", "Chest flares treated with antibiotics, last 12 months: {value}."]
  methods:
    type: count
    label: Simpler methods that failed
    record: visit
    complete: ["No means of clearance has been tried other than those noted by us or by primary care."]
    items:
      - name: A handheld oscillating pressure device
        counts: ["Uses the Aerobika twice a day with good technique and still cannot shift the plugs."]
        near_miss: ["Was given a flutter valve, and lost it before ever trying it."]
      - name: Manual percussion with postural drainage
        record: primary
        counts: ["A trained relative clapped {his} chest daily in head-down positions, to little effect."]
        near_miss: ["We offered to teach the family chest clapping; they have not come in."]
      - name: Nebulized hypertonic saline
        counts: ["Regular 7% saline nebs have not made enough difference."]
        near_miss: ["The saline {he} uses is a nose spray; nothing is nebulized."]
  ribs:
    type: flag
    label: Unhealed rib or spine fracture
    record: ct
    present: ["The left sixth and seventh ribs show sharp displaced breaks with no callus.", "An acute compression fracture of T8 is incidentally noted."]
    absent: ["Old right rib fractures are solidly united.", "Bones are osteopenic, with no fracture."]
criteria:
  - {id: proven, text: "CT confirms bronchiectasis.", fact: proven, equals: true}
  - id: burden
    text: "At least {limit} of these show a heavy burden."
    n: 1
    of:
      - {id: cough, text: "Cough has been productive daily for at least {limit} months.", fact: cough, at_least: 6}
      - {id: flares, text: "More than {limit} chest flares needed antibiotics in the past year.", fact: flares, above: 2}
  - {id: methods, text: "At least {limit} of the listed methods were used and failed.", fact: methods, at_least: 1}
exclusions:
  - {id: ribs, text: "The member has an unhealed rib or spine fracture.", fact: ribs, equals: true}
lines:
  commercial: {methods: 2}
  medicaid: {burden: 2}
earlier:
  - {until: 2026-05-31, changes: {cough: 9}}
updates:
  - lines: [commercial, medicaid]
    limits: {flares: 1}
    notices: [{issued: 2026-02, starts: 2026-04-01}, {issued: 2026-03}, {issued: 2026-06, starts: 2026-11-01}]
  - lines: [commercial, medicare_advantage]
    limits: {cough: 5}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-09, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-03, starts: 2026-05-01}]
