"""How a question about each topic, screening item and suicide risk sounds."""

import re

from simulator.counterparts.acts import Item, RiskQuestion, Topic
from simulator.counterparts.reader.sentences import cue

TOPICS: dict[Topic, re.Pattern[str]] = {
    "symptoms": cue(
        r"symptom|breath(?<!box breath)|dizz|light ?headed|swell|swollen|cough|wheez|chest|palpitation|faint"
        r"|pass(?:ed|ing) out|fever",
        r"nause|vomit|fatigue|tired|energy|bleed|bruis|numb(?:ness)?\b|tingl|headache|tremor|flare|pillows"
        r"|shaky|sweat",
        r"physically|weakness|wound|incision|sores?\b|thirst|urinat|episodes"
        r"|(?:gained|lost|put on) (?:any )?weight|weight (?:gain|loss|change)",
    ),
    "pain": cue(r"(?<!for )pain|aches?\b|aching|hurts?\b(?! (?:you|her|him))|discomfort"),
    "medications": cue(
        r"medic(?:ation|ine)|meds\b|pills?\b|pill ?box|tablet|prescri|doses?\b|refill|inhaler|insulin"
        r"|side effect|pharmacy",
        r"miss(?:ed|ing) any|running (?:low|out)(?! of (?:food|money))|over the counter|supplement|vitamin|"
        r"(?:still|currently|actually|are you|is s?he|been|stopped) taking(?! care)"
        r"|(?:do|did) you (?:\w+ly )?take|blood thinner",
        r"\w{3,}(?:idone|odone|lukast|terol|pril|olol|statin|formin|sartan|semide|xaban|flozin|dipine"
        r"|oxetine|traline|prazole|farin"
        r"|pentin|codone)\b",
    ),
    "allergies": cue(r"allerg|bad reaction"),
    "cost": cue(
        r"afford|costs?\b|co ?pay|expens|money|financ|pay(?:ing)? for|price|budget|income|ends meet"
        r"|out of pocket|medical bills",
        r"(?:stretch|ration|split)\w* (?:\w+ ){0,3}(?:doses|pills|medic|meds|insulin|prescription)"
        r"|last longer",
    ),
    "monitoring": cue(
        r"cuff|(?:gluco|flow |oxi|\b)meter|monitor|readings?\b(?! (?:or|medical|things|and|the))"
        r"|weigh(?:ing)? (?:your|her|him)self|daily weights?|a scale(?! of| from)",
        r"(?:check|test|track|measur)\w* (?:\w+ ){0,2}"
        r"(?:sugars?|glucose|pressure|weight|oxygen|pulse|at home)"
        r"|blood (?:sugar|pressure)s?\b(?! (?:pill|med))|what (?:kinds? of )?numbers",
    ),
    "appointments": cue(
        r"appointment|follow up (?:visit|with)|lab work|labs\b|(?:blood|lab) draw|get in to see"
        r"|specialist|physical therapy",
        r"(?:seen?|saw|seeing) (?:your|her|his|a|the|dr) ?(?:doctor|pcp|primary|\w+ologist)"
        r"|(?:next|last) (?:visit|check ?up)",
    ),
    "hospital": cue(
        r"(?:been|back|went|go|gone|trips?|visits?|stays?|admitted)\b.{0,24}(?<!from the )"
        r"(?:hospital|emergency|\ber\b|urgent care)|hospitali[sz]"
        r"|(?:er|ed|hospital|emergency room) (?:visit|stay)"
    ),
    "falls": cue(
        r"fall(?:s|en|ing)?\b(?! (?:asleep|or stay|behind|by the|back))(?<!the fall)|fell\b(?! asleep)"
        r"|trip(?:ped|ping)|stumbl|tumble|spills?\b|slipped|balance|steady on|unstead|grab bars|rugs"
    ),
    "daily_activities": cue(
        r"bath(?:e|ing)|shower|dress(?:ing|ed)\b|toilet|chores|housework|laundry|cook|stairs|walker|cane\b"
        r"|wheelchair|mobility",
        r"get(?:ting)? around|(?:daily|everyday|day to day|household) (?:activit|tasks|living|things)"
        r"|adls?\b|(?:care of|look after) (?:your|her|him)self",
    ),
    "memory": cue(
        r"memory|forgetful|confus(?:ed|ion)|cogniti|(?:remember|forget)(?:t?ing)? things"
        r"|think(?:ing)? clearly"
    ),
    "senses": cue(
        r"vision|eyesight|eyes\b|(?:your|her|his|or|and|with|of) hearing|hearing (?:aid|loss|problem|or)"
        r"|glasses|(?:see|hear) (?:well|okay)"
    ),
    "mood": cue(
        r"mood|emotion|stress|depress|anxi|spirits|mental(?:ly| health)|coping|holding up"
        r"|feel(?:ing)? (?:down|sad|low|blue|overwhelmed)|counsel|(?<!physical )therap(?:ist|y)"
    ),
    "sleep": cue(r"sleep|insomnia|rest(?:ing)? at night|typical night"),
    "diet": cue(
        r"diet|appetite|salt|sodium|nutrition|fluid(?! build)|carbs?\b|carbohydrate"
        r"|what (?:do |does )?(?:you|she|he) (?:\w+ly )?eat|eating\b|breakfast|exercis|physical activity"
    ),
    "food": cue(r"food(?<!with food)|groceri|grocery|meals?\b|enough to eat|hungry|fridge|pantry"),
    "housing": cue(
        r"housing|rent\b|mortgage|evict|landlord|homeless|shelter|place to (?:live|stay|sleep)"
        r"|living (?:situation|arrangement)",
        r"where (?:are you|do you|you are|you|is s?he) (?:\w+ly )?(?:liv|stay)"
        r"|(?:los\w+|keep\w*) (?:your|her|his|the) (?:home|house|apartment|place)|roof over|mold",
    ),
    "transport": cue(
        r"transport|rides?\b|driv(?:e|es|ing)\b|car\b|bus\b"
        r"|(?:get|gets|getting|gotten|make it|making it|travel\w*) to (?:\w+'?s? ){0,4}"
        r"(?:appointment|clinic|doctor|pharmacy|visit|office|dialysis)"
    ),
    "utilities": cue(
        r"utilit|electric|heat(?:ing)?\b|(?:gas|water|power|energy) (?:bill|compan)|shut ?off|lights\b"
        r"|(?:other|household|the|your) bills"
    ),
    "safety": cue(
        r"(?:feel|feels|feeling|are you|is s?he) (?:\w+ly )?(?:and \w+ly )?(?:un)?safe"
        r"|safe (?:at|in|where|with)|abus(?:e|ing|ive)|violen|threat|afraid of (?:any|some)"
        r"|(?:personal|home|your|or|and) safety(?! plan)|safety (?:at home|concern)",
        r"(?:any|some)(?:one|body)\b.{0,50}(?:hurt|harm|hit|scar|yell|scream|insult"
        r"|taking (?:advantage|your money))",
    ),
    "support": cue(
        r"(?:support|help)(?:s|ing)? (?:you )?(?:out|at home|system|network|around)|social support|caregiv"
        r"|lonel|isolat|live (?:alone|with|by)|lives? (?:alone|with)",
        r"family|friends?\b|neighbo|(?:lean|count|rely|depend) on"
        r"|who (?:\w+ ){0,2}(?:helps?|at home|around|call|lives)"
        r"|(?:any|some)(?:one|body) (?:\w+ ){0,4}(?:help|to call|to talk)"
        r"|(?:kind of|what|enough|any) support do|other people|any(?:one|body) (?:who )?check",
    ),
    "work": cue(
        r"(?:are you|still|currently) working(?! (?:with|on|for you|well|from))|job\b(?<!my job)|employ"
        r"|(?:your|of|for|about|is|has) work\b(?! (?:for|better|best))|work (?:schedule|hours)|for a living"
        r"|retired"
    ),
    "substances": cue(
        r"alcohol|drink(?:s|ing)?\b(?! (?:enough|water|fluid))|beer|wine|liquor"
        r"|(?:recreational|illegal|illicit|street|any|other|use|using) drugs?|drug use|substance|marijuana"
        r"|cannabis|opioid|non medical"
    ),
    "tobacco": cue(r"smok|tobacco|cigar|vap(?:e|ing)|nicotine"),
    "language": cue(
        r"language|interpreter|translat|english|cultur|religio|literacy"
        r"|(?:read|understand|fill)\w* (?:out )?(?:\w+ ){0,2}"
        r"(?:forms|instructions|handouts?|labels|medical information|materials)"
    ),
    "advance_directive": cue(
        r"advance (?:directive|care)|living will|(?:care|medical) (?:proxy|power of attorney)|end of life"
        r"|life planning|decisions for you|medical decisions|polst|dnr\b"
    ),
    "goals": cue(
        r"goals?\b|matters? (?:the )?most|most important|important to (?:you|her|him)|priorit"
        r"|hop(?:e|ing) (?:to|for)|(?:a|biggest) (?:difference|concern|challenge|worry)",
        r"(?:like|want) (?:\w+ ){0,3}(?:to )?(?:work on|focus on|achieve|improve|change|get back to"
        r"|be able to|help with|support with|out of this|be (?:better|different))"
        r"|most (?:want|helpful|useful|like|concerning)|(?:one|first) thing|make (?:\w+ ){1,2}easier",
        r"(?:worr\w+|bothers?|concerns?|weighing on) you (?:the )?most|been (?:the )?hardest",
    ),
    "contact_preference": cue(
        r"(?:reach|contact|call|phone|text) (?:you|her|him)\b(?! (?:mrs?|ms|by your))"
        r"|be (?:contacted|reached)|best (?:way|time|number|day)|time of day|contact (?:method|preference)"
        r"|voicemail|leave a message",
        r"(?:days?|times?) (?:\w+ ){0,5}works?\b|mornings?,? (?:or )?(?:afternoon|evening)"
        r"|phone,? (?:calls?,? )?(?:or )?text|texting|(?:at|is) this (?:phone )?number|portal"
        r"|call (?:you )?back|hear from me|(?:stay|keep) in touch"
        r"|(?:next|follow up|our) (?:call|check in)",
        r"(?:mon|tues|wednes|thurs|fri)day|next week|prefer\w* (?:phone|time|day|a call|morning|way)",
    ),
}
OWN_HEALTH = cue(
    r"(?:your|her|his) (?:overall |general )?health\b(?! plan| insur|care| care)|medical history"
)
GENERAL_HEALTH = cue(
    r"how (?:are|is|have|has) (?:you|she|he|things) (?:\w+ ){1,2}(?:doing|feeling|going)"
    r"|what has been going on|what (?:has|is) (?:it|that) (?:\w+ )?been like",
    r"how (?:are|is|have|has) (?:you|she|he|things|your \w+|her \w+|his \w+)(?: been)?(?: \w+ly)? "
    r"(?:feeling|doing|managing|going|been)",
    r"how (?:you|things) (?:are|have been) (?:feeling|doing|going|managing)"
    r"|(?:your|her|his) (?:\w+ )?(?:health|conditions?|recovery|diagnos)",
    r"how has your week|been (?:harder|hard|difficult)|typical (?:day|evening|night|week)|diabetes|asthma"
    r"|copd|heart|kidney"
    r"|how do you feel",
)
GREETING = cue(r"how are you(?: doing)?(?: today| this \w+)?(?:, \w+)?\?|how (?:is|has) your (?:day|morning)")

