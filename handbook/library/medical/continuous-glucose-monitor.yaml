number: MP-204
title: Continuous glucose monitor
service_type: dme
specialty: Endocrinology
basis: LCD L33822
overview: >-
  A sensor under the skin reports glucose every few minutes and warns of lows. The benefit is established
  for people who take insulin and for those with dangerous hypoglycemia on other treatment. The member
  must be trained and under a clinician's regular care for diabetes.
patients: {ages: [38, 84]}
sites: [home]
diagnoses:
  - {code: E11.65, label: Type 2 diabetes with hyperglycemia}
  - {code: E11.42, label: Type 2 diabetes with polyneuropathy}
  - {code: E11.22, label: Type 2 diabetes with chronic kidney disease}
services:
  - code: A4239
    label: One month of sensors and supplies for a glucose monitor
    order: ["a ninety-day supply of CGM sensors", "continuous glucose sensors and supplies for one quarter"]
    units: 3
    max_units: 3
  - code: E2103
    label: Receiver for a continuous glucose monitor
    order: ["a stand-alone CGM receiver"]
  - code: "83036"
    label: Hemoglobin A1c test
    role: no_authorization
    order: ["a hemoglobin A1c"]
records:
  visit:
    title: Telephone note on glucose monitoring
    kind: outside_record
    author: Endocrinology
    topics: [insulin, regimen, injections, treatment]
    filler:
      - "Brief call about equipment only; this was not an office or video visit."
      - "Fingertips are sore, and {he} would like to see what happens overnight."
      - "No trouble with adhesives. Would wear the sensor on the back of the arm."
  clinic:
    title: Diabetes follow-up
    kind: progress_note
    author: Internal medicine
    topics: [office visit, last seen, follow-up, diabetes control]
    filler:
      - "Meals are irregular and the largest is late in the evening."
      - "Feet inspected: skin intact, pulses present."
      - "Reminded about the dilated eye exam."
  education:
    title: Diabetes educator's note
    kind: outside_record
    author: Diabetes education
    topics: [training, education, meter download, hypoglycemia, lows]
    filler:
      - "Meter clock was an hour off and has been reset."
      - "Went over the plate method and reading a label."
      - "Keeps glucose tablets in the car and by the bed."
facts:
  regimen:
    type: choice
    label: Insulin regimen
    record: visit
    options:
      intensive:
        label: three or more insulin injections a day
        say: ["Takes glargine at bedtime and lispro before each of three meals.", "On basal-bolus, four shots daily."]
      basal:
        label: one or two insulin injections a day
        say: ["{His} only insulin is degludec each morning; mealtime doses were discussed and never started.", "Injects 70/30 before breakfast and supper."]
      none:
        label: no insulin
        say: ["Needed insulin for a few days in the hospital once; at home it has only ever been tablets, including glipizide.", "The weekly shot {he} calls insulin is in fact semaglutide, taken with glimepiride and nothing else for sugar."]
  lows:
    type: number
    label: Lows under 54 mg/dL despite treatment changes
    record: education
    range: [0, 4]
    say:
      - "Since {his} doses were cut back twice, the number of readings under 54 mg/dL on the download is {value}."
      - "Separate episodes below 54 mg/dL after repeated medication adjustments: {value}."
  rescue:
    type: flag
    label: A low that needed another person's help
    record: clinic
    present:
      - "Before any of the dose changes, {his} daughter once found {him} confused at a glucose of 41 and had to spoon in syrup."
      - "Earlier in treatment EMS gave IV dextrose for a sugar of 36, when {he} could not be roused."
    absent:
      - "There is glucagon in the house, never used; {he} has always dealt with any shakiness unaided."
      - "It was {his} brother who needed paramedics for a low. Nobody has ever had to help {him} with one."
  seen:
    type: recency
    label: Months since the last diabetes visit
    record: clinic
    dates_record: true
    unit: months
    range: [2, 11]
    say:
      - "Seen in person on {date} to go over diabetes control."
      - "Office visit of {date}, for review of sugars and treatment."
  trained:
    type: flag
    label: Trained to use the monitor
    record: education
    present:
      - "Placed a demo sensor unaided, set both alarms and explained the trend arrows back to me."
      - "Completed our sensor class, with a correct return demonstration."
    absent:
      - "Good fingerstick technique. Missed the sensor class, and nobody in the household has been shown the device."
      - "Took a CGM brochure; hands-on teaching has not happened yet."
criteria:
  - id: need
    text: "Treatment carries a risk that continuous readings reduce."
    any:
      - {id: insulin, text: "The member takes {limit}.", fact: regimen, one_of: [intensive, basal]}
      - {id: recurrent, text: "At least {limit} lows under 54 mg/dL occurred despite changes in treatment.", fact: lows, at_least: 2}
      - {id: severe, text: "A low has needed another person's help.", fact: rescue, equals: true}
  - {id: training, text: "The member or a caregiver has been trained to use the monitor.", fact: trained, equals: true}
  - {id: visit, text: "An office or video visit for diabetes took place no more than {limit} months before the date of service.", fact: seen, at_most: 6}
lines:
  commercial: {visit: 9}
  medicaid: {visit: 4, training: waived}
earlier:
  - {until: 2023-04-15, changes: {insulin: [intensive], recurrent: waived, severe: waived}}
updates:
  - lines: [commercial, medicaid]
    limits: {visit: 5}
    notices: [{issued: 2026-01, starts: 2026-03-01}, {issued: 2026-02}]
