number: MP-142
title: Prostatic urethral lift
service_type: surgical
specialty: Urology
overview: >-
  Small implants hold the side lobes of the prostate away from the urethra. The procedure suits a gland of moderate
  size when symptoms are troublesome, flow is slow and medicine has failed or cannot be taken.
patients: {ages: [48, 82], sex: male}
sites: [office, ambulatory_surgical_center]
diagnoses:
  - {code: N40.1, label: Enlarged prostate with urinary symptoms}
  - {code: N40.3, label: Nodular prostate with urinary symptoms}
services:
  - code: "52441"
    label: Placement of a first implant to hold the prostate open
    order: ["prostatic urethral lift", "cystoscopic PUL implant placement"]
  - code: "51798"
    label: Bladder scan for leftover urine
    role: no_authorization
    order: ["post-void residual by bladder scanner"]
records:
  visit:
    title: Urology visit
    kind: progress_note
    author: Urology
    topics: [exam, symptom score, IPSS, medication]
    filler:
      - "Hesitancy and getting up at night. Keen to preserve ejaculation."
      - "No gross hematuria. Cancer workup was negative."
      - "Bladder is not palpable; meatus normal."
      - "Discussed a few days of burning, and the retreatment rate."
  workup:
    title: Cystoscopy, ultrasound and flow study
    kind: procedure_report
    author: Urology
    topics: [cystoscopy, uroflow, volume, ultrasound, median lobe]
    filler:
      - "No urethral stricture. The lateral lobes meet in the midline."
      - "Bladder is mildly trabeculated, without stone or tumor."
      - "Voided volume was adequate for a valid tracing."
  primary:
    title: Primary care visit
    kind: progress_note
    author: Family medicine
    topics: [primary care, tamsulosin, alpha blocker, urine, infection]
    filler:
      - "Waterworks are still his main complaint."
      - "Has cut out evening coffee."
      - "No leg swelling or flank tenderness."
facts:
  ipss:
    type: number
    label: International Prostate Symptom Score
    record: visit
    range: [7, 28]
    say: ["IPSS {value}, bother 4.", "The seven symptom questions add up to {value} of 35."]
  flow:
    type: number
    label: Peak flow in mL per second
    record: workup
    range: [6, 19]
    say: ["Qmax {value} mL/s.", "Flow peaked at {value} mL per second."]
  volume:
    type: number
    label: Prostate volume in cubic centimeters
    record: workup
    range: [35, 125]
    step: 5
    say: ["The gland is {value} cc on TRUS.", "Ellipsoid prostate volume: {value} cc."]
  drug_months:
    type: duration
    label: Months on an alpha blocker
    course: alpha blocker
    record: primary
    ended_in: visit
    unit: months
    range: [1, 9]
    started: ["Took his first tamsulosin on {date}.", "Nightly alpha blocker begun {date}."]
    ended: ["Came off tamsulosin {date}.", "His last dose of the alpha blocker was on {date}."]
  intolerant:
    type: flag
    label: Side effects that rule out an alpha blocker
    record: visit
    present: ["Fainted twice on tamsulosin and cut his scalp; I will not try that class again.", "The alpha blocker dropped his standing pressure so far that he fell."]
    absent: ["Had been warned of dizziness on tamsulosin and had none; it just did not work.", "No side effects from the alpha blocker, only no benefit."]
  infection:
    type: flag
    label: Current urinary infection
    record: primary
    present: ["New burning and cloudy urine; culture is growing E. coli and he has not begun treatment.", "Febrile with a boggy, exquisitely tender prostate and pyuria."]
    absent: ["Prostatitis in his forties, cured. Urine culture shows no growth.", "Thought he had a UTI, but dip and culture were clean."]
criteria:
  - {id: symptoms, text: "The International Prostate Symptom Score is at least {limit}.", fact: ipss, at_least: 13}
  - {id: flow, text: "Peak flow is at most {limit} mL per second.", fact: flow, at_most: 15}
  - {id: volume, text: "The prostate is at most {limit} cc.", fact: volume, at_most: 100}
  - id: medicine
    text: "Medicine has been tried."
    any:
      - {id: trial, text: "An alpha blocker was taken for at least {limit} months.", fact: drug_months, at_least: 3}
      - {id: intolerant, text: "Side effects rule out an alpha blocker.", fact: intolerant, equals: true}
exclusions:
  - {id: infection, text: "The member has a current infection of the urine or prostate.", fact: infection, equals: true}
lines:
  commercial: {flow: 12}
  medicaid: {trial: 6}
earlier:
  - {until: 2025-12-31, changes: {volume: 80}}
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {volume: 90}
    notices: [{issued: 2026-02, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-11-01}]
  - lines: [commercial, medicaid]
    limits: {trial: 5}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-04}]
