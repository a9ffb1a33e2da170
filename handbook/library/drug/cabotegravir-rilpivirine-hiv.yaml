number: RX-349
title: Injectable cabotegravir with rilpivirine for HIV
service_type: drug
specialty: Infectious disease
overview: >-
  Two injections every one or two months can replace daily tablets once HIV is suppressed. Failure is more likely with resistance
  to either drug or with marked obesity. Neither drug treats hepatitis B, and enzyme inducers lower the levels of both.
patients: {ages: [22, 70]}
sites: [office]
diagnoses:
  - {code: Z21, label: HIV infection that has never caused illness}
  - {code: B20, label: HIV disease}
services:
  - {code: J0741, label: "Cabotegravir with rilpivirine, per 2 mg and 3 mg", order: ["long-acting cabotegravir-rilpivirine", "CAB/RPV injections every two months"], units: 1200, max_units: 2100}
  - {code: "87536", label: HIV viral load, role: no_authorization, order: ["a viral load after the switch"]}
records:
  visit:
    title: HIV clinic note
    kind: progress_note
    author: Infectious disease
    topics: [suppression, regimen, weight, exam]
    filler: ["The daily pill is an unwelcome reminder, and {he} hides the bottle from housemates.", "Keeps appointments reliably.", "No thrush or adenopathy; no gluteal implants.", "Explained the seven-day window around each dose."]
  virology:
    title: Virology summary
    kind: lab_result
    author: Clinical virology
    topics: [viral load, genotype, resistance, hepatitis B]
    filler: ["Cumulative report, including the pretreatment genotype.", "HIV-1 subtype B.", "Hepatitis C antibody is nonreactive."]
  primary:
    title: Primary care visit
    kind: outside_record
    author: Family medicine
    topics: [other medicines, seizures, interactions]
    filler: ["Routine visit; HIV is managed by the specialist.", "Vaccines were reviewed.", "No bleeding tendency."]
facts:
  suppressed_months:
    type: duration
    label: Months of viral suppression
    record: virology
    ended_in: visit
    unit: months
    range: [1, 14]
    started: ["HIV RNA first fell below 50 copies/mL on {date}.", "The current run of undetectable results begins {date}."]
    ended: ["Every viral load since suppression, through the latest on {date}, has been undetectable.", "Most recent VL, {date}: under 20, with no blips along the way."]
  resistance:
    type: choice
    label: Resistance on genotype
    record: virology
    options:
      none: {label: no resistance, say: ["Wild type in reverse transcriptase, protease and integrase.", "Only natural polymorphisms; every drug is predicted to be active."]}
      other: {label: resistance to other drugs only, say: ["M184V is present (lamivudine, emtricitabine); NNRTI and integrase positions are wild type.", "Protease D30N confers nelfinavir resistance; rilpivirine and cabotegravir are fully active."]}
      either: {label: resistance to rilpivirine or cabotegravir, say: ["RT E138K and Y181C are present, with reduced rilpivirine susceptibility.", "Integrase Q148R is present, reducing the activity of the whole class."]}
  bmi: {type: bmi, label: Body mass index, record: visit, range: [21, 46]}
  hepatitis:
    type: flag
    label: Chronic hepatitis B
    record: virology
    present: ["HBsAg has been reactive on repeated testing for over a year.", "HBV surface antigen and total core antibody are positive, surface antibody negative, as last year."]
    absent: ["Anti-HBc and anti-HBs positive, HBsAg negative: past infection, cleared.", "Hepatitis B surface antibody reactive after vaccine; antigen nonreactive."]
  inducer:
    type: flag
    label: Takes a strong enzyme inducer
    record: primary
    present: ["Trigeminal neuralgia is quiet on carbamazepine, which {he} will not give up.", "Remains seizure-free on phenytoin; no change is planned."]
    absent: ["Neurology replaced carbamazepine with levetiracetam years ago.", "Finished rifampin for latent TB long ago, and takes no herbal products or seizure drugs."]
criteria:
  - {id: suppressed, text: "Tests show HIV RNA below 50 copies/mL over at least {limit} months.", fact: suppressed_months, at_least: 3}
  - {id: genotype, text: "The genotype shows {limit}.", fact: resistance, one_of: [none, other]}
  - {id: bmi, text: "Body mass index is below {limit}.", fact: bmi, below: 40, waived: true}
exclusions:
  - {id: hepatitis, text: "The member has chronic hepatitis B.", fact: hepatitis, equals: true}
  - {id: inducer, text: "The member takes carbamazepine, oxcarbazepine, phenytoin, phenobarbital, a rifamycin or St. John's wort.", fact: inducer, equals: true}
lines: {commercial: {bmi: required}, medicaid: {suppressed: 6}}
earlier: [{until: 2026-03-31, changes: {genotype: [none]}}]
updates:
  - lines: [commercial]
    limits: {suppressed: 8}
    notices: [{issued: 2025-10, starts: 2025-11-01}]
