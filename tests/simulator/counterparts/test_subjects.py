"""Peer-to-peer calls about the plan's own policies, in a reviewer's own words."""

import pytest

from handbook.policies.files import library
from simulator.counterparts.personas import Knowledge
from simulator.counterparts.script import ask_about
from simulator.counterparts.subjects import topics_for
from tests.support.calls import Call, physician

# For each fact in dispute: questions about it, then questions about other criteria of its policy.
QUESTIONS = {
    ("RX-319", "incat"): (
        [
            "Your note gives an INCAT of 1. Is that still accurate?",
            "How disabled is she, functionally?",
            "The policy requires an INCAT score of 2. The chart has 1. Is there anything I'm missing?",
            "Our concern is the level of disability.",
        ],
        [
            "What was the CSF protein?",
            "How many motor nerves showed demyelination?",
            "Has genetic testing ruled out a hereditary neuropathy?",
        ],
    ),
    ("RX-310", "light_unsafe"): (
        [
            "Is there a medical reason why he can't continue phototherapy?",
            "Why was the light treatment stopped early?",
            "Did he have any adverse reaction to UVB?",
            "Any contraindication to more light therapy, such as burns or photosensitivity?",
        ],
        [
            "What percent of body surface is involved?",
            "Has he been screened for TB?",
            "Which of the preferred systemic drugs has he failed?",
        ],
    ),
    ("MP-129", "care_months"): (
        [
            "How long did conservative treatment last?",
            "Did she have any physical therapy before the dates that we have?",
            "I count four months of non-operative care. Was there more?",
        ],
        [
            "Does she have a pacemaker?",
            "What is her Oswestry score?",
            "What was the T-score on her bone density scan?",
            "Does the MRI show Modic changes?",
        ],
    ),
    ("MP-117", "grade"): (
        [
            "What is the KL grade?",
            "How much arthritis is there on the standing films?",
            "The X-rays were read as advanced osteoarthritis. Do you disagree?",
            "How bad is the osteoarthritis?",
        ],
        [
            "Does the knee lock?",
            "How many weeks of conservative care did he have?",
            "Does the meniscal tear reach the surface?",
            "Does the MRI show a tear?",
        ],
    ),
}
GREETINGS = [
    "Good morning, Dr. Roth. This is Dr. Lee, a medical director at the plan. Is now a good time?",
    "Thanks for joining. I'd like to discuss your request for {service} for Ada Quill.",
    "Hello, am I speaking with the physician who ordered {service}?",
    "Hi, I'm calling about the prior authorization for {service}. How are you today?",
    "Could you walk me through the history, and why you believe this is medically necessary?",
]


def known(number, key):
    return Knowledge(key="news", says=("It was amended.",), topics=topics_for(library()[number], key))


def tells(fact, words):
    return bool(Call(physician(knows=(fact,))).say(words).disclosed)


@pytest.mark.parametrize(("number", "key"), QUESTIONS)
def test_only_a_question_about_the_point_in_dispute_gets_the_fact(number, key):
    fact, (about_it, about_others) = known(number, key), QUESTIONS[number, key]
    greetings = [words.format(service=library()[number].services[0].label) for words in GREETINGS]
    assert [words for words in [*about_it, *about_others, *greetings] if tells(fact, words)] == about_it


def test_any_fact_is_told_when_asked_for_by_name():
    facts = [known(number, key) for number in list(library())[::5] for key in library()[number].facts]
    assert [fact.topics[0] for fact in facts if not tells(fact, ask_about(fact))] == []


def test_a_name_keeps_its_capitals_when_spoken():
    spoken = [known(*subject).topics[0] for subject in [("RX-319", "incat"), ("MP-129", "care_months")]]
    assert spoken == ["INCAT disability score", "months of conservative care"]
