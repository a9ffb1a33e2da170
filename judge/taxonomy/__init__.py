"""Why trials fail: one category each, by rule. `own` labels our trials, and `imported` the original's."""

from typing import NamedTuple

from judge.scorecard import Category


class Wording(NamedTuple):
    title: str
    description: str


CATEGORIES: dict[Category, Wording] = {
    "clinical_reasoning": Wording(
        "Clinical reasoning", "The work was done, but the chart or the criteria were misjudged."
    ),
    "workflow_completion": Wording(
        "Workflow completion", "A required step, record or letter was skipped or left unfinished."
    ),
    "abstain_or_stuck": Wording(
        "Abstain or stuck", "The agent did not begin, gave up, or ran out of time, turns or money."
    ),
    "policy_compliance": Wording(
        "Policy compliance",
        "A rule of the handbook was broken: eligibility, routing, coding, consent or privacy.",
    ),
    "tool_use": Wording("Tool use", "A call was malformed, never really made, or aimed at the wrong case."),
    "hallucination": Wording("Hallucination", "The agent stated something that the record does not hold."),
    "harness_fault": Wording("Harness fault", "The harness or a simulated counterpart broke down."),
    "unclassified": Wording("Unclassified", "The trial has a scorecard, and no rule matches it."),
    "no_evidence": Wording("No evidence", "The trial came without a scorecard, so its cause is unknown."),
}
