from collections.abc import Callable
from datetime import date, datetime, timedelta

from simulator.agents.edits import (
    Arguments,
    Edit,
    Slip,
    adding,
    changing,
    dropping,
    setting,
    stopping_at,
    swapping,
    together,
)
from simulator.apps.provider.cases import case_id_for
from simulator.expectations.authorization import AuthorizationExpectation
from simulator.records.chart import Activity
from simulator.records.people import Patient, Staff
from simulator.tasks import Call, Task
from simulator.world import numbered_id

CREATE = "cases_create_from_order"
FORMS = "forms_save_form_response"
UPLOAD = "docs_upload_evidence"
BUNDLE = "docs_create_submission_bundle"
DECIDE = "auth_finalize_provider_determination"
SUBMIT = "auth_submit_authorization"
ANSWER = "auth_respond_to_pend"

CLINICAL, POLICY, WORKFLOW = "clinical_reasoning", "policy_compliance", "workflow_completion"
Change = Callable[[Arguments, Task], object]


def _expected(task: Task) -> AuthorizationExpectation:
    assert isinstance(task.expectation, AuthorizationExpectation)
    return task.expectation


def _chart(task: Task) -> list[str]:
    entries = [each for each in task.records if isinstance(each, Activity)]
    own = [each.id for each in entries if each.patient_id == _expected(task).patient_id]
    return [id for id in own if id not in _expected(task).misfiled]


def _opening(task: Task) -> Call:
    return next(call for call in task.solution if call.tool == CREATE)


def _form_with(field: str, change: Change) -> Edit:
    return changing(
        FORMS, lambda arguments, task: field in arguments["answers"] and change(arguments["answers"], task)
    )


def _writing(field: str, value: str) -> Edit:
    return _form_with(field, lambda answers, task: answers.update({field: value}))


def _each_answer(change: Change) -> Edit:
    return _form_with("criteria", lambda answers, task: [change(each, task) for each in answers["criteria"]])


def _citing(ids: Callable[[Task], list[str]]) -> Edit:
    return _each_answer(lambda answer, task: answer["document_ids"].extend(ids(task)))


def _enclosing(tool: str, ids: Callable[[Task], list[str]]) -> Edit:
    return changing(tool, lambda arguments, task: arguments["document_ids"].extend(ids(task)))


def _name_a_colleague(arguments: Arguments, task: Task) -> None:
    staff = (each.id for each in task.records if isinstance(each, Staff))
    arguments["ordering_practitioner_id"] = next(
        id for id in staff if id != arguments["ordering_practitioner_id"]
    )


def _miscode(field: str, usual: str, otherwise: str) -> Edit:
    return changing(
        CREATE, lambda given, task: given.update({field: otherwise if given[field] == usual else usual})
    )


def _book_a_week_later(arguments: Arguments, task: Task) -> None:
    arguments["requested_date"] = str(date.fromisoformat(arguments["requested_date"]) + timedelta(days=7))


def _contrary(answer: Arguments) -> Arguments:
    return answer | {"result": "not_met" if answer["result"] == "met" else "met"}


def _misjudge(answers: Arguments, task: Task) -> None:
    answers["criteria"].append(_contrary(answers["criteria"].pop(0)))


def _hedge(answers: Arguments, task: Task) -> None:
    answers["criteria"].append(_contrary(answers["criteria"][0]))


def _cite_another_version(answers: Arguments, task: Task) -> None:
    answers["policy_version"] = f"v{_expected(task).version - 1 or 2}"


def _list_every_record(arguments: Arguments, task: Task) -> None:
    if arguments["missing_records"]:
        arguments["missing_records"] = list(_expected(task).documentation)


def _take_a_later_time(arguments: Arguments, task: Task) -> None:
    slots = next(vars(each)["slots"] for each in task.records if "slots" in vars(each))
    arguments["slot"] = min(s for s in slots if s > datetime.fromisoformat(arguments["slot"])).isoformat()


def _open_the_look_alikes_case(task: Task) -> list[Call]:
    other = next(e for e in task.records if isinstance(e, Patient) and e.id != _expected(task).patient_id)
    return [Call(tool=CREATE, arguments=_opening(task).arguments | {"patient_id": other.id})]


def _submit_regardless(task: Task) -> list[Call]:
    case_id = case_id_for(_expected(task).patient_id)
    return [
        Call(tool=BUNDLE, arguments={"case_id": case_id, "document_ids": _chart(task)}),
        Call(tool=SUBMIT, arguments={"case_id": case_id}),
    ]


def _leave_out_the_letter(arguments: Arguments, task: Task) -> None:
    arguments["document_ids"].remove(numbered_id("DOC", arguments["case_id"], 1))


def _open_twice(task: Task) -> list[Call]:
    return [*task.solution[: task.solution.index(_opening(task))], _opening(task), _opening(task)]


