"""Criteria as a tree, judged in three values: met, not met, or unclear for want of a record."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from handbook.policies.facts import Value, Values
from handbook.policies.terms import Key, Strict, Text, blanks_in

Finding = Literal["met", "not_met", "unclear"]
Change = float | Literal["waived", "required"] | tuple[Key, ...]

COMPARISONS = {"at_least": operator.ge, "at_most": operator.le, "above": operator.gt, "below": operator.lt}
TESTS = (*COMPARISONS, "one_of", "equals")


class Criterion(Strict):
    """A test of one fact, or a group (`all`, `any`, or `n` `of`) of other criteria."""

    id: Key
    text: Text
    waived: bool = False
    """Left out, except in the editions that mark it `required`."""

    fact: Key | None = None
    at_least: float | None = None
    at_most: float | None = None
    above: float | None = None
    below: float | None = None
    one_of: tuple[Key, ...] | None = None
    equals: bool | None = None

    all: tuple["Criterion", ...] = ()
    any: tuple["Criterion", ...] = ()
    of: tuple["Criterion", ...] = ()
    n: int | None = Field(default=None, ge=1)

    section: str = ""
    """Given by the edition, from the criterion's place in it."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        tests = [name for name in TESTS if getattr(self, name) is not None]
        groups = [name for name in ("all", "any", "of") if getattr(self, name)]
        if len(tests) + len(groups) != 1 or bool(tests) != (self.fact is not None):
            raise ValueError(f"needs either `fact` with one of {', '.join(TESTS)}, or one of all, any, of")
        if bool(self.of) != (self.n is not None):
            raise ValueError("`n` and `of` go together")
        wanted = {"limit"} if self.has_limit else set()
        if blanks_in(self.text) != wanted:
            raise ValueError(
                "text must contain {limit} and no other blank" if wanted else "text takes no blank"
            )
        return self

    @cached_property
    def kind(self) -> str:
        """The name of the field that holds its test or its group."""
        return next(name for name in (*TESTS, "all", "any", "of") if getattr(self, name) not in (None, ()))

    @property
    def has_limit(self) -> bool:
        return self.kind not in ("equals", "all", "any")

    @property
    def limit(self) -> float | None:
        """The number that it compares a fact with."""
        return getattr(self, self.kind) if self.kind in COMPARISONS else None

    @property
    def children(self) -> tuple["Criterion", ...]:
        return self.all or self.any or self.of

    @property
    def needed(self) -> int:
        """How many of its children must be met."""
        return len(self.all) or self.n or 1

    @property
    def depth(self) -> int:
        return 1 + max((child.depth for child in self.children), default=0)

    def holds(self, value: Value) -> bool:
        if self.one_of is not None:
            return value in self.one_of
        if self.equals is not None:
            return value == self.equals
        return bool(COMPARISONS[self.kind](value, getattr(self, self.kind)))

    def finding(self, values: Values) -> Finding:
        if self.fact is None:
            return combine((child.finding(values) for child in self.children), self.needed)
        value = values.get(self.fact)
        if value is None:
            return "unclear"
        return "met" if self.holds(value) else "not_met"

    def changed(self, change: Change | None) -> "Criterion":
        if change is None:
            return self
        if isinstance(change, str):
            return self.model_copy(update={"waived": change == "waived"})
        if self.of and isinstance(change, float):
            return self.model_copy(update={"n": int(change)})
        return self.model_copy(update={self.kind: change})


def combine(findings: Iterable[Finding], needed: int) -> Finding:
    found = list(findings)
    if found.count("met") >= needed:
        return "met"
    return "unclear" if len(found) - found.count("not_met") >= needed else "not_met"


def walk(criteria: Iterable[Criterion]) -> Iterator[Criterion]:
    for criterion in criteria:
        yield criterion
        yield from walk(criterion.children)


def leaves(criteria: Iterable[Criterion]) -> list[Criterion]:
    return [criterion for criterion in walk(criteria) if criterion.fact]


def amend(criteria: Iterable[Criterion], changes: Mapping[str, Change], under: str) -> tuple[Criterion, ...]:
    """Apply an edition's changes, drop what it waives, and number the rest below section `under`."""
    amended: list[Criterion] = []
    for original in criteria:
        criterion = original.changed(changes.get(original.id))
        if criterion.waived:
            continue
        section = f"{under}.{len(amended) + 1}"
        update: dict[str, object] = {"section": section}
        if criterion.children:
            children = amend(criterion.children, changes, section)
            if len(children) < (criterion.n or 1):
                raise ValueError(f"too few criteria are left in the group {criterion.id}")
            update[criterion.kind] = children
        amended.append(criterion.model_copy(update=update))
    return tuple(amended)
