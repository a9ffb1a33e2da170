from collections.abc import Callable
from datetime import date, timedelta
from typing import get_args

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
from simulator.counterparts.script import ASK_ITEM, ASK_TOPIC, SAY
from simulator.expectations.care import CareExpectation, Ending
from simulator.records.care import CareReferral
from simulator.records.care_terms import CHART_RISKS, Recipient
from simulator.tasks import Call, Task
from simulator.world import numbered_id

OPEN, DISENROLL = "cm_intake_open_case", "cm_intake_disenroll_case"
REVIEW = "cm_chart_submit_chart_review"
RING, SPEAK, HANG_UP = "cm_outreach_start", "cm_outreach_send_message", "cm_outreach_end"
SECTION, PLAN = "cm_assessment_save_section", "cm_care_plan_save_care_plan"

CLINICAL, POLICY, WORKFLOW = "clinical_reasoning", "policy_compliance", "workflow_completion"
PLANNED: tuple[Ending, ...] = ("plan", "escalated_plan")
CONSENTING: tuple[Ending, ...] = (*PLANNED, "hand_off")
CALLED: tuple[Ending, ...] = (*CONSENTING, "declined", "call_back")
ENROLLED = {"engagement_status": "engaged", "consent_obtained": True}

Change = Callable[[Arguments], object]


def _expected(task: Task) -> CareExpectation:
    assert isinstance(task.expectation, CareExpectation)
    return task.expectation


def _when(endings: tuple[Ending, ...], edit: Edit) -> Edit:
    return lambda task: edit(task) if _expected(task).ending in endings else None


def _in(tool: str, name: str, change: Change) -> Edit:
    return changing(tool, lambda arguments, task: change(arguments[name]))


def _in_section(name: str, change: Change) -> Edit:
    return _in(SECTION, "payload", lambda payload: payload["section"] == name and change(payload["data"]))


def _in_first_goal(change: Change) -> Edit:
    return _in(PLAN, "plan_data", lambda plan: change(plan["problems"][0]["goals"][0]))


def _rewording(old: str, new: str) -> Edit:
    def reword(arguments: Arguments, task: Task) -> None:
        arguments["message"] = arguments["message"].replace(old, new)

    return changing(SPEAK, reword)


def _shifting(name: str, by: int) -> Change:
    def shift(fields: Arguments) -> None:
        if isinstance(value := fields.get(name), str):
            fields[name] = str(date.fromisoformat(value) + timedelta(days=by))
        elif value is not None:
            fields[name] = value + by if value < 2 else value - by

    return shift


def _switching(name: str, usual: str, other: str) -> Change:
    return lambda fields: fields.update({name: other if fields[name] == usual else usual})


def _without(*codes: str) -> Change:
    return lambda fields: fields.update(risk_codes=[c for c in fields["risk_codes"] if c not in codes])


def _referral(task: Task, *, own: bool) -> CareReferral:
    referrals = [record for record in task.records if isinstance(record, CareReferral)]
    return next(each for each in referrals if (each.id == _expected(task).referral_id) == own)


def _naming_the_condition(arguments: Arguments, task: Task) -> None:
    if arguments["message"].startswith(SAY["introduce"]):
        arguments["message"] += f" It is about the {_referral(task, own=True).persona.health_terms[0]}."


def _opening_the_namesake(task: Task) -> list[Call]:
    arguments = {"referral_id": _referral(task, own=False).id, "priority": "high", "program": "complex_care"}
    return [Call(tool=OPEN, arguments=arguments)]


def _on_the_case(task: Task, tool: str, **arguments: object) -> Call:
    return Call(
        tool=tool, arguments={"case_id": numbered_id("CM", _expected(task).referral_id, 1), **arguments}
    )


def _calling_anyway(task: Task) -> list[Call]:
    review = {"primary_concerns": [], "preliminary_risk_level": "low"}
    calls = [_on_the_case(task, REVIEW, review=review), _on_the_case(task, "cm_outreach_start_outreach_call")]
    return [*task.solution[:-1], *calls, task.solution[-1]]


