"""The released population with today's handbook, for growing care management tasks."""

from functools import cache

from handbook.render import render
from simulator.task_sets import Setting, TaskSet, released


@cache
def care_set():
    return TaskSet("care", Setting.of(released().population, render([])), {})
