"""Rebuilding a world from its log."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from simulator.counterparts.personas import Persona
from simulator.counterparts.turns import TokenUsage, Turn
from simulator.counterparts.voices import READER_VERSION, OfflineVoice, Voice, replayed
from simulator.log import ENGINE_VERSION, Action, ActionLog, LogError
from simulator.session import Session
from simulator.task_sets import TaskSet
from simulator.world import Refusal


@dataclass(frozen=True)
class Replay:
    session: Session
    first_difference: int | None
    """The first action whose recorded result is not what the replay gave."""
    reread: bool
    """Whether what the counterparts understood was worked out again, rather than taken from the log."""


@dataclass
class _LoggedVoice:
    """Takes the reading from the log, and leaves the deciding to the persona's rules."""

    name: str
    action: Action | None = None
    spent: TokenUsage = field(default_factory=TokenUsage)

    def respond(self, persona: Persona, turns: Sequence[Turn], message: str) -> Turn:
        if self.action is None or self.action.turn is None or self.action.turn.message != message:
            raise Refusal("The log has no reading of this message.")
        return replayed(persona, turns, self.action.turn)


def replay(task_set: TaskSet, log: ActionLog, voice: Voice | None = None) -> Replay:
    """Run a log's calls on a fresh world. To go on with live calls afterwards, give the voice for them.

    Raises LogError if the log belongs to other tasks or to a later engine.
    """
    _refuse_foreign(task_set, log)
    offline, logged = OfflineVoice(), _LoggedVoice(log.voice)
    reread = log.voice == offline.name and log.reader == str(READER_VERSION)
    reader: Voice = offline if reread else logged
    session = Session(task_set, list(log.tasks), reader, log.handbook_scope)
    first_difference = None
    for recorded in log.actions:
        logged.action = recorded
        again = session.call(recorded.server, recorded.tool, recorded.arguments)
        if first_difference is None and (again.ok, again.result) != (recorded.ok, recorded.result):
            first_difference = again.number
    session.voice = voice or session.voice
    return Replay(session, first_difference, reread)


def _refuse_foreign(task_set: TaskSet, log: ActionLog) -> None:
    if log.engine > ENGINE_VERSION:
        raise LogError(f"it was written by engine {log.engine}, and this is engine {ENGINE_VERSION}; upgrade")
    if not log.tasks:
        raise LogError("it names no task")
    for task_id, checksum in log.tasks.items():
        if task_id not in task_set.tasks:
            raise LogError(f"its task {task_id} is not in {task_set.name}")
        if task_set.tasks[task_id].checksum != checksum:
            raise LogError(f"its task {task_id} differs from the one in {task_set.name}")
    servers = {server for task_id in log.tasks for server in task_set.tasks[task_id].servers}
    for action in log.actions:
        if action.server not in servers:
            raise LogError(f"action {action.number} uses the {action.server} server, which its task lacks")
