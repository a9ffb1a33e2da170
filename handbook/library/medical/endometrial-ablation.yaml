number: MP-146
title: Endometrial ablation
service_type: surgical
specialty: Gynecology
overview: >-
  Destroying the lining of the uterus lightens heavy periods. It can hide a later cancer and makes pregnancy dangerous,
  so it needs a recent benign biopsy and dependable contraception. Devices fit only a cavity of ordinary size.
patients: {ages: [32, 51], sex: female}
sites: [office, ambulatory_surgical_center]
diagnoses:
  - {code: N92.0, label: Heavy periods with a regular cycle}
  - {code: N92.1, label: Heavy periods with an irregular cycle}
services:
  - code: "58563"
    label: Destruction of the uterine lining with a hysteroscope
    order: ["hysteroscopy with radiofrequency endometrial ablation", "hysteroscopic ablation of the endometrium"]
  - code: "81025"
    label: Urine pregnancy test
    role: no_authorization
    order: ["urine hCG on the day"]
records:
  visit:
    title: Gynecology visit
    kind: progress_note
    author: Gynecology
    topics: [exam, bleeding, contraception, cavity, sound]
    filler:
      - "Soaks through protection and passes clots. Wants no future pregnancy."
      - "Cervix looks healthy, with no discharge or motion tenderness."
      - "Adnexa are not enlarged."
      - "Explained that periods may lighten rather than stop."
  biopsy:
    title: Endometrial biopsy report
    kind: lab_result
    author: Pathology
    topics: [biopsy, pathology, endometrium, hyperplasia]
    filler:
      - "Received in formalin: tan fragments, 1.5 cm in aggregate."
      - "Entirely submitted in one cassette; adequate for diagnosis."
      - "No plasma cells or chorionic villi."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, treatment, tranexamic, IUD, cesarean, surgical history]
    filler:
      - "Heavy menses came up again."
      - "Von Willebrand screen and TSH were normal."
      - "Surgical and obstetric history was updated."
facts:
  treatments:
    type: count
    label: Medical treatments that failed
    record: visit
    items:
      - name: Oral hormones
        record: primary
        counts: ["Flooded through six cycles of the combined pill.", "Oral progestin, taken as directed, did not slow the flow."]
        near_miss: ["Was on the pill at twenty, before any bleeding problem, and not since.", "Has a norethindrone prescription that she never started."]
      - name: A hormonal intrauterine device
        counts: ["Bled steadily for a year with a levonorgestrel IUD, since removed.", "The LNG-IUD failed to control the bleeding and was taken out."]
        near_miss: ["The only IUD she ever had was copper, long ago.", "Booked a hormonal IUD insertion and backed out."]
      - name: Tranexamic acid
        record: primary
        counts: ["Tranexamic acid with each period barely helped.", "TXA for four cycles: no better."]
        near_miss: ["Tranexamic acid was suggested, and she preferred not to.", "Had TXA once during a delivery, never for periods."]
    complete: ["Between her PCP's note and mine, the treatment history is complete."]
  histology:
    type: flag
    label: Hyperplasia or cancer on biopsy
    record: biopsy
    present: ["Crowded glands with nuclear atypia, diagnostic of endometrial intraepithelial neoplasia.", "Endometrial hyperplasia without atypia."]
    absent: ["Clinical concern for hyperplasia is noted; sections show normal secretory endometrium.", "Proliferative endometrium with breakdown. Negative for hyperplasia and carcinoma."]
  biopsy_age:
    type: recency
    label: Months since the biopsy
    record: biopsy
    unit: months
    range: [2, 18]
    dates_record: true
    say: ["Collected {date}.", "Specimen obtained on {date}."]
  cavity:
    type: number
    label: Uterine depth in centimeters
    record: visit
    range: [7, 13]
    step: 0.5
    say: ["Uterus sounds to {value} cm.", "Depth from external os to fundus is {value} cm."]
  contraception:
    type: flag
    label: Dependable contraception
    record: visit
    present: ["Tubes were removed after her last delivery.", "Her only partner has had a vasectomy, confirmed by semen analysis."]
    absent: ["Is sexually active with a man, uses nothing, and counts on the ablation to prevent pregnancy.", "Her husband keeps putting off a vasectomy; they rely on withdrawal and she declines other methods."]
  scar:
    type: flag
    label: Classical cesarean or full-thickness myomectomy
    record: primary
    present: ["Her preterm cesarean was through a vertical incision in the upper uterus (classical).", "Had an open myomectomy that entered the cavity."]
    absent: ["One cesarean: the skin scar is vertical, but the op note records a low transverse uterine incision.", "Laparoscopy for an ovarian cyst; the uterus has never been cut."]
criteria:
  - {id: treatments, text: "At least {limit} of these treatments were used for the bleeding and failed.", fact: treatments, at_least: 1}
  - id: biopsy
    text: "A recent biopsy is benign."
    all:
      - {id: benign, text: "It shows neither hyperplasia nor cancer.", fact: histology, equals: false}
      - {id: recent, text: "It was taken at most {limit} months before the date of service.", fact: biopsy_age, at_most: 12}
  - {id: cavity, text: "The uterus is at most {limit} cm deep.", fact: cavity, at_most: 11}
  - {id: contraception, text: "The member has dependable contraception.", fact: contraception, equals: true}
exclusions:
  - {id: scar, text: "The member has had a classical cesarean or a myomectomy through the whole uterine wall.", fact: scar, equals: true}
lines:
  commercial: {treatments: 2}
  medicaid: {recent: 6}
earlier:
  - {until: 2026-03-31, changes: {cavity: 10}}
updates:
  - lines: [commercial, medicaid]
    limits: {recent: 10}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
