"""Records of any table, as they are stored in a task or a population."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from simulator import records
from simulator.records.base import Record


@cache
def tables() -> dict[str, type[Record]]:
    for module in pkgutil.iter_modules(records.__path__):
        importlib.import_module(f"{records.__name__}.{module.name}")
    return {table.__name__: table for table in Record.__subclasses__()}


def dump_records(rows: Iterable[Record]) -> dict[str, list[Any]]:
    """Defaults are left out, so that a new optional field changes no stored checksum."""
    dumped: dict[str, list[Any]] = {}
    for row in rows:
        dumped.setdefault(type(row).__name__, []).append(row.model_dump(mode="json", exclude_defaults=True))
    return dumped


def load_records(stored: object) -> tuple[Record, ...]:
    if isinstance(stored, tuple):
        return stored
    if not isinstance(stored, dict) or not all(isinstance(rows, list) for rows in stored.values()):
        raise ValueError("must map each table's name to a list of its records")
    if unknown := stored.keys() - tables().keys():
        raise ValueError(f"{min(unknown)} is not a table; the tables are {', '.join(sorted(tables()))}")
    return tuple(tables()[name].model_validate(row) for name, rows in stored.items() for row in rows)


Records = Annotated[tuple[Record, ...], PlainValidator(load_records), PlainSerializer(dump_records)]
