number: MP-211
title: Cardiac rehabilitation for heart failure
service_type: rehab_therapy
specialty: Cardiology
basis: NCD 20.10.1
overview: >-
  Monitored exercise with risk counseling improves stamina and keeps people with heart disease out of the
  hospital. A member with heart failure qualifies through a cardiac event or procedure, or through stable,
  symptomatic disease with a low ejection fraction despite medication.
patients: {ages: [48, 84]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: I50.22, label: Chronic systolic heart failure}
  - {code: I50.42, label: Chronic combined systolic and diastolic heart failure}
services:
  - code: "93798"
    label: Cardiac rehabilitation session with ECG monitoring
    order: ["phase II cardiac rehab with telemetry", "monitored cardiac rehabilitation, three times a week"]
    units: 36
    max_units: 36
  - code: S9451
    label: Exercise class led by a non-physician
    role: not_covered
    order: ["unmonitored maintenance exercise classes at the wellness center"]
  - code: "93000"
    label: Twelve-lead ECG with report
    role: no_authorization
    order: ["a resting 12-lead ECG"]
records:
  visit:
    title: Heart failure clinic note
    kind: progress_note
    author: Cardiology
    topics: [symptoms, NYHA, functional class, medication, exam]
    filler:
      - "Weighs {him}self each morning and has cut out canned soup."
      - "No angina, palpitations or blackouts."
      - "Apex displaced laterally; extremities warm."
      - "Is nervous about exercising alone and would welcome supervision."
  echo:
    title: Transthoracic echocardiogram
    kind: imaging_report
    author: Cardiology
    topics: [echo, ejection fraction, LVEF]
    filler:
      - "Adequate windows; contrast was used for the apex."
      - "The left ventricle and left atrium are dilated."
      - "No thrombus, significant valve stenosis or effusion."
  pharmacy:
    title: Medication titration clinic note
    kind: outside_record
    author: Clinical pharmacy
    topics: [GDMT, titration, optimal therapy, start date]
    filler:
      - "Uses a weekly pill box, and refills are on time."
      - "Potassium and creatinine have stayed in range."
      - "Advised to avoid over-the-counter anti-inflammatories."
  primary:
    title: Primary care summary
    kind: outside_record
    author: Internal medicine
    topics: [cardiac history, heart attack, stent, bypass, admissions, planned procedures]
    filler:
      - "Summary prepared for the cardiology office."
      - "No joint or balance trouble that would get in the way of a treadmill."
      - "Has a ride to appointments."
facts:
  event:
    type: choice
    label: Qualifying cardiac event
    record: primary
    options:
      recent_mi:
        label: a heart attack within the past 12 months
        say: ["Had an NSTEMI seven months ago, managed with drugs alone."]
      stent:
        label: a coronary stent
        say: ["Two drug-eluting stents went into the LAD electively last year; never had an infarct."]
      bypass:
        label: bypass surgery
        say: ["S/p elective CABG x3 last year, sternum well healed; no MI at any time."]
      valve:
        label: heart valve surgery
        say: ["Had the aortic valve replaced with a tissue valve last year; no infarct or coronary procedure."]
      none:
        label: no qualifying event
        say: ["{His} one MI was six years ago and was treated medically; no stent or heart surgery ever.", "Had a cath, at which nothing needed stenting. No infarct or heart surgery."]
  ef:
    type: number
    label: Ejection fraction in percent
    record: echo
    range: [20, 48]
    say: ["Systolic function is reduced, with an EF of {value}%.", "LVEF {value}% by biplane discs."]
  nyha:
    type: choice
    label: NYHA class
    record: visit
    options:
      one:
        label: class I (no limit on ordinary activity)
        say: ["Was class III at diagnosis; now climbs two flights and mows the lawn with no breathlessness or fatigue."]
      two:
        label: class II (symptoms with ordinary activity)
        say: ["Fine around the house and on the flat, but two flights of stairs or a brisk walk leave {him} winded."]
      three:
        label: class III (symptoms with less than ordinary activity)
        say: ["Comfortable sitting, but has to stop for breath when dressing or crossing the room."]
      four:
        label: class IV (symptoms at rest)
        say: ["Is short of breath even sitting still, which has been {his} steady baseline for a long while."]
  therapy:
    type: duration
    label: Weeks on optimal medication
    course: optimal medication
    record: pharmacy
    ended_in: visit
    unit: weeks
    range: [2, 16]
    started: ["Reached best tolerated doses of all four heart failure drug classes on {date}.", "GDMT fully optimized as of {date}."]
    ended: ["Was still on the full regimen, unchanged, at the medication check on {date}.", "No missed doses or changes through {date}, the latest review."]
  unstable:
    type: flag
    label: A major cardiac procedure is planned
    record: primary
    present: ["The surgeons have booked {him} for mitral valve repair next month.", "Is on the schedule for admission and LVAD implantation."]
    absent: ["An LVAD was mentioned once as a distant possibility; no admission or procedure is planned.", "The only procedure coming up is a cataract."]
criteria:
  - id: indication
    text: "The member has a qualifying condition."
    any:
      - {id: event, text: "The member has had {limit}.", fact: event, one_of: [recent_mi, stent, bypass, valve]}
      - id: failure
        text: "The member has stable, symptomatic heart failure."
        all:
          - {id: ef, text: "The ejection fraction is {limit}% or lower.", fact: ef, at_most: 35}
          - {id: class, text: "Symptoms are now NYHA {limit}.", fact: nyha, one_of: [two, three, four]}
          - {id: therapy, text: "Optimal medication has been taken for at least {limit} weeks.", fact: therapy, at_least: 6}
          - {id: stable, text: "No major cardiac admission or procedure is planned.", fact: unstable, equals: false}
lines:
  commercial: {ef: 40}
  medicaid: {class: [three, four]}
earlier:
  - {until: 2025-12-31, changes: {therapy: 12}}
updates:
  - lines: [commercial]
    limits: {ef: 30}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2026-02}]
  - lines: [commercial]
    limits: {therapy: 8}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2026-01}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-10-01}]
