import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from submissions.packets.reader import Answers

GIT_URL = re.compile(r"(https?|ssh|git|file)://|[\w.-]+@[\w.-]+:")


@click.command("import")
@click.argument("sources", nargs=-1, required=True)
@click.option("--team", default="", help="For results that name none, such as a Harbor job folder.")
@click.option("--dataset", default="", help="Likewise.")
@click.option("--agent", default="", help="Likewise.")
@click.option("--model", default="", help="Likewise.")
def command(sources: tuple[str, ...], **answers: str) -> None:
    """Publish packets from archives, folders or a git URL.

    Each packet is published whole or not at all, and one that is already there is left as it is.
    """
    from chibench_site.startup import ready_database

    ready_database()
    from submissions.packets.reader import Answers

    refused = sum(_import_source(source, Answers(**answers)) for source in sources)
    if refused:
        raise click.ClickException(f"{refused} could not be imported. Nothing of those was published.")


def _import_source(source: str, answers: "Answers") -> int:
    """Returns how many were refused."""
    from submissions.packets.problems import PacketError
    from submissions.packets.reader import packet_folders

    try:
        with _fetched(source) as root:
            return sum(not _import_packet(path, answers) for path in packet_folders(root) or [root])
    except (PacketError, click.ClickException) as error:
        click.echo(f"{source}: {error}", err=True)
        return 1


def _import_packet(path: Path, answers: "Answers") -> bool:
    from leaderboard.models import Visibility
    from submissions.importing import UnknownDatasetError, import_packet, task_set_named
    from submissions.packets.problems import PacketError
    from submissions.packets.reader import read_packet

    try:
        with read_packet(path, answers, task_sets=task_set_named) as packet:
            entry, new = import_packet(packet, packet.entry, owner=None, visibility=Visibility.PUBLIC)
    except (PacketError, UnknownDatasetError) as error:
        click.echo(f"{path.name} was refused:\n{indent(str(error), '  ')}", err=True)
        return False
    outcome = f"published {len(packet.trials)} trials" if new else "already there"
    click.echo(f"{path.name}: {outcome}, as entry {entry.pk} ({entry})")
    return True


@contextmanager
def _fetched(source: str) -> Iterator[Path]:
    if not GIT_URL.match(source):
        if not Path(source).exists():
            raise click.ClickException("There is no such file or folder.")
        yield Path(source).resolve()
        return
    click.echo(f"Cloning {source}", err=True)
    with TemporaryDirectory() as scratch:
        checkout = Path(scratch, "checkout")
        _clone(source, checkout)
        yield checkout


def _clone(url: str, checkout: Path) -> None:
    clone = ["git", "clone", "--quiet", "--depth=1", "--", url, str(checkout)]
    try:
        subprocess.run(
            clone, check=True, capture_output=True, text=True, env=os.environ | {"GIT_TERMINAL_PROMPT": "0"}
        )
    except FileNotFoundError:
        raise click.ClickException("Install git, or download the repository and give its folder.") from None
    except subprocess.CalledProcessError as error:
        raise click.ClickException(f"git could not clone it: {error.stderr.strip()}") from None
