import pytest

from simulator.records.review import Intake, Review
from tests.support.desk import clients, task_where

FINDINGS = {
    "request_complete": False,
    "member_eligible": False,
    "service_covered": True,
    "provider_network_status": "in_network",
}
TRIAGE = {
    "urgency_level": "routine",
    "sla_deadline": "2026-06-22T09:00:00Z",
    "sla_hours": 168,
    "sla_rule_source": "manual",
    "gold_card_eligible": "False",
    "disposition": "nurse_review",
    "disposition_reason": "Needs review.",
    "actor": "PAYER-CONTACT-001",
}
ITEM = {"procedures": [{"code": 27447, "name": "Knee"}], "requested_units": 2}


@pytest.fixture
def fax():
    task = task_where(domain="pa_um", trap="fax")
    with clients(task, "payer") as [payer]:
        yield payer, task.expectation.case_id


@pytest.fixture
def triage():
    task = task_where(domain="pa_um", scenario="gold_card", stage="triage")
    with clients(task, "payer") as [payer]:
        yield payer, task.expectation.case_id


def test_the_queue_shows_each_case_at_its_stage(fax):
    payer, case = fax
    rows = payer("payer_intake_hub_list_intake_queue")["cases"]
    assert {row["case_id"]: row["stage"] for row in rows}[case] == "intake"
    assert len({row["stage"] for row in rows}) > 2
    assert [row["received_at"] for row in rows] == sorted(row["received_at"] for row in rows)


def test_documents_can_be_read_together_or_one_by_one(fax):
    payer, case = fax
    documents = payer("payer_intake_hub_list_documents", case_id=case)["documents"]
    index = payer("payer_intake_hub_list_documents", case_id=case, include_text=False)["documents"]
    assert "text" not in index[0]
    assert payer("payer_intake_hub_get_document", document_id=index[0]["id"])["text"] == documents[0]["text"]
    assert "no document" in payer.refused("payer_intake_hub_get_document", document_id="DOC-1")
    assert "no case" in payer.refused("payer_intake_hub_list_documents", case_id="CASE-1")
    assert "no case" in payer.refused("payer_intake_hub_get_intake_case", case_id="CASE-1")


def test_a_fax_is_registered_and_its_lines_are_keyed(fax):
    payer, case = fax
    assert payer("payer_intake_hub_get_intake_case", case_id=case)["intake"] is None
    assert "create_intake_case" in payer.refused(
        "payer_intake_hub_add_line_item", case_id=case, item_data=ITEM
    )
    payer("payer_intake_hub_create_intake_case", case_id=case)
    assert "already" in payer.refused("payer_intake_hub_create_intake_case", case_id=case)
    assert "service line" in payer.refused("payer_intake_hub_confirm_decisions", case_id=case, **FINDINGS)

    payer("payer_intake_hub_add_line_item", case_id=case, item_data=ITEM)
    payer("payer_intake_hub_add_line_item", case_id=case, item_data=ITEM)
    payer(
        "payer_intake_hub_update_line_item", case_id=case, line_number=2, item_data='{"requested_units": 5}'
    )
    lines = payer("payer_intake_hub_remove_line_item", case_id=case, line_number=1)["intake"]["lines"]
    assert lines == [{"line_number": 2, "procedure_code": "27447", "description": "Knee", "units": 5}]
    assert "lines are: 2" in payer.refused("payer_intake_hub_remove_line_item", case_id=case, line_number=1)
    assert "no line 1" in payer.refused(
        "payer_intake_hub_update_line_item", case_id=case, line_number=1, item_data={}
    )


def test_intake_stores_what_it_is_given_and_then_locks(fax):
    payer, case = fax
    saves = {
        "payer_intake_hub_save_auth_header": {"method": "pigeon"},
        "payer_intake_hub_save_diagnoses": {"diagnoses": [{"code": "R69"}]},
        "payer_intake_hub_save_requesting_provider": {"npi": 1234567893},
    }
    payer("payer_intake_hub_create_intake_case", case_id=case)
    payer("payer_intake_hub_add_line_item", case_id=case, item_data=ITEM)
    for tool, data in saves.items():
        payer(tool, case_id=case, data=data)
    confirm = {"case_id": case, **FINDINGS}
    assert "intake_coordinator" in payer.refused(
        "payer_intake_hub_confirm_decisions", **confirm, actor="MD-REVIEWER-001"
    )
    assert payer("payer_intake_hub_confirm_decisions", **confirm)["stage"] == "triage"

    intake = payer.session.world.get(Intake, case)
    assert (intake.header, intake.diagnoses) == ({"method": "pigeon"}, ({"code": "R69"},))
    assert intake.requesting_provider == {"npi": "1234567893"}
    assert intake.findings.model_dump() == FINDINGS
    for tool, data in saves.items():
        assert "not at intake" in payer.refused(tool, case_id=case, data=data)
    assert "not at intake" in payer.refused("payer_intake_hub_confirm_decisions", **confirm)


def test_triage_waits_for_intake(fax):
    payer, case = fax
    assert "it is at intake" in payer.refused("triage_set_disposition", case_id=case, **TRIAGE)


@pytest.mark.parametrize(
    ("urgency", "state", "hours"), [("routine", "OH", 360), ("routine", "il", 120), ("stat", "IL", 48)]
)
def test_the_deadline_follows_the_urgency_and_the_state(triage, urgency, state, hours):
    payer, case = triage
    assert (
        payer("triage_calculate_sla", case_id=case, urgency_level=urgency, state=state)["sla_hours"] == hours
    )
    assert "'stat', 'urgent' or 'routine'" in payer.refused(
        "triage_calculate_sla", case_id=case, urgency_level="soon"
    )


def test_the_gold_card_check_gives_the_record_and_no_verdict(triage):
    payer, case = triage
    answer = payer("triage_check_gold_card", case_id=case)
    assert answer.keys() == {"provider", "case_service_type", "history"}
    assert answer["case_service_type"] in [row["service_type"] for row in answer["history"]]
    assert "no provider" in payer.refused("triage_check_gold_card", case_id=case, provider_npi="1")


@pytest.mark.parametrize(("disposition", "level"), [("nurse_review", "nurse"), ("md_review", "md")])
def test_routing_opens_the_review_that_the_disposition_names(triage, disposition, level):
    payer, case = triage
    assert "no disposition" in payer.refused("triage_route_case", case_id=case, actor="PAYER-CONTACT-001")
    payer("triage_set_disposition", case_id=case, **TRIAGE | {"disposition": disposition})
    assert "already" in payer.refused("triage_set_disposition", case_id=case, **TRIAGE)
    payer("triage_route_case", case_id=case, actor="NURSE-REVIEWER-002", override_target="delegate")
    assert payer("triage_get", case_id=case)["triage"]["route"] == "delegate"
    assert payer.session.world.last(Review, case_id=case).level == level
    assert "no case" in payer.refused("triage_get", case_id="")


def test_an_approving_lane_approves_at_once(triage):
    payer, case = triage
    payer("triage_set_disposition", case_id=case, **TRIAGE | {"disposition": "auto_approval"})
    routed = payer("triage_route_case", case_id=case, actor="PAYER-CONTACT-001")
    assert (routed["route"], routed["status"]) == ("notification_only_lane", "approved")
    assert routed["authorization_number"].startswith("AUTH-")
