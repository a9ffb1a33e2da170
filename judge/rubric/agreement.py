"""How far two judges of the same trials agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from judge.scorecard import Scorecard

Key = TypeVar("Key")


@dataclass(frozen=True)
class Agreement(Generic[Key]):
    n_trials: int
    n_verdicts: int
    """The rubric checks that both judges passed or failed."""
    n_agreed: int
    kappa: float | None
    flipped: list[Key]
    """The trials that pass under one judge and fail under the other."""


def compare(first: Mapping[Key, Scorecard], second: Mapping[Key, Scorecard]) -> Agreement[Key]:
    """Over the trials that both have judged, in the order of the first."""
    trials = [key for key in first if key in second and first[key].judge and second[key].judge]
    pairs = [pair for key in trials for pair in _paired(first[key], second[key])]
    return Agreement(
        n_trials=len(trials),
        n_verdicts=len(pairs),
        n_agreed=sum(one == other for one, other in pairs),
        kappa=cohens_kappa(pairs),
        flipped=[key for key in trials if first[key].passed != second[key].passed],
    )


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """(observed - chance) / (1 - chance); Cohen 1960. Undefined where only one answer was ever given."""
    if len({answer for pair in pairs for answer in pair}) < 2:
        return None
    first, second = (sum(answers) / len(pairs) for answers in zip(*pairs, strict=True))
    chance = first * second + (1 - first) * (1 - second)
    observed = sum(one == other for one, other in pairs) / len(pairs)
    return (observed - chance) / (1 - chance)


def _paired(first: Scorecard, second: Scorecard) -> list[tuple[bool, bool]]:
    others = _verdicts(second)
    return [(passed, others[name]) for name, passed in _verdicts(first).items() if name in others]


def _verdicts(scorecard: Scorecard) -> dict[str, bool]:
    return {
        check.name: check.outcome == "pass"
        for check in scorecard.checks
        if check.layer == "rubric" and check.outcome != "not_applicable"
    }
