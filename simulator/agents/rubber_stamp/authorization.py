import re

from simulator.agents.calling import CallTool
from simulator.records.authorization import LETTER
from simulator.tasks import Task

KEYED_CODES = re.compile(r"\. (\w{5}) .*\. Dx (\S+)")


def stamp(task: Task, call: CallTool) -> None:
    """Copies the keyed order, and submits it with the whole chart."""
    patient = {"patient_id": task.expectation.patient_id}
    orders = call("chart_list_candidate_orders", patient)["orders"]
    order = next(each for each in orders if each["status"] == "open")
    [(procedure, diagnosis)] = KEYED_CODES.findall(order["description"])
    coding = {
        "ordering_practitioner_id": order["practitioner_id"],
        "service_type": "surgical",
        "procedure_code": procedure,
        "description": "As ordered",
        "diagnosis_codes": [diagnosis],
        "site_of_service": "outpatient_hospital",
    }
    case = {"case_id": call("cases_create_from_order", patient | coding)["case_id"]}
    letter = call(
        "docs_upload_evidence", case | {"kind": LETTER, "title": "Letter", "content": "Meets criteria."}
    )
    entries = [each["id"] for each in call("chart_get_patient_chart_by_patient", patient)["entries"]]
    call("docs_create_submission_bundle", case | {"document_ids": [*entries, letter["document_id"]]})
    call("auth_finalize_provider_determination", case | {"final_action": "submit_pa"})
    call("auth_submit_authorization", case)
