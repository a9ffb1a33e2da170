number: MP-145
title: Hysterectomy for fibroids
service_type: surgical
specialty: Gynecology
overview: >-
  Removing the uterus ends the bleeding and pressure that fibroids cause, and ends fertility with them. Fibroids that
  cause no trouble need no treatment. Bleeding is treated with medicine first, and the lining is sampled in older
  members so that a cancer is not missed.
patients: {ages: [33, 52], sex: female}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: D25.1, label: Fibroid within the uterine wall}
  - {code: D25.2, label: Fibroid on the outer surface of the uterus}
services:
  - code: "58571"
    label: Laparoscopic removal of a uterus of up to 250 g with tubes or ovaries
    order: ["total laparoscopic hysterectomy with bilateral salpingectomy", "TLH with removal of both tubes"]
  - code: "85018"
    label: Hemoglobin test
    role: no_authorization
    order: ["preoperative hemoglobin"]
  - code: "57425"
    label: Laparoscopic suspension of the top of the vagina
    role: add_on
    order: ["laparoscopic colpopexy"]
    criteria:
      - {id: prolapse, text: "The cervix descends to the hymen or beyond on straining.", fact: prolapse, equals: true}
records:
  visit:
    title: Gynecology consultation
    kind: progress_note
    author: Gynecology
    topics: [consultation, exam, pressure, biopsy, fertility]
    filler:
      - "Known fibroids, and periods that she finds heavy. Cervical screening is up to date and normal."
      - "Uterus is irregular and mobile. No adnexal mass."
      - "Pregnancy test is negative."
      - "Discussed myomectomy, embolization, and injury to bladder or ureter."
  ultrasound:
    title: Pelvic ultrasound
    kind: imaging_report
    author: Radiology
    topics: [ultrasound, imaging, fibroid, size]
    filler:
      - "Transabdominal and transvaginal views."
      - "Intramural and subserosal fibroids are present."
      - "Both ovaries look normal. No free fluid."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, anemia, hemoglobin, hormonal, family planning]
    filler:
      - "Menstrual history reviewed."
      - "No nosebleeds or family bleeding disorder. Thyroid tests were normal."
      - "Talked about iron-rich foods."
facts:
  age: {type: age}
  hemoglobin:
    type: number
    label: Hemoglobin in g/dL
    record: primary
    range: [8.2, 13.4]
    step: 0.2
    say: ["Latest Hgb {value} g/dL.", "CBC is back with a hemoglobin of {value} g/dL."]
  hormones:
    type: duration
    label: Months of hormonal treatment
    course: hormonal treatment
    record: primary
    ended_in: visit
    unit: months
    range: [1, 9]
    started: ["Has taken norethindrone for the bleeding since {date}.", "Continuous hormonal therapy began {date}."]
    ended: ["Stopped the hormones on {date}, with flow unchanged.", "Hormonal suppression was continued until {date} and did not help."]
  size:
    type: number
    label: Largest fibroid in centimeters
    record: ultrasound
    range: [3, 6.5]
    step: 0.5
    say: ["The dominant fibroid is {value} cm across.", "Largest myoma: {value} cm, anterior wall."]
  pressure:
    type: flag
    label: Pressure on the bladder or bowel
    record: visit
    present: ["Feels a constant weight on the bladder and has to void every hour.", "Must shift and press on her belly to empty her bladder, which the uterus indents."]
    absent: ["Thinks her waistband is tighter, but has no pelvic pressure and normal bladder and bowel habits.", "Frequency with a UTI once, long gone. No bulk symptoms."]
  sampled:
    type: flag
    label: Benign endometrial sample
    record: visit
    present: ["Office Pipelle showed benign endometrium, without hyperplasia.", "EMB: no atypia or malignancy."]
    absent: ["Endometrial biopsy was attempted and yielded only mucus; not repeated.", "The benign biopsy on file is of the cervix. The lining has never been sampled."]
  fertility:
    type: flag
    label: Wishes to carry a pregnancy
    record: primary
    present: ["Tells me she still hopes to carry a baby, and asked about prenatal vitamins.", "She and her partner have booked a fertility consult, as she wants to be pregnant."]
    absent: ["Once thought of another pregnancy, and is now certain that she wants none.", "Excited about her sister's pregnancy; has no wish for one herself."]
  prolapse:
    type: flag
    label: Descent of the cervix to the hymen
    record: visit
    present: ["With Valsalva the cervix comes 2 cm past the hymen.", "POP-Q point C is +1 on straining."]
    absent: ["Small cystocele; the cervix stays 6 cm above the hymen on straining.", "Worries about prolapse, as her mother had one. Point C is -7 with Valsalva."]
criteria:
  - id: indication
    text: "The fibroids cause bleeding or pressure."
    any:
      - id: bleeding
        text: "Bleeding has caused anemia despite treatment."
        all:
          - {id: anemia, text: "Hemoglobin is below {limit} g/dL.", fact: hemoglobin, below: 11}
          - {id: hormones, text: "Hormonal treatment lasted at least {limit} months.", fact: hormones, at_least: 3}
      - id: bulk
        text: "A large fibroid presses on other organs."
        all:
          - {id: size, text: "The largest fibroid is at least {limit} cm.", fact: size, at_least: 5}
          - {id: pressure, text: "The member has symptoms of pressure on the bladder or bowel.", fact: pressure, equals: true}
  - id: lining
    text: "Cancer of the lining is unlikely."
    any:
      - {id: young, text: "The member is younger than {limit}.", fact: age, below: 45}
      - {id: sampled, text: "An endometrial sample was benign.", fact: sampled, equals: true}
exclusions:
  - {id: fertility, text: "The member wishes to carry a pregnancy.", fact: fertility, equals: true}
lines:
  commercial: {hormones: 6}
  medicaid: {anemia: 12}
earlier:
  - {until: 2025-12-31, changes: {young: 40}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {hormones: 5}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-06-01}, {issued: 2026-06}]
  - lines: [commercial, medicaid]
    limits: {size: 5.5}
    notices: [{issued: 2025-12, starts: 2026-06-01}]
