number: MP-106
title: Permanent spinal cord stimulator
service_type: pain_management
specialty: Pain medicine
basis: NCD 160.7 and LCD L35136
overview: >-
  A stimulator masks chronic nerve pain with current delivered in the epidural space. It is a late resort.
  Before a generator is implanted, the plan asks that other treatments have failed, that the member has been
  screened, and that a trial with temporary leads improved both pain or medicine use and function.
patients: {ages: [38, 78]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: M96.1, label: Persistent pain after spinal surgery}
  - {code: G03.1, label: Chronic arachnoiditis}
services:
  - code: "63685"
    label: Implant of a spinal stimulator generator
    order: ["implantation of a permanent spinal cord stimulator generator", "permanent SCS pulse generator placement"]
records:
  visit:
    title: Pain clinic visit
    kind: progress_note
    author: Pain medicine
    topics: [exam, treatments tried, medication, injection, plan]
    filler:
      - "Burning in both legs has persisted since {his} lumbar laminectomy. The surgeon sees nothing more to decompress."
      - "Midline scar well healed. Patchy allodynia over the shins; power is full."
      - "Physically fit for the implant, with healthy skin at the pocket site."
      - "Covered lead migration, charging and MRI restrictions."
  trial:
    title: Stimulator trial report
    kind: procedure_report
    author: Interventional pain medicine
    topics: [trial, temporary leads, relief, analgesic, function]
    filler:
      - "Two eight-contact leads were advanced to T8 under fluoroscopy."
      - "Tonic and burst programs were both tested."
      - "Leads came out whole at the end; exit sites clean."
  psychology:
    title: Psychological evaluation
    kind: outside_record
    author: Pain psychology
    topics: [psychology, screening, expectations, substance, therapy]
    filler:
      - "Interview, record review and standard pain inventories were completed."
      - "Shifts position often. Speech is normal in rate and tone."
      - "Lives in a single-story house near family."
facts:
  treatments:
    type: count
    label: Kinds of treatment that failed
    record: visit
    items:
      - name: A medicine for nerve pain
        counts: ["Full-dose gabapentin, then duloxetine, barely touched the burning.", "Pregabalin was pushed to the maximum without benefit."]
        near_miss: ["Gabapentin was prescribed, but the bottle is unopened.", "Read about pregabalin and decided against starting it."]
      - name: Physical therapy
        record: psychology
        counts: ["Finished a full course of PT and felt no different.", "Describes months of faithful physical therapy that changed nothing."]
        near_miss: ["Was referred to PT for the leg pain and never booked it.", "{His} only physical therapy was for a broken wrist."]
      - name: Spinal injections
        counts: ["Two caudal epidurals since the operation gave no relief.", "Root injections for the present pain failed."]
        near_miss: ["An epidural was scheduled and {he} canceled it.", "Has refused spinal steroid injections."]
    complete: ["Nothing has been tried for this pain apart from what I or the psychologist have noted."]
  cleared:
    type: flag
    label: Favorable psychological screening
    record: psychology
    present: ["Expectations are realistic and coping is sound; I see no barrier to an implant.", "Mild frustration, in proportion to the pain. A suitable candidate."]
    absent: ["Expects a total cure and is severely depressed; I advise against an implant for now.", "Marked somatization must be treated before I could support a device."]
  relief:
    type: number
    label: Percent fall in pain during the trial
    record: trial
    range: [20, 85]
    step: 5
    say: ["Diary scores averaged {value}% below baseline.", "Leg pain was down {value}% with the stimulator on."]
  analgesics:
    type: number
    label: Percent fall in analgesic use during the trial
    record: trial
    range: [10, 75]
    step: 5
    say: ["Pill count shows {value}% less pain medicine taken than usual.", "Cut {his} analgesic dose by {value}% while the leads were in."]
  function:
    type: flag
    label: Better function during the trial
    record: trial
    present: ["Walked around the block and stood to cook, neither of which {he} could do before.", "Sat through a whole church service for the first time in years."]
    absent: ["Walking, standing and sleep were just as before.", "Hoped to get out more, but spent the days in the recliner as usual."]
  trial_days:
    type: duration
    label: Days of trial stimulation
    record: trial
    unit: days
    range: [2, 9]
    started: ["Temporary leads placed {date}.", "Stimulation began on {date}."]
    ended: ["Lead pull took place on {date}.", "Trial ended {date}."]
  substance:
    type: flag
    label: Active substance abuse
    record: psychology
    present: ["Admits to buying oxycodone from a coworker every week and being unable to stop.", "Drinks to blackout most weekends and was just cited for DUI."]
    absent: ["Alcohol use disorder in full remission; sober twelve years, no drugs.", "A brother misuses opioids. {His} own screens have all been as expected."]
criteria:
  - {id: late_resort, text: "At least {limit} of these kinds of treatment were tried for this pain and failed.", fact: treatments, at_least: 2}
  - {id: screening, text: "Psychological screening found the member suitable.", fact: cleared, equals: true}
  - id: response
    text: "The trial reduced pain or the need for medicine."
    any:
      - {id: relief, text: "Pain fell by at least {limit}%.", fact: relief, at_least: 50}
      - {id: analgesics, text: "Analgesic use fell by at least {limit}%.", fact: analgesics, at_least: 50}
  - {id: function, text: "Function improved during the trial.", fact: function, equals: true}
  - {id: length, text: "The trial ended at least {limit} days after it began.", fact: trial_days, at_least: 5, waived: true}
exclusions:
  - {id: substance, text: "The member is actively abusing alcohol or drugs.", fact: substance, equals: true}
lines:
  commercial: {length: required}
  medicaid: {late_resort: 3}
earlier:
  - {until: 2025-12-31, changes: {analgesics: waived}}
updates:
  - lines: [commercial, medicaid]
    limits: {relief: 40}
    notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-11}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-08-01}]
