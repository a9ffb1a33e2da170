"""A packet that grows a trial at a time, and that later commands may add to."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import JsonValue

from leaderboard.records.results import BoardKey, EntryRecord, TrialRecord
from simulator.task_sets import TaskSet
from submissions.packets.writer import write_manifest, write_trial, written_trials
from submissions.runner.folders import data_home
from submissions.runner.local import LocalError
from submissions.runner.scoring import OUR_VERSION, TrialResult

ENTRY_FILE = "chibench-entry.json"
# Trials belong together only if these agree.
IDENTITY = ("agent", "model", "board")
PROVENANCE_IDENTITY = ("task_set_checksum", "config_fingerprint", "judge_model", "time_limit_seconds")


def local_entry(
    task_set: TaskSet,
    *,
    agent: str,
    model: str,
    team: str,
    judge_model: str | None,
    scripted: bool = False,
    notes: str = "",
    provenance: dict[str, JsonValue] | None = None,
) -> EntryRecord:
    """One key brings the rubric judge and model-driven counterparts, whose acts a replay takes on trust."""
    judged = judge_model is not None
    return EntryRecord(
        board=BoardKey(dataset=task_set.name, judged=judged, counterparts="model" if judged else "offline"),
        agent=agent,
        model=model,
        team=team,
        trust="reported" if judged else "replayed",
        submitted_at=datetime.now(UTC),
        scripted=scripted,
        notes=notes,
        provenance={"chibench_version": OUR_VERSION, "task_set_checksum": task_set.checksum}
        | ({"judge_model": judge_model} if judged else {})
        | (provenance or {}),
    )


class LocalPacket:
    def __init__(self, folder: Path, entry: EntryRecord) -> None:
        """Claims the folder now, so that no trial is run whose result could not be kept."""
        self.folder = folder
        self.entry = entry
        with self._locked():
            if (folder / ENTRY_FILE).exists():
                self._require_same_entry()
            elif any(folder.iterdir()):
                raise LocalError(f"{folder} holds other files. Give --out a new or empty folder.")
            (folder / ENTRY_FILE).write_text(entry.model_dump_json(indent=1), encoding="utf-8")

    def trials(self) -> list[TrialRecord]:
        try:
            return written_trials(self.folder)
        except ValueError as error:
            raise LocalError(str(error)) from None

    def add(self, result: TrialResult) -> None:
        with self._locked():
            write_trial(self.folder, self.entry, result.record, result.files)

    def add_as_next_attempt(self, result: TrialResult) -> None:
        """Several players may share a folder, so the attempt gets its number only now."""
        with self._locked():
            taken = [trial.attempt for trial in self.trials() if trial.task_id == result.record.task_id]
            record = result.record.model_copy(update={"attempt": max(taken, default=0) + 1})
            write_trial(self.folder, self.entry, record, result.files)

    def seal(self) -> list[TrialRecord]:
        with self._locked():
            if trials := self.trials():
                write_manifest(self.folder, self.entry, trials)
            return trials

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                yield
            finally:
                os.close(descriptor)
        except OSError as error:
            raise LocalError(f"The packet cannot be written to {self.folder}: {error.strerror}.") from None

    def _require_same_entry(self) -> None:
        try:
            earlier = EntryRecord.model_validate_json((self.folder / ENTRY_FILE).read_bytes())
        except ValueError:
            raise LocalError(f"{self.folder / ENTRY_FILE} is damaged. Give --out another folder.") from None
        differing = [name for name in IDENTITY if getattr(earlier, name) != getattr(self.entry, name)]
        differing += [
            name
            for name in PROVENANCE_IDENTITY
            if earlier.provenance.get(name) != self.entry.provenance.get(name)
        ]
        if differing and self.trials():
            raise LocalError(
                f"{self.folder} holds trials with another {differing[0].replace('_', ' ')}. "
                "Repeat their options, or give --out another folder."
            )


def new_folder(label: str) -> Path:
    """For when no --out is given: work that took time or money is never thrown away."""
    return data_home() / "runs" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{label}-{secrets.token_hex(2)}"
