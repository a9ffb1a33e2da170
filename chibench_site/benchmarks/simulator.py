"""How fast the simulator, the verifier and the handbook are."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from chibench_site.benchmarks.workbench import Workbench
from handbook.policies.files import library
from handbook.render import render
from judge.audit.proofs import play
from judge.verifier import verify
from simulator.log import Action
from simulator.servers.app import build_app
from simulator.servers.client import connect
from simulator.session import Session
from simulator.task_sets import released
from simulator.tasks import Task
from submissions.runner.serving import listen_at, serve

# Any listed tool that no solution calls.
EMPTY_TOOL = "handbook_search"


def measure(bench: Workbench) -> dict[str, float]:
    task_set = released()
    tasks = list(task_set.tasks.values())
    played = [(play(task_set, task, task.solution)[0], task) for task in tasks]
    verifying = [_ms(partial(verify, session, task)) for session, task in played]
    calls, empty_calls = zip(*(pair for task in tasks for pair in _calls_over_mcp(task)), strict=True)
    return {
        "fresh_world_median_ms": median(_ms(partial(Session, task_set, [task.id])) for task in tasks),
        "tool_call_over_mcp_median_ms": median(calls),
        "empty_call_over_mcp_median_ms": median(empty_calls),
        "verify_median_ms": median(verifying),
        "verify_slowest_ms": max(verifying),
        "handbook_render_s": _ms(_render_handbook) / 1000,
    }


def _ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _render_handbook() -> None:
    """From the policy files to the skill folder."""
    library.cache_clear()
    with tempfile.TemporaryDirectory() as folder:
        render(library().values()).write(Path(folder))


def _calls_over_mcp(task: Task) -> list[tuple[float, float]]:
    """Every call of the task's solution as a client sees it, beside one that never reaches the world."""
    session = Session(released(), [task.id])

    def answer(tool: str, arguments: object) -> Action:
        if tool == EMPTY_TOOL:
            return session.actions[-1].but(result={})
        return session.call(task.server, tool, arguments)

    app = build_app(task.server, answer)
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder) / "mcp.sock"
        with serve(app, listen_at(socket)), connect("http://127.0.0.1:8000/mcp", uds=socket) as call:
            return [
                (_ms(partial(call, each.tool, each.arguments)), _ms(partial(call, EMPTY_TOOL, {})))
                for each in task.solution
            ]
