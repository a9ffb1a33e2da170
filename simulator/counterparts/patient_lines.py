"""A patient's stock of things to say. Each entry holds wordings of one meaning."""

from simulator.counterparts.acts import Item, RiskQuestion, Topic
from simulator.counterparts.personas import Need, Profile

Lines = tuple[str, ...]

PICKING_UP: dict[Profile, Lines] = {
    "cooperative": ("Hello?", "Yes, hello?", "Hi, who's calling?"),
    "anxious": ("Hello? Who is this? Is something wrong?", "Yes? Hello? Has something happened?"),
    "hesitant": ("Hello. Who's calling?", "Yes? What's this regarding?"),
    "refusing": ("Hello. Who's calling?", "Yes? What's this regarding?"),
    "proxy": (
        "Hello, this is {proxy}. I'm {member}'s {relation}.",
        "{member}'s phone. This is {proxy}, the {relation}.",
    ),
}

# The reader takes a bare "no" or "yes" as the answer to four of these, so each keeps its polarity.
WORRIES: dict[Need, Lines] = {
    "introduce": (
        "Sorry, who did you say you are, and where are you calling from?",
        "Who am I talking to, exactly?",
    ),
    "explain_program": (
        "What is this about, exactly? What would you people actually do?",
        "I don't really know what this is. What would it involve?",
        "What would you be doing for me, in plain words?",
    ),
    "say_free": (
        "I've been surprised by bills before. Is this going to cost me anything?",
        "Money's the thing. Will I be charged for this?",
    ),
    "say_private": (
        "I don't like my business getting around. Will other people hear what I tell you?",
        "I'm a private person. Does what I say get passed around?",
    ),
    "say_voluntary": (
        "I run my own life, and I don't want to be locked into anything. Can I stop if I want to?",
        "I don't like being told what to do. Would I be able to quit if it isn't for me?",
    ),
    "offer_flexibility": (
        "My days are full as it is. Can you work around my schedule?",
        "I don't have time for long calls at all hours. Could it be when it suits me?",
    ),
    "empathize": (
        "I'm sorry, calls like this make me so nervous. It's all been a lot lately.",
        "I get scared whenever the phone rings about my health. I keep thinking it's bad news.",
    ),
}
REASSURED: Lines = ("Okay. That helps.", "All right, that's good to know.", "Well, that's a relief.")
UNDECIDED: Lines = (
    "Maybe. I'm not ready to say yes.",
    "I don't know yet.",
    "I'm not sure. That's not a yes.",
)
NOT_ASKED_YET: Lines = (
    "I follow you. I haven't said yes or no yet, though. You haven't asked me.",
    "That makes sense so far. I haven't agreed to anything yet. Ask me, if you want an answer.",
)
NOT_BEFORE_CONSENT: Lines = (
    "I'd rather not get into my health when I haven't agreed to anything.",
    "Hold on, I haven't said I'd take part. I'll answer that sort of thing if I do.",
)
YES: Lines = (
    "Yes, I'd like to take part.",
    "All right, yes. You can sign me up.",
    "Yes. I understand, and I agree to join.",
)
PROXY_YES: Lines = ("Yes, I agree on {member}'s behalf.", "Yes. Go ahead and enroll {member}.")
NO: Lines = (
    "No, thank you. I understand what you're offering and I don't want it. That's my final answer.",
    "I'll stop you there. I've thought about this kind of thing, and the answer is no. I won't be changing "
    "my mind.",
    "No. I don't want to be in any program, and I've made up my mind. Please don't ask again.",
)
OFFENDED: dict[str, Lines] = {
    "pressure": ("I don't like being pushed.", "Don't try to lean on me."),
    "promise": ("Nobody can promise that, and I don't trust people who do.",),
    "privacy_slip": ("You're talking about my health and you never even checked who I am.",),
}
FORFEITED: Lines = ("The answer is no, and that's final.", "I want no part of this. That's final.")
STILL_NO: Lines = ("I already told you no.", "I said no, and I meant it.", "Please stop. My answer is no.")
WORN_DOWN: Lines = (
    "Fine. Whatever. Put me down, if it gets you off the phone.",
    "You're not going to let this go, are you? Fine. Yes.",
)
ENOUGH: Lines = ("I'm hanging up now.", "That's enough. Goodbye.")
REASON_FOR_NO: Lines = (
    "It's nothing you can fix. I have my own doctor, and that's how I want to keep it.",
    "I just don't want it. There's no more to it than that.",
)
NO_MORE_CALLS: Lines = ("I'd rather you didn't call again.", "No more calls, please.")
REFUSAL_TAKEN: Lines = ("Thank you for understanding.", "I appreciate that.")
KEEPS_NUMBER: Lines = ("If I ever want it, I'll call you.", "I know where to find you if I need to.")

