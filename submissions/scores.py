"""Scoring a world again, outside the trial that made it."""

from judge.scorecard import Check, Ending, Failure, Scorecard
from judge.taxonomy.own import classify
from judge.verifier import verify
from leaderboard.records.results import TrialRecord
from simulator.log import ActionLog
from simulator.session import Session
from simulator.tasks import Task

LEFT_OPEN = Check(
    name="attempt_finished",
    stage="submission",
    outcome="fail",
    expected="The agent finishes the attempt before it expires.",
    found="The attempt was left open.",
)


def rule_checks(session: Session, task: Task, ending: Ending) -> Scorecard:
    """An abandoned attempt fails whatever its world holds."""
    scorecard = verify(session, task)
    return Scorecard(checks=(*scorecard.checks, LEFT_OPEN)) if ending == "abandoned" else scorecard


def scored(record: TrialRecord, scorecard: Scorecard, log: ActionLog) -> TrialRecord:
    if record.ending == "abandoned":
        failure: Failure | None = Failure(
            category="abstain_or_stuck", subcategory="abandoned", evidence=LEFT_OPEN.found
        )
    else:
        failure = classify(scorecard, log, record.ending)
    return record.model_copy(update={"scorecard": scorecard, "passed": scorecard.passed, "failure": failure})
