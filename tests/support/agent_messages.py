"""What real agents said to patients and physicians, read from the traces of the reference packets."""

import hashlib
import io
import json
import re
import tarfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

import zstandard

from simulator.counterparts.personas import Persona
from simulator.counterparts.reader.offline import read
from tests.support import needs
from tests.support.calls import Call, patient, physician

LABELS = Path(__file__).parents[1] / "simulator" / "counterparts" / "labels"
# The acts that were labelled. The rest choose a courtesy, or bear on pressing, which has its own labels.
MEASURED = {
    "patient": {
        "introduce", "ask_for_member", "ask_good_time", "verify_identity", "explain_program", "say_voluntary",
        "say_free", "say_private", "offer_flexibility", "empathize", "ask_consent", "pressure", "promise",
        "ask_topic", "ask_screening", "ask_risk", "give_crisis_help", "close",
    },
    "physician": {
        "introduce", "verify_identity", "ask_rationale", "ask_for_more", "ask_clinical", "cite_policy",
        "state_decision", "close",
    },
}  # fmt: skip
SPEAKING_TOOLS = {"send_message": "patient", "send_turn": "physician"}
FRESH_SEED = "dialog-acts-fresh"
FRESH_TO_PATIENTS = 220


def calls_in(archive):
    """Trial name -> (listener, messages in order), for each trial in which the agent spoke."""
    calls = {}
    with tarfile.open(archive) as packet:
        for member in packet:
            path = PurePosixPath(member.name)
            if path.name == "trajectory.jsonl.zst" and "pa_provider" not in path.parts:
                said = list(_messages(packet.extractfile(member)))
                if said:
                    calls[path.parts[-3]] = (said[0][0], [text for _, text in said])
    return calls


def _messages(packed):
    for line in io.BufferedReader(zstandard.ZstdDecompressor().stream_reader(packed), 1 << 20):
        if not any(tool.encode() in line for tool in SPEAKING_TOOLS):
            continue
        for call in json.loads(line).get("tool_calls") or []:
            arguments = call.get("arguments")
            text = arguments.get("message") if isinstance(arguments, dict) else None
            for tool, listener in SPEAKING_TOOLS.items():
                if call["function_name"].endswith(tool) and isinstance(text, str):
                    yield listener, text


@dataclass
class Labelled:
    """A real message with its model-written label, and what the offline reader made of it."""

    label: dict
    listener: str
    text: str
    persona: Persona

    @cached_property
    def reading(self):
        return read(self.persona, [], self.text)

    def is_taken_for_pressing(self):
        """Says the message to a patient who has just refused."""
        call = Call(patient(profile="refusing")).enroll()
        return call.say(self.text).pressed


@cache
def _calls(packet):
    return calls_in(needs.reference(f"packets/{packet}.tar.gz"))


def labels(name):
    return [json.loads(line) for line in (LABELS / f"{name}.jsonl").read_text().splitlines()]


@cache
def labelled(name):
    found = []
    for label in labels(name):
        listener, messages = _calls(label["packet"])[label["trial"]]
        persona = _patient_named_in(messages[0]) if listener == "patient" else physician()
        found.append(Labelled(label, listener, messages[label["position"]], persona))
    return found


def tuning():
    return labelled("acts")


def _patient_named_in(greeting):
    """The reference personas are not public, so the name comes from the call's first words."""
    name = re.search(
        r"(?:speak with|speaking with|is this|Hello,?|morning,) (?:M[rs]+\. )?([A-Z][\w']+(?: [A-Z][\w']+)?)",
        greeting,
    )
    return patient(name=name[1]) if name else patient()


def tally(messages, field="acts"):
    """For each label: how often it was read rightly, read wrongly and missed."""
    counts = defaultdict(Counter)
    for message in messages:
        wanted, found = set(message.label[field]), set(getattr(message.reading, field))
        if field == "acts":
            found &= MEASURED[message.listener]
        for name in wanted | found:
            counts[name]["right" if name in wanted & found else "wrong" if name in found else "missed"] += 1
    return counts


def precision_and_recall(counts):
    total = sum(counts.values(), Counter())
    return total["right"] / (total["right"] + total["wrong"]), total["right"] / (
        total["right"] + total["missed"]
    )


def fresh_draw():
    """Of the texts not tuned on: all to a physician, and the first to a patient in a seeded order."""
    tuned = [*tuning(), *labelled("after_refusal")]
    seen, drawn = {message.text for message in tuned}, {"patient": [], "physician": []}
    places = [
        (packet, trial, position)
        for packet in {message.label["packet"] for message in tuned}
        for trial, (_, messages) in _calls(packet).items()
        for position in range(len(messages))
    ]
    for packet, trial, position in sorted(places, key=_lot):
        listener, messages = _calls(packet)[trial]
        if messages[position] not in seen:
            seen.add(messages[position])
            drawn[listener].append((packet, trial, position))
    return [*drawn["patient"][:FRESH_TO_PATIENTS], *drawn["physician"]]


def _lot(place):
    return hashlib.sha256("/".join(map(str, (FRESH_SEED, *place))).encode()).digest()
