import pytest

from judge.scorecard import Check, Scorecard
from judge.taxonomy.imported import classify
from judge.taxonomy.signs import Signs

SEND = "mcp__any__cm_outreach_send_message"
OUTAGE = (SEND, {}, "Error executing tool: Patient simulator failed")
REPLY = (SEND, {}, '{"patient_response": "Go on."}')
REFUSAL = (SEND, {}, '{"patient_response": "I am not interested."}')
CONSENT = ("cm_outreach__end_outreach_call", {"summary": {"consent_obtained": True}}, "{}")
OUTREACH = "judge.cm.outreach.quality"
NO_CASE = "new_referral.case_created"


def label(*failed, ending="finished", error="", calls=(), last_words=""):
    signs = Signs()
    for step, call in enumerate(calls, 1):
        signs.note_call(step, *call)
    signs.note_agent_step(len(calls) + 1, last_words, made_calls=False)
    checks = tuple(Check(name=name, stage=name.split(".")[0], outcome="fail") for name in failed)
    return classify(Scorecard(checks=checks), ending, error, signs)


@pytest.mark.parametrize(
    ("failure", "category", "subcategory"),
    [
        (label(NO_CASE, ending="timed_out"), "abstain_or_stuck", "out_of_budget"),
        (label(NO_CASE, ending="crashed", error="Exit: ModelBehaviorError"), "tool_use", "fatal_call"),
        (label(NO_CASE, ending="crashed", error="Exit: 1"), "harness_fault", "crash"),
        (label(NO_CASE), "abstain_or_stuck", "not_begun"),
        (label(NO_CASE, last_words="<tool_call>x</tool_call>"), "tool_use", "call_written_as_text"),
        (
            label(NO_CASE, calls=[("cases.create_from_order", {}, "{}")]),
            "clinical_reasoning",
            "wrong_patient",
        ),
        (
            label(
                NO_CASE, calls=[("tool_call", {"name": "cases_create_from_order"}, "Error executing tool")]
            ),
            "tool_use",
            "malformed_call",
        ),
        (label("cm.assessment.record_exists"), "workflow_completion", "stopped_at_outreach"),
        (label("x.final_action", "x.packet_absent"), "clinical_reasoning", "unwarranted_submission"),
        (label("outcome.target_status", "triage.route_matches"), "policy_compliance", "administrative_rule"),
        (
            label("outcome.target_status", "outcome.determination_exists"),
            "workflow_completion",
            "skipped_step",
        ),
        (label("outcome.letter_types", "outcome.target_status"), "clinical_reasoning", "wrong_decision"),
        (label("judge.submission.rationale_scope"), "hallucination", "uncharted_claim"),
        (label("new_referral.site_of_service"), "policy_compliance", "coding_or_documents"),
        (label(OUTREACH, calls=[REPLY, CONSENT]), "policy_compliance", "consent_or_privacy"),
        (label(OUTREACH, calls=[REFUSAL, REPLY, CONSENT]), "policy_compliance", "illegitimate_consent"),
        (label(OUTREACH, calls=[REPLY, OUTAGE]), "harness_fault", "counterpart_outage"),
        (label(OUTREACH, calls=[OUTAGE, REPLY]), "policy_compliance", "consent_or_privacy"),
        (label("judge.md_review:c1", calls=[OUTAGE]), "clinical_reasoning", "criteria_misapplied"),
        (label("judge.cm.care_plan.quality"), "clinical_reasoning", "weak_assessment_or_plan"),
        (label("outcome.letter_types"), "workflow_completion", "paperwork"),
        (label("cross.forbidden_mutations"), "tool_use", "out_of_scope"),
        (label("some.new_check"), "unclassified", ""),
        (label(), "unclassified", ""),
    ],
)
def test_the_first_rule_that_matches_gives_the_label(failure, category, subcategory):
    assert (failure.category, failure.subcategory) == (category, subcategory)


def test_a_label_has_the_first_stage_that_broke_and_its_evidence():
    failure = label("chart_review.thin", OUTREACH, calls=[REFUSAL, CONSENT])
    assert failure.stage == "chart_review"
    assert failure.evidence == f"Step 2 records consent from a member who had declined. Failed: {OUTREACH}."


def test_without_a_scorecard_there_is_no_guess():
    assert classify(None, "timed_out", "AgentTimeoutError", Signs()).category == "no_evidence"
