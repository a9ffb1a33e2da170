"""How fast the pages answer with a full board, measured through Django's whole request cycle."""

import multiprocessing
import os
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from importlib import import_module
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from chibench_site.benchmarks.workbench import Workbench
from judge.scorecard import Failure
from leaderboard.records import atif
from leaderboard.records.results import BoardKey, EntryRecord, TrialFiles, TrialRecord, Usage
from simulator.task_sets import released

ENTRIES = 1000
REQUESTS = 100
ATTEMPTS = 3
# The size of the largest real trace.
TRACE_STEPS, TRACE_BYTES = 139, 5_540_000


def measure(bench: Workbench) -> dict[str, float]:
    # Django's settings load once in a process, and these must point at a scratch folder.
    with TemporaryDirectory() as home, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure_in, home, ENTRIES * bench.scale).result()


def _measure_in(home: str, entries: int) -> dict[str, float]:
    for name in [name for name in os.environ if name.startswith("CHIBENCH_")]:
        del os.environ[name]
    os.environ["CHIBENCH_HOME"] = home
    from chibench_site.startup import ready_database

    ready_database()
    # Loaded as a server loads it.
    import_module("chibench_site.asgi")
    return _time_pages(*fill(entries, _large_trace()))


def _time_pages(entry: int, trial: int) -> dict[str, float]:
    from django.core.cache import cache
    from django.test import Client

    client = Client(HTTP_HOST="localhost")

    def fetch(address: str) -> bytes:
        response = client.get(address)
        if response.status_code != 200:
            raise RuntimeError(f"{address} answered {response.status_code}")
        return response.content

    def p95(address: str) -> float:
        return quantiles(_milliseconds(lambda: fetch(address)), n=20)[-1]

    def first_screen() -> bytes:
        cache.clear()
        return fetch(f"/trials/{trial}/")

    return {
        "board_p95_ms": p95("/"),
        "entry_p95_ms": p95(f"/entries/{entry}/"),
        "api_p95_ms": p95(f"/api/v1/leaderboard/?dataset={released().name}"),
        "trace_uncached_median_ms": median(_milliseconds(first_screen)),
        "trace_cached_p95_ms": p95(f"/trials/{trial}/"),
        "trace_first_screen_kb": len(first_screen()) / 1000,
    }


def _milliseconds(request: Callable[[], object]) -> list[float]:
    request()
    times = []
    for _ in range(REQUESTS):
        start = time.perf_counter()
        request()
        times.append((time.perf_counter() - start) * 1000)
    return times


def fill(entries: int, trajectory: bytes | None = None) -> tuple[int, int]:
    """Returns the ids of the last entry and of its trial that gets the trace."""
    from leaderboard.models import Visibility
    from leaderboard.publishing import create_entry, store_trials

    dice = random.Random(1)
    for number in range(1, entries + 1):
        entry = create_entry(_entry(number), visibility=Visibility.PUBLIC)
        first, *others = _trials(dice)
        files = TrialFiles(trajectory=trajectory if number == entries else None)
        store_trials(entry, [(first, files), *((trial, TrialFiles()) for trial in others)])
    return entry.pk, entry.trials.get(uid=first.uid).pk


def _entry(number: int) -> EntryRecord:
    return EntryRecord(
        board=BoardKey(dataset=released().name),
        agent=f"harness-{number % 8}",
        model=f"maker/model-{number % 125}",
        team=f"Team {number % 200}",
        trust="hosted",
        submitted_at=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number),
    )


def _trials(dice: random.Random) -> Iterator[TrialRecord]:
    skill = dice.uniform(0.05, 0.6)
    failures = [
        Failure(category=category, subcategory="skipped_step", stage="intake")
        for category in ("clinical_reasoning", "workflow_completion", "policy_compliance", "tool_use")
    ]
    for task in released().tasks.values():
        for attempt in range(1, ATTEMPTS + 1):
            passed = dice.random() < skill
            yield TrialRecord(
                uid=dice.randbytes(16).hex(),
                task_id=task.id,
                domain=task.domain,
                attempt=attempt,
                passed=passed,
                failure=None if passed else dice.choice(failures),
                usage=Usage(input_tokens=2_000_000, output_tokens=20_000, cost_usd=dice.uniform(0.2, 6)),
                seconds=dice.uniform(60, 900),
            )


def _large_trace() -> bytes:
    dice = random.Random(1)

    def step(number: int) -> atif.Step:
        call = atif.ToolCall(tool_call_id="1", function_name="triage_get", arguments={"case_id": "CASE-1"})
        result = atif.Result(
            source_call_id="1", content=dice.randbytes(TRACE_BYTES // TRACE_STEPS // 2).hex()
        )
        observation = atif.Observation(results=[result])
        return atif.Step(
            step_id=number, source="agent", message="", tool_calls=[call], observation=observation
        )

    return atif.pack(
        atif.Header(agent=atif.Agent(name="a", version="1")), map(step, range(1, TRACE_STEPS + 1))
    )
