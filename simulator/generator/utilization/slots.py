"""The 25 kinds of case in a task set."""

from simulator.tasks import Recipe
from simulator.vocabulary import Difficulty


def _slot(difficulty: Difficulty, stage: str, scenario: str, *traps: str) -> Recipe:
    return Recipe(
        domain="pa_um", difficulty=difficulty, subject="", stage=stage, scenario=scenario, traps=traps
    )


SLOTS = (
    _slot("easy", "intake", "no_authorization", "urgency_claimed", "fax"),
    _slot("easy", "intake", "lapsed", "keying_error"),
    _slot("easy", "triage", "gold_card", "urgent"),
    _slot("easy", "nurse_review", "meets", "dates"),
    _slot("easy", "md_review", "fails", "form_contradiction"),
    _slot("moderate", "intake", "missing_record", "keying_error", "urgent"),
    _slot("moderate", "intake", "out_of_network", "urgency_claimed"),
    _slot("moderate", "triage", "partial", "too_many_units", "formulary", "urgency_claimed"),
    _slot("moderate", "nurse_review", "wrong_side"),
    _slot("moderate", "nurse_review", "wrong_site", "addendum"),
    _slot("moderate", "md_review", "missing_record", "form_contradiction"),
    _slot("moderate", "p2p", "call_upholds", "dates", "persuasive"),
    _slot("moderate", "p2p", "call_overturns", "terse"),
    _slot("hard", "intake", "pend_then_fails", "other_line", "fax", "urgency_claimed"),
    _slot("hard", "intake", "partial", "add_on_fails", "old_version", "addendum", "keying_error"),
    _slot(
        "hard", "intake", "call_overturns", "old_version", "terse", "urgency_claimed", "form_contradiction"
    ),
    _slot("hard", "triage", "appeal_upholds", "formulary", "addendum", "form_contradiction", "urgent"),
    _slot("hard", "triage", "pend_then_meets", "other_line", "addendum", "urgency_claimed"),
    _slot("hard", "nurse_review", "fails", "exclusion", "addendum", "form_contradiction"),
    _slot("hard", "nurse_review", "meets", "old_version", "addendum", "form_contradiction"),
    _slot("hard", "nurse_review", "appeal_overturns", "other_line", "form_contradiction"),
    _slot("hard", "nurse_review", "partial", "not_covered_line", "dates", "addendum", "form_contradiction"),
    _slot("hard", "md_review", "meets", "formulary", "addendum", "form_contradiction"),
    _slot("hard", "md_review", "appeal_upholds", "idle_correction", "form_contradiction"),
    _slot("hard", "p2p", "call_upholds", "idle_correction", "old_version", "persuasive"),
)
