# The everyday matter of a chart. An item is left out of a task whose policy mentions any of its
# `touches`, so that it cannot state or contradict a fact. `serious` conditions never enter a task.
conditions:
  - code: E03.9
    label: Hypothyroidism
    touches: [thyro, tsh, endocrin, secondary cause, reversible, metabolic]
    drug: levothyroxine 75 mcg every morning
    lab: {name: TSH, unit: mIU/L, low: 0.9, high: 3.8, reference: 0.4-4.5}
    remarks:
      - Takes the thyroid pill on waking, though some days with coffee; reminded to wait half an hour.
      - Pharmacy changed levothyroxine manufacturer and the tablet is a new color; reassured that the dose is the same.
      - No heat or cold intolerance. Gland not enlarged, no nodule felt.
    plans: ["same dose, TSH yearly", "euthyroid on replacement, no change"]
  - code: K21.9
    label: Acid reflux
    touches: [reflux, gerd, heartburn, esophag, ppi, famotidine, endoscop, ulcer, gastr]
    drug: famotidine 20 mg at bedtime
    remarks:
      - Heartburn now only after tomato sauce or a late supper, perhaps twice a month.
      - Raised the head of the bed on blocks, which helps more than {he} expected.
      - Asked whether the reflux pill is safe long term after reading something online; discussed.
    plans: ["cont. H2 blocker, avoid late meals", "controlled; try every other night"]
  - code: J30.1
    label: Seasonal allergic rhinitis
    touches: [allerg, rhin, nasal, sinus, antihist, urticaria, asthma, hives]
    drug: loratadine 10 mg daily in season
    remarks:
      - Tree pollen has been bad this year, with sneezing and itchy eyes most mornings.
      - Buys the store-brand antihistamine; finds it as good as the prescription was.
      - Turbinates pale and boggy, clear discharge only.
    plans: ["OTC antihistamine prn, keep windows shut on high-pollen days", "no change"]
  - code: E55.9
    label: Vitamin D deficiency
    touches: [vitamin, calcium, osteopor, bone density, nutrition, parathyroid]
    drug: cholecalciferol 2,000 units daily
    lab: {name: 25-OH vitamin D, unit: ng/mL, low: 27, high: 48, reference: 30-100}
    remarks:
      - Forgets the vitamin D on weekends; suggested keeping it by the toothbrush.
      - Finished the weekly loading capsules some time ago and is on the daily dose.
    plans: ["maintenance dose, recheck in the winter", "replete; cont."]
  - code: L71.9
    label: Rosacea
    touches: [rosacea, rash, skin, dermat, flush, topical, antibiot]
    drug: azelaic acid 15% gel to the face daily
    remarks:
      - Cheeks flare with hot drinks and wind; the gel stings for a minute but works.
      - Mild central facial redness with a few small vessels, no papules today.
    plans: ["gel and sunscreen", "quiet, refill given"]
  - code: H04.123
    label: Dry eyes
    touches: [eye, ocular, vision, visual, tear, lid, sjogren, retin]
    drug: artificial tears, both eyes, as needed
    remarks:
      - Eyes feel gritty by evening, worse with the ceiling fan on.
      - Switched to the preservative-free vials on the optometrist's advice.
    plans: ["warm compresses, drops prn", "optometry yearly"]
  - code: K59.00
    label: Constipation
    touches: [constipat, bowel, stool, colon, colitis, crohn, laxative, rectal, fecal, diarrh]
    drug: psyllium one spoon daily
    remarks:
      - Regular as long as {he} keeps up the fiber; slips when traveling.
      - Prunes at breakfast have done more than the powder, by {his} account.
    plans: ["fiber and fluids", "no alarm features, cont. fiber"]
  - code: E78.2
    label: Mixed hyperlipidemia
    touches: [lipid, statin, cholesterol, ldl, comorbid, risk factor, cardiovascular, coronary, myopath, medical therapy]
    drug: pravastatin 40 mg nightly
    lab: {name: LDL cholesterol, unit: mg/dL, low: 78, high: 118, reference: under 100}
    remarks:
      - Has swapped butter for olive oil, mostly. Takes the statin at night w/o trouble.
      - Wanted to go over the last cholesterol numbers, which {he} saw on the portal before we called.
    plans: ["cont. statin, lipids in a year", "near goal, diet reviewed"]
  - code: L21.9
    label: Seborrheic dermatitis of the scalp
    touches: [scalp, skin, dermat, psoria, rash, fung, topical]
    drug: selenium sulfide shampoo twice a week
    remarks:
      - Flaking comes back whenever the medicated shampoo runs out.
      - Fine greasy scale at the hairline and behind the ears.
    plans: ["leave shampoo on five minutes", "same regimen"]
  - code: H61.23
    label: Recurrent earwax buildup
    touches: [" ear", hearing, audio, otitis, cochle, tympan]
    drug: carbamide peroxide ear drops monthly
    remarks:
      - Still uses cotton swabs despite advice. Both canals irrigated by the nurse, drums normal afterwards.
      - Ears feel plugged again; soft wax on both sides, not occluding.
    plans: ["drops monthly, no swabs", "irrigate prn"]
  - code: L60.3
    label: Brittle nails
    touches: [nail, psoria, iron]
    drug: urea 20% cream to the nails nightly
    remarks:
      - Thumbnails still split at the edge; wears gloves for dishes now.
      - Lengthwise ridging of the nails, no pitting or thickening.
    plans: ["moisturize, keep short", "cosmetic only, reassured"]
  - code: K08.89
    label: Sensitive teeth
    touches: [dental, teeth, tooth, jaw, oral, dentist]
    drug: potassium nitrate toothpaste twice a day
    remarks:
      - Twinge with ice water is better on the special toothpaste.
      - Hygienist told {him} to go easier with the brush.
    plans: ["per dentist", "soft brush"]
  - code: I10
    label: Hypertension
    serious: true
    drug: lisinopril 20 mg daily
    lab: {name: Potassium, unit: mmol/L, low: 3.8, high: 4.9, reference: 3.5-5.1}
    remarks: [Home readings mostly in the 130s over 80s., "No cough, no lightheadedness on standing."]
    plans: ["cont. ACE inhibitor, bring the home cuff next time", "less salt; same dose"]
  - code: E11.9
    label: Type 2 diabetes
    serious: true
    drug: metformin 1,000 mg twice a day
    lab: {name: Hemoglobin A1c, unit: "%", low: 6.4, high: 8.3, reference: under 5.7}
    remarks: ["Fasting sugars 110 to 150, no lows.", "Feet examined: skin intact, monofilament felt at all sites."]
    plans: ["cont. metformin, A1c next visit", "eye exam due; diet reviewed"]
  - code: J44.9
    label: COPD
    serious: true
    drug: tiotropium inhaler daily
    remarks: ["Morning cough as usual, sputum clear.", "Inhaler technique checked and corrected."]
    plans: ["cont. LAMA", "no flare since last visit"]
  - code: N18.31
    label: Chronic kidney disease, stage 3a
    serious: true
    drug: dapagliflozin 10 mg daily
    lab: {name: eGFR, unit: mL/min, low: 46, high: 58, reference: over 60}
    remarks: [Knows to stay off ibuprofen., "No swelling, no change in urine."]
    plans: ["stable, avoid NSAIDs", "urine albumin with next labs"]
  - code: F33.41
    label: Recurrent depression, in partial remission
    serious: true
    drug: sertraline 100 mg daily
    remarks: ["Mood is steadier; back at choir practice.", "Sleep still broken, appetite fine."]
    plans: ["cont. SSRI", "counseling offered again"]
  - code: M10.9
    label: Gout
    serious: true
    drug: allopurinol 300 mg daily
    lab: {name: Uric acid, unit: mg/dL, low: 4.6, high: 6.6, reference: under 7}
    remarks: [No flare since the dose went up., Has cut back on beer and organ meats.]
    plans: ["at target, cont.", "urate in six months"]

