from collections.abc import Iterator

from judge.checks.trial import Trial
from judge.scorecard import Check


def checks(trial: Trial) -> Iterator[Check]:
    raise NotImplementedError
