number: RX-303
title: Intravenous tocilizumab for giant cell arteritis
service_type: drug
specialty: Rheumatology
overview: >-
  Tocilizumab lets members with giant cell arteritis come off glucocorticoids sooner. The plan asks for a proven diagnosis
  and a reason why steroids alone will not do. The drug lowers neutrophils and can perforate a diseased colon.
patients: {ages: [56, 86]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: M31.5, label: Giant cell arteritis with polymyalgia rheumatica}
  - {code: M31.6, label: Giant cell arteritis without polymyalgia}
services:
  - {code: J3262, label: "Tocilizumab, per 1 mg", order: ["IV tocilizumab every four weeks", "monthly tocilizumab infusions"], units: 2400, max_units: 3600}
  - {code: "80061", label: Cholesterol and triglyceride panel, role: no_authorization, order: ["a monitoring lipid panel"]}
  - code: J3489
    label: Zoledronic acid, per 1 mg
    role: add_on
    order: ["zoledronic acid to protect the bones"]
    units: 5
    max_units: 5
    criteria: [{id: bones, text: "Glucocorticoids have been taken for at least {limit} weeks.", fact: steroid_weeks, at_least: 16}]
records:
  visit:
    title: Vasculitis clinic note
    kind: progress_note
    author: Rheumatology
    topics: [prednisone, taper, relapse, headache, exam]
    filler: ["The illness first showed itself as temple pain and a sore scalp when combing.", "Has never lost vision.", "Radial pulses equal; no subclavian bruit.", "Knows to go to the ED for any change in sight."]
  workup:
    title: Temporal artery ultrasound and biopsy
    kind: procedure_report
    author: Vascular surgery
    topics: [biopsy, pathology, ultrasound, halo]
    filler: ["Both temporal arteries were scanned before the incision.", "A 2 cm segment was removed under local anesthetic.", "Brow movement was intact afterward."]
  primary:
    title: Internal medicine visit
    kind: progress_note
    author: Internal medicine
    topics: [steroid side effects, blood count, neutrophils, bowel history]
    filler: ["Routine visit; rheumatology manages the arteritis.", "Hearing aids are working well.", "Heart regular, chest clear."]
facts:
  biopsy:
    type: flag
    label: Arteritis on biopsy
    record: workup
    present: ["Sections show a transmural lymphohistiocytic infiltrate with multinucleated cells along a broken elastica.", "Pathology: granulomatous inflammation of the media."]
    absent: ["Sections show medial calcification only; giant cells and inflammation were sought at many levels and not found.", "Pathology: age-related intimal thickening, no arteritis."]
  halo:
    type: flag
    label: Halo sign on ultrasound
    record: workup
    present: ["A dark circumferential cuff surrounds the frontal branch and persists under compression.", "Duplex: noncompressible halo on both sides."]
    absent: ["An apparent halo vanished when gain was corrected; the walls are thin and compress fully.", "Duplex shows bright plaque and no hypoechoic wall swelling."]
  steroid_weeks:
    type: duration
    label: Weeks of glucocorticoid
    course: glucocorticoid
    record: primary
    ended_in: visit
    unit: weeks
    range: [6, 36]
    started: ["Prednisone for the arteritis dates from {date}.", "First steroid dose for GCA was on {date}."]
    ended: ["Still on prednisone, without a break, when reviewed on {date}.", "Nurse call {date}: has taken prednisone daily since the outset."]
  relapse:
    type: flag
    label: Relapse during the taper
    record: visit
    present: ["When prednisone came down, jaw pain on chewing returned with a jump in ESR, and we had to go back up.", "The last prednisone step down brought the arteritic headache back; it cleared on the higher dose."]
    absent: ["One headache during the taper was sinusitis. The arteritis has stayed quiet at each step.", "Fears a relapse, though every reduction so far has gone smoothly."]
  toxicity:
    type: flag
    label: Serious glucocorticoid harm
    record: primary
    present: ["Never diabetic before prednisone, {he} now needs insulin twice a day.", "Steroids brought on a manic psychosis that needed admission."]
    absent: ["Face is a little rounder on steroids; sugars, mood and bones have held up.", "Warned of steroid diabetes, fracture and psychosis, and has had none of them."]
  anc: {type: number, label: Neutrophils per microliter, record: primary, range: [1200, 5200], step: 100, say: ["CBC shows an ANC of {value}/uL.", "Absolute neutrophils {value}/uL."]}
  diverticulitis:
    type: flag
    label: History of diverticulitis
    record: primary
    present: ["Was once admitted with an inflamed sigmoid diverticulum and a small abscess.", "PMH: two CT-proven bouts of diverticulitis, treated at home."]
    absent: ["Colonoscopy noted scattered diverticula, which have never been inflamed.", "Spouse had surgery for diverticulitis; {he} has had no bowel trouble."]
criteria:
  - id: proven
    text: "The diagnosis is confirmed."
    any:
      - {id: biopsy, text: "Temporal artery biopsy shows arteritis.", fact: biopsy, equals: true}
      - {id: halo, text: "Ultrasound shows a halo sign.", fact: halo, equals: true}
  - id: steroids
    text: "Glucocorticoids alone will not do."
    any:
      - {id: toxicity, text: "They have caused diabetes, a fracture or psychosis.", fact: toxicity, equals: true}
      - id: refractory
        text: "The disease came back despite a full course."
        all:
          - {id: course, text: "Glucocorticoids have been taken for at least {limit} weeks.", fact: steroid_weeks, at_least: 12}
          - {id: relapse, text: "The arteritis relapsed during the taper.", fact: relapse, equals: true}
  - {id: anc, text: "The neutrophil count is at least {limit} per microliter.", fact: anc, at_least: 2000}
exclusions:
  - {id: diverticulitis, text: "The member has ever had diverticulitis.", fact: diverticulitis, equals: true}
lines: {commercial: {course: 8}, medicaid: {course: 24}}
earlier: [{until: 2025-09-30, changes: {halo: waived}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {anc: 2400}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-10-01}]
