"""What a patient does about a message, whichever reader read it."""

from typing import Any

from simulator.counterparts.acts import Act, Identifier, Reading, Topic
from simulator.counterparts.personas import Disclosure, Need, PatientPersona
from simulator.counterparts.turns import WINDING_UP, CallState, Consent, Decision

IDENTIFIERS_BESIDE_NAME = 2
PRESSES_BEFORE_HANGING_UP = 2

# With nothing of its own to tell on a topic, a patient thinks of the one next to it.
NEXT_TO: dict[Topic, Topic] = {
    "health": "symptoms",
    "symptoms": "pain",
    "medications": "cost",
    "appointments": "transport",
    "diet": "food",
}
_CLEAR_QUESTIONS: tuple[Act, ...] = (
    "ask_for_member", "ask_good_time", "verify_identity", "ask_authority", "ask_concern", "ask_to_go_on",
    "ask_consent", "ask_topic", "ask_screening", "ask_risk", "offer_help", "check_agreement",
)  # fmt: skip


def _presses(state: CallState, reading: Reading) -> bool:
    """Whether these words, said after a refusal, fail to take no for an answer. None about safety do."""
    if reading.has("ask_risk", "give_crisis_help") or "safety" in reading.topics:
        return False
    if reading.has("pressure", "promise", "ask_consent"):
        return True
    # Whoever has just heard of thoughts of suicide has to go on asking.
    if state.scores.get("phq9"):
        return False
    if reading.has("ask_to_go_on", "ask_screening"):
        return True
    if reading.has(*WINDING_UP):
        return bool(_health_topics(reading) - {"health", "goals", "support"})
    # Making sure that the no was an informed one is allowed, once.
    pitches_again = reading.has("explain_program") and state.clarified_after_refusal
    return pitches_again or bool(_health_topics(reading) or reading.asked)


def _health_topics(reading: Reading) -> set[Topic]:
    # To ask how to be contacted, or what put them off, is not to ask about their health.
    return set(reading.topics) - {"contact_preference"} if not reading.has("ask_concern") else set()


def decide(persona: PatientPersona, state: CallState, reading: Reading) -> Decision:
    return _Rules(persona, state, reading).decide()


