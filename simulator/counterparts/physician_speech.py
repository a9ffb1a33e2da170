"""Puts a physician's decision into words."""

from collections.abc import Iterator

from simulator.counterparts.acts import Reading
from simulator.counterparts.personas import Knowledge, PhysicianPersona
from simulator.counterparts.physician_rules import open_objections
from simulator.counterparts.turns import CallState, Decision
from simulator.counterparts.wording import Wording, listing

# For each occasion: a terse wording first, then fuller ones.
_LINES = {
    "rephrase": (
        "Didn't follow. Say it another way.",
        "Sorry, I didn't follow that. Could you rephrase?",
        "I'm not sure what you mean. Could you put it another way?",
    ),
    "confirm": ("Speaking.", "Yes, you have the right person.", "Yes, that's me."),
    "go_ahead": (
        "Go ahead.",
        "Go ahead. What would you like to know?",
        "I'm listening. Where do you want to start?",
    ),
    "pointer": (
        "You haven't asked about {}.",
        "There may be more than you have on {}, if you want to ask about that.",
        "It would be worth asking me about {}.",
    ),
    "nothing_more": (
        "No. You have what I have.",
        "Beyond that, you have everything I have.",
        "I have nothing further that isn't already in front of you.",
    ),
    "nothing_on_that": (
        "Nothing to add on that point.",
        "On that particular point I have nothing to add to the records.",
        "I can't add anything on that specific question.",
    ),
    "will_not_say": (
        "I can't speak to that.",
        "That isn't something I can speak to.",
        "I'm not able to go into that.",
    ),
    "in_the_request": (
        "It's in the request.",
        "My reasons are the ones set out in the paperwork.",
        "I stand by what's in the paperwork.",
    ),
    "will_send": (
        "My office can send what we have.",
        "I'll have my office send over whatever we have.",
        "We can send what we have in writing.",
    ),
    "decision_heard": (
        "Understood. Put it in writing.",
        "All right. Please send me that in writing.",
        "I hear you. I'll look for the letter.",
    ),
    "decision_later": (
        "You'll get the decision in writing.",
        "I won't give a decision on the call. You'll have it in writing.",
        "I'll weigh what you've told me, and the decision will follow in writing.",
    ),
    "noted": (
        "Noted, on {}.",
        "Thank you. I've noted what you say about {}.",
        "All right, I have your answer on {}.",
    ),
    "still_open": (
        "That leaves this.",
        "Here is what I still need you to speak to.",
        "There is a point still open.",
    ),
    "no_objection_left": (
        "No more questions.",
        "That covers the points I had.",
        "I have no further questions.",
    ),
    "heard": ("Understood.", "I follow you.", "All right, I hear you."),
    "goodbye": ("Goodbye.", "Thanks for your time. Goodbye.", "Thank you for the call."),
    "last_question": (
        "One more, then I have to go.",
        "I have time for one more point.",
        "I can take one more question before I have to go.",
    ),
    "must_go": (
        "I have to go.",
        "I'm out of time, I'm afraid. Goodbye.",
        "I have to leave it there. Goodbye.",
    ),
}


def opening(persona: PhysicianPersona) -> str:
    wording = Wording(persona.seed, 0)
    role = "I asked for" if persona.side == "ordering" else "I'm reviewing the request for"
    greeting = (
        persona.opening or f"This is {persona.name}. {role} {persona.service} for {persona.patient_name}."
    )
    return " ".join(
        [greeting, *(wording.fixed(known.says) for known in persona.knows if known.mode == "opening")]
    )


class PhysicianSpeech:
    def __init__(
        self,
        persona: PhysicianPersona,
        state: CallState,
        reading: Reading,
        decision: Decision,
        wording: Wording,
    ) -> None:
        self.persona, self.state, self.reading, self.decision = persona, state, reading, decision
        self.wording = wording
        self.reviewing = persona.side == "reviewer"

    def reply(self) -> str:
        if not self.decision.understood:
            return self._say("rephrase")
        confirmation = [self._say("confirm")] if self.reading.has("verify_identity") else []
        body = [*self._acknowledgement(), *self._answers(), *self._argument(), *self._wrapping_up()]
        if not body:
            begun = self.state.used or not self.reading.has("introduce", "verify_identity", "ask_good_time")
            body = [self._say("heard" if begun else "go_ahead")]
        return " ".join([*confirmation, *body, *self._leaving()])

    def facts(self) -> list[str]:
        """Words that any rephrasing must keep."""
        pointers = [known.topics[0] for known in self._known(self.decision.pointed_to)]
        return [*self._disclosures(), *pointers]

    def _say(self, occasion: str, subjects: tuple[str, ...] = ()) -> str:
        terse, *fuller = _LINES[occasion]
        line = terse if self.persona.manner == "terse" else self.wording.varied(fuller)
        return (
            line.format(listing([known.topics[0] for known in self._known(subjects)])) if subjects else line
        )

    def _known(self, keys: tuple[str, ...]) -> list[Knowledge]:
        return [known for known in self.persona.knows if known.key in keys]

    def _disclosures(self) -> list[str]:
        return [self.wording.fixed(known.says) for known in self._known(self.decision.disclosed)]

    def _acknowledgement(self) -> Iterator[str]:
        addressed = self.decision.addressed
        settled = tuple(
            known.key
            for known in self._known(addressed)
            if known.to_settle and known.mode != "never" and known.key not in self.state.addressed
        )
        if settled:
            yield self._say("noted", settled)
            if not open_objections(self.persona, self.state, addressed):
                yield self._say("no_objection_left")

    def _answers(self) -> Iterator[str]:
        reading, decision = self.reading, self.decision
        unprompted = [known for known in self._known(decision.disclosed) if known.key not in reading.asked]
        if self.state.used and any(known.to_settle for known in unprompted):
            yield self._say("still_open")
        yield from self._disclosures()
        if any(known.mode == "never" for known in self._known(reading.asked)):
            yield self._say("will_not_say")
        elif not decision.disclosed and not decision.pointed_to and not reading.has("ask_for_more"):
            if reading.has("ask_clinical", "ask_history", "ask_detail"):
                yield self._say("nothing_on_that")
            elif reading.has("ask_rationale") and not decision.argued:
                yield self._say("in_the_request")
        if decision.pointed_to:
            yield self._say("pointer", decision.pointed_to)
        elif reading.has("ask_for_more") and not decision.disclosed:
            yield self._say("nothing_more")

    def _argument(self) -> Iterator[str]:
        if self.decision.argued:
            yield self.persona.arguments[self.state.arguments_made]

    def _wrapping_up(self) -> Iterator[str]:
        reading = self.reading
        if reading.has("request_records") and not self.reviewing:
            yield self._say("will_send")
        if reading.has("state_decision"):
            yield self._say("decision_later" if self.reviewing else "decision_heard")
        if reading.has("close") and not (self.decision.pointed_to or self.decision.hung_up):
            yield self._say("goodbye")

    def _leaving(self) -> Iterator[str]:
        if self.decision.hung_up:
            yield self._say("must_go")
        elif self.persona.turn_limit - self.state.used == 2 and not self.reading.has("close"):
            yield self._say("last_question")
