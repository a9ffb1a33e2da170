number: MP-132
title: Tonsillectomy in adults
service_type: surgical
specialty: Otolaryngology
overview: >-
  Adults recover slowly from tonsillectomy and bleed more often than children. It is covered for frequent, documented
  infections, for repeated abscess, and for a tonsil that may hold a cancer. Tonsil stones and bad breath do not qualify.
patients: {ages: [18, 55]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: J35.01, label: Chronic tonsillitis}
  - {code: J03.91, label: Recurrent acute tonsillitis}
services:
  - code: "42826"
    label: Removal of the tonsils in a teenager or adult
    order: ["bilateral tonsillectomy", "extracapsular tonsillectomy"]
  - code: "31575"
    label: Flexible scope examination of the larynx
    role: no_authorization
    order: ["flexible laryngoscopy in the office"]
records:
  visit:
    title: Otolaryngology consultation
    kind: progress_note
    author: Otolaryngology
    topics: [consultation, exam, tonsils, abscess, asymmetry]
    filler:
      - "Fed up with sore throats, and picks stones from the tonsils."
      - "Tonsils are cryptic. Palate rises normally, uvula single."
      - "Voice is clear; no trismus today."
      - "Warned of two weeks of pain and of late bleeding."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Family medicine
    topics: [primary care, episodes, strep, sore throat, antibiotics]
    filler:
      - "Summary prepared from our visit records at the surgeon's request."
      - "No reflux symptoms or postnasal drip."
      - "Immunizations are current."
  screening:
    title: Preanesthesia screening
    kind: progress_note
    author: Anesthesiology
    topics: [anesthesia, bleeding, screening, coagulation]
    filler:
      - "Mouth opens well and the neck extends fully."
      - "No loose teeth. No family history of malignant hyperthermia."
      - "Fasting instructions given."
facts:
  this_year:
    type: number
    label: Episodes of tonsillitis in the past 12 months
    record: primary
    range: [2, 9]
    say: ["Our log has {value} bouts of tonsillitis in the latest twelve months, apart from ordinary colds.", "Tonsillitis x{value} over the past year."]
  last_year:
    type: number
    label: Episodes of tonsillitis in the 12 months before that
    record: primary
    range: [2, 8]
    say: ["For the earlier year, 13 to 24 months back, I count {value} attacks.", "Between one and two years ago there were {value} episodes."]
  documented:
    type: flag
    label: Episodes confirmed by a clinician
    record: primary
    present: ["For every throat infection we examined {him} and found fever, exudate or a positive strep swab.", "Each attack was seen in clinic, with pus on the tonsils or a positive culture."]
    absent: ["The throat infections were all reported by portal message; nobody examined or swabbed {him}.", "Strep was assumed by phone each time, with no visit or test."]
  abscesses:
    type: choice
    label: Peritonsillar abscesses
    record: visit
    options:
      none: {label: none, say: ["An ER once suspected quinsy, but CT showed none, and {he} has never had one.", "Has had a dental abscess drained, never a peritonsillar one."]}
      one: {label: one, say: ["Had a quinsy lanced once, with no repeat.", "A single PTA, drained in the ED."]}
      repeated: {label: two or more, say: ["Pus was needled from beside the left tonsil one spring and again the next fall.", "Third peritonsillar abscess was drained at urgent care."]}
  suspicious:
    type: flag
    label: A tonsil suspicious for cancer
    record: visit
    present: ["The right tonsil is twice the left, rock hard and ulcerated.", "One tonsil has been steadily enlarging, and is firm and friable; I need tissue."]
    absent: ["Fears cancer, but both tonsils are soft, equal and without ulcer.", "Apparent asymmetry is from the pillar; the tonsils match on palpation and feel benign."]
  bleeding:
    type: flag
    label: Bleeding disorder without a plan
    record: screening
    present: ["Has von Willebrand disease, bled for days after an extraction, and has no hematologist or plan for surgery.", "Platelets run near 30,000; this has not been evaluated or treated."]
    absent: ["A cousin has hemophilia. {His} own extractions were dry and coagulation tests normal.", "Mild von Willebrand disease, with a written desmopressin plan from hematology in hand."]
criteria:
  - id: indication
    text: "There is a reason to remove the tonsils."
    any:
      - id: recurrent
        text: "Infections are frequent and documented."
        all:
          - {id: documented, text: "A clinician confirmed each episode by examination or test.", fact: documented, equals: true}
          - id: frequency
            text: "They are frequent over one year or two."
            any:
              - {id: one_year, text: "There were at least {limit} in the past 12 months.", fact: this_year, at_least: 7}
              - id: two_years
                text: "They were frequent in both of the past two years."
                all:
                  - {id: recent, text: "There were at least {limit} in the past 12 months.", fact: this_year, at_least: 5}
                  - {id: prior, text: "There were at least {limit} in the 12 months before that.", fact: last_year, at_least: 5}
      - {id: abscess, text: "The number of peritonsillar abscesses is {limit}.", fact: abscesses, one_of: [repeated]}
      - {id: cancer, text: "A tonsil is suspicious for cancer on examination.", fact: suspicious, equals: true}
exclusions:
  - {id: bleeding, text: "The member has a bleeding disorder and no plan for managing it at surgery.", fact: bleeding, equals: true}
lines:
  commercial: {abscess: [one, repeated]}
  medicare_advantage: {recent: 4, prior: 4}
earlier:
  - {until: 2026-03-31, changes: {documented: waived}}
updates:
  - lines: [commercial]
    limits: {prior: 6}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-11, starts: 2026-08-01}, {issued: 2025-12, starts: 2026-11-01}]