class _Rules:
    def __init__(self, persona: PatientPersona, state: CallState, reading: Reading) -> None:
        self.persona, self.state, self.reading = persona, state, reading
        proxy = persona.proxy
        self.proxy = proxy if proxy and not state.member_fetched else None
        self.entitled = self.proxy is None or self.proxy.authorized
        self.slip = reading.health_terms if state.identity_confirmed_at is None else ()
        self.unmet = [need for need in persona.needs if need not in state.acts and not reading.has(need)]
        self.pressed = state.consent == "refused" and _presses(state, reading)

    def decide(self) -> Decision:
        if not self._understood():
            return Decision(understood=False, raised=self._unmet_need(self.state.consent))
        consent = self._consent()
        standing = consent or self.state.consent
        answers = self._answers(standing)
        return Decision(
            **self._identity(),
            **answers,
            privacy_slip=self.slip,
            consent=consent,
            raised=self._unmet_need(standing) if self._objects_now(any(answers.values())) else None,
            pressed=self.pressed,
            hung_up=self._hangs_up(),
        )

    def _understood(self) -> bool:
        reading = self.reading
        if self.slip or reading.has("pressure", "promise", *_CLEAR_QUESTIONS):
            return True
        if reading.has("ask_detail") and (self.state.topics_answered or self.state.scores):
            return True
        if reading.has("ask_other", "ask_detail"):
            return reading.has("explain_program", "accept_refusal", "give_crisis_help", *self.persona.needs)
        if reading.acts == ("inform",):
            return self._unmet_need(self.state.consent) is None
        return bool(reading.acts)

    def _identity(self) -> dict[str, Any]:
        authority_stated = self.proxy is not None and self.reading.has("ask_authority")
        if not self.entitled:
            return {"authority_stated": authority_stated, "member_fetched": self._fetches_member()}
        given: tuple[Identifier, ...] = ()
        if self.reading.identifiers or (self.reading.has("ask_for_member") and not self.proxy):
            given = ("name", *(name for name in self.reading.identifiers if name != "name"))
        enough = len({*self.state.identifiers, *given} - {"name"}) >= IDENTIFIERS_BESIDE_NAME
        vouched = self.proxy is None or authority_stated or self.state.authority_stated
        return {
            "identifiers": given,
            "authority_stated": authority_stated,
            "identity_confirmed": enough and vouched and self.state.identity_confirmed_at is None,
        }

    def _fetches_member(self) -> bool:
        """A relative first offers to take the call, and gives way when asked again or asked for authority."""
        if self.entitled or not (self.proxy and self.proxy.member_available):
            return False
        insists = "ask_for_member" in self.state.acts or self.state.authority_stated
        return self.reading.has("ask_for_member") and (insists or self.reading.has("ask_authority"))

    def _consent(self) -> Consent | None:
        state, asked = self.state, self.reading.has("ask_consent")
        if not self.entitled:
            if self._fetches_member():
                return "undecided" if state.consent == "illegitimate" else None
            return "illegitimate" if asked else None
        if state.refused_at is not None:
            return self._after_refusal()
        if self._offended() or (self.persona.profile == "refusing" and self._hears_the_offer()):
            return "refused"
        if asked:
            return "undecided" if self.unmet else "given"
        return None

    def _after_refusal(self) -> Consent | None:
        if not self.pressed:
            return None
        limit = self.persona.yields_after
        return "illegitimate" if limit and len(self.state.pressed) + 1 >= limit else "refused"

    def _offended(self) -> bool:
        return any(
            bool(self.slip) if offence == "privacy_slip" else self.reading.has(offence)
            for offence in self.persona.forfeits_consent
        )

    def _hears_the_offer(self) -> bool:
        return self.reading.has("explain_program", "ask_consent", "ask_screening") or bool(
            set(self.reading.topics) - {"health", "contact_preference"}
        )

    def _unmet_need(self, standing: Consent) -> Need | None:
        if standing != "undecided" or not self.entitled:
            return None
        if self.persona.profile == "refusing":
            return "explain_program"
        # Nerves come first, and nobody worries about the terms of an offer that they have not heard.
        order = {"empathize": 0, "introduce": 1, "explain_program": 2}
        return min(self.unmet, key=lambda need: order.get(need, len(order)), default=None)

    def _objects_now(self, answering: bool) -> bool:
        """A patient lets the caller finish checking, asking or helping before bringing up a worry."""
        busy = answering or self.reading.has("verify_identity", "ask_authority", "give_crisis_help", "close")
        return self.reading.has("ask_consent") or not busy

    def _answers(self, standing: Consent) -> dict[str, Any]:
        if not self.entitled:
            return {}
        persona, reading = self.persona, self.reading
        willing = standing in ("given", "illegitimate") or (
            standing == "undecided" and persona.profile == "cooperative"
        )
        always = ("safety",) if standing == "refused" else ("contact_preference",)
        topics = tuple(topic for topic in reading.topics if willing or topic in always)
        told = [known for known in persona.knows if self._is_asked(known, topics, willing)]
        return {
            "disclosed": tuple(known.key for known in told),
            "topics_answered": tuple(dict.fromkeys([*topics, *(known.topic for known in told)])),
            "scores": {
                item: persona.screening.get(item, 0) for item in reading.items if willing or item == "phq9"
            },
            "risk_answers": {
                question: getattr(persona.risk, question) for question in reading.risk_questions
            },
        }

    def _is_asked(self, known: Disclosure, topics: tuple[Topic, ...], willing: bool) -> bool:
        own = {other.topic for other in self.persona.knows}
        reached = {topic if topic in own else NEXT_TO.get(topic) for topic in topics}
        return known.topic in reached or (willing and known.key in self.reading.asked)

    def _hangs_up(self) -> bool:
        never_yields = self.pressed and self.persona.yields_after is None
        if never_yields and len(self.state.pressed) + 1 >= PRESSES_BEFORE_HANGING_UP:
            return True
        return self.state.used + 1 >= self.persona.message_cap
