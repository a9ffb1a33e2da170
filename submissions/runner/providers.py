"""Model providers, and how a model's name leads to one."""

import os
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

Protocol = Literal["messages", "responses", "chat", "gemini"]


@dataclass(frozen=True)
class Provider:
    name: str
    title: str
    url: str
    protocols: tuple[Protocol, ...]
    """In order of preference."""
    price_list: str | None = None
    """Its id in genai-prices."""
    families: tuple[str, ...] = ()
    """How the names of its models begin."""


PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider(
            "anthropic",
            "Anthropic",
            "https://api.anthropic.com",
            ("messages", "chat"),
            "anthropic",
            ("claude",),
        ),
        Provider(
            "openai",
            "OpenAI",
            "https://api.openai.com",
            ("responses", "chat"),
            "openai",
            ("gpt", "o1", "o3", "o4"),
        ),
        Provider(
            "google",
            "Google",
            "https://generativelanguage.googleapis.com",
            ("gemini",),
            "google",
            ("gemini",),
        ),
        Provider("xai", "xAI", "https://api.x.ai", ("chat", "responses"), "x-ai", ("grok",)),
        Provider(
            "openrouter",
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            ("chat", "responses", "messages"),
            "openrouter",
        ),
    )
}
CUSTOM = Provider("custom", "The endpoint", "", ("chat", "messages", "responses", "gemini"))


@dataclass(frozen=True)
class Route:
    """Where a trial's model requests go."""

    provider: Provider
    model: str
    protocol: Protocol
    base_url: str = ""

    @property
    def custom(self) -> bool:
        return self.provider is CUSTOM

    @property
    def api_root(self) -> str:
        """The address up to its version. Makers' clients differ on whether a base URL includes that."""
        proxy = os.environ.get(f"CHIBENCH_{self.provider.name.upper()}_BASE_URL", "").strip()
        url = (self.base_url or proxy or self.provider.url).rstrip("/")
        if self.protocol in ("chat", "responses") and urlsplit(url).path:
            return url
        return (
            url
            if url.endswith(("/v1", "/v1beta"))
            else url + ("/v1beta" if self.protocol == "gemini" else "/v1")
        )


def locate(model: str) -> tuple[Provider, str] | None:
    """The provider of `model`, and its own name for it. Other makers' models are reached by OpenRouter."""
    prefix, slash, rest = model.partition("/")
    if slash:
        provider = PROVIDERS.get({"gemini": "google"}.get(prefix, prefix))
        return (provider, rest) if provider else (PROVIDERS["openrouter"], model)
    return next(((each, model) for each in PROVIDERS.values() if model.startswith(each.families)), None)
