"""Fits the reader's classifier to the tuning labels: `python -m tests.support.classifier_weights`."""

import json
from collections import defaultdict

import numpy as np

from simulator.counterparts.reader.classifier import BIAS, SOFT_ACTS, WEIGHTS, features_in
from simulator.counterparts.reader.explaining import signs_in
from simulator.counterparts.reader.sentences import sentences
from tests.support.agent_messages import tuning

# A term must occur in calls about this many different patients, which keeps out names and diagnoses.
FEWEST_TASKS = 4
KEPT_TERMS = 800
PENALTY = 0.2
# The larger a feature's scale, the less its weight is held back.
TERM_SCALE, SIGN_SCALE, BIAS_SCALE = 0.15, 0.3, 3.0


def fitted():
    """Act -> feature -> weight in thousandths."""
    messages = [message for message in tuning() if message.listener == "patient"]
    return {act: _fit(act, messages) for act in SOFT_ACTS}


def _fit(act, messages):
    texts = ["\n".join(sentence.stated for sentence in sentences(message.text)) for message in messages]
    truth = np.array([act in message.label["acts"] for message in messages], dtype=float)
    found = [features_in(text) for text in texts]
    fixed = {BIAS: BIAS_SCALE} | dict.fromkeys(sorted(set().union(*map(signs_in, texts))), SIGN_SCALE)
    terms = [term for term in _widespread(messages, found) if term not in fixed]
    first = _regress(found, truth, fixed | dict.fromkeys(terms, TERM_SCALE))
    strongest = sorted(terms, key=lambda term: -round(abs(first[term]), 9))[:KEPT_TERMS]
    weights = _regress(found, truth, fixed | dict.fromkeys(strongest, TERM_SCALE))
    return {feature: round(1000 * weights[feature]) for feature in sorted(weights)}


def _widespread(messages, found):
    tasks = defaultdict(set)
    for message, features in zip(messages, found, strict=True):
        for feature in features:
            tasks[feature].add(message.label["trial"].partition("__")[0])
    return sorted(feature for feature in tasks if len(tasks[feature]) >= FEWEST_TASKS)


def _regress(found, truth, scales):
    """Ridge logistic regression by Newton's method, in the dual since features outnumber messages."""
    scale = np.array(list(scales.values()))
    rows = np.array([[feature in features for feature in scales] for features in found]) * scale
    kernel, dual = rows @ rows.T, np.zeros(len(truth))
    for _ in range(12):
        score = kernel @ dual
        chance = 1 / (1 + np.exp(-score))
        spread = chance * (1 - chance) + 1e-9
        dual = np.linalg.solve(kernel + np.diag(PENALTY / spread), score + (truth - chance) / spread)
    return dict(zip(scales, (rows.T @ dual * scale).tolist(), strict=True))


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fitted(), indent=0) + "\n", encoding="utf-8")
