number: MP-153
title: Liver transplant for alcohol-related cirrhosis
service_type: surgical
specialty: Transplant hepatology
overview: >-
  A transplant is covered once cirrhosis is more dangerous than the operation, or a small liver cancer has appeared.
  Livers often improve when drinking stops, and relapse threatens the graft, so the plan asks for a period of abstinence
  or for completed addiction treatment. Severe pulmonary hypertension makes the operation too dangerous.
patients: {ages: [38, 70]}
sites: [inpatient_hospital]
diagnoses:
  - {code: K70.30, label: Alcohol-related cirrhosis without ascites}
  - {code: K70.31, label: Alcohol-related cirrhosis with ascites}
services:
  - code: "47135"
    label: Replacement of the liver with a donor organ
    order: ["orthotopic liver transplantation", "liver transplant (OLT)"]
records:
  visit:
    title: Transplant hepatology evaluation
    kind: progress_note
    author: Hepatology
    topics: [evaluation, MELD, PEth, abstinence, exam]
    filler:
      - "Cirrhosis after many years of heavy drinking. Viral and autoimmune workup was negative."
      - "Spider angiomas and palmar erythema. Spleen tip is palpable."
      - "Alert, without asterixis today."
      - "Explained allocation, waiting and lifelong immunosuppression."
  mri:
    title: Liver MRI
    kind: imaging_report
    author: Abdominal radiology
    topics: [MRI, imaging, tumor, HCC, LI-RADS]
    filler:
      - "Multiphase study with gadolinium."
      - "Nodular liver with caudate enlargement and splenomegaly."
      - "Hepatic arterial anatomy is conventional."
  addiction:
    title: Addiction medicine assessment
    kind: outside_record
    author: Addiction medicine
    topics: [addiction, alcohol, sobriety, last drink, program]
    filler:
      - "Accepts that alcohol caused the liver disease."
      - "No use of other drugs."
      - "Family has cleared the house of liquor."
  catheterization:
    title: Right heart catheterization
    kind: procedure_report
    author: Cardiology
    topics: [catheterization, pulmonary pressure, hemodynamics]
    filler:
      - "Right internal jugular access under ultrasound."
      - "Wedge pressure 10 mmHg."
      - "No complication."
facts:
  meld:
    type: number
    label: MELD score
    record: visit
    range: [9, 28]
    say: ["Today's labs give a MELD 3.0 of {value}.", "Calculated MELD is {value}."]
  tumor:
    type: choice
    label: Liver cancer
    record: mri
    options:
      none: {label: no cancer, say: ["A 2 cm lesion is a classic hemangioma. Nothing suggests HCC.", "Regenerative nodules only, none enhancing or washing out."]}
      early: {label: "one tumor of 2 to 5 cm, or two or three of up to 3 cm each", say: ["Solitary 3.4 cm HCC (LR-5) in segment VI; vessels are clear.", "Two LR-5 carcinomas, 2.1 and 2.6 cm, confined to the liver."]}
      advanced: {label: a tumor over 5 cm or one that invades a vein, say: ["A 7.8 cm HCC occupies the right lobe.", "A 3 cm HCC extends into the right portal vein as enhancing tumor."]}
  abstinent:
    type: duration
    label: Months of confirmed abstinence
    record: addiction
    ended_in: visit
    unit: months
    range: [2, 14]
    started: ["Last drink was on {date}.", "Gives {date} as {his} sobriety date, and family agrees."]
    ended: ["Serial PEth tests have all been negative, the latest on {date}.", "Monitoring confirms no alcohol through {date}."]
  program:
    type: flag
    label: Completed addiction treatment
    record: addiction
    present: ["Graduated from our intensive outpatient program, with no absences.", "Finished a 28-day residential stay and has the discharge certificate."]
    absent: ["Went to the IOP intake and never returned; is staying dry on willpower.", "Is on a waiting list for rehab, and has had no formal treatment."]
  pulmonary:
    type: number
    label: Mean pulmonary artery pressure in mmHg
    record: catheterization
    range: [16, 54]
    step: 2
    say: ["Mean PA pressure {value} mmHg.", "Pressure in the pulmonary artery averages {value} mmHg."]
criteria:
  - id: indication
    text: "The liver disease warrants a transplant."
    any:
      - {id: meld, text: "The MELD score is at least {limit}.", fact: meld, at_least: 15}
      - {id: early_cancer, text: "Imaging shows liver cancer limited to {limit}.", fact: tumor, one_of: [early]}
  - id: sobriety
    text: "The member meets at least {limit} of these."
    n: 1
    of:
      - {id: abstinent, text: "Abstinence has lasted at least {limit} months, counted to the last date on which testing confirms it.", fact: abstinent, at_least: 6}
      - {id: program, text: "An addiction treatment program was completed.", fact: program, equals: true}
exclusions:
  - {id: advanced_cancer, text: "Imaging shows {limit}.", fact: tumor, one_of: [advanced]}
  - {id: pulmonary, text: "Mean pulmonary artery pressure is more than {limit} mmHg.", fact: pulmonary, above: 45}
lines:
  commercial: {meld: 18}
  medicaid: {sobriety: 2}
earlier:
  - {until: 2025-12-31, changes: {pulmonary: 35}}
updates:
  - lines: [commercial]
    limits: {meld: 17}
    notices: [{issued: 2025-09, starts: 2026-09-01}]
  - lines: [commercial, medicare_advantage]
    limits: {abstinent: 5}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2026-04}]
