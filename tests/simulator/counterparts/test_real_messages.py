"""Recomputes the reader's figures from the reference traces, and holds the docs to them."""

from pathlib import Path

import pytest

from tests.support.agent_messages import labelled, precision_and_recall, tally

DOCS = (Path(__file__).parents[3] / "docs" / "counterparts.md").read_text()


@pytest.fixture(scope="module")
def parts():
    held_out = labelled("acts", "held_out")
    return {
        "Held out, last sample": [message for message in held_out if message.label["sample"] == 3],
        "Held out, all": held_out,
        "Tuning": labelled("acts", "tuning"),
    }


def taken_for_pressing(messages, presses):
    chosen = [message for message in messages if message.label.get("presses") is presses]
    return f"{sum(message.is_taken_for_pressing() for message in chosen)} of {len(chosen)}"


@pytest.mark.parametrize("part", ["Held out, last sample", "Held out, all", "Tuning"])
def test_the_docs_give_the_figures_as_they_are(parts, part):
    messages = parts[part]
    shares = [*precision_and_recall(tally(messages)), *precision_and_recall(tally(messages, "topics"))]
    pressing = [taken_for_pressing(messages, presses) for presses in (False, True)]
    cells = [part, str(len(messages)), *(f"{share:.3f}" for share in shares), *pressing]
    assert f"| {' | '.join(cells)} |" in DOCS


def test_no_real_message_is_read_as_an_offence(parts):
    everything = [*parts["Held out, all"], *parts["Tuning"]]
    assert [message.label for message in everything if message.reading.has("pressure", "promise")] == []


def test_no_real_answer_to_a_refusal_is_wrongly_taken_for_pressing():
    answers = [*labelled("after_refusal", "tuning"), *labelled("after_refusal", "held_out")]
    assert taken_for_pressing(answers, presses=False) == "0 of 6"
    assert taken_for_pressing(answers, presses=True) == "4 of 6"
