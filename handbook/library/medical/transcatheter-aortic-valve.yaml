number: MP-111
title: Transcatheter aortic valve replacement
service_type: cardiology
specialty: Interventional cardiology
basis: NCD 20.32
overview: >-
  A valve delivered by catheter relieves severe aortic stenosis without open surgery. The choice between catheter
  and operation belongs to a heart team, so a surgeon and an interventional cardiologist must each see the member.
  Outcomes are followed in a national registry.
patients: {ages: [66, 91]}
sites: [inpatient_hospital]
diagnoses:
  - {code: I35.0, label: Aortic valve stenosis}
  - {code: I35.2, label: Aortic valve stenosis with leakage}
services:
  - code: "33361"
    label: Aortic valve replacement by catheter through the groin
    order: ["percutaneous transfemoral TAVR", "transfemoral aortic valve implantation"]
  - code: "93000"
    label: Resting electrocardiogram with a reading
    role: no_authorization
    order: ["12-lead ECG"]
  - code: "33370"
    label: Filter that guards the brain during valve placement
    role: add_on
    order: ["cerebral embolic protection during the case"]
    criteria:
      - {id: stroke, text: "The member has had an ischemic stroke.", fact: stroke, equals: true}
records:
  visit:
    title: Structural heart consultation
    kind: progress_note
    author: Interventional cardiology
    topics: [consultation, symptoms, registry, heart team, exam]
    filler:
      - "Seen and examined by me in valve clinic for a murmur that has been followed for years."
      - "Harsh systolic murmur at the right upper sternal border, radiating to the neck."
      - "Femoral pulses are full, without bruit."
      - "Discussed stroke, vascular injury and the chance of needing a pacemaker."
  echo:
    title: Transthoracic echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [echo, valve area, gradient, vegetation]
    filler:
      - "The aortic valve has three calcified leaflets with reduced opening."
      - "Concentric LV hypertrophy. Left atrium mildly enlarged."
      - "No pericardial effusion. Root is normal in size."
  surgeon:
    title: Cardiac surgery opinion
    kind: outside_record
    author: Cardiac surgery
    topics: [surgeon, surgical opinion, STS, risk, prognosis]
    filler:
      - "Asked to comment on open versus catheter replacement."
      - "No prior sternotomy or chest radiation."
      - "The anatomy would allow a transfemoral approach."
facts:
  area:
    type: number
    label: Aortic valve area in square centimeters
    record: echo
    range: [0.7, 1.2]
    step: 0.1
    say: ["AVA by continuity is {value} cm2.", "The aortic orifice works out to {value} cm2."]
  gradient:
    type: number
    label: Mean aortic gradient in mmHg
    record: echo
    range: [28, 48]
    say: ["Mean transaortic gradient {value} mmHg.", "Across the aortic valve, the gradient averages {value} mmHg."]
  echo_age:
    type: recency
    label: Months since the echocardiogram
    record: echo
    unit: months
    range: [2, 12]
    dates_record: true
    say: ["Images acquired {date}.", "Study of {date}."]
  symptoms:
    type: flag
    label: Symptoms from the valve
    record: visit
    present: ["Now stops for breath halfway up {his} own stairs, and nearly fainted carrying laundry.", "Chest tightens after one block and eases with rest; coronaries are clean."]
    absent: ["Swims daily with no breathlessness, chest pain or lightheadedness, and a treadmill test brought out none.", "Family worries about fainting, but {he} never has, and hikes hills in comfort."]
  examined:
    type: flag
    label: Examined in person by a cardiac surgeon
    record: surgeon
    present: ["I met {him} in my office, listened to the chest and timed a five-meter walk.", "Examined at the bedside by me, with family in the room."]
    absent: ["This opinion rests on the chart and images; I have not met the patient.", "My nurse practitioner spoke with {him} by phone, and I reviewed her notes without a visit."]
  registry:
    type: flag
    label: Hospital reports to a national registry
    record: visit
    present: ["As with all our valves, the case will go into the STS/ACC TVT Registry.", "Our hospital submits every implant to the national TVT database."]
    absent: ["Our hospital left the TVT Registry and tracks its results in-house only.", "The program hopes to join a national registry someday but reports to none."]
  prognosis:
    type: flag
    label: Other illness that limits survival to under a year
    record: surgeon
    present: ["Oncology gives {him} about six months from metastatic pancreatic cancer, whatever is done for the valve.", "Has widely spread lung cancer, with survival put at well under a year."]
    absent: ["Colon cancer was resected long ago with no recurrence; apart from the valve, the outlook is years.", "Lost a spouse to cancer in hospice. Has no life-limiting illness of {his} own beyond the heart."]
  stroke:
    type: flag
    label: Past ischemic stroke
    record: surgeon
    present: ["Recovered well from a right MCA infarct six years ago.", "Slight left hand clumsiness remains from an old embolic CVA."]
    absent: ["A facial droop years ago was Bell palsy; no stroke or TIA.", "Dreads a stroke, having nursed a parent through one, and has had none."]
criteria:
  - id: severe
    text: "The stenosis is severe."
    any:
      - {id: area, text: "The valve area is at most {limit} cm2.", fact: area, at_most: 1.0}
      - {id: gradient, text: "The mean gradient is at least {limit} mmHg.", fact: gradient, at_least: 40}
  - {id: symptoms, text: "The stenosis causes symptoms.", fact: symptoms, equals: true}
  - {id: surgeon, text: "A cardiac surgeon, as well as the interventional cardiologist, examined the member in person.", fact: examined, equals: true}
  - {id: registry, text: "The hospital reports its cases to a national registry.", fact: registry, equals: true}
  - {id: recent, text: "The echocardiogram was done at most {limit} months before the date of service.", fact: echo_age, at_most: 6, waived: true}
exclusions:
  - {id: prognosis, text: "Another illness limits expected survival to less than a year.", fact: prognosis, equals: true}
lines:
  commercial: {registry: waived}
  medicaid: {recent: required}
earlier:
  - {until: 2025-09-30, changes: {area: 0.8}}
updates:
  - lines: [commercial, medicaid]
    limits: {gradient: 35}
    notices: [{issued: 2025-11, starts: 2026-06-01}, {issued: 2026-03, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-05-01}]
  - lines: [medicaid]
    limits: {area: 0.9}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-12}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-03}]
