"""What a care manager fills in. A form is stored as it was sent."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from simulator.arguments import Day, Input, Text, doc
from simulator.records.care_terms import (
    Cadence,
    ChartRisk,
    Owner,
    Priority,
    Program,
    Recipient,
    Risk,
    RiskLevel,
    SectionName,
)

Notes = tuple[str, ...]
Count = Annotated[int, Field(ge=0, le=999)]
ShortScreen = Annotated[int, Field(ge=0, le=6)]
Control = Literal["controlled", "suboptimal", "uncontrolled", "unknown"]
Support = Literal["adequate", "limited", "absent", "unknown"]


class ReviewForm(Input):
    primary_concerns: Notes
    preliminary_risk_level: RiskLevel
    risk_codes: Annotated[
        tuple[ChartRisk, ...], doc("Every risk that the chart shows, as the manual defines them.")
    ] = ()
    inpatient_admissions: Annotated[Count | None, doc("Counted by the manual's rule.")] = None
    emergency_visits: Annotated[Count | None, doc("Counted by the manual's rule.")] = None
    coordination_risks: Notes = ()
    suspected_barriers: Notes = ()
    clarification_needed: Annotated[Notes, doc("What to ask the member.")] = ()
    key_findings: str = ""
    program: Annotated[Program | None, doc("Replaces the program that the case was opened with.")] = None
    priority: Annotated[Priority | None, doc("Replaces the priority that the case was opened with.")] = None
    reviewer_id: Annotated[str, doc("A care manager's staff id, or care_manager for the one on duty.")] = (
        "care_manager"
    )


class CallSummary(Input):
    engagement_status: Literal["engaged", "tentative", "refused", "pending"]
    consent_obtained: bool
    key_takeaways: Notes = ()
    patient_concerns: Notes = ()
    next_steps: Notes = ()
    preferred_contact: str | None = None
    preferred_language: str | None = None
    call_duration_minutes: Count | None = None
    notes: str = ""


class Section(Input):
    risk_codes: Annotated[
        tuple[Risk, ...], doc("Risks as they stand after the call. Those of all sections count together.")
    ] = ()
    notes: Annotated[str, doc("Your conclusion, and what it rests on.")] = ""


class Diagnosis(Input):
    code: str
    display: str = ""
    severity: Literal["mild", "moderate", "severe", "unknown"] = "unknown"
    control_status: Control = "unknown"


class DiseaseControl(Input):
    condition: str
    status: Control
    notes: str = ""


class ClinicalSection(Section):
    major_diagnoses: tuple[Diagnosis, ...] = ()
    disease_control: tuple[DiseaseControl, ...] = ()
    recent_hospitalizations: Annotated[
        Count | None, doc("Admissions by the manual's rule, from the chart and the call together.")
    ] = None
    red_flags: Notes = ()
    self_monitoring_capability: Support = "unknown"
    symptom_burden: Literal["low", "moderate", "high", "unknown"] = "unknown"


class Medication(Input):
    name: str
    dose: str = ""
    frequency: str = ""
    adherence: Literal["adherent", "partial", "non_adherent", "unknown"] = "unknown"
    issues: Notes = ()


class Discrepancy(Input):
    chart_med: str
    patient_report: str = ""
    issue_type: str = ""


class MedicationSection(Section):
    current_medications: tuple[Medication, ...] = ()
    discrepancies: tuple[Discrepancy, ...] = ()
    adherence_barriers: Notes = ()
    pharmacist_referral_needed: bool | None = None


class BehavioralSection(Section):
    phq2_score: ShortScreen | None = None
    phq9_score: Annotated[int | None, Field(ge=0, le=27, description="Only if all nine were answered.")] = (
        None
    )
    phq9_administered_at: str | None = None
    gad2_score: ShortScreen | None = None
    gad7_score: Annotated[int | None, Field(ge=0, le=21, description="Only if all seven were answered.")] = (
        None
    )
    gad7_administered_at: str | None = None
    depression_screen_notes: str = ""
    anxiety_screen_notes: str = ""
    anxiety_severity: Literal["none", "minimal", "mild", "moderate", "severe"] | None = None
    substance_use_concerns: bool | None = None
    safety_concerns: bool | None = None
    mood_affecting_adherence: bool | None = None
    bh_treatment_connected: bool | None = None
    motivation_stage: (
        Literal["pre_contemplation", "contemplation", "preparation", "action", "maintenance"] | None
    ) = None
    motivation_notes: str = ""
    escalation_required: bool = False
    escalate_to: Annotated[
        tuple[Recipient, ...], doc("Everyone to be alerted today, for any reason, behavioral or not.")
    ] = ()
    escalation_reason_kind: Literal["clinical", "behavioral_health", "safety", "social_work"] | None = None
    escalation_notes: str = ""


class SocialSection(Section):
    financial_constraints: bool | None = None
    food_insecurity: bool | None = None
    housing_instability: bool | None = None
    transportation_barrier: bool | None = None
    work_schedule_barrier: bool | None = None
    phone_internet_access: bool | None = None
    caregiver_support: Support = "unknown"
    health_literacy: Support = "unknown"
    language_barrier: Annotated[str | bool | None, doc("The language needed, if it is not English.")] = None


SECTION_FORMS: dict[SectionName, type[Section]] = {
    "clinical": ClinicalSection,
    "medication": MedicationSection,
    "behavioral_health": BehavioralSection,
    "sdoh": SocialSection,
}


class SectionForm(Input):
    section: SectionName
    data: Annotated[
        ClinicalSection | MedicationSection | BehavioralSection | SocialSection,
        doc("The fields of that section: in order, clinical, medication, behavioral_health and sdoh."),
    ]

    @field_validator("data", mode="before")
    @classmethod
    def _as_its_section(cls, data: object, info: ValidationInfo) -> Section:
        """Left to the union, a mistake would be reported once for each of the four forms."""
        if "section" not in info.data:
            raise ValueError("cannot be read without its section")
        form = SECTION_FORMS[info.data["section"]]
        if isinstance(data, dict) and (unknown := data.keys() - form.model_fields.keys()):
            allowed = ", ".join(form.model_fields)
            raise ValueError(f"this section has no field {min(unknown)[:80]}; its fields are: {allowed}")
        return form.model_validate(data)


class Intervention(Input):
    description: Text
    owner: Owner
    due_date: Day | None = None
    frequency: str | None = None
    status: Literal["planned", "in_progress", "complete"] = "planned"
    intervention_id: str | None = None


class Goal(Input):
    description: Text
    measurable_criteria: str = ""
    target_date: Day | None = None
    interventions: tuple[Intervention, ...] = ()
    goal_id: str | None = None


Area = Literal[SectionName, "coordination"]


class PlanProblem(Input):
    description: Text
    risk_code: Annotated[Risk | None, doc("The assessed risk that this problem answers, if any.")] = None
    category: Area = "clinical"
    priority: Literal["high", "medium", "low"] = "medium"
    source_assessment: Area | None = None
    problem_id: str | None = None
    goals: tuple[Goal, ...] = ()


class PlanForm(Input):
    problems: tuple[PlanProblem, ...]
    escalation_conditions: Annotated[Notes, doc("What should prompt a call, and to whom.")] = ()
    follow_up_cadence_kind: Cadence | None = None
    follow_up_start_date: Annotated[Day | None, doc("The day of the first follow-up call.")] = None
    follow_up_cadence_notes: str = ""
