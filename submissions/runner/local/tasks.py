"""Which tasks a local run takes."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from simulator.task_sets import TaskSet, TaskSetError, released
from simulator.vocabulary import DOMAINS
from submissions.runner.local import LocalError


def open_tasks(folder: Path | None, wanted: Sequence[str] = ()) -> TaskSet:
    try:
        task_set = TaskSet.load(folder) if folder else released()
        for task_id in wanted:
            task_set.task(task_id)
    except TaskSetError as error:
        raise LocalError(str(error)) from None
    return task_set


def choose(task_set: TaskSet, wanted: Sequence[str], domains: Sequence[str], limit: int | None) -> list[str]:
    """A task from each domain in turn, so that a short run tries them all."""
    if unknown := [domain for domain in domains if domain not in DOMAINS]:
        raise LocalError(f"No domain is called {unknown[0]}. Choose from: {', '.join(DOMAINS)}.")
    tasks = [task for task in task_set.tasks.values() if not wanted or task.id in wanted]
    by_domain = [
        [task.id for task in tasks if task.domain == domain] for domain in dict.fromkeys(domains or DOMAINS)
    ]
    if chosen := list(filter(None, chain.from_iterable(zip_longest(*by_domain))))[:limit]:
        return chosen
    raise LocalError(f"{task_set.name} has no such task in {', '.join(domains or DOMAINS)}.")
