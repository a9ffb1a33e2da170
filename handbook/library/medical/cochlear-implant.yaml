number: MP-108
title: Cochlear implant
service_type: surgical
specialty: Neurotology
basis: NCD 50.3
overview: >-
  A cochlear implant stimulates the hearing nerve directly when hearing aids no longer make speech clear.
  It needs a working nerve, an ear free of infection, and months of listening practice afterward.
patients: {ages: [40, 86]}
sites: [outpatient_hospital, ambulatory_surgical_center]
diagnoses:
  - {code: H90.3, label: Sensorineural hearing loss in both ears}
services:
  - code: "69930"
    label: Placement of a cochlear implant
    order: ["cochlear implantation of the poorer ear", "unilateral CI through a facial recess approach"]
  - code: "92567"
    label: Middle ear pressure test
    role: no_authorization
    order: ["tympanometry"]
records:
  visit:
    title: Neurotology consultation
    kind: progress_note
    author: Neurotology
    topics: [consultation, otoscopy, ear exam, rehabilitation, infection]
    filler:
      - "Hearing has slipped over many years, long after {he} learned to speak. Worked around machinery."
      - "Steady tinnitus; no spinning vertigo."
      - "Face moves symmetrically. No nystagmus."
      - "Discussed taste change, dizziness, loss of residual hearing and pneumococcal vaccination."
  audiology:
    title: Implant candidacy audiology
    kind: procedure_report
    author: Audiology
    topics: [audiogram, audiology, AzBio, sentence score, hearing aids]
    filler:
      - "Tested in a calibrated booth with good reliability."
      - "Aids were verified to prescriptive targets by real-ear measurement."
      - "No air-bone gap in either ear."
  mri:
    title: MRI of the internal auditory canals
    kind: imaging_report
    author: Neuroradiology
    topics: [MRI, imaging, auditory nerve, cochlea, schwannoma]
    filler:
      - "Thin-section T2 and post-contrast T1 images were obtained."
      - "Both cochleae have normal turns and fluid signal."
      - "No acute infarct. Ventricles are normal in size."
facts:
  better_ear:
    type: number
    label: Pure-tone average of the better ear in dB HL
    record: audiology
    range: [30, 95]
    step: 5
    say: ["Unaided PTA is {value} dB HL in the better ear and 100 dB HL in the poorer.", "The poorer ear is profound; the better averages {value} dB HL without an aid."]
  sentences:
    type: number
    label: Best-aided sentence score in percent
    record: audiology
    range: [20, 78]
    step: 2
    say: ["Recorded AzBio sentences, best aided: {value}% correct.", "With aids at their best, {he} repeated {value}% of recorded open-set sentences."]
  aid_months:
    type: duration
    label: Months of hearing aid use
    course: hearing aid use
    record: audiology
    ended_in: visit
    unit: months
    range: [2, 14]
    started: ["First ever fitted with hearing aids on {date}.", "Began wearing amplification {date}, having had none before."]
    ended: ["Was still wearing the aids all day when checked on {date}.", "Data logging on {date} showed daily aid use up to then."]
  rehabilitation:
    type: flag
    label: Able and willing to do rehabilitation
    record: visit
    present: ["Explained the mapping schedule back to me and has lined up rides for each session.", "Sharp, keen, and already trying the listening exercises on a tablet."]
    absent: ["Wants the surgery but says flatly that {he} will not come for programming or training.", "Memory is so impaired that {he} could not follow or retain any listening exercise."]
  infection:
    type: flag
    label: Middle ear infection
    record: visit
    present: ["Today the drum on the side to be implanted is red and bulging, with pus behind it.", "New purulent drainage through a pinhole perforation in the poorer ear."]
    absent: ["Scarring from childhood otitis; both middle ears are dry and aerated.", "Canal itches from the earmold, but drums are clear and mobile."]
  nerve:
    type: flag
    label: Lesion of the auditory nerve
    record: mri
    present: ["A 9 mm enhancing mass arises from the eighth nerve on the side of the poorer ear and engulfs its cochlear division.", "The cochlear nerve of the ear proposed for surgery is replaced by enhancing tumor."]
    absent: ["Study was requested to exclude schwannoma; both eighth nerves are normal.", "Tiny frontal convexity meningioma, far from the hearing pathways. Cochlear nerves are intact."]
criteria:
  - {id: loss, text: "Loss is at least moderate in both ears: the better ear's pure-tone average is above {limit} dB HL.", fact: better_ear, above: 40}
  - {id: benefit, text: "The best-aided score on recorded sentences is at most {limit}%.", fact: sentences, at_most: 60}
  - {id: aids, text: "Hearing aids were worn for at least {limit} months, counted to the last date on which the record confirms it.", fact: aid_months, at_least: 6, waived: true}
  - {id: rehabilitation, text: "The member is able and willing to take part in auditory rehabilitation.", fact: rehabilitation, equals: true}
exclusions:
  - {id: infection, text: "The member has a middle ear infection.", fact: infection, equals: true}
  - {id: nerve, text: "There is a lesion of the auditory nerve.", fact: nerve, equals: true}
lines:
  commercial: {aids: required}
  medicaid: {loss: 70}
earlier:
  - {until: 2022-09-25, changes: {benefit: 40}}
updates:
  - lines: [commercial, medicaid]
    limits: {benefit: 50}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-09}, {issued: 2026-01, starts: 2026-03-01}, {issued: 2026-02}, {issued: 2026-05, starts: 2026-06-01}]
  - lines: [commercial, medicaid]
    limits: {loss: 80}
    notices: [{issued: 2025-12, starts: 2026-06-01}, {issued: 2026-01}, {issued: 2026-02, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}]
