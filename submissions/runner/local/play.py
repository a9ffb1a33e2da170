"""One trial, held open for an agent of the user's own."""

import socket
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from uuid import uuid4

from anyio import to_thread
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from leaderboard.records.results import TrialRecord
from simulator.servers.app import build_app
from simulator.servers.stdio import serve_stdio
from simulator.session import Session
from simulator.task_sets import TaskSet
from submissions.runner.doorway import Doorway
from submissions.runner.local import LocalError
from submissions.runner.local.models import Models
from submissions.runner.local.packet import LocalPacket
from submissions.runner.scoring import score_session
from submissions.runner.serving import serve


class Play:
    def __init__(self, task_set: TaskSet, task_id: str, packet: LocalPacket, models: Models) -> None:
        self.task = task_set.task(task_id)
        self.packet = packet
        self.models = models
        self.session = Session(task_set, [task_id], voice=models.voice())
        self.doorway = Doorway(self.session, self.task.server)
        self._started_at, self._started = datetime.now(UTC), time.monotonic()
        self._report: str | None = None
        self._finishing = threading.Lock()

    def serve_http(self, listener: socket.socket, on_finish: Callable[[], None]) -> None:
        """Returns once POST /finish has been answered."""
        over = threading.Event()

        async def finish(request: Request) -> JSONResponse:
            if "origin" in request.headers:
                return JSONResponse({"error": "Calls from a web page are refused."}, 403)
            try:
                answer, status = {"report": await to_thread.run_sync(self.finish)}, 200
            except LocalError as error:
                if not self.session.fault:  # The world is kept, so that finishing can be tried again.
                    return JSONResponse({"error": f"{error} The trial is kept: finish it again."}, 503)
                answer, status = {"error": str(error)}, 500
            on_finish()
            return JSONResponse(answer, status, background=BackgroundTask(over.set))

        app = build_app(self.task.server, self.doorway)
        app.router.routes.append(Route("/finish", finish, methods=["POST"]))
        with serve(app, listener):
            over.wait()

    def serve_stdio(self) -> None:
        serve_stdio(self.task.server, self.doorway)

    def finish(self) -> str:
        """Score the world and write the trial, once. Returns the verdict in words."""
        with self._finishing:
            self.doorway.close()
            if self.session.fault:
                raise LocalError(f"The trial is void, and is not scored. {self.session.fault}")
            if self._report is None:
                self._report = self._score()
            return self._report

    def _score(self) -> str:
        result = score_session(
            self.session,
            self.task,
            uid=uuid4().hex,
            attempt=1,
            agent=self.packet.entry.agent,
            model=self.packet.entry.model,
            started_at=self._started_at,
            seconds=time.monotonic() - self._started,
        )
        result = self.models.judge(result)
        self.packet.add_as_next_attempt(result)
        self.packet.seal()
        return f"{verdict_text(result.record)}\n\nThe packet is in {self.packet.folder}"


def verdict_text(record: TrialRecord) -> str:
    assert record.scorecard
    applied = [check for check in record.scorecard.checks if check.outcome != "not_applicable"]
    failed = record.scorecard.failed_checks
    outcome = "passed" if record.passed else "failed"
    lines = [f"{record.task_id} {outcome}: {len(applied) - len(failed)} of {len(applied)} checks passed."]
    if failure := record.failure:
        lines.append(f"Labelled by rule: {failure.category} {failure.subcategory}".replace("_", " ").strip())
    for check in failed:
        details = {
            "expected": check.expected,
            "found": check.found,
            "at call": check.action,
            "handbook": check.section,
        }
        lines += ["", check.name, *(f"  {label}: {value}" for label, value in details.items() if value)]
    return "\n".join(lines)
