import json
import os
import sys
from typing import Any

import click

from submissions.runner.local import LocalError


@click.command("call")
@click.argument("tool", required=False)
@click.argument("arguments", metavar="[JSON]", default="{}")
@click.option(
    "--trial", envvar="CHIBENCH_TRIAL", show_envvar=True, help="Which trial, when several are open."
)
@click.option("--list", "listing", is_flag=True, help="List the tools, with what each does.")
@click.option("--describe", is_flag=True, help="Print TOOL's description and input schema, or every tool's.")
@click.option("--finish", is_flag=True, help="End the trial, score it and write its packet.")
def command(
    tool: str | None, arguments: str, trial: str | None, listing: bool, describe: bool, finish: bool
) -> None:
    """Call a tool of the trial that `chibench play` opened.

    JSON is one object, or - to read it from standard input. A refused call exits with 1.
    """
    from submissions.runner.local.shell import OpenTrial

    if [listing, finish, bool(tool) or describe].count(True) != 1:
        raise click.ClickException("Give one of TOOL, --list, --describe and --finish.")
    try:
        opened = OpenTrial(trial)
        if finish:
            click.echo(opened.finish())
        elif listing:
            click.echo("\n".join(map(summary_of, opened.tools())))
        elif describe or not tool:
            show(described(opened.tools(), tool))
        else:
            given = sys.stdin.buffer.read() if arguments == "-" else os.fsencode(arguments)
            accepted, result = opened.call(tool, given)
            show(result)
            raise click.exceptions.Exit(0 if accepted else 1)
    except LocalError as error:
        raise click.ClickException(str(error)) from error


def summary_of(tool: dict[str, Any]) -> str:
    schema = tool["input_schema"]
    names = [
        name if name in schema.get("required", ()) else f"{name}?" for name in schema.get("properties", ())
    ]
    return f"{tool['name']}({', '.join(names)})\n    {' '.join(tool['description'].split())}"


def described(tools: list[dict[str, Any]], name: str | None) -> object:
    if name is None:
        return tools
    if found := next((tool for tool in tools if tool["name"] == name.replace(".", "_")), None):
        return found
    raise LocalError(f"This trial has no tool {name}. `chibench call --list` shows its tools.")


def show(value: object) -> None:
    click.echo(json.dumps(value, indent=1, ensure_ascii=False))
