number: MP-151
title: Transcatheter mitral edge-to-edge repair
service_type: cardiology
specialty: Interventional cardiology
overview: >-
  Clipping the mitral leaflets together lessens leakage. When the valve itself is diseased, surgery is better for those
  who can have it. When a failing ventricle pulls the valve open, medicine comes first, and a clip helps only if the
  ventricle is not too far gone.
patients: {ages: [62, 89]}
sites: [inpatient_hospital]
diagnoses:
  - {code: I34.0, label: Mitral valve regurgitation}
services:
  - code: "33418"
    label: Catheter repair of the mitral valve with a first clip
    order: ["transcatheter edge-to-edge mitral repair", "mitral TEER"]
  - code: "33419"
    label: A further mitral clip in the same session
    role: add_on
    order: ["a planned second clip"]
    criteria:
      - {id: jet, text: "The leak is more than {limit} mm wide along the line of closure.", fact: jet, above: 12}
  - code: "93000"
    label: Resting electrocardiogram with a reading
    role: no_authorization
    order: ["12-lead ECG"]
records:
  visit:
    title: Structural heart consultation
    kind: progress_note
    author: Interventional cardiology
    topics: [consultation, symptoms, surgical risk, STS, heart team]
    filler:
      - "Breathless on one flight of stairs and sleeps on two pillows."
      - "Holosystolic murmur at the apex, heard into the axilla."
      - "Femoral veins are accessible; no caval filter."
      - "Discussed leaflet injury, leftover leak and transseptal access."
  tee:
    title: Transesophageal echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [TEE, echo, regurgitation, EROA, valve area, ejection fraction]
    filler:
      - "Two- and three-dimensional imaging under sedation."
      - "Left atrium is dilated, without thrombus."
      - "Mild to moderate tricuspid regurgitation. Aortic valve opens well."
  failure:
    title: Heart failure clinic note
    kind: outside_record
    author: Advanced heart failure cardiology
    topics: [heart failure, GDMT, titration, infection]
    filler:
      - "Weighs {him}self each morning and watches salt."
      - "Not a candidate for resynchronization, as the QRS is narrow."
      - "Extremities are warm."
facts:
  mechanism:
    type: choice
    label: Cause of the leak
    record: tee
    options:
      primary: {label: disease of the leaflets, say: ["P2 is flail, with a ruptured chord.", "The jet arises from a prolapsing, myxomatous posterior leaflet."]}
      secondary: {label: pull from the ventricle, say: ["Leaflets are structurally normal, and tethered apart by the remodeled ventricle.", "No prolapse or flail; the regurgitation is functional, from LV tethering."]}
  orifice:
    type: number
    label: Regurgitant orifice in square millimeters
    record: tee
    range: [18, 60]
    step: 2
    say: ["EROA by PISA is {value} mm2.", "The effective regurgitant orifice measures {value} mm2."]
  ef:
    type: number
    label: Ejection fraction in percent
    record: tee
    range: [14, 50]
    step: 2
    say: ["LV ejection fraction {value}%.", "EF is calculated at {value}%."]
  risk:
    type: number
    label: Predicted surgical mortality in percent
    record: visit
    range: [2, 12]
    step: 0.5
    say: ["Our surgeon calculates an STS mortality of {value}% for open repair.", "STS-PROM for mitral repair: {value}%."]
  therapy:
    type: duration
    label: Months on the highest tolerated heart failure therapy
    record: failure
    ended_in: visit
    unit: months
    range: [1, 8]
    started: ["Titration finished on {date}, when {he} reached the most that {he} can tolerate.", "At maximal tolerated GDMT since {date}."]
    ended: ["Was on the same full regimen, and still symptomatic, when checked on {date}.", "Top-dose heart failure therapy confirmed unchanged through {date}."]
  endocarditis:
    type: flag
    label: Active endocarditis
    record: failure
    present: ["Night sweats led to blood cultures, all growing enterococcus; ID is treating for endocarditis now.", "Has a PICC and is partway through ceftriaxone for an infected valve."]
    absent: ["One of four blood culture bottles once grew a skin contaminant; repeats were sterile and {he} is afebrile.", "Asked about antibiotics before dental work. Has never had endocarditis."]
  jet:
    type: number
    label: Width of the leak in millimeters
    record: tee
    range: [7, 19]
    say: ["The jet spans {value} mm of the coaptation line.", "Jet width in the commissural view: {value} mm."]
criteria:
  - {id: severe, text: "The effective regurgitant orifice is at least {limit} mm2.", fact: orifice, at_least: 30}
  - id: route
    text: "A clip is the right treatment for this kind of leak."
    any:
      - id: degenerative
        text: "The valve is diseased and surgery is too risky."
        all:
          - {id: leaflets, text: "The leak comes from {limit}.", fact: mechanism, one_of: [primary]}
          - {id: risk, text: "Predicted mortality from surgical repair is at least {limit}%.", fact: risk, at_least: 6}
      - id: functional
        text: "The leak is functional and medicine has not been enough."
        all:
          - {id: ventricle, text: "The leak comes from {limit}.", fact: mechanism, one_of: [secondary]}
          - {id: ef, text: "The ejection fraction is at least {limit}%.", fact: ef, at_least: 20}
          - {id: therapy, text: "The highest tolerated heart failure therapy was taken for at least {limit} months, counted to the last date on which the record confirms it.", fact: therapy, at_least: 3}
exclusions:
  - {id: endocarditis, text: "The member has active endocarditis.", fact: endocarditis, equals: true}
lines:
  commercial: {risk: 8}
  medicaid: {therapy: 6}
earlier:
  - {until: 2025-12-31, changes: {severe: 40}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {therapy: 5}
    notices: [{issued: 2025-12, starts: 2026-01-01}]
  - lines: [medicaid]
    limits: {risk: 5}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2025-12}]
