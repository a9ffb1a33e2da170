"""List prices, from the `genai-prices` data that is installed. Nothing is fetched."""

from datetime import datetime
from functools import lru_cache

import genai_prices
from genai_prices.data_snapshot import get_snapshot
from genai_prices.types import ModelInfo, ModelPrice, TieredPrices

from leaderboard.records.results import Usage


def request_cost(model: str, usage: Usage, at: datetime, cache_write_1h_tokens: int = 0) -> float | None:
    """The price of one request, at the long-context tier that its size reaches.

    `cache_write_1h_tokens` is the part of `usage.cache_write_tokens` that is kept for an hour.
    """
    listing = _listing(model)
    return tokens_cost(listing.get_prices(at), usage, cache_write_1h_tokens) if listing else None


def total_cost(model: str, usage: Usage, at: datetime) -> float | None:
    """The price of many requests' tokens, at the base tier: a total says nothing of a request's size."""
    listing = _listing(model)
    if listing is None:
        return None
    rates = vars(listing.get_prices(at))
    base = {unit: rate.base if isinstance(rate, TieredPrices) else rate for unit, rate in rates.items()}
    return tokens_cost(ModelPrice(**base), usage)


def tokens_cost(price: ModelPrice, usage: Usage, cache_write_1h_tokens: int = 0) -> float | None:
    """Cached tokens are part of the input, and are billed once, at their own rate."""
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cache_read_tokens or 0,
        cache_write_tokens=usage.cache_write_tokens or 0,
        cache_write_1h_tokens=cache_write_1h_tokens,
        output_tokens=usage.output_tokens,
    )
    return float(price.calc_price(tokens)["total_price"])


@lru_cache(maxsize=256)
def _listing(model: str) -> ModelInfo | None:
    """`model` is a bare name or `provider/name`. A maker with no list is priced by OpenRouter's."""
    provider, _, name = model.partition("/")
    places = [(provider, name), ("openrouter", model)] if name else [(None, model)]
    for provider_id, reference in places:
        try:
            _, listing = get_snapshot().find_provider_model(reference, None, provider_id, None)
        except LookupError:
            continue
        return listing
    return None
