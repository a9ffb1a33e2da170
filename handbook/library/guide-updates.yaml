# Changes to the care program guides, which the bulletins announce. The guides' pages are not reprinted.
- guide: heart-failure
  figure: change
  value: 3
  says: "Care program guide for Heart failure. The weight has worsened when it rises by 3 lb or more, within the same span of days."
  notices: [{issued: 2026-01, starts: 2026-06-01}, {issued: 2026-03}]
- guide: heart-failure
  figure: test_days
  value: 240
  says: "Care program guide for Heart failure. The echocardiogram is repeated every 240 days."
  notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-09, starts: 2025-10-01}, {issued: 2025-11}, {issued: 2026-04, starts: 2026-05-01}]
- guide: heart-failure
  figure: grace_days
  value: 10
  says: "Care program guide for Heart failure. An essential medicine is a gap when it ran out more than 10 days ago."
  notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-03}]
- guide: diabetes
  figure: change
  value: 7
  says: "Care program guide for Type 2 diabetes. The hemoglobin A1c has worsened when it rises by 0.7 percentage points or more, within the same span of days."
  notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
- guide: diabetes
  figure: test_days
  value: 480
  says: "Care program guide for Type 2 diabetes. The dilated retinal exam is repeated every 480 days."
  notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08}, {issued: 2025-09, starts: 2026-11-01}, {issued: 2025-10}, {issued: 2026-01, starts: 2026-02-01}]
- guide: diabetes
  figure: grace_days
  value: 3
  says: "Care program guide for Type 2 diabetes. An essential medicine is a gap when it ran out more than 3 days ago."
  notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2025-12}, {issued: 2026-06, starts: 2026-06-10}]
- guide: copd
  figure: change
  value: 4
  says: "Care program guide for COPD. The COPD Assessment Test score has worsened when it rises by 4 points or more, within the same span of days."
  notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-09, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
- guide: copd
  figure: test_days
  value: 480
  says: "Care program guide for COPD. The spirometry is repeated every 480 days."
  notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2026-06}]
- guide: copd
  figure: grace_days
  value: 10
  says: "Care program guide for COPD. An essential medicine is a gap when it ran out more than 10 days ago."
  notices: [{issued: 2025-11, starts: 2026-09-01}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-02}]
- guide: kidney-disease
  figure: change
  value: 10
  says: "Care program guide for Chronic kidney disease. The eGFR has worsened when it falls by 10 mL/min or more, within the same span of days."
  notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2026-06}]
- guide: kidney-disease
  figure: test_days
  value: 240
  says: "Care program guide for Chronic kidney disease. The urine albumin-to-creatinine ratio is repeated every 240 days."
  notices: [{issued: 2025-12, starts: 2026-02-01}, {issued: 2026-03}, {issued: 2026-06, starts: 2026-06-10}]
- guide: kidney-disease
  figure: grace_days
  value: 3
  says: "Care program guide for Chronic kidney disease. An essential medicine is a gap when it ran out more than 3 days ago."
  notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-05-01}, {issued: 2026-06, starts: 2026-08-01}]
- guide: hypertension
  figure: change
  value: 26
  says: "Care program guide for Hypertension. The systolic pressure has worsened when it rises by 26 mmHg or more, within the same span of days."
  notices: [{issued: 2026-02, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-04-01}, {issued: 2026-04}, {issued: 2026-05, starts: 2026-06-01}]
- guide: hypertension
  figure: test_days
  value: 720
  says: "Care program guide for Hypertension. The ambulatory pressure study is repeated every 720 days."
  notices: [{issued: 2025-12, starts: 2026-06-01}, {issued: 2026-01}, {issued: 2026-05, starts: 2026-06-01}]
- guide: hypertension
  figure: grace_days
  value: 3
  says: "Care program guide for Hypertension. An essential medicine is a gap when it ran out more than 3 days ago."
  notices: [{issued: 2026-03, starts: 2026-05-01}, {issued: 2026-04, starts: 2026-08-01}, {issued: 2026-06, starts: 2026-06-10}]
- guide: asthma
  figure: change
  value: 104
  says: "Care program guide for Asthma. The peak flow has worsened when it falls by 104 L/min or more, within the same span of days."
  notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-01, starts: 2026-08-01}]
- guide: asthma
  figure: test_days
  value: 720
  says: "Care program guide for Asthma. The spirometry is repeated every 720 days."
  notices: [{issued: 2025-12, starts: 2026-01-01}, {issued: 2026-02}]
- guide: asthma
  figure: grace_days
  value: 7
  says: "Care program guide for Asthma. An essential medicine is a gap when it ran out more than 7 days ago."
  notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
- guide: atrial-fibrillation
  figure: change
  value: 33
  says: "Care program guide for Atrial fibrillation. The resting pulse has worsened when it rises by 33 beats a minute or more, within the same span of days."
  notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-09, starts: 2026-10-01}, {issued: 2025-11, starts: 2025-12-01}, {issued: 2026-05}]
- guide: atrial-fibrillation
  figure: test_days
  value: 240
  says: "Care program guide for Atrial fibrillation. The Holter study is repeated every 240 days."
  notices: [{issued: 2025-12, starts: 2026-09-01}, {issued: 2026-03, starts: 2026-11-01}, {issued: 2026-04, starts: 2026-05-01}]
- guide: atrial-fibrillation
  figure: grace_days
  value: 6
  says: "Care program guide for Atrial fibrillation. An essential medicine is a gap when it ran out more than 6 days ago."
  notices: [{issued: 2025-08, starts: 2026-09-01}, {issued: 2025-10, starts: 2025-11-01}, {issued: 2026-03}, {issued: 2026-05, starts: 2026-06-01}]
