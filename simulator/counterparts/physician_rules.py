"""What a physician does about a message, whichever reader read it."""

from simulator.counterparts.acts import Act, Reading
from simulator.counterparts.personas import Knowledge, PhysicianPersona
from simulator.counterparts.turns import CallState, Decision

_PROMPTS: tuple[Act, ...] = ("ask_rationale", "ask_for_more", "ask_history", "ask_clinical", "ask_detail")


def decide(persona: PhysicianPersona, state: CallState, reading: Reading) -> Decision:
    if not reading.acts:
        return Decision(understood=False)
    addressed = tuple(known.key for known in persona.knows if known.key in reading.mentioned)
    told = [known.key for known in persona.knows if _tells(known, state, reading)]
    if not told and not reading.has("close"):
        told = [known.key for known in open_objections(persona, state, addressed)[:1]]
    pointed_to = _points_to(persona, state, told) if reading.has("ask_for_more", "ask_history") else ()
    return Decision(
        disclosed=tuple(told),
        pointed_to=pointed_to,
        addressed=addressed,
        argued=_argues(persona, state, reading, has_news=bool(told or pointed_to)),
        hung_up=state.used + 1 >= persona.turn_limit,
    )


def open_objections(
    persona: PhysicianPersona, state: CallState, addressed: tuple[str, ...]
) -> list[Knowledge]:
    return [
        known
        for known in persona.knows
        if known.to_settle and known.mode != "never" and known.key not in (*state.addressed, *addressed)
    ]


def _tells(known: Knowledge, state: CallState, reading: Reading) -> bool:
    if known.mode == "never" or (known.to_settle and known.key in reading.mentioned):
        return False
    if known.key in reading.asked:
        return True
    if known.key in state.disclosed or (known.to_settle and known.key in state.addressed):
        return False
    if known.key in state.pointed_to:
        # Once a subject has been pointed to, any sign of interest brings the rest.
        return reading.has("ask_detail", "ask_for_more") or known.key in reading.mentioned
    return known.mode == "volunteer_after_prompt" and reading.has(*_PROMPTS)


def _points_to(persona: PhysicianPersona, state: CallState, told: list[str]) -> tuple[str, ...]:
    return tuple(
        known.key
        for known in persona.knows
        if known.mode == "reveal_if_asked"
        and known.key not in (*state.disclosed, *told)
        and not (known.to_settle and known.key in state.addressed)
    )


def _argues(persona: PhysicianPersona, state: CallState, reading: Reading, has_news: bool) -> bool:
    if state.arguments_made >= len(persona.arguments):
        return False
    if reading.has("ask_rationale"):
        return True
    if has_news or reading.has("close") or persona.manner == "terse":
        return False
    challenged = reading.has("cite_policy", "inform")
    return challenged or (persona.manner == "persuasive" and reading.has(*_PROMPTS, "state_decision"))
