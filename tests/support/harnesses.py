"""What tests of hosted runs need: a sandbox, and harnesses installed where CHIBENCH_HARNESSES says."""

import functools

import pytest

from submissions.runner.harnesses import HARNESSES
from submissions.runner.harnesses.install import installation
from submissions.runner.sandbox import probe
from tests.support.needs import missing

# These are large or slow to start, so CI need not have them. Installing one opts in to its tests.
OPTIONAL = ("deepagents", "openclaw", "hermes")

sandbox_problem = functools.cache(probe)


def need_sandbox():
    if problem := sandbox_problem():
        missing(f"a sandbox. {problem}")


def need_harness(name):
    need_sandbox()
    if not installation(HARNESSES[name]):
        how = f"{name}: set CHIBENCH_HARNESSES to a folder and run `chibench harness install {name}`"
        pytest.skip(f"optional, needs {how}") if name in OPTIONAL else missing(how)
