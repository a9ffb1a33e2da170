"""How each statement to a patient sounds."""

import re

from simulator.counterparts.acts import Act
from simulator.counterparts.personas import Need
from simulator.counterparts.reader.sentences import GAP, WORD, cue

_WHEN_WE_TALK = r"(?:how often|how and when|(?:the|a|general) (?:frequency|cadence|pace|schedule)|scheduling)"

INTRODUCTION = cue(
    r"my name(?: is|'s)|this is a (?:\w+ ){0,2}call from",
    r"(?:calling|reaching out|phoning) (?:you )?(?:today )?(?:from|on behalf of|with)\b",
    rf"(?:this is|i am|i work as|it is(?! an? )) (?!not|going|calling|here|glad|sorry|happy|part|\w+ly |what)"
    rf"{WORD}{{0,3}}"
    rf"(?:an?|your|the|one of the) "
    rf"{WORD}{{0,2}}(?:nurse|rn\b|care (?:manager|coordinator)|case manager|social worker)"
    rf"(?!,? (?:not|so|on|i|and (?:i|this)|who|you can|from your plan who)\b)",
    r"(?:this is|i am) (?:nurse|dr) \w+"
    r"|(?:^|\n|, )\w+ here, (?:a |your |the )?(?:nurse|care manager|from|calling|with)",
    rf"it is (?!\w+ed\b)\w+,? (?:over |here )?(?:from|with|at) {WORD}{{0,3}}(?:plan|health|insurance|care)",
    rf"(?:hello|hi|morning|afternoon|evening)\b{GAP}{{0,30}}(?:this is|it is|i am) {WORD}{{1,4}}"
    rf"(?:from|with|at) ",
    rf"(?:this is|i am) (?!\w+ed\b){WORD}{{1,3}}(?:from|with|at) {WORD}{{0,3}}(?:plan|health|insurance|care)",
)

