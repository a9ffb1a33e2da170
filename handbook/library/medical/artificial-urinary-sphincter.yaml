number: MP-144
title: Artificial urinary sphincter
service_type: surgical
specialty: Reconstructive urology
overview: >-
  A cuff around the urethra restores control after prostate surgery has weakened the sphincter. Control often returns
  by itself during the first year. The member must be able to work the pump, and the urethra must be open and
  free of infection.
patients: {ages: [56, 84], sex: male}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: N39.3, label: Stress incontinence}
  - {code: N36.42, label: Weakness of the urethral sphincter}
services:
  - code: "53445"
    label: Implant of an inflatable urethral cuff with pump and reservoir
    order: ["artificial urinary sphincter placement", "bulbar AUS implant"]
  - code: "81003"
    label: Automated urine dipstick
    role: no_authorization
    order: ["dipstick urinalysis"]
records:
  visit:
    title: Reconstructive urology consultation
    kind: progress_note
    author: Urology
    topics: [consultation, exam, pads, dexterity, prostatectomy]
    filler:
      - "Leaks on standing, lifting and coughing since his prostate was removed; dry lying down."
      - "Visible spurt with cough. Scrotal and perineal skin is healthy."
      - "PSA remains undetectable."
      - "Explained erosion, mechanical failure and the wait before activation."
  cystoscopy:
    title: Cystoscopy
    kind: procedure_report
    author: Urology
    topics: [cystoscopy, stricture, bladder neck, anastomosis]
    filler:
      - "Flexible cystoscopy under lidocaine jelly."
      - "The external sphincter closes incompletely."
      - "No foreign body or tumor in the urethra."
  therapy:
    title: Pelvic floor therapy summary
    kind: outside_record
    author: Physical therapy
    topics: [pelvic floor, therapy, Kegel, pad test, surgery date]
    filler:
      - "Biofeedback was used to isolate the pelvic floor."
      - "Practiced bracing before sit-to-stand."
      - "Progress leveled off."
facts:
  since_surgery:
    type: recency
    label: Months since prostatectomy
    record: visit
    unit: months
    range: [8, 24]
    say: ["Robotic prostatectomy was on {date}.", "S/p RALP {date}."]
  therapy_weeks:
    type: duration
    label: Weeks of pelvic floor therapy
    course: pelvic floor therapy
    record: therapy
    unit: weeks
    range: [3, 14]
    started: ["First attended {date}.", "Pelvic floor training commenced on {date}."]
    ended: ["Attended weekly up to {date}.", "Closed his case after the visit on {date}."]
  leakage:
    type: number
    label: Leakage in grams a day
    record: therapy
    range: [60, 600]
    step: 20
    say: ["Final 24-hour pad test: {value} g.", "A day's pads weighed {value} grams more wet than dry at discharge."]
  capable:
    type: flag
    label: Able to work the pump
    record: visit
    present: ["Knuckles are arthritic, but he cycled the demonstration pump three times unaided.", "Found and squeezed the model pump at once, and explained when to use it."]
    absent: ["His tremor and weak pinch defeated the demonstration pump in either hand.", "Minutes after teaching, he could not recall what the pump was for or work it."]
  stricture:
    type: flag
    label: Untreated narrowing of the urethra or bladder neck
    record: cystoscopy
    present: ["The anastomosis has closed to a pinhole that the scope cannot pass; not treated today.", "A tight 8 Fr bulbar stricture stopped the scope and will need repair."]
    absent: ["The once-dilated bladder neck is wide open and admits the scope easily.", "A soft ring at the anastomosis does not narrow the lumen."]
criteria:
  - {id: wait, text: "At least {limit} months have passed since prostate surgery.", fact: since_surgery, at_least: 12}
  - {id: therapy, text: "Pelvic floor therapy lasted at least {limit} weeks.", fact: therapy_weeks, at_least: 6}
  - {id: leakage, text: "A 24-hour pad test shows at least {limit} grams of leakage.", fact: leakage, at_least: 200}
  - {id: capable, text: "The member is able to work the pump.", fact: capable, equals: true}
exclusions:
  - {id: stricture, text: "The urethra or bladder neck has an untreated narrowing.", fact: stricture, equals: true}
lines:
  commercial: {therapy: 12}
  medicaid: {leakage: 400}
earlier:
  - {until: 2026-05-31, changes: {wait: 18}}
updates:
  - lines: [medicare_advantage]
    limits: {leakage: 280}
    notices: [{issued: 2025-11, starts: 2025-12-01}]
  - lines: [commercial, medicaid]
    limits: {therapy: 8}
    notices: [{issued: 2025-11, starts: 2026-09-01}, {issued: 2026-01, starts: 2026-11-01}, {issued: 2026-03}]
