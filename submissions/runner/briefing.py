"""What an agent is given at the start: its prompt and the handbook."""

import tempfile
from pathlib import Path

from handbook.skill import SKILL_NAME
from simulator.task_sets import TaskSet
from simulator.vocabulary import HandbookScope
from submissions.runner.folders import data_home
from submissions.runner.sandbox import WORK


def prompt_for(instruction: str, handbook: str, extra: str = "") -> str:
    places = (
        f"The skill `{SKILL_NAME}` is in the read-only folder {handbook}; begin at its SKILL.md. "
        f"Your work folder is {WORK}. Nobody will answer questions, so carry on until the work is done."
    )
    return "\n\n".join(filter(None, [instruction.strip(), places, extra]))


def handbook_folder(task_set: TaskSet, scope: HandbookScope = "full") -> Path:
    """Written once for each edition, then shared by every trial on this machine."""
    edition = data_home() / "handbooks" / f"{task_set.manifest.handbook[:16]}-{scope}"
    folder = edition / SKILL_NAME
    if folder.is_dir():
        return folder
    edition.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=edition) as scratch:
        draft = Path(scratch) / SKILL_NAME
        task_set.handbook.write(draft, scope)
        # The sandbox's user may not be ours.
        for path in (draft, *draft.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Else another trial wrote it first.
                raise
    return folder
