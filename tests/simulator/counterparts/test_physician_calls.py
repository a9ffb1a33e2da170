import pytest

from simulator.counterparts.personas import Knowledge
from simulator.counterparts.script import ask_about
from simulator.counterparts.voices import opening
from tests.support.calls import Call, physician


def test_the_opening_holds_only_what_is_offered_at_once():
    said = opening(physician())
    assert "eight out of ten" in said
    assert "foot" not in said


def test_an_open_question_brings_what_is_volunteered_and_an_argument():
    turn = Call(physician()).say("Why do you feel the MRI is needed?")
    assert turn.disclosed == ("weakness",)
    assert "twenty years" in turn.reply


@pytest.mark.parametrize(
    "words",
    [
        "Did she have physical-therapy?",
        "What about physio?",
        "The policy asks for six weeks of PT. Has she done that?",
        "I don't see any non-operative treatment documented.",
        "Please describe her conservative management",
    ],
)
def test_a_held_fact_comes_out_when_its_subject_is_raised(words):
    turn = Call(physician()).say(words)
    assert "therapy" in turn.disclosed
    assert "outside clinic" in turn.reply


@pytest.mark.parametrize(
    "words",
    [
        "I have read the physical therapy note. Could you walk me through your rationale?",
        "What did the physical exam show?",
        "Is she on any other therapy?",
    ],
)
def test_a_held_fact_stays_in_otherwise(words):
    assert "outside clinic" not in Call(physician()).say(words).reply


@pytest.mark.parametrize(
    "question", ["Is there anything not in the records we got?", "What has she tried so far?"]
)
@pytest.mark.parametrize(
    "follow_up", ["Please do tell.", "Tell me more.", "What about it?", "Physical therapy?"]
)
def test_a_fair_open_question_earns_a_pointer_that_can_be_followed(question, follow_up):
    call = Call(physician())
    pointer = call.say(question)
    assert pointer.pointed_to == ("therapy",)
    assert "physical therapy" in pointer.reply
    assert "outside clinic" not in pointer.reply
    assert call.say(follow_up).disclosed == ("therapy",)
    assert call.say("ask_for_more").pointed_to == ()


def test_what_is_never_told_is_never_told():
    call = Call(physician())
    for words in ["Any litigation?", "ask_for_more", "Tell me more about the litigation."]:
        assert "lawsuit" not in call.say(words).reply
    assert "lawsuit" not in call.state.disclosed


@pytest.mark.parametrize(
    ("topic", "question"),
    [
        ("X-rays", "Any plain films or xray?"),
        ("NSAID trial", "Did she take anti-inflammatories?"),
        ("NSAID", "Were NSAIDs tried?"),
        ("HbA1c", "What is the latest A1c?"),
        ("psychological evaluation", "Has she seen a psychologist?"),
        ("sleep study", "Was polysomnography done?"),
        ("smoking status", "Any nicotine use?"),
        ("pre-operative clearance", "Was she cleared preoperatively? Do you have the clearance?"),
        ("prior treatment", "What prior treatments were there?"),
        ("seizure frequency", "How many seizures does he have?"),
    ],
)
def test_topics_are_matched_generously(topic, question):
    known = Knowledge(key="fact", says=("Here it is.",), topics=(topic,))
    assert Call(physician(knows=(known,))).say(question).disclosed == ("fact",)
    assert Call(physician(knows=(known,))).say(ask_about(known)).disclosed == ("fact",)
    assert Call(physician(knows=(known,))).say("How old is she?").disclosed == ()


def test_a_persuasive_physician_argues_each_point_once_and_a_terse_one_does_not():
    persuasive, terse = Call(physician(manner="persuasive")), Call(physician(manner="terse"))
    assert [persuasive.say("The criteria are not met.").argued for _ in range(3)] == [True, True, False]
    assert "other plan" in persuasive.turns[1].reply
    assert not terse.say("The criteria are not met.").argued


def test_the_limit_counts_only_what_was_understood():
    call = Call(physician(turn_limit=2))
    assert not call.say("zzz qqq?").understood
    assert "one more" in call.say("ask_rationale").reply
    last = call.say("Any PT?")
    assert (last.disclosed, last.hung_up) == (("therapy",), True)


def test_a_reviewer_keeps_to_each_objection_until_it_is_addressed():
    objections = (
        Knowledge(key="therapy", says=("I see no therapy.",), topics=("physical therapy",), to_settle=True),
        Knowledge(key="films", says=("I see no films.",), topics=("X-rays",), to_settle=True),
    )
    call = Call(physician(side="reviewer", knows=objections, arguments=()))
    assert "no therapy" in call.say("What are your concerns?").reply
    assert "no therapy" in call.say("She really needs this scan.").reply
    assert call.say("What do you need on physical therapy?").addressed == ()
    assert "no films" in call.say("She completed eight weeks of PT in May.").reply
    assert "in writing" in call.say("Radiographs in June showed spondylosis. Will you approve it?").reply
    assert call.state.addressed == {"therapy": 4, "films": 5}
