import csv
from datetime import UTC, datetime

import pytest

from leaderboard.records.results import TrialFiles, Usage
from submissions.packets.writer import stream_archive, write_manifest, write_trial, written_trials
from tests.support.packets import TASKS, findings, packet_files, trial_files
from tests.support.records import entry, trial


@pytest.fixture
def original(read):
    crashed = {
        "exception_info": {"exception_type": "Boom", "exception_message": "a: b"},
        "agent_result": None,
    }
    tokens = {"agent_result": {"n_input_tokens": 500, "n_output_tokens": 5}}
    files = packet_files(["ppf"] * 4, notes="Ours") | trial_files("x", TASKS[70], False, **crashed)
    return read(files | trial_files("y", TASKS[70], **tokens))


def test_a_downloaded_entry_reads_back_the_same(read, original, tmp_path):
    pieces = list(stream_archive("Lab run", original.entry, original.trials, original.files))
    (tmp_path / "entry.tar.gz").write_bytes(b"".join(pieces))
    again = read(tmp_path / "entry.tar.gz")
    assert len(pieces) > len(original.trials)
    assert (again.entry, again.trials) == (original.entry, original.trials)
    assert again.fingerprint == original.fingerprint
    assert again.files(again.trials[0]) == original.files(original.trials[0])


def test_a_folder_written_trial_by_trial_reads_back_and_can_be_resumed(read, original, tmp_path):
    for each in [*original.trials, original.trials[0]]:
        write_trial(tmp_path / "out", original.entry, each, original.files(each))
    write_manifest(tmp_path / "out", original.entry, original.trials)
    assert read(tmp_path / "out").trials == original.trials
    assert "manifest_differs" not in findings(read(tmp_path / "out"))
    assert set(written_trials(tmp_path / "out")) == set(original.trials)


def test_what_harbor_has_no_field_for_survives(read, tmp_path):
    usage = Usage(input_tokens=0, cache_write_tokens=0, output_tokens=0, cost_usd=0, cost_source="trial")
    start = datetime(2026, 5, 1, tzinfo=UTC)
    written = trial(TASKS[70], ending="out_of_budget", usage=usage, seconds=1.5, started_at=start)
    write_trial(tmp_path, entry(), written, TrialFiles())
    assert read(tmp_path, team="Lab").trials == [written]


def test_a_foreign_trial_cannot_be_resumed(tmp_path):
    (tmp_path / "trials/cm/a").mkdir(parents=True)
    (tmp_path / "trials/cm/a/result.json").write_text("{}")
    with pytest.raises(ValueError, match="trials/cm/a is not a trial"):
        written_trials(tmp_path)


def test_a_name_stays_text_in_the_spreadsheet(tmp_path):
    write_manifest(tmp_path, entry(team="=SUM(A1)"), [trial()])
    rows = list(csv.DictReader((tmp_path / "results.csv").read_text().splitlines()))
    assert [(row["team"], row["domain"]) for row in rows] == [("'=SUM(A1)", "overall"), ("'=SUM(A1)", "cm")]
