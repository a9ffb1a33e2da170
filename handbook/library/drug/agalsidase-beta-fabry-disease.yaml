number: RX-350
title: Agalsidase beta for Fabry disease
service_type: drug
specialty: Medical genetics
overview: >-
  Agalsidase beta replaces the enzyme that is missing in Fabry disease. Many GLA variants are harmless, so the plan asks for
  firm proof of the disease and for signs that it is affecting an organ. It is not combined with migalastat.
patients: {ages: [20, 66], sex: male}
sites: [home, office, outpatient_hospital]
diagnoses:
  - {code: E75.21, label: Fabry disease}
services:
  - {code: J0180, label: "Agalsidase beta, per 1 mg", order: ["agalsidase beta every two weeks", "enzyme replacement with agalsidase beta"], units: 910, max_units: 1430}
  - code: "75561"
    label: Heart MRI without and with contrast
    role: add_on
    order: ["a baseline cardiac MRI with gadolinium"]
    criteria: [{id: thick, text: "The left ventricular wall is at least {limit} mm thick.", fact: wall, at_least: 13}]
records:
  visit:
    title: Lysosomal disease clinic note
    kind: progress_note
    author: Medical genetics
    topics: [pain, hands and feet, exam, family history]
    filler: ["Came to attention through screening of his mother's family.", "No stroke or hearing loss.", "A few dark red papules lie around the navel.", "Drew the pedigree and explained X-linked inheritance."]
  enzyme:
    title: Enzyme and gene report
    kind: lab_result
    author: Biochemical genetics
    topics: [alpha-galactosidase, enzyme, GLA, variant]
    filler: ["Leukocytes were isolated on the day of receipt.", "The control enzyme was normal.", "All seven GLA exons were sequenced."]
  heart:
    title: Echocardiogram
    kind: imaging_report
    author: Cardiology
    topics: [echo, wall thickness, heart]
    filler: ["Systolic function is preserved.", "No outflow obstruction.", "The aortic root is normal in size."]
  kidney:
    title: Nephrology letter
    kind: outside_record
    author: Nephrology
    topics: [albuminuria, kidney, migalastat, other treatment]
    filler: ["Seen for a renal assessment.", "Ultrasound shows a few parapelvic cysts.", "No edema."]
facts:
  activity: {type: number, label: Enzyme activity in percent of normal, record: enzyme, range: [1, 18], say: ["Alpha-galactosidase A is {value}% of the normal mean.", "Residual alpha-Gal A activity: {value}%."]}
  variant:
    type: flag
    label: Pathogenic GLA variant
    record: enzyme
    present: ["He is hemizygous for a GLA missense change known to cause disease (ACMG class 5).", "GLA p.Asn215Ser is present, an established cause of Fabry disease."]
    absent: ["A novel GLA missense change is present; the evidence is too thin to call it pathogenic (class 3).", "GLA: one variant of uncertain significance, and nothing else."]
  pain:
    type: flag
    label: Neuropathic pain of the hands or feet
    record: visit
    present: ["With heat or fever his palms and soles feel as if on fire.", "Keeps his feet in cold water on summer nights for the burning and stabbing."]
    absent: ["A cousin has the burning hands and feet; he has never had them.", "His only foot pain is a plantar fasciitis on the first steps of the day."]
  wall: {type: number, label: Left ventricular wall in mm, record: heart, range: [8, 17], say: ["Maximal LV wall thickness is {value} mm.", "The thickest segment, the basal septum, measures {value} mm."]}
  albuminuria: {type: number, label: Urine albumin-to-creatinine ratio in mg/g, record: kidney, range: [5, 60], step: 5, say: ["First-morning UACR is {value} mg/g.", "Urine albumin: {value} mg per g of creatinine."]}
  migalastat:
    type: flag
    label: Migalastat will continue
    record: kidney
    present: ["He takes migalastat on alternate days, and I would keep it going alongside infusions.", "The oral chaperone, migalastat, has been renewed for a year and will not be stopped for enzyme therapy."]
    absent: ["His uncle is on migalastat; he has never taken it.", "A short trial of migalastat ended for good because of headaches."]
criteria:
  - id: proven
    text: "At least {limit} of these confirm the diagnosis."
    n: 1
    of:
      - {id: enzyme, text: "Alpha-galactosidase A activity is below {limit} percent of normal.", fact: activity, below: 5}
      - {id: variant, text: "There is a pathogenic GLA variant.", fact: variant, equals: true}
  - id: organs
    text: "At least {limit} of these show that an organ is affected."
    n: 1
    of:
      - {id: pain, text: "There is neuropathic pain in the hands or feet.", fact: pain, equals: true}
      - {id: heart, text: "The left ventricular wall is more than {limit} mm thick.", fact: wall, above: 12}
      - {id: kidney, text: "The urine albumin-to-creatinine ratio is above {limit} mg/g.", fact: albuminuria, above: 30}
exclusions:
  - {id: migalastat, text: "Migalastat will be taken at the same time.", fact: migalastat, equals: true}
lines: {commercial: {proven: 2}, medicaid: {organs: 2}}
earlier: [{until: 2025-12-31, changes: {pain: waived}}]
updates:
  - lines: [commercial]
    limits: {kidney: 20}
    notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-10}, {issued: 2025-12, starts: 2026-02-01}, {issued: 2026-03}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [commercial]
    limits: {enzyme: 8}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
