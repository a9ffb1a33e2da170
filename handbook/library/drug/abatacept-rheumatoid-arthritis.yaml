number: RX-301
title: Intravenous abatacept for rheumatoid arthritis
service_type: drug
specialty: Rheumatology
overview: >-
  Abatacept blocks T-cell activation. The plan covers it for arthritis that stays active or has eroded bone
  despite methotrexate and a preferred targeted drug. Pairing it with a second biologic adds infections and no benefit.
patients: {ages: [32, 78]}
sites: [office, home]
diagnoses:
  - {code: M05.79, label: Seropositive rheumatoid arthritis of several joints}
  - {code: M06.09, label: Seronegative rheumatoid arthritis of several joints}
services:
  - {code: J0129, label: "Abatacept, per 10 mg", order: ["IV abatacept with loading doses", "abatacept infusions"], units: 600, max_units: 800}
  - {code: "81490", label: Twelve-protein arthritis activity score, role: not_covered, order: ["a multi-biomarker disease activity blood test"]}
  - code: J2919
    label: Methylprednisolone for infusion, per 5 mg
    role: add_on
    order: ["IV methylprednisolone as a bridge"]
    units: 50
    max_units: 100
    criteria: [{id: bridge, text: "The Clinical Disease Activity Index is above {limit}.", fact: cdai, above: 28}]
records:
  visit:
    title: Rheumatology follow-up
    kind: progress_note
    author: Rheumatology
    topics: [joint count, CDAI, disease activity, exam, biologics]
    filler: ["Back about RA, which began in the hands and forefeet.", "No dry eyes, pleurisy or mouth sores.", "No nodules over the elbows. Lungs clear at the bases.", "Went over how an infusion visit runs."]
  films:
    title: Hand and foot radiographs
    kind: imaging_report
    author: Radiology
    topics: [x-ray, erosions, hands, feet]
    filler: ["Three views of each hand and each foot.", "No fracture or chondrocalcinosis.", "Small plantar calcaneal spur."]
  pharmacy:
    title: Specialty pharmacy review
    kind: outside_record
    author: Clinical pharmacy
    topics: [methotrexate, fills, pharmacy, prior drugs, other biologics]
    filler: ["Telephone review with the patient, two identifiers confirmed.", "Has a working refrigerator and a sharps container.", "Prefers text reminders."]
facts:
  cdai: {type: number, label: Clinical Disease Activity Index, record: visit, range: [4, 38], say: ["Joint counts and both globals add up to a CDAI of {value}.", "CDAI {value} on today's exam."]}
  erosions:
    type: flag
    label: Erosions on radiographs
    record: films
    present: ["Marginal cortical breaks are seen at the second and third metacarpal heads.", "Bare-area bone loss has notched the fifth metatarsal head and ulnar styloid."]
    absent: ["Periarticular osteopenia, but cortical margins are intact throughout.", "A lucency in the capitate is a simple cyst; nothing erosive is seen."]
  methotrexate_weeks:
    type: duration
    label: Weeks of methotrexate
    course: methotrexate
    record: pharmacy
    ended_in: visit
    unit: weeks
    range: [3, 30]
    started: ["First weekly methotrexate dose was taken {date}; refills were on time.", "MTX start: {date}."]
    ended: ["Took {his} last MTX on {date}, as it was doing too little.", "Methotrexate was given up on {date} for lack of effect."]
  tried:
    type: count
    label: Preferred targeted drugs that failed
    record: visit
    formulary: true
    complete: ["There have been no targeted RA drugs beyond those written up in these records."]
    items:
      - {name: adalimumab, preferred: [commercial, medicare_advantage], counts: ["Six months of adalimumab left the wrists as puffy as before."], near_miss: ["Adalimumab pens were delivered, but {he} never brought {him}self to use one."]}
      - {name: etanercept, record: pharmacy, preferred: [commercial, medicaid], counts: ["Etanercept: five monthly fills, stopped by the prescriber for no response."], near_miss: ["The etanercept fills on this account belong to a spouse."]}
      - {name: infliximab, preferred: [medicare_advantage, medicaid], counts: ["Wheezed and broke out in hives at the third infliximab infusion, which ended that."], near_miss: ["Infliximab was once offered and turned down because of the drive."]}
      - {name: tofacitinib, record: pharmacy, preferred: [medicaid], counts: ["Flared straight through four months of tofacitinib."], near_miss: ["A tofacitinib order was canceled before its first fill."]}
  second_biologic:
    type: flag
    label: Another biologic will continue
    record: pharmacy
    present: ["Gets rituximab from an outside clinic twice a year, and that clinic will go on with it alongside anything new.", "Injects anakinra daily for recurrent pericarditis; cardiology wants it continued indefinitely."]
    absent: ["Asked about rituximab, which a sister receives; {he} has no biologic on hand or scheduled from any other clinic.", "Duplicate-therapy alert for anakinra was a data entry error. No other biologic is in use."]
criteria:
  - id: active
    text: "The disease is active or has damaged bone."
    any:
      - {id: cdai, text: "The Clinical Disease Activity Index is above {limit}.", fact: cdai, above: 10}
      - {id: erosions, text: "Radiographs show bone erosion.", fact: erosions, equals: true}
  - {id: methotrexate, text: "Methotrexate was taken for at least {limit} weeks.", fact: methotrexate_weeks, at_least: 12}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: combination, text: "Another biologic immunosuppressant will be used at the same time.", fact: second_biologic, equals: true}
lines: {commercial: {step: 2}, medicaid: {methotrexate: 24}}
earlier: [{until: 2025-12-31, changes: {cdai: 22}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {methotrexate: 20}
    notices: [{issued: 2026-02, starts: 2026-03-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
