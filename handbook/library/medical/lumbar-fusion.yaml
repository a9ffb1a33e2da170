number: MP-103
title: Lumbar spinal fusion
service_type: surgical
specialty: Spine surgery
basis: LCD L37848
overview: >-
  Fusion stops motion between vertebrae. It helps when a segment is unstable or a deformity is disabling,
  and helps little for back pain from worn discs alone. This policy governs first fusions; repair of a
  fusion that has failed to heal is outside it.
patients: {ages: [48, 79]}
sites: [inpatient_hospital, outpatient_hospital]
diagnoses:
  - {code: M43.16, label: Slipped vertebra in the lumbar spine}
  - {code: M41.56, label: Secondary scoliosis of the lumbar spine}
services:
  - code: "22612"
    label: Posterolateral fusion of one lumbar level
    order: ["L4-5 posterolateral fusion without an interbody device"]
  - code: "22633"
    label: Combined interbody and posterolateral fusion of one lumbar level
    order: ["L4-5 TLIF with posterolateral fusion"]
  - code: "72100"
    label: Lumbar spine radiographs in two or three views
    role: no_authorization
    order: ["AP and lateral lumbar films for templating"]
  - code: "22614"
    label: Posterolateral fusion of a further level
    role: add_on
    order: ["extension of the fusion up to L3-4"]
    criteria:
      - {id: adjacent, text: "Bending radiographs show abnormal motion at the additional level.", fact: adjacent, equals: true}
records:
  visit:
    title: Spine surgery consultation
    kind: progress_note
    author: Spine surgery
    topics: [consultation, exam, function, shared decision, plan]
    filler:
      - "Low back pain for many years, spreading to both buttocks. No previous spine operation."
      - "No change in bowel or bladder habit. No fever or night sweats."
      - "Tender over the lower lumbar midline. Hips rotate freely; pedal pulses present."
      - "Reviewed the images together on the monitor."
  films:
    title: Standing and bending spine radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, flexion, extension, instability, Cobb, balance, scoliosis]
    filler:
      - "Full-length standing PA and lateral views, with lumbar flexion and extension."
      - "Five lumbar-type vertebrae. Anterolisthesis of L4 on L5 and a lumbar curve convex to the left."
      - "No compression fracture. Facet hypertrophy at the lower levels."
  physiatry:
    title: Physiatry treatment summary
    kind: outside_record
    author: Physical medicine and rehabilitation
    topics: [physiatry, conservative, therapy, non-operative, nicotine, smoking]
    filler:
      - "Care has included core stabilization, aquatic exercise and activity pacing."
      - "Any relief has been partial and short."
      - "Gait is symmetric, with a slight forward stoop late in the day."
facts:
  unstable:
    type: flag
    label: Instability at L4-5
    record: films
    present:
      - "L4 slides a further 6 mm forward on L5 in flexion and reduces in extension."
      - "The L4-5 slip goes from 4 mm on extension to 11 mm on flexion, which is abnormal motion."
    absent:
      - "The L4-5 slip is the same in flexion as in extension."
      - "Bending views, requested for suspected instability, show that L4-5 does not shift."
  curve:
    type: number
    label: Cobb angle in degrees
    record: films
    range: [14, 42]
    say: ["Cobb angle of the lumbar curve: {value} degrees.", "The curve measures {value} degrees between its end vertebrae."]
  imbalance:
    type: number
    label: Sagittal imbalance in centimeters
    record: films
    range: [2, 9]
    step: 0.5
    say: ["The C7 plumb line falls {value} cm in front of the posterior corner of S1.", "SVA +{value} cm."]
  limited:
    type: flag
    label: Limits on daily activities
    record: visit
    present:
      - "Leans on the counter to cook and has to sit down halfway through a shower."
      - "No longer gets as far as the mailbox; a daughter has taken over the housework."
    absent:
      - "Sore by evening, yet keeps house, gardens and shops without cutting anything short."
      - "Dislikes how {his} posture looks but still does everything {he} wants to."
  care_months:
    type: duration
    label: Months of non-operative care
    course: non-operative care
    record: physiatry
    ended_in: visit
    unit: months
    range: [4, 22]
    started: ["Treatment of the back began here on {date} and has been continuous.", "First seen and started on a spine program {date}."]
    ended: ["Physiatry's program ran until {date}, with no lasting gain.", "Final non-operative treatment visit: {date}."]
  shared:
    type: flag
    label: Shared decision on surgery
    record: visit
    present:
      - "We weighed nonunion, nerve injury and adjacent-level wear against carrying on as is, and {he} chose surgery."
      - "Compared operating with not operating in light of {his} goals; {he} prefers to go ahead."
    absent:
      - "{He} had to leave before we got to risks or alternatives, so that talk has yet to happen."
      - "A decision aid was mailed but came back undelivered, and we have not gone over the choices."
  nicotine:
    type: flag
    label: Current nicotine use
    record: physiatry
    present: ["Steps out for a cigarette between exercises; about half a pack a day.", "Gave up cigarettes for a nicotine vape, which {he} uses all day."]
    absent: ["Smoked in {his} twenties; no nicotine in any form since.", "Spouse smokes outdoors. {His} own cotinine is negative."]
  adjacent:
    type: flag
    label: Instability at L3-4
    record: films
    present: ["L3 shifts 5 mm on L4 between flexion and extension, which is abnormal.", "There is dynamic instability at L3-4."]
    absent: ["L3-4 is narrowed and spurred but does not shift on bending.", "Slight retrolisthesis of L3 is fixed, unchanged from flexion to extension."]
criteria:
  - id: indication
    text: "There is a structural reason to fuse."
    any:
      - {id: instability, text: "Bending radiographs show abnormal motion at the main level to be fused.", fact: unstable, equals: true}
      - id: deformity
        text: "A disabling deformity has outlasted non-operative care."
        all:
          - {id: function, text: "The back limits daily activities.", fact: limited, equals: true}
          - {id: care, text: "Non-operative care lasted at least {limit} months.", fact: care_months, at_least: 12}
          - id: size
            text: "The deformity is large."
            any:
              - {id: imbalance, text: "Sagittal imbalance is at least {limit} cm.", fact: imbalance, at_least: 5}
              - {id: curve, text: "The curve measures more than {limit} degrees.", fact: curve, above: 30}
  - {id: shared, text: "Surgeon and member have weighed the risks and alternatives together.", fact: shared, equals: true}
exclusions:
  - {id: nicotine, text: "The member currently uses nicotine in any form.", fact: nicotine, equals: true, waived: true}
lines:
  commercial: {nicotine: required}
  medicaid: {care: 6}
earlier:
  - {until: 2025-12-31, changes: {shared: waived}}
updates:
  - lines: [medicaid]
    limits: {curve: 25}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2025-12, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-03}]
  - lines: [commercial, medicaid]
    limits: {care: 10}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-06, starts: 2026-08-01}]
