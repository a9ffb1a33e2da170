"""Checks to make before any trial is queued."""

import asyncio

from submissions.runner.config import AgentConfig
from submissions.runner.faults import TrialVoid
from submissions.runner.gateway.upstream import Rejected, Upstream
from submissions.runner.harnesses import HARNESSES
from submissions.runner.harnesses.base import Harness
from submissions.runner.harnesses.install import installation
from submissions.runner.providers import Route
from submissions.runner.sandbox import probe

KEY_CHECK_SECONDS = 30


class KeyRefused(ValueError):
    pass


def why_not(config: AgentConfig) -> str | None:
    """Why this machine cannot run `config`, with the remedy."""
    if config.scripted:
        return None
    harness = HARNESSES[config.agent]
    return probe() or (None if installation(harness) else not_installed(harness))


def not_installed(harness: Harness) -> str:
    return (
        f"{harness.title} {harness.version} is not installed. Run `chibench harness install {harness.name}`."
    )


def try_key(config: AgentConfig, key: str, allow_private: bool = False) -> None:
    """One call of a few tokens, which proves the endpoint, the key and the model's name together."""
    route = config.route
    try:
        asyncio.run(asyncio.wait_for(_ping(route, key, allow_private), KEY_CHECK_SECONDS))
    except TrialVoid as fault:
        raise KeyRefused(fault.cause) from None
    except Rejected as rejection:
        if "output limit was reached" in str(rejection):  # A reasoning model ran, and wanted more tokens.
            return
        raise KeyRefused(f"{route.provider.title} would not run {route.model} ({rejection}).") from None
    except TimeoutError:
        raise KeyRefused(f"{route.provider.title} did not answer in {KEY_CHECK_SECONDS} seconds.") from None


async def _ping(route: Route, key: str, allow_private: bool) -> None:
    upstream = Upstream(route, key, allow_private, backoff=(1,), longest_wait=3)
    try:
        response = await upstream.send("", upstream.dialect.pinned(upstream.dialect.ping(), route.model), {})
        await response.aclose()
        if "json" not in response.headers.get("content-type", ""):
            raise TrialVoid(
                "key", f"{route.provider.title} answered, but not as a model's API does. Check its URL."
            )
    finally:
        await upstream.aclose()
