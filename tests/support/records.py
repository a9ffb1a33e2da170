"""Small trial and entry records."""

import uuid
from datetime import UTC, datetime

from leaderboard.records.results import BoardKey, EntryRecord, TrialRecord, Usage


def trial(task="a", passed=True, cost=None, **fields):
    known = {"uid": uuid.uuid4().hex, "domain": "cm", "attempt": 1, "usage": Usage(cost_usd=cost)}
    return TrialRecord(task_id=task, passed=passed, **{**known, **fields})


def attempts(**outcomes):
    """`attempts(a="ppf")` is task a passed, passed and failed."""
    return [
        trial(task, mark == "p", attempt=number)
        for task, marks in outcomes.items()
        for number, mark in enumerate(marks, 1)
    ]


def entry(dataset="chi-bench-v1.0.0", **fields):
    known = {"board": BoardKey(dataset=dataset), "agent": "codex", "model": "openai/gpt-5.5", "team": "Lab"}
    known |= {"trust": "reported", "submitted_at": datetime(2026, 5, 1, tzinfo=UTC)}
    return EntryRecord(**{**known, **fields})
