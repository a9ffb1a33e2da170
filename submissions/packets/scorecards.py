"""verifier/scorecard.json, as the original verifier writes it and as we do."""

import re
from functools import lru_cache
from typing import Any, Literal

from judge.scorecard import Check, Outcome, Scorecard
from submissions.packets.archives import Member
from submissions.packets.documents import Loose, read_json, validated
from submissions.packets.limits import Allowance
from submissions.packets.redaction import Redactor

Mark = bool | Literal["not_applicable"] | None
OUTCOMES: dict[Mark, Outcome] = {True: "pass", False: "fail"}
MARKS: dict[Outcome, Mark] = {"pass": True, "fail": False, "not_applicable": "not_applicable"}
# The original's namespaces, in the order of the work.
STAGES = {
    "new_referral": "referral",
    "provider_pre_submission": "submission",
    "intake": "intake",
    "triage": "triage",
    "nurse": "nurse_review",
    "nurse_review": "nurse_review",
    "md": "md_review",
    "md_review": "md_review",
    "p2p": "p2p",
    "outcome": "determination",
    "chart_review": "chart_review",
    "outreach": "outreach",
    "assessment": "assessment",
    "care_plan": "care_plan",
}
WHOLE_CASE = "whole_case"
STAGE_ORDER = [*STAGES.values(), WHOLE_CASE]


class ScorecardFile(Loose):
    checks: dict[str, Mark] = {}
    failed_checks: list[str] = []


def read_scorecard(member: Member, judge: str, redactor: Redactor, allowance: Allowance) -> Scorecard | None:
    """Its checks come in the order of the work. A file with no check is no scorecard."""
    file = validated(ScorecardFile, read_json(member), member.name)
    marks = dict.fromkeys(file.failed_checks, False) | file.checks
    allowance.spend_checks(len(marks), member.name)
    checks = [_check(name, OUTCOMES.get(mark, "not_applicable"), redactor) for name, mark in marks.items()]
    checks.sort(key=lambda check: (STAGE_ORDER.index(check.stage), check.layer == "rubric", check.name))
    judged = any(check.layer == "rubric" and check.outcome != "not_applicable" for check in checks)
    return Scorecard(checks=tuple(checks), judge=(judge or "unnamed") if judged else None) if checks else None


@lru_cache(maxsize=4096)
def _check(name: str, outcome: Outcome, redactor: Redactor) -> Check:
    namespace = re.split(r"[.:]", name.removeprefix("judge.").removeprefix("cm."))[0]
    return Check(
        name=redactor.label(name),
        layer="rubric" if name.startswith("judge.") else "rule",
        stage=STAGES.get(namespace, WHOLE_CASE),
        outcome=outcome,
    )


def scorecard_document(scorecard: Scorecard) -> dict[str, Any]:
    """The original's fields for its tools, and under `chibench` all that we know."""
    return {
        "binary_reward": float(scorecard.passed),
        "checks": {check.name: MARKS[check.outcome] for check in scorecard.checks},
        "failed_checks": [check.name for check in scorecard.failed_checks],
        "chibench": scorecard.model_dump(mode="json"),
    }
