"""The `chibench` command as an operator runs it: in a process that has only the given settings."""

import subprocess
import sys

from chibench_site.stack.services import plain_environment
from chibench_site.stack.site import CHIBENCH


def run(variables, *command, **options):
    environment = plain_environment() | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def chibench(variables, *arguments):
    return run(variables, CHIBENCH, *arguments)


def succeeds(ran):
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def refusal(ran):
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False), ran.stdout + ran.stderr
    return ran.stderr


def in_django(variables, code):
    start = "from chibench_site.home import start_django; start_django()"
    return succeeds(run(variables, sys.executable, "-c", f"{start}\n{code}"))
