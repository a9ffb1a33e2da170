"""What a model's requests cost."""

from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from leaderboard.records.results import Usage
from leaderboard.stats.prices import request_cost, total_cost
from submissions.runner.providers import Route

if TYPE_CHECKING:
    from submissions.runner.config import AgentConfig


@dataclass(frozen=True)
class Tokens:
    """`input` includes cache reads and writes, and `cache_write` the writes that last an hour."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0
    output: int = 0

    def __post_init__(self) -> None:
        if self.cache_read + self.cache_write > self.input or self.cache_write_1h > self.cache_write:
            raise ValueError("the cached tokens are more than the input")

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def as_usage(self, cost_usd: float | None = None) -> Usage:
        return Usage(
            input_tokens=self.input,
            cache_read_tokens=self.cache_read,
            cache_write_tokens=self.cache_write,
            output_tokens=self.output,
            cost_usd=cost_usd,
            cost_source=None if cost_usd is None else "gateway",
        )


# The mean of Claude Code's 225 published trials with Sonnet 4.6 on the original tasks.
TYPICAL_TRIAL = Tokens(input=2_075_000, cache_read=1_955_000, output=23_500)


def list_price(route: Route, tokens: Tokens) -> float | None:
    return request_cost(_listed_name(route), tokens.as_usage(), datetime.now(UTC), tokens.cache_write_1h)


def assumed_price(tokens: Tokens) -> float:
    """High on purpose: it keeps a cap in force for an unpriced model, and is never shown as a cost."""
    return (15 * (tokens.input - tokens.cache_read) + 1.5 * tokens.cache_read + 75 * tokens.output) / 1e6


def estimate_trial_usd(config: "AgentConfig") -> float | None:
    if config.scripted:
        return 0.0
    return total_cost(_listed_name(config.route), TYPICAL_TRIAL.as_usage(), datetime.now(UTC))


def _listed_name(route: Route) -> str:
    return f"{route.provider.price_list}/{route.model}" if route.provider.price_list else route.model
