# The figures of each care program guide, and what a member with that condition might say.
# A test holds the figures to the guide's page in the handbook. In speech, {I}, {my}, {me}, {am},
# {have} and {s} let a proxy say the same line of the member.
heart-failure:
  condition: Heart failure
  code: I50.22
  many_emergencies: 2
  specialty: Cardiology
  terms: [heart failure, water pill, CHF]
  reasons: [fluid overload with breathlessness, decompensated heart failure, orthopnea and leg swelling]
  measure: {name: weight, unit: lb, low: 148, high: 236, change: 5, days: 7, at_home: true}
  review: {owner: specialist, business_days: 1}
  test: {name: echocardiogram, days: 365, owner: specialist, result: "ejection fraction 35%, no new valve disease"}
  essential: [{name: torsemide, dose: 10 mg daily, doubled: 20 mg daily}, {name: metoprolol succinate, dose: 50 mg daily}]
  grace_days: 3
  stopped: amlodipine
  avoid: [naproxen, meloxicam, pseudoephedrine]
  partners: [diabetes, copd]
  full_phq: true
  advanced: true
  watch: "{My} ankles are a little puffy by evening and down again by morning. {I} sleep{s} flat on one pillow, same as ever."
  warning: "Since Thursday {I} can't lie flat. {I} {have} been sleeping in the recliner, and that's new. Sitting up, the breathing is all right."
  emergency: "{I} can't catch {my} breath right now, just sitting here, and {I} {am} coughing up pink froth."
diabetes:
  condition: Type 2 diabetes
  code: E11.65
  specialty: Endocrinology
  terms: [diabetes, blood sugar, A1c]
  reasons: [hyperglycemia with dehydration, a glucose over 450 with vomiting, high sugars with a urinary infection]
  measure: {name: hemoglobin A1c, unit: "%", low: 72, high: 91, change: 10, decimals: 1, days: 200}
  review: {owner: pcp, business_days: 10}
  test: {name: dilated retinal exam, days: 365, owner: specialist, result: "mild background changes, no macular edema"}
  essential: [{name: metformin, dose: 500 mg twice a day, doubled: "1,000 mg twice a day"}, {name: sitagliptin, dose: 100 mg daily}]
  grace_days: 7
  stopped: glipizide
  avoid: [prednisone, methylprednisolone]
  partners: [hypertension, coronary-disease]
  watch: "{My} toes tingle at night, like they have for years. {I} check{s} {my} feet and the skin is fine."
  warning: "There's an open spot on the ball of {my} foot since last week. It doesn't hurt, but it's been leaking on the sock."
  emergency: "{I} {have} been throwing up since last night and can't keep water down, and the meter just says HIGH."
copd:
  condition: COPD
  code: J44.9
  many_emergencies: 2
  specialty: Pulmonology
  terms: [COPD, emphysema, inhaler]
  reasons: [a COPD exacerbation, wheeze and low oxygen saturation, breathlessness with purulent sputum]
  measure: {name: COPD Assessment Test score, unit: points, low: 11, high: 22, change: 6, days: 90}
  review: {owner: specialist, business_days: 5}
  test: {name: spirometry, days: 365, owner: specialist, result: "FEV1 48% of predicted, ratio 0.56"}
  essential: [{name: tiotropium, dose: one capsule inhaled daily}, {name: budesonide-formoterol, dose: two puffs twice a day}]
  grace_days: 3
  stopped: theophylline
  avoid: [lorazepam, oxycodone, propranolol]
  partners: [hypertension, coronary-disease]
  advanced: true
  watch: "There's the morning cough, same as always, and what comes up is clear. Stairs take {me} no longer than they did."
  warning: "What {I} cough{s} up went from clear to green over the weekend, and there's a lot more of it."
  emergency: "{I} can hardly... get the words out. {My} lips look blue, and the puffer isn't touching it."
kidney-disease:
  condition: Chronic kidney disease
  code: N18.32
  specialty: Nephrology
  terms: [kidney, eGFR, dialysis]
  reasons: [acute kidney injury with dehydration, a high potassium, volume overload]
  measure: {name: eGFR, unit: mL/min, low: 39, high: 44, change: 8, days: 180, worse: down}
  review: {owner: specialist, business_days: 5}
  test: {name: urine albumin-to-creatinine ratio, days: 180, owner: pcp, result: 212 mg/g}
  essential: [{name: losartan, dose: 25 mg daily, doubled: 50 mg daily}, {name: dapagliflozin, dose: 10 mg daily}]
  grace_days: 7
  stopped: spironolactone
  avoid: [naproxen, meloxicam, trimethoprim-sulfamethoxazole]
  partners: [diabetes, copd]
  advanced: true
  watch: "{I} get{s} up once a night for the bathroom, and {my} skin is a bit dry and itchy. Neither one is new."
  warning: "Since Friday {I} {have} been passing maybe half the water {I} normally would, and {my} legs are swollen up to the knee."
  emergency: "{I} {have} not passed any water since Saturday night, and {my} heart keeps skipping. {I} {am} almost too weak to stand."
