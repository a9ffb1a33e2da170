number: RX-322
title: Mepolizumab for chronic sinusitis with nasal polyps
service_type: drug
specialty: Otolaryngology
overview: >-
  Mepolizumab shrinks inflammatory polyps and lessens the need for surgery. The plan covers it for polyps on both sides that
  persist despite steroid sprays. A growth on one side alone needs a biopsy rather than a biologic.
patients: {ages: [26, 76]}
sites: [office]
diagnoses:
  - {code: J33.0, label: Polyps of the nasal cavity}
  - {code: J33.8, label: Polyps of the sinuses}
services:
  - {code: J2182, label: "Mepolizumab, per 1 mg", order: ["mepolizumab every four weeks in the office", "monthly mepolizumab"], units: 600, max_units: 700}
  - code: J7402
    label: Mometasone sinus implant, per 10 mcg
    role: add_on
    order: ["steroid-eluting ethmoid implants"]
    units: 270
    max_units: 270
    criteria: [{id: opened, text: "The ethmoid sinuses have been opened surgically.", fact: surgery, equals: true}]
records:
  visit:
    title: Rhinology visit
    kind: progress_note
    author: Otolaryngology
    topics: [SNOT-22, smell, sprays, symptoms]
    filler: ["Complains of a blocked nose and drip down the throat.", "Rinses with saline most mornings.", "Ears clear; no proptosis or facial swelling.", "Explained that polyps shrink over months."]
  endoscopy:
    title: Nasal endoscopy
    kind: procedure_report
    author: Otolaryngology
    topics: [endoscopy, polyps, sinus surgery, ethmoid]
    filler: ["Rigid 30-degree scope after topical lidocaine.", "Septum is intact.", "No pus or bleeding was seen."]
  allergy:
    title: Allergy consultation
    kind: outside_record
    author: Allergy and immunology
    topics: [oral steroids, other biologics, asthma, allergy]
    filler: ["Skin tests react mildly to dust mite.", "Takes aspirin without trouble.", "No history of pneumonia or immune deficiency."]
facts:
  bilateral:
    type: flag
    label: Polyps on both sides
    record: endoscopy
    present: ["Pale polyps fill the right middle meatus, and on the left reach below the turbinate.", "Polyp grade R 3, L 2."]
    absent: ["Both sides were examined: polyps crowd the left meatus, and the right is clear.", "Polyp grade R 3, L 0, with bilateral turbinate swelling."]
  surgery:
    type: flag
    label: Earlier ethmoid surgery
    record: endoscopy
    present: ["Cavities from a previous complete ethmoidectomy are evident.", "Post-FESS anatomy, with the ethmoid partitions removed."]
    absent: ["Old septoplasty scar; the sinuses themselves have never been operated on.", "Uncinate and bulla are intact, as {he} canceled the sinus surgery once planned."]
  snot: {type: number, label: SNOT-22 score, record: visit, range: [14, 80], say: ["SNOT-22 totals {value}.", "Scores {value} of 110 on the 22-item sinonasal questionnaire."]}
  steroid_courses: {type: number, label: Oral steroid courses in two years, record: allergy, range: [0, 4], say: ["Oral steroid tapers for the nose in the past two years: {value}.", "Over two years, the count of prednisone courses for polyps is {value}."]}
  tried:
    type: count
    label: Preferred nasal steroids that failed
    record: visit
    formulary: true
    complete: ["{He} has used no steroid spray or rinse apart from any in our notes or the allergist's."]
    items:
      - {name: fluticasone nasal, preferred: [commercial, medicare_advantage, medicaid], counts: ["Polyps grew during months of twice-daily fluticasone spray."], near_miss: ["Bought fluticasone spray and never broke the seal."]}
      - {name: mometasone nasal, record: allergy, preferred: [commercial], counts: ["Mometasone spray caused repeated nosebleeds and was stopped."], near_miss: ["The only mometasone {he} has used was a cream for hand eczema, never a spray."]}
      - {name: budesonide nasal, preferred: [commercial, medicaid], counts: ["Daily nasal budesonide for half a year gave no lasting relief."], near_miss: ["Nasal budesonide was advised, but {he} did not get around to it."]}
      - {name: flunisolide nasal, record: allergy, preferred: [medicare_advantage], counts: ["Three months of flunisolide left {him} just as blocked."], near_miss: ["The pharmacy had no flunisolide in stock, so it was never tried."]}
  biologic:
    type: flag
    label: Another type 2 biologic will continue
    record: allergy
    present: ["Eczema is clear on dupilumab, which {he} will stay on whatever ENT adds.", "I give {him} omalizumab monthly for hives and plan to go on."]
    absent: ["Omalizumab for hives ended years ago; no biologic since.", "Gets dust mite allergy shots, and no monoclonal antibody."]
criteria:
  - {id: bilateral, text: "Endoscopy shows polyps on both sides.", fact: bilateral, equals: true}
  - {id: symptoms, text: "The SNOT-22 score is at least {limit}.", fact: snot, at_least: 30}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - id: rescue
    text: "At least {limit} of these rescue treatments have been needed."
    n: 1
    of:
      - {id: surgery, text: "The member has had ethmoid sinus surgery.", fact: surgery, equals: true}
      - {id: steroids, text: "The member took at least {limit} courses of oral steroid for the polyps in two years.", fact: steroid_courses, at_least: 2}
exclusions:
  - {id: biologic, text: "Another biologic for allergic or eosinophilic disease will be used at the same time.", fact: biologic, equals: true}
lines: {commercial: {rescue: 2}, medicaid: {step: 2}}
earlier: [{until: 2025-09-30, changes: {symptoms: 40}}]
updates:
  - lines: [commercial, medicaid]
    limits: {symptoms: 45}
    notices: [{issued: 2026-02, starts: 2026-04-01}, {issued: 2026-03}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [commercial]
    limits: {steroids: 1}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-10}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-01}, {issued: 2026-06, starts: 2026-11-01}]
