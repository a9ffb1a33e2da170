import base64
import json

import pytest

from simulator.apps.provider.cases import case_id_for
from simulator.records.cases import Document
from simulator.records.chart import Activity
from simulator.records.people import Patient
from simulator.session import Session
from simulator.task_sets import released
from tests.support.desk import clients, task_where

CREATE = "cases_create_from_order"
DECIDE = "auth_finalize_provider_determination"


@pytest.fixture
def task():
    return task_where(domain="pa_provider", scenario="meets", difficulty="easy")


@pytest.fixture
def office(task):
    with clients(task, "provider") as [client]:
        yield client


@pytest.fixture
def patient(task, office):
    return office.session.world.get(Patient, task.expectation.patient_id)


@pytest.fixture
def coding(task):
    return next(call.arguments for call in task.solution if call.tool == CREATE)


@pytest.fixture
def case(office, coding):
    return {"case_id": office(CREATE, **coding)["case_id"]}


def test_search_narrows_from_a_family_to_one_patient(office, patient):
    family = office("chart_search_patients", last_name=patient.last_name.upper())["patients"]
    one = office(
        "chart_search_patients", query=f"{patient.last_name}, {patient.first_name}", dob=str(patient.dob)
    )
    assert len(family) > 1
    assert [row["patient_id"] for row in one["patients"]] == [patient.id]
    assert office("chart_search_patients", patient_id=patient.id, seen_on="2001-01-01")["matches"] == 0
    assert "'female' or 'male'" in office.refused("chart_search_patients", sex="f")


def test_search_lists_by_surname_up_to_its_limit(office):
    found = office("chart_search_patients", limit=30)
    surnames = [row["name"].split()[-1] for row in found["patients"]]
    assert found["matches"] > len(surnames) == 30
    assert surnames == sorted(surnames)


def test_the_chart_and_orders_are_the_patients_own(office, patient):
    chart = office("chart_get_patient_chart_by_patient", patient_id=patient.id)
    orders = office("chart_list_candidate_orders", patient_id=patient.id)["orders"]
    entries = office.session.world.all(Activity, patient_id=patient.id)
    assert {each["id"] for each in chart["entries"]} == {each.id for each in entries}
    assert [each["status"] for each in orders].count("open") == 1
    assert "last page is 1" in office.refused(
        "chart_get_patient_chart_by_patient", patient_id=patient.id, page=2
    )
    assert "no patient" in office.refused("chart_list_candidate_orders", patient_id="PAT-0")


def test_the_longest_chart_comes_whole_in_small_pages(task):
    session = Session(released(), [task.id])
    everyone = [session.world.all(Activity, patient_id=each.id) for each in session.world.all(Patient)]
    longest = max(everyone, key=lambda entries: sum(len(each.text) for each in entries))

    def page(number):
        arguments = {"patient_id": longest[0].patient_id, "page": number}
        return session.call("provider", "chart_get_patient_chart_by_patient", arguments).result

    pages = [page(number + 1) for number in range(page(1)["pages"])]
    assert len(pages) > 1
    assert max(len(json.dumps(each, indent=2)) for each in pages) < 60_000
    assert sorted(row["id"] for each in pages for row in each["entries"]) == sorted(e.id for e in longest)


def test_a_case_keeps_its_codes_in_their_usual_form(office, coding, patient):
    made = office(CREATE, **coding | {"procedure_code": 27447, "diagnosis_codes": ["m1711", "I10"]})
    shown = office("cases_get_case", case_id=made["case_id"])
    assert (shown["lines"][0]["procedure_code"], shown["diagnosis_codes"]) == ("27447", ["M17.11", "I10"])
    listed = office("cases_list_cases", status="draft", patient_id=patient.id)["cases"]
    assert [row["case_id"] for row in listed] == [case_id_for(patient.id)]
    assert "no case" in office.refused("cases_get_case", case_id="CASE-0")
    assert "docs_needed" in office.refused("cases_list_cases", status="open")


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"ordering_practitioner_id": "NURSE-REVIEWER-001"}, "not a clinician"),
        ({"procedure_code": "27447-RT"}, "no modifier"),
        ({"diagnosis_codes": ["knee pain"]}, "ICD-10-CM"),
        ({"source_order_id": "ORD-0"}, "no order"),
    ],
)
def test_an_impossible_case_is_refused(office, coding, wrong, reason):
    assert reason in office.refused(CREATE, **coding | wrong)


