"""Settings come from `CHIBENCH_*` variables."""

import os
from pathlib import Path

HOME = Path(os.environ.get("CHIBENCH_HOME", "~/.chibench")).expanduser()
USE_TZ = True
INSTALLED_APPS: list[str] = []
