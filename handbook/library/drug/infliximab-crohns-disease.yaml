number: RX-307
title: Infliximab for Crohn's disease
service_type: drug
specialty: Gastroenterology
overview: >-
  Infliximab heals inflamed bowel and closes fistulas. Members with a perianal fistula may have it first; others need
  measurable inflammation and a trial of a preferred drug. It can reawaken tuberculosis and worsen heart failure.
patients: {ages: [20, 72]}
sites: [office, home]
diagnoses:
  - {code: K50.118, label: "Crohn's disease of the colon, with a complication"}
  - {code: K50.818, label: "Crohn's disease of both small bowel and colon, with a complication"}
services:
  - {code: J1745, label: "Infliximab, reference product, per 10 mg", order: ["infliximab induction and maintenance", "infliximab infusions"], units: 200, max_units: 350}
  - code: "80230"
    label: Infliximab blood level
    role: add_on
    order: ["a drug trough level at the end of induction"]
    criteria: [{id: albumin, text: "Serum albumin is below {limit} g/dL, which predicts fast clearance.", fact: albumin, below: 3.5}]
records:
  visit:
    title: IBD clinic note
    kind: progress_note
    author: Gastroenterology
    topics: [perianal exam, fistula, prior drugs, symptoms]
    filler: ["Crohn's has been complicated by aphthous ulcers and erythema nodosum.", "No bowel resections. Avoids NSAIDs.", "Abdomen soft, without a mass.", "Talked through infection risk and yearly skin checks."]
  labs:
    title: Stool and blood results
    kind: lab_result
    author: Clinical pathology
    topics: [calprotectin, albumin, stool, labs]
    filler: ["Stool and serum received in good condition.", "C. difficile toxin not detected.", "No ova or parasites seen."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Family medicine
    topics: [tuberculosis, TB test, heart, primary care]
    filler: ["Came in to update vaccines at the request of GI.", "Had chickenpox as a child.", "No suspicious moles."]
facts:
  fistula:
    type: flag
    label: Draining perianal fistula
    record: visit
    present: ["An opening 2 cm from the anal verge expresses mucus, and a cord runs from it to the canal.", "Wears a pad for seepage from a perianal tract, which I can see at five o'clock."]
    absent: ["What {he} feared was a fistula is a skin tag; there is no opening or tract.", "Perianal skin shows a shallow healed fissure and nothing that drains."]
  calprotectin: {type: number, label: Fecal calprotectin in mcg/g, record: labs, range: [60, 700], step: 10, say: ["Calprotectin, stool: {value} mcg/g.", "Fecal calprotectin measured {value} mcg/g."]}
  albumin: {type: number, label: Albumin in g/dL, record: labs, range: [2.6, 4.5], step: 0.1, say: ["Albumin {value} g/dL.", "Serum albumin is {value} g/dL."]}
  tb_test: {type: recency, label: Months since a negative TB test, record: primary, unit: months, range: [2, 20], say: ["Latest QuantiFERON, drawn {date}, was negative.", "Last TB screen: T-SPOT on {date}, nonreactive."]}
  tried:
    type: count
    label: Preferred drugs that failed
    record: visit
    formulary: true
    complete: ["No maintenance drug for Crohn's has been used beyond any named in these notes."]
    items:
      - {name: azathioprine, record: primary, preferred: [medicare_advantage, medicaid], counts: ["Had to drop azathioprine when the white count collapsed."], near_miss: ["Azathioprine sat in the cabinet untouched after {he} read about lymphoma."]}
      - {name: methotrexate, preferred: [commercial, medicare_advantage, medicaid], counts: ["Ulcers were unchanged after half a year of methotrexate shots."], near_miss: ["We weighed methotrexate and never went ahead."]}
      - {name: adalimumab, preferred: [commercial, medicare_advantage], counts: ["Lost response to adalimumab, with high antibodies."], near_miss: ["An adalimumab starter kit spoiled on the porch and was never replaced or used."]}
      - {name: ustekinumab, record: primary, preferred: [commercial, medicaid], counts: ["GI gave up on ustekinumab after four doses with no improvement."], near_miss: ["Saw an advertisement for ustekinumab and wonders why {he} has not had it."]}
  heart_failure:
    type: flag
    label: Class III or IV heart failure
    record: primary
    present: ["Dilated cardiomyopathy, EF 25%, leaves {him} breathless walking across a room; NYHA III.", "HFrEF remains class III on everything cardiology can offer."]
    absent: ["Ankle swelling led to an echo for possible CHF: EF 60%, normal filling.", "Father died of heart failure; {his} own heart is normal and {he} climbs stairs easily."]
criteria:
  - id: indication
    text: "The disease calls for a TNF blocker."
    any:
      - {id: fistula, text: "There is a draining perianal fistula.", fact: fistula, equals: true}
      - id: luminal
        text: "Bowel inflammation persists despite treatment."
        all:
          - {id: calprotectin, text: "Fecal calprotectin is at least {limit} mcg/g.", fact: calprotectin, at_least: 150}
          - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - {id: tb, text: "A tuberculosis test was negative no more than {limit} months before the date of service.", fact: tb_test, at_most: 12}
exclusions:
  - {id: heart_failure, text: "The member has NYHA class III or IV heart failure.", fact: heart_failure, equals: true}
lines: {commercial: {calprotectin: 250}, medicaid: {step: 2}}
earlier: [{until: 2025-12-31, changes: {tb: 6}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {tb: 15}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-12}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicare_advantage]
    limits: {calprotectin: 270}
    notices: [{issued: 2025-11, starts: 2026-06-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-04-01}, {issued: 2026-04}]
