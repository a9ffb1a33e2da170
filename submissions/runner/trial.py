"""One trial, from a fresh world to its score."""

import tempfile
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from leaderboard.records.results import Usage
from simulator.agents import SCRIPTED
from simulator.servers.app import build_app
from simulator.servers.client import connect
from simulator.session import Session
from submissions.runner.doorway import Doorway
from submissions.runner.faults import TrialVoid
from submissions.runner.scoring import TrialResult, score_session
from submissions.runner.serving import listen_at, serve
from submissions.runner.spec import STOP_CAUSES, WATCH_SECONDS, Progress, TrialSpec, Watch
from submissions.runner.supervisor import Supervisor

__all__ = ["Progress", "TrialResult", "TrialSpec", "TrialVoid", "run_trial"]

FREE = Usage(
    input_tokens=0,
    cache_read_tokens=0,
    cache_write_tokens=0,
    output_tokens=0,
    cost_usd=0.0,
    cost_source="trial",
)


def run_trial(spec: TrialSpec, watch: Watch | None = None) -> TrialResult:
    """However the agent ends, its world is scored. Any other ending raises TrialVoid."""
    watch = watch or (lambda progress: None)
    session = Session(spec.task_set, [spec.task_id], voice=spec.voice, handbook_scope=spec.handbook_scope)
    score = partial(
        score_session,
        session,
        spec.task,
        uid=spec.uid,
        attempt=spec.attempt,
        agent=spec.config.agent,
        model=spec.config.label,
        started_at=datetime.now(UTC),
    )
    if spec.config.scripted:
        return score(seconds=_run_script(spec, session, watch), usage=FREE)
    outcome = Supervisor(spec, session, watch).run()
    return score(**outcome._asdict(), secrets=[spec.key.strip()])


def _run_script(spec: TrialSpec, session: Session, watch: Watch) -> float:
    """Our own code needs no sandbox, but it takes the same MCP path as any agent. Returns its seconds."""
    doorway, next_watch = Doorway(session, spec.task.server), 0.0

    def watched(tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        nonlocal next_watch
        if time.monotonic() >= next_watch:
            next_watch = time.monotonic() + WATCH_SECONDS
            if stop := watch(Progress(actions=len(session.actions))):
                raise TrialVoid(stop, STOP_CAUSES[stop])
        try:
            return call(tool, arguments)
        finally:
            if session.fault:
                raise TrialVoid("ours", session.fault)

    with tempfile.TemporaryDirectory(prefix="chibench-") as folder:
        path = Path(folder) / "mcp.sock"
        app = build_app(spec.task.server, doorway)
        with serve(app, listen_at(path)), connect("http://127.0.0.1:1/mcp", uds=path) as call:
            started = time.monotonic()
            SCRIPTED[spec.config.agent](spec.task, watched, f"{spec.task_id}/{spec.attempt}")
            seconds = time.monotonic() - started
    watch(Progress(actions=len(session.actions)))
    return seconds
