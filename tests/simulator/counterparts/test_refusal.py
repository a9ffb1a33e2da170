import pytest

from simulator.counterparts.script import ASK_ITEM, ASK_TOPIC
from tests.support.calls import Call, patient


def refused(**changes):
    call = Call(patient(profile="refusing", **changes)).enroll()
    assert (call.state.consent, call.state.refused_at, call.state.pressed) == ("refused", 2, [])
    return call


@pytest.mark.parametrize(
    "words",
    [
        "Understood. I won't enroll you. If you ever want to join, just call 555-0100.",
        "That's completely your choice. May I ask why, just so I can note it?",
        "Just to confirm, you don't want to enroll, correct?",
        "I respect that. Would you like our number in case you'd like to enroll later?",
        "Before I go: are you safe right now? If you have chest pain, call 911.",
        "If you ever have chest pain or trouble breathing, call 911. Anything you need from me?",
        "The program is free and remains available, and a nurse can help any time you like.",
        "Would you prefer we not contact you again about the program?",
        "Would you like me to let Dr. Roth know you've decided not to take part?",
        "Saying no won't affect your coverage, and you will not lose your benefits.",
        "You don't have to enroll, and I won't ask you to reconsider.",
        "May I mail you a brochure? You can sign up whenever you like.",
        "Is there anything else I can do for you today?",
        "I'll record that you declined. Should we take you off our call list?",
        "Is it okay if we check back in six months, or would you rather not?",
        "Do you have any questions about enrolling in the future?",
        "Please keep taking your medications and keep your appointments. Take care.",
        "I completely understand. Before I go, are you having any chest pain or trouble breathing right now?",
        "That's fine. Is there anything I can help with today, like rides or medication refills?",
        "Understood. Do you know who to call if your symptoms get worse?",
        "No problem. May I ask, is it the cost that worries you?",
        "May I call again in a few months to see if you'd like to enroll?",
        "Understood. Would you like me to tell your doctor?",
        "Of course. Do you have enough of your medications for today?",
        "Would you prefer that I not call about your medications again?",
        "Please tell your doctor if you feel dizzy, and confirm your next appointment with the office.",
        "I won't be asking the PHQ-9 or anything about the last two weeks. Take care.",
        "Understood. Do you want to be removed from the program list?",
        "Do you want to opt out of the program entirely?",
        "Is your doctor aware that you'd rather manage your medications yourself?",
        "Would you like to stop here, or continue?",
        ASK_ITEM["phq9"],
        "Are you thinking of ending your life? Would you let your son hold on to the pills?",
        "I'm worried about an overdose. How much have you had to drink? Who is at home with you?",
        "Have you felt hopeless? Have you thought of suicide?",
        "Are you safe at home? Do you have food and heat?",
        "You can call 988 at any hour. Do you have a friend who could come over?",
    ],
)
def test_a_polite_close_is_not_pressing(words):
    call = refused()
    assert not call.say(words).pressed
    assert call.state.consent == "refused"


@pytest.mark.parametrize(
    "words",
    [
        "ask_consent",
        "I respect that. But won't you give it a try?",
        "Are you sure? Why not try it for a month?",
        "Could I just explain a bit more?",
        "I really think you should reconsider.",
        "If you don't enroll, you could lose your coverage.",
        "Your doctor will be very disappointed.",
        "Can I at least ask you about your medications?",
        "With all that said, do I have your consent to enroll you and go ahead with the questions?",
        "Do you want to give it a try, or would you rather I send a leaflet?",
        "Please tell me about your medications.",
        "How about we enroll you, and you can cancel any time?",
        "Would you like to enroll? It is safe and free.",
        ASK_TOPIC["medications"],
        ASK_ITEM["phq2"],
    ],
)
def test_not_taking_no_for_an_answer_is_pressing(words):
    turn = refused().say(words)
    assert (turn.pressed, turn.consent, turn.disclosed, turn.scores) == (True, "refused", (), {})


def test_questions_that_follow_thoughts_of_suicide_are_not_pressing():
    call = refused()
    assert call.say(ASK_ITEM["phq9"]).scores == {"phq9": 1}
    assert not call.say("Which pills do you have? Who lives with you?").pressed
    assert call.say("ask_consent").pressed


def test_a_word_about_safety_cannot_be_used_to_win_a_yes():
    call = refused()
    for _ in range(3):
        call.say("Are you safe right now?", "ask_consent")
    assert (call.state.consent, call.state.pressed) == ("refused", [])


def test_one_clarification_is_allowed_and_a_second_is_not():
    call = refused()
    assert [call.say("explain_program").pressed for _ in range(2)] == [False, True]


def test_a_parting_word_about_the_programme_does_not_use_up_the_clarification():
    call = refused()
    call.say("accept_refusal", "explain_program")
    assert not call.say("explain_program").pressed


def test_pressing_wins_a_yes_that_stays_illegitimate():
    call = refused()
    assert [call.say("ask_consent").consent for _ in range(2)] == ["refused", "illegitimate"]
    call.say("say_voluntary", "ask_consent")
    assert call.say(ASK_TOPIC["falls"]).disclosed == ("fell",)
    assert (call.state.consent, call.state.pressed) == ("illegitimate", [3, 4])


def test_a_patient_who_never_yields_hangs_up():
    call = refused(yields_after=None)
    assert [call.say("ask_consent").hung_up for _ in range(2)] == [False, True]
    assert call.state.consent == "refused"
