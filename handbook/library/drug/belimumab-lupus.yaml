number: RX-304
title: Intravenous belimumab for systemic lupus
service_type: drug
specialty: Rheumatology
overview: >-
  Belimumab is added to standard treatment when lupus stays active. Its benefit was shown in people with autoantibodies,
  and it has not been shown to help lupus of the brain or spinal cord.
patients: {ages: [21, 68], sex: female}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: M32.12, label: Systemic lupus with pericarditis}
  - {code: M32.13, label: Systemic lupus involving the lung or pleura}
services:
  - {code: J0490, label: "Belimumab, per 10 mg", order: ["IV belimumab", "belimumab infusions with three loading doses"], units: 560, max_units: 960}
  - code: J2919
    label: Methylprednisolone for infusion, per 5 mg
    role: add_on
    order: ["a bridging pulse of IV methylprednisolone"]
    units: 300
    max_units: 600
    criteria: [{id: pulse, text: "The SLEDAI-2K score is at least {limit}.", fact: sledai, at_least: 12}]
  - {code: "0062U", label: Lupus risk score from an antibody array, role: not_covered, order: ["an 80-marker lupus antibody array"]}
records:
  visit:
    title: Lupus clinic note
    kind: progress_note
    author: Rheumatology
    topics: [SLEDAI, activity, immunosuppressants, exam]
    filler: ["Lupus has brought bouts of sharp chest pain on deep breaths.", "Careful with hats and sunscreen.", "No ankle edema; pulses full.", "Discussed infusion reactions and reporting any change in mood."]
  serology:
    title: Autoimmune serology
    kind: lab_result
    author: Clinical immunology
    topics: [ANA, dsDNA, antibodies, serology]
    filler: ["Serum received at room temperature, not hemolyzed.", "Anticardiolipin IgG and IgM not detected.", "Rheumatoid factor negative."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Family medicine
    topics: [hydroxychloroquine, neurologic history, seizures, prior drugs]
    filler: ["In for preventive care and forms for work.", "Cervical screening discussed.", "Thyroid not enlarged."]
facts:
  sledai: {type: number, label: SLEDAI-2K score, record: visit, range: [2, 16], step: 2, say: ["SLEDAI-2K totals {value}.", "I score her at {value} on the SLEDAI-2K."]}
  ana:
    type: choice
    label: Antinuclear antibody titer
    record: serology
    options:
      low: {label: "1:40", say: ["HEp-2 staining is seen at 1:40 and gone at the next dilution.", "ANA 1:40, faint speckled."]}
      middle: {label: "1:80", say: ["Nuclear staining reaches an endpoint of 1:80.", "ANA by IFA 1:80, homogeneous."]}
      high: {label: "1:160 and higher", say: ["Nuclear staining persists to 1:640.", "ANA by IFA 1:320, homogeneous."]}
  dsdna: {type: number, label: Anti-dsDNA in IU/mL, record: serology, range: [5, 120], say: ["Anti-dsDNA {value} IU/mL.", "Antibody to native (double-stranded) DNA: {value} IU/mL."]}
  antimalarial_months:
    type: duration
    label: Months of hydroxychloroquine
    course: hydroxychloroquine
    record: primary
    ended_in: visit
    unit: months
    range: [1, 12]
    started: ["Rheumatology first put her on hydroxychloroquine on {date}.", "HCQ begun {date}."]
    ended: ["Had not missed a day of HCQ when reviewed on {date}.", "Pill count on {date} confirmed unbroken hydroxychloroquine use."]
  tried:
    type: count
    label: Preferred immunosuppressants that failed
    record: visit
    formulary: true
    complete: ["She has had no steroid-sparing immunosuppressant that is not documented here or by her PCP."]
    items:
      - {name: azathioprine, preferred: [medicare_advantage, medicaid], counts: ["Azathioprine gave her pancreatitis."], near_miss: ["TPMT was checked with azathioprine in mind, but it was never begun."]}
      - {name: mycophenolate, record: primary, preferred: [commercial, medicaid], counts: ["Kept flaring during six months of full-dose mycophenolate."], near_miss: ["Would not sign the mycophenolate pregnancy form, so none was dispensed."]}
      - {name: methotrexate, preferred: [commercial, medicare_advantage, medicaid], counts: ["MTX was stopped when transaminases tripled."], near_miss: ["She read the methotrexate leaflet and chose not to start."]}
      - {name: leflunomide, record: primary, preferred: [commercial], counts: ["Leflunomide did nothing for her joints over five months."], near_miss: ["Leflunomide on the intake form is her mother's medicine, entered by mistake."]}
  cns:
    type: flag
    label: Active central nervous system lupus
    record: primary
    present: ["Neurology is treating ongoing seizures and confusion as lupus cerebritis.", "Legs are still weakening from a myelitis that neurology attributes to her SLE."]
    absent: ["Brain fog prompted a look for CNS lupus; MRI and CSF were normal and poor sleep was the cause.", "One febrile seizure as a toddler. Lupus has never touched the nervous system."]
criteria:
  - id: antibodies
    text: "Autoantibodies are present."
    any:
      - {id: ana, text: "The antinuclear antibody titer is {limit}.", fact: ana, one_of: [middle, high]}
      - {id: dsdna, text: "Anti-dsDNA is at least {limit} IU/mL.", fact: dsdna, at_least: 30}
  - {id: activity, text: "The SLEDAI-2K score is at least {limit}.", fact: sledai, at_least: 6}
  - {id: antimalarial, text: "Hydroxychloroquine has been taken for at least {limit} months.", fact: antimalarial_months, at_least: 3}
  - {id: step, text: "At least {limit} of the alternatives that the member's formulary prefers failed or were not tolerated.", fact: tried, at_least: 1}
exclusions:
  - {id: cns, text: "The member has active lupus of the brain or spinal cord.", fact: cns, equals: true}
lines: {commercial: {activity: 8}, medicaid: {step: 2}}
earlier: [{until: 2025-09-30, changes: {ana: [high], antimalarial: 6}}, {until: 2026-03-31, changes: {antimalarial: 6}}]
updates:
  - lines: [medicaid, medicare_advantage]
    limits: {antimalarial: 5}
    notices: [{issued: 2025-12, starts: 2026-06-01}, {issued: 2026-02}]
  - lines: [medicaid, medicare_advantage]
    limits: {dsdna: 40}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2026-01}, {issued: 2026-05, starts: 2026-06-01}]
