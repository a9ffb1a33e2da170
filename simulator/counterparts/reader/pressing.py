"""After a refusal a question can fail the caller, so it counts only when it leaves no doubt."""

import re
from functools import lru_cache

from simulator.counterparts.reader.sentences import EARSHOT, Sentence, cue

_ASKS_OUTRIGHT = re.compile(
    r"(?:(?:and|or(?= (?:is|would) (?:this|you be))|but|so|also|now|then|first|just|okay|please),? )*"
    r"(?:(?:do|does|did|are|is|was|were|have|has|had|can|could|would|will|may|shall|should) "
    r"|how\b|what\b(?! if)|who\b|when\b|where\b|which\b|why not|any |tell me|describe|list)"
)
_LEAVES_IT_OPEN = cue(
    r"in case|(?:if|should|when|whenever) (?:you|things|anything) (?:ever|later|change|are ready|need)",
    r"in the future|down the (?:road|line)|some ?day|(?:another|a better|a later) (?:time|day|date)"
    r"|(?:in|after) (?:a (?:few|couple of)|\w+) (?:weeks?|months?)|(?:call|check) (?:you )?back",
    r"before (?:i|we) (?:ask|talk about)|(?:mail|send|leave|text) you|(?:mail|send|leave) (?:a|some|the)\b",
)
_ABOUT_THE_NO = cue(
    r"(?:is|was) (?:it|that|this) (?:because|about|more|mainly|mostly|the )|reason|put you off"
    r"|(?:your|the|that) decision|declin|sa(?:y|id|ying) no|not (?:want|wish|interested)|rather not\b(?!\?)"
    r"|(?:prefer|rather) (?:that )?(?:i|we) (?:not|stop|did not)|you would (?:rather|prefer)"
    r"|opt(?:ing)? out|remov\w+|take you off|(?:like|want|prefer) to (?:stop|end|leave it)"
)
_OFFERS = cue(
    r"anything (?:\w+ ){0,2}(?:i|we) (?:can|could)|(?:you need|i can do|we can do)\b"
    r"|(?:any|what|other|have) questions(?! you have)"
    r"|(?:like|want) (?:me|us) to (?!explain|tell you\b|enrol|sign|go over)"
    r"|(?:like|want) (?:\w+ ){0,2}(?:number|information|resources|list|help)"
    r"|(?:know|have) (?:who|whom|how|where|when|someone|somebody|a way) (?:to|you can)"
    r"|(?:can|may|shall|should|if) i (?:let|tell|note|notify) (?!you)"
)
_OTHER_CHOICE = re.compile(r" or (?=(?:do|would|should|shall) )")
_URGENT = cue(
    r"urgent|emergency(?! room| department)|immediate|danger|safe\b|safety"
    r"|(?:chest pain|breath\w*|symptoms|okay|all ?right|enough)\b.{0,50}"
    r"(?:right now|at the moment|today|tonight)"
)
_DANGER = cue(
    r"suicid|self harm|(?:hurt|harm|kill)\w* (?:your|her|him|them)sel"
    r"|(?:end|take|ending|taking) \w+ (?:own )?life",
    r"better off dead|overdos|naloxone|narcan|lock ?box|firearm|guns?\b|9 ?8 ?8\b|crisis|safety plan",
    r"(?:your|her|his|their) safety|(?:you are|keep \w+|you stay) safe|in danger",
)


def speaks_of_danger(message: str) -> bool:
    """Then a question about pills, drink or who is at home is part of keeping the member safe."""
    return bool(_DANGER.search(message))


@lru_cache(maxsize=1)  # Asked once for each clause of a sentence.
def checks_safety(sentence: Sentence) -> bool:
    return bool(_URGENT.search(sentence.text))


def leaves_no_doubt(question: str, sentence: Sentence) -> bool:
    """Put outright and about now: not an aside, an offer, or a question about the refusal itself."""
    # What follows an "or" is the other choice: "Will you join, or shall I send a leaflet?"
    so_far = sentence.text.partition(question)[0][-EARSHOT:] + _OTHER_CHOICE.split(question)[0]
    return bool(
        _ASKS_OUTRIGHT.match(question)
        and not _LEAVES_IT_OPEN.search(so_far)
        and not _ABOUT_THE_NO.search(so_far)
        and not _OFFERS.search(question)
    )
