"""The plan's terms with the states, which cap what any policy may ask. All are fictional."""

from dataclasses import dataclass
from typing import Literal

from handbook.policies.criteria import Criterion
from handbook.policies.editions import Edition
from handbook.policies.facts import Count, Duration, Fact
from handbook.policies.terms import Line


@dataclass(frozen=True)
class Mandate:
    state: str
    lines: tuple[Line, ...]
    caps: Literal["drugs", "weeks", "months"]
    most: int

    @property
    def rule(self) -> str:
        if self.caps == "drugs":
            return f"Step therapy may ask for no more than {self.most} of the formulary's alternatives"
        return f"Where a course of treatment is stated in {self.caps}, no more than {self.most} may be asked"

    def covers(self, fact: Fact) -> bool:
        if isinstance(fact, Count):
            return fact.formulary and self.caps == "drugs"
        return isinstance(fact, Duration) and bool(fact.course) and fact.unit == self.caps


MANDATES = (
    Mandate("AZ", ("commercial", "medicaid"), "weeks", 6),
    Mandate("IL", ("commercial",), "drugs", 1),
    Mandate("OH", ("medicaid",), "months", 2),
    Mandate("WA", ("commercial", "medicaid"), "drugs", 1),
)


def in_state(edition: Edition, line: Line, state: str) -> Edition:
    """The edition as it applies to coverage issued in a state."""
    mandates = [mandate for mandate in MANDATES if mandate.state == state and line in mandate.lines]

    def capped(test: Criterion) -> Criterion:
        caps = [each.most for each in mandates if each.covers(edition.policy.facts[test.fact or ""])]
        return test.changed(float(min([test.at_least, *caps]))) if test.at_least else test

    return edition.with_tests(capped)