def test_a_case_can_be_corrected_until_it_is_held(office, case):
    lines = [{"procedure_code": "e0601", "description": "CPAP", "units": 3}]
    corrected = office("cases_update_case", **case, priority="expedited", lines=lines)
    assert (corrected["priority"], corrected["lines"][0]["procedure_code"]) == ("expedited", "E0601")
    assert "no line 2" in office.refused(
        DECIDE, **case, final_action="submit_pa", line_updates=[{"line_number": 2}]
    )
    update = [{"line_number": 1, "units": 2}]
    assert (
        office(DECIDE, **case, final_action="gather_more_evidence", line_updates=update)["status"]
        == "docs_needed"
    )
    assert office("cases_get_case", **case)["lines"][0]["units"] == 2
    assert "locked" in office.refused("cases_update_case", **case, priority="standard")
    assert "locked" in office.refused("forms_save_form_response", **case, answers={"policy_version": "v1"})
    assert "already" in office.refused(DECIDE, **case, final_action="submit_pa")
    assert "ready_to_submit" in office.refused("auth_submit_authorization", **case)


def test_only_the_practices_staff_decide(office, case):
    assert "needs the role" in office.refused(
        DECIDE, **case, final_action="do_not_submit", actor="MD-REVIEWER-001"
    )
    assert (
        office(DECIDE, **case, final_action="do_not_submit", actor="AUTH-COORDINATOR-001")["status"]
        == "closed"
    )
    assert "closed" in office.refused(
        "docs_upload_evidence", **case, kind="other", title="Late", content="Text"
    )


def test_forms_merge_answers_and_report_blanks(office, case):
    request, questionnaire = (
        form["form_id"] for form in office("forms_list_required_forms", **case)["forms"]
    )
    office("forms_save_form_response", **case, answers={"policy_edition": "MP-1", "request_plan_name": "Any"})
    office("forms_save_form_response", **case, form_id=questionnaire, answers={"policy_version": 2})
    [state] = office("forms_validate_form", **case, form_id=questionnaire)["forms"]
    assert (state["blank_fields"], state["answers"]["policy_edition"]) == (["criteria"], "MP-1")

    def refused(**answers):
        return office.refused("forms_save_form_response", **case, answers=answers)

    assert "request_patient_name" in refused(name="A")
    assert "'not_met'" in refused(criteria=[{"criterion_id": "3.1", "result": "yes"}])
    assert request in office.refused("forms_validate_form", **case, form_id="FORM-1")
    assert "no case" in office.refused("forms_list_required_forms", case_id="CASE-0")


@pytest.mark.parametrize(
    ("data", "shown"), [("Déjà vu".encode("utf-8-sig"), "Déjà vu"), (b"%PDF\xff", "5 bytes")]
)
def test_an_uploaded_file_can_be_read_back(office, case, data, shown):
    upload = {**case, "kind": "other", "title": "Scan"}
    id = office("docs_upload_evidence_file", **upload, content_base64=base64.b64encode(data).decode())[
        "document_id"
    ]
    assert shown in office("docs_get_document", document_id=id)["text"]
    assert [row["document_id"] for row in office("docs_list_case_documents", **case)["documents"]] == [id]
    assert "not base64" in office.refused("docs_upload_evidence_file", **upload, content_base64="é!")
    assert "no case" in office.refused("docs_list_case_documents", case_id="CASE-0")


def test_a_bundle_takes_only_this_patients_records(office, case, patient):
    stranger = next(each for each in office.session.world.all(Activity) if each.patient_id != patient.id)
    assert "neither" in office.refused("docs_create_submission_bundle", **case, document_ids=[stranger.id])
    office(DECIDE, **case, final_action="submit_pa")
    assert "make one" in office.refused("auth_submit_authorization", **case)


def test_an_entry_sent_on_two_cases_stays_with_both(office, coding, patient):
    entry = office.session.world.last(Activity, patient_id=patient.id)
    cases = [office(CREATE, **coding)["case_id"] for _ in range(2)]
    for case_id in cases:
        office("docs_create_submission_bundle", case_id=case_id, document_ids=[entry.id])
        office(DECIDE, case_id=case_id, final_action="submit_pa")
        office("auth_submit_authorization", case_id=case_id)
    assert [each.case_id for each in office.session.world.all(Document, text=entry.text)] == cases


def test_the_directories_list_each_side(office, task, case):
    clinicians = office("people_list_ordering_providers")["providers"]
    ordering = next(each for each in clinicians if each["id"] == task.expectation.coding.practitioner_id)
    assert len(office("people_list_ordering_providers", query=ordering["name"].split()[-1])["providers"]) > 1
    assert {c["role"] for c in office("people_list_contacts")["contacts"]} == {
        "clinician",
        "authorization_coordinator",
    }
    assert "medical_director" in {
        c["role"] for c in office("people_list_reviewer_contacts", **case)["contacts"]
    }
    assert "clinician" in office.refused("people_list_contacts", role="doctor")
    assert "no case" in office.refused("people_list_reviewer_contacts", case_id="CASE-0")
    assert "no such field" in office.refused("people_list_ordering_providers", npi="1")
