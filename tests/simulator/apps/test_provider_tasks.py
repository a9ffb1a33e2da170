from collections import Counter
from datetime import date

import pytest

from simulator.generator.authorization.booking import FACILITIES
from simulator.records.chart import Activity
from simulator.session import Session
from simulator.task_sets import released


@pytest.fixture(scope="module")
def tasks():
    return [task for task in released().tasks.values() if task.domain == "pa_provider"]


def test_no_fixed_decision_is_right_on_more_than_two_fifths(tasks):
    decisions = Counter(task.expectation.final_action for task in tasks)
    assert len(decisions) == 3
    assert max(decisions.values()) <= 0.4 * len(tasks)


def test_each_instruction_fits_one_patient_even_among_every_tasks_patients(tasks):
    session = Session(released(), [task.id for task in tasks])
    for task in tasks:
        search = task.solution[0]
        found = session.call("provider", search.tool, search.arguments).result["patients"]
        fitting = [row for row in found if f"{date.fromisoformat(row['dob']):%B}" in task.instruction]
        assert [row["patient_id"] for row in fitting] == [task.expectation.patient_id]


def test_charts_are_long(tasks):
    for task in tasks:
        entries = [each for each in task.records if isinstance(each, Activity)]
        assert (
            sum(len(each.text) for each in entries if each.patient_id == task.expectation.patient_id)
            >= 15_000
        )


def test_the_manual_gives_each_facility_the_place_that_tasks_expect():
    rows = released().handbook.documents["references/provider-pa/facilities.md"].text.casefold().splitlines()
    for site, names in FACILITIES.items():
        for name in names:
            [row] = [each for each in rows if each.startswith(f"| {name.casefold()} |")]
            assert row.endswith(f"`{site}` |")
