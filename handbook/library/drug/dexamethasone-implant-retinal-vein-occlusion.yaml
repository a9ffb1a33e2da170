number: RX-326
title: Dexamethasone eye implant for macular edema after vein occlusion
service_type: drug
specialty: Ophthalmology
overview: >-
  The implant releases steroid inside the eye for some months. It raises eye pressure and clouds the lens, so VEGF blockers
  come first unless a recent stroke or heart attack makes them unwise. Through a torn lens capsule it can drift forward and damage the cornea.
patients: {ages: [52, 86]}
sites: [office]
diagnoses:
  - {code: H34.8110, label: Central retinal vein occlusion of the right eye with macular edema, side: right}
  - {code: H34.8120, label: Central retinal vein occlusion of the left eye with macular edema, side: left}
  - {code: H34.8310, label: Branch retinal vein occlusion of the right eye with macular edema, side: right}
  - {code: H34.8320, label: Branch retinal vein occlusion of the left eye with macular edema, side: left}
services:
  - {code: J7312, label: "Dexamethasone implant for the eye, per 0.1 mg", order: ["a dexamethasone implant in the {side} eye", "intravitreal dexamethasone implant, {side} eye"], units: 7, max_units: 14}
  - code: "67228"
    label: Scatter laser treatment of the retina
    role: add_on
    order: ["scatter laser to the ischemic retina of the {side} eye"]
    criteria: [{id: vessels, text: "New vessels are growing on the retina, disc or iris.", fact: new_vessels, equals: true}]
records:
  visit:
    title: Retina follow-up
    kind: progress_note
    author: Retina
    topics: [eye pressure, injections, fundus, new vessels]
    filler: ["The {side} eye blurred painlessly on waking one morning.", "No floaters or eye pain.", "Tortuous veins with flame hemorrhages in the affected territory.", "Will need a pressure check after treatment."]
  oct:
    title: Macular thickness scan
    kind: imaging_report
    author: Ophthalmic imaging
    topics: [OCT, thickness, edema]
    filler: ["Macular cube of the {side} eye, well centered.", "Intraretinal cysts are present.", "No epiretinal membrane."]
  cataract:
    title: Cataract surgeon's summary
    kind: outside_record
    author: General ophthalmology
    topics: [capsule, cataract surgery, lens, medical history]
    filler: ["Both eyes are pseudophakic.", "Corneas are clear, with no herpetic scarring.", "Wears glasses for reading."]
facts:
  thickness: {type: number, label: Central thickness in microns, record: oct, range: [270, 520], step: 5, say: ["Central subfield measures {value} microns.", "CST {value} um."]}
  pressure: {type: number, label: Eye pressure in mmHg, record: visit, range: [12, 29], say: ["Applanation gives {value} mmHg in the {side} eye.", "IOP on the {side}: {value} mmHg."]}
  new_vessels:
    type: flag
    label: Neovascularization
    record: visit
    present: ["A lacy frond rises from the disc into the vitreous: NVD.", "A sea-fan of NVE has sprouted at the edge of nonperfused retina."]
    absent: ["Looping vessels on the disc are collaterals; no NVD, NVE or rubeosis.", "Searched iris, disc and periphery for neovascularization and found none."]
  vascular_event:
    type: flag
    label: Stroke or heart attack in the past year
    record: cataract
    present: ["Medical update: had an MCA infarct about four months ago.", "Stented for an MI roughly five months ago."]
    absent: ["Medical history includes an MI nine years ago, and no event since.", "{He} calls the vein occlusion an eye stroke; has never had a cerebral stroke or MI."]
  tried:
    type: count
    label: Preferred VEGF blockers that failed in this eye
    record: visit
    formulary: true
    complete: ["No other anti-VEGF agent has gone into the {side} eye than any the records name."]
    items:
      - {name: bevacizumab, preferred: [commercial, medicare_advantage, medicaid], counts: ["Edema on the {side} barely budged with monthly bevacizumab."], near_miss: ["Consented to bevacizumab and then missed every injection visit."]}
      - {name: ranibizumab, record: cataract, preferred: [commercial, medicaid], counts: ["I gave four ranibizumab injections to the {side} eye without response."], near_miss: ["I offered ranibizumab, but {he} preferred to wait."]}
      - {name: aflibercept, preferred: [medicare_advantage], counts: ["Swelling in the {side} eye persisted after five doses of aflibercept."], near_miss: ["{His} spouse gets aflibercept here; {he} has had none."]}
      - {name: faricimab, record: cataract, preferred: [medicaid], counts: ["Faricimab in the {side} eye was stopped after a sterile vitritis."], near_miss: ["Faricimab was not stocked in our office and was not given."]}
  capsule:
    type: flag
    label: Ruptured posterior lens capsule
    record: cataract
    present: ["The {side} operation was complicated by a large posterior capsule rent, with an ACIOL placed.", "On the {side} the bag tore and was lost; the lens is sutured to the sclera."]
    absent: ["The capsule tore in the fellow eye; on the {side} it is whole, with the lens in the bag.", "Mild posterior capsule haze on the {side}, which has never been torn or opened."]
criteria:
  - {id: edema, text: "Central macular thickness is at least {limit} microns.", fact: thickness, at_least: 300}
  - id: sequence
    text: "VEGF blockers have failed or are unwise."
    any:
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated in the same eye.", fact: tried, at_least: 1}
      - {id: vascular, text: "The member had a cerebral stroke or a heart attack in the past year.", fact: vascular_event, equals: true}
  - {id: pressure, text: "Pressure in that eye is at most {limit} mmHg.", fact: pressure, at_most: 24}
exclusions:
  - {id: capsule, text: "The posterior lens capsule of that eye is torn or missing.", fact: capsule, equals: true}
lines: {commercial: {step: 2}, medicaid: {pressure: 21}}
earlier: [{until: 2025-09-30, changes: {edema: 350}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {edema: 345}
    notices: [{issued: 2026-04, starts: 2026-06-01}]
  - lines: [medicare_advantage]
    limits: {pressure: 25}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-12}]
