number: MP-133
title: Cataract surgery
service_type: surgical
specialty: Ophthalmology
overview: >-
  Replacing a clouded lens is covered when it keeps the member from seeing well enough for daily life, or keeps a
  retina specialist from seeing disease that needs treatment. Lenses that reduce the need for glasses are not covered.
patients: {ages: [56, 88]}
sites: [ambulatory_surgical_center, outpatient_hospital]
diagnoses:
  - {code: H25.11, label: Nuclear cataract of the right eye, side: right}
  - {code: H25.12, label: Nuclear cataract of the left eye, side: left}
services:
  - code: "66984"
    label: Routine cataract removal with a lens implant
    order: ["phacoemulsification with lens implant, {side} eye", "{side} phaco/PCIOL"]
  - code: "V2788"
    label: Lens upgrade that corrects near vision
    role: not_covered
    order: ["upgrade to a multifocal lens"]
  - code: "92136"
    label: Optical measurement of the eye for lens power
    role: no_authorization
    order: ["optical biometry with lens calculation"]
  - code: "65820"
    label: Opening of the eye's drainage meshwork from within
    role: add_on
    order: ["goniotomy at the time of surgery"]
    criteria:
      - {id: glaucoma, text: "That eye has open-angle glaucoma that is being treated with drops.", fact: glaucoma, equals: true}
records:
  visit:
    title: Cataract evaluation
    kind: progress_note
    author: Ophthalmology
    topics: [evaluation, complaint, driving, reading, glare]
    filler:
      - "Was told of a cataract in the {side} eye. No eye injury or refractive surgery."
      - "Cornea clear, chamber deep and quiet. Nuclear sclerosis on the {side}."
      - "Dilates well, with no pseudoexfoliation."
      - "Discussed infection, retinal detachment and the refractive target."
  refraction:
    title: Optometry examination
    kind: outside_record
    author: Optometry
    topics: [optometry, refraction, acuity, glasses, glare]
    filler:
      - "Manifest refraction shows a myopic shift."
      - "Motility is full and the eyes are straight."
      - "Applanation pressures are normal."
  retina:
    title: Retina clinic note
    kind: outside_record
    author: Retina
    topics: [retina, macula, view, fundus, inflammation, uveitis]
    filler:
      - "Dilated visit. No new flashes or floaters."
      - "B-scan shows the retina attached."
      - "Return precautions reviewed."
facts:
  acuity:
    type: choice
    label: Best-corrected acuity in that eye
    record: refraction
    options:
      good: {label: 20/30 or better, say: ["The {side} eye sees 20/70 in old glasses and refracts to 20/25.", "BCVA {side} eye 20/30; uncorrected 20/100."]}
      middling: {label: 20/40, say: ["The {side} eye sees 20/80 in old glasses and refracts to 20/40.", "BCVA {side} eye 20/40, fellow eye 20/25."]}
      poor: {label: 20/50 or worse, say: ["No lens gets the {side} eye past 20/70; the other reads 20/25.", "BCVA {side} eye 20/60, fellow eye 20/30."]}
  glare:
    type: number
    label: Lines of acuity lost under glare
    record: refraction
    range: [0, 4]
    say: ["Lines lost by the {side} eye on brightness acuity testing: {value}.", "BAT on medium, {side} eye, change in lines read: down {value}."]
  limited:
    type: flag
    label: Vision that limits daily activities
    record: visit
    present: ["Has handed over the car keys after dusk and cannot make out pill labels.", "Gave up crosswords and has missed a step twice because of the blur."]
    absent: ["Reads, drives and sews as ever; came because a friend had hers done.", "Would love to be rid of glasses, but sees well enough for all that {he} does."]
  view:
    type: flag
    label: Cataract prevents needed retinal care
    record: retina
    present: ["A vein occlusion in the {side} eye needs laser, and I cannot deliver it through this lens.", "The {side} cataract now defeats OCT, which I must have to treat {his} macular edema."]
    absent: ["Slight haze from the lens, but I see all I need to follow a small nevus.", "A few drusen, easily monitored through the cataract."]
  refracted:
    type: recency
    label: Months since the refraction
    record: refraction
    unit: months
    range: [2, 18]
    dates_record: true
    say: ["Refracted on {date}.", "Exam date: {date}."]
  infection:
    type: flag
    label: Active infection in or around the eye
    record: retina
    present: ["Pus wells from the {side} punctum when the tear sac is pressed; untreated so far.", "Incidental hot, pointing stye with purulent conjunctivitis on the {side}."]
    absent: ["A stye last year left a tiny lid notch. Lids and tear sac are quiet.", "Eyes water in the wind, with no discharge or redness."]
  glaucoma:
    type: flag
    label: Treated open-angle glaucoma
    record: refraction
    present: ["Instills latanoprost nightly for POAG of the {side} eye.", "Open-angle glaucoma OU, held at target on two drops."]
    absent: ["Was once called a glaucoma suspect; fields and nerve fiber layer are normal, and {he} uses no drops.", "A sister takes drops for glaucoma. {His} own optic nerves are healthy."]
criteria:
  - id: indication
    text: "The cataract impairs the member's sight or the care of the retina."
    any:
      - id: sight
        text: "It impairs sight."
        all:
          - {id: function, text: "Poor vision limits daily activities.", fact: limited, equals: true}
          - id: measured
            text: "Testing confirms the loss."
            any:
              - {id: acuity, text: "Best-corrected acuity in that eye is {limit}.", fact: acuity, one_of: [poor]}
              - {id: glare, text: "Glare takes away at least {limit} lines of acuity.", fact: glare, at_least: 2}
          - {id: recent, text: "The refraction was at most {limit} months before the date of service.", fact: refracted, at_most: 12}
      - {id: view, text: "It prevents needed monitoring or treatment of retinal disease.", fact: view, equals: true}
exclusions:
  - {id: infection, text: "There is an active infection in or around that eye.", fact: infection, equals: true}
lines:
  medicare_advantage: {acuity: [middling, poor]}
  medicaid: {glare: 3}
earlier:
  - {until: 2025-12-31, changes: {recent: 6}}
updates:
  - lines: [commercial, medicaid]
    limits: {recent: 10}
    notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2026-01, starts: 2026-10-01}]
