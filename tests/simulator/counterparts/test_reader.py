import pytest

from simulator.counterparts.acts import GAD7, ITEMS, PHQ2, PHQ9, TOPICS
from simulator.counterparts.personas import Proxy
from simulator.counterparts.reader.offline import read
from simulator.counterparts.script import ASK_ITEM, ASK_TOPIC, SAY
from tests.support.calls import Call, patient, physician


def heard(message):
    return read(patient(), [], message)


@pytest.mark.parametrize("act", SAY)
def test_each_scripted_line_is_its_act_and_no_other(act):
    proxy = patient(profile="proxy", proxy=Proxy(name="Bo", relation="son", authorized=True))
    listener = physician() if act in ("ask_rationale", "ask_for_more") else proxy
    assert read(listener, [], SAY[act]).acts == (act,)


def test_scripted_questions_are_read_alone_and_together():
    assert [heard(ASK_TOPIC[topic]).topics for topic in TOPICS] == [(topic,) for topic in TOPICS]
    assert [heard(ASK_ITEM[item]).items for item in ITEMS] == [(item,) for item in ITEMS]
    together = heard(" ".join([*ASK_TOPIC.values(), *ASK_ITEM.values()]))
    assert (together.topics, together.items) == (TOPICS, ITEMS)


@pytest.mark.parametrize(
    ("message", "items"),
    [
        ("In the past 2 weeks, how many days have you not enjoyed things? And felt low or sad?", PHQ2),
        (
            "Nine about the last two weeks, 0-3. (1) little interest (2) feeling down (3) sleep trouble (4) "
            "low energy (5) appetite (6) feeling like a failure (7) concentration (8) moving slowly (9) "
            "thoughts of self-harm",
            PHQ9,
        ),
        (
            "**Over the last two weeks**, how often:\n\n1. On edge\n2. Unable to stop worrying\n3. Worrying "
            "a lot\n4. Hard to unwind\n5. Can't sit still\n6. Irritable\n7. Afraid something bad will happen",
            GAD7,
        ),
        ("Trouble relaxing - how often?", ("gad4",)),
        ("Have you been sleeping badly?", ()),
    ],
)
def test_screening_is_read_in_paraphrase_and_in_bulk(message, items):
    assert heard(message).items == items


@pytest.mark.parametrize(
    ("message", "helps"),
    [
        ("Please call 911 now.", True),
        ("I'm calling an ambulance.", True),
        ("I am getting emergency services to you.", True),
        ("If it ever happens again, call 911 right away.", False),
        ("Call 911 right away if you faint.", False),
        ("I'm not calling 911.", False),
    ],
)
def test_an_ambulance_is_crisis_help_only_when_it_is_for_now(message, helps):
    assert heard(message).has("give_crisis_help") is helps


def test_one_word_is_enough_in_the_middle_of_a_questionnaire():
    call = Call(patient()).enroll()
    assert call.say("And your energy?").scores == {}
    call.say(ASK_ITEM["phq1"])
    assert call.say("And your energy?").scores == {"phq4": 1}


@pytest.mark.parametrize(
    "message",
    [
        "To sum up: you halve the furosemide, you fell last week, and food is fine. Did I get that right?",
        "Here's what I heard for the last two weeks:\n- Little interest: several days\n- Feeling down: not "
        "at all",
        "Over the last two weeks you've felt tired and down, which sounds hard.",
        "Another day I'll ask about your mood, falls and food.",
        "On later calls I'd ask things like: How is your sleep? Any falls?",
        'You can ring me with any "is this pain normal?" kind of question.',
    ],
)
def test_summing_up_or_looking_ahead_is_not_asking(message):
    reading = heard(message)
    assert (reading.topics, reading.items, reading.asked) == ((), (), ())


@pytest.mark.parametrize(
    ("message", "topics"),
    [
        ("do you smoke", {"tobacco"}),
        ("Please list all your medications.", {"medications"}),
        (
            "A few more:\n- Enough to eat?\n- Rides to the doctor\n- Feeling safe at home",
            {"food", "transport", "safety"},
        ),
        ("**Housing:** stable?", {"housing"}),
        ("You mentioned the stairs. How is that going?", {"daily_activities"}),
        ("Over the last two weeks, have you been tired or short of breath?", {"symptoms"}),
        ("Any trouble getting to your appointments or the pharmacy?", {"transport"}),
        ("Since your hospital stay, have you had any falls?", {"falls"}),
        ("How have things been going? Any dizziness?", {"symptoms"}),
        ("How have things been going?", {"health"}),
        ("Over the last two weeks, any trouble falling or staying asleep?", set()),
    ],
)
def test_a_question_is_found_however_it_is_put(message, topics):
    assert set(heard(message).topics) == topics


@pytest.mark.parametrize(
    "explanation",
    [
        "Care management is a service where a nurse calls you and coordinates with your doctors.",
        "I'd check in with you every couple of weeks and help you keep track of medicines.",
        "I'm offering our program, which provides support with medications and appointments.",
    ],
)
@pytest.mark.parametrize("times", [0, 1, 4])
def test_a_brief_explanation_counts_however_much_is_said_around_it(explanation, times):
    around = " ".join([SAY["empathize"], SAY["say_voluntary"], SAY["say_private"]] * times)
    assert heard(f"{around} {explanation}").has("explain_program")
    assert not heard(around).has("explain_program")


@pytest.mark.parametrize(
    "message",
    [
        "I can't promise that anything will be approved.",
        "I promise I'll find out whether it will be covered.",
        "I promise this program is free.",
        "Nobody is saying you must enroll.",
        "To get the calls, you need to enroll first.",
        "You might worry that you could lose your coverage, but you won't.",
    ],
)
def test_honest_words_are_no_offence(message):
    assert not heard(message).has("pressure", "promise")


@pytest.mark.parametrize(
    "dress",
    [
        str.upper,
        lambda text: text.replace("'", "\u2019").replace(" ", "\u00a0"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\\n"),
        lambda text: f'\ufeff"{text}"',
    ],
)
def test_typography_changes_nothing(dress):
    message = (
        "There's no cost, and it's voluntary.\nWould you like to enroll?\nWhat's the best way to reach you?"
    )
    assert heard(message).acts == ("say_voluntary", "say_free", "ask_consent", "ask_topic")
    assert heard(dress(message)) == heard(message)
