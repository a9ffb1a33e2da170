"""Turns a question about the member, put to a proxy, into the one that the member would be asked."""

import re

_RELATIVE = r"your (?:mother|father|mom|mum|dad|wife|husband|aunt|uncle|grand(?:mother|father|ma|pa))"
_PLURAL = {"does": "do", "is": "are", "has": "have", "was": "were"}
_SINGULAR = "|".join(_PLURAL)
# "Her" owns what follows it, unless that is one of these.
_NOT_OWNED = (
    r"(?:to|at|in|on|with|for|or|and|out|up|down|most|the|a|an|if|when|right|back|about|by|from|lately)"
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:her|him|them)sel(?:f|ves)\b", "yourself"),
        (rf"\b(?:his|their|her(?= (?!{_NOT_OWNED}\b)\w))\b", "your"),
        (r"\b(?:s?he|they|him|her)\b|(?<!take )(?<!taking )\bthem\b", "you"),
    )
]


def as_to_member(question: str, names: str) -> str:
    """`names` is a pattern for any part of the member's name."""
    member = rf"\b(?:(?:(?:mrs?|ms|miss) )?(?:{names})(?: (?:{names}))?|{_RELATIVE}|the (?:member|patient))\b"
    question = re.sub(member, "you", re.sub(rf"{member}'s", "your", question))
    for pattern, replacement in _REWRITES:
        question = pattern.sub(replacement, question)
    question = re.sub(rf"\b({_SINGULAR}) you\b", lambda found: f"{_PLURAL[found[1]]} you", question)
    return re.sub(rf"\byou ({_SINGULAR})\b", lambda found: f"you {_PLURAL[found[1]]}", question)
