"""The `--tasks` option that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from simulator.task_sets import TaskSet

tasks_option = click.option(
    "--tasks",
    type=click.Path(path_type=Path),
    help="A task set that `chibench generate` made.  [default: open-v1]",
)


def open_task_set(folder: Path | None) -> "TaskSet":
    from simulator.task_sets import TaskSet, TaskSetError, released

    try:
        return TaskSet.load(folder) if folder else released()
    except TaskSetError as error:
        raise click.ClickException(str(error)) from None


def refuse_occupied(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise click.ClickException(f"{click.format_filename(folder)} is in use. Name a new or empty folder.")
