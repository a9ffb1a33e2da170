number: RX-333
title: Ravulizumab for paroxysmal nocturnal hemoglobinuria
service_type: drug
specialty: Hematology
overview: >-
  Ravulizumab blocks complement and stops red cells from bursting. Small clones that cause no harm need only watching.
  The drug leaves members open to meningococcal sepsis, so vaccination must come well before the first dose.
patients: {ages: [22, 76]}
sites: [office, home, outpatient_hospital]
diagnoses:
  - {code: D59.5, label: Paroxysmal nocturnal hemoglobinuria}
services:
  - {code: J1303, label: "Ravulizumab, per 10 mg", order: ["ravulizumab, a load and then every eight weeks", "ravulizumab infusions"], units: 1260, max_units: 1740}
  - {code: "83615", label: Lactate dehydrogenase level, role: no_authorization, order: ["an LDH with each infusion"]}
records:
  visit:
    title: Hematology clinic note
    kind: progress_note
    author: Hematology
    topics: [transfusions, hemolysis, symptoms, exam]
    filler: ["Worked up for fatigue and a Coombs-negative anemia.", "No trouble swallowing.", "Conjunctivae are a little pale; no petechiae.", "Gave the safety card and told {him} that any fever is an emergency."]
  flow:
    title: Flow cytometry and hemolysis panel
    kind: lab_result
    author: Hematopathology
    topics: [flow cytometry, clone, FLAER, LDH]
    filler: ["Peripheral blood, analyzed within a day of collection.", "Markers: FLAER, CD24, CD14 and CD59.", "No abnormal blast population."]
  primary:
    title: Primary care record
    kind: outside_record
    author: Internal medicine
    topics: [vaccines, meningococcal, clots, infection]
    filler: ["Seen at hematology's request.", "Has a spleen and no implanted devices.", "No dental work is pending."]
facts:
  clone: {type: number, label: Granulocyte clone in percent, record: flow, range: [3, 45], say: ["FLAER-negative cells make up {value}% of granulocytes.", "GPI-deficient neutrophils: {value}%."]}
  ldh: {type: number, label: LDH as a multiple of the upper limit, record: flow, range: [1, 3.5], step: 0.1, say: ["LDH is {value} times the upper reference limit.", "Lactate dehydrogenase {value} x ULN."]}
  transfusions: {type: number, label: Transfusions in the past year, record: visit, range: [0, 6], say: ["Red cell transfusions over the past twelve months: {value}.", "The blood bank's count of transfusion visits in the last year is {value}."]}
  thrombosis:
    type: flag
    label: Past thrombosis
    record: primary
    present: ["PMH: Budd-Chiari syndrome, with an occluded hepatic vein on CT.", "A severe headache once proved to be clot in the sagittal sinus."]
    absent: ["A swollen calf was scanned for DVT and was a Baker cyst. Never had a clot.", "Mother had a PE; no thrombotic event of {his} own."]
  vaccinated: {type: recency, label: Months since meningococcal vaccination, record: primary, unit: months, range: [2, 80], say: ["Most recent MenACWY and MenB doses were both given {date}.", "Last meningococcal shots, all serogroups: {date}."]}
  meningococcus:
    type: flag
    label: Unresolved meningococcal infection
    record: primary
    present: ["Knee fluid is growing N. meningitidis; ceftriaxone is under way and the joint is still hot.", "Recurring fevers and rash are chronic meningococcemia, with blood cultures not yet clear."]
    absent: ["Had viral meningitis in college and recovered fully. No infection now.", "Once took a preventive ciprofloxacin after a roommate's meningococcal illness, and never fell ill."]
criteria:
  - {id: clone, text: "The clone makes up at least {limit} percent of granulocytes.", fact: clone, at_least: 10}
  - id: harm
    text: "The disease is doing harm."
    any:
      - {id: thrombosis, text: "The member has had a thrombosis.", fact: thrombosis, equals: true}
      - id: hemolysis
        text: "Hemolysis is causing significant anemia."
        all:
          - {id: ldh, text: "LDH is at least {limit} times the upper limit of normal.", fact: ldh, at_least: 1.5}
          - {id: transfusions, text: "The number of transfusions in the past year is at least {limit}.", fact: transfusions, at_least: 1}
  - {id: vaccine, text: "Meningococcal vaccines were last given no more than {limit} months before the date of service.", fact: vaccinated, at_most: 36}
exclusions:
  - {id: meningococcus, text: "The member has an unresolved meningococcal infection.", fact: meningococcus, equals: true}
lines: {commercial: {clone: 5}, medicaid: {transfusions: 4}}
earlier: [{until: 2025-12-31, changes: {vaccine: 60}}]
updates:
  - lines: [commercial, medicare_advantage]
    limits: {transfusions: 3}
    notices: [{issued: 2025-11, starts: 2025-12-01}, {issued: 2025-12}, {issued: 2026-04, starts: 2026-06-01}, {issued: 2026-06, starts: 2026-10-01}]
  - lines: [medicaid]
    limits: {ldh: 2}
    notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2026-06, starts: 2026-08-01}]
