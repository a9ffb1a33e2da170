import signal

import pytest
from click.testing import CliRunner

from chibench_site.cli import main
from simulator.task_sets import released
from submissions.runner.providers import PROVIDERS
from tests.support.model_server import ModelServer


@pytest.fixture
def model(monkeypatch):
    """The local model server, standing in for every provider."""
    with ModelServer() as server:
        for name in PROVIDERS:
            monkeypatch.setenv(f"CHIBENCH_{name.upper()}_BASE_URL", server.url)
        yield server


@pytest.fixture
def task():
    return min(
        released().tasks.values(), key=lambda task: (task.domain != "pa_um", abs(len(task.solution) - 8))
    )


@pytest.fixture
def chibench():
    """Runs the command in this process."""
    handler = signal.getsignal(signal.SIGTERM)
    yield lambda *arguments, **more: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False, **more
    )
    signal.signal(signal.SIGTERM, handler)
