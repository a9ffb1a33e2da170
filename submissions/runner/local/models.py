"""The counterparts and the rubric judge of a local trial. Both need CHIBENCH_JUDGE_API_KEY."""

from dataclasses import replace

from judge.rubric.panel import judge_from_environment
from judge.rubric.verdicts import JudgeFailed
from judge.taxonomy.own import classify
from leaderboard.records.results import TrialRecord
from simulator.counterparts.voices import OfflineVoice, Voice, voice_from_environment
from submissions.runner.local import LocalError
from submissions.runner.local.packet import LocalPacket
from submissions.runner.scoring import TrialResult


class Models:
    def __init__(self, arena: bool = False) -> None:
        """The arena has no counterparts to play, and no rubric."""
        try:
            self._judge = None if arena else judge_from_environment()
        except ValueError as error:
            raise LocalError(str(error)) from None
        self.judge_model = self._judge.model if self._judge else None

    def voice(self) -> Voice:
        """A new one for each trial."""
        return voice_from_environment() if self._judge else OfflineVoice()

    def judge_into(self, packet: LocalPacket, result: TrialResult) -> TrialRecord:
        """The trial is put on disk first, so that a judge's fault repeats only the judging."""
        if self._judge is None:
            return packet.add(result)
        packet.hold(result)
        record, session = result.record, result.session
        assert record.scorecard
        try:
            card = self._judge.score(
                session, session.task_set.task(record.task_id), record.scorecard
            ).scorecard
        except JudgeFailed as failure:
            raise LocalError(
                f"{record.task_id} waits for the rubric judge, which failed: {failure}"
            ) from None
        verdict = {
            "scorecard": card,
            "passed": card.passed,
            "failure": classify(card, session.log, record.ending),
        }
        return packet.add(replace(result, record=record.model_copy(update=verdict)))