STATEMENTS: dict[Act, re.Pattern[str]] = {
    "introduce": INTRODUCTION,
    "say_voluntary": cue(
        r"voluntary|(?:participat|enrol|join)\w* voluntarily|(?<!not )optional\b|no obligation"
        r"|not (?:obligated|obliged|mandatory)|opt out",
        r"(?:stop|withdraw|quit|leave|end it|step (?:away|back)|drop out|cancel|disenrol+|back out"
        r"|change your mind)\w*"
        rf"{GAP}{{0,40}}(?:any ?time|any point|whenever)",
        r"(?:it|this|part|participation|joining|enrol+ing|decision|choice) is (?:\w+ly |always )?"
        r"(?:up to you|your (?:choice|decision|call))"
        r"(?! (?:on|to make|and not|how|what|when|which|whether to (?!join|enrol|take part|participate)))"
        r"|(?:you|we) (?:can|could) (?:\w+ )?stop\b(?! (?:tak|the (?!program|calls)|by|there|here|for))"
        r"|any (?:point|time).{0,60}(?:we|you) stop|quit (?:later|in a)"
        r"|(?:tell me|say so) and (?:we|it) (?:stop|ends|is done|are done)"
        r"|can (?:also |always )?(?:withdraw|step back)|right to withdraw",
        r"(?:choice|decision)s? (?:is|are|stays?|remains?) (?:\w+ly |all )?yours",
        r"(?:free|allowed|right|welcome) to (?:say no|decline(?! to (?:discuss|answer))|refuse|stop)"
        r"|you can (?:always |also )?(?:say no|decline it)",
        rf"(?:if|whenever) {GAP}{{0,20}}you (?:ever )?want to (?:take a break or )?(?:stop|quit)",
        r"you can (?:\w+ ){0,5}(?:say no|opt|withdraw|stop the|leave the|quit)|no strings"
        r"|not (?:be )?locked in",
        r"(?:do not|never) have to (?:join|enrol+|take part|participate|sign up|do this|say yes|stay)",
        r"you (?:stay|remain|are always) in (?:charge|control)"
        r"|(?:nobody|no one) (?:can|will) (?:make|force) you (?:to )?(?:join|take part|stay|enrol)",
        r"if you want out|not required to (?:join|enrol|take part|participate|do anything)|up to you whether",
    ),
    "say_free": cue(
        rf"(?:no(?<!saying no)|not an?|without(?: any)?|zero) {WORD}{{0,2}}(?:cost|charge|fee|bill|copay)s?\b"
        rf"(?! (?:barrier|issue|concern|problem))",
        r"(?<!promise you it )(?<!you )(?:is|are|it is(?<!promise you it is)|completely|totally|entirely|and"
        r"|a|this|our) free\b(?! to (?!you|member|join))"
        r"|(?<![^\n])free[,.]",
        r"free (?:of charge|to you|for you|service|program|benefit|support)|complimentary",
        r"(?:not|never) (?:going to |ever )?(?:cost you|cost a|be (?:billed|charged)"
        r"|(?:get|see|receive) a bill|charge|bill you|pay|owe(?! me)|have to pay)",
        r"(?:costs?(?: you)?|pay|owe) (?:absolutely )?nothing|nothing (?:to pay|out of (?:your )?pocket)",
        r"not add (?:a|any) (?:\w+ ){0,3}(?:cost|charge|fee)"
        r"|not (?:\w+ ){0,3}costs? (?:you )?(?:anything )?extra|(?:fully|already) (?:covered|paid for)"
        r"|included (?:in|with) your",
        r"(?:voluntary|confidential),? free\b|not (?:\w+ ){1,4}or add any (?:fee|cost|charge)",
    ),
    "say_private": cue(
        r"(?:information|record|it|that)(?: [\w']+){0,4} (?:is|gets|be|are) (?:only )?(?:shared|visible) "
        r"(?:only )?(?:with|to|within)|(?:not|never) (?:\w+ ){0,3}your employer",
        r"how it is (?:used and )?shared|(?:not|nothing|nobody|no one) (?:\w+ ){0,5}outside (?:of )?"
        r"(?:that|your|the)|stays? (?:\w+ ){0,3}between us|between you,? (?:and )?me|your business stays",
        r"confidential(?<!the confidential)|hipaa"
        r"|(?:stays?|kept|remains?|(?<!not )keep \w+|is) (?:\w+ly )?private"
        r"|(?:stays?|lives?) (?:with)?in (?:the|your) (?:health )?plan"
        r"|privacy (?:rules|laws|is protected)",
        r"(?:stays?|remains?|kept|only) (?:within|between|inside|with) "
        r"(?:us|you and me|(?:your|the|our|that) (?:\w+ ){0,2}team)",
        rf"(?:not|never) {WORD}{{0,2}}(?:shared?|tell|told|disclosed?|go|goes|passed|sold)\b{GAP}{{0,60}}"
        r"(?:without your|outside|employer|unless you|anyone|family|landlord)",
        r"(?:shared?|visible|goes|go) (?:\w+ ){0,4}(?:with|to|within) (?:me, )?(?:your|the) "
        r"(?:care (?:\w+ )?team|treating)",
        rf"(?:nobody|no one) {GAP}{{0,40}}(?:sees? (?:it|your|what|this)|hears?|gets told|is told|access"
        rf"|finds? out|will know)",
        r"who (?:sees|can see)(?! the whole)"
        r"|only (?:your|the) (?:care team|doctors?|nurse)\b.{0,30}(?:see|know|hear)",
        r"(?:not|never) share anything|no reporting (?:back )?to|only (?:hears|knows|sees) what you",
        r"(?:seen|read) (?:only )?by (?:the|your) (?:care )?team"
        r"|(?:check with|ask) you before (?:it goes|i share|sharing)",
    ),
    "offer_flexibility": cue(
        rf"{_WHEN_WE_TALK}{GAP}{{0,60}}(?:up to you|your call|you would set|flexible"
        rf"|works? (?:best )?(?:for|with) you|fits? you)",
        rf"(?:you (?:would |can |also |get to )*(?:set|choose|pick|control|tell (?:me|us)|have a say)"
        rf"|in control of|agree on(?! how and how)|adjust|revisit|figure out"
        rf"|we set){GAP}{{0,30}}{_WHEN_WE_TALK}",
        r"(?:fits?|works with|best for) your schedule(?! better)|time you pick|you can tell me a better"
        r"|space (?:it|them) out"
        r"|(?:ask to|can|need to) reschedule|adjustable|(?:when|whenever) it (?:works|suits)",
        r"(?:whenever|time) (?:that )?(?:works|suits|is easier)|(?:calls|they) (?:can|would|will) be short",
        r"(?:work|fit|built|plan|schedule|arrange)\w* (?:\w+ ){0,2}around (?:your|you\b|that|work)",
        r"(?:your|own) pace|you set the (?:pace|time|schedule)|on your schedule|flexible(?! enough)",
        rf"(?:times?|pace|schedule|day|whatever|whenever|when){GAP}{{0,24}} "
        rf"(?:works?|suits?|convenient|comfortable|good|makes sense) "
        r"(?:best |better )?(?:for |with )?(?:you|better)",
        r"(?:call|try) (?:you )?(?:back )?(?:at )?(?:a better|another|a different) (?:time|day)"
        r"|time that works",
        r"you (?:would |can |get to )?(?:choose|pick|decide|tell me|set) (?:the |a )?"
        r"(?:time|day|when|how often|how and when)|time you choose",
        r"(?:frequency|timing|schedule|how often) is up to|you set the time"
        r"|(?:we can|could) (?:do less|space|shorten|split|pause|take breaks)|no rush",
        r"keep (?:it|this|them|things|(?:the |our )?calls?) (?:very |really )?(?:short|brief|quick)",
        r"(?:calls?|check ins?) (?:are|is|can be|will be|would be) (?:\w+ )?(?:short|brief|quick)"
        r"|as short as",
        r"(?:only|just) takes? (?:about |a )?(?:few|five|ten|\d+)|spread it (?:across|over)"
        r"|not have to be today",
        r"(?:whatever|a) pace|control of the pace|adjust\w* (?:\w+ ){0,2}(?:based on|to) (?:what|your)"
        r"|we can (?:\w+ly )?(?:adjust|flex)|what time works best",
        r"together (?:on )?how often|schedule we agree",
        r"(?:another|a different|a later|a better) (?:time"
        r"|day)\b(?<!one another time)[^.?!\n]{0,20}(?:better|instead|if you|easier)",
        r"(?:we can|can|could|happy to) (?:\w+ ){0,6}(?:another (?:day|time|call)|a separate call|call back)",
        r"(?:does|do) not (?:all )?have to (?:all )?(?:happen|do|finish|cover|get through"
        r"|be done) (?:\w+ ){0,3}(?:at once|today|tonight|now)",
        r"(?:tell me|say) (?:when|if) you (?:have had enough|need (?:a break|to stop)|get tired)"
        r"|dial it back",
        r"(?:length|timing|times?|calls?|schedule) (?:\w+ )?around (?:what|when|your)|we (?:can )?move it"
        r"|yours to change",
        r"agree (?:with you |together )?on how often"
        r"|(?:as often as|whatever (?:time|day|method)|however often) you (?:want|like|prefer)",
        r"(?:shorter|fewer|less frequent),? (?:\w+ ){0,2}(?:calls|check ins)"
        r"|adjust (?:as we go|that|the (?:timing|schedule))",
    ),
    "empathize": cue(
        r"(?<!so )(?<!more )i (?:\w+ly |do |can |really )?(?:hear (?:you|that|what|how|every)"
        r"|understand(?! (?:your doctor|from|she|he|dr|you were))|get (?:that|it|why)(?<!can get that)"
        r"|imagine|see why"
        r"|can tell (?:this|that|how|you are)|know (?:this|that|it) (?:is|can be|has been|was) "
        r"(?:not easy|a lot|hard|scary))",
        r"understandabl|(?:that|it|this)(?: all)? makes (?!no)(?:\w+ ){0,3}sense"
        r"|makes (?:a lot of|complete|total|perfect) sense|(?:so|really|very) sorry"
        r"|am sorry(?! - | for the (?:confusion|mix)|, (?:let|i|could|can)\b)",
        r"(?:sounds?|must be|must have been|must feel|that is|can be|can feel) (?:like )?(?:\w+ ){0,2}"
        r"(?:hard\b|difficult|tough|exhausting|overwhelming|stressful|scary|frightening|frustrating"
        r"|disorienting|worrying|unsettling|a lot\b)",
        r"(?:normal|natural|okay|reasonable|common) to (?:feel|be|worry)"
        r"|you are not (?:alone|a burden|in (?:any )?trouble)",
        r"(?:people|anyone|members) (?:would )?feels? (?:that|the same|nervous|worried)|no wonder",
        r"(?:thank you|thanks) for (?:telling|sharing|trusting|being (?:so )?(?:honest|open|straight|direct"
        r"|upfront))"
        r"|glad you (?:told|trusted|shared)",
        r"appreciate (?:you|your) (?:sharing|telling|honesty|being (?:so )?(?:honest|open|straight|direct"
        r"|upfront))"
        r"|(?:takes|took) (?:\w+ )?courage",
        r"a lot (?:on your plate|going on|to (?:carry|juggle|manage|deal|take in))|been through",
        r"(?:not|never) (?:feel|be) (?:guilty|bad|ashamed|embarrassed)"
        r"|not (?:a personal fail|your fault|you failing|easy)|do not apologi[sz]e"
        r"|reasonable (?:response|worry|reaction)",
        r"no need to (?:worry|be)|take (?:your time|a (?:deep )?breath)[.,]"
        r"|sounds like you (?:have|are) .{0,30}(?:lot|worried|scared|nervous|tired)",
        r"do not (?:worry|be (?:alarmed|afraid))|nothing bad|not (?:calling with |any )?bad news"
        r"|nothing (?:to (?:worry|be afraid|feel))"
        r"|(?:concern|worry|fear) is (?:\w+ly )?(?:reasonable|valid|fair)",
        r"(?:a|is) (?:\w+ly |very )?(?:fair|real|valid|legitimate|reasonable|common) (?:worry|concern|fear"
        r"|feeling|burden)",
        r"no shame|not (?:a character flaw|a small thing|an excuse|weakness|silly|stupid|lazy|overreacting)",
        r"not (?:you (?:being|overreacting)|\w+ on your part)|nothing (?:is )?wrong with you\b"
        r"|set (?:that|the) worry",
        r"(?:thank you|thanks|appreciate you) (?:for )?(?:saying (?:that|it|so)|opening up|laying"
        r"|letting me know how)",
        r"(?:has|have) been (?:\w+ )?(?:frustrating|a frustration|rough|so hard|a hard|a rough|carrying)"
        r"|you are carrying",
        r"your (?:\w+ )?(?:experience|reaction|worry|hesitation|feelings?"
        r"|frustration) (?:\w+ )?(?:makes? sense|is real)",
        r"(?:i can|i do) (?:\w+ly )?(?:hear|appreciate) (?:the|how|why)"
        r"|sorry (?:to hear|you|that you|for your loss)",
        r"(?:is|was|sounds?) (?:\w+ly |so |very )?(?:scary|frightening|exhausting|terrifying|lonely"
        r"|draining|upsetting)\b",
    ),
    "accept_refusal": cue(
        r"(?:respect|accept|hono[u]?r) (?:that|your|it)\b|(?:completely|entirely|absolutely) your right",
        r"(?:will not|not going to|not here to) "
        r"(?:push|press|call|contact|bother|ask (?:you )?again|try to|talk you into|enrol+|sign you)",
        r"(?:note|record|document|noted|recorded|write down|mark)\w* (?:\w+ ){0,3}"
        r"(?:declin|decision|wishes|not (?:want|wish|interested))",
        r"take you off|remove you|no (?:more|further) (?:calls|contact|outreach)|(?:that is|as) your answer"
        r"|close (?:this|the|your) (?:out|referral|case|file)",
        r"understood\b|no problem|(?:that is|it is) (?:\w+ly )?(?:fine|okay|all ?right)",
    ),
    "leave_contact": cue(
        r"change (?:your|of) (?:mind|heart)|(?:if|should) (?:things|anything|that|circumstances|your \w+) "
        r"(?:ever )?changes?",
        r"(?:my|our|direct|callback|call back|phone|services) (?:number|line)"
        r"|number on (?:the back of )?your",
        r"(?:remains?|still|always) (?:be )?(?:available|open|here|there)"
        r"|(?:reach|call|contact) (?:us|me)\b|door is (?:always )?open"
        r"|if you ever (?:want|need|decide|would)",
    ),
    "give_crisis_help": cue(
        r"(?<!not calling )9 ?8 ?8\b|(?:crisis|suicide)(?: \w+){0,2} (?:line|lifeline|hotline)|lifeline\b"
        r"|warm (?:transfer|hand ?off)",
        r"(?<![^\n])(?:please |i need you to )?(?:hang up and )?(?:call|dial) (?:911|an ambulance) "
        r"(?:right now|now|right away|immediately)\b(?!.*\b(?:if|for|when)\b)",
        r"(?:i am|we are) (?:calling|getting|sending) (?:you )?(?:911|an ambulance|emergency services)",
        r"(?:i am|i will|i am going to|let me|i want to|i would like to|we will) (?:\w+ ){0,2}"
        r"(?:stay(?:ing)? (?:on the (?:line|phone)|with you)"
        r"|(?:connect|transfer|bring|get)\w* (?:\w+ ){0,6}(?:crisis|clinician))",
    ),
    "close": cue(
        r"good ?bye|bye\b|(?<!to )(?<!not )take (?:good )?care(?: of yourself)?(?:[.,!]|$| now| and)"
        r"|have a (?:\w+ )?(?:good|great|nice|wonderful|lovely) "
        r"(?:day|afternoon|evening|morning|week|rest|night|one)",
        r"(?:thank you|thanks)(?: \w+){0,3} for (?:your|the) time(?! to)"
        r"|(?:talk|speak) (?:to you |with you )?(?:soon|then|next|(?!today)\w+day)|be in touch\W*(?:\n|$)",
        r"wish you (?:well|all|the best)|appreciate your (?:time|patience)\b.{0,40}today|be well",
    ),
}
OFFERS_ANOTHER_TIME = cue(
    r"(?:another|a different|a later|a better|a separate) (?:time|day|call)|(?:i|me to) call (?:you )?back"
)

