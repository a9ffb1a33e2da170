number: RX-344
title: Long-acting pasireotide for acromegaly
service_type: drug
specialty: Endocrinology
overview: >-
  Pasireotide controls growth hormone in some members whom older drugs have failed. It raises blood sugar in most who take it
  and can lengthen the QT interval, so it follows surgery and a preferred drug.
patients: {ages: [28, 74]}
sites: [office]
diagnoses:
  - {code: E22.0, label: Acromegaly}
services:
  - {code: J2502, label: "Long-acting pasireotide, per 1 mg", order: ["monthly intramuscular pasireotide", "pasireotide LAR"], units: 240, max_units: 420}
  - code: "76705"
    label: Limited ultrasound of the abdomen
    role: no_authorization
    order: ["a baseline gallbladder ultrasound"]
records:
  visit:
    title: Pituitary clinic note
    kind: progress_note
    author: Endocrinology
    topics: [acromegaly drugs, symptoms, ECG, exam]
    filler: ["Rings have been resized twice, and shoes are two sizes up.", "Sweats heavily.", "Broad hands and spaced lower teeth; fields full to confrontation.", "Will check sugars at home for the first months."]
  labs:
    title: Endocrine laboratory results
    kind: lab_result
    author: Clinical chemistry
    topics: [IGF-1, A1c, labs]
    filler: ["IGF-1 was measured by mass spectrometry.", "Morning cortisol is adequate.", "Potassium and magnesium are normal."]
  neurosurgery:
    title: Neurosurgery letter
    kind: outside_record
    author: Neurosurgery
    topics: [surgery, adenoma, resection, liver, past history]
    filler: ["Known to me for a growth hormone-secreting macroadenoma.", "The optic chiasm is not compressed.", "No diabetes insipidus."]
facts:
  igf: {type: number, label: IGF-1 as a multiple of the upper limit, record: labs, range: [0.8, 2.6], step: 0.1, say: ["IGF-1 is {value} times the upper limit for age.", "Somatomedin C (IGF-1): {value} x ULN."]}
  a1c: {type: number, label: Hemoglobin A1c in percent, record: labs, range: [5.4, 9.6], step: 0.1, say: ["A1c {value}%.", "Hemoglobin A1c is {value}%."]}
  surgery:
    type: choice
    label: Pituitary surgery
    record: neurosurgery
    options:
      done: {label: has been done, say: ["I debulked the adenoma through the sphenoid, leaving a remnant beside the carotid.", "S/p endoscopic transsphenoidal resection with a small residual."]}
      impossible: {label: is judged unsafe or futile by a neurosurgeon, say: ["The tumor wraps the carotid, and an operation would offer risk with no useful gain; I will not attempt it.", "The pituitary has never been operated on, and I consider the anesthetic risk prohibitive."]}
      declined: {label: was offered and declined, say: ["The adenoma is readily resectable and I urged surgery, but {he} will not have it.", "A good operative candidate who canceled the resection and prefers medicine."]}
  qtc: {type: number, label: QTc in milliseconds, record: visit, range: [400, 510], step: 2, say: ["ECG here: sinus rhythm, QTc {value} ms.", "Corrected QT measures {value} ms."]}
  tried:
    type: count
    label: Preferred acromegaly drugs that failed
    record: visit
    formulary: true
    complete: ["No other medical therapy for the acromegaly has been given than what these letters record."]
    items:
      - {name: octreotide, preferred: [commercial, medicare_advantage, medicaid], counts: ["Never came under control on a year of top-dose octreotide LAR."], near_miss: ["Had an octreotide scan at diagnosis, but no treatment with it."]}
      - {name: lanreotide, record: neurosurgery, preferred: [commercial, medicare_advantage], counts: ["The adenoma grew during lanreotide."], near_miss: ["Lanreotide was suggested, and I gather it was never started."]}
      - {name: cabergoline, preferred: [medicaid], counts: ["Cabergoline led to compulsive gambling and was stopped."], near_miss: ["The cabergoline bottle came back to clinic full."]}
      - {name: pegvisomant, record: neurosurgery, preferred: [commercial], counts: ["Pegvisomant was given up for disfiguring lumps at the injection sites."], near_miss: ["Refused daily pegvisomant injections outright."]}
  cirrhosis:
    type: flag
    label: Decompensated cirrhosis
    record: neurosurgery
    present: ["Hepatology now follows {him} for Child-Pugh C cirrhosis with ascites.", "Has lately needed paracenteses and lactulose for end-stage liver disease."]
    absent: ["Fatty liver was noted in passing, with no fibrosis on elastography.", "Father had cirrhosis; {his} own liver function is normal."]
criteria:
  - {id: igf, text: "IGF-1 is above {limit} times the upper limit of normal.", fact: igf, above: 1.3}
  - {id: surgery, text: "Pituitary surgery {limit}.", fact: surgery, one_of: [done, impossible]}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - id: safe
    text: "It is safe to start."
    all:
      - {id: a1c, text: "Hemoglobin A1c is at most {limit} percent.", fact: a1c, at_most: 8}
      - {id: qtc, text: "The QTc is at most {limit} ms.", fact: qtc, at_most: 480}
exclusions:
  - {id: cirrhosis, text: "The member has decompensated cirrhosis.", fact: cirrhosis, equals: true}
lines: {commercial: {step: 2}, medicare_advantage: {igf: 1}}
earlier: [{until: 2026-06-30, changes: {a1c: 7}}]
updates:
  - lines: [commercial, medicaid]
    limits: {igf: 1.6}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2026-04}, {issued: 2026-06, starts: 2026-06-10}]
  - lines: [medicaid, medicare_advantage]
    limits: {a1c: 7.1}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-03}]
