number: RX-320
title: Omalizumab for chronic spontaneous urticaria
service_type: drug
specialty: Allergy and immunology
overview: >-
  Omalizumab quiets hives that persist without an outside cause. Most members respond to a modern antihistamine at up to four
  times the usual dose, so that comes first. Urticarial vasculitis is a different disease and needs other treatment.
patients: {ages: [19, 74]}
sites: [office]
diagnoses:
  - {code: L50.1, label: Idiopathic urticaria}
  - {code: L50.8, label: Chronic autoimmune urticaria}
services:
  - {code: J2357, label: "Omalizumab, per 5 mg", order: ["omalizumab every four weeks, given here", "monthly omalizumab injections"], units: 360, max_units: 420}
  - {code: "86343", label: Histamine release test on white cells, role: not_covered, order: ["a leukocyte histamine release assay"]}
records:
  visit:
    title: Allergy clinic note
    kind: progress_note
    author: Allergy and immunology
    topics: [hives, UAS7, antihistamines, exam]
    filler: ["Changing detergent and diet made no difference to the hives.", "Cold, pressure and exercise do not bring them on.", "No dermographism on stroking the back.", "Explained the observation period after each dose."]
  primary:
    title: Primary care notes
    kind: outside_record
    author: Family medicine
    topics: [onset, swelling, angioedema, prednisone]
    filler: ["Photos on {his} phone show raised pink welts.", "Nobody else at home is itching.", "Thyroid feels normal."]
  dermatology:
    title: Dermatology opinion
    kind: outside_record
    author: Dermatology
    topics: [biopsy, vasculitis, dermatology]
    filler: ["Asked to see for an itchy, recurring eruption.", "No burrows or blisters.", "One punch biopsy was taken from the thigh."]
facts:
  hive_weeks:
    type: duration
    label: Weeks of hives
    record: primary
    ended_in: visit
    unit: weeks
    range: [4, 30]
    started: ["Woke with welts for the first time on {date}.", "Hives began {date}."]
    ended: ["Has had wheals every week from the start through the last diary entry, {date}.", "Still breaking out, with no clear week, as of {date}."]
  uas: {type: number, label: Weekly urticaria activity score, record: visit, range: [6, 40], say: ["Seven days of itch and wheal scores total {value} (UAS7).", "UAS7 {value}/42."]}
  angioedema:
    type: flag
    label: Angioedema with the hives
    record: primary
    present: ["With some outbreaks the upper lip balloons and an eye swells shut.", "Seen with deep, nonpitting swelling of the lips and one hand alongside the welts."]
    absent: ["Worries about angioedema, but lips, lids and tongue have never swollen.", "The one swollen eyelid was a stye. The welts stay superficial."]
  tried:
    type: count
    label: Preferred antihistamines that failed at a raised dose
    record: visit
    formulary: true
    complete: ["No antihistamine has been used other than as the records describe."]
    items:
      - {name: cetirizine, preferred: [commercial, medicaid], counts: ["Cetirizine 20 mg BID, four times the usual dose, did not hold the hives."], near_miss: ["Took cetirizine at the ordinary 10 mg and would not go higher."]}
      - {name: fexofenadine, record: primary, preferred: [commercial, medicare_advantage], counts: ["Broke out daily even on quadruple-dose fexofenadine."], near_miss: ["Told to quadruple fexofenadine, but stayed at one tablet a day."]}
      - {name: levocetirizine, record: dermatology, preferred: [medicare_advantage], counts: ["I doubled the levocetirizine dose, without any relief."], near_miss: ["I wrote for high-dose levocetirizine, which was not filled."]}
      - {name: loratadine, preferred: [medicaid], counts: ["No control on four loratadine tablets a day."], near_miss: ["Has used a single loratadine now and then for hay fever."]}
      - {name: desloratadine, record: primary, preferred: [commercial, medicare_advantage], counts: ["Desloratadine at three times the label dose was no better."], near_miss: ["Desloratadine was mentioned as a possibility only."]}
  vasculitis:
    type: flag
    label: Urticarial vasculitis
    record: dermatology
    present: ["Some lesions last three days and leave bruises; histology shows leukocytoclasia with fibrin in vessel walls.", "Pathology returned as leukocytoclastic vasculitis, and C4 is low."]
    absent: ["Biopsy to exclude urticarial vasculitis shows dermal edema and undamaged vessels.", "Each wheal fades within hours without a mark; no vasculitis on histology."]
criteria:
  - {id: chronic, text: "Hives have recurred for at least {limit} weeks.", fact: hive_weeks, at_least: 6}
  - id: burden
    text: "The disease is moderate or severe."
    any:
      - {id: uas, text: "The weekly urticaria activity score (UAS7) is at least {limit}.", fact: uas, at_least: 16}
      - {id: angioedema, text: "Angioedema accompanies the hives.", fact: angioedema, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed at twice the usual dose or more.", fact: tried, at_least: 1}
exclusions:
  - {id: vasculitis, text: "A biopsy shows vasculitis.", fact: vasculitis, equals: true}
lines: {commercial: {step: 2}, medicaid: {chronic: 12}}
earlier: [{until: 2025-12-31, changes: {uas: 28}}]
updates:
  - lines: [medicare_advantage]
    limits: {chronic: 15}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-11}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicare_advantage]
    limits: {uas: 20}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-10}, {issued: 2026-03, starts: 2026-11-01}]
