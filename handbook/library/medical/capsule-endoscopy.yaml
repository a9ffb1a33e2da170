number: MP-231
title: Capsule endoscopy of the small bowel
service_type: medical
specialty: Gastroenterology
overview: >-
  A swallowed camera sees the stretch of bowel that ordinary scopes cannot reach. It is covered for blood
  loss that upper endoscopy and colonoscopy have not explained. The capsule can lodge above a narrowing.
patients: {ages: [52, 84]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: D50.0, label: Iron deficiency anemia from chronic blood loss}
  - {code: R19.5, label: Hidden blood in the stool}
services:
  - code: "91110"
    label: Camera capsule study of the small bowel
    order: ["small bowel video capsule endoscopy", "a pill-camera study of the small intestine"]
    max_units: 1
  - code: "82728"
    label: Ferritin level
    role: no_authorization
    order: ["a repeat ferritin"]
records:
  visit:
    title: Gastroenterology follow-up
    kind: progress_note
    author: Gastroenterology
    topics: [bleeding, melena, iron, hemoglobin]
    filler:
      - "Iron stores are low and stool cards have been positive."
      - "Eats meat, does not give blood, and has no nosebleeds."
      - "Abdomen soft; no spots on the lips or tongue."
      - "Explained the recorder belt and the clear-liquid day beforehand."
  scopes:
    title: Upper endoscopy and colonoscopy report
    kind: procedure_report
    author: Gastroenterology
    topics: [EGD, colonoscopy, endoscopy, preparation, source]
    filler:
      - "Both examinations were done under one propofol sedation."
      - "Duodenal villi look normal."
      - "No immediate complication."
  hematology:
    title: Hematology consultation
    kind: outside_record
    author: Hematology
    topics: [CBC, hemoglobin, iron therapy, obstruction, surgical history]
    filler:
      - "The smear shows small pale cells, with no sign of hemolysis."
      - "Celiac serology is negative."
      - "Urine is free of blood."
facts:
  scoped:
    type: recency
    label: Months since both endoscopies
    record: scopes
    dates_record: true
    unit: months
    range: [2, 20]
    say: ["Procedure date {date}.", "EGD and colonoscopy performed {date}."]
  result:
    type: choice
    label: Result of the endoscopies
    record: scopes
    options:
      negative:
        label: were complete and found no source
        say: ["Stomach normal; cecum reached with an excellent prep. A few dry diverticula, and nothing to account for blood loss."]
      incomplete:
        label: were incomplete
        say: ["Upper exam normal. No source seen below, but solid stool stopped the scope at the splenic flexure."]
      source:
        label: found a source
        say: ["Colon normal to the cecum. An oozing 2 cm antral ulcer amply explains the blood loss."]
  melena:
    type: flag
    label: Visible bleeding since the endoscopies
    record: visit
    present: ["Since the scopes {he} has twice passed sticky, tarry, foul stool, and there is melena on the glove today.", "Has had maroon stools on three occasions since the colonoscopy."]
    absent: ["Stools went dark green on iron tablets, but have never been tarry or bloody.", "A red stool after beets gave {him} a fright; no blood has ever been visible."]
  hemoglobin:
    type: number
    label: Hemoglobin in g/dL
    record: visit
    range: [8, 13]
    step: 0.1
    say: ["This morning's hemoglobin is {value} g/dL.", "Hgb now {value} g/dL."]
  iron:
    type: duration
    label: Weeks of iron treatment
    course: iron treatment
    record: hematology
    ended_in: visit
    unit: weeks
    range: [3, 20]
    started: ["Ferrous sulfate was begun on {date}.", "First took oral iron on {date}."]
    ended: ["Took the iron without a gap until {date}.", "Last iron tablet was on {date}; adherent up to then."]
  stricture:
    type: flag
    label: A known narrowing of the bowel
    record: hematology
    present: ["I note an ileal stricture on CT enterography, left by old radiation and never treated.", "Has a tight small-bowel anastomosis that held up a patency capsule."]
    absent: ["An old ureteral stricture was dilated; the bowel has never been narrowed or blocked.", "Appendectomy in youth, with no obstruction since and a normal-caliber bowel on CT."]
criteria:
  - id: scopes
    text: "Ordinary endoscopy has not given the answer."
    all:
      - {id: negative, text: "Upper endoscopy and colonoscopy {limit}.", fact: result, one_of: [negative]}
      - {id: recent, text: "They were done no more than {limit} months before the date of service.", fact: scoped, at_most: 12}
  - id: ongoing
    text: "Blood loss goes on."
    any:
      - {id: overt, text: "There has been visible bleeding since the endoscopies.", fact: melena, equals: true}
      - id: occult
        text: "Anemia persists despite iron."
        all:
          - {id: anemia, text: "The latest hemoglobin is below {limit} g/dL.", fact: hemoglobin, below: 12}
          - {id: iron, text: "Iron was taken for at least {limit} weeks.", fact: iron, at_least: 8}
exclusions:
  - {id: stricture, text: "The bowel has a known stricture or obstruction.", fact: stricture, equals: true}
lines:
  commercial: {iron: 12}
  medicaid: {anemia: 10}
earlier:
  - {until: 2025-12-31, changes: {recent: 6}}
updates:
  - lines: [commercial, medicare_advantage]
    limits: {iron: 10}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-09, starts: 2025-11-01}, {issued: 2025-11}]
  - lines: [medicaid, medicare_advantage]
    limits: {anemia: 10.7}
    notices: [{issued: 2025-09, starts: 2026-06-01}]
