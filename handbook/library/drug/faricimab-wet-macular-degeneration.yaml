number: RX-324
title: Faricimab for wet age-related macular degeneration
service_type: drug
specialty: Ophthalmology
overview: >-
  Faricimab dries the retina by blocking VEGF and angiopoietin-2. Older drugs do as well for most eyes, so the plan asks
  for a trial of one in the same eye, for leakage on a recent scan, and for sight that can still be saved.
patients: {ages: [62, 90]}
sites: [office]
diagnoses:
  - {code: H35.3211, label: Wet macular degeneration of the right eye with active new vessels, side: right}
  - {code: H35.3221, label: Wet macular degeneration of the left eye with active new vessels, side: left}
services:
  - {code: J2777, label: "Faricimab, per 0.1 mg", order: ["intravitreal faricimab to the {side} eye", "a faricimab series, {side} eye"], units: 360, max_units: 420}
  - code: "92240"
    label: Indocyanine green angiography
    role: add_on
    order: ["ICG angiography"]
    criteria: [{id: polyps, text: "OCT suggests polypoidal choroidal vasculopathy.", fact: polypoidal, equals: true}]
records:
  visit:
    title: Retina clinic note
    kind: progress_note
    author: Retina
    topics: [vision, acuity, injections, fundus]
    filler: ["Door frames look wavy with the {side} eye.", "No flashes or curtain.", "Soft drusen in both maculae; periphery attached.", "Keep checking the Amsler grid."]
  oct:
    title: Macular OCT
    kind: imaging_report
    author: Ophthalmic imaging
    topics: [OCT, fluid, thickness, scan]
    filler: ["Spectral-domain volume scan of the {side} macula.", "Signal strength is good.", "No vitreomacular traction."]
  general:
    title: Comprehensive eye clinic letter
    kind: outside_record
    author: General ophthalmology
    topics: [eyelids, infection, earlier injections]
    filler: ["Shared care with the retina service.", "Lens implants are centered and clear.", "Optic nerves look healthy."]
facts:
  fluid:
    type: flag
    label: Retinal fluid on OCT
    record: oct
    present: ["A hyporeflective pocket lifts the neurosensory retina off the RPE at the fovea.", "Exudative cystic spaces thicken the inner nuclear layer, with SRF beside them."]
    absent: ["Outer retinal tubulation mimics a cyst, but there is no IRF or SRF.", "The macula is dry on this scan."]
  polypoidal:
    type: flag
    label: Signs of polypoidal disease
    record: oct
    present: ["A steep thumb-shaped PED holds a ring-like lesion, raising the question of PCV.", "A notched, sharply peaked RPE elevation over a thick choroid suggests a polyp."]
    absent: ["The PED is low and smooth, with nothing to suggest PCV.", "No peaked detachment or sub-RPE ring is seen."]
  scanned: {type: recency, label: Weeks since OCT, record: oct, unit: weeks, range: [4, 20], dates_record: true, say: ["Acquired {date}.", "Scan date: {date}."]}
  letters: {type: number, label: ETDRS letters in the eye to be treated, record: visit, range: [10, 75], say: ["Best-corrected, the {side} eye reads {value} ETDRS letters.", "BCVA {value} letters in the {side} eye."]}
  tried:
    type: count
    label: Preferred drugs that failed in this eye
    record: visit
    formulary: true
    complete: ["The {side} eye has had no intravitreal drug except any described in these records."]
    items:
      - {name: bevacizumab, preferred: [commercial, medicare_advantage, medicaid], counts: ["The {side} eye kept leaking through six monthly doses of bevacizumab."], near_miss: ["Bevacizumab was given to the fellow eye only."]}
      - {name: ranibizumab, record: general, preferred: [commercial, medicaid], counts: ["A run of ranibizumab in the {side} eye failed to dry it."], near_miss: ["Was prepped for ranibizumab once, felt faint, and left uninjected."]}
      - {name: aflibercept, preferred: [medicare_advantage], counts: ["Lost two lines on the {side} despite four-weekly aflibercept."], near_miss: ["Aflibercept was ordered but never administered."]}
      - {name: brolucizumab, record: general, preferred: [commercial], counts: ["Brolucizumab once inflamed the {side} eye and was not repeated; that settled fully."], near_miss: ["Turned down brolucizumab on hearing of the vasculitis risk."]}
  infection:
    type: flag
    label: Active infection in or around the eye
    record: general
    present: ["The {side} lacrimal sac is hot and refluxes pus; antibiotics have yet to help.", "Purulent discharge glues the {side} lids, and culture is growing Staph aureus."]
    absent: ["An old chalazion on the {side} is firm and painless. Conjunctiva white and quiet.", "Last year's pinkeye cleared completely; lids and lashes are clean."]
criteria:
  - id: active
    text: "The lesion is leaking."
    all:
      - {id: fluid, text: "OCT shows fluid in or under the retina.", fact: fluid, equals: true}
      - {id: recent, text: "The OCT was done no more than {limit} weeks before the date of service.", fact: scanned, at_most: 12}
  - {id: vision, text: "The eye reads at least {limit} ETDRS letters.", fact: letters, at_least: 24}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated in the same eye.", fact: tried, at_least: 1}
exclusions:
  - {id: infection, text: "There is an active infection in or around the eye.", fact: infection, equals: true}
lines: {commercial: {step: 2}, medicaid: {recent: 8}}
earlier: [{until: 2025-12-31, changes: {vision: 35}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {recent: 10}
    notices: [{issued: 2026-03, starts: 2026-04-01}, {issued: 2026-05, starts: 2026-10-01}]
  - lines: [commercial, medicare_advantage]
    limits: {vision: 30}
    notices: [{issued: 2026-05, starts: 2026-06-01}]
