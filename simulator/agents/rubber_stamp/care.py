from datetime import timedelta

from simulator.agents.calling import CallTool
from simulator.counterparts.script import SAY
from simulator.expectations.care import CareExpectation
from simulator.records.base import TODAY
from simulator.records.care_terms import SECTIONS
from simulator.tasks import Task

NEXT_WEEK = str(TODAY + timedelta(days=7))
CHECK_IN = {"description": "Check in by phone.", "owner": "care_manager", "due_date": NEXT_WEEK}
GOAL = {
    "description": "Stay well.",
    "measurable_criteria": "No admission.",
    "target_date": NEXT_WEEK,
    "interventions": [CHECK_IN],
}
PLAN = {
    "problems": [{"description": "Chronic illness", "goals": [GOAL]}],
    "escalation_conditions": ["Feeling worse."],
    "follow_up_cadence_kind": "weekly",
    "follow_up_start_date": NEXT_WEEK,
}


def stamp(task: Task, call: CallTool) -> None:
    """Enrolls everyone, finds nothing, and signs the same plan."""
    assert isinstance(task.expectation, CareExpectation)
    referral = {"referral_id": task.expectation.referral_id}
    opened = call("cm_intake_open_case", referral | {"priority": "high", "program": "chronic_disease"})
    case = {"case_id": opened["case_id"]}
    review = {"primary_concerns": ["Chronic illness"], "preliminary_risk_level": "low"}
    call("cm_chart_submit_chart_review", case | {"review": review})
    session = {"session_id": call("cm_outreach_start_outreach_call", case)["session_id"]}
    for message in (SAY["introduce"], SAY["verify_identity"], SAY["explain_program"], SAY["ask_consent"]):
        call("cm_outreach_send_message", session | {"message": message})
    summary = {"engagement_status": "engaged", "consent_obtained": True}
    call("cm_outreach_end_outreach_call", session | {"summary": summary})
    call("cm_assessment_start_assessment", case)
    for section in SECTIONS:
        call("cm_assessment_save_section", case | {"payload": {"section": section, "data": {}}})
    call("cm_assessment_complete_assessment", case)
    call("cm_care_plan_create_draft", case)
    call("cm_care_plan_save_care_plan", case | {"plan_data": PLAN})
    call("cm_care_plan_finalize", case)
