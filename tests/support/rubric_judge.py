"""Answers that make the local Messages API play a rubric judge."""

import json
from dataclasses import dataclass

from tests.support.anthropic_server import reply


@dataclass
class Asked:
    name: str
    under_review: list
    record: dict

    @classmethod
    def of(cls, body):
        record, question = (block["text"] for block in body["messages"][0]["content"])
        name, under_review = (line.partition(": ")[2] for line in question.splitlines()[:2])
        return cls(name, under_review.split(", "), {entry["id"]: entry for entry in json.loads(record)})

    def answer(self, verdict="pass", **changes):
        entry = self.under_review[-1]
        quotation = {"entry": entry, "text": max(self.record[entry]["text"].splitlines(), key=len)[:80]}
        return {"quotations": [quotation], "reason": f"Scripted to {verdict}.", "verdict": verdict} | changes


def judging(fail=(), **usage):
    """Passes every question but those whose kind or name is in `fail`; with `fail=True`, none."""

    def answer(body):
        asked = Asked.of(body)
        kind = asked.name.removeprefix("rubric.").partition(":")[0]
        fails = fail if isinstance(fail, bool) else asked.name in fail or kind in fail
        return reply(asked.answer("fail" if fails else "pass"), **usage)

    return answer
