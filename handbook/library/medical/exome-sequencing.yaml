number: MP-228
title: Exome sequencing in adults
service_type: laboratory
specialty: Medical genetics
overview: >-
  Reading all protein-coding genes can end a long search for the cause of a neurological disorder. It is
  covered when several features point to a single-gene cause, no one syndrome stands out, and nothing
  acquired explains the picture.
patients: {ages: [19, 44]}
sites: [independent_laboratory]
diagnoses:
  - {code: R27.0, label: Ataxia of unknown cause}
  - {code: G24.9, label: Dystonia of unknown cause}
services:
  - code: "81415"
    label: Sequencing of the member's exome
    order: ["clinical whole-exome sequencing of the patient", "proband exome sequencing"]
    max_units: 1
  - code: "81416"
    label: Sequencing of a relative's exome for comparison
    role: add_on
    order: ["comparator exomes on both parents"]
    units: 2
    max_units: 2
    criteria:
      - {id: parents, text: "Both biological parents are available and agree to give samples.", fact: parents, equals: true}
records:
  visit:
    title: Adult genetics consultation
    kind: progress_note
    author: Medical genetics
    topics: [genetics, features, family history, syndrome, parents]
    filler:
      - "Referred for clumsy, twisting movements that have never been given a name."
      - "Gait is broad-based, with posturing of one hand."
      - "No birthmarks under the Wood lamp."
      - "Counseled on secondary findings and uncertain results; consent signed."
  neurology:
    title: Neurology summary
    kind: outside_record
    author: Neurology
    topics: [onset, seizures, work-up, previous tests, acquired cause]
    filler:
      - "Has attended our movement clinic on and off."
      - "A levodopa trial did nothing."
      - "Copper studies and vitamin E are normal."
  laboratory:
    title: Molecular laboratory history
    kind: lab_result
    author: Molecular pathology
    topics: [repeat expansion, earlier genetic tests, laboratory]
    filler:
      - "This lists molecular orders on file for the patient, from all locations."
      - "Extracted DNA is in storage and of good quality."
      - "Exome methods do not reliably detect repeat expansions."
facts:
  onset:
    type: number
    label: Age at onset in years
    record: neurology
    range: [4, 18]
    say: ["The movements were first noticed when {he} was {value}.", "Symptom onset at age {value}."]
  features:
    type: count
    label: Features of a genetic disorder
    record: visit
    complete: ["History and examination add nothing more to the picture than we and neurology have set down."]
    items:
      - name: Intellectual disability
        counts: ["Full-scale IQ was 62, and {he} needs help with money and forms."]
        near_miss: ["Was put in special classes because of poor handwriting, but has normal IQ and an associate degree."]
      - name: Epilepsy
        record: neurology
        counts: ["Has recurrent unprovoked seizures, with generalized spike-wave on EEG."]
        near_miss: ["One simple febrile convulsion as a toddler, and none since."]
      - name: A structural birth defect
        counts: ["Was born with a cleft palate, repaired in infancy."]
        near_miss: ["The newborn murmur was innocent, with a structurally normal heart."]
      - name: A similarly affected blood relative
        counts: ["A younger brother walks and writes the same way."]
        near_miss: ["An adoptive sister has cerebral palsy; blood relatives all move normally."]
  repeats:
    type: choice
    label: Repeat expansion testing
    record: laboratory
    options:
      negative: {label: was negative, say: ["Friedreich and spinocerebellar repeat sizes are all in the normal range."]}
      not_done: {label: has not been done, say: ["The ataxia repeat panel was canceled for a mislabeled tube and never redrawn."]}
      pending: {label: is awaiting a result, say: ["The ataxia repeat panel is at the reference lab, with no result so far."]}
  acquired:
    type: flag
    label: An acquired cause
    record: neurology
    present: ["It all began on waking from a near-drowning, and I regard the anoxic injury on MRI as the full explanation for the movements.", "The movement disorder dates from herpes encephalitis, whose scars account for it."]
    absent: ["The family blames a playground fall, but there was no brain injury and I find no acquired cause.", "No toxic, infectious, immune or birth-related cause has turned up."]
  parents:
    type: flag
    label: Both parents will give samples
    record: visit
    present: ["Mother and father both came along, and each signed for a cheek swab.", "Both birth parents live nearby and have agreed to blood draws."]
    absent: ["Mother and stepfather offered samples; the birth father cannot be traced.", "{His} father is willing, but {his} mother declines to be tested."]
criteria:
  - id: genetic
    text: "A single-gene cause is likely."
    all:
      - {id: features, text: "The member has at least {limit} of the listed features.", fact: features, at_least: 2}
      - {id: onset, text: "Symptoms began before age {limit}.", fact: onset, below: 12, waived: true}
  - {id: repeats, text: "Testing for repeat expansions {limit}.", fact: repeats, one_of: [negative]}
exclusions:
  - {id: acquired, text: "An injury, infection or toxin explains the disorder.", fact: acquired, equals: true}
lines:
  commercial: {features: 1}
  medicaid: {onset: required}
earlier:
  - {until: 2026-06-30, changes: {repeats: [negative, pending]}}
