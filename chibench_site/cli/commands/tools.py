import json

import click


@click.command()
@click.option("--json", "form", flag_value="json", help="Print a row for each server that offers a tool.")
@click.option("--markdown", "form", flag_value="markdown", help="Print the reference page.")
def command(form: str | None) -> None:
    """List the simulator's tools."""
    from simulator.catalog import tools_of
    from simulator.reference import reference_page
    from simulator.vocabulary import SERVERS

    offered = [(server, tool) for server in SERVERS for tool in tools_of(server)]
    if form == "markdown":
        click.echo(reference_page(), nl=False)
    elif form == "json":
        fields = ("name", "app", "description", "input_schema", "effect", "roles")
        rows = [
            {"server": server} | {each: getattr(tool, each) for each in fields} for server, tool in offered
        ]
        click.echo(json.dumps(rows))
    else:
        for server, tool in offered:
            click.echo(f"{server:10}{tool.effect:7}{tool.name}")
