number: RX-339
title: Subcutaneous daratumumab for relapsed multiple myeloma
service_type: drug
specialty: Hematology and oncology
overview: >-
  Daratumumab targets CD38 on plasma cells. This policy covers it at relapse, when the disease can be measured and earlier
  drugs have failed. Myeloma that grew during another CD38 antibody is unlikely to respond.
patients: {ages: [50, 84]}
sites: [office, outpatient_hospital]
diagnoses:
  - {code: C90.02, label: Multiple myeloma in relapse}
services:
  - {code: J9144, label: "Daratumumab with hyaluronidase, per 10 mg", order: ["subcutaneous daratumumab", "daratumumab-hyaluronidase injections"], units: 2880, max_units: 3240}
  - code: J0897
    label: Denosumab, reference product, per 1 mg
    role: add_on
    order: ["monthly denosumab for the bones"]
    units: 720
    max_units: 840
    criteria: [{id: kidneys, text: "Creatinine clearance is below {limit} mL/min, which rules out zoledronic acid.", fact: clearance, below: 30}]
records:
  visit:
    title: Myeloma clinic note
    kind: progress_note
    author: Hematology and oncology
    topics: [regimens, relapse, kidney function, exam]
    filler: ["IgG kappa myeloma, first found through back pain and anemia.", "No leg weakness or saddle numbness.", "Tender over one rib; tongue is normal in size.", "The blood bank will type {him} before the first dose."]
  proteins:
    title: Serum protein studies
    kind: lab_result
    author: Clinical immunology
    topics: [M-protein, light chains, electrophoresis]
    filler: ["Capillary electrophoresis with immunofixation.", "The band types as IgG kappa.", "IgA and IgM are suppressed."]
  center:
    title: Cancer center treatment summary
    kind: outside_record
    author: Hematology
    topics: [earlier drugs, antibody, hepatitis B, treatment summary]
    filler: ["Second opinion with a review of all outside records.", "FISH at diagnosis showed hyperdiploidy.", "Several lytic lesions are known in the skull and ribs."]
facts:
  m_protein: {type: number, label: Serum M-protein in g/dL, record: proteins, range: [0.2, 2], step: 0.1, say: ["The monoclonal peak measures {value} g/dL.", "M-spike {value} g/dL."]}
  light_chain: {type: number, label: Involved free light chain in mg/L, record: proteins, range: [30, 260], step: 5, say: ["Free kappa (involved) {value} mg/L.", "The involved light chain is {value} mg/L."]}
  clearance: {type: number, label: Creatinine clearance in mL/min, record: visit, range: [18, 70], say: ["CrCl works out at {value} mL/min.", "Kidneys clear {value} mL/min by Cockcroft-Gault."]}
  screened: {type: recency, label: Months since hepatitis B testing, record: center, unit: months, range: [2, 20], say: ["HBsAg and core antibody were last checked on {date}, both negative.", "Latest hepatitis B panel, {date}: nonreactive."]}
  tried:
    type: count
    label: Preferred myeloma drugs that failed
    record: center
    formulary: true
    complete: ["No proteasome inhibitor or immunomodulator has been used beyond any named here or by the treating oncologist."]
    items:
      - {name: bortezomib, preferred: [commercial, medicare_advantage, medicaid], counts: ["Bortezomib was abandoned for painful neuropathy."], near_miss: ["Bortezomib was left out from the start because of numb feet."]}
      - {name: lenalidomide, record: visit, preferred: [medicaid], counts: ["Progressed while taking lenalidomide."], near_miss: ["Lenalidomide maintenance was advised, and {he} opted for none."]}
      - {name: carfilzomib, preferred: [commercial, medicare_advantage], counts: ["The paraprotein climbed through three cycles of carfilzomib."], near_miss: ["Carfilzomib is being kept for a later line."]}
      - {name: pomalidomide, record: visit, preferred: [commercial], counts: ["New lesions appeared on pomalidomide."], near_miss: ["Pomalidomide was priced and never dispensed."]}
  refractory:
    type: flag
    label: Progression during a CD38 antibody
    record: center
    present: ["On a study of isatuximab, the disease advanced between doses and {he} was taken off.", "Myeloma grew during ongoing anti-CD38 infusions at another hospital."]
    absent: ["Entered an isatuximab trial but drew the control arm, so is CD38-naive.", "Plasma cells are strongly CD38 positive; no antibody against it has been given."]
criteria:
  - id: measurable
    text: "The disease can be measured."
    any:
      - {id: m_protein, text: "Serum M-protein is at least {limit} g/dL.", fact: m_protein, at_least: 0.5}
      - {id: light_chain, text: "The involved free light chain is at least {limit} mg/L.", fact: light_chain, at_least: 100}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
  - {id: hepatitis, text: "Hepatitis B was tested for no more than {limit} months before the date of service.", fact: screened, at_most: 12}
exclusions:
  - {id: refractory, text: "The myeloma progressed during treatment with a CD38 antibody, such as daratumumab or isatuximab.", fact: refractory, equals: true}
lines: {commercial: {hepatitis: 6}, medicaid: {step: 2}}
earlier: [{until: 2026-05-31, changes: {m_protein: 1}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {m_protein: 0.7}
    notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-08-01}, {issued: 2026-03, starts: 2026-04-01}]
  - lines: [medicare_advantage]
    limits: {light_chain: 140}
    notices: [{issued: 2025-09, starts: 2026-06-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-03, starts: 2026-06-01}, {issued: 2026-04, starts: 2026-10-01}]