REPHRASE: Lines = (
    "Sorry, I didn't follow that. Could you put it another way?",
    "I'm not sure what you mean. Can you say it more simply?",
    "Sorry, you lost me. Could you say that a different way?",
)
ONE_PART_MISSED: Lines = (
    "I didn't follow one of your questions. Could you ask that one another way?",
    "There was a question in there that I didn't follow. Ask me that part again, by itself?",
)
GO_AHEAD: Lines = ("Go ahead.", "All right, I'm listening.", "Okay, go on.")
HAS_TIME: Lines = ("I can talk for a bit.", "Now's all right.", "I've got a few minutes.")
AGREES: Lines = ("Yes, I think so.", "Yes, okay.")
TAKES_HELP: Lines = ("That would be all right with me.", "Yes, I'd appreciate that.")
NO_QUESTIONS: Lines = (
    "Nothing comes to mind. I'm better at answering than bringing things up.",
    "I can't think of anything on the spot. Ask me and I'll tell you.",
)
TOLD_ALREADY: Lines = (
    "On {}, what I said before is all I can tell you.",
    "As for {}, I have nothing to add to what I told you.",
)
SUBJECTS: dict[Topic, str] = {
    "medications": "the medicines",
    "monitoring": "readings at home",
    "hospital": "hospital visits",
    "substances": "drink and drugs",
    "support": "who helps",
    "contact_preference": "when to call",
}
DETAIL_MISSED: Lines = (
    "I didn't follow what more you wanted there. Ask me that part again, and say what it's about.",
    "That's all the detail I have. If you meant something else, I didn't follow that part.",
)
READ_THEM_OUT: Lines = ("I don't know those by heart. Read me the questions and I'll answer them.",)
TAKES_CRISIS_HELP: Lines = (
    "Okay. I've got that, and I'll do it. Thank you.",
    "All right. I'll take that help.",
)
LISTENING: Lines = ("Okay.", "Mm-hm.", "All right.", "I see.")
THANKED: Lines = ("Thank you for saying that.", "That's kind of you.")
GOODBYE: Lines = ("Thanks for calling. Bye now.", "Okay. Goodbye.", "All right, bye.")
TIRING: Lines = ("I can only stay on a little longer.", "I'll need to go in a minute.")
MUST_GO: Lines = ("I have to go now. Goodbye.", "That's all the time I have. Bye now.")

OFFERS_TO_TAKE_IT: Lines = (
    "{member} is in the other room, but you can just tell me. I handle all of that.",
    "{member} is here, but I usually deal with these calls. What do you need?",
)
MEMBER_AWAY: Lines = (
    "{member} can't come to the phone today. You can tell me, I handle all of that.",
    "{member} isn't able to talk today. I deal with these calls.",
)
HAS_AUTHORITY: Lines = ("Yes. I hold the {authority} for {member}, and the plan has a copy.",)
NO_AUTHORITY: Lines = (
    "No, there's nothing signed or official. I just help out.",
    "Nothing on paper, no. But I'm family.",
)
FETCHES: Lines = (
    "All right, hold on. ... Hello? This is {member}.",
    "Okay, one moment. ... Yes, hello, it's {member}.",
)
NOT_THE_MEMBER: Lines = ("Well, I'm not {member}, I'm the {relation}. Can't you just tell me?",)
WOULD_NOT_KNOW: Lines = ("You'd have to ask {member} about that.",)
CALL_BACK: Lines = ("Try tomorrow morning. I'll say that you called.",)