social:
  - {say: "Grew up two counties over and moved here for a job at the grain elevator office.", touches: [employ, occupation]}
  - {say: "Has an elderly beagle and a granddaughter's goldfish on long-term loan."}
  - {say: "Follows college basketball and does the crossword in pen.", touches: [cognit, dementia, memory]}
  - {say: "Prefers afternoon appointments and paper reminders to texts."}
  - {say: "Drinks two cups of coffee in the morning, tea after that.", touches: [caffeine]}
  - {say: "Is on well water; smoke and CO detectors are in place. Wears a seat belt."}
  - {say: "A cousin is visiting from out of state this month, which has kept the house busy.", touches: [alone, caregiver]}
  - {say: "Collects old county road maps. Belongs to the library's book club."}
  - {say: "Advance directive paperwork was handed out last year and has not come back yet.", touches: [hospice, directive]}
  - {say: "No recent travel abroad. No military service.", touches: [travel, tuberc]}
family:
  - {say: "Mother had cataracts and lived to 91.", touches: &kin [family, relative, heredit, inherit, genetic, mother, father]}
  - {say: "Father had a hip pinned after a fall from a ladder.", touches: *kin}
  - {say: "A brother has gout; a sister is well.", touches: *kin}
  - {say: "An aunt had some kind of thyroid trouble, details unknown.", touches: *kin}
  - {say: "Several cousins are color-blind.", touches: *kin}
