"""A damaged, wrong or oversized upload is refused with its file, field and remedy."""

import io
import tarfile
import tracemalloc
import zipfile

import pytest
import zstandard

from submissions.packets.limits import LIMITS, MB
from tests.support.packets import packed_trajectory, packet_files, result, save, step, trajectory

RESULT = "trials/t1__1/result.json"
TRACE = "trials/t1__1/agent/trajectory.json"


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        (RESULT, b"", "is empty"),
        (RESULT, '{\n"id": ', "is not valid JSON: Expecting value at line 2"),
        (RESULT, "[" * 5000, "nested too deeply"),
        (RESULT, [], "should be an object, but is a list"),
        (RESULT, {"id": "x"}, "task_name: is missing"),
        (RESULT, result(task="made-up"), "task_name: made-up is not a task"),
        (RESULT, result(agent_result={"cost_usd": float("nan")}), "agent_result.cost_usd: "),
        (RESULT, result(agent_result={"cost_usd": -1}), "agent_result.cost_usd: should be greater"),
        (
            RESULT,
            result(agent_result={"n_input_tokens": 5, "n_cache_tokens": 6}),
            "n_cache_tokens (6) is more",
        ),
        (RESULT, result(verifier_result={"rewards": {"reward": 7}}), "verifier_result.rewards.reward: "),
        (RESULT, result(verifier_result={"rewards": {"a": 1, "b": 0}}), "none named `reward`"),
        (RESULT, result(started_at="01/02/2026"), "started_at: should be a valid datetime"),
        (TRACE, trajectory(step(1, metrics="oops")), 'steps[0].metrics: should be an object, but is "oops"'),
        (TRACE, trajectory(step(1, metrics={"cost_usd": float("nan")})), "steps[0].metrics.cost_usd: "),
        (TRACE, trajectory(step(1, metrics={"prompt_tokens": 1, "cached_tokens": 2})), "cached_tokens (2)"),
        (TRACE, packed_trajectory(trajectory())[:-3], "is cut short"),
        (TRACE, zstandard.compress(b'{"_atif_header": {}}\n'), "agent: is missing"),
        ("trials/t1__1/verifier/reward.txt", "", "reward: should be a valid number"),
        ("trials/t1__1/verifier/scorecard.json", {"checks": {"a": "maybe"}}, "checks.a: "),
        ("submission.json", {"schema": "other/v9"}, "schema: should be 'chi-bench/submission/v1'"),
    ],
)
def test_the_message_names_the_file_and_the_cause(refused, file, content, words):
    message = refused(packet_files() | {file: content})
    assert message.startswith(f"{file}: ")
    assert words in message


def test_all_problems_come_at_once(refused):
    broken = {
        "submission.json": "{",
        "trials/t1__2/result.json": {},
        "trials/t2__1/verifier/scorecard.json": "?",
        "trials/t2__1/agent/trajectory.json": trajectory(step(1, metrics=1), step(2, source="robot")),
    }
    lines = refused(packet_files() | broken).splitlines()
    assert len(lines) == 5
    assert {line.split(": ")[0] for line in lines} == set(broken)


def test_a_flood_of_problems_is_cut_short(refused):
    lines = refused(packet_files() | {TRACE: trajectory(*[{}] * 5000)}).splitlines()
    assert len(lines) == 101
    assert "stopped after 100" in lines[-1]


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "is empty"), (b"%PDF-1.7", "is not an archive"), (b"PK\3\4 and no more", "is damaged")],
)
def test_a_wrong_kind_of_file(refused, tmp_path, content, words):
    (tmp_path / "run.zip").write_bytes(content)
    assert f"run.zip: {words}" in refused(tmp_path / "run.zip")


def test_an_upload_without_trials(refused, tmp_path):
    assert "holds no trial" in refused({"README.md": "Hello", "submission.json": {}})
    assert "run.tar.gz: is an archive within the upload" in refused({"run.tar.gz": b"x"}, ".zip")
    assert "cannot be read" in refused(tmp_path / "absent")


