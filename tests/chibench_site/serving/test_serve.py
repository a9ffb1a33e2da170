"""`chibench serve`, as its own process on a new data folder."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

SERVE = [Path(sys.executable).with_name("chibench"), "serve"]


@contextmanager
def serving(home, *options):
    environment = {"PATH": os.environ["PATH"], "CHIBENCH_HOME": str(home)}
    command = [*SERVE, "--port", "0", *options]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def read_until(process, pattern):
    said = ""
    for line in process.stdout:
        said += line
        if found := re.search(pattern, said, re.DOTALL):
            return found
    pytest.fail(f"It ended without saying {pattern}:\n{said}")


def signs_in(address, password):
    with httpx2.Client(base_url=address, follow_redirects=True, trust_env=False, timeout=60) as browser:
        token = browser.get("/admin/").cookies["csrftoken"]
        form = {"login": "admin", "password": password, "csrfmiddlewaretoken": token, "next": "/admin/"}
        return browser.post("/accounts/login/", data=form).url.path == "/admin/"


@pytest.mark.slow
def test_it_starts_stops_cleanly_and_goes_on_where_it_stopped(tmp_path):
    home = tmp_path / "data folder #1"
    with serving(home) as first:
        address, password = read_until(
            first, r"Sign in at (\S+)/admin/ as admin, with the password (\S+)"
        ).groups()
        done, total = map(int, read_until(first, r"(\d+) of (\d+) trials scored").groups())
        assert httpx2.get(f"{address}/healthz", trust_env=False, timeout=60).json()["ready"]
        assert httpx2.get(f"{address}/static/css/base.css", trust_env=False, timeout=60).status_code == 200
        first.send_signal(signal.SIGINT)
        # The workers share this pipe, so it closes only when they have all gone.
        last_words = first.stdout.read()
        assert (first.wait(), "Traceback" in last_words) == (0, False), last_words

    with serving(home) as second:
        address = read_until(second, r"Sign in at (\S+)/admin/ as admin, with its password").group(1)
        assert signs_in(address, password)
        assert not signs_in(address, "admin")
        done_later, same_total = map(int, read_until(second, r"(\d+) of (\d+) trials scored").groups())
        assert (done_later > done, same_total) == (True, total)
        second.kill()
        second.stdout.read()


def test_a_port_in_use_is_refused_with_the_remedy(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*SERVE, "--port", str(taken.getsockname()[1])]
        ran = subprocess.run(command, env={"CHIBENCH_HOME": str(tmp_path)}, capture_output=True, text=True)

    assert ran.returncode == 1
    assert "Choose another with --port" in ran.stderr
