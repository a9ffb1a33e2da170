from pathlib import Path

import click

from chibench_site.operations.failures import on_the_site


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Write the site's database and files to a new zip. The site may be running.

    It holds password hashes, tokens and unread uploads, so keep it private.
    """
    if file.exists():
        raise click.ClickException(f"{click.format_filename(file)} exists. Name a new file.")
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {click.format_filename(file.parent)}.")
    with on_the_site():
        from chibench_site.operations.backups import back_up

        manifest = back_up(file)
    click.echo(f"Backed up {manifest.summary}.")
    if manifest.missing:
        raise click.ClickException(
            "The backup lacks these files, which storage does not have. "
            "If they were deleted while it ran, run it again.\n" + "\n".join(manifest.missing)
        )
