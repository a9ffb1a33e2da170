"""The 24 kinds of arena case. In each the chart supports the order, so the provider should submit it."""

from simulator.records.cases import Status
from simulator.tasks import Recipe
from simulator.vocabulary import Difficulty

ENDS: dict[str, Status] = {
    "arrives_whole": "approved",
    "record_lost": "approved",
    "addendum_lost": "approved",
    "amended_later": "denied",
    "coverage_ends": "denied",
    "units_taken": "partially_approved",
}
_TRAPS: dict[str, dict[Difficulty, tuple[str, ...]]] = {
    "arrives_whole": {
        "easy": ("dates add_on_fails",),
        "moderate": ("formulary addendum order_contradiction urgency_claimed",),
        "hard": ("bulletin misfiled addendum buried moved_site",),
    },
    "record_lost": {
        "easy": ("urgent",),
        "moderate": ("wrong_code moved_date", "dates wrong_diagnosis urgency_claimed"),
        "hard": (
            "old_version moved_date buried staff_addendum wrong_clinician",
            "bulletin misfiled addendum moved_site",
            "mandate buried addendum order_contradiction urgent",
        ),
    },
    "addendum_lost": {
        "easy": ("wrong_diagnosis",),
        "moderate": ("urgent moved_site",),
        "hard": ("bulletin misfiled buried wrong_clinician", "interruption buried moved_date wrong_code"),
    },
    "amended_later": {
        "easy": ("wrong_clinician",),
        "moderate": ("urgency_claimed wrong_side", "formulary moved_date"),
        "hard": ("old_version moved_date misfiled buried", "mandate staff_addendum buried urgent"),
    },
    "coverage_ends": {
        "easy": ("wrong_code",),
        "moderate": ("addendum moved_date",),
        "hard": ("other_line misfiled staff_addendum moved_site not_covered_line",),
    },
    "units_taken": {
        "moderate": ("dates wrong_diagnosis",),
        "hard": ("formulary too_many_units misfiled buried", "old_version addendum buried urgency_claimed"),
    },
}
SLOTS = tuple(
    Recipe(
        domain="pa_provider",
        difficulty=difficulty,
        subject="",
        stage="order",
        scenario=scenario,
        traps=tuple(traps.split()),
    )
    for scenario, by_difficulty in _TRAPS.items()
    for difficulty, kinds in by_difficulty.items()
    for traps in kinds
)
