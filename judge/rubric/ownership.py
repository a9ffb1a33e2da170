"""Telling one member's part of an action log from everyone else's."""

from collections.abc import Iterator
from typing import Any

from simulator.log import Action
from simulator.records.base import Record
from simulator.records.people import Patient
from simulator.world import World


class Ownership:
    """A marathon's log holds many cases, and any log may hold a look at a namesake's chart."""

    def __init__(self, world: World, patient_id: str) -> None:
        patients = {each.id: each.id for each in world.all(Patient)}
        patients |= {each.id: vars(each)["patient_id"] for each in world if "patient_id" in vars(each)}
        owned = [(each, owner) for each in world if (owner := patients.get(each.subject))]
        self.records: list[Record] = [each for each, owner in owned if owner == patient_id]
        self._own = {each.id for each in self.records}
        self._others = {each.id for each, _ in owned} - self._own

    def covers(self, action: Action) -> bool:
        """Work on this member's case, or a reading that is not about somebody else."""
        if action.changes:
            return any(change.subject in self._own for change in action.changes)
        return not (self._is_anothers(action.arguments) or self._is_anothers(self.pruned(action.result)))

    def pruned(self, value: Any) -> Any:
        """Without the rows of a list that belong to other people."""
        if isinstance(value, dict):
            return {name: self.pruned(each) for name, each in value.items()}
        if isinstance(value, list):
            return [self.pruned(each) for each in value if not self._is_anothers(each)]
        return value

    def _is_anothers(self, value: Any) -> bool:
        named = {each for _, each in leaves(value) if isinstance(each, str)}
        return bool(named & self._others) and not named & self._own


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each plain value in some JSON, with its path."""
    if isinstance(value, dict) and value:
        for name, each in value.items():
            yield from leaves(each, f"{path}.{name}" if path else name)
    elif isinstance(value, list) and value:
        for index, each in enumerate(value):
            yield from leaves(each, f"{path}[{index}]")
    elif path or value:
        yield path, value
