"""Model fields for text from outside. PostgreSQL refuses NUL, and no encoder takes a lone surrogate."""

import re
from typing import Any

from django.db import models

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(value: Any) -> Any:
    """Text or JSON, with a visible symbol in place of each character that cannot be stored."""
    if isinstance(value, str):
        return UNSTORABLE.sub(lambda match: "\u2400" if match[0] == "\x00" else "\ufffd", value)
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item) for item in value]
    return value


class SafeText(models.TextField[str, str]):
    def get_prep_value(self, value: Any) -> Any:
        return storable(super().get_prep_value(value))


class SafeChar(models.CharField[str, str]):
    """Also cut to its length, which SQLite would ignore and PostgreSQL would refuse."""

    def get_prep_value(self, value: Any) -> Any:
        value = storable(super().get_prep_value(value))
        return value and value[: self.max_length]


class SafeJSON(models.JSONField):
    def get_prep_value(self, value: Any) -> Any:
        return storable(super().get_prep_value(value))
