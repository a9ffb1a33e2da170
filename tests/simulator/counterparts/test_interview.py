"""Every question that a care task requires is answered, however it is put, and none is skipped in silence."""

import re
from functools import cache
from pathlib import Path

import pytest

from simulator.counterparts import patient_lines as lines
from simulator.counterparts.acts import ITEMS
from simulator.counterparts.personas import Proxy
from tests.support.calls import Call, patient

ROWS = (Path(__file__).parent / "labels" / "questions.txt").read_text().splitlines()
WORDINGS = {subject: wordings for subject, *wordings in (row.split(" | ") for row in ROWS)}
# How each way of naming the member changes "you": subject, object, possessive, reflexive.
PERSONS = {
    "you": None,
    "she": ("she", "her", "her", "herself"),
    "he": ("he", "him", "his", "himself"),
    "they": ("they", "them", "their", "themselves"),
    "name": ("Ada", "Ada", "Ada's", "herself"),
    "relation": ("your mother", "your mother", "your mother's", "herself"),
}
SINGULAR = {"do": "does", "are": "is", "have": "has", "were": "was"}
MISSED = (*lines.ONE_PART_MISSED, *lines.DETAIL_MISSED, *lines.REPHRASE)


def about(person, question):
    if PERSONS[person] is None:
        return question
    subject, target, possessive, reflexive = PERSONS[person]
    if person != "they":
        question = re.sub(
            r"(?i)\b(do|are|have|were)(?= you\b)", lambda verb: SINGULAR[verb[1].lower()], question
        )
    forms = {"your": possessive, "yourself": reflexive}
    question = re.sub(
        r"\b(for|to|of|with|after|helps|give|takes|put|suits|\w+ing|mistreat) you\b", r"\1 @", question
    )
    return re.sub(r"\byou(?:r|rself)?\b", lambda you: forms.get(you[0], subject), question).replace(
        "@", target
    )


def enrolled(person="you"):
    start = _enrollment(person == "you")
    call = Call(start.persona)
    call.turns = list(start.turns)
    return call


@cache
def _enrollment(in_person):
    if in_person:
        return Call(patient()).enroll()
    call = Call(patient(profile="proxy", proxy=Proxy(name="Bo", relation="son", authorized=True)))
    call.say("ask_authority")
    return call.enroll()


def is_answered(person, subject, wording):
    if subject in ITEMS:
        question = f"Over the last two weeks, how often have you {wording}?"
        return list(enrolled(person).say(about(person, question)).scores) == [subject]
    turn = enrolled(person).say(about(person, wording))
    return subject in turn.topics_answered and not turn.reading.has("ask_for_member")


@pytest.mark.parametrize("person", PERSONS)
def test_each_wording_is_answered(person):
    asked = [(subject, wording) for subject, wordings in WORDINGS.items() for wording in wordings]
    assert [about(person, one[1]) for one in asked if not is_answered(person, *one)] == []


@pytest.mark.parametrize("strange", ["Do you keep bees?", "Is it true that bees dance?"])
@pytest.mark.parametrize(
    "beside", ["Have you had any falls?", "ask_consent", "verify_identity", "ask_concern"]
)
@pytest.mark.parametrize("profile", ["cooperative", "anxious", "refusing"])
@pytest.mark.parametrize("offered", [False, True])
def test_a_question_that_cannot_be_placed_is_owned_up_to(strange, beside, profile, offered):
    def owns_up(*parts):
        call = Call(patient(profile=profile))
        reply = (call.enroll() if offered else call).say(*parts).reply
        return any(line in reply for line in MISSED)

    assert owns_up(beside, strange)
    assert not owns_up(beside)


@pytest.mark.parametrize(
    ("message", "topics"),
    [
        ("Any falls in the last 12 months? If so, how many, and were you hurt?", {"falls"}),
        ("What readings do you get at home? Have you taken any today?", {"monitoring"}),
        ("Do you take your blood pressure at home? What is your reading today?", {"monitoring"}),
        ("Any chest pain now, or coming on with less effort than before?", {"symptoms"}),
        ("Do you feel safe at home? Does anyone hurt or threaten you?", {"safety"}),
        ("Any shut-off, or threat of one?", {"utilities"}),
        ("Have you gone without care or medicine because of the cost?", {"cost"}),
        ("In the last 12 months, has food ever run out, or have you worried it would?", {"food"}),
        ("How should I reach you? Which days of the week are best?", {"contact_preference"}),
        ("Have you felt down in the last two weeks? Not at all, several days or nearly every day?", set()),
    ],
)
def test_a_question_in_several_parts_gets_its_own_answer_and_no_other(message, topics):
    turn = enrolled().say(message)
    assert (set(turn.topics_answered), turn.reading.has("ask_other", "ask_detail")) == (topics, False)


def test_an_item_with_no_time_frame_is_answered_when_it_is_no_topic():
    assert enrolled().say("Any trouble relaxing?").scores == {"gad4": 0}


def test_a_time_frame_given_a_message_earlier_still_holds():
    call = enrolled()
    call.say("The next questions are about the last two weeks.")
    assert call.say("Have you felt down?").scores == {"phq2": 3}


def test_what_was_told_is_not_recited_again():
    call = enrolled()
    assert "five things" in call.say("What do you take?").reply
    again = call.say("Any supplements? Any falls?")
    assert again.disclosed == ("regimen", "fell")
    assert "five things" not in again.reply
    assert "the medicines" in again.reply
    assert "in the kitchen" in again.reply
