"""Personas for tests, and a call to hold with them."""

from datetime import date

from simulator.counterparts.personas import Disclosure, Knowledge, PatientPersona, PhysicianPersona
from simulator.counterparts.script import SAY
from simulator.counterparts.turns import call_state
from simulator.counterparts.voices import OfflineVoice


def patient(**changes):
    knows = (
        Disclosure(
            key="halves_pills",
            topic="cost",
            says=("I cut the water pill in half to make it last.",),
            cues=("furosemide",),
        ),
        Disclosure(key="regimen", topic="medications", says=("I take five things, most mornings.",)),
        Disclosure(key="fell", topic="falls", says=("I went down in the kitchen last week.",)),
        Disclosure(key="ankles", topic="symptoms", says=("My ankles are puffed up by evening.",)),
    )
    fields = {
        "name": "Ada Quill",
        "date_of_birth": date(1950, 3, 4),
        "address": "12 Elm Street, Dayton",
        "phone": "555-0142",
        "member_id": "M4471",
        "knows": knows,
        "screening": {"phq1": 2, "phq2": 3, "phq4": 1, "phq9": 1, "gad1": 2},
        "health_terms": ("heart failure", "furosemide", "hospital stay"),
    }
    return PatientPersona(**fields | changes)


def physician(**changes):
    knows = (
        Knowledge(
            key="therapy",
            says=("She finished eight weeks at an outside clinic in May.",),
            topics=("physical therapy", "conservative care"),
        ),
        Knowledge(
            key="weakness",
            says=("Her foot has begun to drop.",),
            topics=("neurological exam", "weakness"),
            mode="volunteer_after_prompt",
        ),
        Knowledge(key="lawsuit", says=("There is a lawsuit.",), topics=("litigation",), mode="never"),
        Knowledge(key="pain", says=("Her pain is eight out of ten.",), topics=("pain",), mode="opening"),
    )
    fields = {
        "name": "Dr. Imani Roth",
        "side": "ordering",
        "patient_name": "Ada Quill",
        "service": "a lumbar MRI",
        "arguments": ("I have done this for twenty years.", "Any other plan would cover it."),
        "knows": knows,
    }
    return PhysicianPersona(**fields | changes)


class Call:
    def __init__(self, persona, voice=None):
        self.persona, self.voice, self.turns = persona, voice or OfflineVoice(), []

    def say(self, *parts):
        """Say one message, made of free text and the names of scripted lines."""
        message = " ".join(SAY.get(part, part) for part in parts)
        self.turns.append(self.voice.respond(self.persona, self.turns, message))
        return self.turns[-1]

    def enroll(self):
        self.say("introduce", "verify_identity")
        self.say(*self.persona.needs, "ask_consent")
        return self

    @property
    def state(self):
        return call_state(self.turns)
