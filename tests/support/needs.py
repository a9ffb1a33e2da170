"""What a test may need that a user's machine may lack."""

import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def missing(what):
    """Skip with a notice on a user's machine; fail in CI, where nothing may be absent."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


def program(name):
    return shutil.which(name) or missing(f"the program {name}")


def reference(path=""):
    """A file or folder of the public reference results, which are kept beside the checkout."""
    found = SHARED / "reference" / path
    return found if found.exists() else missing(f"../shared/reference/{path}")
