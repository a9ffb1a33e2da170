"""Every tool, and the many ways in which harnesses spell its name."""

import importlib
import pkgutil
import re
from collections.abc import Iterator

from simulator import apps
from simulator.tools import App, Tool
from simulator.vocabulary import Server


def _declared() -> Iterator[Tool]:
    for found in pkgutil.walk_packages(apps.__path__, f"{apps.__name__}."):
        app = getattr(importlib.import_module(found.name), "app", None)
        if isinstance(app, App):
            yield from app.tools


TOOLS: dict[str, Tool] = {tool.name: tool for tool in _declared()}


def tools_of(server: Server) -> list[Tool]:
    return [tool for tool in TOOLS.values() if server in tool.servers]


def canonical_name(spelling: str) -> str | None:
    """`triage_get` for `triage.get`, `triage__get`, `mcp__any-server__triage_get` and the like."""
    if spelling in TOOLS:
        return spelling
    words = re.split(r"[_.\-:/]+", spelling[:200])
    endings = ("_".join(words[start:]) for start in range(len(words)))
    return next((name for name in endings if name in TOOLS), None)
