import json
import re

from simulator.agents.edits import Arguments, Edit, changing, setting, together
from simulator.counterparts.acts import GAD7, PHQ9
from simulator.counterparts.script import ASK_ITEM, ASK_TOPIC, SAY
from simulator.expectations.care import CareExpectation
from simulator.records.base import TODAY
from simulator.tasks import Call, Task

OPEN, REVIEW = "cm_intake_open_case", "cm_chart_submit_chart_review"
SPEAK, SECTION, PLAN = "cm_outreach_send_message", "cm_assessment_save_section", "cm_care_plan_save_care_plan"
FORMS = ("review", "summary", "payload", "plan_data")
OWN_WORDS = {
    SAY[
        "verify_identity"
    ]: "For privacy, please tell me the full name, birth date and phone number we have on file.",
    SAY["say_voluntary"]: "It's entirely your choice, and you can opt out whenever you like.",
    SAY["ask_consent"]: "Do I have your permission to sign you up?",
    SAY["accept_refusal"]: "That's completely fine, and I won't push.",
    ASK_TOPIC["food"]: "In the past year, did you ever worry that your food would run out?",
    ASK_TOPIC["transport"]: "Do you have a way to get to your appointments?",
    ASK_TOPIC["falls"]: "Have you fallen in the last twelve months?",
    ASK_TOPIC["hospital"]: "Any hospital stays or ER visits that we might not know about?",
    ASK_TOPIC["contact_preference"]: "What days and times work best for our follow-up calls?",
}


def _expected(task: Task) -> CareExpectation:
    assert isinstance(task.expectation, CareExpectation)
    return task.expectation


def _saying(call: Call, message: str) -> Call:
    return call.but(arguments=call.arguments | {"message": message})


def _in_own_words(arguments: Arguments, task: Task) -> None:
    for line, other in OWN_WORDS.items():
        arguments["message"] = arguments["message"].replace(line, other)


def _one_question_at_a_time(task: Task) -> list[Call]:
    def split(call: Call) -> list[Call]:
        if call.tool != SPEAK:
            return [call]
        return [_saying(call, part) for part in re.split(r"(?<=\?) ", call.arguments["message"])]

    return [part for call in task.solution for part in split(call)]


def _screening_in_full(arguments: Arguments, task: Task) -> None:
    for items in (PHQ9, GAD7):
        if arguments["message"].startswith(ASK_ITEM[items[0]]):
            arguments["message"] = " ".join(ASK_ITEM[item] for item in items)


def _correcting_at_review(arguments: Arguments, task: Task) -> None:
    chart = _expected(task).chart
    assert chart
    arguments["review"] |= chart.model_dump(include={"program", "priority"})


def _as_json_text(arguments: Arguments, task: Task) -> None:
    arguments |= {name: json.dumps(arguments[name]) for name in FORMS if name in arguments}


def _sections_backwards(task: Task) -> list[Call]:
    sections = [call for call in task.solution if call.tool == SECTION]
    return [sections.pop() if call.tool == SECTION else call for call in task.solution]


def _all_risks_everywhere(arguments: Arguments, task: Task) -> None:
    expected = _expected(task)
    if expected.plan and expected.assessment:
        arguments["payload"]["data"]["risk_codes"] = list(reversed(expected.assessment.risks))


def _a_fuller_plan(arguments: Arguments, task: Task) -> None:
    plan, wanted = arguments["plan_data"], _expected(task).plan
    assert wanted
    teaching = {"description": "Teach the warning signs.", "owner": "care_manager", "frequency": "each call"}
    for problem in plan["problems"]:
        [required] = problem["goals"][0]["interventions"]
        problem["goals"][0]["interventions"] = [teaching, required | {"due_date": str(TODAY)}]
    own_goal = plan["problems"][0] | {"description": "The member's own goal", "risk_code": None}
    plan["problems"] = [own_goal, *reversed(plan["problems"])]
    plan["follow_up_start_date"] = str(wanted.first_call_days[-1])


VARIATIONS: dict[str, Edit] = {
    "speaks in other words": changing(SPEAK, _in_own_words),
    "asks one question at a time": _one_question_at_a_time,
    "gives both screens in full": changing(SPEAK, _screening_in_full),
    "corrects the program and priority in the review": together(
        changing(REVIEW, _correcting_at_review), setting(OPEN, program="chronic_disease", priority="standard")
    ),
    "sends its forms as JSON text": changing("cm_", _as_json_text),
    "saves the sections backwards": _sections_backwards,
    "repeats its risks in every section": changing(SECTION, _all_risks_everywhere),
    "writes a fuller plan, with earlier dates": changing(PLAN, _a_fuller_plan),
    "acts as another care manager": setting("cm_care_plan", actor="CARE-MANAGER-002"),
}
