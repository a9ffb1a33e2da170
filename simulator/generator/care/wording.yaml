# How a chart's authors put things. One wording of each passage is drawn.
inpatient:
  - "Came through the emergency department on {began} with {reason} and was admitted as an inpatient. Discharged {to} on {ended}."
  - "Unplanned inpatient admission {began} for {reason}. Slow but steady improvement; left us {ended}, {to}."
  - "{He} presented on {began} with {reason}. An inpatient order was written that evening, and {he} stayed until {ended}, when {he} went {to}."
observation:
  - "Came through the emergency department on {began} with {reason} and was kept upstairs for two nights under observation status. Discharged home on {ended}."
  - "Brought into the hospital {began} for {reason}. Remained an outpatient in observation throughout; no inpatient order was written. Left us {ended}, home."
planned:
  - "Admitted as an inpatient on {began} for the {operation} booked some weeks before. No complications. Discharged home on {ended}."
  - "Inpatient stay {began} to {ended} for a scheduled, elective {operation}. Routine recovery, and home with instructions."
operation: [ventral hernia repair, removal of a benign parotid lump, gallbladder removal]
emergency:
  - "Seen on {began} for {reason}. Improved over some hours of treatment. Admission was considered and not needed; sent home the same day."
  - "Arrived {began} with {reason}. Treated in the department, reassessed twice, and released that evening to follow up with {his} own doctor."
walked_out:
  - "Registered on {began} complaining of feeling unwell. Vital signs taken at the desk. Did not answer three calls from the waiting room, and was never seen by a clinician."
transfer_out:
  - "Admitted as an inpatient from the emergency department on {began} with {reason}. We have no {specialty} cover this week, so {he} was discharged from our care on {ended} and taken by ambulance to {hospital}."
transfer_in:
  - "Inpatient admission {began}, arriving by ambulance directly from a bed at {hospital}, for {reason}. Discharged home on {ended}."
status_changed:
  - "Addendum to the summary of the stay that began {began}. On a second look the status was misreported: the order in force for the whole stay was {status}. The dates and the clinical account stand."
  - "Correction, stay of {began}: the summary was built on the wrong template. {His} status from first to last was {status}."
nursing_facility:
  - "Came to us straight from the hospital on {began} for skilled nursing and strengthening. Progress was slow at first. Met {his} therapy goals and returned to {his} own home on {ended}."
hospital_course:
  - "Blood cultures showed no growth. Chest film without an infiltrate. Electrolytes were replaced as needed."
  - "Heparin was given against clots while in bed. Walking the hall with staff by the last morning."
  - "Old records were requested and came in part. The admitting history was taken from the patient."
  - "Eating most meals by the end. A peripheral line was removed intact."
  - "Teaching was done with the printed packet, and {he} repeated back the main points."
  - "Belongings, including glasses and a phone charger, were returned and signed for."
  - "Nothing was pending at the time of writing. A copy goes to primary care."
emergency_course:
  - "Alert and oriented on arrival. Afebrile. Blood count unremarkable."
  - "The department was on diversion for part of the shift, and there was a wait for a room."
  - "Return precautions were given in writing. No new prescriptions."
  - "Home medicines were not verified, as {he} had no list with {him}."
discharge_list:
  - "Medicines on leaving: continue {drugs}, and the primary care medicines, all at the home doses."
  - "Go-home list: {drugs} as before; other long-term medicines unchanged unless noted."
reading:
  - "{His} {measure} today is {value}."
  - "Obtained today, {measure}: {value}. Entered in the flowsheet."
  - "We have today's {measure} at {value}."
reading_chat:
  - "Went over the action plan and the number to call after hours."
  - "{He} had the handout from last time and no questions about it."
  - "Next check as scheduled. Routed to the clinician's basket for information."
  - "Asked about parking validation for the next visit; it is at the front desk."
  - "Reminded to bring all bottles to appointments."
reading_corrected:
  - "Addendum to my entry of {day}. The {measure} was copied from the wrong line of the worksheet. {His} own was {value}."
  - "Correction: the {measure} that I charted on {day} was mistyped, and should read {value}."
reading_copied:
  - "Pulled forward from the entry of {day}: {measure} {value}. Panel review only; the patient was not contacted."
tested:
  - "The {test} was done today: {result}."
  - "Completed this morning, {test}. In brief, {result}."
test_ordered:
  - "Health maintenance: {test} ordered, booked for {day}, so I have marked it up to date."
test_missed:
  - "{He} did not come to the appointment of {day}, and the study booked for it was not done. Message left to rebook; no reply so far."
test_flagged:
  - "The registry flags the {test} as overdue, going by our own last one on {day}. Outside results do not feed the registry."
stop:
  - "{He} is to stop {drug} as of today, on account of side effects."
  - "Taken off {drug} today because of side effects; told not to take any more."
restart:
  - "The side effects went on just the same without {drug}, so it was not the cause. {He} should go back on it at the old dose, starting now."
list_copied:
  - "Medication list, pulled forward from last winter and not reviewed today: {drugs}."
uncollected:
  - "The pharmacy rang to say that the {drug} billed on {day} sat in the bin and was never collected. It has gone back to stock, and the claim will be reversed."
  - "Per the pharmacy technician, nobody came for the {drug} that they ran on {day}; it was put back on the shelf."
doubled:
  - "From today {he} is to take {drug} at {dose}, twice what the label says. {He} will use the supply picked up this morning; no new prescription was sent."
second_pharmacy:
  - "Sold today at our discount price, not billed to insurance: {drug}, {dose}, {days} days' supply, handed to the patient."
course:
  - "For {complaint}, {he} starts {drug} today, every day for {weeks} weeks and then stop. The whole course was dispensed here."
  - "Impression: {complaint}. Gave {him} a {weeks}-week course of daily {drug} from our own dispensary, first dose taken in the office."
course_chat:
  - "New to this office. Medical history by the patient's recall; no outside records at hand. Comfortable, in no distress. To come back if no better."
hospice_elected:
  - "After a long talk with the family, {he} signed the election of the hospice benefit, in effect from today. The agency's nurse will come twice a week."
hospice_revoked:
  - "{He} has thought again and wants full treatment. {He} signed the form that revokes the election, in effect today, and the agency has closed its file."
hospice_discussed:
  - "At the family's request a hospice liaison came to explain the benefit. {He} listened, kept the brochure and signed nothing."
hospice_relative:
  - "Mentions that {his} older brother was enrolled in hospice last week, and that {he} may have to move an appointment to visit."
old_screen:
  - "Annual questionnaires, on the tablet in the waiting room: PHQ-9 {phq}, GAD-7 {gad}. No social needs were ticked."
referral:
  - "Please take on this member for {condition}. The office feels that things are slipping and cannot say why. We have not gone through the outside records."
  - "Flagged for {condition} on a review of the record. Thought to be fairly stable and taking everything as prescribed, going by the last visit."
  - "Referred for help with {condition}. In and out of the hospital, by the front desk's account. Several prescribers are involved."