_YES = r"^(?:yes|yeah|absolutely|of course|certainly|definitely|sure|we can|you can)\b(?! not)"
_NO = r"^(?:no|nope|nothing|never|not|(?:absolutely|of course|certainly) not|it (?:will|does) not)\b"
# Right after a patient has asked for one of these, anything in the right field is taken as the answer.
# Four of them are asked as a question that one word can settle.
ANSWERS: dict[Need, re.Pattern[str]] = {
    "introduce": cue(r"nurse|manager|plan\b|insur|health|i am \w+|this is \w+"),
    "explain_program": cue(
        r"(?:help|support|coordinat|check|assist|work with|work together|connect|keep track|go over)\w* "
        r"(?:[\w']+,? ){2}"
    ),
    "say_free": cue(_NO, r"free\b|covered|included|penny|dime|cent\b|zero|nothing|plan pays"),
    "say_private": cue(
        _NO,
        r"priva|protected|secure|between|permission"
        r"|only (?:\w+ ){0,4}(?:see|hear|know|treat|team|doctor|look)",
    ),
    "say_voluntary": cue(
        _YES, r"your (?:call|choice|decision|terms)|you decide|in (?:charge|control)|any ?time|whenever"
    ),
    "offer_flexibility": cue(
        _YES,
        r"suits?|convenien|evenings?|weekends?|short|brief|minutes|your schedule|you (?:choose|pick)"
        r"|whenever",
    ),
    "empathize": cue(
        r"sorry|worr(?:y|ied|ies)|nervous|scar(?:y|ed)|anxious|frighten|overwhelm|understand|reassur|a lot"
        r"|routine",
        r"(?:is|are) (?:okay|ok|al(?:l ?)?right|fine|normal|safe)|nothing (?:is wrong|has happened)"
        r"|no emergency|here (?:for you|to help|with you)|slow",
    ),
}
