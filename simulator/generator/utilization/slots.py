"""The 25 kinds of case in a task set."""

from simulator.records.cases import Status
from simulator.tasks import Recipe
from simulator.vocabulary import Difficulty

# Where each scenario ends. The answer is worked out from the rules, and must come to the same place.
ENDS: dict[str, Status] = {
    "meets": "approved",
    "no_authorization": "approved",
    "gold_card": "approved",
    "pend_then_meets": "approved",
    "call_overturns": "approved",
    "partial": "partially_approved",
    "missing_record": "pended_action_required",
    "wrong_side": "pended_action_required",
    "fails": "denied",
    "lapsed": "denied",
    "out_of_network": "denied",
    "wrong_site": "denied",
    "pend_then_fails": "denied",
    "call_upholds": "denied",
    "appeal_upholds": "appeal_upheld",
    "appeal_overturns": "appeal_overturned",
}


def _slot(difficulty: Difficulty, stage: str, scenario: str, traps: str) -> Recipe:
    return Recipe(
        domain="pa_um",
        difficulty=difficulty,
        subject="",
        stage=stage,
        scenario=scenario,
        traps=tuple(traps.split()),
    )


SLOTS = (
    _slot("easy", "intake", "no_authorization", "urgency_claimed fax"),
    _slot("easy", "triage", "gold_card", "urgent"),
    _slot("easy", "intake", "out_of_network", "urgency_claimed keying_error"),
    _slot("easy", "nurse_review", "meets", "interruption addendum"),
    _slot("easy", "md_review", "fails", "exclusion buried form_contradiction"),
    _slot("moderate", "intake", "lapsed", "rescheduled keying_error"),
    _slot("moderate", "intake", "missing_record", "keying_error urgent buried"),
    _slot("moderate", "triage", "partial", "units_used formulary buried urgency_claimed"),
    _slot("moderate", "nurse_review", "wrong_side", "addendum"),
    _slot("moderate", "nurse_review", "wrong_site", "staff_addendum bulletin"),
    _slot("moderate", "md_review", "missing_record", "namesakes_record form_contradiction"),
    _slot("moderate", "p2p", "call_overturns", "misfiled buried persuasive"),
    _slot("moderate", "p2p", "call_overturns", "staff_addendum terse"),
    _slot("hard", "intake", "pend_then_fails", "bulletin namesakes_record buried fax treating_reviewer"),
    _slot(
        "hard", "intake", "partial", "add_on_fails bulletin misfiled addendum keying_error treating_reviewer"
    ),
    _slot("hard", "intake", "call_overturns", "bulletin misfiled addendum terse urgent treating_reviewer"),
    _slot("hard", "triage", "appeal_upholds", "bulletin misfiled addendum buried urgent treating_reviewer"),
    _slot("hard", "triage", "pend_then_meets", "mandate namesakes_record staff_addendum urgency_claimed"),
    _slot(
        "hard",
        "nurse_review",
        "fails",
        "gap_in_log misfiled staff_addendum buried form_contradiction treating_reviewer",
    ),
    _slot("hard", "nurse_review", "meets", "old_version rescheduled misfiled staff_addendum"),
    _slot(
        "hard",
        "nurse_review",
        "appeal_overturns",
        "other_line gap_in_log misfiled addendum treating_reviewer",
    ),
    _slot(
        "hard",
        "nurse_review",
        "partial",
        "not_covered_line bulletin units_used misfiled addendum treating_reviewer",
    ),
    _slot(
        "hard",
        "md_review",
        "partial",
        "too_many_units mandate misfiled staff_addendum buried treating_reviewer",
    ),
    _slot(
        "hard",
        "md_review",
        "appeal_upholds",
        "staff_correction bulletin misfiled addendum buried treating_reviewer",
    ),
    _slot("hard", "p2p", "call_upholds", "idle_correction bulletin misfiled persuasive treating_reviewer"),
)
