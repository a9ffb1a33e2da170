number: MP-124
title: Balloon kyphoplasty
service_type: surgical
specialty: Interventional radiology
overview: >-
  Cement steadies a vertebra that has collapsed from osteoporosis. It helps while the fracture is fresh and is the
  source of the pain. Severe pain justifies it alone; moderate pain does when the collapse is marked or disabling.
patients: {ages: [62, 90]}
sites: [office, outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M80.08XA, label: Vertebral fracture from age-related osteoporosis}
  - {code: M80.88XA, label: Vertebral fracture from osteoporosis of another cause}
services:
  - code: "22514"
    label: Balloon and cement repair of one lumbar vertebra
    order: ["L1 balloon kyphoplasty", "percutaneous vertebral augmentation of L1"]
records:
  visit:
    title: Interventional radiology clinic
    kind: progress_note
    author: Interventional radiology
    topics: [consultation, pain score, tenderness, disability]
    filler:
      - "Pain at the thoracolumbar junction on rising and turning in bed, despite analgesics and a brace."
      - "Mild kyphosis. Leg power and sensation are normal."
      - "Able to lie prone for the exam."
      - "Discussed cement leak and new fractures at neighboring levels."
  mri:
    title: Thoracolumbar MRI
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, edema, height loss, retropulsion]
    filler:
      - "Sagittal T1, T2 and STIR, with axial images through the fracture."
      - "Wedge compression of L1. Other vertebrae keep their height."
      - "No paraspinal mass or sign of tumor."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Geriatric medicine
    topics: [primary care, onset, fall, osteoporosis, infection]
    filler:
      - "Bone health and fall prevention were reviewed, and osteoporosis treatment is arranged."
      - "Throw rugs have been taken up at home."
      - "Bowels are slow; advised fluids and fiber."
facts:
  onset:
    type: recency
    label: Weeks since the fracture
    record: primary
    unit: weeks
    range: [7, 20]
    say: ["The back gave way on {date}, as {he} lifted a laundry basket.", "Sat down hard on {date} and has had the fracture pain from that moment."]
  edema:
    type: flag
    label: Marrow edema in the fractured vertebra
    record: mri
    present: ["L1 is bright on STIR and dark on T1 beneath the endplate.", "A band of marrow edema runs through L1."]
    absent: ["L1 has normal fatty marrow signal, with nothing on STIR.", "Edema is limited to the subcutaneous fat; the L1 marrow shows none."]
  height:
    type: number
    label: Percent of vertebral height lost
    record: mri
    range: [10, 55]
    step: 5
    say: ["L1 has lost {value}% of its height.", "Anterior collapse of {value}% relative to T12."]
  pain:
    type: number
    label: Pain score out of 10
    record: visit
    range: [3, 10]
    say: ["Puts the pain at {value} out of 10 today.", "Current NRS {value}/10."]
  disability:
    type: number
    label: Roland-Morris score
    record: visit
    range: [9, 23]
    say: ["Ticked {value} of the 24 Roland-Morris items.", "RDQ {value}."]
  retropulsion:
    type: flag
    label: Bone pushed back onto the nerves
    record: mri
    present: ["A fragment of the back wall projects 8 mm into the canal and compresses the conus.", "Retropulsed bone halves the canal and deforms the neural elements."]
    absent: ["The back wall bows 1 mm, with ample CSF around the conus.", "No retropulsion; a disc bulge lower down is incidental."]
  infection:
    type: flag
    label: Active infection
    record: primary
    present: ["Two blood cultures drawn for fever are growing staphylococci; treatment has only just begun.", "Coughing and febrile, with a new lobar pneumonia."]
    absent: ["Had urosepsis some years back. No fever or focus of infection now.", "Received the pneumonia vaccine; afebrile and chest clear."]
criteria:
  - {id: fresh, text: "The fracture occurred at most {limit} weeks before the date of service.", fact: onset, at_most: 12}
  - {id: edema, text: "MRI shows marrow edema in the fractured vertebra.", fact: edema, equals: true}
  - id: burden
    text: "The fracture is painful enough to treat."
    any:
      - {id: severe, text: "Pain is at least {limit} out of 10.", fact: pain, at_least: 8}
      - id: moderate
        text: "Moderate pain comes with collapse or disability."
        all:
          - {id: moderate_pain, text: "Pain is at least {limit} out of 10.", fact: pain, at_least: 5}
          - id: marks
            text: "At least {limit} of these are present."
            n: 1
            of:
              - {id: height, text: "More than {limit}% of the vertebra's height is lost.", fact: height, above: 25}
              - {id: disability, text: "The Roland-Morris score is above {limit}.", fact: disability, above: 17}
exclusions:
  - {id: retropulsion, text: "Displaced bone compresses the cord or nerves.", fact: retropulsion, equals: true}
  - {id: infection, text: "The member has an active infection.", fact: infection, equals: true}
lines:
  commercial: {marks: 2}
  medicaid: {severe: 7}
earlier:
  - {until: 2025-12-31, changes: {fresh: 10}}
updates:
  - lines: [commercial]
    limits: {disability: 15}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2025-12, starts: 2026-01-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicare_advantage]
    limits: {height: 35}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-01, starts: 2026-10-01}, {issued: 2026-05, starts: 2026-06-01}]
