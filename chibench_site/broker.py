"""The broker that needs no server: kombu's folder of messages, with two faults mended."""

import os
import tempfile
import time
import uuid
from pathlib import Path
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps

POLL_SECONDS = 0.05


class FolderChannel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        # kombu writes in place, and a worker that reads the file too early dies on it.
        folder = Path(self.data_folder_out)
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(dumps(payload))
        Path(draft).rename(folder / f"{time.time_ns()}_{uuid.uuid4()}.{queue}.msg")


class FolderTransport(filesystem.Transport):
    Channel = FolderChannel
    polling_interval = POLL_SECONDS

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        # Celery acknowledges only between these waits, so a long one leaves a freed slot idle.
        super().drain_events(connection, timeout=POLL_SECONDS)
