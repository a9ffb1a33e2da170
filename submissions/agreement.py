"""How far two judges of one entry agree."""

from dataclasses import dataclass
from itertools import combinations

from judge.scorecard import Scorecard
from leaderboard.models import Entry
from submissions.models import ScoringRound
from submissions.models.jobs import State


@dataclass(frozen=True)
class Agreement:
    first: ScoringRound
    second: ScoringRound
    n_verdicts: int
    n_agreed: int
    kappa: float | None
    """Cohen's, over the rubric checks that both judges passed or failed."""
    flipped: list[int]
    """The trials that pass under one and fail under the other."""


def agreements(entry: Entry) -> list[Agreement]:
    rounds = entry.scoring_rounds.exclude(judge="").exclude(applied_at=None)
    cards = {round_: _scorecards(round_) for round_ in rounds}
    return [
        _agreement(first, second, cards[first], cards[second]) for first, second in combinations(cards, 2)
    ]


def _scorecards(round_: ScoringRound) -> dict[int, Scorecard]:
    done = round_.verdicts.filter(state=State.DONE).values_list("trial", "scorecard")
    return {trial: Scorecard.model_validate(scorecard) for trial, scorecard in done}


def _agreement(
    first: ScoringRound, second: ScoringRound, before: dict[int, Scorecard], after: dict[int, Scorecard]
) -> Agreement:
    trials = sorted(before.keys() & after.keys())
    pairs = []
    for trial in trials:
        one, other = _rubric(before[trial]), _rubric(after[trial])
        pairs += [(one[name], other[name]) for name in one.keys() & other.keys()]
    flipped = [trial for trial in trials if before[trial].passed != after[trial].passed]
    return Agreement(first, second, len(pairs), sum(a == b for a, b in pairs), cohens_kappa(pairs), flipped)


def _rubric(scorecard: Scorecard) -> dict[str, bool]:
    decided = (
        check for check in scorecard.checks if check.layer == "rubric" and check.outcome != "not_applicable"
    )
    return {check.name: check.outcome == "pass" for check in decided}


def cohens_kappa(pairs: list[tuple[bool, bool]]) -> float | None:
    """(observed - chance) / (1 - chance); Cohen 1960. None where both judges only ever give one answer."""
    if len({answer for pair in pairs for answer in pair}) < 2:
        return None
    first, second = (sum(answers) / len(pairs) for answers in zip(*pairs, strict=True))
    chance = first * second + (1 - first) * (1 - second)
    observed = sum(a == b for a, b in pairs) / len(pairs)
    return (observed - chance) / (1 - chance)
