number: MP-230
title: Definitive urine drug testing
service_type: laboratory
specialty: Addiction medicine
overview: >-
  A cup screen answers most questions in addiction care. Mass spectrometry is covered when the screen is
  disputed or cannot see the drug in question, and the answer will affect treatment. Blanket orders and
  tests for an employer or a court are not medical care.
patients: {ages: [21, 62]}
sites: [independent_laboratory]
diagnoses:
  - {code: F11.20, label: Opioid dependence}
  - {code: Z79.891, label: Long-term use of a prescribed opioid}
services:
  - code: G0481
    label: Definitive testing for 8 to 14 drug classes
    order: ["LC-MS/MS urine testing for ten drug classes", "a definitive urine panel of nine classes"]
    max_units: 1
  - code: "80305"
    label: Drug screen read by eye
    role: no_authorization
    order: ["a point-of-care cup screen at the next visit"]
  - code: P2031
    label: Analysis of hair
    role: not_covered
    order: ["a hair analysis"]
records:
  visit:
    title: Buprenorphine clinic note
    kind: progress_note
    author: Addiction medicine
    topics: [treatment plan, suspected drug, reason for test]
    filler:
      - "Maintenance visit. Cravings come mostly in the evening."
      - "Constipation is manageable."
      - "No fresh injection marks; speech is clear."
      - "Naloxone at home is in date."
  screen:
    title: Office urine screen
    kind: lab_result
    author: Nursing
    topics: [screen, cup, immunoassay, presumptive result]
    filler:
      - "The cup covers buprenorphine, opiates, oxycodone, cocaine, amphetamines and common benzodiazepines."
      - "Specimen temperature and creatinine were acceptable."
      - "Control lines appeared on every strip."
  counselor:
    title: Counselor's case note
    kind: outside_record
    author: Addiction counseling
    topics: [counseling, court, employer, previous tests, frequency]
    filler:
      - "Worked on routes home that avoid old haunts."
      - "Housing is steady for now."
      - "A release to share this note with the prescriber is signed."
facts:
  result:
    type: choice
    label: Result of the screen
    record: screen
    options:
      disputed:
        label: was positive for a drug that the member denies taking
        say: ["Buprenorphine present; the amphetamine strip is also positive, and {he} insists that {he} took none."]
      missing:
        label: was negative for the prescribed drug
        say: ["Every strip is negative, buprenorphine included, though {he} says {he} dosed this morning."]
      admitted:
        label: was positive for a drug that the member admits taking
        say: ["Positive for buprenorphine and cocaine; {he} had told us about the cocaine before giving the sample."]
      expected:
        label: was as expected
        say: ["Positive for buprenorphine and for nothing else."]
  unseen:
    type: flag
    label: Suspected use of a drug that the screen cannot detect
    record: visit
    present: ["Family found gas-station tianeptine bottles in {his} room, and our cup has no strip for that.", "I suspect the pressed pills {he} was offered held nitazenes and that {he} took some; no office screen picks those up."]
    absent: ["Asked about xylazine after a news story; I have no reason to think {he} uses anything that the cup would miss.", "Nothing suggests kratom, synthetics or any other drug outside the cup's range."]
  individual:
    type: flag
    label: An order made for this member's treatment
    record: visit
    present: ["I chose the classes from {his} own history, and will set the dose and visit interval by what comes back.", "Whether {he} stays on monthly scripts or moves to the injection depends on this result."]
    absent: ["The send-out goes under the clinic's standing order for all comers, and will not alter {his} plan.", "Same panel as every patient gets by office protocol; no decision rests on it."]
  tests:
    type: number
    label: Definitive tests in the past 12 months
    record: counselor
    range: [2, 18]
    say: ["Our log shows {value} send-out confirmations in the past twelve months.", "Mass-spec panels over the last year: {value}."]
  legal:
    type: flag
    label: Testing required by a court or employer
    record: counselor
    present: ["The upcoming lab confirmation is one that {his} probation officer has demanded, and the report goes to the judge.", "HR requires this next send-out test before {he} can return to the forklift."]
    absent: ["Probation ended last year, and nobody outside the clinic is asking for tests.", "{His} employer does its own hiring screens, which have nothing to do with ours."]
criteria:
  - id: question
    text: "The screen leaves a question open."
    any:
      - {id: screen, text: "The screen {limit}.", fact: result, one_of: [disputed, missing]}
      - {id: unseen, text: "The clinician suspects use of a drug that the screen cannot detect.", fact: unseen, equals: true}
  - {id: individual, text: "The order is specific to the member, and the result will guide treatment.", fact: individual, equals: true}
  - {id: frequency, text: "Fewer than {limit} definitive tests were done in the past 12 months.", fact: tests, below: 12}
exclusions:
  - {id: legal, text: "A court, probation office or employer requires the test.", fact: legal, equals: true}
lines:
  commercial: {frequency: 8}
  medicaid: {frequency: 16}
earlier:
  - {until: 2025-09-30, changes: {unseen: waived}}
  - {until: 2026-03-31, changes: {screen: [disputed]}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {frequency: 14}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2025-12}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-11-01}]
