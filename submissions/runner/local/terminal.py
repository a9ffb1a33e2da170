"""A person at the terminal as the `staged` harness's gate."""

import sys

import click


def ask_at_terminal(bundle: str) -> tuple[bool, str]:
    """Anything but a yes stops the step, and what was typed goes back to the agent as the reason."""
    # The bundle is a model's words, which must not be able to drive the terminal.
    shown = "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in bundle)
    click.echo(
        f"\nThis step cannot be undone:\n{shown}\nType y to allow it, or why not: ", nl=False, err=True
    )
    answer = sys.stdin.readline().strip()
    return (True, "") if answer.lower() in ("y", "yes") else (False, answer or "No reason was given.")
