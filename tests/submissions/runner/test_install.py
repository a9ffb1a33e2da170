"""CI installs the real harnesses before the tests start. Here, stub programs play the failures."""

import os

import pytest

from tests.support.harnesses import need_sandbox


@pytest.fixture
def stub(monkeypatch, tmp_path):
    need_sandbox()
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    monkeypatch.setenv("CHIBENCH_HARNESSES", str(tmp_path / "harnesses"))

    def write(name, script):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)

    write("node", "echo 22.1.0; echo $0")
    write("npm", "echo 'npm error the registry is down' >&2; exit 1")
    return write


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cursor", "Choose from: claude-code, codex"),
        ("openclaw", "needs Node.js 24.16 or newer"),
        ("codex", "the registry is down"),
    ],
)
def test_a_failed_install_says_why(chibench, stub, name, cause):
    result = chibench("harness", "install", name)
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_what_does_not_start_in_the_sandbox_is_not_taken_as_installed(chibench, stub):
    stub("npm", "exit 0")
    assert "does not start in the sandbox" in chibench("harness", "install", "claude-code").stderr
    assert chibench("harness", "list").stdout.count("not installed") == 8
