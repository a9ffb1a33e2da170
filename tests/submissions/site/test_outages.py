"""A finished trial outlasts a short outage of storage or the database, and is not played again."""

import pytest
from botocore.exceptions import EndpointConnectionError
from django.db import OperationalError

from submissions import tasks
from submissions.runs import lifecycle
from tests.support.submitting import start_run

pytestmark = pytest.mark.usefixtures("small", "workers_seen")


@pytest.fixture
def played_through(ada, settings, monkeypatch):
    def play(errors):
        """Each error strikes at the end of the transaction that stores the trial."""
        run, settle = start_run(ada, domains=["pa_um"]), lifecycle.settle

        def failing(run):
            settle(run)
            if errors:
                raise errors.pop()

        monkeypatch.setattr(lifecycle, "settle", failing)
        settings.LEASE_SECONDS = 0.1
        assert tasks.play_trial()
        attempt = run.attempts.get()
        return attempt.state, attempt.faults, run.entry.trials.count()

    return play


def test_a_short_outage_costs_no_trial(played_through):
    errors = [OperationalError(), EndpointConnectionError(endpoint_url="store"), OSError()]
    assert played_through(errors) == ("done", 0, 1)


def test_a_long_one_voids_it(played_through):
    assert played_through([OSError()] * 50) == ("queued", 1, 0)
