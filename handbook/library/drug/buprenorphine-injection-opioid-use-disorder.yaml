number: RX-348
title: Monthly buprenorphine injection for opioid use disorder
service_type: drug
specialty: Addiction medicine
overview: >-
  A depot under the skin gives steady buprenorphine for a month and cannot be lost or stolen. The plan covers it for moderate or
  severe disorder once the member has taken the drug under the tongue. Continued drug use is never a reason to refuse it.
patients: {ages: [20, 64]}
sites: [office]
diagnoses:
  - {code: F11.20, label: Opioid use disorder}
services:
  - {code: Q9992, label: "Extended-release buprenorphine, one syringe of more than 100 mg", order: ["monthly extended-release buprenorphine", "buprenorphine depot injections"], units: 6, max_units: 7}
  - code: G0480
    label: Definitive drug test for up to seven drug classes
    role: add_on
    order: ["definitive urine testing by mass spectrometry"]
    criteria: [{id: disputed, text: "A screening result conflicts with the member's own account.", fact: disputed, equals: true}]
records:
  visit:
    title: Addiction medicine visit
    kind: progress_note
    author: Addiction medicine
    topics: [DSM-5, severity, dose, urine screen]
    filler: ["Opioid use began with pills after an injury.", "Carries naloxone, and family know how to use it.", "Alert, with no withdrawal signs; abdominal skin is healthy.", "Explained that a lump will be felt for some weeks."]
  program:
    title: Recovery program summary
    kind: outside_record
    author: Addiction counseling
    topics: [induction, films, storage, housing, counseling]
    filler: ["Shared with the patient's written consent.", "Goals are steady work and time with family.", "Has met the peer specialist."]
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [liver, heart rhythm, ECG, medical history]
    filler: ["General health visit.", "Hepatitis A and B vaccines were offered.", "No murmur or skin abscess."]
facts:
  severity: {type: number, label: DSM-5 criteria met, record: visit, range: [2, 11], say: ["Meets {value} of the 11 DSM-5 items for opioids.", "OUD symptom checklist: {value}/11."]}
  lead_in:
    type: duration
    label: Days of buprenorphine under the tongue
    record: program
    ended_in: visit
    unit: days
    range: [2, 30]
    started: ["Induction onto sublingual buprenorphine was on {date}.", "First bup/nx film taken {date}."]
    ended: ["Had taken the films every day through our check-in on {date}.", "Daily SL dosing verified up to {date}."]
  dose: {type: number, label: Daily dose in mg, record: visit, range: [4, 24], step: 2, say: ["The films add up to {value} mg of buprenorphine a day.", "SL buprenorphine dose: {value} mg daily."]}
  barrier:
    type: flag
    label: A practical obstacle to daily dosing
    record: program
    present: ["Sleeps in a shelter with no locker, and part of {his} supply has already been stolen.", "Is about to start long stints on a fishing boat that does not allow controlled drugs aboard."]
    absent: ["Has a lockbox in a stable home and finds the daily routine easy.", "Was homeless years ago; nothing now gets in the way of keeping or taking the films."]
  disputed:
    type: flag
    label: A screen that conflicts with the member's account
    record: visit
    present: ["The cup reads positive for amphetamine, which {he} firmly denies using.", "Dip shows benzodiazepine; {he} is baffled and says there has been none."]
    absent: ["The cup shows THC, just as {he} told me it would.", "Point-of-care urine matches {his} history in every respect."]
  liver:
    type: flag
    label: Moderate or severe liver impairment
    record: primary
    present: ["Hep C has progressed to cirrhosis with ascites and a bilirubin of 3.1, Child-Pugh B.", "Jaundiced, INR 1.9; hepatology grades the cirrhosis Child C."]
    absent: ["Hepatitis C was cured; albumin, bilirubin and INR are normal.", "ALT is a touch high from fatty liver, with normal synthetic function."]
  long_qt:
    type: flag
    label: Congenital long QT syndrome
    record: primary
    present: ["Has a KCNQ1 mutation and takes nadolol after fainting in a pool.", "Cardiology follows {him} for inherited LQT2."]
    absent: ["QT lengthened on methadone years ago and returned to normal off it; gene testing was negative.", "ECG is normal, with no family history of long QT or sudden death."]
criteria:
  - {id: severity, text: "The member meets at least {limit} DSM-5 criteria for opioid use disorder.", fact: severity, at_least: 4}
  - id: established
    text: "Buprenorphine under the tongue is established."
    all:
      - {id: days, text: "It has been taken for at least {limit} days.", fact: lead_in, at_least: 7}
      - {id: dose, text: "The dose is at least {limit} mg a day.", fact: dose, at_least: 8}
  - {id: barrier, text: "A practical obstacle makes daily dosing or safe storage hard.", fact: barrier, equals: true, waived: true}
exclusions:
  - {id: liver, text: "The member has moderate or severe liver impairment (Child-Pugh B or C).", fact: liver, equals: true}
  - {id: long_qt, text: "The member has congenital long QT syndrome.", fact: long_qt, equals: true}
lines: {commercial: {barrier: required}, medicaid: {days: waived}}
earlier: [{until: 2025-09-30, changes: {severity: 6}}]
updates:
  - lines: [commercial, medicaid]
    limits: {severity: 5}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-08}, {issued: 2025-10, starts: 2025-12-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [commercial, medicare_advantage]
    limits: {dose: 10}
    notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-06, starts: 2026-10-01}]
