number: RX-342
title: Darbepoetin alfa for anemia of chronic kidney disease without dialysis
service_type: drug
specialty: Nephrology
overview: >-
  Darbepoetin stands in for the hormone that failing kidneys no longer make. Pushing hemoglobin toward normal causes strokes,
  so it is started only for marked anemia, with enough iron on hand and blood pressure under control.
patients: {ages: [45, 88]}
sites: [office]
diagnoses:
  - {code: D63.1, label: Anemia due to chronic kidney disease}
services:
  - {code: J0881, label: "Darbepoetin alfa outside dialysis, per 1 mcg", order: ["darbepoetin every four weeks", "monthly darbepoetin injections"], units: 360, max_units: 1200}
  - code: J1756
    label: Iron sucrose, per 1 mg
    role: add_on
    order: ["a course of IV iron sucrose"]
    units: 1000
    max_units: 1000
    criteria: [{id: room, text: "Transferrin saturation is at most {limit} percent.", fact: saturation, at_most: 30}]
records:
  visit:
    title: Nephrology clinic note
    kind: progress_note
    author: Nephrology
    topics: [kidney function, eGFR, fatigue, anemia]
    filler: ["CKD from long-standing nephrosclerosis; not on dialysis.", "Naps most afternoons. No metallic taste or itching.", "No rub or asterixis.", "The aim is to avoid transfusion."]
  labs:
    title: Anemia panel
    kind: lab_result
    author: Clinical pathology
    topics: [hemoglobin, ferritin, saturation, labs]
    filler: ["Red cells are normal in size and color.", "Reticulocytes are not increased.", "White cells and platelets are within range."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Family medicine
    topics: [blood pressure, hypertension, cancer, past history]
    filler: ["Chronic care visit.", "Avoids NSAIDs and reads labels for sodium.", "No black stools."]
facts:
  hemoglobin: {type: number, label: Hemoglobin in g/dL, record: labs, range: [7.8, 11.4], step: 0.1, say: ["Hgb {value} g/dL.", "Hemoglobin measures {value} g/dL."]}
  drawn: {type: recency, label: Weeks since the blood tests, record: labs, unit: weeks, range: [4, 16], dates_record: true, say: ["Collection date {date}.", "Blood was drawn on {date}."]}
  ferritin: {type: number, label: Ferritin in ng/mL, record: labs, range: [40, 320], step: 5, say: ["Ferritin {value} ng/mL.", "Storage iron: ferritin of {value} ng/mL."]}
  saturation: {type: number, label: Transferrin saturation in percent, record: labs, range: [12, 40], say: ["Transferrin is {value}% saturated.", "TSAT {value}%."]}
  egfr: {type: number, label: Estimated GFR, record: visit, range: [14, 58], say: ["eGFR is holding at {value} mL/min/1.73 m2.", "Current GFR estimate: {value} mL/min/1.73 m2."]}
  hypertension:
    type: flag
    label: Uncontrolled hypertension
    record: primary
    present: ["The home cuff log runs in the 180s over 100s most days, whatever the office reading.", "Ambulatory monitoring averaged 176/102 in spite of treatment."]
    absent: ["Pressure was once badly out of control; the home log now sits in the 120s over 70s.", "High readings in clinic are white-coat; the 24-hour average was 124/72."]
  cancer:
    type: flag
    label: Untreated active cancer
    record: primary
    present: ["The biopsied kidney mass is clear cell carcinoma, and {he} has chosen to leave it alone.", "Has a growing, biopsy-proven lung adenocarcinoma and declines all treatment for it."]
    absent: ["Colon cancer was cured by surgery fifteen years ago.", "A renal mass that raised fears of cancer is a simple cyst."]
criteria:
  - {id: kidneys, text: "The estimated GFR is below {limit}.", fact: egfr, below: 45}
  - {id: anemia, text: "Hemoglobin is below {limit} g/dL.", fact: hemoglobin, below: 10}
  - {id: recent, text: "The blood tests were drawn no more than {limit} weeks before the date of service.", fact: drawn, at_most: 8}
  - id: iron
    text: "At least {limit} of these show that there is enough iron."
    n: 1
    of:
      - {id: ferritin, text: "Ferritin is at least {limit} ng/mL.", fact: ferritin, at_least: 100}
      - {id: saturation, text: "Transferrin saturation is at least {limit} percent.", fact: saturation, at_least: 20}
exclusions:
  - {id: hypertension, text: "The member has uncontrolled hypertension.", fact: hypertension, equals: true}
  - {id: cancer, text: "The member has an active cancer that is not being treated.", fact: cancer, equals: true}
lines: {commercial: {iron: 2}, medicaid: {recent: 12}}
earlier: [{until: 2026-03-31, changes: {kidneys: 30}}]
updates:
  - lines: [medicaid]
    limits: {ferritin: 150}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-05, starts: 2026-10-01}]
  - lines: [commercial, medicare_advantage]
    limits: {anemia: 9.4}
    notices: [{issued: 2026-03, starts: 2026-05-01}]
