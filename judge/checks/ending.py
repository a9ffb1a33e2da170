"""Where a check that the work was seen through stands among the others."""

from collections.abc import Sequence

from judge.checks.rules import rule_of
from judge.scorecard import Check


def with_ending(checks: Sequence[Check], ending: Check) -> list[Check]:
    """Just before a first failure that is a missing step, which it explains. A wrong step keeps its label."""
    first = next((place for place, check in enumerate(checks) if check.outcome == "fail"), None)
    rule = None if first is None else rule_of(checks[first])
    skipped = rule and (rule.category, rule.mode) == ("workflow_completion", "single")
    if first is None or ending.outcome == "pass" or not skipped:
        return [*checks, ending]
    return [*checks[:first], ending.model_copy(update={"stage": checks[first].stage}), *checks[first:]]
