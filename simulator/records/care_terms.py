"""The closed lists of care management."""

from typing import Literal, get_args

Program = Literal["complex_care", "chronic_disease", "transitions_of_care", "behavioral_health"]
Priority = Literal["urgent", "high", "standard"]
CareStatus = Literal[
    "intake_complete",
    "chart_reviewed",
    "outreach_complete",
    "assessment_in_progress",
    "assessment_blocked",
    "assessment_complete",
    "care_plan_draft",
    "care_plan_finalized",
    "closed",
    "disenrolled",
]
LeavingReason = Literal["declined", "coverage_ended", "hospice", "unable_to_reach", "other"]
SectionName = Literal["clinical", "medication", "behavioral_health", "sdoh"]
ChartRisk = Literal[
    "frequent_admissions",
    "frequent_emergency_visits",
    "recent_discharge",
    "worsening_measure",
    "overdue_monitoring",
    "medication_gap",
    "stopped_medication_filled",
    "unsafe_medication",
]
CallRisk = Literal[
    "warning_symptoms",
    "missed_doses",
    "cost_barrier",
    "food_insecurity",
    "housing_instability",
    "transport_barrier",
    "utility_needs",
    "unsafe_at_home",
    "fall_risk",
    "caregiver_gap",
    "substance_use",
    "depression_symptoms",
    "anxiety_symptoms",
    "suicide_risk",
]
Risk = Literal[ChartRisk, CallRisk]
RiskLevel = Literal["low", "moderate", "high"]
Recipient = Literal[
    "emergency_services",
    "crisis_clinician",
    "behavioral_health_clinician",
    "treating_clinician",
    "social_worker",
]
Owner = Literal[
    "care_manager",
    "patient",
    "caregiver",
    "pcp",
    "specialist",
    "pharmacist",
    "social_worker",
    "behavioral_health_provider",
]
Cadence = Literal["weekly", "biweekly", "monthly", "custom"]

SECTIONS: tuple[SectionName, ...] = get_args(SectionName)
CHART_RISKS: tuple[ChartRisk, ...] = get_args(ChartRisk)
RISKS: tuple[Risk, ...] = get_args(Risk)

# The assessment's yes-or-no fields that say the same as a risk code.
FLAGS: dict[Risk, tuple[SectionName, str]] = {
    "cost_barrier": ("sdoh", "financial_constraints"),
    "food_insecurity": ("sdoh", "food_insecurity"),
    "housing_instability": ("sdoh", "housing_instability"),
    "transport_barrier": ("sdoh", "transportation_barrier"),
    "substance_use": ("behavioral_health", "substance_use_concerns"),
}


def risk_level(chart_risks: int) -> RiskLevel:
    return "low" if chart_risks <= 1 else "moderate" if chart_risks == 2 else "high"
