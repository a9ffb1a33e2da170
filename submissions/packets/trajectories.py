"""Reads a trial's trajectory: checks it, joins its continuations, embeds its subagents and redacts it."""

import io
import posixpath
import re
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import IO, Any

import orjson
import zstandard

from leaderboard.records import atif
from submissions.packets.archives import Member, Spool, Upload
from submissions.packets.documents import (
    SPLIT_IT,
    as_utf8,
    is_wide,
    lines_of,
    parse_json,
    unpacked,
    validated,
    whole,
)
from submissions.packets.limits import LIMITS, MB, require_within
from submissions.packets.problems import Problems, refusal
from submissions.packets.redaction import Redactor

Json = dict[str, Any]
PACKED_START = re.compile(rb'\s*\{\s*"%b"' % atif.HEADER_KEY.encode())
VERSION_2 = re.compile(rb'\s*\{[^\n]{0,500}"schema_version"\s*:\s*"ATIF-v2')
SEND_V1 = "Send ATIF v1.0 to v1.8 instead: the trajectory.json that Harbor writes"
AGENT_ONLY = ("model_name", "reasoning_effort", "reasoning_content", "tool_calls", "metrics")


@dataclass
class Trace:
    file: str = ""
    """Empty if the trial has no trace."""
    packed: bytes | None = None
    steps: int = 0
    totals: list[atif.FinalMetrics] = field(default_factory=list)
    """What each of its files gives as its final metrics."""
    missing: list[str] = field(default_factory=list)
    """Continuations and subagent files that it names and the upload lacks."""


def read_trace(
    upload: Upload, members: list[Member], watch: Callable[[atif.Step], None], redactor: Redactor | None
) -> Trace:
    """`watch` sees every step once, subagents' too. Without a redactor the trace is checked, not kept."""
    with tempfile.SpooledTemporaryFile(16 * MB) as lines:
        return _Reader(upload, watch, redactor).read(members, lines)


def is_trajectory(path: Path) -> bool:
    return path.is_file() and path.name.lower().endswith((".json", ".jsonl", ".json.zst", ".jsonl.zst"))


def check_trajectory(path: Path) -> int:
    """Validates one file by itself, and gives its number of steps."""
    upload = Upload(path.name, Spool(io.BytesIO()))
    member = Member(path.name, path.stat().st_size, path.read_bytes)
    return read_trace(upload, [member], watch=lambda step: None, redactor=None).steps


