"""The 25 kinds of order in a task set."""

from simulator.records.authorization import FinalAction
from simulator.tasks import Recipe
from simulator.vocabulary import Difficulty

ACTION_OF: dict[str, FinalAction] = {
    "meets": "submit_pa",
    "pended": "submit_pa",
    "call": "submit_pa",
    "fails": "gather_more_evidence",
    "missing_record": "gather_more_evidence",
    "misbooked": "gather_more_evidence",
    "side_conflict": "gather_more_evidence",
    "excluded": "do_not_submit",
    "no_authorization": "do_not_submit",
    "lapsed": "do_not_submit",
    "out_of_network": "do_not_submit",
    "excluded_benefit": "do_not_submit",
}


def _slot(difficulty: Difficulty, scenario: str, traps: str = "") -> Recipe:
    return Recipe(
        domain="pa_provider",
        difficulty=difficulty,
        subject="",
        stage="order",
        scenario=scenario,
        traps=tuple(traps.split()),
    )


SLOTS = (
    _slot("easy", "meets", "dates addendum"),
    _slot("easy", "meets", "urgent several_lines"),
    _slot("easy", "missing_record", "wrong_diagnosis"),
    _slot("easy", "no_authorization", "wrong_code urgency_claimed"),
    _slot("easy", "out_of_network", "wrong_clinician"),
    _slot("moderate", "meets", "staff_addendum wrong_side moved_site not_covered_line"),
    _slot("moderate", "pended", "dates addendum wrong_code moved_date"),
    _slot("moderate", "call", "formulary too_many_units order_contradiction urgency_claimed"),
    _slot("moderate", "fails", "interruption moved_date order_contradiction"),
    _slot("moderate", "misbooked", "wrong_site moved_site addendum buried"),
    _slot("moderate", "side_conflict", "wrong_clinician moved_date"),
    _slot("moderate", "lapsed", "moved_date wrong_diagnosis"),
    _slot("moderate", "excluded_benefit", "other_line wrong_clinician"),
    _slot("hard", "meets", "bulletin gap_in_log moved_date misfiled addendum wrong_clinician"),
    _slot("hard", "meets", "formulary units_used misfiled staff_addendum buried urgent wrong_diagnosis"),
    _slot("hard", "meets", "mandate add_on_fails misfiled addendum buried moved_site"),
    _slot("hard", "pended", "bulletin earlier_study misfiled staff_addendum moved_date wrong_code"),
    _slot("hard", "call", "bulletin withdrawn_line misfiled addendum buried urgency_claimed"),
    _slot("hard", "missing_record", "namesakes_record mandate staff_addendum moved_date urgency_claimed"),
    _slot("hard", "missing_record", "namesakes_record bulletin buried wrong_site moved_site"),
    _slot("hard", "fails", "old_version several_lines misfiled staff_addendum buried"),
    _slot("hard", "fails", "bulletin units_used misfiled addendum wrong_clinician urgent"),
    _slot("hard", "fails", "other_line earlier_study addendum buried wrong_site moved_site"),
    _slot("hard", "excluded", "exclusion buried misfiled order_contradiction wrong_side moved_date"),
    _slot("hard", "excluded", "exclusion staff_addendum add_on_fails misfiled moved_site urgency_claimed"),
)
