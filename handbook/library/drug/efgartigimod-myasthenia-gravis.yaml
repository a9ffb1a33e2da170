number: RX-317
title: Intravenous efgartigimod for generalized myasthenia gravis
service_type: drug
specialty: Neurology
overview: >-
  Efgartigimod lowers circulating IgG, including the antibodies that cause myasthenia. The plan covers it in cycles of four
  infusions for antibody-positive, generalized weakness that oral treatment has not controlled.
patients: {ages: [24, 82]}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: G70.00, label: Myasthenia gravis in a stable phase}
  - {code: G70.01, label: Myasthenia gravis in exacerbation}
services:
  - {code: J9332, label: "Efgartigimod alfa, per 2 mg", order: ["cycles of weekly IV efgartigimod", "efgartigimod infusions"], units: 3200, max_units: 4800}
records:
  visit:
    title: Neuromuscular clinic note
    kind: progress_note
    author: Neurology
    topics: [weakness, MG-ADL, exam, immunosuppressants]
    filler: ["Myasthenia began with a drooping lid late in the day.", "Carries the list of antibiotics to avoid.", "Ptosis appears on sustained upgaze. Sensation normal.", "Explained that cycles are repeated as symptoms return."]
  antibodies:
    title: Myasthenia antibody panel
    kind: lab_result
    author: Neuroimmunology
    topics: [antibody, AChR, MuSK, IgG]
    filler: ["Serum tested by radioimmunoassay and nephelometry.", "P/Q calcium channel antibody not detected.", "Controls performed as expected."]
  outside:
    title: Referring neurologist's letter
    kind: outside_record
    author: General neurology
    topics: [pyridostigmine, earlier treatment, infusions, referral]
    filler: ["I am grateful for your opinion on this patient's myasthenia.", "Chest CT showed no thymoma.", "Thyroid function is normal."]
facts:
  antibody:
    type: choice
    label: Antibody found
    record: antibodies
    options:
      achr: {label: the acetylcholine receptor, say: ["AChR binding 6.4 nmol/L (normal under 0.03); MuSK 0.00.", "Receptor-binding antibody (AChR) is strongly reactive; MuSK is not."]}
      musk: {label: MuSK, say: ["AChR binding 0.00 nmol/L; MuSK 2.1 nmol/L (normal under 0.03).", "AChR negative, with reflex MuSK positive."]}
      none: {label: neither target, say: ["AChR and MuSK are both below the cutoff; low-titer striational antibody only.", "AChR binding 0.01 and MuSK 0.00 nmol/L (each normal under 0.03)."]}
  generalized:
    type: flag
    label: Weakness beyond the eye muscles
    record: visit
    present: ["Speech turns nasal by a count of fifty, and the deltoids fade to 4/5 with repetition.", "Has to rest the jaw partway through a meal; neck flexors are weak."]
    absent: ["Feels tired all over, yet bulbar, neck and limb power stay full on repeated testing.", "Only the lids and eye movements fatigue; chewing, breathing and limbs are normal."]
  adl: {type: number, label: MG-ADL score, record: visit, range: [2, 6], say: ["MG-ADL totals {value}.", "The eight-item MG-ADL comes to {value} points."]}
  igg: {type: number, label: Serum IgG in mg/dL, record: antibodies, range: [400, 1300], step: 10, say: ["Total IgG {value} mg/dL.", "IgG, quantitative: {value} mg/dL."]}
  pyridostigmine_months:
    type: duration
    label: Months of pyridostigmine
    course: pyridostigmine
    record: outside
    ended_in: visit
    unit: months
    range: [1, 14]
    started: ["I introduced pyridostigmine on {date}.", "Pyridostigmine 60 mg QID dates from {date}."]
    ended: ["Was still taking pyridostigmine faithfully at our call on {date}.", "Continuous pyridostigmine use confirmed through {date}."]
  tried:
    type: count
    label: Preferred immunosuppressants that failed
    record: outside
    formulary: true
    complete: ["No steroid-sparing agent has been tried except as set down in my letter or your own notes."]
    items:
      - {name: azathioprine, preferred: [medicare_advantage, medicaid], counts: ["Azathioprine provoked fever and rigors and could not be continued."], near_miss: ["I drew a TPMT but did not go on to azathioprine."]}
      - {name: mycophenolate, record: visit, preferred: [commercial, medicaid], counts: ["A full course of mycophenolate brought no gain."], near_miss: ["Mycophenolate appears on an old list, but {he} says none was ever taken."]}
      - {name: cyclosporine, preferred: [commercial, medicare_advantage], counts: ["Creatinine doubled on cyclosporine, so I withdrew it."], near_miss: ["{His} only cyclosporine has been drops for dry eye."]}
      - {name: tacrolimus, record: visit, preferred: [commercial], counts: ["Oral tacrolimus was abandoned for disabling tremor."], near_miss: ["Once used tacrolimus ointment for eczema, never the capsules."]}
  complement:
    type: flag
    label: A complement inhibitor will continue
    record: outside
    present: ["{He} receives ravulizumab at our center, and I intend to keep it going with whatever you add.", "Daily zilucoplan injections are to continue regardless."]
    absent: ["Eculizumab was discussed, but {he} refused the meningococcal shots and has had no such drug.", "No complement inhibitor has been given or is planned."]
criteria:
  - {id: antibody, text: "There is antibody to {limit}.", fact: antibody, one_of: [achr]}
  - {id: generalized, text: "Weakness affects muscles other than those of the eyes.", fact: generalized, equals: true}
  - {id: adl, text: "The MG-ADL score is at least {limit}.", fact: adl, at_least: 5}
  - id: oral
    text: "Oral treatment has had a fair trial."
    all:
      - {id: pyridostigmine, text: "Pyridostigmine has been taken for at least {limit} months.", fact: pyridostigmine_months, at_least: 3}
      - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - {id: igg, text: "Serum IgG is at least {limit} mg/dL.", fact: igg, at_least: 600, waived: true}
exclusions:
  - {id: complement, text: "A complement inhibitor (eculizumab, ravulizumab or zilucoplan) will be given at the same time.", fact: complement, equals: true}
lines: {commercial: {step: 2}, medicare_advantage: {antibody: [achr, musk]}}
earlier: [{until: 2026-03-31, changes: {igg: required}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {pyridostigmine: 5}
    notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-08, starts: 2026-08-01}, {issued: 2026-03, starts: 2026-11-01}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-05, starts: 2026-08-01}]
  - lines: [medicare_advantage]
    limits: {adl: 4}
    notices: [{issued: 2025-11, starts: 2026-01-01}]
