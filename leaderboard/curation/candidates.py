"""New and revised tasks on their way into a release. Each raises ValidationError for what may not be done."""

import json
import random
import secrets

from django.core.exceptions import ValidationError
from django.db import transaction

from leaderboard.datasets import load_dataset, task_set_of
from leaderboard.models import Candidate, Dataset, Task
from simulator import tasks
from simulator.task_sets import TaskSet


def task_set_or_refuse(dataset: Dataset) -> TaskSet:
    if not dataset.runnable:
        raise ValidationError(f"the tasks of {dataset} are gated")
    if dataset.is_arena:
        raise ValidationError("arena cases are made whole, by `chibench generate --arena`")
    return task_set_of(dataset)


def task_of(candidate: Candidate) -> tasks.Task:
    return tasks.Task.model_validate(json.loads(candidate.source))


def generate(dataset: Dataset, count: int, domain: str = "", difficulty: str = "") -> None:
    """Fresh tasks to recipes drawn from the dataset's own."""
    recipes = [
        task.recipe
        for task in task_set_or_refuse(dataset).tasks.values()
        if domain in ("", task.domain) and difficulty in ("", task.difficulty)
    ]
    if not recipes:
        raise ValidationError("it has no task of that domain and difficulty to take a recipe from")
    random.shuffle(recipes)
    for number in range(count):
        _grow(dataset, recipes[number % len(recipes)], None)


def grow_like(task: Task, count: int) -> None:
    """The same policy, traps and difficulty, with a new patient and chart."""
    recipe = task_set_or_refuse(task.dataset).task(task.name).recipe
    for _ in range(count):
        _grow(task.dataset, recipe, task)


def revise(task: Task) -> None:
    """A copy to edit, which takes the task's place in the next release."""
    original = task_set_or_refuse(task.dataset).task(task.name)
    if task.dataset.candidates.filter(name=task.name).exists():
        raise ValidationError("a revision of it is already among the candidates")
    store(Candidate(dataset=task.dataset, grown_from=task), original)


def store(candidate: Candidate, task: tasks.Task) -> None:
    """Whatever changes a candidate has it audited again, and takes back its acceptance."""
    candidate.name, candidate.domain, candidate.difficulty = task.id, task.domain, task.difficulty
    candidate.source = json.dumps(task.stored())
    candidate.problems = _audit(task_set_of(candidate.dataset), task)
    candidate.status, candidate.reason = Candidate.Status.NEW, ""
    candidate.save()


def decide(candidate: Candidate, status: str, reason: str) -> None:
    candidate.refresh_from_db(from_queryset=Candidate.objects.select_for_update())
    if candidate.status == Candidate.Status.RELEASED:
        raise ValidationError("it has been released")
    if status == Candidate.Status.ACCEPTED and candidate.problems:
        raise ValidationError("the audit found problems with it")
    candidate.status, candidate.reason = status, reason
    candidate.save(update_fields=["status", "reason"])


def retire(task: Task, reason: str) -> None:
    """An empty reason takes a retirement back. Either way the released version keeps the task."""
    task_set_or_refuse(task.dataset)
    task.retired_because = reason
    task.save(update_fields=["retired_because"])


@transaction.atomic
def release(dataset: Dataset, name: str, note: str, private: bool) -> Dataset:
    """A new frozen version: the dataset's tasks less the retired, with the accepted candidates."""
    task_set = task_set_or_refuse(dataset)
    if Dataset.objects.filter(name=name).exists():
        raise ValidationError(f"there is already a dataset named {name}")
    accepted = list(dataset.candidates.select_for_update().filter(status=Candidate.Status.ACCEPTED))
    retired = set(dataset.tasks.exclude(retired_because="").values_list("name", flat=True))
    kept = {task.id: task for task in task_set.tasks.values() if task.id not in retired}
    kept |= {candidate.name: task_of(candidate) for candidate in accepted}
    if not accepted and not retired:
        raise ValidationError("no candidate is accepted and no task is retired, so nothing would change")
    if not kept:
        raise ValidationError("no task would be left")
    successor = task_set.with_tasks((kept[task_id] for task_id in sorted(kept)), name)
    released = load_dataset(successor, note=note, parent=dataset, private=private)
    released.members.set(dataset.members.all())
    Candidate.objects.filter(pk__in=[each.pk for each in accepted]).update(status=Candidate.Status.RELEASED)
    return released


def _grow(dataset: Dataset, recipe: tasks.Recipe, like: Task | None) -> None:
    # The generator and the audit are slow to import, and the admin loads with every command.
    from simulator.generator.dice import Unfit
    from simulator.generator.sets import grow

    task_set = task_set_of(dataset)
    taken = {*task_set.tasks, *dataset.candidates.values_list("name", flat=True)}
    try:
        while (task := grow(task_set, recipe, secrets.token_hex())).id in taken:
            pass
    except Unfit as error:
        raise ValidationError(str(error)) from None
    store(Candidate(dataset=dataset, grown_from=like), task)


def _audit(task_set: TaskSet, task: tasks.Task) -> list[str]:
    from judge.audit.proofs import audit_task

    try:
        return audit_task(task_set, task)
    except Exception as error:
        # An edit can break what the checks take for granted, and the curator must not lose it.
        return [f"the audit cannot run: {type(error).__name__}: {error}"]
