number: RX-310
title: Tildrakizumab for plaque psoriasis
service_type: drug
specialty: Dermatology
overview: >-
  Tildrakizumab blocks interleukin-23 and is injected in the office every twelve weeks. The plan covers it for psoriasis that is
  widespread or sits where a little does great harm, once light treatment and preferred drugs have been tried.
patients: {ages: [22, 80]}
sites: [office]
diagnoses:
  - {code: L40.0, label: Plaque psoriasis}
services:
  - {code: J3245, label: "Tildrakizumab, per 1 mg", order: ["tildrakizumab injections in our office", "tildrakizumab, loading and then quarterly"], units: 300, max_units: 400}
  - {code: "86480", label: Interferon release blood test for tuberculosis, role: no_authorization, order: ["a QuantiFERON"]}
  - {code: "86001", label: IgG antibody to a food, role: not_covered, order: ["IgG testing for food triggers"]}
records:
  visit:
    title: Dermatology visit
    kind: progress_note
    author: Dermatology
    topics: [body surface, BSA, skin exam, systemic drugs]
    filler: ["Psoriasis is worse each winter and after sore throats.", "Denies swollen joints or heel pain.", "Well-demarcated plaques with silvery scale on the elbows and knees.", "Keep using emollients after bathing."]
  light:
    title: Phototherapy unit record
    kind: outside_record
    author: Dermatology nursing
    topics: [phototherapy, UVB, light, burns]
    filler: ["Narrowband UVB, full cabinet, three times a week.", "Goggles worn at each session.", "Mineral oil applied to plaques beforehand."]
  primary:
    title: Family medicine visit
    kind: progress_note
    author: Family medicine
    topics: [tuberculosis, infection, earlier drugs, primary care]
    filler: ["Annual visit; itching disturbs {his} sleep at times.", "Discussed the link between psoriasis and heart disease.", "No hepatomegaly."]
facts:
  surface: {type: number, label: Percent of body surface, record: visit, range: [2, 22], say: ["Plaques cover {value}% of the skin by the palm method.", "BSA involved: {value}%."]}
  special_site:
    type: flag
    label: Psoriasis of the palms, soles, face or genitals
    record: visit
    present: ["Fissured plaques on both heels and insteps make {him} limp.", "Thin red plaques involve the genital skin, which {he} was slow to mention."]
    absent: ["Palms, soles, face and groin are spared.", "Scale between the toes is KOH-positive tinea; psoriasis keeps to the limbs and trunk."]
  light_weeks:
    type: duration
    label: Weeks of phototherapy
    course: phototherapy
    record: light
    ended_in: visit
    unit: weeks
    range: [3, 22]
    started: ["First exposure given {date}.", "Entered the booth for the first time on {date}."]
    ended: ["Final UVB session was {date}, with the plaques still there.", "Light therapy ended {date} without clearing."]
  light_unsafe:
    type: flag
    label: A medical reason to avoid more phototherapy
    record: light
    present: ["A melanoma in situ was found on the shoulder, and the physician has barred any more UV.", "Blistered even at the lowest dose; physician diagnosed a photodermatosis and forbids further exposure."]
    absent: ["Mild pinkness on one occasion, gone by morning. Cleared to resume at any time.", "Finds the parking a nuisance; no medical bar to more sessions."]
  tried:
    type: count
    label: Preferred systemic drugs that failed
    record: visit
    formulary: true
    complete: ["Any pill or injection ever used for the psoriasis is noted here or by primary care."]
    items:
      - {name: methotrexate, record: primary, preferred: [commercial, medicare_advantage, medicaid], counts: ["Methotrexate made {him} vomit for two days each week, so it was stopped."], near_miss: ["Passed on methotrexate, not wishing to give up wine."]}
      - {name: acitretin, preferred: [medicaid], counts: ["Five months of acitretin barely thinned the plaques."], near_miss: ["Baseline lipids were drawn for acitretin, which never got started."]}
      - {name: adalimumab, preferred: [commercial, medicare_advantage], counts: ["The plaques crept back in full while on adalimumab."], near_miss: ["Adalimumab was approved once, but {he} could not face self-injecting and took none."]}
      - {name: secukinumab, record: primary, preferred: [commercial, medicare_advantage], counts: ["Secukinumab was discontinued over repeated esophageal thrush."], near_miss: ["A cousin cleared on secukinumab, and {he} is curious about it."]}
  tuberculosis:
    type: flag
    label: Active tuberculosis
    record: primary
    present: ["Sputum grew M. tuberculosis; the county has just begun four-drug therapy.", "On directly observed RIPE for a cavitary right upper lobe infection, smears still positive."]
    absent: ["Latent TB was fully treated in {his} teens; no cough, and the chest film is clear.", "A coworker had active TB; {his} own contact testing was negative."]
criteria:
  - id: extent
    text: "The psoriasis is moderate or severe."
    any:
      - {id: surface, text: "It covers at least {limit} percent of the body surface.", fact: surface, at_least: 10}
      - {id: special, text: "It involves the palms, soles, face or genitals.", fact: special_site, equals: true}
  - id: light
    text: "Light treatment has had a fair trial."
    any:
      - {id: light_weeks, text: "Phototherapy lasted at least {limit} weeks.", fact: light_weeks, at_least: 12}
      - {id: light_unsafe, text: "There is a medical reason to have no more of it.", fact: light_unsafe, equals: true}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: tuberculosis, text: "The member has active tuberculosis.", fact: tuberculosis, equals: true}
lines: {commercial: {step: 2}, medicare_advantage: {surface: 5}}
earlier: [{until: 2026-06-30, changes: {light_weeks: 8}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {light_weeks: 10}
    notices: [{issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [medicaid, medicare_advantage]
    limits: {surface: 15}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-10, starts: 2026-08-01}, {issued: 2025-11, starts: 2026-06-01}]