review:
  - {say: "No sore throat or hoarseness.", touches: [throat, hoarse, voice, infection, tonsil]}
  - {say: "No nosebleeds.", touches: [bleed, nasal, epistaxis]}
  - {say: "No new or changing moles.", touches: [melanoma, lesion, skin]}
  - {say: "Wears reading glasses, prescription unchanged.", touches: [eye, vision, visual]}
  - {say: "No change in taste or smell.", touches: [smell, taste, sinus]}
  - {say: "No excessive thirst.", touches: [diabet, glucose, thirst]}
  - {say: "No ringing in the ears.", touches: [tinnitus, hearing, vertigo]}
  - {say: "No hair loss beyond the usual.", touches: [hair, alopecia, chemo, lupus]}
  - {say: "Occasional hiccups after soda."}
exam:
  - {say: "Neatly dressed, pleasant.", touches: [psych, depress, mood, cognit]}
  - {say: "Head atraumatic; external ears and nose unremarkable.", touches: [nasal, trauma, " ear", head]}
  - {say: "Trachea midline.", touches: [trache]}
  - {say: "A few cherry angiomas over the trunk, unchanged.", touches: [skin, lesion]}
  - {say: "Old pale scar on the chin from childhood.", touches: [scar]}
  - {say: "Waxy stuck-on keratosis on the upper back, benign in appearance.", touches: [skin, lesion]}
  - {say: "Lips and tongue moist.", touches: [hydrat, oral, mouth]}
boilerplate:
  - Patient identified by name and date of birth. Medication list and allergies reviewed by rooming staff.
  - After-visit summary printed and sent to the portal. Questions answered. Return precautions given.
  - Parts of this note were dictated with speech software and may contain sound-alike errors.
  - Interpreter offered and declined. Chaperone offered. Privacy notice on file.
  - Total time on the day of the encounter includes chart review, the visit itself and documentation.
  - Preferred pharmacy confirmed. Emergency contact and mailing address verified at check-in.
  - Seen with a student, with the patient's permission; I repeated the key parts myself.
  - Outside records are filed as received and have not been checked against our own.
