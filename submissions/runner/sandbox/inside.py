"""The sandbox's first program: sets limits, relays loopback ports to the sockets, runs the harness.

It runs on a bare interpreter, so it imports only the standard library.
"""

import contextlib
import json
import os
import resource
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path


def in_background(work: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def copy(source: socket.socket, sink: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def relay(client: socket.socket, path: str) -> None:
    with contextlib.suppress(OSError), client, socket.socket(socket.AF_UNIX) as server:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server.connect(path)
        in_background(copy, client, server)
        copy(server, client)


def accept(listener: socket.socket, path: str) -> None:
    while True:
        # At the process limit no thread starts: that connection drops, and later ones may succeed.
        with contextlib.suppress(RuntimeError):
            in_background(relay, listener.accept()[0], path)


def exit_with_the_runner() -> None:
    """The runner holds our standard input open. This covers its death before bubblewrap watches for it."""
    os.read(0, 1)
    os._exit(1)


def set_limits(limits: dict[str, int]) -> None:
    for name, wanted in limits.items():
        kind = getattr(resource, name)
        ceiling = resource.getrlimit(kind)[1]
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (value, value))


def main() -> int:
    plan = json.loads(Path(sys.argv[1]).read_bytes())
    for name, text in plan["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for path, port in plan["ports"].items():
        in_background(accept, socket.create_server(("127.0.0.1", port)), path)
    in_background(exit_with_the_runner)
    set_limits(plan["limits"])
    status = subprocess.run(plan["command"], input=plan["stdin"].encode(), env=plan["environment"]).returncode
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
