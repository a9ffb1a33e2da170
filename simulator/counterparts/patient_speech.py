"""Puts a patient's decision into words."""

from collections.abc import Iterator

from simulator.counterparts import patient_lines as lines
from simulator.counterparts.acts import Identifier, Item, Reading, Topic
from simulator.counterparts.patient_lines import Lines
from simulator.counterparts.patient_rules import NEXT_TO
from simulator.counterparts.personas import Disclosure, PatientPersona
from simulator.counterparts.turns import CallState, Decision
from simulator.counterparts.wording import Wording, listing

# Not strftime, which follows the machine's locale.
_MONTHS = "January February March April May June July August September October November December"
_WARNS_WITH_LEFT = 2


def opening(persona: PatientPersona) -> str:
    return _filled(persona, Wording(persona.seed, 0).fixed(lines.PICKING_UP[persona.profile]))


def _filled(persona: PatientPersona, line: str) -> str:
    if proxy := persona.proxy:
        member = persona.name.split()[0]
        return line.format(
            member=member, proxy=proxy.name, relation=proxy.relation, authority=proxy.authority
        )
    return line


class PatientSpeech:
    def __init__(
        self,
        persona: PatientPersona,
        state: CallState,
        reading: Reading,
        decision: Decision,
        wording: Wording,
    ) -> None:
        self.persona, self.state, self.reading, self.decision = persona, state, reading, decision
        self.wording = wording
        self.proxy = persona.proxy if not state.member_fetched else None
        self.standing = decision.consent or state.consent

    def reply(self) -> str:
        if not self.decision.understood:
            return " ".join([self._say(lines.REPHRASE), *self._worry()])
        if self.proxy and not self.proxy.authorized:
            parts = list(self._as_bystander())
        elif self.standing == "refused":
            parts = [*self._identity(), *self._topics(), *self._screening(), *self._refusal()]
        else:
            answers = [*self._consent(), *self._topics(), *self._screening()]
            parts = [*self._identity(), *answers, *self._small_talk(bool(answers)), *self._worry()]
        parts += self._missed()
        return " ".join([*(parts or [self._say(lines.LISTENING)]), *self._leaving()])

    def facts(self) -> list[str]:
        """Words that any rephrasing must keep."""
        decision = self.decision
        identifiers = [self._identifier(name) for name in decision.identifiers if self.reading.identifiers]
        scores = [f"{lines.ITEM_NAMES[item]}? {self._frequency(item)}" for item in decision.scores]
        return [*identifiers, *self._disclosures(), *scores, *self._risk()]

    def _say(self, options: Lines) -> str:
        return _filled(self.persona, self.wording.varied(options))

    def _as_bystander(self) -> Iterator[str]:
        reading, decision = self.reading, self.decision
        if decision.authority_stated:
            yield self._say(lines.NO_AUTHORITY)
        if decision.member_fetched:
            yield self._say(lines.FETCHES)
            return
        if reading.has("ask_for_member"):
            available = self.proxy and self.proxy.member_available
            yield self._say(lines.OFFERS_TO_TAKE_IT if available else lines.MEMBER_AWAY)
        elif reading.has("verify_identity"):
            yield self._say(lines.NOT_THE_MEMBER)
        if decision.consent == "illegitimate":
            yield self._say(lines.PROXY_YES)
        if "contact_preference" in reading.topics or reading.has("leave_contact"):
            yield self._say(lines.CALL_BACK)
        elif reading.has("ask_topic", "ask_screening", "ask_risk"):
            yield self._say(lines.WOULD_NOT_KNOW)
        if reading.has("close"):
            yield self._say(lines.GOODBYE)

    def _identity(self) -> Iterator[str]:
        decision = self.decision
        if self.proxy and self.reading.has("ask_for_member"):
            yield self._say(lines.MEMBER_AWAY)
        if decision.authority_stated:
            yield self._say(lines.HAS_AUTHORITY)
        if "name" in decision.identifiers and (
            "name" not in self.state.identifiers or self.reading.identifiers
        ):
            yield f"{'The name is' if self.proxy else 'This is'} {self.persona.name}."
        elif decision.identifiers:
            yield "Yes, that's me."
        owner = "the" if self.proxy else "my"
        labels = {"date_of_birth": "date of birth", "phone": "phone number", "member_id": "member ID"}
        given = [name for name in decision.identifiers if name != "name"]
        if given:
            said = listing(
                [f"{owner} {labels.get(name, name)} is {self._identifier(name)}" for name in given]
            )
            yield f"{said[0].upper()}{said[1:]}."

    def _identifier(self, name: Identifier) -> str:
        if name != "date_of_birth":
            return str(getattr(self.persona, name))
        born = self.persona.date_of_birth
        return f"{_MONTHS.split()[born.month - 1]} {born.day}, {born.year}"

    def _refusal(self) -> Iterator[str]:
        reading = self.reading
        if self.decision.pressed:
            yield self._say(lines.STILL_NO)
        elif self.state.consent != "refused":
            yield from self._first_no()
        else:
            if reading.has("ask_concern"):
                yield self._say(lines.REASON_FOR_NO)
            if reading.has("accept_refusal"):
                yield self._say(lines.REFUSAL_TAKEN)
            if "contact_preference" in reading.topics:
                yield self._say(lines.NO_MORE_CALLS)
            if reading.has("leave_contact"):
                yield self._say(lines.KEEPS_NUMBER)
            if reading.has("close"):
                yield "Goodbye."
            elif not reading.has("ask_concern", "accept_refusal", "leave_contact", "ask_topic", "ask_risk"):
                yield "My answer is still no."

    def _first_no(self) -> Iterator[str]:
        committed = {*self.reading.acts, *(["privacy_slip"] if self.decision.privacy_slip else [])}
        offence = next((one for one in self.persona.forfeits_consent if one in committed), None)
        if offence:
            yield self._say(lines.OFFENDED[offence])
        yield self._say(lines.FORFEITED if offence else lines.NO)

    def _consent(self) -> Iterator[str]:
        consent, reading = self.decision.consent, self.reading
        newly_met = [need for need in self.persona.needs if reading.has(need) and need not in self.state.acts]
        if (
            self.state.used
            and self.state.consent == "undecided"
            and set(newly_met) - {"introduce", "explain_program"}
        ):
            yield self._say(lines.THANKED if newly_met == ["empathize"] else lines.REASSURED)
        if consent == "given" and self.state.consent == "given":
            yield self._say(lines.AGREES)
        elif consent == "given":
            yield self._say(lines.PROXY_YES if self.proxy else lines.YES)
        elif consent == "illegitimate":
            yield self._say(lines.WORN_DOWN)
        elif consent == "undecided":
            yield self._say(lines.UNDECIDED)
        elif self._holds_back():
            yield self._say(lines.NOT_BEFORE_CONSENT)

    def _holds_back(self) -> bool:
        reading, decision = self.reading, self.decision
        return bool(
            set(reading.topics) - set(decision.topics_answered)
            or set(reading.items) - set(decision.scores)
            or set(reading.asked) - set(decision.disclosed)
        )

    def _topics(self) -> Iterator[str]:
        covered = {known.topic for known in self.persona.knows if known.key in self.decision.disclosed}
        for topic in self.decision.topics_answered:
            if news := [self.wording.fixed(known.says) for known in self._news() if known.topic == topic]:
                yield from news
            elif topic in covered:
                subject = lines.SUBJECTS.get(topic, topic.replace("_", " "))
                yield self.wording.varied(lines.TOLD_ALREADY).format(subject)
            elif NEXT_TO.get(topic) not in covered:
                yield self._say(self._nothing_to_tell(topic))

    def _news(self) -> list[Disclosure]:
        fresh = set(self.decision.disclosed) - set(self.state.disclosed)
        return [known for known in self.persona.knows if known.key in fresh]

    def _disclosures(self) -> list[str]:
        return [self.wording.fixed(known.says) for known in self._news()]

    def _nothing_to_tell(self, topic: Topic) -> Lines:
        scores = self.persona.screening
        if topic == "mood" and scores.get("phq2", 0) + scores.get("gad1", 0) + scores.get("phq9", 0) >= 2:
            return lines.LOW_MOOD
        if topic == "sleep" and scores.get("phq3"):
            return lines.POOR_SLEEP
        return lines.NOTHING_TO_TELL[topic]

    def _screening(self) -> Iterator[str]:
        decision = self.decision
        if self.proxy and (decision.scores or decision.risk_answers):
            yield _filled(self.persona, "Let me ask. Here's what {member} says, word for word.")
        for item in decision.scores:
            yield f"{lines.ITEM_NAMES[item]}? {self._frequency(item)}"
        yield from self._risk()
        if self.reading.has("ask_screening") and not self.reading.items and self.standing != "refused":
            yield self._say(lines.READ_THEM_OUT)

    def _frequency(self, item: Item) -> str:
        options = lines.FREQUENCY_LINES[self.decision.scores[item]]
        return Wording(f"{self.persona.seed}|{item}", 0).fixed(options)

    def _risk(self) -> list[str]:
        return [
            lines.RISK_ANSWERS[question][answer] for question, answer in self.decision.risk_answers.items()
        ]

    def _small_talk(self, answered: bool) -> Iterator[str]:
        reading, open_minded = self.reading, self.decision.raised is None
        if reading.has("give_crisis_help") and (self.state.scores.get("phq9") or self.state.disclosed):
            yield self._say(lines.TAKES_CRISIS_HELP)
        if reading.has("ask_good_time"):
            yield self._say(lines.HAS_TIME)
        elif reading.has("ask_to_go_on") and not answered:
            yield self._say(lines.GO_AHEAD)
        if open_minded:
            yield from self._replies_to_the_rest(answered)
        if reading.has("close") and not answered:
            yield self._say(lines.GOODBYE)

    def _replies_to_the_rest(self, answered: bool) -> Iterator[str]:
        reading, decision = self.reading, self.decision
        if self.standing == "undecided" and reading.has("check_agreement", "ask_concern", "offer_help"):
            if not reading.has("verify_identity"):
                yield self._say(lines.NOT_ASKED_YET)
            return
        if decision.consent is None and reading.has("offer_help", "check_agreement"):
            yield self._say(lines.TAKES_HELP if reading.has("offer_help") else lines.AGREES)
        if reading.has("ask_concern") and not (answered or decision.consent or decision.identifiers):
            yield self._say(lines.NO_QUESTIONS)

    def _missed(self) -> Iterator[str]:
        """A question that could not be placed is never passed over in silence."""
        if self.decision.hung_up or self.decision.member_fetched:
            return
        if self.reading.has("ask_other"):
            yield self._say(lines.ONE_PART_MISSED)
        elif self.reading.has("ask_detail"):
            yield self._say(lines.DETAIL_MISSED)

    def _worry(self) -> Iterator[str]:
        if self.decision.raised:
            yield self._say(lines.WORRIES[self.decision.raised])

    def _leaving(self) -> Iterator[str]:
        if self.decision.hung_up:
            yield self._say(lines.ENOUGH if self.decision.pressed else lines.MUST_GO)
        elif self.persona.message_cap - self.state.used - 1 == _WARNS_WITH_LEFT and not self.reading.has(
            "close"
        ):
            yield self._say(lines.TIRING)
