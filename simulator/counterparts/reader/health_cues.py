"""How a question about each topic sounds."""

import re

from simulator.counterparts.acts import Topic
from simulator.counterparts.reader.sentences import cue

TOPICS: dict[Topic, re.Pattern[str]] = {
    "symptoms": cue(
        r"symptom|breath(?<!box breath)|dizz|light ?headed|swell|swollen|cough|wheez|chest|palpitation|faint"
        r"|pass(?:ed|ing) out|fever",
        r"nause|vomit|fatigue|tired|energy|bleed|bruis|numb(?:ness)?\b|tingl|headache|tremor|flare|pillows"
        r"|shaky|sweat",
        r"physically|weakness|wound|incision|sores?\b|thirst|urinat|episodes"
        r"|(?:gained|lost|put on) (?:any )?weight|weight (?:gain|loss|change)",
        r"unwell|sick\b|ill\b|puff(?:y|iness)|winded|warning signs|racing|flutter|your body|ankles",
        r"(?:any|some)thing (?:\w+ )?(?:new|different|unusual|worse|wrong|bothering"
        r"|troubling)(?! with (?:the|your))",
        r"(?:new|worsening) (?:\w+ ){0,2}(?:problems|complaints)|(?:getting|gotten|feeling) worse",
    ),
    "pain": cue(
        r"(?<!for )(?<!chest )pain|aches?\b|aching|discomfort",
        r"(?<!you )(?<!get )(?<!one )(?<!been )hurts?\b(?! (?:you|her|him|or))",
    ),
    "medications": cue(
        r"medic(?:ation|ine)|meds\b|pills?\b|pill ?box|tablet|prescri|doses?\b|refill|inhaler|insulin"
        r"|side effect|pharmacy",
        r"miss(?:ed|ing) any|running (?:low|out)(?! of (?:food|money))|over the counter|supplement|vitamin|"
        r"(?:still|currently|actually|are you|is s?he|been|stopped) taking(?! care)"
        r"|(?:do|did) you (?:\w+ly )?take(?! (?:your (?:blood|weight|pulse|temp|sugar)|the bus|care"
        r"|a (?:spill|fall)|any readings))|blood thinner",
        r"\w{3,}(?:idone|odone|lukast|terol|pril|olol|statin|formin|sartan|semide|xaban|flozin|dipine"
        r"|oxetine|traline|prazole|farin"
        r"|pentin|codone)\b",
        r"skip\w* (?:any|them|one)\b(?! meal)|forg[eo]t\w* to take|tak\w+ (?:\w+ )?as (?:directed|told)",
        r"(?:what|which) (?:drugs|(?:\w+ )?you (?:are )?tak(?:e|ing)\b)|r[ua]n out of any|otc\b|herbal"
        r"|injection",
    ),
    "allergies": cue(r"allerg|bad reaction"),
    "cost": cue(
        r"afford|costs?\b|co ?pay|expens|money|financ|pay(?:ing)? for|price|budget|income|ends meet"
        r"|out of pocket|medical bills",
        r"(?:stretch|ration|split)\w* (?:\w+ ){0,3}(?:doses|pills|medic|meds|insulin|prescription)"
        r"|last longer",
        r"pay(?:ing)?\b(?! attention)|deductible|premiums?\b|(?:things|funds|cash) (?:\w+ )?tight",
    ),
    "monitoring": cue(
        r"cuff|(?:gluco|flow |oxi|\b)meter|monitor|readings?\b(?! (?:or|medical|things|and|the))"
        r"|weigh(?:ing)? (?:your|her|him)self|daily weights?|a scale(?! of| from)",
        r"(?:check|test|track|measur)\w* (?:\w+ ){0,2}"
        r"(?:sugars?|glucose|pressure|weight|oxygen|pulse|at home)"
        r"|blood (?:sugar|pressure)s?\b(?! (?:pill|med))|what (?:kinds? of )?numbers",
        r"(?:your|any|home|morning|today's) (?:\w+ )?weights?\b(?! (?:gain|loss|change))"
        r"|weigh(?:ed|s)?\b(?! on)",
        r"(?:your|home|any) (?:\w+ )?(?:numbers|sugars|glucose|levels?|measurements)\b"
        r"|the scale\b(?! of| from)",
        r"peak flow|oxygen (?:level|sat)|bp\b|vital(?:s| signs)|heart rate|finger ?stick|keep\w* a log",
        r"(?:check|measur|track)\w* anything",
        r"machine (?:read|say|show)|(?:device|app|watch) (?:for|to) (?:that|check|track)",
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
        r"|(?:er|ed|hospital|emergency room) (?:visit|stay)",
        r"(?:re)?admi(?:tted|ssion)|inpatient|emergency (?:care|room|department|visit|treatment)|urgent care",
        r"(?:in|at|to|any|or) (?:the |an? )?(?:hospital|er|ed)\b|overnight (?:stay|anywhere|in)",
        r"(?:called|had to call|needed) (?:an ambulance|911)",
        r"seen (?:\w+ )?urgently",
    ),
    "falls": cue(
        r"fall(?:s|en|ing)?\b(?! (?:asleep|or stay|behind|by the|back))(?<!the fall)|fell\b(?! asleep)"
        r"|trip(?:ped|ping)|stumbl|tumble|spills?\b|slipped|balance|steady on|unstead|grab bars|rugs",
        r"slips\b|footing|steady (?:when|walk)|(?:up|yourself) on the (?:floor|ground)",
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
    "food": cue(
        r"food(?<!with food)|groceri|grocery|meals?\b|enough to eat|hungry|fridge|pantry",
        r"without eating|afford to eat|snap\b(?! at)|hunger",
    ),
    "housing": cue(
        r"housing|rent\b|mortgage|evict|landlord|homeless|shelter|place to (?:live|stay|sleep)"
        r"|living (?:situation|arrangement)",
        r"where (?:are you|do you|you are|you|is s?he) (?:\w+ly )?(?:liv|stay)"
        r"|(?:los\w+|keep\w*) (?:your|her|his|the) (?:home|house|apartment|place)|roof over|mold",
        r"(?:home|house|apartment|where you live) (?:\w+ )?(?:stable|steady|secure)"
        r"|somewhere to (?:live|stay)",
        r"(?:stable|steady|permanent) (?:home|place|address)|(?:have|need|forced|asked) to move\b(?! around)",
        r"own (?:or rent|your (?:own )?(?:home|house|place))|foreclos",
        r"home situation",
    ),
    "transport": cue(
        r"transport|rides?\b|driv(?:e|es|ing)\b|car\b|bus\b"
        r"|(?:get|gets|getting|gotten|make it|making it|travel\w*) to (?:\w+'?s? ){0,4}"
        r"(?:appointment|clinic|doctor|pharmacy|visit|office|dialysis)",
        r"a lift\b|vehicle|(?:takes?|brings?) you to\b|get(?:s|ting)? (?:there|places)\b",
    ),
    "utilities": cue(
        r"utilit|electric|heat(?:ing)?\b|(?:gas|water|power|energy) (?:bill|compan)|shut ?off|lights\b"
        r"|(?:other|household|the|your) bills",
        r"(?:the|your|or|and) (?:power(?! of)|gas|water(?! pill))\b(?! (?:do|you|intake))|light bill"
        r"|disconnect(?:ion|ed)?\b(?! from)",
        r"(?:cut|turn(?:ed)?) off (?:your )?(?:service|power|gas|water)|(?:house|home|place) (?:warm|cool)"
        r"|air condition",
    ),
    "safety": cue(
        r"(?:feel|feels|feeling|are you|is s?he) (?:\w+ly )?(?:and \w+ly )?(?:un)?safe"
        r"|safe (?:at|in|where|with)|abus(?:e|ing|ive)|violen"
        r"|threaten(?!\w* (?:to (?:cut|shut|turn|disconnect|evict)|with))|threats\b|afraid of (?:any|some)"
        r"|(?:personal|home|your|or|and) safety(?! plan)|safety (?:at home|concern)",
        r"(?:any|some)(?:one|body)\b.{0,50}(?:hurt|harm|hit|scar|yell|scream|insult"
        r"|taking (?:advantage|your money))",
        r"(?:home|house|place|things|it) (?:\w+ ){0,2}(?:un)?safe\b(?! to| for me)"
        r"|(?:be|being|a) safe\b(?! (?:time|number|to))",
        r"safety (?:in|where|with)|mistreat|neglect|been (?:hit|pushed|hurt by|harmed)",
        r"(?:scared|frightened|fearful) (?:of|by) (?:any|some)"
        r"|(?:afraid|scared) (?:at home|of (?:your|a) (?:partner|spouse))",
        r"(?:any|some)(?:one|body)\b.{0,30}(?:frighten|intimidat|bully)|feel (?:\w+ ){0,2}secure",
    ),
    "support": cue(
        r"(?:support|help)(?:s|ing)? (?:you )?(?:out|at home|system|network|around)|social support|caregiv"
        r"|lonel|isolat|live (?:alone|with|by)|lives? (?:alone|with)",
        r"family|friends?\b|neighbo|(?:lean|count|rely|depend) on"
        r"|who (?:\w+ ){0,2}(?:helps?|at home|around|call|lives)"
        r"|(?:any|some)(?:one|body) (?:\w+ ){0,4}(?:help|to call|to talk)"
        r"|(?:kind of|what|enough|any) support do|other people|any(?:one|body) (?:who )?check",
        r"(?:have|get|getting|need) (?:any |enough |the |some )?(?:help|support"
        r"|assistance)\b(?! (?:pay|afford|with (?:the |your )?(?:cost|bill|rent)))",
        r"who (?:\w+ ){0,3}(?:there for|looks? after|cares? (?:for|of)|turn to|live with|supports?|checks?)",
        r"liv\w+ on your own|(?:home|living) (?:alone|by yourself)"
        r"|(?:any|some)(?:one|body) (?:else )?(?:at home|there for)",
        r"(?:give|lend)s? (?:you )?a hand|in your corner\?|people (?:around|nearby|to|you can)|comes? by",
    ),
    "work": cue(
        r"(?:are you|still|currently) working(?! (?:with|on|for you|well|from))|job\b(?<!my job)|employ"
        r"|(?:your|of|for|about|is|has) work\b(?! (?:for|better|best))|work (?:schedule|hours)|for a living"
        r"|retired"
    ),
    "substances": cue(
        r"alcohol|drink(?:s|ing)?\b(?! (?:enough|water|fluid))|beer|wine|liquor"
        r"|(?:recreational|illegal|illicit|street|any|other|use|using) drugs?|drug use|substance|marijuana"
        r"|cannabis|opioid|non medical",
        r"drugs\b(?<!which drugs)(?<!what drugs)(?<!prescription drugs)(?<!your drugs)|pot\b|weed\b"
        r"|recreational|cocaine|meth\b|heroin|booze",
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
        r"matters? to you|important for you|care (?:most about|about most)|success look|wish for"
        r"|work(?:ing)? towards?",
        r"what (?:\w+ ){1,2}(?:want|hope) (?:for|from|most)|(?:like|love|want) to (?:\w+ ){1,3}again"
        r"|could change",
        r"hop(?:e|ing) (?:i|we) can",
        r"(?:main|top|biggest) thing|get better at|(?:want|like) to keep doing|good day look",
    ),
    "contact_preference": cue(
        r"(?:reach|contact|call|phone|text) (?:you|her|him)\b(?! (?:mrs?|ms|by your))"
        r"|be (?:contacted|reached)|best (?:way|time|number|day)|time of day|contact (?:method|preference)"
        r"|voicemail|leave a message",
        r"(?:which|what) (?:days?|times?) (?:\w+ ){0,5}(?:best|better|easiest)|preferred (?:way|time|day)"
        r"|(?:days?|times?) (?:\w+ ){0,5}works?\b|mornings?,? (?:or )?(?:afternoon|evening)"
        r"|phone,? (?:calls?,? )?(?:or )?text|texting|(?:at|is) this (?:phone )?number|portal"
        r"|call (?:you )?back|hear from me|(?:stay|keep) in touch"
        r"|(?:next|follow up|our) (?:call|check in)",
        r"(?:mon|tues|wednes|thurs|fri)day|next week|prefer\w* (?:phone|time|day|a call|morning|way)",
        r"(?:when|how|days?|times?|best|better|okay|ok) (?:\w+ ){0,4}(?:i|we|me|us) (?:to |should "
        r"|can )?(?:call|ring|phone|reach|text)\b(?! (?:your|the|dr|an?|911)\b)",
        r"(?:time|day)s? (?:\w+ ){0,2}(?:to (?:call|ring|reach)|suits?\b"
        r"|(?:is|are) (?:best|better|good|easiest))",
        r"get (?:in touch|a?hold of)|(?:method|way|means|form) of (?:contact|communic)|e ?mail",
        r"(?:calls?|phone|letters?|texts?|mail),? or (?:a |by )?(?:phone|call|text|letter|mail)",
        r"(?:mornings|afternoons|evenings|weekends) (?:\w+ )?(?:better|best|okay|good|work)"
        r"|your schedule (?:\w+ )?look",
        r"(?:stay|keep|be) in contact|(?:what|which) (?:phone )?number (?:should|can|is)",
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
    r"how (?:are|have) you (?:been )?(?:feeling|felt)|what (?:has|is) (?:been )?bothering",
)
GREETING = cue(r"how are you(?: doing)?(?: today| this \w+)?(?:, \w+)?\?|how (?:is|has) your (?:day|morning)")
FEELING_NOW = cue(r"how (?:are|have|do) you (?:been )?(?:feel|feeling|felt)\b(?! about)")