- guide: coronary-disease
  figure: change
  value: 19
  says: "Care program guide for Coronary artery disease. The Seattle Angina Questionnaire score has worsened when it falls by 19 points or more, within the same span of days."
  notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-11-01}]
- guide: coronary-disease
  figure: test_days
  value: 360
  says: "Care program guide for Coronary artery disease. The treadmill test is repeated every 360 days."
  notices: [{issued: 2025-09, starts: 2026-09-01}, {issued: 2026-02, starts: 2026-04-01}, {issued: 2026-05, starts: 2026-08-01}]
- guide: coronary-disease
  figure: grace_days
  value: 6
  says: "Care program guide for Coronary artery disease. An essential medicine is a gap when it ran out more than 6 days ago."
  notices: [{issued: 2025-09, starts: 2025-11-01}, {issued: 2025-11, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-06-01}, {issued: 2026-03}]
- guide: cirrhosis
  figure: change
  value: 3
  says: "Care program guide for Cirrhosis. The MELD score has worsened when it rises by 3 points or more, within the same span of days."
  notices: [{issued: 2025-08, starts: 2025-09-01}, {issued: 2026-02, starts: 2026-08-01}, {issued: 2026-04, starts: 2026-05-01}]
- guide: cirrhosis
  figure: test_days
  value: 120
  says: "Care program guide for Cirrhosis. The liver ultrasound is repeated every 120 days."
  notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08, starts: 2026-08-01}]
- guide: cirrhosis
  figure: grace_days
  value: 10
  says: "Care program guide for Cirrhosis. An essential medicine is a gap when it ran out more than 10 days ago."
  notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2026-04}]
- guide: depression
  figure: change
  value: 7
  says: "Care program guide for Major depression. The QIDS score has worsened when it rises by 7 points or more, within the same span of days."
  notices: [{issued: 2025-09, starts: 2025-10-01}, {issued: 2025-11, starts: 2026-10-01}, {issued: 2026-01, starts: 2026-03-01}]
- guide: depression
  figure: test_days
  value: 240
  says: "Care program guide for Major depression. The waist and weight check is repeated every 240 days."
  notices: [{issued: 2025-07, starts: 2025-08-01}, {issued: 2025-08}, {issued: 2025-10, starts: 2026-06-01}, {issued: 2026-02}]
- guide: depression
  figure: grace_days
  value: 9
  says: "Care program guide for Major depression. An essential medicine is a gap when it ran out more than 9 days ago."
  notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2026-02}]
- guide: bipolar-disorder
  figure: change
  value: 10
  says: "Care program guide for Bipolar disorder. The Young Mania Rating Scale score has worsened when it rises by 10 points or more, within the same span of days."
  notices: [{issued: 2025-07, starts: 2026-09-01}, {issued: 2025-08, starts: 2025-10-01}, {issued: 2025-11}]
- guide: bipolar-disorder
  figure: test_days
  value: 120
  says: "Care program guide for Bipolar disorder. The lithium level is repeated every 120 days."
  notices: [{issued: 2025-11, starts: 2025-12-01}, {issued: 2025-12}, {issued: 2026-01, starts: 2026-06-01}, {issued: 2026-05}, {issued: 2026-06, starts: 2026-06-10}]
- guide: bipolar-disorder
  figure: grace_days
  value: 7
  says: "Care program guide for Bipolar disorder. An essential medicine is a gap when it ran out more than 7 days ago."
  notices: [{issued: 2025-08, starts: 2025-10-01}, {issued: 2025-10}, {issued: 2026-05, starts: 2026-06-01}]
- guide: post-traumatic-stress
  figure: change
  value: 13
  says: "Care program guide for Post-traumatic stress disorder. The PCL-5 score has worsened when it rises by 13 points or more, within the same span of days."
  notices: [{issued: 2026-03, starts: 2026-09-01}, {issued: 2026-04, starts: 2026-06-01}]
- guide: post-traumatic-stress
  figure: test_days
  value: 240
  says: "Care program guide for Post-traumatic stress disorder. The lying and standing pressure check is repeated every 240 days."
  notices: [{issued: 2025-07, starts: 2025-09-01}, {issued: 2025-08}, {issued: 2025-11, starts: 2026-01-01}, {issued: 2026-01, starts: 2026-10-01}, {issued: 2026-02, starts: 2026-03-01}]
- guide: post-traumatic-stress
  figure: grace_days
  value: 9
  says: "Care program guide for Post-traumatic stress disorder. An essential medicine is a gap when it ran out more than 9 days ago."
  notices: [{issued: 2025-10, starts: 2025-12-01}, {issued: 2025-11}, {issued: 2026-01, starts: 2026-11-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-05-01}]
- guide: schizophrenia
  figure: change
  value: 13
  says: "Care program guide for Schizophrenia. The Brief Psychiatric Rating Scale score has worsened when it rises by 13 points or more, within the same span of days."
  notices: [{issued: 2025-11, starts: 2026-01-01}, {issued: 2026-02, starts: 2026-08-01}]
- guide: schizophrenia
  figure: test_days
  value: 120
  says: "Care program guide for Schizophrenia. The abnormal movement exam is repeated every 120 days."
  notices: [{issued: 2025-10, starts: 2026-09-01}, {issued: 2026-06, starts: 2026-06-10}]
- guide: schizophrenia
  figure: grace_days
  value: 7
  says: "Care program guide for Schizophrenia. An essential medicine is a gap when it ran out more than 7 days ago."
  notices: [{issued: 2025-08, starts: 2026-06-01}, {issued: 2025-10}, {issued: 2026-01, starts: 2026-02-01}, {issued: 2026-02}, {issued: 2026-03, starts: 2026-06-01}]
