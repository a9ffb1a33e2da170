import os
import signal
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from submissions.runner.local import LocalError

if TYPE_CHECKING:
    from leaderboard.records.results import EntryRecord
    from simulator.task_sets import TaskSet
    from submissions.runner.config import AgentConfig, SubYaml
    from submissions.runner.local.batch import Batch
    from submissions.runner.spec import TrialSpec

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(min=1)
say = partial(click.echo, err=True)


def positive(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value < float("inf"):
        raise click.BadParameter("it must be a number above 0.")
    return value


@dataclass(frozen=True)
class Options:
    agent: str | None
    model: str | None
    effort: str | None
    instructions: Path | None
    skill: Path | None
    base_url: str | None
    protocol: str | None
    config: Path | None
    key_env: str
    tasks: Path | None
    task: tuple[str, ...]
    domain: tuple[str, ...]
    limit: int | None
    attempts: int | None
    mode: str
    jobs: int | None
    budget: float | None
    trial_budget: float | None
    timeout: float
    team: str | None
    out: Path | None
    resume: bool
    json: bool


@click.command("run")
@click.option(
    "--agent", help="A harness (see `chibench harness list`), or oracle, idle, rubber-stamp or careless."
)
@click.option("--model", help="Such as anthropic/claude-sonnet-4-6 or openrouter/z-ai/glm-5.1.")
@click.option("--effort", help="Reasoning effort, such as low or high.")
@click.option("--instructions", type=FILE, help="Text to add to every task's instruction.")
@click.option("--skill", type=FILE, help="A SKILL.md to install beside the handbook.")
@click.option("--base-url", help="An endpoint of your own, in place of the model's provider.")
@click.option("--protocol", help="What that endpoint speaks: chat, messages, responses or gemini.")
@click.option("--config", type=FILE, help="A sub.yaml. Other options override it.")
@click.option(
    "--key-env", default="CHIBENCH_API_KEY", show_default=True, help="The variable that holds the key."
)
@click.option("--tasks", type=click.Path(path_type=Path), help="A task set that `chibench generate` made.")
@click.option("--task", multiple=True, help="Only this task. May be repeated.")
@click.option("--domain", multiple=True, help="Only pa_provider, pa_um or cm. May be repeated.")
@click.option("--limit", type=COUNT, help="At most this many tasks, taken from each domain in turn.")
@click.option("--attempts", type=COUNT, help="Trials of each task. pass^3 needs three.  [default: 1]")
@click.option("--mode", type=click.Choice(["single"]), default="single", show_default=True)
@click.option("--jobs", type=COUNT, help="Trials at once.  [default: 4 for a harness, else 1]")
@click.option(
    "--budget", type=float, callback=positive, help="Stop when this command has spent so many dollars."
)
@click.option(
    "--trial-budget", type=float, callback=positive, help="End a trial that has spent so many dollars."
)
@click.option(
    "--timeout", type=float, callback=positive, default=1800, show_default=True, help="Seconds a trial."
)
@click.option("--team", help="Your team's name in the packet.")
@click.option("--out", type=click.Path(path_type=Path), help="Write a packet here, ready to upload.")
@click.option("--resume", is_flag=True, help="Keep the trials that --out already holds, and run the rest.")
@click.option("--json", is_flag=True, help="Print the figures as one JSON object.")
def command(**given: Any) -> None:
    """Run an agent on this machine, and score it."""
    import tempfile

    from submissions.runner.config import ConfigError
    from submissions.runner.readiness import KeyRefused

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory(prefix="chibench-") as scratch:
            run(Options(**given), Path(scratch))
    except (LocalError, ConfigError, KeyRefused) as error:
        raise click.ClickException(str(error)) from error


def run(options: Options, scratch: Path) -> None:
    from leaderboard.stats.figures import summarize
    from leaderboard.stats.text import summary_text
    from submissions.runner.local.batch import Batch
    from submissions.runner.local.models import Models
    from submissions.runner.local.packet import LocalPacket, new_folder
    from submissions.runner.local.tasks import choose, open_tasks

    if options.resume and not (options.out and options.out.is_dir()):
        raise LocalError("--resume needs --out, naming the folder of the run to go on with.")
    asked, task_set, models = submission_of(options), open_tasks(options.tasks, options.task), Models()
    config = asked.config
    task_ids = choose(task_set, options.task, options.domain or asked.domains, options.limit)
    specs = specs_of(options, asked, task_set, task_ids)
    folder = options.out or (scratch if config.scripted else new_folder(config.agent))
    packet = LocalPacket(folder, entry_of(options, asked, task_set, models.judge_model))
    if not options.resume and not packet.empty:
        raise LocalError(f"{folder} already holds trials. Add --resume, or give --out another folder.")
    jobs = options.jobs or (1 if config.scripted else 4)
    carry_out(Batch(packet, models, options.budget, say), specs, jobs, kept=folder != scratch)
    summary = summarize(packet.entry, packet.trials(), task_set.tasks)
    click.echo(summary.model_dump_json() if options.json else summary_text(summary))


def specs_of(
    options: Options, asked: "SubYaml", task_set: "TaskSet", task_ids: list[str]
) -> "list[TrialSpec]":
    from submissions.runner.sandbox import Limits
    from submissions.runner.spec import TrialSpec

    key, limits = checked_key(asked.config, options.key_env), Limits(options.timeout)
    spec = partial(TrialSpec, key=key, cap_usd=options.trial_budget, limits=limits, allow_private=True)
    attempts = range(1, (options.attempts or asked.attempts) + 1)
    return [spec(task_set, task_id, asked.config, attempt) for attempt in attempts for task_id in task_ids]


def entry_of(
    options: Options, asked: "SubYaml", task_set: "TaskSet", judge_model: str | None
) -> "EntryRecord":
    from submissions.runner.local.packet import local_entry

    return local_entry(
        task_set,
        agent=asked.config.agent,
        model=asked.config.label,
        team=options.team or asked.team or "local",
        judge_model=judge_model,
        scripted=asked.config.scripted,
        notes=asked.notes,
        provenance={**asked.config.provenance, "time_limit_seconds": options.timeout},
    )


def carry_out(batch: "Batch", specs: "list[TrialSpec]", jobs: int, kept: bool) -> None:
    folder = batch.packet.folder
    try:
        batch.run(specs, jobs)
    except (LocalError, KeyboardInterrupt) as stop:
        way_on = f"\nFinished trials are kept. To go on, repeat the command with: --out {folder} --resume"
        raise LocalError(f"The run stopped. {stop}".strip() + (way_on if kept else "")) from None
    finally:
        batch.packet.seal()
    if kept:
        say(f"The packet is in {folder}")


def submission_of(options: Options) -> "SubYaml":
    from submissions.runner.config import AgentConfig, SubYaml, read_sub_yaml

    overrides = {
        "agent": options.agent,
        "model": options.model,
        "reasoning_effort": options.effort,
        "instructions": options.instructions and text_in(options.instructions),
        "skill": options.skill and text_in(options.skill),
        "base_url": options.base_url,
        "protocol": options.protocol,
    }
    if options.config:
        return read_sub_yaml(text_in(options.config), overrides)
    if not options.agent:
        raise LocalError("Name an agent with --agent, as in `chibench run --agent oracle`.")
    return SubYaml(AgentConfig.parse(overrides))


def text_in(path: Path) -> str:
    from submissions.runner.config import YAML_BYTES
    from submissions.runner.yamltext import decoded

    with path.open("rb") as file:
        data = file.read(YAML_BYTES + 1)
    if len(data) > YAML_BYTES:
        raise LocalError(f"{path} is larger than {YAML_BYTES:,} bytes.")
    try:
        return decoded(data)
    except ValueError as error:
        raise LocalError(f"{path}: {error}") from None


def checked_key(config: "AgentConfig", variable: str) -> str:
    from submissions.runner.readiness import try_key, why_not

    if config.scripted:
        return ""
    if problem := why_not(config):
        raise LocalError(problem)
    key = os.environ.get(variable, "")
    if not key and not config.route.custom:
        # Not quoted otherwise, in case the key itself was given for its name.
        name = (
            variable
            if variable.isidentifier() and variable.isupper()
            else "the variable that --key-env names"
        )
        raise LocalError(f"Put a key for {config.route.provider.title} in {name}.")
    try_key(config, key, allow_private=True)
    return key
