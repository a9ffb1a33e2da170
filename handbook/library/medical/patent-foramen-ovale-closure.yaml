number: MP-150
title: Closure of a patent foramen ovale
service_type: cardiology
specialty: Interventional cardiology
overview: >-
  One adult in four has a patent foramen ovale, so finding one after a stroke does not make it the cause. Closure
  prevents recurrence in younger members with an embolic stroke, a high-risk opening and no better explanation.
  It is not covered for migraine.
patients: {ages: [28, 70]}
sites: [outpatient_hospital]
diagnoses:
  - {code: Q21.12, label: Patent foramen ovale}
services:
  - code: "93580"
    label: Catheter closure of an opening between the atria
    order: ["transcatheter PFO closure", "percutaneous closure of the PFO with a double-disc occluder"]
records:
  visit:
    title: Structural heart consultation
    kind: progress_note
    author: Interventional cardiology
    topics: [consultation, monitor, rhythm, exam]
    filler:
      - "Referred by neurology after a spell of right arm weakness and word-finding trouble."
      - "No nickel sensitivity. Does not scuba dive."
      - "Heart sounds normal; no calf swelling."
      - "Discussed device clot, palpitations and antiplatelet treatment afterward."
  tee:
    title: Transesophageal echocardiogram
    kind: imaging_report
    author: Echocardiography
    topics: [TEE, echo, bubble, shunt, septal aneurysm]
    filler:
      - "Agitated saline was injected at rest and with Valsalva release."
      - "A tunnel-type foramen ovale is patent."
      - "No vegetation or appendage thrombus. Right heart size is normal."
  neurology:
    title: Stroke clinic note
    kind: outside_record
    author: Vascular neurology
    topics: [neurology, stroke, MRI, cause, monitor]
    filler:
      - "Speech and strength have returned to normal."
      - "Antiphospholipid antibodies were negative."
      - "Reviewed warning signs and when to call 911."
facts:
  age: {type: age}
  event:
    type: choice
    label: Kind of neurological event
    record: neurology
    options:
      embolic: {label: an embolic infarct, say: ["MRI showed a wedge of restricted diffusion in the left frontal cortex, embolic in pattern.", "Scattered left MCA cortical infarcts on DWI, typical of an embolus."]}
      lacunar: {label: a lacunar infarct, say: ["MRI showed one 8 mm infarct in the internal capsule, a small-vessel lacune.", "The lesion is a single deep perforator infarct, with no cortical involvement."]}
      transient: {label: a transient attack without infarct, say: ["Called a stroke in the ER, but it cleared in an hour and MRI showed no infarct; a TIA.", "DWI was negative and the deficit brief, so this was a TIA."]}
  bubbles:
    type: number
    label: Bubbles seen in the left atrium
    record: tee
    range: [4, 40]
    say: ["Within three beats, {value} bubbles are counted in the left atrium.", "Peak left-sided microbubble count in one frame: {value}."]
  excursion:
    type: number
    label: Excursion of the atrial septum in millimeters
    record: tee
    range: [3, 17]
    say: ["The septum swings {value} mm from the midline.", "Septum primum excursion {value} mm."]
  monitored:
    type: duration
    label: Days of rhythm monitoring
    record: neurology
    ended_in: visit
    unit: days
    range: [7, 42]
    started: ["Continuous ambulatory ECG was hooked up {date}.", "Began wearing the telemetry patch on {date}."]
    ended: ["The heart monitor came off on {date}.", "Rhythm recording ran without a break to {date}."]
  fibrillation:
    type: flag
    label: Atrial fibrillation
    record: visit
    present: ["On my review of the strips, there is a four-hour run of AF overnight.", "Monitor picked up several irregularly irregular spells without P waves, up to 90 minutes long."]
    absent: ["Strips auto-labeled AF are sinus rhythm with PACs; there was no true fibrillation.", "Mother has AF. {His} own recording was sinus throughout."]
  carotid:
    type: flag
    label: An arterial cause of the event
    record: neurology
    present: ["CTA also shows a dissection of the left internal carotid, upstream of the affected territory.", "There is an ulcerated 80% plaque at the left carotid origin."]
    absent: ["Dissection was suspected after a chiropractic visit, but CTA is normal.", "Trace plaque on the right, with a pristine left carotid and arch."]
criteria:
  - {id: age, text: "The member is at most {limit} years old.", fact: age, at_most: 60}
  - {id: event, text: "The event was {limit}.", fact: event, one_of: [embolic]}
  - id: anatomy
    text: "The opening carries a high risk."
    any:
      - {id: shunt, text: "More than {limit} bubbles cross to the left atrium.", fact: bubbles, above: 20}
      - {id: aneurysm, text: "The atrial septum moves at least {limit} mm.", fact: excursion, at_least: 10}
  - {id: monitoring, text: "Rhythm monitoring ended at least {limit} days after it began.", fact: monitored, at_least: 14}
exclusions:
  - {id: fibrillation, text: "The member has atrial fibrillation.", fact: fibrillation, equals: true}
  - {id: arterial, text: "A dissection or a stenosis of 50% or more in the supplying artery could explain the event.", fact: carotid, equals: true}
lines:
  commercial: {event: [embolic, transient]}
  medicare_advantage: {age: 67}
earlier:
  - {until: 2026-06-30, changes: {monitoring: 28}}
updates:
  - lines: [commercial]
    limits: {monitoring: 20}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2026-01}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-03, starts: 2026-10-01}, {issued: 2026-04, starts: 2026-11-01}]
  - lines: [commercial, medicare_advantage]
    limits: {aneurysm: 12}
    notices: [{issued: 2025-11, starts: 2026-01-01}]