calls:
  - {say: "Called to move the yearly physical because of a niece's graduation. Rebooked for the following week; reminder card mailed. No clinical questions."}
  - {say: "Locked out of the portal after changing phones. Walked through the reset; {he} can see results again. Asked us to take the old number off the account."}
  - {say: "Question about a bill that shows a copay twice. Transferred to the business office, who found a duplicate posting and will refund it."}
  - {say: "Wants prescriptions moved to the pharmacy by the hardware store, as the old one is closing. Updated. Active refills will transfer by themselves."}
  - {say: "Left an umbrella and reading glasses in room 4. They are at the front desk in a labeled bag; {he} will send someone by."}
  - {say: "Asked for a letter to postpone jury duty because it clashes with medical appointments. Letter signed, scanned and mailed to the county clerk."}
  - {say: "Asking whether grapefruit matters with any of the primary care medicines. Checked with the pharmacist: no. Relayed, verbalized understanding."}
  - {say: "Returned our call about the satisfaction survey. Says parking was difficult and the front desk was kind. Passed on to the office manager."}
incidentals:
  - kind: imaging_report
    title: Radiographs of a finger
    author: Radiology
    touches: [finger, hand, arthritis, erosi, fracture, joint]
    say: "Three views of the little finger after it was caught in a car door. No fracture or dislocation. Mild soft-tissue swelling over the middle segment. No foreign body. Impression: soft-tissue injury only."
  - kind: imaging_report
    title: Soft-tissue ultrasound of the back
    author: Radiology
    touches: [mass, lipoma, tumor, cancer, ultrasound]
    say: "Targeted scan of a soft lump below the shoulder blade. There is a 2.1 cm oval, compressible focus in the fat, with the same echoes as its surroundings and no internal flow. Impression: lipoma. No follow-up is needed unless it grows."
  - kind: outside_record
    title: Optometry report
    author: Optometry
    touches: [eye, vision, visual, retin, ocular, lid]
    say: "Routine refraction. Corrects to 20/20 in each eye with a small change in the reading add. Pressures 14 and 15. Lenses clear for age, discs healthy. New glasses ordered; recall in two years."
  - kind: outside_record
    title: Urgent care visit
    author: Urgent care
    touches: [wound, infection, bleed, tetanus, emergency, urgent care, vaccin]
    say: "Cut the pad of the thumb on a can lid. Shallow 1 cm laceration, cleaned and closed with adhesive strips. Tendon and sensation intact. Tetanus up to date. Advised to keep it dry for two days. Phoned a week later: healed."
  - kind: outside_record
    title: Dental recall note
    author: Dentistry
    touches: [dental, teeth, tooth, jaw, oral, dentist]
    say: "Cleaning and bitewings. One worn filling on an upper premolar was polished and will be watched. Light tartar behind the lower front teeth. Flossing is admitted to be occasional. Recall in six months."
  - kind: procedure_report
    title: Skin tag removal
    author: Family medicine
    touches: [skin, lesion, surgery within, bleed]
    say: "Three skin tags on the neck that catch on collars. After verbal consent they were cleaned and snipped at the base, with light pressure afterwards. Tolerated well. Typical in appearance, so not sent to pathology."
  - kind: immunization
    title: Immunization record
    author: Nursing
    touches: [vaccin, immuniz]
    say: "Inactivated influenza vaccine, 0.5 mL, into the deltoid. Screening questions negative, information sheet given. Watched for fifteen minutes with no reaction. Entered in the state registry."
  - kind: outside_record
    title: Release of information
    author: Medical records
    say: "Signed authorization to obtain records from a former primary care office. That office has closed and its custodian reports that charts over ten years old were destroyed. A one-page face sheet was received and filed."
addenda:
  - "Not noted at the time: prescriptions now go to the pharmacy on Market Street."
  - "The entry was filed under the wrong billing department. Its clinical content is unchanged."
  - "Not noted at the time: a sister-in-law is the emergency contact, and may be told of appointments."
  - "A copy was sent to the wrong fax queue inside our own office and has been routed again."
