"""A trial's checks, each tied to the step that it is about."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.scorecard import Check, Failure
from leaderboard.traces.outline import Line


class Pointer(NamedTuple):
    step: int
    how: str = ""
    """Says so when the step is inferred. Imported checks name none."""


class Finding(NamedTuple):
    check: Check
    pointer: Pointer | None


def pointer_to(subject: Check | Failure, lines: Sequence[Line]) -> Pointer | None:
    for line in lines:
        if subject.action in line.actions:
            return Pointer(line.number)
    for line in reversed(lines):
        if "write" in line.kinds and line.stage == subject.stage:
            return Pointer(line.number, "the last change in this stage")
    return Pointer(lines[-1].number, "where the agent stopped") if lines else None


def findings(checks: Sequence[Check], lines: Sequence[Line]) -> list[Finding]:
    """Only a failed check is given an inferred step."""
    return [
        Finding(check, pointer_to(check, lines) if check.outcome == "fail" or check.action else None)
        for check in checks
    ]
