number: RX-305
title: Pegloticase for uncontrolled gout
service_type: drug
specialty: Rheumatology
overview: >-
  Pegloticase breaks down uric acid and is kept for burdensome gout that tablets have not controlled.
  It causes hemolysis in people who lack G6PD, so the enzyme must be measured first.
patients: {ages: [40, 80]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: M10.09, label: Idiopathic gout of several joints}
  - {code: M10.39, label: Gout of several joints due to kidney impairment}
services:
  - {code: J2507, label: "Pegloticase, per 1 mg", order: ["pegloticase every two weeks", "a course of pegloticase infusions"], units: 96, max_units: 104}
  - {code: "84550", label: Blood uric acid level, role: no_authorization, order: ["a uric acid level before each dose"]}
  - code: "73700"
    label: CT of a leg or foot without contrast
    role: add_on
    order: ["dual-energy CT of the foot to map urate"]
    criteria: [{id: hidden, text: "Examination finds no tophus by which to follow the response.", fact: tophi, equals: false}]
records:
  visit:
    title: Gout clinic note
    kind: progress_note
    author: Rheumatology
    topics: [flares, tophi, exam, urate-lowering drugs]
    filler: ["Crystal-proven gout that started in a great toe.", "Has cut out beer and shellfish.", "No hot joint today.", "Explained that flares often increase early in treatment."]
  labs:
    title: Chemistry and enzyme results
    kind: lab_result
    author: Clinical pathology
    topics: [uric acid, urate, G6PD, labs]
    filler: ["Serum and EDTA whole blood received.", "Sodium and potassium within reference limits.", "No lipemia or icterus."]
  primary:
    title: Primary care gout history
    kind: outside_record
    author: Internal medicine
    topics: [attacks, allopurinol, febuxostat, primary care]
    filler: ["History compiled from our office chart.", "Has met with the dietitian.", "Never had a kidney stone."]
facts:
  urate: {type: number, label: Serum urate in mg/dL, record: labs, range: [5, 11], step: 0.1, say: ["Uric acid {value} mg/dL.", "Serum urate, uricase method: {value} mg/dL."]}
  drawn: {type: recency, label: Weeks since urate was measured, record: labs, unit: weeks, range: [4, 24], dates_record: true, say: ["Collected {date}.", "Specimens drawn on {date}."]}
  flares: {type: number, label: Flares in the past year, record: primary, range: [0, 7], say: ["Gout attacks over the past twelve months: {value}.", "The flare count for the past year stands at {value}."]}
  tophi:
    type: flag
    label: Tophi
    record: visit
    present: ["Firm lumps with chalky white centers sit on the finger pads and one ear.", "An olecranon nodule has been leaking pasty urate."]
    absent: ["The finger lumps {he} calls tophi are bony Heberden nodes; I find no urate deposits.", "Ears, elbows and heels are free of nodules."]
  tried:
    type: count
    label: Preferred urate-lowering drugs that failed
    record: primary
    formulary: true
    complete: ["Nothing else has been given to lower urate, apart from anything in the rheumatology note."]
    items:
      - {name: allopurinol, preferred: [commercial, medicare_advantage, medicaid], counts: ["Allopurinol was pushed to the top dose and urate never reached goal."], near_miss: ["Allopurinol was prescribed; {he} admits the bottle was never opened."]}
      - {name: febuxostat, record: visit, preferred: [commercial, medicare_advantage], counts: ["Febuxostat had to be stopped for drug-induced hepatitis."], near_miss: ["Left febuxostat at the counter on seeing the price."]}
      - {name: probenecid, preferred: [medicaid], counts: ["Six months of plain probenecid did not move the urate."], near_miss: ["Plain probenecid was considered and not ordered."]}
      - {name: probenecid-colchicine, record: visit, preferred: [commercial], counts: ["The probenecid-colchicine combination tablet caused diarrhea that {he} could not live with."], near_miss: ["Asked about the probenecid-colchicine tablet a friend takes; has never had it."]}
  g6pd:
    type: flag
    label: G6PD deficiency
    record: labs
    present: ["G6PD 1.8 U/g Hb (reference 8.0 to 14.0).", "Red cell glucose-6-phosphate dehydrogenase is 12% of the normal mean."]
    absent: ["G6PD deficiency screen: 11.2 U/g Hb (reference 8.0 to 14.0).", "G6PD run because a cousin is deficient; activity is 104% of the normal mean."]
criteria:
  - {id: urate, text: "Serum urate is above {limit} mg/dL.", fact: urate, above: 6}
  - {id: recent, text: "Urate was measured no more than {limit} weeks before the date of service.", fact: drawn, at_most: 12}
  - id: burden
    text: "The gout is burdensome."
    any:
      - {id: flares, text: "There were at least {limit} flares in the past year.", fact: flares, at_least: 2}
      - {id: tophi, text: "There is a tophus on examination.", fact: tophi, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 2}
exclusions:
  - {id: g6pd, text: "The member has G6PD deficiency.", fact: g6pd, equals: true}
lines: {commercial: {flares: 3}, medicare_advantage: {step: 1}}
earlier: [{until: 2026-05-31, changes: {urate: 8}}]
updates:
  - lines: [medicaid]
    limits: {recent: 15}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-02}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {urate: 7}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2026-01}, {issued: 2026-03, starts: 2026-06-01}]
