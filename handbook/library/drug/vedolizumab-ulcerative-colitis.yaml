number: RX-308
title: Intravenous vedolizumab for ulcerative colitis
service_type: drug
specialty: Gastroenterology
overview: >-
  Vedolizumab keeps lymphocytes out of the gut and spares the rest of the immune system. The plan asks for a recent endoscopy
  that shows active colitis. A member who has had lymphoma or melanoma need not try a systemic drug first.
patients: {ages: [20, 80]}
sites: [office, home]
diagnoses:
  - {code: K51.00, label: Ulcerative colitis of the whole colon}
  - {code: K51.50, label: Left-sided ulcerative colitis}
services:
  - {code: J3380, label: "Vedolizumab for infusion, per 1 mg", order: ["vedolizumab induction, then maintenance infusions", "IV vedolizumab"], units: 1500, max_units: 1800}
  - {code: "86001", label: IgG antibody to a food, role: not_covered, order: ["food IgG sensitivity testing"]}
  - code: "80280"
    label: Vedolizumab blood level
    role: add_on
    order: ["a trough drug level during induction"]
    criteria: [{id: trough, text: "Endoscopy shows colitis that is {limit}.", fact: endoscopy, one_of: [severe]}]
records:
  visit:
    title: Gastroenterology follow-up
    kind: progress_note
    author: Gastroenterology
    topics: [stool frequency, symptoms, prior drugs, exam]
    filler: ["UC was first diagnosed after a spell of bloody diarrhea.", "Still has {his} whole colon and hopes to keep it.", "No distension, guarding or rebound.", "Explained that the response can take a few doses."]
  scope:
    title: Colonoscopy report
    kind: procedure_report
    author: Gastroenterology
    topics: [colonoscopy, endoscopy, Mayo score, mucosa]
    filler: ["Propofol sedation; preparation was good.", "The terminal ileum looked normal.", "Biopsies were taken by segment. No polyp or stricture."]
  primary:
    title: Primary care note
    kind: progress_note
    author: Internal medicine
    topics: [cancer history, stool test, C. difficile, primary care]
    filler: ["Seen for paperwork about restroom access.", "Nobody at home has had a stomach bug.", "Mucous membranes moist."]
facts:
  endoscopy:
    type: choice
    label: Endoscopic severity
    record: scope
    options:
      mild: {label: mild (Mayo 1), say: ["The worst segment shows erythema and a blurred vascular pattern, without erosions or ulcers: eMayo 1.", "No deep ulceration or bleeding; Mayo endoscopic subscore 1 at most."]}
      moderate: {label: moderate (Mayo 2), say: ["Vascular pattern is lost, with friability and erosions but no ulcers: eMayo 2.", "Marked erythema and erosions, MES 2."]}
      severe: {label: severe (Mayo 3), say: ["Ulcers ooze before the scope touches them: eMayo 3.", "Confluent ulceration with spontaneous bleeding, MES 3."]}
  scoped: {type: recency, label: Months since endoscopy, record: scope, unit: months, range: [2, 16], dates_record: true, say: ["Procedure date: {date}.", "Examination performed {date}."]}
  stools: {type: number, label: Stools a day, record: visit, range: [2, 11], say: ["Diary averages {value} BMs per 24 hours.", "Moves {his} bowels {value} times a day."]}
  cancer:
    type: flag
    label: Past lymphoma or melanoma
    record: primary
    present: ["Scar on the back is from wide excision of an invasive melanoma.", "Survivor of Hodgkin disease, in remission after ABVD."]
    absent: ["A mole removed for fear of melanoma was benign. Has never had cancer.", "An aunt had lymphoma; no malignancy of {his} own."]
  tried:
    type: count
    label: Preferred targeted drugs that failed
    record: visit
    formulary: true
    complete: ["The records list every biologic or small molecule that {he} has ever taken."]
    items:
      - {name: infliximab, preferred: [medicare_advantage, medicaid], counts: ["Bled on through infliximab despite good troughs."], near_miss: ["Infliximab was held in reserve and never needed at the time."]}
      - {name: adalimumab, record: primary, preferred: [commercial, medicare_advantage], counts: ["Adalimumab was stopped for a lupus-like rash and joint pain."], near_miss: ["Was shown an adalimumab trainer pen but has had no real dose."]}
      - {name: ustekinumab, preferred: [commercial, medicaid], counts: ["Primary nonresponse to ustekinumab."], near_miss: ["Canceled the ustekinumab loading dose and did not rebook."]}
      - {name: tofacitinib, record: primary, preferred: [medicaid], counts: ["Sixteen weeks of tofacitinib made no dent in the colitis."], near_miss: ["Refused tofacitinib over the clot warning."]}
  c_difficile:
    type: flag
    label: Untreated C. difficile infection
    record: primary
    present: ["Stool toxin B has come back positive; we cannot reach {him} to start treatment.", "C. diff PCR and toxin are both positive, and {he} has not picked up the vancomycin."]
    absent: ["Had C. diff after a dental antibiotic years ago; the latest stool toxin is negative.", "GDH antigen, toxin and PCR for C. diff were all negative."]
criteria:
  - {id: severity, text: "Endoscopy shows colitis that is {limit}.", fact: endoscopy, one_of: [moderate, severe]}
  - {id: recent, text: "The endoscopy was no more than {limit} months before the date of service.", fact: scoped, at_most: 12}
  - {id: stools, text: "The member passes at least {limit} stools a day.", fact: stools, at_least: 4}
  - id: sequence
    text: "Preferred drugs have failed or are unwise."
    any:
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
      - {id: cancer, text: "The member has had lymphoma or melanoma.", fact: cancer, equals: true}
exclusions:
  - {id: c_difficile, text: "The member has an untreated C. difficile infection.", fact: c_difficile, equals: true}
lines: {commercial: {recent: 6}, medicaid: {step: 2}}
earlier: [{until: 2026-03-31, changes: {stools: 6}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {stools: 5}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08, starts: 2026-10-01}, {issued: 2025-10, starts: 2026-11-01}, {issued: 2026-06}]
  - lines: [commercial, medicaid]
    limits: {recent: 10}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-05}]
