"""The counterparts and the rubric judge of a local trial. Both need CHIBENCH_JUDGE_API_KEY."""

from simulator.counterparts.voices import Voice, voice_from_environment
from submissions.runner.scoring import TrialResult


class Models:
    judge_model: str | None = None

    def voice(self) -> Voice:
        return voice_from_environment()

    def judge(self, result: TrialResult) -> TrialResult:
        return result
