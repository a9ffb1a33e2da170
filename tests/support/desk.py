"""A world served over real MCP, for tests of its tools."""

import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import pytest

from simulator.agents import Refused
from simulator.servers.app import build_app
from simulator.servers.client import connect
from simulator.session import Session
from simulator.task_sets import released
from submissions.runner.serving import listen_at, serve

# The address is only for the Host header; the connection goes to a socket file.
URL = "http://127.0.0.1:8000/mcp"


def task_where(task_set=None, trap=None, **recipe):
    """The first task whose recipe has these values."""
    for task in (task_set or released()).tasks.values():
        if recipe.items() <= vars(task.recipe).items() and trap in (None, *task.traps):
            return task
    raise LookupError(f"no task has {recipe} and the trap {trap}")


@contextmanager
def serving(app):
    """Yields the path of the socket on which the app answers."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder) / "mcp.sock"
        with serve(app, listen_at(socket)):
            yield str(socket)


class Client:
    """`client("triage_get", case_id=...)` gives the result; `client.refused(...)` gives the reason."""

    def __init__(self, session, call):
        self.session = session
        self._call = call

    def __call__(self, tool, /, **arguments):
        return self._call(tool, arguments)

    def refused(self, tool, /, **arguments):
        before = list(self.session.world)
        with pytest.raises(Refused) as refusal:
            self(tool, **arguments)
        assert list(self.session.world) == before
        assert self.session.fault is None
        return str(refusal.value)

    def play(self, calls, until=None):
        """Make the calls, stopping before the first of the tool `until`, which is returned."""
        for call in calls:
            if call.tool == until:
                return call
            self(call.tool, **call.arguments)
        assert until is None, f"the calls never reach {until}"
        return None


@contextmanager
def clients(task, *servers, task_set=None):
    """One client for each server, all on one fresh world."""
    session = Session((task_set or released()).with_tasks([task]), [task.id])
    with ExitStack() as stack:
        sockets = [stack.enter_context(serving(build_app(s, partial(session.call, s)))) for s in servers]
        calls = [stack.enter_context(connect(URL, uds=s)) for s in sockets]
        yield [Client(session, call) for call in calls]
