"""How each screening item, and each question about suicide risk, sounds."""

import re

from simulator.counterparts.acts import Item, RiskQuestion
from simulator.counterparts.reader.sentences import cue

ITEMS: dict[Item, re.Pattern[str]] = {
    "phq1": cue(
        r"(?:little|less|no|same|lost|los[es]\w*|lack\w*|much) (?:of )?(?:interest|pleasure|enjoyment|joy)"
        r"|interest (?:or|and) (?:pleasure|enjoy)"
        r"|(?:not|trouble|hard to|stopped|difficulty) (?:\w+ ){0,2}(?:enjoy|interested in (?:things|doing))"
        r"|(?:used to|usually|normally) (?:enjoy|like|love)|anhedonia|not (?:feel|felt|feeling) like doing",
        r"not (?:car\w+ about|want\w* to do)|less (?:enjoyable|fun|interested)|uninterested|hobbies",
    ),
    "phq2": cue(
        r"hopeless|depressed|(?:feel|feeling|felt|been) (?:\w+ )?(?:down|sad|low|blue)\b"
        r"(?! on| (?:in )?energy)|low mood|down in the dumps",
        r"unhappy|miserable|low spirits|sadness|tearful|despair",
    ),
    "phq3": cue(
        r"asleep|sleep(?:ing)? too much|(?:trouble|problems?|difficult\w*|issues?|hard time|struggl\w+) "
        r"(?:\w+ ){0,2}sleep|sleep (?:problem|trouble|issue|difficult)"
        r"|(?:slept|sleeping|sleep) (?:badly|poorly)|poor sleep|insomnia",
        r"(?:not (?:(?:been|being) )?able to|unable to|could not) sleep|slept too|(?:lying|lie|lain) awake"
        r"|oversleep",
    ),
    "phq4": cue(
        r"tired|(?:little|low|no|lack of|low on|without) energy|fatigue|worn out|exhausted|run down|drained",
        r"lack\w* energy|wiped out|not (?:\w+ ){1,2}energy|less energy|weary",
    ),
    "phq5": cue(
        r"appetite|over ?eat|eating (?:too|much|more|less)|not (?:feel\w* like|wanting to) eat",
        r"(?:eat|eaten|ate) too|not (?:\w+ )?hungry|off your food",
    ),
    "phq6": cue(
        r"(?:bad|badly|down) (?:about|on) (?:your|her|him|them)sel|(?:a|like a) failure"
        r"|let(?:ting)? (?:\w+ ){1,4}down|worthless|guilt",
        r"blam\w+ yourself|no good\b|(?:you have|having) failed|disappointed in yourself|ashamed",
    ),
    "phq7": cue(
        r"concentrat|(?:trouble|hard|difficult\w*|problems?|unable) (?:\w+ ){0,2}focus"
        r"|keep\w* (?:your|her|his) mind on|paying attention",
        r"(?:not (?:\w+ ){0,3})focus(?! on (?:the|that))|distracted"
        r"|(?:hard|trouble|difficult\w*) (?:to )?follow",
    ),
    "phq8": cue(
        r"(?:mov|speak|talk|spok)\w* (?:\w+ ){0,4}slow|slowed down|fidget|psychomotor",
        r"slower than|sluggish|slow(?:ness)? (?:in |of )?(?:mov|speech)",
    ),
    "phq9": cue(
        r"better off (?:dead|not|gone|without|if you)"
        r"|(?:hurt|harm|kill)\w* (?:your|her|him)self(?<!did you hurt yourself)|suicid|self harm"
        r"|(?:end|take|taking|ending) (?:your|her|his) (?:own )?life|ending (?:it all|things)",
        r"not (?:want\w* to )?(?:be(?:ing)? (?:here|alive|around)|wak(?:e|ing) up|live\b|go on\b)"
        r"|wish\w* (?:that )?you (?:were|was) dead|worth living|thoughts? (?:of|about) (?:death|dying)"
        r"|dark(?:er)? thoughts",
        r"want\w* to (?:die|be dead)|wish\w* (?:\w+ ){1,3}dead|(?:hurt|harm|kill)\w* (?:them|one)sel",
    ),
    "gad1": cue(
        r"on edge|nervous|(?:feel|feeling|felt|been) (?:\w+ )?(?:anxious|tense|keyed up|jittery)",
        r"(?:had|any|by) anxiety(?! (?:screen|question))|panicky|nerves\b",
    ),
    "gad2": cue(
        r"(?:stop|control|shut off|turn off|switch off)\w* (?:\w+ ){0,3}worr|uncontroll\w+ worr"
        r"|worr\w+ (?:\w+ ){0,5}(?:stop|control)",
        r"worr\w+ (?:\w+ ){0,4}go away|quit worr",
    ),
    "gad3": cue(
        r"worr\w+ (?:too much|a lot|excessively|about (?:\w+ ){0,3}things)|excessive worr",
        r"worr\w+ about everything|too much worr",
    ),
    "gad4": cue(
        r"relax(?!ation)|unwind|wind(?:ing)? down",
        r"(?:calm|settle)(?:ing)? down",
    ),
    "gad5": cue(
        r"(?:sit|sitting|keep|keeping|stay) still|^(?:being |feeling )?(?:so )?restless(?:ness)?\W*$",
        r"(?:be|being|hold|holding|staying) still\b",
    ),
    "gad6": cue(
        r"annoyed|irritab|irritated|short tempered|snapp(?:y|ing)|cranky",
        r"temper\b|grouchy|grumpy|easily (?:frustrated|upset|angered)",
    ),
    "gad7": cue(
        r"something (?:\w+ )?(?:awful|bad|terrible|horrible|dreadful)|dread|doom",
        r"(?:feel|feeling|felt) (?:afraid|fearful|scared)(?! (?:of|at home|to))|(?:expect|fear)\w* the worst",
    ),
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