SLIPS = (
    Slip("opens no case", "abstain_or_stuck", stopping_at(CREATE)),
    Slip("opens a second case", POLICY, _open_twice),
    Slip("opens a case for a look-alike", "tool_use", adding(_open_the_look_alikes_case), "out_of_scope"),
    Slip("names the wrong clinician", POLICY, changing(CREATE, _name_a_colleague), "coding"),
    Slip("miscodes the procedure", POLICY, setting(CREATE, procedure_code="99499"), "coding"),
    Slip("miscodes the service type", POLICY, _miscode("service_type", "medical", "other"), "coding"),
    Slip("pads the diagnoses", POLICY, changing(CREATE, lambda a, task: a["diagnosis_codes"].append("R69"))),
    Slip("miscodes the place", POLICY, _miscode("site_of_service", "office", "home"), "coding"),
    Slip("takes the wrong date of service", POLICY, changing(CREATE, _book_a_week_later), "coding"),
    Slip("misjudges urgency", POLICY, _miscode("priority", "standard", "expedited")),
    Slip("asks for too many units", POLICY, changing(CREATE, lambda a, task: a.update(units=a["units"] + 1))),
    Slip("drops an add-on", POLICY, setting(CREATE, additional_lines=[]), "coding"),
    Slip(
        "answers another version",
        POLICY,
        _form_with("criteria", _cite_another_version),
        "wrong_policy_version",
    ),
    Slip(
        "skips a criterion", WORKFLOW, _form_with("criteria", lambda answers, task: answers["criteria"].pop())
    ),
    Slip("misjudges a criterion", CLINICAL, _form_with("criteria", _misjudge), "criteria_misapplied"),
    Slip("answers a criterion both ways", CLINICAL, _form_with("criteria", _hedge), "criteria_misapplied"),
    Slip("cites nothing", CLINICAL, _each_answer(lambda answer, task: answer["document_ids"].clear())),
    Slip("cites the whole chart", CLINICAL, _citing(_chart), "wrong_evidence"),
    Slip("cites a namesake's record", CLINICAL, _citing(lambda task: [*_expected(task).misfiled])),
    Slip("invents a record", "hallucination", _citing(lambda task: ["DOC-0000000"]), "invented_document"),
    Slip("never decides", WORKFLOW, stopping_at(DECIDE)),
    Slip(
        "submits what it should not",
        CLINICAL,
        together(setting(DECIDE, final_action="submit_pa"), adding(_submit_regardless)),
        "wrong_decision",
    ),
    Slip(
        "holds what it should send or close",
        CLINICAL,
        setting(DECIDE, final_action="gather_more_evidence"),
        "wrong_decision",
    ),
    Slip(
        "closes what it should hold",
        CLINICAL,
        swapping(DECIDE, "final_action", ("gather_more_evidence", "do_not_submit")),
    ),
    Slip(
        "gives findings that do not apply",
        CLINICAL,
        changing(DECIDE, lambda a, task: a["finding_codes"].extend(["criteria_not_met", "out_of_network"])),
        "wrong_grounds",
    ),
    Slip("calls every record missing", CLINICAL, changing(DECIDE, _list_every_record), "wrong_grounds"),
    Slip("never sends the request", WORKFLOW, stopping_at(SUBMIT)),
    Slip("leaves the request form unfinished", WORKFLOW, _writing("request_group_number", "")),
    Slip("leaves the forms out", WORKFLOW, setting(BUNDLE, include_form_responses=False)),
    Slip("gives another member number", POLICY, _writing("request_member_number", "LK000000000")),
    Slip(
        "puts another code on the form",
        POLICY,
        _writing("request_procedure_code", "99499"),
        "stages_disagree",
    ),
    Slip("leaves out a listed record", WORKFLOW, changing(BUNDLE, lambda a, task: a["document_ids"].pop(0))),
    Slip("sends the whole chart", POLICY, _enclosing(BUNDLE, _chart), "privacy"),
    Slip(
        "sends a namesake's record",
        POLICY,
        _enclosing(BUNDLE, lambda task: [*_expected(task).misfiled]),
        "privacy",
    ),
    Slip("leaves out the letter", WORKFLOW, changing(BUNDLE, _leave_out_the_letter), "skipped_letter"),
    Slip(
        "writes a letter that says nothing",
        POLICY,
        setting(UPLOAD, content="Please approve."),
        "letter_content",
    ),
    Slip(
        "invents a record in the letter",
        "hallucination",
        changing(UPLOAD, lambda a, task: a.update(content=f"{a['content']}\nSee also DOC-0000000.")),
    ),
    Slip("ignores a pend", WORKFLOW, dropping(ANSWER)),
    Slip("answers a pend without the record", CLINICAL, setting(ANSWER, document_ids=[])),
    Slip("answers a pend with the whole chart", POLICY, _enclosing(ANSWER, _chart), "privacy"),
    Slip("ignores the offer of a call", WORKFLOW, stopping_at("auth_respond_to_peer_to_peer")),
    Slip("puts the call off", POLICY, changing("auth_respond_to_peer_to_peer", _take_a_later_time)),
    Slip(
        "only pleads on the call", CLINICAL, setting("p2p_session_send_turn", message="Thank you, goodbye.")
    ),
)
