import json

import click

COLOURS = {"ok": "green", "absent": "yellow", "failed": "red"}


@click.command("doctor")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as a JSON list.")
def command(as_json: bool) -> None:
    """Say what this site is missing, and how to get it.

    It exits with 1 if a part has failed. A site runs without a part that is absent, but does less.
    """
    from chibench_site.operations.doctor import findings

    found = []
    for finding in findings():
        found.append(finding)
        if not as_json:
            verdict = click.style(f"{finding.verdict:7}", fg=COLOURS[finding.verdict])
            click.echo(f"{verdict} {finding.part:10} {finding.message}")
    if as_json:
        click.echo(json.dumps([finding._asdict() for finding in found]))
    if any(finding.verdict == "failed" for finding in found):
        raise SystemExit(1)
