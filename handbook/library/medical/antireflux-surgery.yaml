number: MP-135
title: Laparoscopic fundoplication
service_type: surgical
specialty: Foregut surgery
overview: >-
  Wrapping the stomach around the esophagus stops reflux mechanically. Heartburn alone does not prove reflux,
  and a wrap around an esophagus that cannot empty makes swallowing far worse. The plan asks for objective
  proof, a trial of acid suppression and a motility study.
patients: {ages: [28, 74]}
sites: [outpatient_hospital, inpatient_hospital]
diagnoses:
  - {code: R12, label: Heartburn}
  - {code: K44.9, label: Hiatal hernia}
services:
  - code: "43280"
    label: Laparoscopic wrap of the stomach around the esophagus
    order: ["laparoscopic Nissen fundoplication", "lap Toupet wrap"]
  - code: "43257"
    label: Endoscopic heat treatment of the lower esophageal muscle
    role: not_covered
    order: ["endoscopic radiofrequency treatment of the LES"]
records:
  visit:
    title: Foregut surgery consultation
    kind: progress_note
    author: General surgery
    topics: [consultation, heartburn, PPI, weight, BMI]
    filler:
      - "Burning behind the breastbone and sour fluid at night, despite raising the bed."
      - "Cardiac causes have been excluded."
      - "Abdomen soft and unscarred."
      - "Discussed gas bloat, trouble belching and the staged diet."
  endoscopy:
    title: Upper endoscopy
    kind: procedure_report
    author: Gastroenterology
    topics: [endoscopy, EGD, esophagitis, PPI]
    filler:
      - "The scope was passed to the second part of the duodenum."
      - "A 2 cm sliding hiatal hernia is present."
      - "Stomach and duodenum look normal. Biopsies show no eosinophils or H. pylori."
  physiology:
    title: Manometry and pH study
    kind: procedure_report
    author: Gastrointestinal motility
    topics: [manometry, pH, acid exposure, motility, achalasia]
    filler:
      - "Ten supine water swallows were recorded."
      - "The pH probe was placed 5 cm above the sphincter, with acid suppression held beforehand."
      - "Meals were marked in the diary and left out of the analysis."
facts:
  esophagitis:
    type: choice
    label: Esophagitis at endoscopy
    record: endoscopy
    options:
      none: {label: none, say: ["The Z-line is a little irregular, with no mucosal breaks.", "Faint distal redness without erosion."]}
      a: {label: Los Angeles grade A, say: ["One 3 mm erosion above the Z-line, LA-A.", "Two tiny mucosal breaks, each under 5 mm (grade A)."]}
      b: {label: Los Angeles grade B, say: ["Erosions up to 12 mm long that do not bridge folds, LA-B.", "Several long, separate mucosal breaks (grade B)."]}
      severe: {label: Los Angeles grade C or D, say: ["Erosions run together across folds over half the circumference, LA-C.", "Circumferential distal ulceration (grade D)."]}
  acid:
    type: number
    label: Acid exposure time in percent
    record: physiology
    range: [2, 12]
    step: 0.2
    say: ["Distal pH was under 4 for {value}% of the whole study.", "Total AET {value}%."]
  ppi_weeks:
    type: duration
    label: Weeks of a twice-daily proton pump inhibitor
    course: twice-daily proton pump inhibitor
    record: endoscopy
    ended_in: visit
    unit: weeks
    range: [3, 18]
    started: ["Was stepped up from antacids to twice-daily pantoprazole on {date}.", "BID PPI dates from {date}."]
    ended: ["Took the twice-daily PPI until {date}, and still had symptoms.", "BID acid suppression was given up as a failure on {date}."]
  bmi: {type: bmi, label: Body mass index, record: visit, range: [23, 43]}
  achalasia:
    type: flag
    label: Achalasia or absent peristalsis
    record: physiology
    present: ["None of the swallows produced a contraction in the esophageal body.", "The LES fails to relax and every swallow pressurizes the whole esophagus, a type II achalasia pattern."]
    absent: ["Two swallows were weak and eight normal; the sphincter relaxes fully.", "Done to rule out achalasia: IRP and peristalsis are normal."]
criteria:
  - id: proof
    text: "Reflux has been shown objectively."
    any:
      - {id: esophagitis, text: "Endoscopy shows esophagitis of {limit}.", fact: esophagitis, one_of: [b, severe]}
      - {id: acid, text: "Acid exposure time is more than {limit}%.", fact: acid, above: 6}
  - {id: ppi, text: "A proton pump inhibitor was taken twice a day for at least {limit} weeks.", fact: ppi_weeks, at_least: 8}
  - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 40}
exclusions:
  - {id: achalasia, text: "Manometry shows achalasia or no peristalsis.", fact: achalasia, equals: true}
lines:
  commercial: {bmi: 35}
  medicaid: {ppi: 12}
earlier:
  - {until: 2025-12-31, changes: {esophagitis: [severe]}}
updates:
  - lines: [commercial, medicaid]
    limits: {bmi: 38}
    notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-11, starts: 2026-11-01}, {issued: 2025-12, starts: 2026-02-01}, {issued: 2026-03, starts: 2026-08-01}]
  - lines: [commercial, medicaid]
    limits: {ppi: 10}
    notices: [{issued: 2026-02, starts: 2026-03-01}]
