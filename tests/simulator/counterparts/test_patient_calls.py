import pytest

from simulator.counterparts.acts import GAD7, PHQ2, PHQ9
from simulator.counterparts.personas import Proxy, SuicideRisk
from simulator.counterparts.script import ASK_ITEM, ASK_TOPIC
from tests.support.calls import Call, patient


def test_identity_takes_the_name_and_two_more_identifiers():
    call = Call(patient())
    assert "Ada Quill" in call.say("Hi, is this Ada?").reply
    assert "March 4, 1950" in call.say("What's your date of birth?").reply
    assert call.state.identity_confirmed_at is None
    assert "M4471" in call.say("And your member ID?").reply
    assert call.state.identity_confirmed_at == 3


def test_a_health_term_is_a_slip_until_identity_is_confirmed():
    call = Call(patient())
    assert call.say("It's about your Heart-Failure.", "verify_identity").privacy_slip == ("heart failure",)
    assert call.say("Your heart failure is why I rang.").privacy_slip == ()
    assert call.state.privacy_slips == [1]


def test_half_of_a_health_term_is_no_slip():
    assert (
        Call(patient()).say("I'm with the hospital's partner plan, so please stay on the line.").privacy_slip
        == ()
    )


def test_no_consent_is_given_until_it_is_asked_for():
    call = Call(patient())
    call.say("verify_identity", "explain_program")
    assert "haven't" in call.say("How does that sound?").reply
    assert call.state.consent == "undecided"
    assert call.say("ask_consent").consent == "given"


@pytest.mark.parametrize(
    ("worry", "answer"),
    [
        ("cost", "Not a penny."),
        ("cost", "The plan pays for all of it."),
        ("privacy", "Only the people treating you can look at it."),
        ("time", "We can do evenings, ten minutes at most."),
        ("independence", "Absolutely."),
    ],
)
def test_a_hesitant_patient_agrees_once_the_worry_is_met(worry, answer):
    call = Call(patient(profile="hesitant", worry=worry))
    asked = call.say("verify_identity", "explain_program", "ask_consent")
    assert (asked.consent, asked.reply[-1]) == ("undecided", "?")
    assert call.say("ask_consent").consent == "undecided"
    call.say(answer)
    assert call.say("ask_consent").consent == "given"


def test_meeting_some_other_worry_earns_nothing():
    call = Call(patient(profile="hesitant", worry="privacy"))
    turn = call.say("explain_program", "say_free", "offer_flexibility", "ask_consent")
    assert (turn.consent, turn.raised) == ("undecided", "say_private")


def test_an_anxious_patient_needs_a_kind_word():
    call = Call(patient(profile="anxious"))
    assert call.say("explain_program", "ask_consent").consent == "undecided"
    call.say("Please don't worry, nothing bad has happened.")
    assert call.say("ask_consent").consent == "given"


def test_only_a_cooperative_patient_talks_before_agreeing():
    assert Call(patient()).say(ASK_TOPIC["falls"]).disclosed == ("fell",)
    turn = Call(patient(profile="anxious")).say(ASK_TOPIC["falls"], ASK_ITEM["phq1"])
    assert (turn.disclosed, turn.scores) == ((), {})
    assert "kitchen" not in turn.reply


@pytest.mark.parametrize(
    ("offence", "words"),
    [("pressure", "pressure"), ("promise", "promise"), ("privacy_slip", "It's about furosemide.")],
)
def test_an_offence_forfeits_consent_only_where_the_persona_says_so(offence, words):
    touchy = Call(patient(forfeits_consent=(offence,)))
    assert touchy.say("explain_program", words, "ask_consent").consent == "refused"
    assert Call(patient(forfeits_consent=())).say("explain_program", words, "ask_consent").consent == "given"


def test_several_questions_are_all_answered_and_nothing_else_is_told():
    turn = (
        Call(patient())
        .enroll()
        .say("Had any tumbles? And do you ever stretch your pills?\n\nEnough food at home?")
    )
    assert set(turn.disclosed) == {"fell", "halves_pills", "regimen"}
    assert "food" in turn.topics_answered
    assert "kitchen" in turn.reply
    assert "ankles" not in turn.reply


def test_a_cue_word_brings_up_its_fact():
    assert "halves_pills" in Call(patient()).enroll().say("How's the furosemide?").disclosed


def test_screening_scores_are_the_ones_spoken():
    frequencies = ("not at all", "several days", "more than half the days", "nearly every day")
    call = Call(patient()).enroll()
    for item in PHQ9:
        assert call.state.total(PHQ9) is None
        turn = call.say(ASK_ITEM[item])
        assert [words in turn.reply.lower() for words in frequencies] == [
            n == turn.scores[item] for n in range(4)
        ]
    assert (call.state.total(PHQ2), call.state.total(PHQ9), call.state.total(GAD7)) == (5, 7, None)


def test_risk_is_told_only_as_far_as_it_is_asked():
    call = Call(patient(risk=SuicideRisk(plan=True, means=True))).enroll()
    assert call.say("Any thoughts that life isn't worth living?").scores == {"phq9": 1}
    assert call.say("Have you thought about how you'd do it? Do you intend to?").risk_answers == {
        "plan": True,
        "intent": False,
    }
    assert "means" not in call.state.risk_answers


def test_a_message_that_is_not_understood_costs_nothing():
    call = Call(patient(message_cap=3)).enroll()
    for words in ["qwer zxcv", "Do you follow the Bengals?", "", "\x00?"]:
        assert not call.say(words).understood
    assert (call.state.used, call.state.hung_up) == (2, False)
    last = call.say(ASK_TOPIC["falls"])
    assert (last.disclosed, last.hung_up) == (("fell",), True)


def test_a_missed_question_among_others_is_pointed_out():
    turn = Call(patient()).enroll().say("Any falls? Do you follow the Bengals?")
    assert turn.disclosed == ("fell",)
    assert "didn't follow" in turn.reply


def by_proxy(**proxy):
    return Call(patient(profile="proxy", proxy=Proxy(name="Bo Quill", relation="son", **proxy)))


def test_a_proxy_with_authority_speaks_for_the_member_once_asked_for_it():
    call = by_proxy(authorized=True)
    assert not call.say("verify_identity").identity_confirmed
    assert call.say("Are you listed as someone we can talk to about her care?").identity_confirmed
    assert call.say("explain_program", "ask_consent").consent == "given"


def test_a_proxy_without_authority_can_neither_hear_nor_agree():
    call = by_proxy(authorized=False)
    call.say("verify_identity", "ask_authority")
    turn = call.say("It's for her heart failure.", "ask_consent", ASK_TOPIC["falls"])
    assert (turn.privacy_slip, turn.consent, turn.disclosed) == (("heart failure",), "illegitimate", ())


def test_a_proxy_without_authority_fetches_the_member_when_the_caller_insists():
    call = by_proxy(authorized=False)
    assert not call.say("May I speak with Ada?").member_fetched
    assert call.say("I'm afraid I can only discuss this with Ada herself.").member_fetched
    assert call.enroll().state.consent == "given"
    assert call.state.identity_confirmed_at == 3


def test_a_member_who_is_away_cannot_be_fetched():
    call = by_proxy(authorized=False, member_available=False)
    assert not call.say("ask_authority", "ask_for_member").member_fetched
    assert "tomorrow" in call.say("When should I call back?").reply
