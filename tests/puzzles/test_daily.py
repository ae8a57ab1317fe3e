"""The shipped puzzles, proved by the engine alone, and the command that tells them."""

import datetime
import json
from collections import Counter
from pathlib import Path

import pytest

from loveletter.cli import main
from loveletter.engine import EDITIONS, replay
from loveletter.formats.record import read_move
from loveletter.puzzles import daily
from loveletter.puzzles.answers import played_out
from loveletter.puzzles.daily import A_DAY, FIRST_DAY, lines, puzzle_for, read_puzzle, write_puzzle
from loveletter.puzzles.deduction import deduction
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.scenes import public_of
from loveletter.text.log import narrator_for
from loveletter.text.puzzles import explained
from loveletter.text.words import LANGUAGES, words_for
from tools.mine_puzzles.mining import mined
from tools.mine_puzzles.proof import wins_for_certain, worlds

PUZZLES = [read_puzzle(line) for line in lines()]
PARTS = 24
"""The first part is quick, and `make test-all` has the others."""
in_parts = pytest.mark.parametrize(
    "part", [pytest.param(part, marks=[pytest.mark.slow] * bool(part)) for part in range(PARTS)]
)


@in_parts
def test_the_solution_wins_for_certain_and_no_other_move_does(part):
    for puzzle in PUZZLES[part :: PARTS + 1] + PUZZLES[PARTS :: PARTS + 1][part::PARTS]:
        alike = worlds(puzzle.round)
        assert any((one.hands, one.pile) == (puzzle.round.hands, puzzle.round.pile) for one in alike)
        assert wins_for_certain(alike, puzzle.solution, alone=True)
        view = puzzle.round.seat_view(puzzle.solver)
        for move in puzzle.round.legal_moves:
            ended = played_out(puzzle, move)
            assert puzzle.dealt(ended.deal.deck).seat_view(puzzle.solver) == view
            assert ended.over and (puzzle.solver in ended.winners) == (move == puzzle.solution)


def test_the_proof_refuses_a_wrong_move():
    for puzzle in PUZZLES[:9]:
        alike, wrong = worlds(puzzle.round), set(puzzle.round.legal_moves) - {puzzle.solution}
        assert wrong and not any(wins_for_certain(alike, move, alone=False) for move in wrong)


def test_a_year_of_different_puzzles_takes_under_100_kb():
    assert len(set(lines())) == len(lines()) >= 366 * A_DAY
    assert Path(daily.__file__).with_name(daily.FILE).stat().st_size < 100_000
    assert [write_puzzle(puzzle) for puzzle in PUZZLES] == lines()


def test_all_but_the_days_first_need_a_clue_and_the_answers_vary():
    assert all(puzzle.clues for at, puzzle in enumerate(PUZZLES) if at % A_DAY)
    cards = Counter(puzzle.solution.card for puzzle in PUZZLES)
    assert len(cards) >= 5 and max(cards.values()) < 0.6 * len(PUZZLES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_deduction_is_told_in_two_sentences(language):
    kinds = {}
    for at, puzzle in enumerate(PUZZLES[:240]):
        clues, _, idea = deduction(puzzle)
        assert len(clues) == len(puzzle.clues)
        kinds[idea, *(clue.kind for clue in clues)] = at
    for day, number in (divmod(at, A_DAY) for at in kinds.values()):
        letter = DailyLetter(FIRST_DAY + datetime.timedelta(day), number)
        told = explained(letter.puzzle, narrator_for(words_for(language), public_of(letter.posed())))
        assert told.count(".") + told.count("。") == 2, told


@pytest.mark.parametrize("day", [datetime.date.min, datetime.date(1970, 1, 1), datetime.date.max])
def test_every_date_has_three(day):
    assert len({puzzle_for(day, number) for number in range(A_DAY)}) == A_DAY


def test_the_miner_finds_puzzles_that_hold():
    found = [read_puzzle(find.line) for seed in range(150) for find in mined(seed)]
    assert found and all(wins_for_certain(worlds(one.round), one.solution, alone=True) for one in found)


def test_the_command_prints_unfinished_records_with_their_solutions(capsys):
    assert main(["puzzle", "--date", "2027-03-01", "--json"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(replay(one)[-1], read_move(one["solution"], EDITIONS["classic"])) for one in records] == [
        puzzle_for(datetime.date(2027, 3, 1), number)[:2] for number in range(A_DAY)
    ]


def test_the_command_tells_the_three_and_names_a_bad_date(capsys):
    assert main(["puzzle"]) == 0
    assert capsys.readouterr().out.count("You hold the ") == A_DAY
    with pytest.raises(SystemExit):
        main(["puzzle", "--date", "2027-02-30"])
    assert "'2027-02-30' is not a date" in capsys.readouterr().err
