"""Whose turn it is follows from the world alone, so a replay can tell where a pair stopped."""

from itertools import groupby

from simulator.arena.relay import next_speaker
from simulator.expectations.arena import ArenaExpectation, Phase
from simulator.log import Action
from simulator.records.authorization import PendAnswer
from simulator.records.cases import Case, Party
from simulator.records.review import Determination, Letter, PeerToPeer
from simulator.tasks import Task
from simulator.world import World

MOST_TURNS = 20
REMINDERS = 1
"""How often a side that ends its turn with the case still on its desk is called again."""

SIDE_OF: dict[Phase, Party] = {
    "submission": "provider",
    "review": "payer",
    "pend_answer": "provider",
    "second_review": "payer",
    "call_time": "provider",
    "call": "payer",
    "call_reply": "provider",
    "decision": "payer",
}
NEWS: dict[Phase, str] = {
    "submission": "The request has not gone to the plan.",
    "review": "The request is with you, undecided.",
    "pend_answer": "You have submitted the request, and the plan has asked for more information.",
    "second_review": "The practice has answered your request for information.",
    "call_time": "You have submitted the request, and the plan has offered times for a peer-to-peer call.",
    "call": "A peer-to-peer call waits for you to arrange it, confirm it or open it.",
    "call_reply": "The plan's reviewer has spoken on the peer-to-peer call, and waits for your reply.",
    "decision": "The case is back with you. If the call is still open, the practice has replied on it.",
}
PROTOCOL = """\
Another agent plays the {other}, and you take turns. Nothing comes back while your turn lasts: do all that \
you can, and stop when the case is with the other side or is finished. You will start each turn with no \
memory of the last, so end with a message of notes to yourself. It is handed back to you, and to nobody else.
On a peer-to-peer call the plan's reviewer speaks first, and each message ends the speaker's turn. The \
reviewer alone closes the call and files its summary."""


def expectation_of(task: Task) -> ArenaExpectation:
    assert isinstance(task.expectation, ArenaExpectation)
    return task.expectation


def case_of(world: World, task: Task) -> Case | None:
    """Of several cases for the patient, the last that was sent."""
    cases = world.all(Case, patient_id=task.expectation.patient_id)
    return max(reversed(cases), key=lambda case: case.received_at is not None, default=None)


def phase_of(world: World, task: Task) -> Phase | None:
    """None once the decision is delivered, or the practice has held or closed the case."""
    case = case_of(world, task)
    if case is None or case.received_at is None:
        return None if case and case.status in ("docs_needed", "closed") else "submission"
    if world.find(Determination, case.id):
        return None if _is_delivered(world, case) else "decision"
    if case.status == "pended_action_required":
        return "pend_answer"
    if request := world.last(PeerToPeer, case_id=case.id):
        return _phase_of_call(world, request)
    return "second_review" if world.last(PendAnswer, case_id=case.id) else "review"


def turns_taken(actions: list[Action]) -> int:
    return len(list(groupby(action.server for action in actions)))


def brief_for(task: Task, phase: Phase, turn: int, notes: list[str]) -> str:
    """All that a side is told. `notes` are the closing words of its own earlier turns."""
    provider = SIDE_OF[phase] == "provider"
    parts = [
        (task.instruction if provider else expectation_of(task).payer_instruction).strip(),
        PROTOCOL.format(other="plan" if provider else "practice"),
        *(f"Your notes from an earlier turn:\n{each}" for each in notes),
        f"This is turn {turn} of at most {MOST_TURNS}. {NEWS[phase]}",
    ]
    return "\n\n".join(parts)


def _phase_of_call(world: World, request: PeerToPeer) -> Phase:
    if request.status == "slots_offered":
        return "call_time"
    if request.status in ("requested", "slot_selected", "scheduled"):
        return "call"
    listening = request.status == "event_open" and not request.summary
    return "call_reply" if listening and next_speaker(world, request) == "provider" else "decision"


def _is_delivered(world: World, case: Case) -> bool:
    letters = world.all(Letter, case_id=case.id)
    return len({each.recipient for each in letters if each.delivered_by and each.letter_type != "pend"}) == 2
