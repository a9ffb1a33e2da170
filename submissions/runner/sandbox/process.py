"""Starting a sandbox, holding it to its limits, and ending it."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from submissions.runner.sandbox.layout import CONTROL, ETC, HOME, PORTS, Door, Mount, command_line

MIB = 1024**2
KEPT_OUTPUT_BYTES = 64 * 1024
ENVIRONMENT = {
    "HOME": HOME,
    "USER": "agent",
    "SHELL": "/bin/bash",
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "TERM": "dumb",
}
REMEDY = (
    "It needs Linux, bubblewrap 0.8 or newer (`apt install bubblewrap`) and unprivileged user namespaces: "
    "see docs/agents.md. Scripted agents, uploads and `chibench play` work without it."
)


@dataclass(frozen=True)
class Limits:
    seconds: float = 1800
    memory_bytes: int = 4096 * MIB
    """In use by all of its processes together."""
    processes: int = 256
    """Threads included."""
    disk_bytes: int = 512 * MIB
    """For each writable folder. They are held in memory and vanish with the sandbox."""
    output_bytes: int = 64 * MIB


@dataclass(frozen=True)
class Launch:
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Written inside before the command starts, by absolute path."""
    stdin: str = ""


class Sandbox:
    """Leaving the `with` block ends every process inside. The caller keeps the time."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._tail = b""
        self._output_bytes = 0
        self._ended = threading.Event()
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        # The outer folder keeps the host's other users away from the sockets.
        private = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="chibench-"))
        self._control = Path(private) / "control"
        self._control.mkdir()
        self._control.chmod(0o755)
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def socket(self, door: Door) -> Path:
        """Where to listen for what the sandbox sends to `local_url(door)`."""
        return self._control / f"{door}.sock"

    def add_program(self, name: str, text: str) -> None:
        """It can be run inside as `CONTROL`/name."""
        (self._control / name).write_text(text)
        (self._control / name).chmod(0o755)

    def start(
        self, launch: Launch, mounts: Sequence[Mount] = (), on_exit: Callable[[], None] = lambda: None
    ) -> None:
        self._write_control_files(launch)
        self._process = subprocess.Popen(
            command_line(self._control, mounts, self.limits.disk_bytes),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={},
            cwd="/",
            start_new_session=True,
        )
        self._cleanup.enter_context(self._process)
        self._cleanup.callback(self.stop)
        threading.Thread(target=self._read_output, args=[on_exit], daemon=True).start()

    def wait(self, seconds: float) -> int | None:
        """The exit status, or None if it is still running."""
        return self._process.returncode if self._ended.wait(seconds) else None

    def stop(self) -> None:
        if self._process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        if self._process.stdin:
            self._process.stdin.close()
        self._ended.wait()

    @property
    def output(self) -> str:
        """The end of what it printed."""
        return self._tail.decode(errors="replace")

    def broken_limit(self) -> str | None:
        """The limits that the kernel cannot keep for a whole tree of processes."""
        if self._output_bytes > self.limits.output_bytes:
            return f"printed more than {self.limits.output_bytes // MIB} MiB"
        if not self._ended.is_set() and sum(_memory_of_tree(self._process.pid)) > self.limits.memory_bytes:
            return f"used more than {self.limits.memory_bytes // MIB} MiB of memory"
        return None

    def _write_control_files(self, launch: Launch) -> None:
        plan = {
            "command": list(launch.command),
            "environment": {**ENVIRONMENT, **launch.environment},
            "files": dict(launch.files),
            "stdin": launch.stdin,
            "ports": {f"{CONTROL}/{self.socket(door).name}": port for door, port in PORTS.items()},
            "limits": {
                # Runtimes reserve more than they use. This only stops a burst between two measurements.
                "RLIMIT_DATA": 2 * self.limits.memory_bytes,
                "RLIMIT_NPROC": self.limits.processes,
                "RLIMIT_CORE": 0,
            },
        }
        program = Path(__file__).with_name("inside.py").read_text()
        for name, text in {**ETC, "plan.json": json.dumps(plan), "inside.py": program}.items():
            (self._control / name).write_text(text)
            (self._control / name).chmod(0o644)

    def _read_output(self, on_exit: Callable[[], None]) -> None:
        assert self._process.stdout
        while chunk := os.read(self._process.stdout.fileno(), KEPT_OUTPUT_BYTES):
            self._output_bytes += len(chunk)
            self._tail = (self._tail + chunk)[-KEPT_OUTPUT_BYTES:]
        self._process.wait()
        self._ended.set()
        on_exit()


def _memory_of_tree(pid: int) -> Iterator[int]:
    """Bytes of private and shared memory, a figure at a time, for a process and all below it."""
    with contextlib.suppress(OSError):  # A process may end while we look.
        for line in Path(f"/proc/{pid}/status").read_bytes().splitlines():
            if line.startswith((b"RssAnon:", b"RssShmem:")):
                yield int(line.split()[1]) * 1024
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                yield from _memory_of_tree(int(child))


def probe() -> str | None:
    """Start an empty sandbox. If that fails, say why and what to do."""
    if sys.platform != "linux":
        return f"The sandbox cannot run on this system. {REMEDY}"
    try:
        with Sandbox(Limits()) as sandbox:
            sandbox.start(Launch(["true"]))
            if sandbox.wait(30) == 0:
                return None
            cause = sandbox.output.strip() or "it did not start"
    except OSError as error:
        cause = str(error)
    return f"The sandbox cannot run here: {cause.rstrip('.')}. {REMEDY}"
