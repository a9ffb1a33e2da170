number: MP-246
title: Parenteral nutrition at home
service_type: medical
specialty: Gastroenterology
overview: >-
  Feeding by vein sustains a member whose gut cannot, at a real risk of sepsis and liver injury. It is
  covered for a lasting failure of the intestine, shown either by how little bowel remains or by wasting
  in spite of tube feeding, where the infusions can be managed safely.
patients: {ages: [30, 76]}
sites: [home]
diagnoses:
  - {code: K91.2, label: Malabsorption after bowel surgery}
  - {code: K90.83, label: Intestinal failure}
services:
  - code: S9366
    label: One day of home parenteral nutrition, one to two liters
    order: ["home TPN, 1.8 L cycled overnight", "nightly parenteral nutrition at home"]
    units: 90
    max_units: 90
  - code: B4185
    label: Ten grams of intravenous fat
    role: add_on
    order: ["separately infused lipid emulsion"]
    units: 180
    max_units: 450
    criteria:
      - {id: triglycerides, text: "Triglycerides are below {limit} mg/dL.", fact: triglycerides, below: 400}
records:
  visit:
    title: Intestinal rehabilitation clinic note
    kind: progress_note
    author: Gastroenterology
    topics: [expected duration, prognosis, triglycerides, output]
    filler:
      - "Food runs through within the hour, despite loperamide and oral rehydration solution."
      - "No fever or abdominal pain."
      - "Stoma is pink and the appliance is sealing."
      - "Explained line infection, clots and the weekly blood tests."
  operation:
    title: Operative report
    kind: procedure_report
    author: General surgery
    topics: [operation, resection, bowel length, remaining]
    filler:
      - "Copy released by medical records from an earlier admission."
      - "Laparotomy for volvulus, with resection of dead small bowel."
      - "An end stoma was brought out."
      - "Counts were correct."
  dietitian:
    title: Nutrition assessment
    kind: outside_record
    author: Clinical nutrition
    topics: [weight loss, tube feeding, enteral trial, dietitian]
    filler:
      - "Needs are estimated at 30 kcal and 1.5 g of protein per kg."
      - "Eats six small salty meals and separates fluids from solids."
      - "No food allergies."
  home:
    title: Infusion nurse's home visit
    kind: outside_record
    author: Nursing
    topics: [home safety, caregiver, training, line care]
    filler:
      - "Visited to assess for infusions at home."
      - "There is a dog, which can be kept out of the room."
      - "Deliveries can be made to the front door."
facts:
  length:
    type: number
    label: Small bowel remaining, in cm
    record: operation
    range: [70, 240]
    step: 10
    say: ["From the ligament of Treitz to the stoma, {value} cm remain.", "Residual small intestine measured {value} cm along the antimesenteric border."]
  loss:
    type: number
    label: Weight lost in three months, in percent
    record: dietitian
    range: [3, 17]
    say: ["Over the past three months {he} has lost {value}% of body weight.", "Unintended loss in 3 mo: {value}%."]
  tube:
    type: flag
    label: Tube feeding failed
    record: dietitian
    present: ["Slow overnight NG feeds, first standard and then peptide-based, only doubled the output, and weight kept falling.", "A proper trial of drip feeding by tube failed at every rate and formula."]
    absent: ["Tube feeding was suggested, and {he} did not like the idea; it has not been tried.", "Has sipped a peptide formula by mouth, but has never been fed by tube."]
  months:
    type: number
    label: Expected months of need
    record: visit
    range: [2, 10]
    say: ["I expect {him} to need IV nutrition for {value} months.", "Anticipated length of therapy: {value} months."]
  safe:
    type: flag
    label: Infusions can be managed safely at home
    record: home
    present: ["Fridge and running water are in order, and {he} did a mock hook-up with flawless sterile technique.", "{His} own hands shake, but a live-in daughter has mastered the pump and line care; the home is suitable."]
    absent: ["Power is cut off, so nothing can be kept cold, and there is nowhere else to stay.", "Contaminated the hub on every practice run, and has nobody to help."]
  triglycerides:
    type: number
    label: Triglycerides in mg/dL
    record: visit
    range: [120, 600]
    step: 10
    say: ["Fasting TG {value} mg/dL.", "Baseline triglycerides are {value} mg/dL."]
criteria:
  - id: failure
    text: "The intestine cannot sustain the member."
    any:
      - {id: short, text: "No more than {limit} cm of small bowel remain.", fact: length, at_most: 150}
      - id: wasting
        text: "The member is wasting in spite of feeding by the gut."
        all:
          - {id: loss, text: "At least {limit}% of body weight was lost in three months.", fact: loss, at_least: 10}
          - {id: tube, text: "Tube feeding was tried and failed.", fact: tube, equals: true}
  - {id: lasting, text: "The need is expected to last at least {limit} months.", fact: months, at_least: 3}
  - {id: safe, text: "The member or a caregiver can store and give the infusions safely.", fact: safe, equals: true}
lines:
  commercial: {lasting: waived}
  medicaid: {loss: 7, lasting: 4}
earlier:
  - {until: 2025-09-30, changes: {short: 100}}
updates:
  - lines: [medicare_advantage]
    limits: {short: 110}
    notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-11}]
  - lines: [medicaid]
    limits: {loss: 9}
    notices: [{issued: 2025-10, starts: 2026-06-01}, {issued: 2025-11}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-02}, {issued: 2026-06, starts: 2026-11-01}]
