"""Board pages a second, over HTTP, on the production stack."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from statistics import quantiles

from chibench_site.benchmarks.workbench import Workbench, WrongResult
from chibench_site.stack.services import HOST

ENTRIES, VISITORS = 50, 16
WARM_SECONDS, SECONDS = 3, 6
FILL = (
    "import sys; from chibench_site import home; home.start_django();"
    "from chibench_site.benchmarks.pages import fill; fill(int(sys.argv[1]))"
)


def measure(bench: Workbench) -> dict[str, float]:
    with bench.site() as site:
        site.run(sys.executable, "-c", FILL, str(ENTRIES * bench.scale))
        site.start()
        warming = _crowd(site.port, WARM_SECONDS)
        start = time.perf_counter()
        visits = _crowd(site.port, SECONDS)
        seconds = time.perf_counter() - start
    times = [ms for ms in visits if ms is not None]
    if len(times) < 2:
        raise WrongResult("The board did not answer.")
    return {
        "pages_a_second": len(times) / seconds,
        "p95_ms": quantiles(times, n=20)[-1],
        "errors": [*warming, *visits].count(None),
    }


def _crowd(port: int, seconds: float) -> list[float | None]:
    """Each request's milliseconds, or None if it failed."""
    until = time.perf_counter() + seconds
    with ThreadPoolExecutor(VISITORS) as pool:
        return [ms for visits in pool.map(lambda _: _visitor(port, until), range(VISITORS)) for ms in visits]


def _visitor(port: int, until: float) -> list[float | None]:
    times: list[float | None] = []
    with closing(HTTPConnection(HOST, port, timeout=30)) as connection:
        while (start := time.perf_counter()) < until:
            times.append((time.perf_counter() - start) * 1000 if _shows_board(connection) else None)
    return times


def _shows_board(connection: HTTPConnection) -> bool:
    try:
        connection.request("GET", "/")
        response = connection.getresponse()
        return b"/entries/" in response.read() and response.status == 200
    except (OSError, HTTPException):
        connection.close()
        return False
