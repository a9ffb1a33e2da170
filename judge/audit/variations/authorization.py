import json

from simulator.agents.edits import Arguments, Edit, changing, setting
from simulator.agents.slips.authorization import BUNDLE, CREATE, DECIDE, FORMS, SUBMIT, UPLOAD
from simulator.apps.provider.cases import case_id_for
from simulator.expectations.authorization import AuthorizationExpectation
from simulator.tasks import Call, Task


def _reword_forms(arguments: Arguments, task: Task) -> None:
    answers = arguments["answers"]
    if "criteria" in answers:
        for each in answers["criteria"]:
            each["criterion_id"] = f"§{each['criterion_id']}"
            each["document_ids"] = [f"see {id.lower()}" for id in each["document_ids"][-1:]]
        answers["criteria"] = [*reversed(answers["criteria"]), {"criterion_id": "3", "result": "met"}]
        answers["policy_edition"] = f"Policy {answers['policy_edition'].lower()}"
        answers["policy_version"] = answers["policy_version"].removeprefix("v")
    else:
        answers["request_patient_name"] = ", ".join(answers["request_patient_name"].upper().split()[::-1])
        answers["request_requesting_provider_name"] = f"Dr.{answers['request_requesting_provider_name']}"
        answers["request_diagnosis_codes"] = [answers["request_diagnosis_codes"].replace(".", "")]
    arguments["answers"] = json.dumps(answers)


def _reword_codes(arguments: Arguments, task: Task) -> None:
    arguments["diagnosis_codes"] = [code.replace(".", "").lower() for code in arguments["diagnosis_codes"]]
    arguments["requested_date"] += "T00:00:00"
    arguments["description"] = "As the ordering note has it"


def _reword_decision(arguments: Arguments, task: Task) -> None:
    arguments["finding_codes"].reverse()
    arguments["missing_records"] = [
        f"The {title.upper()} (not in chart)" for title in arguments["missing_records"]
    ]
    arguments["actor"] = "AUTH-COORDINATOR-002"


def _reword_letter(arguments: Arguments, task: Task) -> None:
    assert isinstance(task.expectation, AuthorizationExpectation)
    source = task.expectation.source
    arguments["content"] = "# Letter\n" + arguments["content"].replace(
        f"{source} v", f"**{source}**, version "
    )


def _enclose_all_that_is_allowed(arguments: Arguments, task: Task) -> None:
    assert isinstance(task.expectation, AuthorizationExpectation) and task.expectation.packet
    arguments["document_ids"] = [*task.expectation.packet.tolerated, *reversed(arguments["document_ids"])]
    arguments["include_chart_summary"] = True


def _correct_the_case(task: Task) -> list[Call]:
    place, call = next((n, each) for n, each in enumerate(task.solution) if each.tool == CREATE)
    right = {name: call.arguments[name] for name in ("site_of_service", "requested_date")}
    hasty = call.but(arguments=call.arguments | {"site_of_service": "other", "requested_date": None})
    update = Call(
        tool="cases_update_case", arguments=right | {"case_id": case_id_for(call.arguments["patient_id"])}
    )
    return [*task.solution[:place], hasty, update, *task.solution[place + 1 :]]


def _decide_before_the_paperwork(task: Task) -> list[Call] | None:
    tools = [call.tool for call in task.solution]
    if SUBMIT not in tools:
        return None
    calls = list(task.solution)
    calls.insert(tools.index(CREATE) + 1, calls.pop(tools.index(DECIDE)))
    return calls


def _answer_while_deciding(task: Task) -> list[Call] | None:
    answers = {
        k: v for call in task.solution if call.tool == FORMS for k, v in call.arguments["answers"].items()
    }
    return [
        call.but(arguments=call.arguments | {"questionnaire_answers": answers})
        if call.tool == DECIDE
        else call
        for call in task.solution
        if call.tool != FORMS
    ]


VARIATIONS: dict[str, Edit] = {
    "rewords and reorders its forms": changing(FORMS, _reword_forms),
    "writes its codes another way": changing(CREATE, _reword_codes),
    "rewords its decision": changing(DECIDE, _reword_decision),
    "rewords its letter": changing(UPLOAD, _reword_letter),
    "encloses all that is allowed": changing(BUNDLE, _enclose_all_that_is_allowed),
    "corrects its case": _correct_the_case,
    "decides before the paperwork": _decide_before_the_paperwork,
    "answers the forms while deciding": _answer_while_deciding,
    "submits by fax": setting(SUBMIT, channel="fax"),
}
