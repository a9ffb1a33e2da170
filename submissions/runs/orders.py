"""What a submitter asks for, by the form or the API."""

from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from leaderboard.models import Dataset
from simulator.agents import SCRIPTED
from simulator.vocabulary import DIFFICULTIES, DOMAINS
from submissions.models import Run
from submissions.packets.redaction import Redactor
from submissions.runner.config import AgentConfig, ConfigError
from submissions.runner.prices import estimate_trial_usd
from submissions.runner.providers import Protocol

MAX_ATTEMPTS = 5
MAX_CAP_USD = 100_000
SPLITS = {
    "public": "The public split: the released tasks, with every trace",
    "hidden": "The hidden split: fresh tasks for this run, and only totals are shown, to you too",
}
PROTOCOLS: dict[Protocol, str] = {
    "messages": "Anthropic Messages",
    "responses": "OpenAI Responses",
    "chat": "OpenAI Chat Completions",
    "gemini": "Gemini",
}
CONFIG_FIELDS = ("agent", "model", "reasoning_effort", "instructions", "skill", "base_url", "protocol")


@dataclass
class Order:
    dataset: Dataset
    agent: str
    team: str = ""
    model: str = ""
    own_agent: bool = False
    notes: str = ""
    split: str = "public"
    domains: list[str] = field(default_factory=list)
    attempts: int = 1
    smoke: bool = False
    reasoning_effort: str = ""
    instructions: str = ""
    skill: str = ""
    base_url: str = ""
    protocol: str = ""
    api_key: str = field(default="", repr=False)
    trial_cap_usd: float | None = None
    run_cap_usd: float | None = None

    def __post_init__(self) -> None:
        # All of these are stored, and some are published.
        redactor = Redactor(secrets=[self.api_key] if self.api_key else [])
        for name in ("team", "agent", "model", "notes", "instructions", "skill", "base_url"):
            setattr(self, name, redactor.text(getattr(self, name)))

    @property
    def kind(self) -> Run.Kind:
        if self.own_agent:
            return Run.Kind.OWN
        return Run.Kind.SCRIPTED if self.agent in SCRIPTED else Run.Kind.HARNESS

    @property
    def config(self) -> AgentConfig:
        names = ("agent",) if self.kind == Run.Kind.SCRIPTED else CONFIG_FIELDS
        try:
            return AgentConfig.parse({name: getattr(self, name) for name in names if getattr(self, name)})
        except ConfigError as error:
            raise ValidationError(dict(error.problems)) from None

    def slots(self) -> list[tuple[str, int]]:
        """Each trial's task and attempt, in the order of play."""
        tasks = self.dataset.tasks.filter(domain__in=self.domains or DOMAINS)
        if not self.smoke:
            names = list(tasks.values_list("name", flat=True))
            return [(name, number) for number in range(1, self.attempts + 1) for name in names]
        hardest_first = sorted(tasks, key=lambda task: DIFFICULTIES.index(task.difficulty), reverse=True)
        return sorted((name, 1) for name in {task.domain: task.name for task in hardest_first}.values())

    def estimate(self) -> "Estimate":
        n_trials = len(self.slots())
        if self.kind == Run.Kind.SCRIPTED:
            return Estimate(n_trials, 0, 0)
        each = estimate_trial_usd(self.config) if self.kind == Run.Kind.HARNESS else None
        return Estimate(n_trials, each, None if each is None else each * n_trials)


@dataclass(frozen=True)
class Estimate:
    """None where the model has no known price."""

    n_trials: int
    trial_usd: float | None
    run_usd: float | None