class _Reader:
    def __init__(self, upload: Upload, watch: Callable[[atif.Step], None], redactor: Redactor | None) -> None:
        self._upload, self._watch, self._redactor = upload, watch, redactor
        self._trace, self._problems = Trace(), Problems()
        self._opened: set[str] = set()
        self._embedded: dict[str, str] = {}
        self._size = self._embedded_size = self._steps = 0

    def read(self, members: list[Member], lines: IO[bytes]) -> Trace:
        header: Json = {}
        self._trace.file = members[0].name
        with self._problems.gathered():
            for step in self._joined(members, header, depth=0):
                self._trace.steps += 1
                line = self._line(step, atif.Step, members[0].name)
                if self._redactor:
                    lines.write(line)
        self._problems.raise_any()
        first_line = b'{"%b":%b}\n' % (
            atif.HEADER_KEY.encode(),
            self._line(header, atif.Header, members[0].name)[:-1],
        )
        if self._redactor:
            self._trace.packed = _compressed(first_line, lines)
        return self._trace

    def _joined(self, members: list[Member], header: Json, depth: int) -> Iterator[Json]:
        """The steps of these files and their continuations, numbered anew. Fills in `header`."""
        number, waiting = 0, members[::-1]
        while waiting:
            member = waiting.pop()
            part, steps = self._open(member)
            head = self._header(part, member.name, "")
            continues = bool(header)
            self._check_embedded(part, member.name, "", depth)
            _merge_header(header, part)
            if head.final_metrics and not depth:
                self._trace.totals.append(head.final_metrics)
            for step in self._steps_of(steps, header, member.name, "", depth, skip_copies=continues):
                number += 1
                yield step | {"step_id": number}
            if following := self._linked(member.name, head.continued_trajectory_ref):
                waiting.append(following)

    def _open(self, member: Member) -> tuple[Any, Iterator[Any]]:
        file = member.name
        if file in self._opened:
            raise refusal(file, "is reached twice: its references form a loop", "Name each continuation once")
        self._opened.add(file)
        chunks = self._counted(member)
        start = next(chunks, b"")
        while len(start) < 600 and (more := next(chunks, b"")):
            start += more
        start = as_utf8(whole(chain([start], chunks), file) if is_wide(start) else start)
        if VERSION_2.match(start):
            raise refusal(file, "is ATIF v2, which we do not read yet", SEND_V1)
        if PACKED_START.match(start):
            lines = enumerate(lines_of(chain([start], chunks), file), 1)
            rows = (parse_json(line, file, number) for number, line in lines if not line.isspace())
            return next(rows)[atif.HEADER_KEY], rows
        document = parse_json(whole(chain([start], chunks), file), file)
        return document, iter(_take_steps(document, file))

    def _counted(self, member: Member) -> Iterator[bytes]:
        for chunk in unpacked(
            member.read(LIMITS.document_bytes, SPLIT_IT), member.name, self._upload.allowance
        ):
            self._size += len(chunk)
            require_within(
                LIMITS.trace_bytes, self._size, member.name, "bytes in one trial's trace", SPLIT_IT
            )
            yield chunk

    def _header(self, part: Any, file: str, within: str) -> atif.Header:
        version = part.get("schema_version") if isinstance(part, dict) else None
        if isinstance(version, str) and not re.fullmatch(r"ATIF-v1\.\d+", version):
            raise refusal(
                file, f"is {version[:40]}, which we do not read", SEND_V1, f"{within}schema_version"
            )
        head = validated(atif.Header, part, file, within.rstrip("."))
        names = [each.trajectory_id for each in head.subagent_trajectories or ()]
        if not all(names) or len(set(names)) < len(names):
            where = f"{within}subagent_trajectories"
            raise refusal(
                file, "has a missing or repeated trajectory_id", "Give each subagent its own", where
            )
        return head

    def _steps_of(
        self,
        steps: Iterator[Any],
        header: Json,
        file: str,
        within: str,
        depth: int,
        skip_copies: bool = False,
    ) -> Iterator[Json]:
        require_within(LIMITS.depth, depth, file, "nested subagents", "Send a flatter trajectory")
        expected = 1
        for place, raw in enumerate(steps):
            self._steps += 1
            require_within(LIMITS.steps, self._steps, file, "steps in one trial", "Send a shorter trajectory")
            where = f"{within}steps[{place}]"
            expected += 1
            with self._problems.gathered():
                step = validated(atif.Step, raw, file, where)
                for name, cause, remedy in _broken_rules(step, expected - 1):
                    self._problems.add(file, cause, remedy, f"{where}.{name}")
                expected = step.step_id + 1
                if skip_copies and step.is_copied_context:
                    continue
                self._link_subagents(step, raw, header, file, where, depth)
                self._watch(step)
                yield raw

    def _check_embedded(self, header: Json, file: str, within: str, depth: int) -> None:
        for place, subagent in enumerate(header.get("subagent_trajectories") or ()):
            where = f"{within}subagent_trajectories[{place}]."
            self._header(subagent, file, where)
            self._check_embedded(subagent, file, where, depth + 1)
            subagent["steps"] = list(
                self._steps_of(iter(subagent["steps"]), subagent, file, where, depth + 1)
            )

    def _link_subagents(
        self, step: atif.Step, raw: Json, header: Json, file: str, where: str, depth: int
    ) -> None:
        for place, result in enumerate(step.results):
            if not result.subagent_trajectory_ref:
                continue
            known = {each["trajectory_id"] for each in header.get("subagent_trajectories") or ()}
            for ref in result.subagent_trajectory_ref:
                if ref.trajectory_id in known:
                    continue
                if member := self._linked(file, ref.trajectory_path):
                    ref.trajectory_id, ref.trajectory_path = self._embed(member, header, depth + 1), None
                elif not ref.trajectory_path and (ref.trajectory_id or not ref.session_id):
                    self._problems.add(
                        file,
                        f"names no trajectory of subagent_trajectories ({ref.trajectory_id or 'no id'})",
                        "Embed the subagent, or give its file as trajectory_path",
                        f"{where}.observation.results[{place}].subagent_trajectory_ref",
                    )
            refs = [ref.as_json() for ref in result.subagent_trajectory_ref]
            raw["observation"]["results"][place]["subagent_trajectory_ref"] = refs

    def _embed(self, member: Member, header: Json, depth: int) -> str:
        if member.name not in self._embedded:
            subagent: Json = {}
            before = self._size
            steps = list(self._joined([member], subagent, depth))
            self._embedded_size += self._size - before
            require_within(
                LIMITS.document_bytes, self._embedded_size, member.name, "bytes of subagents", SPLIT_IT
            )
            name = self._embedded[member.name] = (
                f"{posixpath.basename(member.name)}#{len(self._embedded) + 1}"
            )
            subagent |= {"trajectory_id": name, "steps": steps}
            header["subagent_trajectories"] = [*(header.get("subagent_trajectories") or ()), subagent]
        return self._embedded[member.name]

    def _linked(self, file: str, reference: str | None) -> Member | None:
        """Only ever a file of the upload: of a path that leads elsewhere, only the name counts."""
        if not reference:
            return None
        folder, path = posixpath.dirname(file), reference.replace("\\", "/")
        names = (
            posixpath.normpath(posixpath.join(folder, each)) for each in (path, posixpath.basename(path))
        )
        member = self._upload.find("", *names)
        if member is None:
            self._trace.missing.append(posixpath.basename(path))
        return member

    def _line(self, value: Json, model: type[atif.Part], file: str) -> bytes:
        try:
            line = orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)
        except orjson.JSONEncodeError as error:
            raise refusal(
                file, f"holds a value that cannot be stored ({error})", "Flatten or shorten that value"
            ) from None
        redacted = self._redactor.json(line) if self._redactor else line
        if redacted != line:
            # A config may call any word a secret, even one that the format needs.
            validated(model, parse_json(redacted, file), file, "once its secrets are removed")
        return redacted


