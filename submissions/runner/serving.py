"""A short-lived HTTP server on a thread of this process."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp


def listen_at(path: Path) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    try:
        listener.bind(str(path))
        # The sandbox's user may not be ours. The folder is what keeps others out.
        path.chmod(0o666)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


@contextmanager
def serve(app: ASGIApp, listener: socket.socket) -> Iterator[None]:
    """Neither end waits: early connections queue at the listener, and the thread winds down by itself."""
    config = uvicorn.Config(
        app,
        interface="asgi3",
        ws="none",
        log_config=None,
        access_log=False,
        limit_concurrency=128,
        timeout_keep_alive=3600,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
    try:
        yield
    finally:
        server.should_exit = True
