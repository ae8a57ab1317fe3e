"""Every command, with standard streams that are narrow, full or closed."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from loveletter.cli import build, main
from loveletter.engine import to_record
from tests.engine.arrange import GUARD, KING, PRIEST, arranged

RECORD = json.dumps(to_record(arranged([[GUARD, PRIEST], [KING]]))).encode()
ARENA = "arena --seats random,random --rounds 2 --json"
WRITERS = ["--help", "replay -", "suggest - --bot easy", ARENA]

needs_a_shell = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs sh and /dev/full")


def run(command, **environment):
    """Its status, output and lines of error, less the arena's progress bar."""
    done = subprocess.run(
        f'exec "{sys.executable}" -m loveletter {command}',
        shell=True,
        timeout=120,
        input=RECORD,
        capture_output=True,
        env=os.environ | {"PYTHONUNBUFFERED": ""} | environment,
    )
    errors = done.stderr.decode().rpartition("\r")[2]
    return done.returncode, done.stdout.decode(), errors.splitlines()


@needs_a_shell
def test_help_is_printed_on_a_stream_that_has_no_chinese():
    status, output, errors = run("--help", PYTHONIOENCODING="cp1252")
    assert (status, errors) == (0, [])
    assert "情書" in output


@needs_a_shell
@pytest.mark.parametrize("command", WRITERS)
def test_a_full_disk_is_one_line(command):
    assert run(f"{command} >/dev/full") == (1, "", [f"loveletter: {os.strerror(errno.ENOSPC)}"])


@needs_a_shell
def test_a_failure_that_the_command_has_told_is_not_told_again(tmp_path):
    status, _, errors = run("play --port 0 --no-browser >/dev/full", LOVELETTER_CACHE=str(tmp_path))
    assert (status, len(errors)) == (1, 1)


@needs_a_shell
def test_help_that_fails_as_it_is_written_is_one_line_too():
    status, _, errors = run("arena --help >/dev/full", PYTHONUNBUFFERED="1")
    assert (status, len(errors)) == (1, 1)


@needs_a_shell
def test_the_status_is_1_even_when_the_line_cannot_be_written():
    assert run("replay - >/dev/full 2>&1") == (1, "", [])


@pytest.mark.parametrize("command", [*WRITERS, "play --help", "build web --help"])
def test_closed_output_is_one_line(command, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)  # as Python leaves it
    assert main(command.split()) == 1
    assert capsys.readouterr().err == "loveletter: standard output is closed\n"


@needs_a_shell
@pytest.mark.parametrize("command", ["replay -", "suggest - --bot easy"])
def test_closed_input_is_one_line(command):
    status, _, errors = run(f"{command} <&-")
    assert (status, len(errors)) == (1, 1)
    assert "closed" in errors[0]


@needs_a_shell
def test_with_standard_error_closed_the_output_is_still_only_the_result():
    status, output, _ = run(f"{ARENA} 2>&-")
    assert (status, json.loads(output)["rounds"]) == (0, 2)


def test_a_file_that_cannot_be_written_is_named_in_one_line(capsys, monkeypatch):
    def fill_the_disk(arguments):
        raise OSError(errno.ENOSPC, "No space left on device", "site/a\nb")

    monkeypatch.setattr(build, "run", fill_the_disk)
    assert main(["build", "web", "--out", "site"]) == 1
    assert capsys.readouterr().err == "loveletter: No space left on device: 'site/a\\nb'\n"
