number: MP-134
title: Corneal collagen cross-linking
service_type: surgical
specialty: Cornea and external disease
overview: >-
  Riboflavin and ultraviolet light stiffen a cornea that is bulging. The treatment halts change and does not restore
  sight, so it is covered only while the disease is advancing. A very thin cornea lets the light reach cells that
  cannot regrow.
patients: {ages: [18, 44]}
sites: [office, ambulatory_surgical_center]
diagnoses:
  - {code: H18.601, label: Keratoconus of the right eye, side: right}
  - {code: H18.602, label: Keratoconus of the left eye, side: left}
services:
  - code: "0402T"
    label: Stiffening of the cornea with riboflavin and light
    order: ["epithelium-off corneal cross-linking of the {side} eye", "{side} epi-off CXL"]
  - code: "S0800"
    label: Laser reshaping of the cornea under a flap
    role: not_covered
    order: ["LASIK to lessen the need for glasses"]
records:
  visit:
    title: Cornea consultation
    kind: progress_note
    author: Ophthalmology
    topics: [consultation, slit lamp, scar, exam]
    filler:
      - "Ghosting and halos in the {side} eye. Admits to rubbing {his} eyes."
      - "Fleischer ring and a scissoring reflex on the {side}."
      - "Lens clear; fundus normal."
      - "Told {him} to stop rubbing, and to expect several painful days."
  tomography:
    title: Corneal tomography
    kind: imaging_report
    author: Ophthalmology
    topics: [tomography, topography, Kmax, pachymetry, thickness]
    filler:
      - "Scheimpflug scans of the {side} eye passed quality checks."
      - "Inferior steepening, with a matching island of posterior elevation."
      - "Contact lenses had been left out beforehand."
  optometry:
    title: Contact lens clinic note
    kind: outside_record
    author: Optometry
    topics: [optometry, refraction, cylinder, contact lens, herpes]
    filler:
      - "Scleral lens fit was checked, with adequate vault."
      - "Cleans lenses with peroxide and does not sleep in them."
      - "Mild papillae under the upper lids."
facts:
  steepening:
    type: number
    label: Rise in maximum keratometry in diopters
    record: tomography
    range: [0.2, 2.4]
    step: 0.1
    say: ["Kmax is {value} D steeper than on the scan a year earlier.", "One-year difference map: +{value} D at the steepest point."]
  cylinder:
    type: number
    label: Rise in astigmatism in diopters
    record: optometry
    range: [0.25, 2]
    step: 0.25
    say: ["Manifest cyl in the {side} eye has grown by {value} D in twelve months.", "The {side} eye takes {value} D more cylinder than a year ago."]
  myopia:
    type: number
    label: Myopic shift in diopters
    record: optometry
    range: [0.25, 1.5]
    step: 0.25
    say: ["Spherical equivalent on the {side} moved {value} D toward myopia over the year.", "{Side} eye SE: {value} D more minus than at last year's exam."]
  thickness:
    type: number
    label: Thinnest corneal thickness in microns
    record: tomography
    range: [340, 490]
    step: 5
    say: ["Thinnest point measures {value} microns.", "Minimum pachymetry {value} um."]
  scar:
    type: flag
    label: Dense central scar
    record: visit
    present: ["A dense white scar from old hydrops covers the {side} visual axis.", "Apical opacity hides the iris detail over the {side} pupil."]
    absent: ["A pinpoint scar near the limbus; the center is clear.", "Vogt striae only, without opacity."]
  herpes:
    type: flag
    label: Past herpes infection of the cornea
    record: optometry
    present: ["We treated a dendritic HSV ulcer of the {side} cornea three years ago.", "History of herpetic keratitis in the {side} eye, quiet at present."]
    absent: ["Gets cold sores on the lip; the eyes have never been involved.", "An old abrasion was swabbed for herpes and was negative."]
criteria:
  - id: progression
    text: "Over one year, that eye shows at least {limit} of these signs of progression."
    n: 1
    of:
      - {id: steepening, text: "Maximum keratometry rose by at least {limit} D.", fact: steepening, at_least: 1}
      - {id: cylinder, text: "Astigmatism rose by at least {limit} D.", fact: cylinder, at_least: 1}
      - {id: myopia, text: "The spherical equivalent shifted toward myopia by at least {limit} D.", fact: myopia, at_least: 1}
  - {id: thickness, text: "The cornea is at least {limit} microns thick at its thinnest.", fact: thickness, at_least: 400}
exclusions:
  - {id: scar, text: "A dense scar covers the center of that cornea.", fact: scar, equals: true}
  - {id: herpes, text: "That cornea has ever had a herpes infection.", fact: herpes, equals: true}
lines:
  commercial: {herpes: waived}
  medicaid: {progression: 2}
earlier:
  - {until: 2025-09-30, changes: {thickness: 375}}
updates:
  - lines: [medicare_advantage]
    limits: {thickness: 430}
    notices: [{issued: 2026-03, starts: 2026-05-01}, {issued: 2026-04, starts: 2026-08-01}]
  - lines: [medicaid, medicare_advantage]
    limits: {steepening: 1.3}
    notices: [{issued: 2025-07, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-04, starts: 2026-11-01}, {issued: 2026-05, starts: 2026-06-01}]
