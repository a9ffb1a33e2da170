number: MP-141
title: Endovascular repair of an abdominal aortic aneurysm
service_type: surgical
specialty: Vascular surgery
overview: >-
  A stent graft keeps an aneurysm from bursting. Small aneurysms seldom burst and are safer watched, unless they grow
  quickly, bulge to one side or hurt. A standard graft needs a length of healthy aorta below the kidneys to seal against.
  This policy governs elective repair in men.
patients: {ages: [62, 86], sex: male}
sites: [inpatient_hospital]
diagnoses:
  - {code: I71.43, label: Aortic aneurysm below the renal arteries}
services:
  - code: "34705"
    label: Stent graft from the aorta into both iliac arteries
    order: ["EVAR with a bifurcated graft", "endovascular aorto-bi-iliac repair"]
  - code: "34712"
    label: Anchors that fasten a stent graft to the aortic wall
    role: add_on
    order: ["endoanchors at the proximal seal"]
    criteria:
      - {id: anchors, text: "The neck is angled more than {limit} degrees.", fact: angle, above: 45}
records:
  visit:
    title: Vascular surgery consultation
    kind: progress_note
    author: Vascular surgery
    topics: [consultation, exam, tenderness, surveillance]
    filler:
      - "Aneurysm was first found by screening. No claudication."
      - "Femoral pulses are strong; popliteals are not widened."
      - "Feet are warm, with no embolic marks."
      - "Compared open and endovascular repair, and explained endoleak."
  cta:
    title: CT angiogram of the aorta
    kind: imaging_report
    author: Radiology
    topics: [CTA, imaging, diameter, neck, growth]
    filler:
      - "Arterial-phase images with centerline reconstruction."
      - "Infrarenal aneurysm with mural thrombus. No leak or hematoma."
      - "Single renal arteries. Iliac vessels are adequate for access."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, follow-up, adherence, imaging]
    filler:
      - "We talked about the aneurysm, which is on his mind."
      - "No contrast allergy."
      - "Advised that his brothers be screened."
facts:
  diameter:
    type: number
    label: Largest diameter in centimeters
    record: cta
    range: [4.2, 6.4]
    step: 0.1
    say: ["The sac measures {value} cm outer wall to outer wall, and is 8 cm long.", "Maximum orthogonal diameter {value} cm."]
  growth:
    type: number
    label: Growth over a year in millimeters
    record: cta
    range: [2, 13]
    say: ["The aneurysm is {value} mm wider than on the CT of twelve months before.", "Interval growth over one year: {value} mm."]
  saccular:
    type: flag
    label: Saccular shape
    record: cta
    present: ["The aneurysm is a focal outpouching from the left wall only.", "Morphology is saccular and eccentric."]
    absent: ["The aorta is evenly dilated all around, in a spindle shape.", "Ultrasound suggested a saccular bulge; on CT it is plainly fusiform."]
  neck:
    type: number
    label: Neck length in millimeters
    record: cta
    range: [5, 28]
    say: ["There is {value} mm of normal aorta between the lowest renal artery and the sac.", "Proximal seal zone: {value} mm long, 24 mm wide."]
  angle:
    type: number
    label: Neck angle in degrees
    record: cta
    range: [15, 60]
    step: 5
    say: ["The neck meets the sac at {value} degrees.", "Infrarenal angulation {value} degrees."]
  tender:
    type: flag
    label: Pain from the aneurysm
    record: visit
    present: ["Pressing on the aneurysm reproduces the boring ache that he has had in his back.", "The pulsatile mass is distinctly tender, with no other cause found."]
    absent: ["His backache is old and muscular; the aneurysm is not tender.", "Sore over a rib that he bruised. Deep palpation of the aorta is painless."]
  surveillance:
    type: flag
    label: Refuses follow-up imaging
    record: primary
    present: ["Says that once the aneurysm is fixed he will never get in a scanner or have an ultrasound again, and means it.", "Understands that a graft needs yearly imaging and tells me he will not go."]
    absent: ["Missed one ultrasound in a snowstorm, rebooked, and accepts yearly scans for life.", "Grumbles about scans but agrees to keep having them."]
criteria:
  - id: indication
    text: "The risk of rupture outweighs that of repair."
    any:
      - {id: size, text: "The aneurysm is at least {limit} cm wide.", fact: diameter, at_least: 5.5}
      - {id: growth, text: "It grew by at least {limit} mm in a year.", fact: growth, at_least: 10}
      - {id: saccular, text: "It is saccular.", fact: saccular, equals: true}
      - {id: tender, text: "It is painful or tender.", fact: tender, equals: true}
  - {id: neck, text: "The neck is at least {limit} mm long.", fact: neck, at_least: 10}
exclusions:
  - {id: surveillance, text: "The member refuses imaging after the repair.", fact: surveillance, equals: true}
lines:
  commercial: {neck: 15}
  medicare_advantage: {surveillance: waived}
earlier:
  - {until: 2026-06-30, changes: {size: 5.0}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {neck: 12}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2026-02}]
  - lines: [medicaid, medicare_advantage]
    limits: {growth: 8}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-01}, {issued: 2026-03, starts: 2026-05-01}]
