number: MP-130
title: Endoscopic sinus surgery
service_type: surgical
specialty: Rhinology
overview: >-
  Opening the sinuses helps chronic inflammation that medicine has not controlled. Facial pain with a nearly clear scan
  is seldom sinusitis. The plan asks for lasting symptoms, disease on CT and a fair trial of medical treatment.
patients: {ages: [22, 74]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: J32.2, label: Chronic ethmoid sinusitis}
  - {code: J32.8, label: Chronic sinusitis of several sinuses}
services:
  - code: "31255"
    label: Endoscopic opening of the front and back ethmoid cells
    order: ["endoscopic total ethmoidectomy", "FESS with anterior and posterior ethmoidectomy"]
  - code: "61782"
    label: Computer navigation for surgery near the skull base
    role: add_on
    order: ["intraoperative CT image guidance"]
    criteria:
      - {id: anatomy, text: "Landmarks are altered by earlier sinus surgery or by a defect in the orbit or skull base.", fact: altered, equals: true}
  - code: "31231"
    label: Diagnostic nasal endoscopy
    role: no_authorization
    order: ["office nasal endoscopy"]
records:
  visit:
    title: Rhinology consultation
    kind: progress_note
    author: Otolaryngology
    topics: [consultation, symptoms, exam, rinses, treatment]
    filler:
      - "Blocked nose, thick drainage and a dulled sense of smell."
      - "No visual change or severe headache."
      - "Turbinates are boggy. Ears clear; teeth not tender."
      - "Reviewed bleeding, orbital injury and CSF leak."
  ct:
    title: CT of the sinuses
    kind: imaging_report
    author: Neuroradiology
    topics: [CT, imaging, Lund-Mackay, opacification]
    filler:
      - "Non-contrast helical scan with coronal and sagittal reformats."
      - "Mastoid air cells are clear."
      - "No periapical lucency. Visible brain is unremarkable."
  allergy:
    title: Allergy clinic note
    kind: outside_record
    author: Allergy and immunology
    topics: [allergy, onset, nasal steroid, antibiotics, prednisone]
    filler:
      - "Skin tests react to dust mite alone."
      - "Immunoglobulin levels are normal. No aspirin sensitivity."
      - "Advised mattress covers and hot washing of bedding."
facts:
  weeks:
    type: duration
    label: Weeks of continuous symptoms
    record: allergy
    ended_in: visit
    unit: weeks
    range: [8, 30]
    started: ["This spell of congestion began {date}, after a long well period, and has not let up.", "Symptoms have been daily since {date}."]
    ended: ["Had not had one clear day when last asked, on {date}.", "Symptom diary, kept up to {date}, shows no break."]
  score:
    type: number
    label: Lund-Mackay score
    record: ct
    range: [2, 15]
    say: ["Mucosal disease totals {value} of 24 by Lund-Mackay.", "L-M score {value}."]
  treatments:
    type: count
    label: Medical treatments that failed
    record: visit
    items:
      - name: A steroid nasal spray
        record: allergy
        counts: ["Daily fluticasone spray, with good technique, has made no dent.", "Mometasone in each nostril every morning, without benefit."]
        near_miss: ["The fluticasone {he} bought is unused; what {he} sprays is oxymetazoline.", "Will not put a steroid up {his} nose."]
      - name: Saline irrigation
        counts: ["Rinses with a squeeze bottle twice a day and stays blocked.", "The neti pot is a daily habit, to no avail."]
        near_miss: ["Was given a rinse kit and could not bring {him}self to try it.", "Uses a bedroom humidifier, but has never irrigated."]
      - name: An oral antibiotic or oral steroid
        record: allergy
        counts: ["Finished a course of amoxicillin-clavulanate for the sinuses with no change.", "A prednisone taper for the sinuses did not clear them."]
        near_miss: ["Doxycycline was sent to the pharmacy and not picked up; no oral steroid either.", "{His} only antibiotic was for a dog bite long ago, and {he} has had no prednisone."]
    complete: ["The allergist's note and mine cover all the treatment that {he} has had."]
  altered:
    type: flag
    label: Altered surgical landmarks
    record: ct
    present: ["The uncinates and part of a middle turbinate have been surgically removed.", "The left lamina papyracea is dehiscent, with fat bulging into the ethmoid."]
    absent: ["Old nasal bone fracture. Sinuses are unoperated, with orbital walls and skull base intact.", "Small concha bullosa; no postsurgical change or bony dehiscence."]
  snorting:
    type: flag
    label: Ongoing intranasal drug use
    record: allergy
    present: ["Confides that {he} snorts cocaine most weekends.", "Still crushes and sniffs pills several times a week."]
    absent: ["Tried cocaine once as a teenager; no drug use since.", "Sniffs constantly from the drip, and has never snorted any drug."]
criteria:
  - {id: chronic, text: "Symptoms have been continuous for at least {limit} weeks, counted to the last date on which the record confirms it.", fact: weeks, at_least: 12}
  - {id: ct, text: "The Lund-Mackay score on CT is at least {limit}.", fact: score, at_least: 4}
  - {id: medical, text: "At least {limit} of these treatments were used for the sinuses and failed.", fact: treatments, at_least: 2}
exclusions:
  - {id: snorting, text: "The member currently snorts cocaine or other drugs of abuse.", fact: snorting, equals: true}
lines:
  commercial: {medical: 3}
  medicaid: {chronic: 16}
earlier:
  - {until: 2025-09-30, changes: {ct: 8}}
  - {until: 2026-03-31, changes: {ct: 6}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {ct: 7}
    notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-02, starts: 2026-06-01}, {issued: 2026-04, starts: 2026-10-01}]
  - lines: [commercial, medicare_advantage]
    limits: {chronic: 20}
    notices: [{issued: 2025-12, starts: 2026-09-01}, {issued: 2026-05, starts: 2026-11-01}, {issued: 2026-06, starts: 2026-06-10}]