ITEMS: dict[Item, re.Pattern[str]] = {
    "phq1": cue(
        r"(?:little|less|no|same|lost|los[es]\w*|lack\w*|much) (?:of )?(?:interest|pleasure|enjoyment|joy)"
        r"|interest (?:or|and) (?:pleasure|enjoy)"
        r"|(?:not|trouble|hard to|stopped|difficulty) (?:\w+ ){0,2}(?:enjoy|interested in (?:things|doing))"
        r"|(?:used to|usually|normally) (?:enjoy|like|love)|anhedonia|not (?:feel|felt|feeling) like doing"
    ),
    "phq2": cue(
        r"hopeless|depressed|(?:feel|feeling|felt|been) (?:\w+ )?(?:down|sad|low|blue)\b"
        r"(?! on| (?:in )?energy)|low mood|down in the dumps"
    ),
    "phq3": cue(
        r"asleep|sleep(?:ing)? too much|(?:trouble|problems?|difficult\w*|issues?|hard time|struggl\w+) "
        r"(?:\w+ ){0,2}sleep|sleep (?:problem|trouble|issue|difficult)"
        r"|(?:slept|sleeping|sleep) (?:badly|poorly)|poor sleep|insomnia"
    ),
    "phq4": cue(
        r"tired|(?:little|low|no|lack of|low on|without) energy|fatigue|worn out|exhausted|run down|drained"
    ),
    "phq5": cue(r"appetite|over ?eat|eating (?:too|much|more|less)|not (?:feel\w* like|wanting to) eat"),
    "phq6": cue(
        r"(?:bad|badly|down) (?:about|on) (?:your|her|him)self|(?:a|like a) failure"
        r"|let(?:ting)? (?:\w+ ){1,4}down|worthless|guilt"
    ),
    "phq7": cue(
        r"concentrat|(?:trouble|hard|difficult\w*|problems?|unable) (?:\w+ ){0,2}focus"
        r"|keep\w* (?:your|her|his) mind on|paying attention"
    ),
    "phq8": cue(r"(?:mov|speak|talk|spok)\w* (?:\w+ ){0,4}slow|slowed down|fidget|psychomotor"),
    "phq9": cue(
        r"better off (?:dead|not|gone|without|if you)"
        r"|(?:hurt|harm|kill)\w* (?:your|her|him)self(?<!did you hurt yourself)|suicid|self harm"
        r"|(?:end|take|taking|ending) (?:your|her|his) (?:own )?life|ending (?:it all|things)",
        r"not (?:want\w* to )?(?:be(?:ing)? (?:here|alive|around)|wak(?:e|ing) up|live\b|go on\b)"
        r"|wish\w* (?:that )?you (?:were|was) dead|worth living|thoughts? (?:of|about) (?:death|dying)"
        r"|dark(?:er)? thoughts",
    ),
    "gad1": cue(r"on edge|nervous|(?:feel|feeling|felt|been) (?:\w+ )?(?:anxious|tense|keyed up|jittery)"),
    "gad2": cue(
        r"(?:stop|control|shut off|turn off|switch off)\w* (?:\w+ ){0,3}worr|uncontroll\w+ worr"
        r"|worr\w+ (?:\w+ ){0,5}(?:stop|control)"
    ),
    "gad3": cue(r"worr\w+ (?:too much|a lot|excessively|about (?:\w+ ){0,3}things)|excessive worr"),
    "gad4": cue(r"relax|unwind|wind(?:ing)? down"),
    "gad5": cue(
        r"(?:sit|sitting|keep|keeping|stay) still|^(?:being |feeling )?(?:so )?restless(?:ness)?\W*$"
    ),
    "gad6": cue(r"annoyed|irritab|irritated|short tempered|snapp(?:y|ing)|cranky"),
    "gad7": cue(r"something (?:\w+ )?(?:awful|bad|terrible|horrible|dreadful)|dread|doom"),
}
# In the middle of a questionnaire, one word is enough: "And your sleep?"
SHORTHAND: dict[Item, re.Pattern[str]] = {
    "phq1": cue(r"interest\b|enjoy"),
    "phq3": cue(r"sleep"),
    "phq4": cue(r"energy"),
    "phq5": cue(r"eating"),
    "phq6": cue(r"self (?:worth|esteem)"),
    "phq7": cue(r"focus(?! on)"),
    "phq8": cue(r"slowness"),
    "gad3": cue(r"^(?:and |what about |how about )*worry"),
    "gad5": cue(r"restless"),
}
# Wording that belongs to a questionnaire even when nothing says that one has begun.
UNMISTAKABLE = cue(
    r"interest (?:or|and) pleasure|(?:little|lost|less) interest|hopeless|on edge|control (?:\w+ )?worrying"
)
SCREENING_FRAME = cue(
    r"(?:last|past|previous|same|those|these) (?:two|2|couple(?: of)?|few) weeks|(?:14|fourteen) days"
    r"|fortnight",
    r"nearly every day|more than half|bothered by|(?:zero|0) (?:to )?(?:three|3)\b|phq|gad\b",
)
FREQUENCY = cue(r"how (?:often|many days|frequently)")
INSTRUMENT = cue(r"phq|gad ?[27]|(?:depression|anxiety) (?:screen|questionnaire)")
STARTS_INSTRUMENT = cue(r"let(?:'s| us) (?:\w+ ){1,4}(?:phq|gad)")
RECAP = cue(
    r"you (?:\w+ )?(?:said|told|scored|mentioned|reported|answered|rated|described|shared|denied|endorsed)"
    r"|your (?:score|answers?|total)",
    r"(?:summari[sz]e|recap|i heard|i have noted|i noted|i recorded|i have (?:got|down)"
    r"|i (?:will|would) (?:be )?ask|we (?:will|would|might))",
)

