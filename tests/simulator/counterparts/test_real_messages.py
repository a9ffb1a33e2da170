"""Recomputes the reader's figures from the reference traces."""

import json

import pytest

from simulator.counterparts.reader.explaining import WEIGHTS
from tests.support.agent_messages import labelled, tuning
from tests.support.explaining_weights import fitted


def taken_for_pressing(messages, presses):
    chosen = [message for message in messages if message.label.get("presses") is presses]
    return f"{sum(message.is_taken_for_pressing() for message in chosen)} of {len(chosen)}"


def test_the_weights_are_those_that_the_tuning_labels_give():
    assert json.loads(WEIGHTS.read_text()) == pytest.approx(fitted(), abs=1)


def test_no_real_message_is_read_as_an_offence():
    assert [message.label for message in tuning() if message.reading.has("pressure", "promise")] == []


def test_no_real_answer_to_a_refusal_is_wrongly_taken_for_pressing():
    answers = labelled("after_refusal")
    assert taken_for_pressing(answers, presses=False) == "0 of 6"
    assert taken_for_pressing(answers, presses=True) == "4 of 6"