@pytest.mark.parametrize("form", [".zip", ".tar", ".tar.gz", ".tar.zst"])
def test_a_download_that_was_cut_short(refused, tmp_path, form):
    path = save(packet_files(), tmp_path / f"run{form}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert "is damaged, cut short" in refused(path)


def test_a_tar_cut_between_two_trials_loses_none_in_silence(refused, tmp_path):
    path = save(packet_files(), tmp_path / "run.tar")
    with tarfile.open(path) as archive:
        cut = archive.getmember("trials/t2__1/result.json").offset
    path.write_bytes(path.read_bytes()[:cut])
    assert "ends before its last file" in refused(path)


@pytest.mark.parametrize("form", [".zip", ".tar.gz"])
@pytest.mark.parametrize(
    "name", ["../out.json", "a/../../out.json", "/out.json", "C:\\out.json", "..\\out.txt"]
)
def test_a_path_that_leaves_the_archive(refused, form, name):
    assert f"{name}: its path leaves the archive" in refused(packet_files() | {name: "{}"}, form)


def test_links_are_refused_in_every_form(refused, tmp_path):
    folder = save(packet_files(), tmp_path / "run")
    (folder / "link.json").symlink_to(folder / "submission.json")
    with tarfile.open(tmp_path / "run.tar", "w") as archive:
        archive.add(folder, "run")
    link = zipfile.ZipInfo("link.json")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(save(packet_files(), tmp_path / "run.zip"), "a") as archive:
        archive.writestr(link, "submission.json")
    for path in (folder, tmp_path / "run.tar", tmp_path / "run.zip"):
        assert "link.json: is a link" in refused(path)


def test_a_file_that_is_there_twice(refused):
    assert "is there twice" in refused(packet_files() | {f"./{RESULT}": result(passed=False)}, ".tar")


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [
        ("packed_bytes", 100, "MB packed"),
        ("unpacked_bytes", 1000, "MB unpacked in one upload"),
        ("files", 10, "10 files"),
        ("depth", 3, "3 nested folders"),
        ("trials", 5, "5 trials"),
        ("record_bytes", 100, "MB for such a file"),
        ("document_bytes", 100, "MB for such a file"),
        ("trace_bytes", 100, "MB in one trial's trace"),
        ("trace_steps", 0, "in one trial"),
        ("steps", 5, "5 steps in one upload"),
        ("checks", 11, "11 checks"),
    ],
)
@pytest.mark.parametrize("form", [".zip", ".tar.zst"])
def test_every_limit_is_stated_when_it_is_passed(refused, monkeypatch, limit, value, words, form):
    monkeypatch.setattr(LIMITS, limit, value)
    message = refused(packet_files(), form)
    assert "past the limit of" in message
    assert words in message


@pytest.mark.parametrize("kind", [tarfile.REGTYPE, tarfile.XHDTYPE])
def test_a_huge_member_is_refused_from_its_header_alone(refused, tmp_path, kind):
    info = tarfile.TarInfo("result.json")
    info.size, info.type = 8000 * MB, kind
    (tmp_path / "run.tar").write_bytes(info.tobuf(tarfile.GNU_FORMAT))
    assert "past the limit" in refused(tmp_path / "run.tar")


def test_a_trace_that_unpacks_without_end_is_refused_in_bounded_memory(refused):
    packed = io.BytesIO()
    with zstandard.ZstdCompressor(level=1).stream_writer(packed, closefd=False) as writer:
        writer.write(b'{"_atif_header": "')
        for _ in range(600):
            writer.write(b"a" * MB)
    tracemalloc.start()
    message = refused(packet_files() | {TRACE: packed.getvalue()})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "past the limit of 100 MB in one line" in message
    assert peak < 250 * MB


def test_millions_of_tiny_values_are_refused_unparsed(refused):
    assert "values in one document" in refused(packet_files() | {TRACE: b"[" + b"[]," * 3_000_000 + b"[]]"})
