number: MP-233
title: Early repeat colonoscopy after polyp removal
service_type: medical
specialty: Gastroenterology
overview: >-
  After one or two small adenomas, the next colonoscopy can wait seven years or more and needs no review.
  This policy governs an earlier repeat, which is covered after high-risk polyps or an examination that
  could not be trusted.
patients: {ages: [52, 84]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: Z86.0101, label: Personal history of adenomatous colon polyps}
services:
  - code: "45378"
    label: Colonoscopy
    order: ["an early surveillance colonoscopy", "repeat colonoscopy for polyp follow-up"]
  - code: "81528"
    label: Stool DNA test for colon cancer
    role: not_covered
    order: ["a stool DNA test in addition to the scope"]
records:
  visit:
    title: Pre-procedure visit
    kind: progress_note
    author: Gastroenterology
    topics: [surveillance, symptoms, plan]
    filler:
      - "Came in after a recall letter. Bowel habit is unchanged, with no bleeding."
      - "No trouble with sedation in the past."
      - "Abdomen soft and nontender."
      - "Split-dose preparation explained."
  colonoscopy:
    title: Previous colonoscopy report
    kind: procedure_report
    author: Gastroenterology
    topics: [last colonoscopy, preparation, Boston score, date]
    filler:
      - "The scope was advanced to the cecum, and landmarks were photographed."
      - "Every polyp seen was removed by snare and retrieved."
      - "Small internal hemorrhoids on retroflexion."
  pathology:
    title: Polyp pathology
    kind: lab_result
    author: Pathology
    topics: [pathology, adenoma, villous, dysplasia, size]
    filler:
      - "This copy is reissued on request; the specimens are from the patient's last colonoscopy."
      - "Two further rectal fragments are hyperplastic polyps."
      - "No invasive carcinoma."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [diverticulitis, abdominal pain, general health]
    filler:
      - "Health maintenance reviewed."
      - "No colon cancer in the family."
      - "Takes no blood thinner."
facts:
  age: {type: age}
  interval:
    type: recency
    label: Months since the last colonoscopy
    record: colonoscopy
    dates_record: true
    unit: months
    range: [20, 58]
    say: ["Date of procedure: {date}.", "Colonoscopy carried out {date}."]
  prep:
    type: number
    label: Boston bowel preparation score
    record: colonoscopy
    range: [4, 9]
    say: ["After washing, the three segments total {value} of 9 on the Boston scale.", "BBPS {value}."]
  adenomas:
    type: number
    label: Adenomas removed
    record: pathology
    range: [1, 7]
    say: ["The number of separate adenomas across all jars is {value}.", "Adenoma count: {value}."]
  size:
    type: number
    label: Largest adenoma in mm
    record: pathology
    range: [3, 14]
    say: ["The greatest dimension of any adenoma is {value} mm.", "Largest adenomatous lesion, measured intact: {value} mm."]
  advanced:
    type: flag
    label: Villous features or high-grade dysplasia
    record: pathology
    present: ["Adenomatous tissue from the ascending colon is tubulovillous.", "The sigmoid adenoma has a cribriform focus of high-grade dysplasia."]
    absent: ["Architecture is purely tubular; high-grade dysplasia is not identified.", "Low-grade dysplasia only, without a villous component."]
  diverticulitis:
    type: flag
    label: Acute diverticulitis now
    record: primary
    present: ["Phoned back with fever and left-sided pain; CT shows acute sigmoid diverticulitis, and antibiotics start today.", "Still under treatment for a diverticular abscess, which has not yet resolved."]
    absent: ["Has diverticulosis and avoids popcorn; has never had an attack.", "One bout of diverticulitis long ago settled completely."]
criteria:
  - id: reason
    text: "The last examination calls for an early repeat."
    any:
      - {id: prep, text: "Its Boston preparation score was below {limit}.", fact: prep, below: 6}
      - id: high_risk
        text: "It found high-risk polyps, and follow-up is due."
        all:
          - {id: due, text: "At least {limit} months have passed by the date of service.", fact: interval, at_least: 36}
          - id: polyps
            text: "The polyps were of high risk."
            any:
              - {id: many, text: "There were at least {limit} adenomas.", fact: adenomas, at_least: 5}
              - {id: large, text: "An adenoma measured at least {limit} mm.", fact: size, at_least: 10}
              - {id: advanced, text: "An adenoma had villous features or high-grade dysplasia.", fact: advanced, equals: true}
  - {id: age, text: "The member is no more than {limit} years old.", fact: age, at_most: 80}
exclusions:
  - {id: diverticulitis, text: "The member has acute diverticulitis.", fact: diverticulitis, equals: true}
lines:
  commercial: {age: 75}
  medicare_advantage: {due: 24, age: waived}
earlier:
  - {until: 2025-09-30, changes: {many: 3, prep: 7}}
updates:
  - lines: [medicare_advantage]
    limits: {due: 45}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-12}, {issued: 2026-01, starts: 2026-03-01}, {issued: 2026-03}]
  - lines: [medicare_advantage]
    limits: {prep: 5}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-08, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-08-01}]
