"""A run on three workers while the stack fails under it, against the same run left in peace."""

import time
from collections.abc import Callable
from functools import partial

from chibench_site.benchmarks.submitter import Result, Submitter
from chibench_site.benchmarks.workbench import Workbench, WrongResult
from chibench_site.stack.services import Service, start_all, stop_all
from chibench_site.stack.site import CHIBENCH, Site

# It passes some trials and fails others, the same ones every time.
ORDER = {"agent": "careless", "attempts": 3}
STORAGE_OUTAGE_SECONDS = 20


def measure(bench: Workbench) -> dict[str, float]:
    with bench.site() as site:
        site.start("trials", "trials", "trials")
        submitter, start = Submitter(site), time.perf_counter()
        calm = _scores(submitter.finish(submitter.start(**ORDER)))
        middle, faults = time.perf_counter(), _faults(site)

        def disturb(done: int) -> None:
            if faults and done >= min(faults) * len(calm):
                faults.pop(min(faults))()

        run = submitter.start(**ORDER)
        results = submitter.finish(run, on_progress=disturb)
        end = time.perf_counter()
        if faults:
            raise WrongResult("The run ended before every fault had struck.")
        # A backup reads every file that a trial names, and fails if one is missing.
        site.run(CHIBENCH, "backup", bench.folder / "after-faults.zip")
        disturbed = _scores(results)
        return {
            "results": len(results),
            "differing": sum(disturbed.get(slot) != score for slot, score in calm.items()),
            "repeated": submitter.faults(run),
            "calm_s": middle - start,
            "disturbed_s": end - middle,
        }


def _faults(site: Site) -> dict[float, Callable[[], None]]:
    """By the share of the run that is done when each strikes."""
    return {
        0.1: partial(_replace_worker, site),
        0.3: partial(_restart, site.backends.redis, 3),
        0.5: partial(_restart, site.backends.postgres, 3),
        0.7: partial(_restart, site.backends.s3, STORAGE_OUTAGE_SECONDS),
    }


def _replace_worker(site: Site) -> None:
    site.workers[0].kill()
    start_all(site.worker("trials"))


def _restart(service: Service, seconds: float) -> None:
    stop_all(service)
    time.sleep(seconds)
    start_all(service)


def _scores(results: list[Result]) -> dict[tuple[str, int], object]:
    return {(each.task, each.attempt): (each.passed, each.ending, each.scorecard) for each in results}
