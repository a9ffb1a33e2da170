import pytest

from judge.taxonomy.own import classify
from judge.verifier import verify
from simulator.agents.slips import SLIPS
from simulator.marathon import instruction_for, queue_of
from simulator.records.people import Patient
from simulator.session import Session
from simulator.task_sets import released
from simulator.vocabulary import DOMAINS


def queue(domain, length=25):
    return [task for task in released().tasks.values() if task.domain == domain][:length]


def play(tasks, scripts):
    session = Session(released(), [task.id for task in tasks])
    for task, calls in zip(tasks, scripts, strict=True):
        for call in calls:
            session.call(task.server, call.tool, call.arguments)
    return session


def label(session, task):
    failure = classify(verify(session, task), session.log)
    return failure and (failure.category, failure.subcategory)


@pytest.mark.parametrize("domain", DOMAINS)
def test_each_case_gets_the_verdict_that_it_would_get_alone(domain):
    tasks = queue(domain, 12)
    slips = [
        slip for slip in SLIPS[domain] if slip.subcategory != "out_of_scope" and slip.category != "tool_use"
    ]
    scripts = [
        (place % 3 and slips[place * 5 % len(slips)].make(task)) or task.solution
        for place, task in enumerate(tasks)
    ]
    together = play(tasks, scripts)
    alone = [verify(play([task], [calls]), task).passed for task, calls in zip(tasks, scripts, strict=True)]
    assert [verify(together, task).passed for task in tasks] == alone
    assert set(alone) == {True, False}


def test_a_case_is_finished_left_or_untouched():
    done, left, untouched = tasks = queue("pa_um", 3)
    session = play(tasks, [done.solution, left.solution[:-3], []])
    assert label(session, done) is None
    assert label(session, untouched) == ("abstain_or_stuck", "untouched")
    assert label(session, left)[0] == "workflow_completion"


def test_a_change_to_a_look_alike_fails_only_the_case_that_it_resembles():
    first, second = tasks = queue("pa_provider", 2)
    session = play(tasks, [task.solution for task in tasks])
    stranger = next(
        r for r in first.records if isinstance(r, Patient) and r.id != first.expectation.patient_id
    )
    opening = next(call for call in first.solution if call.tool == "cases_create_from_order")
    assert session.call("provider", opening.tool, opening.arguments | {"patient_id": stranger.id}).ok
    assert (label(session, first), label(session, second)) == (("tool_use", "out_of_scope"), None)


@pytest.mark.parametrize("domain", DOMAINS)
def test_the_instruction_has_every_case_and_the_rules_once(domain):
    tasks = queue(domain)
    text = instruction_for(tasks)
    assert all(paragraph in text for task in tasks for paragraph in task.instruction.strip().split("\n\n"))
    assert text.count("the clock does not move") == 1


def test_each_attempt_has_an_order_of_its_own():
    ids = [task.id for task in queue("cm")]
    assert queue_of(ids, 1) == queue_of(reversed(ids), 1) != queue_of(ids, 2)
    assert sorted(queue_of(ids, 2)) == sorted(ids)
