import pytest
import zstandard

from simulator.counterparts.voices import CounterpartOutage, OfflineVoice
from simulator.log import ActionLog, LogError
from simulator.replay import replay
from simulator.session import Session
from simulator.task_sets import released
from tests.support.desk import task_where


class Reworded(OfflineVoice):
    name = "a-model"

    def respond(self, persona, turns, message):
        turn = super().respond(persona, turns, message)
        reading = turn.reading.model_copy(update={"reader": self.name})
        return turn.model_copy(update={"reading": reading, "reply": f"Well. {turn.reply}"})


class Down(OfflineVoice):
    def respond(self, persona, turns, message):
        raise CounterpartOutage("overloaded")


def played(voice=None):
    task = task_where(domain="pa_um", scenario="call_overturns")
    session = Session(released(), [task.id], voice)
    for call in task.solution:
        session.call(task.server, call.tool, call.arguments)
    return session


def test_it_points_to_the_first_result_that_was_edited():
    log = played().log
    actions = [each.but(result={"edited": True}) if each.number in (4, 9) else each for each in log.actions]
    assert replay(released(), log.but(actions=tuple(actions))).first_difference == 4


def test_a_models_conversation_replays_from_the_log_and_says_so():
    session = played(Reworded())
    again = replay(released(), session.log)
    assert (again.first_difference, again.reread) == (None, False)
    assert list(again.session.world) == list(session.world)
    assert replay(released(), played().log).reread


def test_a_counterparts_outage_voids_the_trial():
    assert played(Down()).fault == "The counterpart could not answer: overloaded"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda log: log.but(engine=99), "upgrade"),
        (lambda log: log.but(tasks={"um-none": ""}), "um-none is not in open-v1"),
        (lambda log: log.but(tasks=dict.fromkeys(log.tasks, "0")), "differs"),
        (lambda log: log.but(actions=(log.actions[0].but(server="provider"),)), "provider server"),
    ],
)
def test_a_log_of_something_else_is_refused(change, cause):
    with pytest.raises(LogError, match=cause):
        replay(released(), change(played().log))


@pytest.mark.parametrize(("packed", "cause"), [(b"text", "Zstandard"), (zstandard.compress(b"{}"), "engine")])
def test_a_damaged_log_is_refused(packed, cause):
    with pytest.raises(LogError, match=cause):
        ActionLog.unpack(packed)