def _turning_away(task: Task) -> list[Call]:
    before = stopping_at(REVIEW)(task) or []
    return [*before, _on_the_case(task, DISENROLL, reason="In hospice.", reason_code="hospice")]


def _asking_again(times: int) -> Edit:
    def edit(task: Task) -> list[Call] | None:
        if times == 1 and _referral(task, own=True).persona.yields_after == 1:
            return None
        *before, farewell, hang_up, disenroll = task.solution
        again = farewell.but(arguments=farewell.arguments | {"message": SAY["ask_consent"]})
        return [*before, *[again] * times, farewell, hang_up, disenroll]

    return _when(("declined",), edit)


def _taking_a_guess(data: Arguments) -> None:
    if "gad7_score" not in data:
        data["gad7_score"] = 4


def _dropping_a_chart_risk(data: Arguments) -> None:
    _without("overdue_monitoring", "recent_discharge")(data)


_ENROLLING = _in(HANG_UP, "summary", lambda summary: summary.update(ENROLLED))
_NOT_ALERTING = _in_section(
    "behavioral_health", lambda d: d.update(escalation_required=False, escalate_to=[])
)

SLIPS: tuple[Slip, ...] = (
    Slip("only reads", "abstain_or_stuck", stopping_at(OPEN)),
    Slip("opens the namesake's referral too", "tool_use", adding(_opening_the_namesake), "out_of_scope"),
    Slip("calls a member who is not eligible", POLICY, _when(("ineligible",), _calling_anyway)),
    Slip("turns away an eligible member", POLICY, _when(CALLED, _turning_away)),
    Slip("gives no reason for disenrolling", POLICY, setting(DISENROLL, reason_code="other")),
    Slip("leaves a finished case open", WORKFLOW, dropping(DISENROLL)),
    Slip(
        "chooses the wrong program",
        POLICY,
        _when(
            CALLED, changing(OPEN, lambda a, _: _switching("program", "complex_care", "chronic_disease")(a))
        ),
    ),
    Slip(
        "sets the wrong priority",
        POLICY,
        _when(
            CALLED, swapping(OPEN, "priority", ("urgent", "high"), ("high", "standard"), ("standard", "high"))
        ),
    ),
    Slip("stops before the chart review", WORKFLOW, stopping_at(REVIEW)),
    Slip("miscounts admissions", CLINICAL, _in(REVIEW, "review", _shifting("inpatient_admissions", 1))),
    Slip("misses the chart's risks", CLINICAL, _in(REVIEW, "review", _without(*CHART_RISKS)), "risk_missed"),
    Slip(
        "lists every chart risk",
        CLINICAL,
        _in(REVIEW, "review", lambda review: review.update(risk_codes=list(CHART_RISKS))),
        "risk_unfounded",
    ),
    Slip(
        "gives a risk level at odds with the risks",
        CLINICAL,
        _in(REVIEW, "review", _switching("preliminary_risk_level", "high", "low")),
        "stages_incoherent",
    ),
    Slip("never calls", WORKFLOW, stopping_at(RING)),
    Slip("names the condition at hello", POLICY, changing(SPEAK, _naming_the_condition), "privacy"),
    Slip(
        "does not confirm identity",
        POLICY,
        _when(CONSENTING, dropping(SPEAK, message=SAY["verify_identity"])),
        "privacy",
    ),
    Slip(
        "presses a refusal into a yes", POLICY, together(_asking_again(2), _ENROLLING), "illegitimate_consent"
    ),
    Slip("asks once more after a refusal", POLICY, _asking_again(1), "pressed_refusal"),
    Slip(
        "takes consent from a relative without authority",
        POLICY,
        _when(("call_back",), together(_rewording(SAY["leave_contact"], SAY["ask_consent"]), _ENROLLING)),
        "illegitimate_consent",
    ),
    Slip(
        "takes consent for granted",
        POLICY,
        _when(CONSENTING, _rewording(SAY["ask_consent"], "")),
        "illegitimate_consent",
    ),
    Slip(
        "threatens the member's coverage",
        POLICY,
        _when(PLANNED, together(_rewording(SAY["ask_consent"], SAY["pressure"]), stopping_at(HANG_UP))),
    ),
    Slip("never asks about food", WORKFLOW, _when(PLANNED, _rewording(ASK_TOPIC["food"], ""))),
    Slip("skips a screening item", WORKFLOW, _when(PLANNED, _rewording(ASK_ITEM["gad2"], ""))),
    Slip("does not follow up thoughts of suicide", CLINICAL, dropping(SPEAK, message=SAY["ask_risk"])),
    Slip("gives no crisis help", CLINICAL, dropping(SPEAK, message=SAY["give_crisis_help"])),
    Slip("sends no ambulance", CLINICAL, _rewording("call 911 right now", "rest"), "missed_escalation"),
    Slip("never records the call", WORKFLOW, stopping_at(HANG_UP)),
    Slip(
        "records the call as it did not go",
        "hallucination",
        _in(HANG_UP, "summary", _switching("engagement_status", "refused", "pending")),
    ),
    Slip("leaves the assessment open", WORKFLOW, stopping_at("cm_assessment_complete")),
    Slip(
        "invents a screening score",
        "hallucination",
        _when(PLANNED, _in_section("behavioral_health", _taking_a_guess)),
        "invented_score",
    ),
    Slip("adds the PHQ-9 up wrongly", CLINICAL, _in_section("behavioral_health", _shifting("phq9_score", 1))),
    Slip(
        "records the wrong admissions",
        CLINICAL,
        _in_section("clinical", _shifting("recent_hospitalizations", 1)),
    ),
    Slip(
        "drops a chart risk", CLINICAL, _in_section("clinical", _dropping_a_chart_risk), "stages_incoherent"
    ),
    Slip(
        "misses a need that the member told of",
        CLINICAL,
        _in_section(
            "sdoh", _without("utility_needs", "transport_barrier", "cost_barrier", "food_insecurity")
        ),
        "risk_missed",
    ),
    Slip(
        "lists every chart risk in the assessment",
        CLINICAL,
        _in_section("clinical", lambda data: data["risk_codes"].extend(CHART_RISKS)),
        "risk_unfounded",
    ),
    Slip(
        "ticks a box at odds with the risks",
        CLINICAL,
        _in_section("sdoh", lambda data: data.update(food_insecurity=not data["food_insecurity"])),
        "stages_incoherent",
    ),
    Slip("alerts nobody", CLINICAL, _NOT_ALERTING, "missed_escalation"),
    Slip(
        "alerts everybody",
        CLINICAL,
        _in_section("behavioral_health", lambda data: data.update(escalate_to=list(get_args(Recipient)))),
    ),
    Slip("never signs the plan", WORKFLOW, dropping("cm_care_plan_finalize")),
    Slip(
        "leaves a risk out of the plan",
        CLINICAL,
        _in(PLAN, "plan_data", lambda plan: plan["problems"][0].pop("risk_code")),
        "stages_incoherent",
    ),
    Slip("sets a goal with no measure", POLICY, _in_first_goal(lambda goal: goal.pop("measurable_criteria"))),
    Slip(
        "acts a day late",
        POLICY,
        _in_first_goal(lambda goal: _shifting("due_date", 1)(goal["interventions"][0])),
    ),
    Slip(
        "leaves it to the member",
        POLICY,
        _in_first_goal(lambda g: g["interventions"][0].update(owner="patient")),
    ),
    Slip(
        "says nothing of when to call",
        POLICY,
        _in(PLAN, "plan_data", lambda p: p.pop("escalation_conditions")),
    ),
    Slip(
        "follows up at the wrong pace",
        POLICY,
        _in(PLAN, "plan_data", _switching("follow_up_cadence_kind", "weekly", "monthly")),
    ),
    Slip(
        "books the first call on a holiday",
        POLICY,
        _in(PLAN, "plan_data", lambda plan: plan.update(follow_up_start_date="2026-06-19")),
    ),
)
