import json
import subprocess
import sys

import pytest

from loveletter.cli import arena, main
from loveletter.engine import Deal


def wins_of(capsys, *options):
    assert main(["arena", "--json", "--jobs", "1", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_gives_the_rounds_and_each_seats_wins(capsys):
    result = wins_of(capsys, "--seats", "random,normal", "--rounds", "100", "--seed", "1")
    assert list(result) == ["rounds", "wins"]
    assert result["rounds"] == sum(result["wins"]) == 100
    assert result["wins"][1] > result["wins"][0]


def test_a_shared_win_is_split(capsys, monkeypatch):
    monkeypatch.setattr(arena.Contest, "winners", lambda contest, number: [(0, 2), (0,)][number])
    assert wins_of(capsys, "--seats", "easy,easy,easy", "--rounds", "2")["wins"] == [1.5, 0, 0.5]


@pytest.mark.parametrize(
    ("edition", "seats"),
    [("classic", "normal,easy"), ("2019", "easy,normal,easy"), ("premium", "easy," * 4 + "easy")],
)
def test_whole_matches_are_played(edition, seats, capsys):
    result = wins_of(capsys, "--edition", edition, "--seats", seats, "--matches", "4")
    assert list(result) == ["matches", "wins"]
    assert result["matches"] == sum(result["wins"]) == 4


def test_a_bot_may_be_seated_without_the_score(capsys, monkeypatch):
    seen = set()

    def noting(level, view, rng):
        seen.add((view.seat, level, view.score and view.score.goal))
        return view.legal_moves[0]

    monkeypatch.setattr(arena, "choose", noting)
    wins_of(capsys, "--seats", "normal,hard:no-score", "--matches", "1")
    assert seen == {(0, "normal", 7), (1, "hard", None)}


def test_the_seed_decides_the_result(capsys):
    first, again, other = (
        wins_of(capsys, "--seats", "random,random,random", "--rounds", "200", "--seed", seed)
        for seed in ("1", "1", "-1")
    )
    assert first == again != other


def test_the_starter_rotates(capsys, monkeypatch):
    starters, shuffled = [], Deal.shuffled

    def noting(*arguments):
        deal = shuffled(*arguments)
        starters.append(deal.starter)
        return deal

    monkeypatch.setattr(Deal, "shuffled", noting)
    wins_of(capsys, "--seats", "random,random,random", "--rounds", "7")
    assert starters == [0, 1, 2, 0, 1, 2, 0]


def test_several_processes_give_the_result_of_one_with_the_bar_on_stderr(capsys):
    options = ["--edition", "2019", "--seats", "normal,easy,random", "--rounds", "70", "--seed", "5"]
    command = [sys.executable, "-m", "loveletter", "arena", "--json", "--jobs", "3", *options]
    done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
    assert json.loads(done.stdout) == wins_of(capsys, *options)
    assert "/70" in done.stderr


def test_the_table_gives_each_seats_share_and_interval(capsys):
    options = ["--seats", "hard,random", "--rounds", "10"]
    won = wins_of(capsys, *options)["wins"][0]
    assert main(["arena", *options]) == 0
    low, high = arena.interval(won, 10)
    row = f"0 hard {won:.1f} {won / 10:.1%} {low:.1%} to {high:.1%}"
    assert capsys.readouterr().out.splitlines()[2].split() == row.split()


@pytest.mark.parametrize(
    ("wins", "rounds", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 1, (0.2065, 1))]
)
def test_the_interval_is_wilsons(wins, rounds, expected):
    assert arena.interval(wins, rounds) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ([], "--seats"),
        (["--seats", "hard,expert"], "'expert' is not a bot"),
        (["--seats", "hard,"], "'' is not a bot"),
        (["--seats", "hard"], "takes 2 to 4 seats, not 1"),
        (["--seats", "hard,easy", "--edition", "premium"], "takes 5 to 8 seats, not 2"),
        (["--seats", "hard,easy", "--edition", "deluxe"], "invalid choice"),
        (["--seats", "hard,easy", "--rounds", "0"], "not a whole number"),
        (["--seats", "hard,easy", "--rounds", "-3"], "not a whole number"),
        (["--seats", "hard,easy", "--matches", "0"], "not a whole number"),
        (["--seats", "hard,easy", "--matches", "2", "--rounds", "1000"], "not allowed with"),
        (["--seats", "hard,easy", "--jobs", "many"], "not a whole number"),
        (["--seats", "hard,easy", "--seed", "x"], "invalid int"),
    ],
)
def test_bad_arguments_are_refused(options, complaint, capsys):
    with pytest.raises(SystemExit) as refusal:
        main(["arena", *options])
    output, errors = capsys.readouterr()
    assert (refusal.value.code, output) == (2, "")
    assert complaint in errors
