"""The judging queue: a run's trials read by the rubric judge, and entries scored again."""

from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from judge.rubric.panel import judge_from_environment
from judge.rubric.verdicts import JudgeFailed, Judgment
from judge.scorecard import Failure, Scorecard
from leaderboard.models import Board, Entry
from leaderboard.publishing import refresh, rescore_trial
from leaderboard.records.results import TrialFiles, TrialRecord
from simulator.log import ActionLog
from simulator.replay import replay
from simulator.session import Session
from simulator.tasks import Task
from submissions.models import Run, ScoringRound, Verdict
from submissions.models.jobs import State
from submissions.packets.redaction import redact_text
from submissions.queue.nudges import nudge
from submissions.runs import lifecycle, results
from submissions.runs.worlds import task_of
from submissions.scores import rule_checks, scored
from submissions.spending import book_judge

LASTING_FAULT_SECONDS = 3600


@transaction.atomic
def score_again(entry: Entry, *, judge: str = "", reason: str, by: User | None) -> ScoringRound:
    """Queue a rescore or, with a judge's model, a rejudging. The entry changes when all of it is in."""
    Entry.objects.select_for_update(no_key=True).get(pk=entry.pk)
    _check_scorable(entry, judge)
    round_ = ScoringRound.objects.create(entry=entry, judge=judge, reason=reason, asked_by=by)
    trials = entry.trials.values_list("pk", flat=True)
    Verdict.objects.bulk_create(Verdict(round=round_, trial_id=pk) for pk in trials)
    nudge(Verdict.queue)
    return round_


def judge(verdict: Verdict) -> None:
    record, files = _trial_of(verdict)
    task_set, task = task_of(verdict.round.entry, record.task_id)
    session = replay(task_set, ActionLog.unpack(files.actions or b"")).session
    rules = rule_checks(session, task, record.ending)
    if not verdict.round.judge:
        _deliver(verdict, scored(record, _with_old_rubric(rules, record), session.log), files)
    elif judgment := _ask_judge(verdict, session, task, rules):
        _deliver(
            verdict,
            scored(record, judgment.scorecard, session.log),
            files,
            votes=[each.model_dump(mode="json") for each in judgment.verdicts],
            rubric_version=judgment.rubric_version,
            cost_usd=judgment.spend.cost_usd,
        )


def _ask_judge(verdict: Verdict, session: Session, task: Task, rules: Scorecard) -> Judgment | None:
    """A judge that fails leaves the trial waiting, never passed or failed."""
    panel = judge_from_environment(verdict.round.judge)
    if panel is None:
        verdict.retry("This worker has no CHIBENCH_JUDGE_API_KEY.")
        return None
    try:
        judgment = panel.score(session, task, rules)
    except JudgeFailed as failure:
        book_judge(failure.spend)
        verdict.retry(
            redact_text(str(failure)), least_seconds=LASTING_FAULT_SECONDS if failure.lasting else 0
        )
        return None
    book_judge(judgment.spend)
    return judgment


def _check_scorable(entry: Entry, judge: str) -> None:
    if (
        not entry.board.dataset.runnable
        or entry.trials.filter(actions="").exists()
        or not entry.trials.exists()
    ):
        raise ValidationError("its trials have no action logs of our simulator to score")
    if Run.objects.filter(entry=entry).exclude(state=Run.State.DONE).exists():
        raise ValidationError("its run has not finished")
    if entry.scoring_rounds.filter(applied_at=None).exists():
        raise ValidationError("it is still being scored")
    if judge and entry.board.mode == "arena":
        raise ValidationError("the arena has no rubric")
    if judge and not settings.JUDGE_MODEL:
        raise ValidationError("this site has no CHIBENCH_JUDGE_API_KEY")


def _trial_of(verdict: Verdict) -> tuple[TrialRecord, TrialFiles]:
    if verdict.trial:
        return verdict.trial.record, verdict.trial.files
    assert verdict.attempt
    return results.awaiting_judge(verdict.attempt)


def _with_old_rubric(rules: Scorecard, record: TrialRecord) -> Scorecard:
    old = record.scorecard
    if not (old and old.judge):
        return rules
    return Scorecard(
        checks=(*rules.checks, *(each for each in old.checks if each.layer == "rubric")), judge=old.judge
    )


@transaction.atomic
def _deliver(verdict: Verdict, record: TrialRecord, files: TrialFiles, **about: Any) -> None:
    score = record.model_dump(mode="json", include={"scorecard", "failure"})
    if attempt := verdict.attempt:
        lifecycle.lock(attempt.run)
        if verdict.move(State.DONE, **score, **about) and results.store(attempt, record, files):
            verdict.move(State.DONE, trial=attempt.trial)
        return
    round_ = ScoringRound.objects.select_for_update(no_key=True).filter(pk=verdict.round_id).first()
    if (
        round_
        and verdict.move(State.DONE, **score, **about)
        and not round_.verdicts.exclude(state=State.DONE).exists()
    ):
        _apply(round_)


def _apply(round_: ScoringRound) -> None:
    """All at once, so that no entry is ever shown half by one judge and half by another."""
    entry = round_.entry
    for verdict in round_.verdicts.select_related("trial"):
        assert verdict.trial
        failure = Failure.model_validate(verdict.failure) if verdict.failure else None
        scorecard = Scorecard.model_validate(verdict.scorecard)
        rescore_trial(verdict.trial, scorecard, failure, reason=round_.reason, by=round_.asked_by)
    if round_.judge:
        entry.board = Board.of(entry.board.key.model_copy(update={"judged": True}))
        entry.provenance["judge_model"] = round_.judge
        entry.save(update_fields=["board", "provenance"])
    refresh(entry)
    round_.applied_at = timezone.now()
    round_.save(update_fields=["applied_at"])
