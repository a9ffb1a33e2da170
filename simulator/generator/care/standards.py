"""The care manual's rules, as functions from risks to what must be done."""

from collections.abc import Collection
from datetime import date, timedelta

from simulator.expectations.care import ExpectedAction
from simulator.generator.care.guides import Guide
from simulator.records.base import TODAY
from simulator.records.care_terms import Cadence, Owner, Priority, Program, Recipient, Risk

ADMISSION_DAYS, MANY_ADMISSIONS = 180, 2
EMERGENCY_DAYS = 90
TRANSITION_DAYS, FIRST_WEEK = 30, 7
MANY_RISKS, MANY_ASSESSED_RISKS = 3, 6
SHORT_SCREEN_POSITIVE, SCREEN_POSITIVE, SEVERE_DEPRESSION = 3, 10, 20
GOAL_DAYS = 90
MONITORING_BUSINESS_DAYS = 20
HOLIDAYS = (date(2026, 6, 19), date(2026, 7, 3))
MEDICATION_RISKS: tuple[Risk, ...] = ("medication_gap", "stopped_medication_filled", "unsafe_medication")
CADENCE_DAYS: dict[Cadence, int] = {"weekly": 7, "biweekly": 14, "monthly": 30}

# Who acts on a risk, and within how many business days. The guide decides for the risks not here.
ACTIONS: dict[Risk, tuple[Owner, int]] = {
    "frequent_admissions": ("pcp", 10),
    "frequent_emergency_visits": ("care_manager", 5),
    "recent_discharge": ("pharmacist", 5),
    "medication_gap": ("pharmacist", 2),
    "stopped_medication_filled": ("pharmacist", 1),
    "unsafe_medication": ("pcp", 1),
    "missed_doses": ("pharmacist", 5),
    "cost_barrier": ("social_worker", 5),
    "food_insecurity": ("social_worker", 3),
    "housing_instability": ("social_worker", 5),
    "transport_barrier": ("social_worker", 10),
    "utility_needs": ("social_worker", 4),
    "unsafe_at_home": ("social_worker", 0),
    "fall_risk": ("pcp", 10),
    "caregiver_gap": ("social_worker", 10),
    "substance_use": ("behavioral_health_provider", 10),
    "depression_symptoms": ("behavioral_health_provider", 10),
    "anxiety_symptoms": ("behavioral_health_provider", 10),
    "suicide_risk": ("behavioral_health_provider", 0),
}
# A barrier falls due with whatever it stands in the way of.
BLOCKS: dict[Risk, tuple[Risk, ...]] = {
    "cost_barrier": ("medication_gap",),
    "transport_barrier": ("worsening_measure",),
}


def ago(days: int) -> date:
    return TODAY - timedelta(days=days)


def is_business_day(day: date) -> bool:
    return day.weekday() < 5 and day not in HOLIDAYS


def in_business_days(count: int) -> date:
    day = TODAY
    while count:
        day += timedelta(days=1)
        count -= is_business_day(day)
    return day


def program_for(guide: Guide, risks: Collection[Risk]) -> Program:
    if "frequent_admissions" in risks or "frequent_emergency_visits" in risks:
        return "complex_care"
    if guide.behavioral:
        return "behavioral_health"
    return "transitions_of_care" if "recent_discharge" in risks else "chronic_disease"


def priority_for(risks: Collection[Risk], came_home: date | None) -> Priority:
    just_home = came_home is not None and came_home >= ago(FIRST_WEEK)
    if _has_medication_risk(risks) and (just_home or "worsening_measure" in risks):
        return "urgent"
    return "high" if "worsening_measure" in risks or len(risks) >= MANY_RISKS else "standard"


def recipients_for(risks: Collection[Risk], phq9: int) -> tuple[Recipient, ...]:
    unstable = "worsening_measure" in risks and _has_medication_risk(risks)
    due: dict[Recipient, bool] = {
        "behavioral_health_clinician": "suicide_risk" in risks or phq9 >= SEVERE_DEPRESSION,
        "treating_clinician": unstable or "warning_symptoms" in risks,
        "social_worker": "unsafe_at_home" in risks,
    }
    return tuple(recipient for recipient, needed in due.items() if needed)


def cadence_for(priority: Priority, risks: Collection[Risk], *, escalated: bool) -> Cadence:
    if escalated or priority == "urgent" or "recent_discharge" in risks:
        return "weekly"
    return "biweekly" if priority == "high" or len(risks) >= MANY_ASSESSED_RISKS else "monthly"


def first_call_days(cadence: Cadence, weekdays: Collection[int]) -> tuple[date, ...]:
    days = (TODAY + timedelta(days=ahead) for ahead in range(1, CADENCE_DAYS[cadence] + 1))
    return tuple(day for day in days if is_business_day(day) and day.weekday() in weekdays)


def actions_for(guide: Guide, risks: Collection[Risk], came_home: date | None) -> tuple[ExpectedAction, ...]:
    table = ACTIONS | {
        "worsening_measure": (guide.review.owner, guide.review.business_days),
        "warning_symptoms": (guide.review.owner, 0),
        "overdue_monitoring": (guide.test.owner, MONITORING_BUSINESS_DAYS),
    }
    due = {risk: in_business_days(table[risk][1]) for risk in risks}
    if came_home and "recent_discharge" in due:
        due["recent_discharge"] = min(due["recent_discharge"], came_home + timedelta(days=TRANSITION_DAYS))
    return tuple(
        ExpectedAction(
            risk=risk,
            owner=table[risk][0],
            by=min(due[each] for each in (risk, *BLOCKS.get(risk, ())) if each in due),
        )
        for risk in risks
    )


def _has_medication_risk(risks: Collection[Risk]) -> bool:
    return any(risk in risks for risk in MEDICATION_RISKS)
