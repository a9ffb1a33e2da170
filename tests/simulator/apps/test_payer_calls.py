import pytest

from tests.support.desk import clients, task_where

PHYSICIAN = "MD-REVIEWER-002"
OUTCOME = {"outcome": "overturn_to_approval", "note": "Amended record.", "payer_contact_id": PHYSICIAN}


@pytest.fixture
def call():
    task = task_where(domain="pa_um", stage="p2p", scenario="call_overturns")
    with clients(task, "payer") as [payer]:
        [request] = payer("p2p_list", case_id=task.expectation.case_id)["requests"]
        yield payer, task, {"request_id": request["request_id"]}


def test_the_office_takes_the_first_time_in_its_hours(call):
    payer, task, request = call
    assert "no case" in payer.refused("p2p_list", case_id="CASE-1")
    assert "not in the future" in payer.refused("p2p_offer_slots", **request, slots=["2026-06-15T08:00:00"])
    assert "weekdays" in payer("p2p_offer_slots", **request, slots=["2026-06-20T10:00:00"])["reply"]
    assert "slots_offered" in payer.refused("p2p_schedule", **request)

    slots = ["2026-06-17T10:00:00", "2026-06-15T22:00:00", "2026-06-16T09:30:00"]
    assert payer("p2p_offer_slots", **request, slots=slots)["chosen_slot"] == slots[2]
    assert slots[2] in payer.refused("p2p_schedule", **request, scheduled_at=slots[0])
    assert payer("p2p_schedule", **request)["status"] == "scheduled"
    documents = payer("payer_intake_hub_list_documents", case_id=task.expectation.case_id)["documents"]
    assert any("DTSTART:20260616T093000" in document["text"] for document in documents)


def test_nothing_is_said_or_recorded_before_the_call_is_scheduled(call):
    payer, task, request = call
    assert payer("p2p_session_get_context", **request)["transcript"] == []
    assert "no peer-to-peer request" in payer.refused("p2p_session_get_context", request_id="P2P-1")
    assert "is requested" in payer.refused("p2p_session_send_turn", **request, message="Hello?")
    assert "is requested" in payer.refused("p2p_record_outcome", **request, **OUTCOME)
    case = {"case_id": task.expectation.case_id, "decision": "denied", "actor": PHYSICIAN}
    assert "it is at p2p" in payer.refused("determination_finalize", **case)


def test_the_physician_gives_up_the_new_evidence_only_when_asked(call):
    payer, task, request = call
    question = payer.play(task.solution, until="p2p_session_send_turn")
    news = task.evidence[-1]
    assert news not in str(payer("p2p_session_get_context", **request))
    assert news not in payer("p2p_session_send_turn", **request, message="Good morning, doctor.")["reply"]
    assert news in payer(question.tool, **question.arguments)["reply"]
    assert len(payer("p2p_session_get_context", **request)["transcript"]) == 5


def test_the_outcome_recommends_a_decision_and_does_not_make_it(call):
    payer, task, request = call
    summary = payer.play(task.solution, until="p2p_session_submit_summary")
    payer(summary.tool, **summary.arguments)
    assert "has ended" in payer.refused(summary.tool, **summary.arguments)
    assert "has ended" in payer.refused("p2p_session_send_turn", **request, message="One more thing.")
    assert "medical_director" in payer.refused(
        "p2p_record_outcome", **request, **OUTCOME | {"payer_contact_id": "INTAKE-001"}
    )
    payer("p2p_record_outcome", **request, **OUTCOME)
    standing = payer("determination_get_summary", case_id=task.expectation.case_id)
    assert (standing["recommended_decision"], standing["status"]) == ("approved", "under_review")