def _take_steps(document: object, file: str) -> list[Any]:
    if not isinstance(document, dict):
        raise refusal(file, "is not an ATIF trajectory, which is one JSON object", SEND_V1)
    steps = document.pop("steps", None)
    if not isinstance(steps, list):
        raise refusal(file, "is missing" if steps is None else "should be a list", SEND_V1, "steps")
    return steps


def _merge_header(header: Json, part: Json) -> None:
    if not header:
        header.update({"schema_version": atif.VERSION} | part)
        header.pop("continued_trajectory_ref", None)
        header.pop("steps", None)
        return
    # One file's totals would understate the whole.
    header.pop("final_metrics", None)
    if more := part.get("subagent_trajectories"):
        header["subagent_trajectories"] = [*(header.get("subagent_trajectories") or ()), *more]


def _broken_rules(step: atif.Step, expected_id: int) -> Iterator[tuple[str, str, str]]:
    if step.step_id != expected_id:
        yield (
            "step_id",
            f"should be {expected_id}, but is {step.step_id}",
            "Number the steps 1, 2, 3 in order",
        )
    if step.source != "agent":
        for name in AGENT_ONLY:
            if getattr(step, name):
                yield name, f"is on a {step.source} step", "Only an agent step may have it"
    calls = {call.tool_call_id for call in step.tool_calls or ()}
    for place, result in enumerate(step.results):
        if result.source_call_id is not None and result.source_call_id not in calls:
            where = f"observation.results[{place}].source_call_id"
            yield where, "names no tool call of its step", "Put a result in the step that made the call"


def _compressed(first_line: bytes, lines: IO[bytes]) -> bytes:
    packed = io.BytesIO()
    size = len(first_line) + lines.tell()
    lines.seek(0)
    with zstandard.ZstdCompressor().stream_writer(packed, size=size, closefd=False) as writer:
        writer.write(first_line)
        while chunk := lines.read(MB):
            writer.write(chunk)
    return packed.getvalue()
