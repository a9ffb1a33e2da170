number: MP-112
title: Left atrial appendage closure
service_type: cardiology
specialty: Cardiac electrophysiology
basis: NCD 20.34
overview: >-
  Sealing the appendage removes the place where most clots form in atrial fibrillation. Anticoagulants remain the
  first choice. The device is for members at high risk of stroke who can take one for the weeks of healing but not
  for life, and who have talked the choice over with a physician who does not implant it.
patients: {ages: [65, 74]}
sites: [inpatient_hospital]
diagnoses:
  - {code: I48.0, label: Paroxysmal atrial fibrillation}
  - {code: I48.21, label: Permanent atrial fibrillation}
services:
  - code: "33340"
    label: Catheter closure of the left atrial appendage with an implant
    order: ["percutaneous left atrial appendage occlusion", "transcatheter LAAC with an occluder"]
records:
  visit:
    title: Electrophysiology consultation
    kind: progress_note
    author: Cardiac electrophysiology
    topics: [consultation, stroke risk, CHA2DS2-VASc, registry]
    filler:
      - "Referred about stroke prevention in AF. Barely notices the rhythm."
      - "No nickel allergy. No previous heart surgery."
      - "Lungs clear; groins suitable for access."
      - "Explained transseptal puncture, effusion, device clot and the follow-up imaging."
  tee:
    title: Transesophageal echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [TEE, echo, appendage, mitral, thrombus]
    filler:
      - "Probe passed easily under moderate sedation."
      - "Single-lobed appendage with a 21 mm ostium and adequate depth."
      - "Interatrial septum intact. No pericardial effusion."
  internist:
    title: Internal medicine visit
    kind: outside_record
    author: Internal medicine
    topics: [internist, bleeding, anticoagulation, shared decision, decision aid]
    filler:
      - "I follow {him} for general care and do no cardiac procedures."
      - "Appetite and sleep are unchanged."
      - "Abdomen soft. No thyroid enlargement."
facts:
  score:
    type: number
    label: CHA2DS2-VASc score
    record: visit
    range: [2, 5]
    say: ["CHA2DS2-VASc adds up to {value}; HAS-BLED is 3.", "Stroke risk by CHA2DS2-VASc: {value} points."]
  anticoagulation:
    type: choice
    label: Fitness for anticoagulation
    record: internist
    options:
      short_only:
        label: fit for a short course but not for long-term use
        say:
          - "Transfused twice for small-bowel angiodysplasia on apixaban. GI will allow six weeks of it under watch, but not years."
          - "Falls often and has had one head injury; a brief anticoagulant course is acceptable, lifelong use is not."
      long:
        label: fit for long-term use
        say:
          - "Has never bled on apixaban and could stay on it indefinitely; {he} just dislikes pills."
          - "A friend's hemorrhage frightened {him}, but {he} tolerates anticoagulation and I see no reason against it for life."
      never:
        label: unfit for even a short course
        say:
          - "With amyloid angiopathy on MRI, neurology forbids any blood thinner, even for days."
          - "Hematology says that no anticoagulant can be given for any length of time."
  shared:
    type: flag
    label: Shared decision with an independent physician
    record: internist
    present: ["We worked through a published decision aid on anticoagulants and the device, and {he} favors the device.", "Used the ACC stroke-prevention decision tool together today; {his} choice is closure."]
    absent: ["I have not gone over the device with {him}; that talk has been with the implanter alone.", "We ran out of time for the decision aid, and no one outside the implant team has done it."]
  registry:
    type: flag
    label: Enrollment in a national registry
    record: visit
    present: ["{He} will be entered in the NCDR LAAO Registry.", "Signed up for national registry follow-up of the device."]
    absent: ["This site takes no part in the LAAO Registry or any other.", "Follow-up data will stay in our own spreadsheet, with no national registry entry."]
  valvular:
    type: flag
    label: Moderate or severe mitral stenosis
    record: tee
    present: ["Rheumatic mitral leaflets dome in diastole; area 1.2 cm2, significant stenosis.", "Fused mitral commissures with severe obstruction to inflow."]
    absent: ["Mitral annular calcium and mild regurgitation, with unobstructed inflow.", "Childhood rheumatic fever noted; the native mitral valve opens normally."]
  thrombus:
    type: flag
    label: Clot in the appendage
    record: tee
    present: ["A mobile 11 mm echodensity, consistent with clot, sits at the appendage tip.", "Contrast outlines a thrombus in the LAA."]
    absent: ["A suspected clot proves to be pectinate muscle, and contrast fills the appendage.", "Faint smoke in the atrium; no thrombus."]
criteria:
  - {id: risk, text: "The CHA2DS2-VASc score is at least {limit}.", fact: score, at_least: 3}
  - {id: anticoagulation, text: "As to anticoagulants, the member is {limit}.", fact: anticoagulation, one_of: [short_only]}
  - {id: shared, text: "A physician outside the implant team has used a decision aid with the member.", fact: shared, equals: true}
  - {id: registry, text: "The member will be followed in a national registry.", fact: registry, equals: true}
exclusions:
  - {id: valvular, text: "The member has moderate or severe mitral stenosis.", fact: valvular, equals: true}
  - {id: thrombus, text: "There is a clot in the appendage.", fact: thrombus, equals: true}
lines:
  commercial: {registry: waived, anticoagulation: [short_only, never]}
  medicaid: {shared: waived}
earlier:
  - {until: 2025-12-31, changes: {risk: 4}}
