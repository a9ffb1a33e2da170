"""How sure a figure is, and how it is spread."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from leaderboard.stats.rates import Tally

RESAMPLES = 2000
SEED = 1


class Interval(NamedTuple):
    low: float
    high: float


class Spread(NamedTuple):
    median: float
    p95: float


class Difference(NamedTuple):
    """The first entry's pass@1 less the second's, on the tasks that both ran."""

    n_tasks: int
    mean: float
    interval: Interval | None
    only_first: tuple[str, ...]
    """Tasks that the first passed at least once and the second never."""
    only_second: tuple[str, ...]

    @property
    def distinguishable(self) -> bool:
        return self.interval is not None and not self.interval.low <= 0 <= self.interval.high


def bootstrap(task_scores: Iterable[float]) -> Interval | None:
    """The 95% percentile interval of the mean. Tasks are resampled, as attempts at one are not independent.

    The same scores in any order give the same interval. One task gives none.
    """
    scores = tuple(sorted(task_scores))
    return _bootstrap(scores) if len(scores) > 1 else None


@lru_cache(maxsize=1024)
def _bootstrap(scores: tuple[float, ...]) -> Interval:
    n = len(scores)
    means = sorted(fsum(map(scores.__getitem__, drawn)) / n for drawn in _draws(n))
    # Rounding keeps a sum such as 1/3 + 2/3 - 1 from landing beside zero.
    return Interval(round(_quantile(means, 0.025), 12), round(_quantile(means, 0.975), 12))


@lru_cache(maxsize=16)
def _draws(n: int) -> list[list[int]]:
    generator, places = random.Random(SEED), list(range(n))
    return [generator.choices(places, k=n) for _ in range(RESAMPLES)]


def paired_difference(first: Mapping[str, Tally], second: Mapping[str, Tally]) -> Difference | None:
    """None when the two have no task in common."""
    tasks = sorted(first.keys() & second.keys())
    if not tasks:
        return None
    gaps = [first[task].rate - second[task].rate for task in tasks]
    return Difference(
        n_tasks=len(tasks),
        mean=fsum(gaps) / len(gaps),
        interval=bootstrap(gaps),
        only_first=tuple(task for task in tasks if first[task].passes and not second[task].passes),
        only_second=tuple(task for task in tasks if second[task].passes and not first[task].passes),
    )


def spread(values: Iterable[float | None]) -> Spread | None:
    """Of the values that are known."""
    known = sorted(value for value in values if value is not None)
    return Spread(_quantile(known, 0.5), _quantile(known, 0.95)) if known else None


def _quantile(ordered: Sequence[float], share: float) -> float:
    place = share * (len(ordered) - 1)
    below = int(place)
    above = min(below + 1, len(ordered) - 1)
    return ordered[below] + (ordered[above] - ordered[below]) * (place - below)
