number: MP-222
title: Sleep study in a laboratory
service_type: medical
specialty: Sleep medicine
overview: >-
  Most suspected sleep apnea can be diagnosed at home. A night in the laboratory is covered when the home
  test failed or when another condition makes its result unreliable.
patients: {ages: [30, 78]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: G47.30, label: "Sleep apnea, type not yet determined"}
  - {code: R06.83, label: Snoring}
services:
  - code: "95810"
    label: Attended overnight sleep study
    order: ["an attended in-lab polysomnogram", "diagnostic overnight PSG in the sleep center"]
records:
  visit:
    title: Sleep medicine consultation
    kind: progress_note
    author: Sleep medicine
    topics: [Epworth, sleepiness, weight, height, witnessed apnea]
    filler:
      - "Snores nightly and wakes with a dry mouth."
      - "In bed from about eleven until seven; no shift work."
      - "Low-lying soft palate and a slight overjet; nose is patent."
      - "Cautioned about driving when drowsy."
  home_test:
    title: Home sleep test record
    kind: procedure_report
    author: Sleep laboratory
    topics: [home sleep test, HSAT, portable monitor]
    filler:
      - "The kit on offer records nasal pressure, chest effort and oximetry."
      - "Instructions are given in person and on a picture card."
      - "Home kits do not record brain waves."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [comorbidity, heart failure, COPD, opioids, neuromuscular]
    filler:
      - "Referred at the urging of the household, on account of the snoring."
      - "Thyroid tests are normal."
      - "Takes no alcohol on weeknights."
facts:
  epworth:
    type: number
    label: Epworth score
    record: visit
    range: [4, 18]
    say: ["Epworth comes to {value} out of 24.", "ESS {value} today."]
  witnessed:
    type: flag
    label: Witnessed pauses in breathing
    record: visit
    present: ["{His} partner lies awake counting the silences, which end in a gasp.", "A relative filmed {him} asleep: breathing stops for half a minute at a time."]
    absent: ["{His} partner has listened for pauses and hears only steady snoring.", "Sleeps alone, and nobody has ever seen {him} stop breathing."]
  home:
    type: choice
    label: Home sleep test
    record: home_test
    options:
      failed:
        label: was technically inadequate
        say: ["The cannula came off early on both nights, leaving too little signal to score."]
      negative:
        label: was adequate and negative
        say: ["Seven hours of clean data give a respiratory event index of 2.8, within normal limits."]
      not_done:
        label: was not done
        say: ["The kit came back unopened, as {he} would rather sleep at the center.", "Did not collect the device; no recording was attempted."]
  bmi: {type: bmi, label: Body mass index, record: visit, range: [27, 54]}
  conditions:
    type: count
    label: Conditions that make a home test unreliable
    record: primary
    complete: ["There is no other heart, lung or nerve disease, and no other sedating drug."]
    items:
      - name: Heart failure with an ejection fraction under 40%
        counts: ["Followed by cardiology for a cardiomyopathy with congestive symptoms and an EF of 30%."]
        near_miss: ["Ankle swelling raised the question of CHF, but echo and BNP were normal."]
      - name: Severe COPD
        counts: ["Emphysema is advanced, with an FEV1 of 38% predicted."]
        near_miss: ["An old COPD label was dropped when spirometry came back normal."]
      - name: Daily long-term opioid use
        record: visit
        counts: ["Has taken extended-release morphine twice a day for years."]
        near_miss: ["Had oxycodone for three days after a tooth extraction, and none since."]
      - name: Neuromuscular disease
        counts: ["Has myotonic dystrophy, with a weak cough."]
        near_miss: ["A cousin has muscular dystrophy; {his} own strength and gene test are normal."]
criteria:
  - id: suspicion
    text: "Sleep apnea is likely."
    any:
      - {id: sleepy, text: "The Epworth score is above {limit}.", fact: epworth, above: 10}
      - {id: witnessed, text: "Someone has witnessed pauses in breathing.", fact: witnessed, equals: true}
  - id: laboratory
    text: "A home test will not do."
    any:
      - {id: home, text: "A home test {limit}.", fact: home, one_of: [failed, negative]}
      - {id: conditions, text: "The member has at least {limit} of the listed conditions.", fact: conditions, at_least: 1}
      - {id: obesity, text: "The body mass index is at least {limit}.", fact: bmi, at_least: 45}
lines:
  commercial: {witnessed: waived}
  medicaid: {sleepy: 8, obesity: 40}
earlier:
  - {until: 2025-12-31, changes: {home: [failed], conditions: 2}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {sleepy: 11}
    notices: [{issued: 2026-01, starts: 2026-06-01}, {issued: 2026-04, starts: 2026-10-01}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [commercial]
    limits: {obesity: 35}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