hypertension:
  condition: Hypertension
  code: I10
  specialty: Internal medicine
  terms: [hypertension, blood pressure]
  reasons: [severe hypertension with headache, a pressure of 210/118 with dizziness, uncontrolled hypertension]
  measure: {name: systolic pressure, unit: mmHg, low: 128, high: 146, change: 20, days: 60, at_home: true}
  review: {owner: pcp, business_days: 5}
  test: {name: ambulatory pressure study, days: 540, owner: pcp, result: "daytime average 138/84, normal dip at night"}
  essential: [{name: amlodipine, dose: 5 mg daily, doubled: 10 mg daily}, {name: chlorthalidone, dose: 25 mg daily}]
  grace_days: 7
  stopped: clonidine
  avoid: [pseudoephedrine, naproxen, meloxicam]
  partners: [diabetes, copd]
  watch: "{I} get{s} lightheaded for a second if {I} stand{s} up too fast. It passes, and it's been that way for years."
  warning: "{I} {have} woken up with a pounding headache four mornings running. That's new. No trouble seeing or talking."
  emergency: "About half an hour ago {my} left arm went heavy, and one side of {my} face is drooping in the mirror."
asthma:
  condition: Asthma
  code: J45.50
  many_emergencies: 2
  specialty: Pulmonology
  terms: [asthma, inhaler, peak flow]
  reasons: [an asthma exacerbation, wheeze that did not answer to albuterol, asthma with a viral infection]
  measure: {name: peak flow, unit: L/min, low: 360, high: 470, change: 80, days: 30, worse: down, at_home: true}
  review: {owner: specialist, business_days: 2}
  test: {name: spirometry, days: 540, owner: specialist, result: "FEV1 71% of predicted, reversible"}
  essential: [{name: fluticasone, dose: one puff twice a day, doubled: two puffs twice a day}, {name: tiotropium, dose: two puffs daily}]
  grace_days: 3
  stopped: montelukast
  avoid: [propranolol, naproxen]
  partners: [hypertension, depression]
  watch: "{I} needed the rescue puffer once last week, after mowing. Nights have been quiet."
  warning: "The wheezing has woken {me} four nights out of the last seven. Right now it's settled."
  emergency: "{I} can't... finish a sentence. {I} took the rescue puffer three times this hour and it did nothing."
atrial-fibrillation:
  condition: Atrial fibrillation
  code: I48.0
  no_alcohol: true
  specialty: Cardiology
  terms: [atrial fibrillation, AFib, blood thinner]
  reasons: [atrial fibrillation with a rapid rate, palpitations with near-syncope, a rapid irregular pulse]
  measure: {name: resting pulse, unit: beats a minute, low: 64, high: 82, change: 25, days: 30, at_home: true}
  review: {owner: specialist, business_days: 2}
  test: {name: Holter study, days: 365, owner: specialist, result: "fibrillation 14% of the time, no pauses"}
  essential: [{name: metoprolol succinate, dose: 25 mg daily, doubled: 50 mg daily}, {name: apixaban, dose: 5 mg twice a day}]
  grace_days: 2
  stopped: digoxin
  avoid: [naproxen, meloxicam, ketoconazole]
  partners: [diabetes, hypertension]
  watch: "There's a flutter for a few seconds now and then, no more than usual, and a small bruise where {I} bumped the table."
  warning: "{I} {have} had three nosebleeds since Wednesday, and one took a good twenty minutes to stop."
  emergency: "{My} right hand quit working about twenty minutes ago, and {my} words keep coming out wrong."
coronary-disease:
  condition: Coronary artery disease
  code: I25.118
  specialty: Cardiology
  terms: [coronary, angina, stent, heart disease]
  reasons: [chest pain with a normal troponin, worsening angina, chest pressure on exertion]
  measure: {name: Seattle Angina Questionnaire score, unit: points, low: 66, high: 84, change: 15, days: 90, worse: down}
  review: {owner: specialist, business_days: 3}
  test: {name: treadmill test, days: 540, owner: specialist, result: "seven minutes, no new ischemia"}
  essential: [{name: isosorbide mononitrate, dose: 30 mg daily, doubled: 60 mg daily}, {name: clopidogrel, dose: 75 mg daily}]
  grace_days: 2
  stopped: ranolazine
  avoid: [omeprazole, meloxicam, pseudoephedrine]
  partners: [diabetes, copd]
  full_phq: true
  watch: "{My} chest gets tight on the big hill and lets go when {I} stop{s}. Same hill, same spot, for two years."
  warning: "The tightness used to take the big hill. Since last week it comes just walking to the mailbox. It goes when {I} rest{s}, and there's none now."
  emergency: "There's been a weight on {my} chest for half an hour, sitting still, and two nitros haven't shifted it."
