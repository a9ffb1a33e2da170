number: MP-251
title: Stereotactic radiation for early lung cancer
service_type: oncology
specialty: Radiation oncology
overview: >-
  A few very large, precisely aimed doses control most small lung cancers. The treatment is covered for a
  node-negative tumor in a member who cannot have surgery or has declined it after meeting a surgeon.
  Tumors that touch the main airways or esophagus are at risk of fatal injury from such doses.
patients: {ages: [58, 88]}
sites: [outpatient_hospital, office]
diagnoses:
  - {code: C34.11, label: Cancer of the upper lobe of the right lung, side: right}
  - {code: C34.12, label: Cancer of the upper lobe of the left lung, side: left}
services:
  - code: "77373"
    label: One session of stereotactic body radiation
    order: ["SBRT to the {side} upper lobe in five fractions", "stereotactic ablative radiotherapy to the {side} lung tumor"]
    units: 5
    max_units: 5
  - code: "77293"
    label: Planning for breathing motion
    role: add_on
    order: ["4D respiratory motion management simulation"]
    criteria:
      - {id: motion, text: "The tumor moves more than {limit} mm with breathing.", fact: motion, above: 5}
records:
  visit:
    title: Radiation oncology consultation
    kind: progress_note
    author: Radiation oncology
    topics: [consultation, motion, fluoroscopy, plan]
    filler:
      - "A {side} upper lobe lesion was found by chance, and needle biopsy showed non-small cell carcinoma."
      - "No hemoptysis or chest wall pain."
      - "Can lie flat with both arms overhead."
      - "Explained fatigue, rib fracture and pneumonitis."
  pet:
    title: Staging PET/CT
    kind: imaging_report
    author: Nuclear medicine
    topics: [PET, staging, nodes, size, location]
    filler:
      - "Blood glucose was acceptable at injection."
      - "The known {side} upper lobe tumor is hypermetabolic."
      - "Adrenals, liver and skeleton are clear."
  surgeon:
    title: Thoracic surgery opinion
    kind: outside_record
    author: Thoracic surgery
    topics: [surgeon, operable, lobectomy, lung function]
    filler:
      - "Thank you for referring this patient with a lung cancer."
      - "There has been no previous chest surgery."
      - "A copy goes to radiation oncology."
facts:
  size:
    type: number
    label: Tumor size in cm
    record: pet
    range: [1.2, 6.2]
    step: 0.1
    say: ["The tumor's greatest diameter is {value} cm.", "The primary measures {value} cm on lung windows."]
  nodes:
    type: flag
    label: Involved lymph nodes
    record: pet
    present: ["An enlarged, intensely avid paratracheal node matches the one found malignant at EBUS.", "Hilar and subcarinal nodes are bulky and avid, indicating nodal metastases."]
    absent: ["Calcified hilar nodes without uptake reflect old granulomatous disease.", "A faintly avid hilar node was benign at EBUS; no nodal disease."]
  staged:
    type: recency
    label: Weeks since PET staging
    record: pet
    dates_record: true
    unit: weeks
    range: [4, 18]
    say: ["Imaging performed {date}.", "Scan date: {date}."]
  surgery:
    type: choice
    label: Surgical opinion
    record: surgeon
    options:
      inoperable:
        label: found the member unfit for surgery
        say: ["With a DLCO of 29%, {he} would not survive even a wedge, and I will not operate."]
      declined:
        label: offered surgery, which the member declined
        say: ["I offered a lobectomy, for which {he} is fit; having heard me out, {he} firmly said no."]
      pending:
        label: has not yet given an opinion
        say: ["{He} missed both appointments, so I have not met {him} and cannot say whether {he} is operable."]
  central:
    type: flag
    label: The tumor touches a main airway or the esophagus
    record: pet
    present: ["The tumor's medial edge lies directly against the {side} main bronchus.", "No fat plane separates the tumor from the trachea."]
    absent: ["The tumor abuts the lateral pleura, far from the main airways and esophagus.", "A small segmental bronchus leads to the tumor, which is well clear of the central airways and mediastinum."]
  motion:
    type: number
    label: Tumor motion in mm
    record: visit
    range: [2, 12]
    say: ["On fluoroscopy the lesion travels {value} mm with quiet breathing.", "Respiratory excursion of the target: {value} mm."]
criteria:
  - id: early
    text: "The cancer is early."
    all:
      - {id: size, text: "The tumor measures no more than {limit} cm.", fact: size, at_most: 5}
      - {id: nodes, text: "No lymph node is involved.", fact: nodes, equals: false}
      - {id: staged, text: "PET staging was done no more than {limit} weeks before the date of service.", fact: staged, at_most: 12}
  - {id: surgery, text: "A thoracic surgeon {limit}.", fact: surgery, one_of: [inoperable, declined]}
exclusions:
  - {id: central, text: "The tumor touches the trachea, a main bronchus or the esophagus.", fact: central, equals: true}
lines:
  commercial: {staged: 8}
  medicaid: {surgery: [inoperable]}
earlier:
  - {until: 2025-09-30, changes: {size: 3}}
  - {until: 2026-03-31, changes: {size: 4}}
updates:
  - lines: [medicaid]
    limits: {size: 4.1}
    notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-12}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [commercial, medicaid]
    limits: {staged: 10}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-12}, {issued: 2026-02, starts: 2026-11-01}]
