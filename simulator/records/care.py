"""A referral to care management, and the case that grows from it."""

from datetime import date

from simulator.counterparts.personas import PatientPersona
from simulator.counterparts.turns import Turn
from simulator.records.base import Record
from simulator.records.care_forms import (
    BehavioralSection,
    CallSummary,
    PlanForm,
    ReviewForm,
    Section,
    SectionForm,
)
from simulator.records.care_terms import CareStatus, LeavingReason, Priority, Program, Risk, SectionName


class CareReferral(Record):
    noun = "referral"

    patient_id: str
    received: date
    source: str
    condition: str
    reason: str
    requested_program: Program
    requested_priority: Priority
    persona: PatientPersona
    """Who picks up the member's phone. No tool shows it."""


class CareCase(Record):
    noun = "care management case"

    patient_id: str
    referral_id: str
    program: Program
    priority: Priority
    status: CareStatus = "intake_complete"
    leaving_reason: LeavingReason | None = None
    leaving_note: str = ""


class ChartReview(Record):
    noun = "chart review"

    case_id: str
    form: ReviewForm


class OutreachCall(Record):
    noun = "outreach call"

    case_id: str
    turns: tuple[Turn, ...] = ()
    summary: CallSummary | None = None


class Assessment(Record):
    noun = "assessment"

    case_id: str
    sections: tuple[SectionForm, ...] = ()
    blocked_reason: str = ""
    completed: bool = False

    def section(self, name: SectionName) -> Section | None:
        return next((each.data for each in self.sections if each.section == name), None)

    @property
    def behavioral(self) -> BehavioralSection:
        """Blank until it is saved."""
        saved = self.section("behavioral_health")
        return saved if isinstance(saved, BehavioralSection) else BehavioralSection()

    @property
    def risks(self) -> set[Risk]:
        return {code for each in self.sections for code in each.data.risk_codes}


class CarePlan(Record):
    noun = "care plan"

    case_id: str
    form: PlanForm | None = None
    finalized: bool = False
