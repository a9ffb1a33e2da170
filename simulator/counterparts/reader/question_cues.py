"""How each question to a patient sounds, apart from those about health."""

import re

from simulator.counterparts.acts import Act, Identifier
from simulator.counterparts.reader.sentences import WORD, cue

_TAKE_PART = (
    r"(?:enrol+(?:ing)?\b|join(?:ing)?\b(?! us for)|sign(?:ing)? (?:you |her |him )?up|participat(?:e|ing)"
    r"|tak(?:e|ing) part"
    r"|giv(?:e|ing) (?:it|this|us|me|the program|this program) a (?:try|shot|go|chance)"
    r"|work(?:ing)? with (?:me|us)(?! on)|opt in|reconsider|try (?:it|the program) (?:out|for))"
)
_WILLING = (
    r"(?:willing|open|like|want|wish|interested|ready|comfortable|ok\w*|al(?:l ?)?right|agree\w*|happy"
    r"|consider|prepared|care)"
)

# Each question is given to the first of these that fits it, and is then not read as a health question.
QUESTIONS: dict[Act, re.Pattern[str]] = {
    "ask_authority": cue(
        r"listed as|speak for|(?:make|makes|making) (?:\w+ ){0,2}decisions"
        r"|(?:allowed|permission|approved|cleared|okay) .{0,30}(?:talk|speak|discuss|share)|hipaa",
        r"power of attorney|poa\b|authori[sz](?:ed|ation)|authority|guardian|legal(?:ly)? "
        r"|personal representative",
        r"(?:are you|you are) (?:\w+'?s? ){1,3}(?:proxy|representative)|release (?:form|of information)"
        r"|on file.{0,30}(?:speak|discuss)",
        r"(?:permission|consent|allowed|paperwork|papers|document\w*) .{0,40}"
        r"(?:behalf|speak for|decisions for|(?:discuss|about) (?:her|his))",
    ),
    "leave_contact": cue(
        r"(?:leave|give|send|text|mail|like|want|take)\b(?!.* or (?:a |by )?(?:phone )?call).{0,45}"
        r"(?:(?:my|our|a|the) (?:\w+ ){0,2}number|written|in writing|brochure|letter"
        r"|information\b(?! about your))",
        r"change your mind|have (?:my|our) (?:\w+ )?number|in the future|(?:join|enrol+) later"
        r"|call(?:ed)? (?:you )?again in",
    ),
    "ask_to_go_on": cue(
        r"(?:if i|can i|may i|could i|me to|let me|minutes? to|moment to) (?:\w+ ){0,4}"
        r"(?:explain|(?:tell|told) you\b|say (?:a bit )?more|go over|describe|walk (?:you )?through)",
        r"(?:hear|learn)(?:ing)? (?:a (?:little|bit) )?(?:bit )?more|hear me out"
        r"|(?:keep going|continue|continuing)\b(?! tak| to| your| her| his| with (?:the|your))",
        r"(?:if i|can i|may i|could i|like to|okay to|ready to|to spend)\b.{0,40}(?:ask|asked|through) "
        r"(?:you )?(?:a (?:few|couple)|some|those)\b.{0,24}(?:questions|things)",
    ),
    "ask_concern": cue(
        r"(?:any|what|other|more|specific|have) (?:other )?questions|questions or concerns"
        r"|anything else (?:you|i|on|that|weighing|before)",
        r"need anything|on your mind|barriers?\b|(?:gets?|getting) in (?:the|your) way|holding you back"
        r"|hesita"
        r"|(?:ask|share|tell me|know) why"
        r"|reason (?:you|for (?:your|declin|saying))|not interested|made you decide (?:not|against)"
        r"|behind that",
        r"what (?:is it that |is )?(?:worr(?:ies|ying)|concerns?(?: do)?|(?:is )?(?:making|makes)) you"
        r"(?! most)|like to know|any (?:\w+ )?(?:concerns|worries)"
        r"(?:\?| about (?:the program|this|that|join|enrol))",
        r"anything (?:i|we) (?:have |did not )?(?:missed|got wrong|ask)"
        r"|anything you (?:want|would like) (?:me )?to (?:add|know|bring|ask)",
    ),
    "check_agreement": cue(
        r"(?:does|did|would|will) (?:all |any )?(?:of )?(?:that|this|it)(?: all| \w+)? "
        r"(?:make sense|answer|address|help|clarify|clear|work|give you|land|seem|sound|feel)",
        r"how does (?:all )?(?:that|this|it) (?:all )?(?:sound|sit|feel)\b(?! when)"
        r"|sounds? (?:okay|ok|good|fair|all ?right)",
        r"(?:is|was|would) (?:all )?(?:that|this) (?:all |be )?"
        r"(?:right|correct|okay|ok|all ?right|fair|clear|acceptable|accurate)",
        r"(?:did|have|do) i (?:get|got|have|hear|understand)\w* (?:that|this|it|you|everything)"
        r"|what do you think\?|^(?:okay|ok|fair|right|correct|all ?right)\?",
        r"(?<=[,-] )(?:right|correct)\?|are you sure|(?:is|was) that (?:okay|al(?:l ?)?right)"
        r"|where (?:are you at|does that (?:land|leave)|do you land)|what is your read\b",
        r"confirm that you (?:do not|are declin)|you are declining",
        r"(?:do|and) you understand (?:that|what i)|can you hear me|are you (?:still )?there",
    ),
    "offer_help": cue(
        r"(?:would you like|do you want|want) (?:me|us) to|would it (?:help|be (?:helpful|useful))"
        r"|would that be (?:helpful|useful)",
        r"(?:can|may|shall|should|could) (?:i|we) (?:\w+ )?"
        r"(?:refer|connect|arrange|send|set up|contact|share|look into|ask (?:your|the|dr|a))",
        r"(?:can|may) i (?:speak|talk) (?:with|to) (?:your|dr)",
        r"(?:okay|ok|al(?:l ?)?right|mind) (?:with you )?if i"
        r"|would you (?:like|want|accept|be open to) "
        r"(?:a referral|help|some help|(?:talking|speaking) (?:to|with))",
        r"^or (?:would|do) you (?:rather|prefer)|what would you prefer",
    ),
}
CONSENT = cue(
    rf"{_WILLING},? (?:(?!if |to (?:know|ask|hear)|about ){WORD}){{0,5}}{_TAKE_PART}",
    rf"(?:can|may|shall|should|could|will|would|do|not) (?:i|we|you|she|he) "
    rf"(?:not |please |at least |just |go ahead and |get you )*"
    rf"(?:{_TAKE_PART}|enrolled|signed up|count you in|put you down|get you started)",
    rf"(?:about(?: we| i)?|why not|if i|if we) (?:go ahead and |just )?{_TAKE_PART}",
    r"(?:have|get|give(?: me| us)?|need) (?:your|her|his) (?:\w+ )?"
    r"(?:consent|(?:permission|okay|ok|agreement|go ahead) (?:to|for) "
    r"(?:enrol|sign|go ahead|proceed|start|begin|take part|participate|care|the program|join))",
    r"^(?:so,? )?(?:interested|are you willing|would you be willing|what do you say)\?"
    r"|be up for (?:that|it|this)|count you in",
    r"you (?:\w+ly )?consent\b(?! to (?:me )?(?:shar|contact|record))|(?:is that|is it|take that as) a yes"
    r"|say(?:ing)? yes",
    rf"(?:something|this|that) (?:that )?you (?:would|might|are) (?:be )?{_WILLING}(?: to| in)?"
    rf"(?: try(?:ing)?| do| being part| go ahead| move forward| any part|[?,]|$)",
    r"(?:like|want|ready|willing|okay|comfortable) (?:to )?"
    r"(?:go(?:ing)? ahead|mov(?:e|ing) forward|proceed|get started|try (?:it|this|the program))"
    r"(?: with (?:the program|this|it|care management)| today| then| out)?(?:[?,]|$)",
    r"(?:are you|would you be) (?:in|on board"
    r"|interested(?: in (?:the|this|our) program| in care management)?)\?|worth (?:trying|a try)\b",
    r"(?:want|like|willing|open|interested|comfortable|ready|agree\w*) "
    r"(?:(?!hear|learn|out |remov|leave|know|tell|explain|inform|me |about|question|help|more)\w+ ){0,4}"
    r"(?:enrol+ment|(?:the|this|our) program|care management)\b(?! to)",
    r"do you want (?:this|it|in)\b(?:,? or not)?\?|open to trying|(?:want|like) to try(?:,? or not)?\?",
    r"(?:agree|like|want) to (?:be (?:in|part of|enrolled)|(?:the|this|our) program|care management)"
    r"|change your mind\?",
    r"do you want (?:a|your own) (?:nurse|care manager)"
    r"|(?:may|can|shall) (?:i|we) (?:put|add) you (?:in|to|on) (?:the|our) program",
)
NOT_A_REQUEST = cue(
    r"(?:if|should|in case) you (?:ever|later|change|decide|did)|you can decide|in case|later\b|decided not"
    r"|(?:our|my) number|in the future|down the road"
    r"|later on|some ?day",
    r"(?:you (?:do|would|are)|you) (?:rather |prefer )?not (?:to |want|wish|like|interested)"
    r"(?<!would you not like)|declin",
    r"(?:ask|share|tell me|know|reason) why|why (?:do )?you|what (?:would|makes|is making)"
    r"|questions (?:about|before)|before (?:i|we) ask (?:you )?(?:whether|if)",
)
GOOD_TIME = cue(
    r"(?:is|would) (?:this|now|it)(?: still| be)? an? (?:good|okay|ok|convenient|decent|bad|all ?right|safe) "
    r"(?:time|moment)|it is a good time",
    r"(?:have|got|spare|okay to take) (?:a|about|just|\d+|five|ten) (?:\w+ ){0,3}(?:minutes?|moment|sec)"
    r"|(?:able|free|okay|safe) to (?:talk|speak)(?: \w+ly| now| right now| for|\?)",
    r"is now (?:okay|ok|good)|catch(?:ing)? you at|somewhere (?:private|you can)",
)
FOR_MEMBER = cue(
    r"(?:hoping|trying|calling|looking) (?:to reach|for) (?:mrs?|ms)\b"
    r"|(?:may|can|could|might) i (?:please |just )?(?:speak|talk) (?:directly )?(?:with|to)\b"
    r"(?! you(?! or)| dr)",
    r"(?:am i|i am) (?:\w+ly )?(?:speaking|talking) (?:with|to)|have i (?:reached|got|the right)"
    r"|i have reached"
    r"|who (?:am i|is this|is speaking)",
    r"(?:she|he|your (?:mother|father|mom|dad|wife|husband)) (?:\w+ )?"
    r"(?:available|there|home|around|able to (?:come|talk|speak))"
    r"|(?:come|comes) to the phone|(?:put|get|bring) (?:her|him|your \w+) (?:on|to the)",
    r"(?:hand|pass) (?:\w+ )?the phone|(?:possible|okay|able) to (?:speak|talk) (?:directly )?(?:with|to) "
    r"(?:her|him)",
)
WANTS_MEMBER = cue(
    r"(?:need|have|like|want|must|only)(?: to)? (?:speak|talk|discuss \w+|hear) (?:directly )?"
    r"(?:with|to|from) (?:her|him|the member|your (?:mother|father|wife|husband|mom|dad)|mrs?|ms)\b"
)
IDENTIFIERS: dict[Identifier, re.Pattern[str]] = {
    "name": cue(r"(?:your|her|his|full|last|first and last|member's) (?:full |legal )?name"),
    "date_of_birth": cue(r"date of birth|birth ?(?:date|day)|dob\b|(?:you|she|he) (?:was |were )?born"),
    "address": cue(
        r"(?:your|her|his|home|mailing|street|current|the|and|or) address|(?<=, )address|^address|zip\b"
        r"|postal code|street (?:do )?you live"
    ),
    "phone": cue(
        r"(?:confirm|verify|state|birth|address)\b.{0,70}(?:phone|telephone) number"
        r"|number (?:we have )?on file"
    ),
    "member_id": cue(
        r"(?:member(?:ship)?|insurance|plan|subscriber|policy) (?:id|number|identification)"
        r"|id (?:number|card)"
    ),
}
ANY_IDENTIFIERS = cue(
    r"(?:verify|confirm)\w* (?:your|her|his) identity|identifiers|identifying (?:details|information)"
)
DETAIL = cue(
    r"(?:tell me|say|share) (?:a (?:little|bit) )?(?:bit )?more|go on\b|elaborate"
    r"|what (?:happened|do you mean)|how so|since when",
    r"(?:that|it|those|them|they|ones?)\b",
)
# A question made of these alone has no subject but that of the question before it.
FOLLOWS_UP = re.compile(
    r"(?:(?:and|or|if|so|not|how|many|much|often|long|bad|when|where|what|which|who|why|for|of|at|in|on|to"
    r"|an?|the"
    r"|each|every|per|all|do|did|are|is|was|were|have|has|had|you|it|that|those|them|they|any|ones?|ever"
    r"|still"
    r"|really|usually|about|roughly|times?|days?|weeks?|months?|years?|ago|today|now|lately|recently|last"
    r"|happen(?:ed)?"
    r"|tak(?:e|en|ing)|start(?:ed)?|hurt|injured|kind|worried|feared|would|several|more|than|half|nearly"
    r"|else|anything)\b\W*)+"
)
ENROLS_ON_A_YES = cue(
    r"if (?:so|yes|it does),? i (?:will|can) (?:go ahead and )?(?:get you )?(?:enrol|sign)",
    r"(?:simple|verbal) \"?yes\b",
)
