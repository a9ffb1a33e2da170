"""A rule is a question that can be put to any trial of a domain, and what it means to fail it."""

from dataclasses import dataclass

from judge.scorecard import Category, Check
from simulator.vocabulary import Mode

RULES: dict[str, "Rule"] = {}


@dataclass(frozen=True)
class Rule:
    name: str
    stage: str
    section: str
    """The handbook section that it enforces, as `path#anchor`."""
    category: Category
    subcategory: str
    outranks: bool = False
    """It labels the trial even if an earlier check failed too."""
    mode: Mode = "single"
    """The mode that adds it."""

    def __post_init__(self) -> None:
        if RULES.setdefault(self.name, self) != self:
            raise ValueError(f"two rules are named {self.name}")

    def check(
        self,
        holds: object,
        expected: object,
        found: object,
        action: int | None,
        *,
        of: str = "",
        stage: str = "",
    ) -> Check:
        """`of` tells apart several checks of one rule, such as one for each criterion."""
        return Check(
            name=f"{self.name}:{of}" if of else self.name,
            stage=stage or self.stage,
            outcome="pass" if holds else "fail",
            expected=_words(expected),
            found=_words(found),
            action=action,
            section=self.section,
        )

    def equal(
        self, expected: object, found: object, action: int | None, *, of: str = "", stage: str = ""
    ) -> Check:
        return self.check(expected == found, expected, found, action, of=of, stage=stage)


def rule_of(check: Check) -> Rule | None:
    return RULES.get(check.name.partition(":")[0])


def _words(value: object) -> str:
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, list | tuple):
        return ", ".join(map(_words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None or value == "" else str(value)[:600]
