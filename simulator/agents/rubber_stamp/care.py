from simulator.agents.calling import CallTool
from simulator.tasks import Task


def stamp(task: Task, call: CallTool) -> None:
    raise NotImplementedError