cirrhosis:
  condition: Cirrhosis
  code: K74.60
  no_alcohol: true
  specialty: Hepatology
  terms: [cirrhosis, liver]
  reasons: [tense ascites, hepatic encephalopathy, ascites with abdominal pain]
  measure: {name: MELD score, unit: points, low: 10, high: 15, change: 4, days: 90}
  review: {owner: specialist, business_days: 3}
  test: {name: liver ultrasound, days: 180, owner: specialist, result: "nodular liver, no focal lesion"}
  essential: [{name: spironolactone, dose: 50 mg daily, doubled: 100 mg daily}, {name: rifaximin, dose: 550 mg twice a day}]
  grace_days: 3
  stopped: nadolol
  avoid: [naproxen, lorazepam, oxycodone]
  partners: [diabetes, depression]
  advanced: true
  watch: "{I} get{s} leg cramps some nights, and some itching. It's been that way a long time."
  warning: "{My} belly has blown up in a week. Pants that fit last Monday won't button."
  emergency: "{I} threw up blood twice this morning, a good cupful, and the room is spinning."
depression:
  condition: Major depression
  code: F33.1
  specialty: Psychiatry
  behavioral: true
  terms: [depression, antidepressant, psychiatrist]
  reasons: [a depressive episode with poor intake, severe depression with self-neglect, worsening depression and insomnia]
  measure: {name: QIDS score, unit: points, low: 7, high: 12, change: 5, days: 90}
  review: {owner: behavioral_health_provider, business_days: 5}
  test: {name: waist and weight check, days: 365, owner: pcp, result: no gain since the last one}
  essential: [{name: sertraline, dose: 50 mg daily, doubled: 100 mg daily}, {name: mirtazapine, dose: 15 mg at night}]
  grace_days: 5
  stopped: paroxetine
  avoid: [tramadol, cyclobenzaprine]
  partners: [hypertension, diabetes]
  full_phq: true
  watch: "{My} mouth is dry, and mornings are slow. That's been so since {I} started the pills."
  warning: "Since Friday {I} {have} had the sweats and the shakes, and {my} legs keep jerking. No fever."
bipolar-disorder:
  condition: Bipolar disorder
  code: F31.9
  no_alcohol: true
  specialty: Psychiatry
  behavioral: true
  terms: [bipolar, mania, psychiatrist]
  reasons: [a mixed episode, mania with agitation, a bipolar relapse with insomnia]
  measure: {name: Young Mania Rating Scale score, unit: points, low: 6, high: 11, change: 8, days: 60}
  review: {owner: behavioral_health_provider, business_days: 2}
  test: {name: lithium level, days: 180, owner: behavioral_health_provider, result: 0.7 mmol/L}
  essential: [{name: quetiapine, dose: 100 mg at night, doubled: 200 mg at night}, {name: lithium, dose: 900 mg at night}]
  grace_days: 3
  stopped: bupropion
  avoid: [naproxen, meloxicam, prednisone]
  partners: [asthma, hypertension]
  full_phq: true
  watch: "There's a fine little tremor when {I} hold{s} a cup. It's no different from last year."
  warning: "Since Saturday the shaking is so bad {I} spill{s} {my} coffee, and {I} {have} had diarrhea on top of it."
post-traumatic-stress:
  condition: Post-traumatic stress disorder
  code: F43.12
  specialty: Psychiatry
  behavioral: true
  terms: [PTSD, post-traumatic, psychiatrist]
  reasons: [flashbacks with days of no sleep, a dissociative episode, severe panic and hyperarousal]
  measure: {name: PCL-5 score, unit: points, low: 28, high: 44, change: 10, days: 90}
  review: {owner: behavioral_health_provider, business_days: 10}
  test: {name: lying and standing pressure check, days: 180, owner: pcp, result: no significant drop on standing}
  essential: [{name: prazosin, dose: 2 mg at night, doubled: 4 mg at night}, {name: venlafaxine, dose: 150 mg daily}]
  grace_days: 2
  stopped: trazodone
  avoid: [lorazepam, tramadol]
  partners: [asthma, diabetes]
  full_phq: true
  watch: "A slammed door still makes {me} jump, and there's a bad dream now and then. No worse than it's been."
  warning: "Twice since Thursday {I} lost a couple of hours. {I} came to in the garage and couldn't say how {I} got there."
schizophrenia:
  condition: Schizophrenia
  code: F20.9
  many_emergencies: 2
  specialty: Psychiatry
  behavioral: true
  terms: [schizophrenia, psychosis, psychiatrist]
  reasons: [a psychotic relapse, paranoia with disorganized behavior, worsening hallucinations]
  measure: {name: Brief Psychiatric Rating Scale score, unit: points, low: 30, high: 42, change: 10, days: 60}
  review: {owner: behavioral_health_provider, business_days: 3}
  test: {name: abnormal movement exam, days: 180, owner: behavioral_health_provider, result: no involuntary movements}
  essential: [{name: risperidone, dose: 2 mg at night, doubled: 4 mg at night}, {name: benztropine, dose: 1 mg twice a day}]
  grace_days: 3
  stopped: haloperidol
  avoid: [metoclopramide, prednisone]
  partners: [diabetes, copd]
  full_phq: true
  watch: "There's a murmur in the background some evenings, same as for years. It's easy to ignore."
  warning: "The voices got loud last week and now they go all day. They don't say to do anything, but {I} can't follow the TV."
