number: RX-312
title: Afamelanotide implant for erythropoietic protoporphyria
service_type: drug
specialty: Dermatology
overview: >-
  Afamelanotide darkens the skin so that people with protoporphyria can bear more daylight. The plan asks for laboratory proof
  and marked light intolerance. Because it stimulates pigment cells, the whole skin must have been examined lately.
patients: {ages: [19, 68]}
sites: [office]
diagnoses:
  - {code: E80.0, label: Erythropoietic protoporphyria}
services:
  - {code: J7352, label: "Afamelanotide implant, per 1 mg", order: ["an afamelanotide implant every two months", "afamelanotide implants above the hip"], units: 48, max_units: 64}
  - {code: "80076", label: Liver function panel, role: no_authorization, order: ["a surveillance hepatic panel"]}
records:
  visit:
    title: Porphyria clinic note
    kind: progress_note
    author: Dermatology
    topics: [sunlight, pain, tolerance, protection]
    filler: ["Has dreaded sunshine since early childhood, and window glass is no shield.", "Attacks burn without blistering.", "Waxy thickening over the knuckles.", "Showed where the implant would sit."]
  porphyrins:
    title: Porphyrin and gene studies
    kind: lab_result
    author: Biochemical genetics
    topics: [protoporphyrin, FECH, ALAS2, gene]
    filler: ["Specimen arrived wrapped in foil.", "Urine porphobilinogen is normal.", "Blood lead is below the reporting limit."]
  community:
    title: Community dermatology record
    kind: outside_record
    author: General dermatology
    topics: [skin check, moles, melanoma, skin cancer]
    filler: ["Fitzpatrick type II.", "Room lights are dimmed for {his} visits.", "A few cherry angiomas on the trunk."]
facts:
  protoporphyrin: {type: number, label: Erythrocyte protoporphyrin in mcg/dL, record: porphyrins, range: [100, 1200], step: 20, say: ["Total erythrocyte protoporphyrin {value} mcg/dL, mostly metal-free.", "RBC protoporphyrin totals {value} mcg/dL."]}
  gene:
    type: flag
    label: Diagnostic genotype
    record: porphyrins
    present: ["A FECH null allele lies in trans with the low-expression c.315-48C allele, which establishes the diagnosis.", "Two pathogenic FECH variants, one from each parent."]
    absent: ["Only the common FECH low-expression allele is present, in one copy; that alone does not cause disease.", "One FECH variant of uncertain significance; ALAS2 is normal."]
  minutes: {type: number, label: Minutes of sun before symptoms, record: visit, range: [5, 90], step: 5, say: ["The warning tingle starts after {value} minutes in direct sun.", "Can stay outdoors for {value} min before the burning begins."]}
  covers_up:
    type: flag
    label: Consistent use of light protection
    record: visit
    present: ["Never leaves home without gloves, a brimmed hat and zinc paste.", "Arrives hooded and gloved, as on every outing, and has had the car windows filmed."]
    absent: ["Owns the gloves and sun hat but will not be seen in them, and skips zinc.", "Was advised to cover up; goes out in short sleeves and takes {his} chances."]
  skin_check: {type: recency, label: Months since a full skin examination, record: community, unit: months, range: [2, 18], say: ["Most recent scalp-to-soles examination: {date}.", "Last TBSE was done {date}."]}
  melanoma:
    type: flag
    label: Past or present melanoma
    record: community
    present: ["Calf scar marks excision of a superficial spreading MM, Breslow 0.6 mm.", "Hx lentigo maligna melanoma of the cheek, excised."]
    absent: ["A dark lesion shaved to exclude melanoma was a seborrheic keratosis.", "Grandfather had melanoma; no personal skin cancer."]
criteria:
  - id: proven
    text: "The laboratory confirms the diagnosis."
    any:
      - {id: level, text: "Total erythrocyte protoporphyrin is at least {limit} mcg/dL.", fact: protoporphyrin, at_least: 400}
      - {id: gene, text: "Gene testing is diagnostic.", fact: gene, equals: true}
  - {id: tolerance, text: "Symptoms begin after no more than {limit} minutes of sun.", fact: minutes, at_most: 30}
  - {id: protection, text: "The member consistently uses protective clothing or opaque sunblock.", fact: covers_up, equals: true}
  - {id: skin_check, text: "The whole skin was examined no more than {limit} months before the date of service.", fact: skin_check, at_most: 6}
exclusions:
  - {id: melanoma, text: "The member has or has had melanoma.", fact: melanoma, equals: true}
lines: {medicare_advantage: {tolerance: 60}, medicaid: {skin_check: 12}}
earlier: [{until: 2026-03-31, changes: {gene: waived}}]
updates:
  - lines: [medicare_advantage]
    limits: {skin_check: 10}
    notices: [{issued: 2025-12, starts: 2026-06-01}, {issued: 2026-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {tolerance: 40}
    notices: [{issued: 2026-03, starts: 2026-04-01}]
