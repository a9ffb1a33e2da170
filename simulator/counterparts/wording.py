"""Chooses among wordings: varied from call to call, and the same on every machine."""

import zlib
from collections.abc import Sequence


class Wording:
    def __init__(self, seed: str, turn_number: int) -> None:
        self.seed, self.turn_number = seed, turn_number

    def fixed(self, options: Sequence[str]) -> str:
        """The same choice all through a call, so that a fact told twice is told alike."""
        return options[self._start(options) % len(options)]

    def varied(self, options: Sequence[str]) -> str:
        """The next choice on each turn, so that nobody repeats themselves."""
        return options[(self._start(options) + self.turn_number) % len(options)]

    def _start(self, options: Sequence[str]) -> int:
        return zlib.crc32(f"{self.seed}|{options[0]}".encode(errors="replace"))


def listing(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))
