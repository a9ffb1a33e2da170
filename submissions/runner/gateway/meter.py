"""The running total of a trial's model requests."""

import math

from leaderboard.records.results import Usage
from submissions.runner.gateway.dialects.base import Reply
from submissions.runner.prices import Tokens, assumed_price, list_price
from submissions.runner.providers import Route

BYTES_PER_TOKEN = 3


class Meter:
    def __init__(self, route: Route) -> None:
        self.route = route
        self.requests = 0
        self.spent_usd = 0.0
        """What counts against caps. Unlike the cost, it takes a high guess for whatever is unknown."""
        self._tokens: Tokens | None = Tokens()
        self._cost_usd: float | None = 0.0

    @property
    def usage(self) -> Usage:
        return self._tokens.as_usage(self._cost_usd) if self._tokens else Usage()

    def add(self, reply: Reply, request_bytes: int) -> float | None:
        """Count a reply, and return its cost if that is known."""
        self.requests += 1
        cost = self._cost(reply.tokens, reply.billed_usd) if reply.tokens else None
        if reply.tokens:
            self._tokens = self._tokens + reply.tokens if self._tokens else None
            self._cost_usd = None if cost is None or self._cost_usd is None else self._cost_usd + cost
        elif reply.whole:
            self._tokens = None
        self.spent_usd += cost if cost is not None else self._guess(reply, request_bytes)
        return cost

    def _cost(self, tokens: Tokens, billed: object) -> float | None:
        # OpenRouter's price depends on the host that it chose. It reports 0 when the user's own key paid.
        if self.route.provider.name == "openrouter" and isinstance(billed, float) and 0 < billed < math.inf:
            return billed
        return list_price(self.route, tokens)

    def _guess(self, reply: Reply, request_bytes: int) -> float:
        written = len(reply.text) + len(reply.reasoning) + len(str(reply.calls))
        tokens = reply.tokens or Tokens(
            input=request_bytes // BYTES_PER_TOKEN, output=written // BYTES_PER_TOKEN
        )
        return list_price(self.route, tokens) or assumed_price(tokens)