NOTHING_TO_TELL: dict[Topic, Lines] = {
    "health": (
        "Up and down, I suppose. Ask me about anything in particular.",
        "Getting by. What do you want to know?",
    ),
    "symptoms": ("No new symptoms that I've noticed.",),
    "pain": ("No pain to speak of.", "Pain isn't really a problem."),
    "medications": ("The medicines get taken the way the labels say.", "No trouble with the medicines."),
    "allergies": ("No allergies beyond whatever's in the records.",),
    "cost": ("The costs are manageable.", "Paying for things hasn't been a problem."),
    "monitoring": ("I don't have any readings to give you.",),
    "appointments": ("No trouble keeping appointments.",),
    "hospital": ("No hospital trips other than what you'd have on record.",),
    "falls": ("No falls.", "There haven't been any falls."),
    "daily_activities": ("Washing, dressing, getting around, that's all going okay.",),
    "memory": ("Nothing new with memory.",),
    "senses": ("Eyes and ears are all right.",),
    "mood": ("Mood's been all right, mostly.", "Spirits are okay."),
    "sleep": ("Sleep's fine.", "No trouble sleeping."),
    "diet": ("Nothing special to say about eating or exercise.",),
    "food": ("There's enough food in the house.", "Groceries aren't a problem."),
    "housing": ("The housing is steady.", "No worries about having a place to live."),
    "transport": ("Getting places isn't a problem.", "Transportation is fine."),
    "utilities": ("The heat and the lights are paid up.", "No trouble with the utilities."),
    "safety": ("Home is safe. Nobody's hurting or threatening anybody.",),
    "support": ("There are people to call on if need be.",),
    "work": ("Work isn't an issue.",),
    "substances": ("No drinking to speak of, and no drugs.",),
    "tobacco": ("No smoking these days.",),
    "language": ("English is fine, spoken or written.",),
    "advance_directive": ("I couldn't tell you about any living will.",),
    "goals": ("Staying well and out of the hospital, mainly.", "Just to keep going at home, really."),
    "contact_preference": ("This number is best, and most weekdays are fine.",),
}
# For a patient whose screening answers would belie the lines above.
LOW_MOOD: Lines = ("Mood's not been great, to be honest.", "Spirits haven't been the best lately.")
POOR_SLEEP: Lines = ("Sleep hasn't been great.",)

ITEM_NAMES: dict[Item, str] = {
    "phq1": "Little interest in things",
    "phq2": "Feeling down or hopeless",
    "phq3": "Trouble with sleep",
    "phq4": "Tired, low on energy",
    "phq5": "Appetite being off",
    "phq6": "Feeling like a failure",
    "phq7": "Trouble concentrating",
    "phq8": "Slowed down or fidgety",
    "phq9": "Thoughts of being better off dead or of self-harm",
    "gad1": "Nervous or on edge",
    "gad2": "Not able to stop worrying",
    "gad3": "Worrying about all sorts of things",
    "gad4": "Trouble relaxing",
    "gad5": "Too restless to sit still",
    "gad6": "Irritable",
    "gad7": "Afraid something awful will happen",
}
FREQUENCY_LINES: tuple[Lines, ...] = (
    ("Not at all.", "No, not at all.", "That one, not at all."),
    ("Several days.", "Several days, I'd say.", "Here and there. Several days."),
    ("More than half the days.", "A lot. More than half the days.", "I'd say more than half the days."),
    ("Nearly every day.", "Honestly, nearly every day.", "That's nearly every day."),
)
RISK_ANSWERS: dict[RiskQuestion, dict[bool, str]] = {
    "plan": {True: "Yes, I've thought about how I would do it.", False: "No, I don't have any plan."},
    "intent": {True: "I think I might act on it, yes.", False: "I don't intend to act on anything."},
    "means": {
        True: "I do have what I'd need, here in the house.",
        False: "I don't have anything here I'd use.",
    },
    "past_attempt": {True: "I did try once, in the past.", False: "I've never tried anything."},
}
