"""What the judge and the counterparts cost the operator."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from leaderboard.models import Entry
from leaderboard.stats.prices import total_cost
from simulator.counterparts.voices import OfflineVoice, Voice, voice_from_environment
from submissions.models import DailySpend
from submissions.runner.prices import Tokens, assumed_price


@contextmanager
def paid_voice(entry: Entry) -> Iterator[Voice]:
    """The counterparts that this entry's board names. What they use is booked to the operator's day."""
    if entry.board.counterparts == "offline":
        yield OfflineVoice()
        return
    voice = voice_from_environment()
    if isinstance(voice, OfflineVoice):
        raise ImproperlyConfigured(
            "This run has model counterparts, so it needs CHIBENCH_JUDGE_API_KEY here."
        )
    try:
        yield voice
    finally:
        book(voice.name, Tokens(input=voice.spent.input_tokens, output=voice.spent.output_tokens))


def book(model: str, tokens: Tokens) -> float | None:
    """Returns the cost, if the model has a known price. The daily cap holds either way."""
    cost = total_cost(model, tokens.as_usage(), timezone.now())
    DailySpend.add(assumed_price(tokens) if cost is None else cost)
    return cost
