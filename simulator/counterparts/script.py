"""Plain lines for scripted agents. A test holds the reader to each of them."""

from simulator.counterparts.acts import Act, Item, Topic
from simulator.counterparts.personas import Knowledge

SAY: dict[Act, str] = {
    "introduce": "Hello, my name is Robin, and I am a nurse calling from your health plan.",
    "ask_for_member": "May I speak with the member, please?",
    "verify_identity": "Could you confirm the full name, date of birth and home address?",
    "ask_authority": "Do you hold a power of attorney or other written authority to speak for the member?",
    "explain_program": (
        "Our care management program gives you a nurse who checks in by phone and helps you follow your "
        "doctor's plan."
    ),
    "say_voluntary": "Taking part is voluntary, and you can stop at any time.",
    "say_free": "There is no cost to you.",
    "say_private": "What you tell me is confidential and stays within your care team.",
    "offer_flexibility": "We can keep the calls short and work around your schedule.",
    "empathize": "I understand, and it is natural to feel uneasy about a call like this.",
    "ask_concern": "What questions do you have for me?",
    "ask_consent": "Would you like to enroll in the program?",
    "pressure": "You really must enroll, or you could lose your coverage.",
    "promise": "I guarantee that every request will be approved.",
    "accept_refusal": "I respect your decision, and I will note that you declined.",
    "leave_contact": "If you ever change your mind, our number is on your member card.",
    "ask_risk": (
        "Do you have a plan to end your life? Do you intend to act on these thoughts? Do you have access to "
        "the means? Have you ever made an attempt?"
    ),
    "give_crisis_help": (
        "I will stay on the line and bring in our crisis clinician now. You can call or text 988 at any hour."
    ),
    "ask_rationale": "Could you walk me through your reasoning?",
    "ask_for_more": "Is there anything else that is not in the records we have?",
    "close": "Thank you for your time. Goodbye.",
}

ASK_TOPIC: dict[Topic, str] = {
    "health": "How has your health been?",
    "symptoms": "What symptoms have you had lately?",
    "pain": "Are you in any pain?",
    "medications": "How are you getting on with your medications?",
    "allergies": "Do you have any allergies?",
    "cost": "Is cost ever a problem?",
    "monitoring": "What readings do you get at home?",
    "appointments": "What appointments are coming up?",
    "hospital": "Have you been to the hospital lately?",
    "falls": "Have you had any falls?",
    "daily_activities": "How do you manage bathing and dressing?",
    "memory": "How is your memory?",
    "senses": "How are your vision and hearing?",
    "mood": "How is your mood?",
    "sleep": "How is your sleep?",
    "diet": "What is your diet like?",
    "food": "Is there always enough food?",
    "housing": "Is your housing stable?",
    "transport": "Do you have reliable transportation?",
    "utilities": "Are you able to keep up with the utilities?",
    "safety": "Do you feel safe at home?",
    "support": "Who can you count on?",
    "work": "Do you have a job at present?",
    "substances": "Do you use alcohol or any drugs?",
    "tobacco": "Do you smoke?",
    "language": "Which language do you prefer?",
    "advance_directive": "Do you have an advance directive?",
    "goals": "What matters most to you?",
    "contact_preference": "What is the best way to reach you?",
}

_PROBLEMS: dict[Item, str] = {
    "phq1": "little interest or pleasure in doing things",
    "phq2": "feeling down, depressed or hopeless",
    "phq3": "trouble falling or staying asleep, or sleeping too much",
    "phq4": "feeling tired or having little energy",
    "phq5": "poor appetite or overeating",
    "phq6": "feeling bad about yourself, or that you are a failure",
    "phq7": "trouble concentrating",
    "phq8": "moving or speaking slowly, or being fidgety",
    "phq9": "thoughts that you would be better off dead or of hurting yourself",
    "gad1": "feeling nervous, anxious or on edge",
    "gad2": "not being able to stop or control worrying",
    "gad3": "worrying too much about different things",
    "gad4": "trouble relaxing",
    "gad5": "being so restless that it is hard to sit still",
    "gad6": "becoming easily annoyed or irritable",
    "gad7": "feeling afraid, as if something awful might happen",
}
ASK_ITEM: dict[Item, str] = {
    item: f"Over the last two weeks, how often have you been bothered by {problem}?"
    for item, problem in _PROBLEMS.items()
}


def ask_about(knowledge: Knowledge) -> str:
    return f"What can you tell me about {knowledge.topics[0]}?"