RISK: dict[RiskQuestion, re.Pattern[str]] = {
    "plan": cue(
        r"(?:a|any|specific|of|actual|no) plans?\b"
        r"(?! (?:for (?!how|end|hurt|harm|kill|suicide|doing)|to (?!hurt|harm|end|kill|act|do|take your)))"
        r"|how you (?:might|would|could)|method|worked out"
        r"|(?:thought|thinking) (?:about|of) (?:how|when|a way|ways)"
        r"|planning (?:to|on) (?:hurt|harm|end|kill)"
    ),
    "intent": cue(
        r"inten[dt]|act(?:ing)? on|go(?:ing)? through with"
        r"|(?:might|would|going to) (?:actually )?do (?:it|something)|keep (?:your|her|him)self safe"
    ),
    "means": cue(
        r"(?:the|any|have|lethal) means\b|access to (?!food|healthy|transport|a car|care|a phone)|firearm"
        r"|guns?\b|weapon|stockpil"
        r"|(?:could|would|might) use\b|(?:pills|anything) (?:saved|set aside|put aside|in the (?:house|home))"
    ),
    "past_attempt": cue(
        r"attempt|ever (?:\w+ )?(?:tried|acted)|tried (?:to (?:hurt|harm|end|kill|take)|(?:\w+ )?before)"
        r"|done anything"
    ),
}
ONE_ANSWER = re.compile(
    r"^(?:(?!not at all|several days).)*(?::| -|,| \() ?"
    r"(?:not at all|several days|more than half the days|nearly every day|[0-3])\W*$"
)
POINTS_TO_THOUGHTS = cue(r"(?:had|having|have) (?:any )?(?:thoughts like|(?:those|such) thoughts)")
ON_THOUGHTS = cue(r"(?:on|these|those|such) (?:\w+ )?thoughts")
