"""How much an upload may hold. The largest real packet is 13 MB packed and 120 MB unpacked."""

from dataclasses import dataclass

from submissions.packets.problems import PastLimit, Problem

MB = 1 << 20


@dataclass
class Limits:
    packed_bytes: int = 500 * MB
    unpacked_bytes: int = 4000 * MB
    files: int = 100_000
    depth: int = 32
    """Of folders, and of subagents within subagents."""
    trials: int = 10_000
    record_bytes: int = 2 * MB
    """Of a manifest, config, result or scorecard."""
    document_bytes: int = 100 * MB
    """Of whatever is parsed in one piece: a trajectory in plain JSON, one step's line, an action log."""
    document_values: int = 4_000_000
    trace_bytes: int = 250 * MB
    steps: int = 100_000
    checks: int = 500


LIMITS = Limits()


def require_within(limit: int, amount: int, file: str, what: str, remedy: str) -> None:
    """`what` names the unit, or is a phrase that starts with "bytes"."""
    if amount > limit:
        unit, _, rest = what.partition(" ")
        stated = f"{limit / MB:,g} MB {rest}" if unit == "bytes" else f"{limit:,} {what}"
        raise PastLimit([Problem(file, "", f"past the limit of {stated.strip()}", remedy)])


class Allowance:
    """Counts the bytes that an upload unpacks to, compressed traces included."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, amount: int, file: str) -> None:
        self._spent += amount
        remedy = "Leave out logs and artifacts, which are not read"
        require_within(LIMITS.unpacked_bytes, self._spent, file, "bytes unpacked in one upload", remedy)
