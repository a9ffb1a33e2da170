number: RX-309
title: Rectal fecal microbiota for recurrent C. difficile infection
service_type: drug
specialty: Infectious disease
overview: >-
  Live donor microbiota, given once by rectum after antibiotics, lowers the chance of another bout of C. difficile.
  It prevents recurrence and does not treat an attack. Antibiotics that continue afterward destroy it.
patients: {ages: [40, 88]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: A04.71, label: Recurrent C. difficile colitis}
services:
  - {code: J1440, label: "Fecal microbiota, live-jslm, per 1 mL", order: ["a single rectal dose of live fecal microbiota", "fecal microbiota, live-jslm, by enema"], units: 150, max_units: 150}
records:
  visit:
    title: Infectious disease consultation
    kind: progress_note
    author: Infectious disease
    topics: [episodes, recurrences, diarrhea, response]
    filler: ["The trouble began after clindamycin for a tooth.", "Cleans the bathroom with bleach and washes with soap.", "Abdomen nontender, bowel sounds present.", "Described the positioning and the rest period after the dose."]
  stool:
    title: Stool microbiology
    kind: lab_result
    author: Microbiology
    topics: [toxin, PCR, stool test]
    filler: ["Unformed specimen from the latest episode, accepted for testing.", "Salmonella, Shigella and Campylobacter not detected.", "Norovirus not detected."]
  primary:
    title: Primary care letter
    kind: outside_record
    author: Geriatric and internal medicine
    topics: [antibiotics, hospital stay, immune status, primary care]
    filler: ["I would value your help with this patient's repeated diarrheal illness.", "Yogurt and store-bought probiotics have not helped.", "No one else at home has been ill."]
facts:
  episodes: {type: number, label: Episodes including the first, record: visit, range: [2, 6], say: ["Counting the original illness and this one, {he} has had {value} episodes.", "This is CDI episode number {value}."]}
  assay:
    type: choice
    label: Stool result in the latest episode
    record: stool
    options:
      toxin: {label: free toxin, say: ["GDH positive; toxin A/B EIA positive.", "Toxins A and B detected by immunoassay."]}
      gene: {label: the toxin gene without free toxin, say: ["tcdB detected by PCR; reflex toxin EIA negative.", "NAAT positive, toxin immunoassay negative."]}
      antigen: {label: antigen alone, say: ["C. difficile GDH antigen positive; toxin EIA and PCR both negative.", "Antigen screen reactive, but neither toxin nor tcdB is found."]}
  admitted:
    type: flag
    label: Hospital admission for C. difficile
    record: primary
    present: ["One bout of C. diff put {him} on a medical ward for five nights with kidney injury.", "The first C. diff attack meant a week as an inpatient."]
    absent: ["Went to the hospital ED once for fluids and was home by supper; never admitted.", "Every bout has been managed at home."]
  age: {type: age}
  responded:
    type: flag
    label: Diarrhea controlled by the latest antibiotic course
    record: visit
    present: ["On this round of C. diff antibiotic, stools are down to one formed movement a day.", "Bowels have firmed up on the current course, and {he} sleeps through the night again."]
    absent: ["Feels a bit better on treatment, yet still passes six watery stools daily.", "The present course has not slowed the diarrhea at all."]
  antibiotics:
    type: flag
    label: Continuing systemic antibiotics for another condition
    record: primary
    present: ["Orthopedics has {him} on lifelong oral cephalexin for an infected hip implant.", "Takes nightly trimethoprim-sulfamethoxazole for urinary infections, and urology will not stop it."]
    absent: ["The nightly urinary antibiotic was stopped for good, and no other is foreseen.", "Apart from C. diff treatment, {his} only antibiotic is an ointment for the eyelids."]
criteria:
  - {id: stool, text: "Stool testing in the latest episode found {limit}.", fact: assay, one_of: [toxin, gene]}
  - id: risk
    text: "Another recurrence is likely."
    any:
      - {id: episodes, text: "There have been at least {limit} episodes, counting the first.", fact: episodes, at_least: 3}
      - id: frail
        text: "An older member has been seriously ill with it."
        all:
          - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 65}
          - {id: admitted, text: "An episode led to an inpatient admission.", fact: admitted, equals: true}
  - {id: responded, text: "The latest antibiotic course has brought the diarrhea under control.", fact: responded, equals: true}
exclusions:
  - {id: antibiotics, text: "Systemic antibiotics for another condition will continue after the dose.", fact: antibiotics, equals: true}
lines: {commercial: {stool: [toxin]}, medicaid: {age: 55}}
earlier: [{until: 2025-12-31, changes: {episodes: 4}}]
