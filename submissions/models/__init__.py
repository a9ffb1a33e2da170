from submissions.models.operations import DailySpend, Worker
from submissions.models.runs import Attempt, Run
from submissions.models.scoring import ScoringRound, Verdict
from submissions.models.uploads import Upload

__all__ = ["Attempt", "DailySpend", "Run", "ScoringRound", "Upload", "Verdict", "Worker"]
