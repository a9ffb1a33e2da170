number: MP-219
title: CT of the sinuses
service_type: radiology
specialty: Otolaryngology
overview: >-
  A cold makes the sinuses look diseased on CT, so imaging is of no use in ordinary acute sinusitis. It is
  covered when symptoms outlast medical treatment, when attacks keep returning, or when the nose holds
  something that could be a tumor.
patients: {ages: [22, 72]}
sites: [office, freestanding_imaging_center, outpatient_hospital]
diagnoses:
  - {code: J34.89, label: Nasal and sinus symptoms under evaluation}
  - {code: R09.81, label: Nasal congestion}
services:
  - code: "70486"
    label: CT of the face and sinuses without contrast
    order: ["a noncontrast sinus CT", "fine-cut CT of the paranasal sinuses"]
  - code: "31231"
    label: Diagnostic nasal endoscopy
    role: no_authorization
    order: ["a repeat office nasal endoscopy"]
records:
  visit:
    title: ENT consultation
    kind: progress_note
    author: Otolaryngology
    topics: [symptoms, consultation, sprays, treatment]
    filler:
      - "Stuffy, with pressure across the cheeks, thick drip and a dulled sense of smell."
      - "No double vision, eye swelling or stiff neck."
      - "Ears clear. Upper teeth not tender to tapping."
      - "Drew the drainage pathways and explained what surgery can and cannot do."
  scope:
    title: Nasal endoscopy report
    kind: procedure_report
    author: Otolaryngology
    topics: [endoscopy, scope, polyp, mass]
    filler:
      - "A 30-degree rigid scope was passed on each side after topical lidocaine."
      - "Slight septal spur. Nasopharynx is clear."
      - "Tolerated well."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Family medicine
    topics: [onset, antibiotics, episodes, prior CT]
    filler:
      - "Referred for nose and sinus trouble."
      - "No asthma or aspirin sensitivity."
      - "Has a cat, and works indoors."
facts:
  symptoms:
    type: duration
    label: Weeks of continuous symptoms
    record: primary
    ended_in: visit
    unit: weeks
    range: [6, 22]
    started: ["The present spell began on {date}.", "Dates this bout from a head cold on {date}."]
    ended: ["When the nurse checked on {date}, there had not been one clear day since it began.", "Symptom diary shows daily trouble from onset through its last entry, {date}."]
  treatments:
    type: count
    label: Treatments tried in this spell
    record: visit
    complete: ["Has used nothing for this beyond what we and primary care have noted."]
    items:
      - name: Steroid nasal spray, used daily
        counts: ["Has been faithful with fluticasone, two sprays a side each morning, to no avail."]
        near_miss: ["The spray {he} uses turns out to be oxymetazoline; the Flonase is still in its box."]
      - name: Saline irrigation, used daily
        counts: ["Rinses with a squeeze bottle every night."]
        near_miss: ["Bought a neti pot and cannot bring {him}self to use it."]
      - name: A completed antibiotic course
        record: primary
        counts: ["Finished a full course of Augmentin for this spell with little change."]
        near_miss: ["I wrote a just-in-case Augmentin script for this spell, which was not filled."]
  attacks:
    type: number
    label: Separate bacterial sinus infections in the past year
    record: primary
    range: [0, 6]
    say:
      - "Not counting this spell, our tally of distinct bacterial sinus infections in the past year is {value}."
      - "Earlier ABRS episodes in the last 12 months, each clearing fully: {value}."
  mass:
    type: flag
    label: A one-sided nasal mass
    record: scope
    present: ["A fleshy, friable growth fills the left middle meatus; the right is clear.", "Papillomatous tissue arises from the lateral wall on the right only."]
    absent: ["What looked like a growth from the front is a swollen inferior turbinate, and shrinks with decongestant.", "Mucosa is boggy on both sides, with no polyp or mass."]
  scanned:
    type: flag
    label: Sinus CT already done in this spell
    record: primary
    present: ["The ER did a dedicated sinus CT during this same bout; the images are good and available.", "Has already had the sinuses scanned by CT since this started, at an outside center."]
    absent: ["Urgent care took a plain Waters view during this bout; no CT.", "The only CT {he} has had was of the abdomen."]
criteria:
  - id: indication
    text: "Imaging would change care."
    any:
      - id: chronic
        text: "Symptoms have outlasted treatment."
        all:
          - {id: weeks, text: "They have gone on without a break for at least {limit} weeks.", fact: symptoms, at_least: 12}
          - {id: treatments, text: "At least {limit} of the listed treatments were tried in this spell.", fact: treatments, at_least: 2}
      - {id: recurrent, text: "There were at least {limit} earlier bacterial sinus infections in the past year.", fact: attacks, at_least: 4}
      - {id: mass, text: "Endoscopy shows a mass on one side.", fact: mass, equals: true}
exclusions:
  - {id: repeat, text: "A sinus CT has already been done during the present spell.", fact: scanned, equals: true}
lines:
  commercial: {treatments: 3}
  medicaid: {recurrent: 3}
earlier:
  - {until: 2025-09-30, changes: {weeks: 16}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {weeks: 15}
    notices: [{issued: 2025-11, starts: 2025-12-01}, {issued: 2026-05}]
  - lines: [commercial, medicaid]
    limits: {recurrent: 2}
    notices: [{issued: 2025-11, starts: 2026-01-01}, {issued: 2026-03}, {issued: 2026-04, starts: 2026-11-01}]
