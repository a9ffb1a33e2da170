"""Whether a message explains the programme. No one phrase marks that, so its signs are weighed together."""

import re

from simulator.counterparts.reader.sentences import WORD, cue

# The labelled explanations are wordy, so the classifier alone would pass over a brief one.
_LONG = 100
_ENOUGH = 3

_DEFINES = cue(
    r"(?:care management|case management|(?:the|this|our) (?:\w+ ){0,2}program(?:me)?)(?:,? which| that)? "
    r"(?:(?:helps|offers|provides|gives|means|pairs|connects) (?:you|a |an |members|people|support|help)"
    r"|is a (?:\w+ ){0,2}(?:where|in which) )"
)
_SIGNS: list[tuple[int, re.Pattern[str]]] = [
    (
        3,
        cue(
            rf"(?:care management|case management|program(?:me)?)(?: itself| actually)? "
            rf"(?:is:? (?!not|part|a benefit){WORD}{{0,3}}(?:a nurse|service|meant to help)"
            r"|(?:that |which )?(?:helps|offers|provides|gives|means|pairs|connects|supports) (?!to ))",
            r"(?:program(?:me)?|service) (?:where|in which) (?:a|one|i|we|you)\b"
            r"|point (?:of contact|person)|nurse (?:in your corner|on your side)",
            r"(?:nurses?|care managers?)(?: you can call)? (?:will |would |can |who |to |that )*"
            r"(?:calls?|rings|phones|checks? (?:in|on)|helps?|works? with (?:you|members))\b",
            r"(?:i|we) would (?:just )?(?:check in|be your|be checking"
            r"|call you (?:every|regularly|weekly|once))",
        ),
    ),
    (
        2,
        cue(
            r"(?:it|this|that|program|assessment|participation|check ins|step|management) "
            r"(?:actually |would |typically |could )*looks? like(?! for you| and)|day to day,? it"
        ),
    ),
    (
        2,
        cue(
            r"(?:we|our team|our nurses) (?:help|support|work (?:with|alongside)"
            r"|offer (?:\w+ ){0,2}support) |what we do is|things (?:i|we) (?:\w+ )?help with"
        ),
    ),
    (
        2,
        cue(
            r"(?:i|we) (?:would|will) (?:just |be |\w+ly )*"
            r"(?:ask|collect|cover|go over|talk through|look at information)|what i would (?:be )?collect"
            r"|assessment (?:\w+ ){0,3}(?:is|covers?|does)\b"
        ),
    ),
    (
        1,
        cue(
            r"if you (?:did |do |decide to |choose to )?"
            r"(?:enrol+|join|sign up|sa(?:y|id) yes|take part|participate|move forward)"
            r"|what you are agreeing"
        ),
    ),
    (1, cue(r"coordinat")),
    (
        1,
        cue(
            r"connect\w* (?:you|members) (?:to|with) |between (?:your |the )?(?:\w+ )?(?:visits|appointments)"
        ),
    ),
    (
        1,
        cue(
            r"(?:help\w*|support|ask\w*|on|about) (?:you )?(?:with )?(?:\w+ )?things like|kinds? of things"
            r"|sorts of things"
        ),
    ),
    (
        1,
        cue(
            r"check(?:s|ing)? ins?\b.{0,40}(?:regular|periodic|phone|week|month|on how)"
            r"|(?:regular|weekly|monthly|phone) (?:\w+ )?(?:check in|calls?\b)"
            r"|every (?:couple|week|two|few|month)|once a (?:week|month)"
        ),
    ),
    (
        1,
        cue(
            r"(?:someone|person|nurse) (?:you can call|in your corner|who helps|on your side)"
            r"|extra (?:layer|person|set)|alongside"
        ),
    ),
    (1, cue(r"my (?:role|job)|what i (?:can|would) (?:\w+ly )?do|i work as")),
    (
        1,
        cue(
            r"(?:i|we) (?:would|could) (?!not|like|rather|love|never)[\s\S]*\b(?:i|we) (?:would|could) "
            r"(?!not|like|rather|love|never)"
        ),
    ),
    (1, cue(r"help\w* (?:you )?(?:\w+ ){0,5}(?:medic|meds\b|appointments|doctors|manage)")),
    (
        1,
        cue(
            r"(?:the|this|our) (?:\w+ ){0,3}program (?:can|covers|is|would)|explain (?:a little|what|a few)"
            r"|in plain terms"
        ),
    ),
]


def explains_programme(text: str) -> bool:
    """A long message has stray signs by chance, so there they must fall in one sentence."""
    if _DEFINES.search(text) or (len(text.split()) < _LONG and _strength(text) >= _ENOUGH):
        return True
    return any(_strength(sentence) > _ENOUGH for sentence in text.splitlines())


def _strength(text: str) -> int:
    return sum(weight for weight, sign in _SIGNS if sign.search(text))


def signs_in(text: str) -> set[str]:
    return {f"(sign {number})" for number, (_, sign) in enumerate(_SIGNS) if sign.search(text)}
