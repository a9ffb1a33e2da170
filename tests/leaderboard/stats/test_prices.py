from datetime import UTC, datetime
from decimal import Decimal

import pytest
from genai_prices.types import ModelPrice

from leaderboard.records.results import Usage
from leaderboard.stats.prices import request_cost, tokens_cost, total_cost

DAY = datetime(2026, 5, 1, tzinfo=UTC)
USAGE = Usage(input_tokens=1_000_000, cache_read_tokens=900_000, output_tokens=10_000)


def test_cached_tokens_are_billed_once():
    price = ModelPrice(input_mtok=Decimal(2), cache_read_mtok=Decimal("0.2"), output_mtok=Decimal(10))
    assert tokens_cost(price, USAGE) == 0.48


@pytest.mark.parametrize("model", ["anthropic/claude-sonnet-4-6", "claude-sonnet-4-6"])
def test_a_model_is_found_with_or_without_its_provider(model):
    assert total_cost(model, USAGE, DAY) == pytest.approx(0.1 * 3 + 0.9 * 0.3 + 0.01 * 15)


def test_a_maker_without_a_price_list_is_priced_by_openrouter():
    assert total_cost("z-ai/glm-5.1", USAGE, DAY) == total_cost("openrouter/z-ai/glm-5.1", USAGE, DAY) > 0


def test_long_context_tiers_apply_to_a_request_and_never_to_a_total():
    model = "gemini/gemini-3-pro-preview"
    assert total_cost(model, USAGE, DAY) == pytest.approx(0.1 * 2 + 0.9 * 0.2 + 0.01 * 12)
    assert request_cost(model, USAGE, DAY) == pytest.approx(0.1 * 4 + 0.9 * 0.4 + 0.01 * 18)


def test_cache_writes_have_their_own_rates():
    usage = Usage(input_tokens=3000, cache_write_tokens=2000, output_tokens=0)
    cost = request_cost("claude-sonnet-4-6", usage, DAY, cache_write_1h_tokens=1000)
    assert cost == pytest.approx((3 + 3.75 + 6) / 1000)


def test_an_unknown_model_or_usage_has_no_cost():
    assert request_cost("openai/home-made", USAGE, DAY) is None
    assert total_cost("openai/home-made", USAGE, DAY) is None
    assert total_cost("claude-sonnet-4-6", Usage(), DAY) is None
