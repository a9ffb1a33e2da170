number: MP-152
title: Kidney transplant
service_type: surgical
specialty: Transplant surgery
overview: >-
  A transplant gives longer and better life than dialysis. The drugs that protect it let infection and cancer grow,
  and missing them loses the kidney. This policy governs a transplant from a living donor before dialysis has begun.
patients: {ages: [26, 74]}
sites: [inpatient_hospital]
diagnoses:
  - {code: Q61.2, label: Adult polycystic kidney disease}
  - {code: N02.B9, label: IgA nephropathy}
services:
  - code: "50360"
    label: Transplant of a kidney that leaves the member's own in place
    order: ["living-donor kidney transplant", "preemptive renal transplantation from a living donor"]
records:
  visit:
    title: Transplant surgery evaluation
    kind: progress_note
    author: Transplant surgery
    topics: [evaluation, exam, weight, BMI, donor]
    filler:
      - "Kidney function has declined over many years. Not yet on dialysis; a compatible donor is approved."
      - "Femoral pulses are full, and both iliac fossae are free of scars."
      - "Voids normally."
      - "Discussed rejection, urine leak and immunosuppression for life."
  nephrology:
    title: Nephrology follow-up
    kind: outside_record
    author: Nephrology
    topics: [nephrology, GFR, cancer, history]
    filler:
      - "No asterixis or pericardial rub."
      - "Potassium and bicarbonate are manageable with diet and supplements."
      - "Advised to protect the forearm veins."
  stress:
    title: Cardiac stress test
    kind: procedure_report
    author: Cardiology
    topics: [stress test, cardiac, ischemia, clearance]
    filler:
      - "Dobutamine stress echo; target heart rate was reached."
      - "Resting wall motion is normal, with mild LVH."
      - "No sustained arrhythmia."
  social:
    title: Transplant social work assessment
    kind: outside_record
    author: Social work
    topics: [social work, support, caregiver, adherence]
    filler:
      - "Housing is stable."
      - "Reviewed drug costs and time away from usual duties."
      - "Has completed an advance directive."
facts:
  gfr:
    type: number
    label: Estimated GFR
    record: nephrology
    range: [9, 28]
    say: ["eGFR is now {value} mL/min/1.73 m2.", "Latest creatinine gives a GFR of {value} mL/min/1.73 m2."]
  bmi: {type: bmi, label: Body mass index, record: visit, range: [23, 44]}
  cancer:
    type: choice
    label: History of cancer
    record: nephrology
    options:
      none: {label: "no cancer, or only a cured skin cancer other than melanoma", say: ["A basal cell was fully excised from the nose last year; no other malignancy.", "A colon polyp was benign. Has never had cancer."]}
      remote: {label: remission for 5 years or more, say: ["Lymphoma treatment ended eleven years ago, with no relapse.", "Eight years free of disease since colectomy for cancer."]}
      middle: {label: remission for at least 2 but under 5 years, say: ["Colon cancer was resected three years ago; surveillance is clear.", "Finished lymphoma therapy three and a half years ago and remains in remission."]}
      recent: {label: cancer treated within 2 years, say: ["Completed chemotherapy for colon cancer ten months ago; scans are clear.", "An invasive melanoma was excised eight months ago."]}
  stress_age:
    type: recency
    label: Months since the stress test
    record: stress
    unit: months
    range: [2, 28]
    dates_record: true
    say: ["Tested on {date}.", "Stress study of {date}."]
  ischemia:
    type: flag
    label: Ischemia on the stress test
    record: stress
    present: ["At peak, the anterior wall and apex become akinetic; angiography is advised.", "New inferolateral hypokinesis appears with stress."]
    absent: ["Had chest fluttering during the infusion, but every segment augments normally.", "Nonspecific ST change, with no inducible wall motion abnormality."]
  caregiver:
    type: flag
    label: A committed caregiver
    record: social
    present: ["A daughter has arranged leave, attended the class and will stay for the recovery.", "Spouse signed the caregiver agreement and will do the driving."]
    absent: ["The brother named on the form says that he cannot do it, and there is nobody else.", "Has many friends online, but no one able to stay or drive after surgery."]
criteria:
  - {id: gfr, text: "Estimated GFR is at most {limit} mL/min/1.73 m2.", fact: gfr, at_most: 20}
  - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 40}
  - {id: cancer, text: "The cancer history is one of these: {limit}.", fact: cancer, one_of: [none, remote, middle]}
  - id: heart
    text: "The heart has been cleared."
    all:
      - {id: stress, text: "A stress test was done at most {limit} months before the date of service.", fact: stress_age, at_most: 12}
      - {id: ischemia, text: "It showed no ischemia.", fact: ischemia, equals: false}
  - {id: caregiver, text: "A caregiver has committed to help after surgery.", fact: caregiver, equals: true}
lines:
  commercial: {bmi: 35}
  medicare_advantage: {stress: 24}
earlier:
  - {until: 2026-03-31, changes: {cancer: [none, remote]}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {stress: 15}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08}, {issued: 2026-03, starts: 2026-04-01}]
  - lines: [commercial, medicare_advantage]
    limits: {bmi: 36}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-11-01}, {issued: 2025-12}]
