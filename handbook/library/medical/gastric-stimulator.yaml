number: MP-137
title: Gastric electrical stimulation
service_type: surgical
specialty: Foregut surgery
overview: >-
  Electrodes in the stomach wall can lessen vomiting from gastroparesis when medicines fail. They do little for pain
  or bloating. Opioids and daily cannabis cause the same symptoms, and must be out of the picture first.
patients: {ages: [24, 68]}
sites: [outpatient_hospital, inpatient_hospital]
diagnoses:
  - {code: K31.84, label: Gastroparesis}
  - {code: R11.2, label: Nausea with vomiting}
services:
  - code: "43647"
    label: Laparoscopic placement of stimulating leads in the stomach wall
    order: ["laparoscopic placement of gastric stimulator leads", "gastric neurostimulator electrode implantation"]
  - code: "44186"
    label: Laparoscopic placement of a jejunal feeding tube
    role: add_on
    order: ["laparoscopic feeding jejunostomy"]
    criteria:
      - {id: weight_loss, text: "The member lost at least {limit}% of body weight in six months without intending to.", fact: weight_loss, at_least: 10}
records:
  visit:
    title: Surgical consultation
    kind: progress_note
    author: General surgery
    topics: [consultation, vomiting, nausea, medicines]
    filler:
      - "Full after a few bites and queasy most of the day. Keeps to small, low-fat meals."
      - "No previous gastric operation. Endoscopy showed no blockage."
      - "Mild epigastric fullness, without guarding."
      - "Explained that the device treats symptoms and will need adjusting."
  emptying:
    title: Gastric emptying study
    kind: imaging_report
    author: Nuclear medicine
    topics: [emptying, scintigraphy, retention, scan]
    filler:
      - "A standard labeled egg-white meal was eaten in full."
      - "Anterior and posterior images were taken hourly."
      - "Glucose was in range, and the meal was kept down."
  gastro:
    title: Gastroenterology follow-up
    kind: outside_record
    author: Gastroenterology
    topics: [gastroenterology, prokinetic, antiemetic, cannabis, opioid]
    filler:
      - "Has met with our dietitian."
      - "Thyroid tests and celiac serology were normal."
      - "No features of an eating disorder or rumination."
facts:
  retained:
    type: number
    label: Percent of the meal retained at four hours
    record: emptying
    range: [4, 44]
    say: ["Retention was 88% at one hour and {value}% at four.", "At the 4 h image, {value}% of the meal is still in the stomach."]
  study_age:
    type: recency
    label: Months since the emptying study
    record: emptying
    unit: months
    range: [3, 32]
    dates_record: true
    say: ["Scintigraphy performed {date}.", "Imaged on {date}."]
  vomiting:
    type: number
    label: Vomiting episodes a week
    record: visit
    range: [2, 16]
    say: ["By {his} diary, throws up {value} times in an average week.", "Emesis x{value} weekly, not counting dry heaves."]
  medicines:
    type: count
    label: Medicines that failed or were not tolerated
    record: visit
    items:
      - name: Metoclopramide
        record: gastro
        counts: ["Metoclopramide had to be stopped for facial twitching.", "Full-dose metoclopramide before meals did nothing."]
        near_miss: ["Would not start metoclopramide after reading its boxed warning.", "Metoclopramide was discussed, never prescribed."]
      - name: Erythromycin
        record: gastro
        counts: ["Erythromycin as a prokinetic wore off and then failed altogether.", "Cycled liquid erythromycin without benefit."]
        near_miss: ["Has had erythromycin only as an eye ointment.", "The erythromycin prescription was never filled."]
      - name: Ondansetron
        counts: ["Vomits through scheduled ondansetron.", "Ondansetron three times daily made no difference."]
        near_miss: ["Has a box of ondansetron, none of which {he} has tried.", "A sister swears by ondansetron; {he} has not had it."]
    complete: ["No prokinetic or antiemetic has been used other than as noted by GI or here."]
  confounder:
    type: choice
    label: Use of opioids or cannabis
    record: gastro
    options:
      neither: {label: neither, say: ["Had a few hydrocodone after a tooth extraction years ago; no opioids or marijuana now.", "Tried cannabis in college only. Takes no narcotics."]}
      opioid: {label: an opioid, say: ["Gets oxycodone from another office for {his} back and takes it every day. No cannabis.", "Wears a fentanyl patch continuously; denies marijuana."]}
      cannabis: {label: cannabis, say: ["Smokes marijuana morning and night for appetite. No opioids.", "Vapes THC daily and takes long hot showers; no narcotics."]}
  weight_loss:
    type: number
    label: Percent of weight lost in six months
    record: gastro
    range: [2, 18]
    say: ["Without trying, {he} is down {value}% of body weight in half a year.", "Unintended loss over six months: {value}% of usual weight."]
criteria:
  - id: delay
    text: "A recent study shows delayed emptying."
    all:
      - {id: retained, text: "More than {limit}% of the meal remained at four hours.", fact: retained, above: 10}
      - {id: recent, text: "The study was done at most {limit} months before the date of service.", fact: study_age, at_most: 24}
  - {id: vomiting, text: "The member vomits at least {limit} times a week.", fact: vomiting, at_least: 7}
  - {id: medicines, text: "At least {limit} of these medicines failed or were not tolerated.", fact: medicines, at_least: 2}
exclusions:
  - {id: confounder, text: "The member uses {limit} every day.", fact: confounder, one_of: [opioid, cannabis]}
lines:
  commercial: {retained: 20}
  medicare_advantage: {vomiting: 4}
earlier:
  - {until: 2025-12-31, changes: {confounder: [opioid]}}
updates:
  - lines: [commercial]
    limits: {vomiting: 5}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-11, starts: 2026-10-01}, {issued: 2025-12, starts: 2026-11-01}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-04}]
  - lines: [medicaid]
    limits: {recent: 20}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-10}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-04}]
