"""Acts that have too many wordings for rules alone. A logistic regression for each weighs all the words."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path

from simulator.counterparts.acts import Act
from simulator.counterparts.reader.explaining import signs_in
from simulator.counterparts.reader.words import stems

WEIGHTS = Path(__file__).with_name("classifier.json")
SOFT_ACTS: tuple[Act, ...] = ("explain_program", "empathize", "offer_flexibility")
BIAS = "(always)"


def soft_acts_in(text: str) -> set[Act]:
    features = features_in(text)
    return {act for act in SOFT_ACTS if sum(_weights()[act].get(feature, 0) for feature in features) > 0}


def features_in(text: str) -> set[str]:
    """Each stem, each pair of neighbours within a line, and each sign of an explanation."""
    lines = [stems(line) for line in text.splitlines()]
    terms = {term for words in lines for term in (*words, *map(" ".join, pairwise(words)))}
    return {BIAS, *signs_in(text), *terms}


@cache
def _weights() -> dict[Act, dict[str, int]]:
    """Whole numbers, so that every machine reaches the same sum."""
    weights: dict[Act, dict[str, int]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
