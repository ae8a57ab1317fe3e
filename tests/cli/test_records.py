"""The files that `replay` and `suggest` are given."""

import json
import sys
from itertools import islice
from pathlib import Path

import pytest

from loveletter.cli import main
from loveletter.cli.records import describe, each_round
from loveletter.engine import to_record
from loveletter.table.history.summary import summary_of, write_result
from loveletter.table.storage import document
from tests.table.tabletop import finished

FILES = Path(__file__).parents[1] / "data/files"


@pytest.fixture
def rounds_in(tmp_path):
    def read(text):
        (path := tmp_path / "file.json").write_text(text, "utf-8")
        return each_round(str(path))

    return read


def test_an_array_of_matches_gives_the_rounds_of_each():
    path = FILES / "history-as-array.json"
    wanted = [record for match in json.loads(path.read_bytes()) for record in match["rounds"]]
    assert len(wanted) > 1 and [to_record(rounds[-1]) for rounds in each_round(str(path))] == wanted


def test_a_result_without_moves_is_passed_over(rounds_in):
    saved = finished()
    found = rounds_in(f"{write_result(summary_of(saved))}\n{document.write(saved)}\n")
    assert tuple(rounds[-1] for rounds in found) == saved.match.rounds


def test_a_huge_array_of_anything_else_is_one_error(rounds_in):
    (error,) = islice(rounds_in(f"[{'{},' * 400_000}{{}}]"), 2)
    assert describe(error) == 'At line 1, round 1: "edition" is missing.'


def test_a_files_name_cannot_steer_the_terminal_or_break_the_line():
    (error,) = each_round("情書\x1b[2J\n\u202e\udcff.json")
    assert describe(error).startswith("Cannot read 情書\\x1b[2J\\n\\u202e\\udcff.json: ")


def test_closed_input_is_one_error(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert [error.cause for error in each_round("-")] == ["unreadable"]


@pytest.mark.parametrize(
    "name", ["v1-history.jsonl", "v2-history.jsonl", "v2-classic.json", "v2-premium.json"]
)
def test_every_round_of_an_export_of_either_version_is_told(name, capsys):
    path = Path(__file__).parents[1] / "data/saves" / name
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    assert main(["replay", str(path)]) == 0
    told = [part for part in capsys.readouterr().out.split("\n\n") if part]
    assert len(told) == sum(len(line.get("rounds", [])) for line in lines) > 1
