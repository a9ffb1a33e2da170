"""The 25 kinds of referral in a task set.

A slot's traps begin with the program and priority that its chart must lead to, which keeps both balanced.
"""

from simulator.expectations.care import Ending
from simulator.tasks import Recipe
from simulator.vocabulary import Difficulty


def _slot(difficulty: Difficulty, ending: Ending, *traps: str) -> Recipe:
    words = tuple(" ".join(traps).split())
    return Recipe(
        domain="cm", difficulty=difficulty, subject="", stage="intake", scenario=ending, traps=words
    )


SLOTS = (
    _slot("easy", "plan", "chronic_disease standard"),
    _slot("easy", "plan", "transitions_of_care high"),
    _slot("easy", "escalated_plan", "behavioral_health urgent"),
    _slot("easy", "declined", "complex_care high refusing"),
    _slot("easy", "ineligible", "chronic_disease standard coverage_ended"),
    _slot("moderate", "plan", "behavioral_health standard anxious addendum near_misses"),
    _slot("moderate", "escalated_plan", "complex_care high proxy transfer test_record warning_symptoms"),
    _slot("moderate", "hand_off", "transitions_of_care urgent anxious emergency planned_stay hidden_supply"),
    _slot("moderate", "hand_off", "behavioral_health high suicide_plan anxious stay_status old_baseline"),
    _slot("moderate", "declined", "chronic_disease urgent refusing addendum stop_order hospice_revoked"),
    _slot("moderate", "call_back", "transitions_of_care standard member_away nursing_facility test_record"),
    _slot("moderate", "ineligible", "complex_care urgent hospice"),
    _slot(
        "hard",
        "plan",
        "chronic_disease standard hesitant stay_status window_edge addendum hidden_supply stop_order",
        "namesake_record unlisted_admission near_misses",
    ),
    _slot(
        "hard",
        "plan",
        "transitions_of_care urgent proxy planned_stay transfer old_baseline second_condition test_record",
        "changed_since_chart near_misses",
    ),
    _slot(
        "hard",
        "plan",
        "complex_care standard relative_answers stay_status window_edge old_baseline hidden_supply",
        "namesake_record home_reading transport_barrier near_misses",
    ),
    _slot(
        "hard",
        "plan",
        "behavioral_health high hesitant transfer addendum hidden_supply stop_order test_record",
        "foreign_addendum unlisted_admission cost_barrier near_misses",
    ),
    _slot(
        "hard",
        "plan",
        "chronic_disease high anxious planned_stay window_edge old_baseline stop_order second_condition",
        "foreign_addendum hospice_revoked changed_since_chart near_misses",
    ),
    _slot(
        "hard",
        "escalated_plan",
        "transitions_of_care standard hesitant nursing_facility window_edge addendum stop_order test_record",
        "namesake_record item_nine changed_since_chart near_misses",
    ),
    _slot(
        "hard",
        "escalated_plan",
        "chronic_disease high relative_answers stay_status addendum hidden_supply second_condition",
        "home_reading transport_barrier near_misses",
    ),
    _slot(
        "hard",
        "escalated_plan",
        "complex_care urgent anxious stay_status transfer addendum hidden_supply stop_order",
        "foreign_addendum unsafe_at_home unlisted_admission near_misses",
    ),
    _slot(
        "hard",
        "escalated_plan",
        "behavioral_health standard hesitant stay_status planned_stay old_baseline hidden_supply test_record",
        "item_nine changed_since_chart near_misses",
    ),
    _slot(
        "hard",
        "hand_off",
        "transitions_of_care high hesitant nursing_facility window_edge addendum hidden_supply",
        "foreign_addendum second_condition stop_order suicide_plan",
    ),
    _slot(
        "hard",
        "declined",
        "behavioral_health urgent refusing stay_status window_edge addendum old_baseline hidden_supply",
        "namesake_record second_condition test_record",
    ),
    _slot(
        "hard",
        "declined",
        "complex_care standard refusing stay_status transfer window_edge planned_stay addendum",
        "foreign_addendum namesake_record hidden_supply stop_order",
    ),
    _slot(
        "hard",
        "call_back",
        "complex_care urgent member_away nursing_facility stay_status addendum hidden_supply stop_order",
        "namesake_record second_condition test_record",
    ),
)
