"""Where the runner keeps things on this machine."""

import os
from pathlib import Path


def data_home() -> Path:
    return _folder("CHIBENCH_HOME", Path("~/.chibench"))


def harnesses_home() -> Path:
    return _folder("CHIBENCH_HARNESSES", data_home() / "harnesses")


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable, "").strip() or default).expanduser().resolve()
