"""The whole path, with nothing played but the model provider."""

import pytest

from leaderboard.datasets import load_dataset
from leaderboard.models import Trial
from simulator.task_sets import released
from submissions.models import Attempt
from tests.support.model_wire import Counts
from tests.support.submitting import HARNESS, KEY, MODEL, board, fresh, page_of, start_run, text
from tests.support.workers import places_holding


def test_from_the_form_to_the_trace_page(ada, client, small, provider, workers):
    run = start_run(ada, **HARNESS)
    assert "Waiting for a worker" in page_of(ada, run)
    # The call that tried the key is no trial's.
    provider.usage = Counts()

    workers.start()
    workers.wait_for(lambda: fresh(run).state != "running")
    ada.post(f"/runs/{run.pk}/publish/")

    [row] = board("small")
    cost = provider.cost_usd / small.tasks.count()
    assert (row["rank"], row["agent"], row["model"], row["trust"]) == (1, "claude-code", MODEL, "hosted")
    assert row["overall"]["pass_at_1"] == 1
    assert row["overall"]["cost_per_trial"] == pytest.approx(cost)
    assert fresh(run).spent_usd == pytest.approx(provider.cost_usd)
    assert f"${cost:.2f}" in text(client.get("/", {"dataset": "small"}))
    trial = Trial.objects.get(domain="pa_um")
    assert trial.get_absolute_url() in client.get(row["url"]).content.decode()
    assert released().task(trial.task_name).solution[0].tool in page_of(client, trial)
    assert fresh(run).sealed_key == ""


def test_75_trials_outlast_killed_workers_and_a_failing_provider(ada, provider, workers):
    load_dataset(released())
    run = start_run(ada, **HARNESS, dataset="open-v1")
    n_trials = run.attempts.count()

    for share in (0.1, 0.4):
        worker = workers.start(slots=3, lease=20)
        provider.fail(429, 500, None, None, 429, 429, None, 500, 500)
        workers.wait_for(lambda share=share: Trial.objects.count() >= share * n_trials, seconds=900)
        worker.kill()
        assert places_holding(KEY, workers.log) == []
    workers.start(slots=3, lease=20)
    workers.wait_for(lambda: fresh(run).state != "running", seconds=900)

    assert (fresh(run).state, n_trials) == ("done", 75)
    assert sorted(Trial.objects.values_list("task_name", "passed")) == [
        (name, True) for name in sorted(released().tasks)
    ]
    assert Attempt.objects.filter(faults__gt=0).exists()
    assert places_holding(KEY, workers.log) == []


def test_a_run_outlasts_a_broker_that_is_down(ada, small, workers, settings, caplog):
    broker = settings.HOME / "queue"
    broker.rmdir()
    run = start_run(ada, agent="idle")
    assert "broker is not answering" in caplog.text

    broker.mkdir(exist_ok=True)
    workers.start()

    workers.wait_for(lambda: fresh(run).state == "done")
    assert ada.get("/healthz").json()["workers"] == {"trials": True, "judging": True, "uploads": True}


def test_a_stopped_worker_hands_its_trial_back_unharmed(ada, small, provider, workers):
    run = start_run(ada, **HARNESS, domains=["pa_um"])
    provider.delay = 1
    worker = workers.start()
    workers.wait_for(lambda: fresh(run).spent_usd > 0)

    worker.terminate()

    assert worker.wait(60) == 0
    attempt = Attempt.objects.get()
    assert (attempt.state, attempt.faults, Trial.objects.count()) == ("queued", 0, 0)
