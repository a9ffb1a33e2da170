import pytest

from simulator.records.people import Coverage
from simulator.session import Session
from simulator.task_sets import released
from tests.support.desk import clients, task_where


@pytest.fixture(scope="module")
def desk():
    task = task_where(domain="pa_um", trap="units_used")
    with clients(task, "payer") as [payer]:
        yield payer, task


def test_a_member_is_found_by_either_id(desk):
    payer, task = desk
    coverage = payer.session.world.last(Coverage, patient_id=task.expectation.patient_id)
    answer = payer("lookup_eligibility", patient_id=coverage.member_id)
    assert answer == payer("lookup_eligibility", patient_id=coverage.patient_id)
    assert answer["coverages"][-1]["line_of_business"] == coverage.line_of_business
    benefits = payer("lookup_benefits", patient_id=coverage.member_id)["benefits"][-1]
    assert benefits["out_of_network_benefit"] == (coverage.plan_type == "PPO")
    past = payer("lookup_authorizations", patient_id=coverage.member_id)["requests"]
    assert task.expectation.lines[0].code in [each["procedure_code"] for each in past]


@pytest.mark.parametrize("tool", ["lookup_eligibility", "lookup_benefits", "lookup_authorizations"])
def test_an_unknown_member_is_refused(desk, tool):
    assert "no patient or member" in desk[0].refused(tool, patient_id="PAT-1")


def test_the_formulary_differs_by_line_of_business(desk):
    payer, _ = desk

    def preferred(line):
        entries = payer("lookup_formulary", query="rx-343-COM", line_of_business=line)["entries"]
        return {entry["drug"] for entry in entries if entry["status"] == "preferred"}

    assert preferred("commercial") != preferred("medicaid")
    assert "'commercial'" in payer.refused("lookup_formulary", query="RX-343", line_of_business="gold")


def test_a_provider_is_found_by_npi_or_name(desk):
    payer, task = desk
    requester = payer("triage_check_gold_card", case_id=task.expectation.case_id)["provider"]
    assert [each["id"] for each in payer("lookup_provider", query=requester["npi"])["providers"]] == [
        requester["id"]
    ]
    assert payer("lookup_provider", query=f"Dr. {requester['name']}")["matches"] >= 1
    assert payer.refused("lookup_provider", query=" ").startswith("query")


def test_the_handbook_is_searched_and_each_read_logs_its_version(desk):
    payer, _ = desk
    hit = next(
        each
        for each in payer("handbook_search", query="total knee replacement")["results"]
        if each["version"]
    )
    assert "Kellgren" in payer("handbook_read", path=hit["path"])["text"]
    assert payer.session.log.actions[-1].result["version"] == hit["version"]
    assert "no page" in payer.refused("handbook_read", path="../../etc/passwd")
    assert payer.refused("handbook_search", query="knee", limit=500).startswith("limit")


def test_a_long_page_is_read_in_parts(desk):
    payer, _ = desk
    path, offset, parts = "references/medical-library/code-index.md", 0, []
    while offset is not None:
        part = payer("handbook_read", path=path, offset=offset)
        parts.append(part["text"])
        offset = part["next_offset"]
    assert len(parts) > 1
    assert "".join(parts) == released().handbook.documents[path].text


def test_without_the_handbook_its_tools_find_nothing():
    session = Session(released(), [task_where().id], handbook_scope="none")
    assert not session.call("payer", "handbook_read", {}).ok
    assert session.call("payer", "handbook_search", {"query": "knee"}).result == {"results": []}
