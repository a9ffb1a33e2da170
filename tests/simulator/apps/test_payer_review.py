import pytest

from simulator.records.cases import Message
from tests.support.desk import clients, task_where

NURSE, PHYSICIAN = "NURSE-REVIEWER-001", "MD-REVIEWER-001"
FINDING = {"criterion_id": "3.1", "criteria_source": "MP-101-MA", "criteria_version": "v2", "result": "met"}


class Desk:
    def __init__(self, payer, case):
        self.payer, self.case = payer, case

    def __call__(self, tool, **arguments):
        return self.payer(tool, case_id=self.case, **arguments)

    def refused(self, tool, **arguments):
        return self.payer.refused(tool, case_id=self.case, **arguments)


@pytest.fixture
def desk():
    task = task_where(domain="pa_um", stage="nurse_review", scenario="partial")
    with clients(task, "payer") as [payer]:
        yield Desk(payer, task.expectation.case_id)


def nurse(recommendation, **more):
    return {"recommendation": recommendation, "clinical_notes": "Read it all.", "reviewer_id": NURSE} | more


def physician(decision, **more):
    notes = {"clinical_notes": "Read it all.", "determination_rationale": "Because."}
    return {"decision": decision, "reviewer_id": PHYSICIAN, **notes} | more


def test_findings_can_be_replaced_until_they_are_submitted(desk):
    save = {"line_number": 1, "reviewer_id": NURSE}
    desk("review_save_criteria_evaluation", evaluations=[FINDING], **save)
    desk("review_save_criteria_evaluation", evaluations=[FINDING | {"result": "unclear"}], **save)
    desk("review_submit_nurse_case_recommendation", **nurse("escalate"))
    assert "not at nurse_review" in desk.refused(
        "review_save_criteria_evaluation", evaluations=[FINDING], **save
    )
    assert "not at nurse_review" in desk.refused(
        "review_submit_nurse_case_recommendation", **nurse("approve")
    )
    first, second = desk("review_get_md_review_data")["reviews"]
    assert [each["result"] for each in first["evaluations"]["1"]] == ["unclear"]
    assert second["level"] == "md"


def test_a_nurse_cannot_deny_by_any_route(desk):
    assert "'approve', 'escalate' or 'request_info'" in desk.refused(
        "review_submit_nurse_case_recommendation", **nurse("deny")
    )
    desk("review_submit_nurse_case_recommendation", **nurse("approve"))
    for actor in (NURSE, PHYSICIAN):
        refusal = desk.refused(
            "determination_finalize", decision="denied", actor=actor, override_reason="No."
        )
        assert "physician's review" in refusal
    assert desk("determination_finalize", decision="approved", actor=NURSE)["authorization_number"]
    assert "medical_director" in desk.refused("payer_letter_center_generate_denial", actor=NURSE)


def test_a_reviewer_must_be_known_and_in_role(desk):
    assert [each["role"] for each in desk("review_get_nurse_review_data")["staff"]] == ["nurse_reviewer"] * 4
    unknown = desk.refused("review_submit_nurse_case_recommendation", **nurse("escalate", reviewer_id="RN-1"))
    assert "not a staff id" in unknown
    assert NURSE in unknown
    desk("review_submit_nurse_case_recommendation", **nurse("escalate"))
    assert "is a nurse_reviewer" in desk.refused(
        "review_save_md_review", line_number=1, evaluations=[FINDING], reviewer_id=NURSE
    )
    assert (
        desk("review_save_md_review", line_number=1, evaluations=[FINDING], reviewer_id=PHYSICIAN)["saved"]
        == 1
    )
    for tool in ("review_get_nurse_review_data", "review_get_md_review_data", "determination_get_summary"):
        assert "no case" in desk.payer.refused(tool, case_id="CASE-1")


@pytest.mark.parametrize(
    ("decision", "field"),
    [
        (physician("deny", denial_rationale="No."), "signed_off"),
        (physician("deny", signed_off=True), "denial_rationale"),
        (physician("partial_approve", signed_off=True), "line_decisions"),
        (physician("request_info", info_requested="The report."), "info_requested, info_deadline"),
        (
            physician("request_info", info_requested="The report.", info_deadline="2026-01-01"),
            "info_deadline",
        ),
    ],
)
def test_a_physicians_decision_must_be_whole(desk, decision, field):
    desk("review_submit_nurse_case_recommendation", **nurse("escalate"))
    assert desk.refused("review_submit_md_case_decision", **decision).startswith(field)


def test_departing_from_the_review_needs_a_reason_and_happens_once(desk):
    assert "not at determination" in desk.refused(
        "determination_finalize", decision="approved", actor=PHYSICIAN
    )
    desk("review_submit_nurse_case_recommendation", **nurse("escalate"))
    desk("review_submit_md_case_decision", **physician("deny", signed_off=True, denial_rationale="No."))
    assert desk("determination_get_summary")["recommended_decision"] == "denied"
    approve = {"decision": "approved", "actor": PHYSICIAN}
    assert desk.refused("determination_finalize", **approve).startswith("override_reason")
    assert desk("determination_finalize", **approve, override_reason="Hardship.")["status"] == "approved"
    assert "already decided" in desk.refused("determination_finalize", **approve, override_reason="Again.")


def test_a_pend_reaches_the_provider_and_holds_the_case(desk):
    pend = nurse("request_info", info_requested="The films.", info_deadline="2026-06-29T17:00:00")
    assert desk("review_submit_nurse_case_recommendation", **pend)["status"] == "pended_action_required"
    [message] = desk.payer.session.world.all(Message, case_id=desk.case, to="provider")
    assert message.body == "The films. Please answer by 2026-06-29."
    assert "provider's answer" in desk.refused("determination_finalize", decision="approved", actor=NURSE)
