number: RX-325
title: Intravitreal pegcetacoplan for geographic atrophy
service_type: drug
specialty: Ophthalmology
overview: >-
  Pegcetacoplan slows the spread of atrophy in dry macular degeneration and restores no sight. The plan covers eyes like those
  in its trials. It raises the risk of new vessels and does nothing for inherited dystrophies that look similar.
patients: {ages: [56, 90]}
sites: [office]
diagnoses:
  - {code: H35.3113, label: Advanced dry macular degeneration of the right eye that spares the fovea, side: right}
  - {code: H35.3123, label: Advanced dry macular degeneration of the left eye that spares the fovea, side: left}
services:
  - {code: J2781, label: "Pegcetacoplan for the eye, per 1 mg", order: ["intravitreal pegcetacoplan, {side} eye", "pegcetacoplan injections to the {side} eye"], units: 90, max_units: 105}
  - {code: "0936T", label: Light therapy of the retina, role: not_covered, order: ["retinal photobiomodulation"]}
records:
  visit:
    title: Retina consultation
    kind: progress_note
    author: Retina
    topics: [acuity, vision, exam, reading]
    filler: ["Letters drop out of words, and dim restaurants are difficult.", "Uses a lighted magnifier.", "Choroidal vessels show through sharply edged patches in the {side} macula.", "Made clear that the aim is to slow loss."]
  autofluorescence:
    title: Fundus autofluorescence
    kind: imaging_report
    author: Ophthalmic imaging
    topics: [autofluorescence, lesion area, growth]
    filler: ["Blue-light images of the {side} eye, 30-degree field.", "Media were clear enough to grade.", "The foveal center is spared."]
  history:
    title: Previous eye clinic records
    kind: outside_record
    author: General ophthalmology
    topics: [neovascularization, injections, genetics, eye history]
    filler: ["Records transferred when the practice closed.", "Cataract surgery was uneventful in each eye.", "No glaucoma or uveitis."]
facts:
  age: {type: age}
  area: {type: number, label: Area of atrophy in square millimeters, record: autofluorescence, range: [1, 22], step: 0.5, say: ["Hypoautofluorescent patches total {value} mm2.", "GA area: {value} square millimeters."]}
  growing:
    type: flag
    label: Growth between images
    record: autofluorescence
    present: ["Overlay on the prior study shows that the borders have advanced.", "Two patches that were separate last time have spread and merged."]
    absent: ["The rim is bright, but the outline matches the prior study exactly.", "No measurable enlargement since the comparison images."]
  letters: {type: number, label: ETDRS letters, record: visit, range: [15, 78], say: ["With best correction the {side} eye manages {value} ETDRS letters.", "{Side} eye BCVA: {value} letters."]}
  new_vessels:
    type: flag
    label: Past or present new vessels in this eye
    record: history
    present: ["A choroidal neovascular membrane in the {side} eye needed a series of injections.", "Angiography once showed leaking CNV on the {side}, since gone quiet."]
    absent: ["Wet AMD was treated in the fellow eye; the {side} has always been dry.", "A suspected CNV on the {side} was ruled out by angiography."]
  dystrophy:
    type: flag
    label: Inherited macular dystrophy
    record: history
    present: ["Gene testing found two pathogenic ABCA4 variants: late-onset Stargardt disease.", "Carries a pathogenic PRPH2 variant, with the same pattern dystrophy as {his} father."]
    absent: ["A nephew has Stargardt disease; {his} own retinal gene panel was negative.", "Genotyping showed the common CFH risk allele for AMD and no dystrophy gene."]
criteria:
  - {id: age, text: "The member is at least {limit} years old.", fact: age, at_least: 60}
  - id: lesion
    text: "The atrophy is of a size that can be helped."
    all:
      - {id: smallest, text: "It measures at least {limit} square millimeters.", fact: area, at_least: 2.5}
      - {id: largest, text: "It measures at most {limit} square millimeters.", fact: area, at_most: 17.5}
      - {id: growing, text: "It has grown between two sets of images.", fact: growing, equals: true, waived: true}
  - {id: vision, text: "The eye reads at least {limit} ETDRS letters.", fact: letters, at_least: 24}
exclusions:
  - {id: new_vessels, text: "The eye to be treated has or has had choroidal neovascularization.", fact: new_vessels, equals: true}
  - {id: dystrophy, text: "The member has an inherited macular dystrophy.", fact: dystrophy, equals: true}
lines: {commercial: {growing: required}, medicare_advantage: {new_vessels: waived}}
earlier: [{until: 2026-03-31, changes: {vision: 40}}]
updates:
  - lines: [commercial, medicaid]
    limits: {vision: 30}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-08}, {issued: 2025-12, starts: 2026-06-01}, {issued: 2026-05}]
