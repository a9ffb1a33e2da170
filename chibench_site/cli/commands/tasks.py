import json
from pathlib import Path

import click

from chibench_site.cli.task_sets import open_task_set, tasks_option


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@tasks_option
def command(as_json: bool, tasks: Path | None) -> None:
    """List the tasks."""
    every = open_task_set(tasks).tasks.values()
    if as_json:
        click.echo(json.dumps([{"id": t.id, "domain": t.domain, "difficulty": t.difficulty} for t in every]))
        return
    for task in every:
        click.echo(f"{task.id:12}{task.domain:13}{task.difficulty:10}{task.title}")
