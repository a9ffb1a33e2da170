"""Small uploads, built as `{path: content}` and saved in any form."""

import io
import json
import tarfile
import uuid
import zipfile

import zstandard

from leaderboard.records.original_tasks import ORIGINAL_TASKS

TASKS = list(ORIGINAL_TASKS)


def step(number, message="Working", source="agent", **fields):
    return {"step_id": number, "source": source, "message": message, **fields}


def call_step(number, name, arguments, result="done"):
    call = {"tool_call_id": f"call-{number}", "function_name": name, "arguments": arguments}
    observation = {"results": [{"source_call_id": f"call-{number}", "content": result}]}
    return step(number, tool_calls=[call], observation=observation)


def trajectory(*steps, **fields):
    agent = {"name": "claude-code", "version": "2.1"}
    return {"schema_version": "ATIF-v1.7", "agent": agent, "steps": list(steps or [step(1)]), **fields}


def packed_trajectory(document):
    header = {"_atif_header": {name: value for name, value in document.items() if name != "steps"}}
    return zstandard.compress(
        "".join(json.dumps(row) + "\n" for row in [header, *document["steps"]]).encode()
    )


def result(task=TASKS[0], passed=True, name="", **fields):
    return {
        "id": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{task}/{name}")),
        "task_name": f"actava-ai/{task}",
        "agent_info": {
            "name": "claude-code",
            "model_info": {"provider": "anthropic", "name": "claude-sonnet-4-6"},
        },
        "agent_result": {"n_input_tokens": 1000, "n_cache_tokens": 0, "n_output_tokens": 10, "cost_usd": 1.5},
        "verifier_result": {"rewards": {"reward": float(passed)}},
        "exception_info": None,
        "started_at": "2026-05-01T10:00:00Z",
        **fields,
    }


def scorecard(passed):
    return {"checks": {"new_referral.case_created": True, "judge.md_review:final_decision": passed}}


def manifest(dataset="chi-bench-v1.0.0", claims=None, **fields):
    submission = {
        "id": "lab-run",
        "team": "Lab",
        "agent": "claude-code",
        "model": "anthropic/claude-sonnet-4-6",
    }
    return {
        "schema": "chi-bench/submission/v1",
        "submission": {**submission, "submitted_at": "2026-05-02T10:00:00Z", **fields},
        "dataset": {"name": "chi-bench", "version": dataset},
        "results": {"overall": claims or {}},
    }


def trial_files(folder, task=TASKS[0], passed=True, trace=None, **fields):
    return {
        f"{folder}/result.json": result(task, passed, folder, **fields),
        f"{folder}/verifier/scorecard.json": scorecard(passed),
        f"{folder}/agent/trajectory.json": trace or trajectory(),
    }


def _trials(prefix, outcomes):
    files = {}
    for number, (task, marks) in enumerate(zip(TASKS, outcomes, strict=False), 1):
        for attempt, mark in enumerate(marks, 1):
            files |= trial_files(f"{prefix}t{number}__{attempt}", task, mark == "p")
    return files


def packet_files(outcomes=("ppf", "pff"), **fields):
    """`outcomes` has a string for each task: "ppf" is passed, passed, failed. `["p"] * 75` is a whole run."""
    return {"submission.json": manifest(**fields), **_trials("trials/", outcomes)}


def job_files(outcomes=("ppf", "pff")):
    return {
        "config.json": {"n_attempts": 3},
        "result.json": {"id": "job", "stats": {}},
        **_trials("", outcomes),
    }


def under(prefix, files):
    return {prefix + name: content for name, content in files.items()}


def encoded(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=1)).encode()


def save(files, path):
    """As a zip, tar, tar.gz or tar.zst if the name ends so, and else as a folder."""
    contents, ending = {name: encoded(content) for name, content in files.items()}, path.suffix.lower()
    if ending == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in contents.items():
                archive.writestr(name, data)
    elif ending in (".tar", ".gz", ".zst"):
        data = _tar(contents, "w:gz" if ending == ".gz" else "w")
        path.write_bytes(zstandard.compress(data) if ending == ".zst" else data)
    else:
        for name, data in contents.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
    return path


def _tar(contents, mode):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, data in contents.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def findings(packet):
    """The evidence report's messages, by code."""
    found = {}
    for finding in packet.entry.findings:
        found[finding.code] = f"{found.get(finding.code, '')}{finding.message}"
    return found
