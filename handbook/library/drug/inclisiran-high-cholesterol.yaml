number: RX-340
title: Inclisiran for high LDL cholesterol
service_type: drug
specialty: Cardiology
overview: >-
  Inclisiran halves LDL cholesterol with two injections a year. Statins and the preferred drugs have proof that they prevent
  heart attacks, so they come first. Adding it to a PCSK9 antibody gains little.
patients: {ages: [40, 80]}
sites: [office]
diagnoses:
  - {code: E78.00, label: Pure hypercholesterolemia}
  - {code: E78.2, label: Mixed hyperlipidemia}
services:
  - {code: J1306, label: "Inclisiran, per 1 mg", order: ["inclisiran now, at three months and then twice a year", "inclisiran injections"], units: 852, max_units: 852}
  - {code: "83698", label: Lipoprotein-associated phospholipase A2 level, role: not_covered, order: ["an Lp-PLA2 level"]}
records:
  visit:
    title: Lipid clinic note
    kind: progress_note
    author: Preventive cardiology
    topics: [statin, muscle symptoms, lipid drugs, exam]
    filler: ["Cooks with olive oil and has seen the dietitian.", "No history of pancreatitis.", "No xanthelasma. Heart sounds are normal.", "Explained that a sore injection site is the usual side effect."]
  lipids:
    title: Lipid panel
    kind: lab_result
    author: Clinical chemistry
    topics: [LDL, cholesterol, lipid panel]
    filler: ["Twelve-hour fast confirmed.", "Serum is clear.", "TSH and ALT are within range."]
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [vascular history, stent, statin start, other injections]
    filler: ["Referred for help with cholesterol.", "No protein in the urine.", "Takes no red yeast rice or fish oil."]
facts:
  ldl: {type: number, label: LDL cholesterol in mg/dL, record: lipids, range: [50, 220], say: ["LDL-C {value} mg/dL.", "Directly measured LDL is {value} mg/dL."]}
  vascular:
    type: flag
    label: Clinical atherosclerotic disease
    record: primary
    present: ["Has two drug-eluting stents in the RCA.", "Underwent fem-pop bypass for claudication."]
    absent: ["Cath for chest pain showed smooth, normal coronaries; no stroke or PAD either.", "Both parents had bypass surgery; {he} has had no vascular event or procedure."]
  statin_weeks:
    type: duration
    label: Weeks of high-intensity statin
    course: high-intensity statin
    record: primary
    ended_in: visit
    unit: weeks
    range: [3, 26]
    started: ["Rosuvastatin 40 mg, {his} first high-intensity statin, was started {date}.", "Went onto full-dose rosuvastatin on {date}."]
    ended: ["The last rosuvastatin tablet was taken on {date}.", "Off rosuvastatin since {date}."]
  myopathy:
    type: flag
    label: Statin muscle injury
    record: visit
    present: ["The statin ended with cola-colored urine and a CK of 14,000.", "On the statin {he} could not climb stairs, and CK was twelve times normal until it was withdrawn."]
    absent: ["Quit the statin after a podcast about muscle damage; had no aches, and CK was normal.", "The soreness blamed on the statin was an arthritic knee, with a normal CK throughout."]
  tried:
    type: count
    label: Preferred non-statin drugs that failed
    record: visit
    formulary: true
    complete: ["No non-statin drug has been tried apart from any in my note or the referral."]
    items:
      - {name: ezetimibe, record: primary, preferred: [commercial, medicare_advantage, medicaid], counts: ["Ezetimibe for four months fell well short of goal."], near_miss: ["Ezetimibe was added to the list but never filled."]}
      - {name: evolocumab, preferred: [commercial, medicare_advantage], counts: ["Each evolocumab shot brought hives, so it was stopped."], near_miss: ["Returned the evolocumab pens unopened."]}
      - {name: bempedoic acid, preferred: [commercial], counts: ["Bempedoic acid set off gout and was dropped."], near_miss: ["We passed over bempedoic acid without trying it."]}
      - {name: colesevelam, record: primary, preferred: [medicaid], counts: ["Colesevelam was intolerably constipating."], near_miss: ["Saw the size of the colesevelam tablets and swallowed none."]}
  antibody:
    type: flag
    label: A PCSK9 antibody will continue
    record: primary
    present: ["Gets alirocumab through a veterans' clinic and intends to stay on it with whatever is added.", "Alirocumab every two weeks is to continue indefinitely, per {his} endocrinologist."]
    absent: ["{His} twin uses alirocumab; {he} is on no injectable for lipids.", "An alirocumab entry in the portal was another patient's. No PCSK9 antibody is in use or planned."]
criteria:
  - id: level
    text: "LDL cholesterol is too high for the member's risk."
    any:
      - {id: primary, text: "It is at least {limit} mg/dL.", fact: ldl, at_least: 190}
      - id: secondary
        text: "It is above goal in a member with diseased arteries."
        all:
          - {id: vascular, text: "The member has had an atherosclerotic event or a revascularization.", fact: vascular, equals: true}
          - {id: goal, text: "LDL cholesterol is at least {limit} mg/dL.", fact: ldl, at_least: 70}
  - id: statin
    text: "A statin has had a fair trial."
    any:
      - {id: statin_weeks, text: "A high-intensity statin was taken for at least {limit} weeks.", fact: statin_weeks, at_least: 12}
      - {id: myopathy, text: "A statin caused muscle injury with a raised creatine kinase.", fact: myopathy, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: antibody, text: "A PCSK9 antibody (alirocumab or evolocumab) will be used at the same time.", fact: antibody, equals: true}
lines: {commercial: {step: 2}, medicare_advantage: {statin_weeks: 8}}
earlier: [{until: 2025-09-30, changes: {goal: 100, primary: waived}}, {until: 2026-03-31, changes: {goal: 100}}]
updates:
  - lines: [commercial, medicaid]
    limits: {statin_weeks: 15}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-01}, {issued: 2026-04, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}]
