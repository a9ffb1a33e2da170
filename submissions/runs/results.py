"""A played attempt becomes a trial of its entry: at once, or when the judge has read it."""

from django.db import transaction

from leaderboard.publishing import store_trial
from leaderboard.records.results import TrialFiles, TrialRecord
from submissions.models import Attempt, Verdict
from submissions.models.jobs import State
from submissions.queue.nudges import nudge
from submissions.runs import lifecycle


@transaction.atomic
def hand_in(attempt: Attempt, record: TrialRecord, files: TrialFiles) -> bool:
    """False if the attempt is no longer the caller's."""
    judging = attempt.run.entry.scoring_rounds.first()
    record = record.model_copy(update={"task_id": attempt.task_name})
    if judging is None:
        return store(attempt, record, files)
    lifecycle.lock(attempt.run)
    if not attempt.move(State.JUDGING, record=record.model_dump(mode="json"), **dict(files)):
        return False
    Verdict.objects.create(round=judging, attempt=attempt)
    lifecycle.settle(attempt.run)
    nudge(Verdict.queue)
    return True


@transaction.atomic
def store(attempt: Attempt, record: TrialRecord, files: TrialFiles) -> bool:
    lifecycle.lock(attempt.run)
    if not attempt.move(State.DONE, record=None, trajectory=None, actions=None):
        return False
    attempt.move(State.DONE, trial=store_trial(attempt.run.entry, record, files))
    lifecycle.settle(attempt.run)
    return True


def awaiting_judge(attempt: Attempt) -> tuple[TrialRecord, TrialFiles]:
    # PostgreSQL gives binary columns as memory views.
    files = {name: bytes(getattr(attempt, name)) for name in TrialFiles.model_fields}
    return TrialRecord.model_validate(attempt.record), TrialFiles(**files)
