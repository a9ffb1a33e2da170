"""The words that bring up one fact of a policy on a call, and not its neighbours."""

import re
from collections.abc import Iterator

from handbook.policies.facts import Choice, Count
from handbook.policies.policy import Policy
from simulator.counterparts.reader.sentences import plain
from simulator.counterparts.reader.words import Passage, telling_words

_PLACEHOLDER = re.compile(r"\{\w+\}")


def topics_for(policy: Policy, key: str) -> tuple[str, ...]:
    """A `Knowledge`'s topics: the fact's label, then the words that belong to it more than to another."""
    fact = policy.facts[key]
    others = [other for other in policy.facts if other != key]
    named = Passage(plain(" ; ".join(text for other in others for text in _names(policy, other))))
    request = Passage(plain(" ; ".join([policy.title, *(service.label for service in policy.services)])))
    words = [word for text in _names(policy, key) for word in telling_words(plain(text))]
    own_words = [word for word in words if not named.touches([word]) and not request.touches([word])]
    of_records = [
        topic
        for source in fact.sources
        for topic in policy.records[source].topics
        if _is_specific(topic) and all(_claim(policy, key, topic) >= _claim(policy, o, topic) for o in others)
    ]
    return tuple(dict.fromkeys([_in_a_sentence(fact.label), *of_records, *own_words]))


def _is_specific(topic: str) -> bool:
    """Any open question would touch a topic such as "medical history"."""
    return topic.isupper() or bool(telling_words(plain(topic)))


def _names(policy: Policy, key: str) -> Iterator[str]:
    """What the policy's page calls the fact."""
    fact = policy.facts[key]
    yield fact.label
    yield from (_PLACEHOLDER.sub("", each.text) for each in policy.every_criterion if each.fact == key)
    if isinstance(fact, Choice):
        yield from (option.label for option in fact.options.values())
    if isinstance(fact, Count):
        yield from (item.name for item in fact.items)


def _claim(policy: Policy, key: str, topic: str) -> int:
    """A topic is the fact's if the policy's page uses it, and less surely if only the chart's prose does."""
    fact = policy.facts[key]
    initials = "".join(word[0] for word in fact.label.upper().split())
    if topic in initials or Passage(plain(" ; ".join(_names(policy, key)))).touches([topic]):
        return 2
    prose = " ; ".join(_strings(fact.model_dump(exclude={"type", "record", "ended_in", "unit"})))
    return int(Passage(plain(prose)).touches([topic]))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _in_a_sentence(label: str) -> str:
    """Lowers the first letter, but leaves "INCAT" and "Kellgren-Lawrence" alone."""
    first = label.split()[0]
    return label[0].lower() + label[1:] if first[1:] == first[1:].lower() else label
