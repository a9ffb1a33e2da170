number: MP-102
title: Bariatric surgery
service_type: surgical
specialty: Bariatric surgery
basis: NCD 100.1
overview: >-
  Gastric bypass and sleeve gastrectomy produce lasting weight loss and often reverse the illnesses that come
  with obesity. They also change eating for life. The plan covers them for members whose weight has already
  caused disease and who have not succeeded with medical treatment. Gastric balloons are not covered.
patients: {ages: [26, 68]}
sites: [inpatient_hospital, outpatient_hospital]
diagnoses:
  - {code: E66.01, label: Severe obesity from excess calories}
services:
  - code: "43644"
    label: Laparoscopic gastric bypass with a Roux limb
    order: ["laparoscopic Roux-en-Y gastric bypass", "lap RYGB"]
  - code: "43775"
    label: Laparoscopic sleeve gastrectomy
    order: ["laparoscopic sleeve gastrectomy", "lap vertical sleeve"]
  - code: "43290"
    label: Endoscopic placement of a weight-loss balloon
    role: not_covered
    order: ["endoscopic intragastric balloon as a bridge to surgery"]
  - code: "43281"
    label: Laparoscopic repair of a paraesophageal hernia
    role: add_on
    order: ["paraesophageal hernia repair at the same sitting"]
    criteria:
      - {id: hernia, text: "Imaging or endoscopy shows part of the stomach lying beside the esophagus in the chest.", fact: hernia, equals: true}
records:
  visit:
    title: Bariatric surgery consultation
    kind: progress_note
    author: Bariatric surgery
    topics: [consultation, weight, height, BMI, facility, accreditation]
    filler:
      - "Heavy since grade school, with steady gain through adult life. Attended our information seminar."
      - "No dysphagia, no prior foregut surgery."
      - "Central adiposity. Abdomen soft, liver edge not felt."
      - "Discussed leak, bleeding, stricture and the need for vitamins for life."
  program:
    title: Medical weight management summary
    kind: outside_record
    author: Obesity medicine
    topics: [diet, weight program, dietitian, nutrition, supervised]
    filler:
      - "Recall shows skipped breakfasts, sweetened drinks and large evening meals."
      - "Plan of care: calorie target, protein first, food log, daily walking."
      - "Does most of the cooking at home. Reads labels accurately."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Internal medicine
    topics: [primary care, comorbidity, diabetes, sleep apnea, blood pressure]
    filler:
      - "Routine visit; brings a form from the weight clinic."
      - "No striae, moon facies or proximal weakness. Thyroid not enlarged."
      - "Immunizations reviewed."
  psychology:
    title: Behavioral health evaluation
    kind: outside_record
    author: Health psychology
    topics: [psychology, behavioral, alcohol, substance, eating]
    filler:
      - "Seen alone for a clinical interview and questionnaires."
      - "Oriented, with linear thought. Describes the operation in {his} own words."
      - "Names a sister as main support."
facts:
  bmi: {type: bmi, label: Body mass index, record: visit, range: [31, 48]}
  comorbidities:
    type: count
    label: Diseases related to obesity
    record: primary
    items:
      - name: Type 2 diabetes
        counts: ["T2DM, confirmed on two A1c results and under treatment here.", "Adult-onset diabetic; foot check done, eye exam due."]
        near_miss: ["Both parents have type 2 diabetes; {his} own A1c is normal.", "Screened for diabetes because of thirst, and results were normal."]
      - name: Obstructive sleep apnea
        counts: ["Uses CPAP nightly for OSA proven in the sleep lab.", "Polysomnogram showed severe obstructive apnea; mask refitted."]
        near_miss: ["Snores, but the sleep study found no apnea.", "Asked about a friend's CPAP; {his} own study was normal."]
      - name: Hypertension
        record: program
        counts: ["Takes two agents for established HTN.", "Long-standing high blood pressure, on treatment."]
        near_miss: ["One high BP reading with too small a cuff; normal ever since, untreated.", "Ambulatory monitor ruled out hypertension."]
    complete: ["No weight-related illness is known beyond any that this office or the weight clinic has recorded."]
  outcome:
    type: flag
    label: Medical treatment of obesity failed
    record: program
    present:
      - "Followed the plan closely, lost nine pounds, and put it all back on while still attending."
      - "Despite meal replacements and honest logs, the scale ended where it began."
    absent:
      - "Has lost steadily and met every target we set; the present approach is working well."
      - "Excellent response, ahead of goal and still losing, though {he} would like faster results."
  program_months:
    type: duration
    label: Months in a supervised weight program
    course: supervised weight program
    record: program
    ended_in: visit
    unit: months
    range: [2, 11]
    started: ["Enrolled {date} and seen monthly by physician and dietitian.", "Intake visit {date}; no monthly weigh-in missed."]
    ended: ["Last visit to the medical weight program was on {date}.", "Supervised diet visits ran through {date}."]
  certified:
    type: flag
    label: Certified bariatric facility
    record: visit
    present: ["The hospital where I will operate holds current MBSAQIP accreditation.", "Our unit is a nationally certified bariatric center."]
    absent: ["Our hospital has applied for bariatric accreditation and awaits its first survey.", "I trained at a certified center; the hospital booked for this case is not one."]
  substance:
    type: flag
    label: Untreated alcohol or drug use disorder
    record: psychology
    present:
      - "Drinks a pint of vodka most nights, shakes in the morning, and declines help for it."
      - "Uses cocaine several days a week, has lost a job over it, and is in no treatment."
    absent:
      - "Father was an alcoholic, which is why {he} does not drink. No drug use."
      - "Drank heavily in college; now a glass at weddings, and no drugs."
  hernia:
    type: flag
    label: Paraesophageal hernia
    record: visit
    present: ["On the barium swallow, the fundus has rolled up into the chest alongside the esophagus.", "EGD found a type III paraesophageal hernia."]
    absent: ["Barium swallow shows a 1 cm sliding hiatal hernia, with the fundus below the diaphragm.", "A paraesophageal hernia was queried on a chest film, and EGD found none."]
criteria:
  - {id: bmi, text: "Body mass index at the surgical consultation is at least {limit}.", fact: bmi, at_least: 35}
  - {id: comorbidity, text: "The member has at least {limit} of these diseases related to obesity.", fact: comorbidities, at_least: 1}
  - {id: medical, text: "Medical treatment of obesity was unsuccessful.", fact: outcome, equals: true}
  - {id: program, text: "A supervised weight program lasted at least {limit} months.", fact: program_months, at_least: 6, waived: true}
  - {id: facility, text: "The hospital is certified as a bariatric surgery center.", fact: certified, equals: true, waived: true}
exclusions:
  - {id: substance, text: "The member has a current, untreated alcohol or drug use disorder.", fact: substance, equals: true, waived: true}
lines:
  commercial: {program: required, substance: required}
  medicaid: {bmi: 40, substance: required}
earlier:
  - {until: 2013-09-23, changes: {facility: required}}
updates:
  - lines: [commercial, medicaid]
    limits: {bmi: 42}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-03, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-05-01}]
