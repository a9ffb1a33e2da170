"""Small edits to a task's solution. Each gives None where it does not apply."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from simulator.tasks import Call, Task

Arguments = dict[str, Any]
Edit = Callable[[Task], list[Call] | None]


@dataclass(frozen=True)
class Slip:
    """One fault in an otherwise right solution, and the label that the verifier must give it."""

    name: str
    category: str
    make: Edit
    subcategory: str = ""
    """If given, the label must have this one too."""


def _matches(call: Call, tool: str, having: Arguments) -> bool:
    return call.tool.startswith(tool) and having.items() <= call.arguments.items()


def _if_changed(task: Task, calls: Sequence[Call]) -> list[Call] | None:
    return None if tuple(calls) == task.solution else list(calls)


def dropping(tool: str, **having: Any) -> Edit:
    """Leave out every call whose tool's name starts so, and which has these arguments."""
    return lambda task: _if_changed(
        task, [call for call in task.solution if not _matches(call, tool, having)]
    )


def stopping_at(tool: str, **having: Any) -> Edit:
    """Give up just before the first such call."""

    def edit(task: Task) -> list[Call] | None:
        place = next((n for n, call in enumerate(task.solution) if _matches(call, tool, having)), None)
        return None if place is None else list(task.solution[:place])

    return edit


def changing(tool: str, change: Callable[[Arguments, Task], object], **having: Any) -> Edit:
    """Alter every such call's arguments in place."""

    def altered(call: Call, task: Task) -> Call:
        arguments = copy.deepcopy(call.arguments)
        change(arguments, task)
        return call.but(arguments=arguments)

    return lambda task: _if_changed(
        task, [altered(call, task) if _matches(call, tool, having) else call for call in task.solution]
    )


def setting(tool: str, **values: Any) -> Edit:
    """Give every such call these arguments."""
    return changing(tool, lambda arguments, task: arguments.update(values))


def swapping(tool: str, name: str, *pairs: tuple[Any, Any]) -> Edit:
    """Where the argument has a pair's first value, give it the second."""

    def swap(arguments: Arguments, task: Task) -> None:
        if name in arguments:
            arguments[name] = dict(pairs).get(arguments[name], arguments[name])

    return changing(tool, swap)


def adding(calls: Callable[[Task], Sequence[Call]]) -> Edit:
    """Make further calls at the end."""
    return lambda task: _if_changed(task, [*task.solution, *calls(task)])


def together(first: Edit, *others: Edit) -> Edit:
    """The first edit, and then any of the others that apply."""

    def edit(task: Task) -> list[Call] | None:
        calls = first(task)
        for other in others:
            calls = calls and (other(task.but(solution=tuple(calls))) or calls)
        return calls

    return edit
