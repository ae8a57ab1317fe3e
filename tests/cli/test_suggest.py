import io
import json
import sys

import pytest

from loveletter.bots import LEVELS
from loveletter.cli import main
from loveletter.engine import replay, to_record
from tests.engine.arrange import (
    BARON,
    BISHOP,
    CHANCELLOR,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCESS,
    after,
    arranged,
    play,
)

FRESH = to_record(arranged([[GUARD, GUARD], [KING]]))
WON = to_record(arranged([[GUARD, PRIEST], [KING]]).after(play(GUARD, 1, guess=KING)))
SEEN = to_record(
    after(
        arranged([[PRIEST, GUARD], [KING]], draws=[GUARD, HANDMAID]),
        play(PRIEST, 1),
        play(GUARD, 0, guess=PRINCESS),
    )
)


@pytest.fixture
def suggest(monkeypatch, capsys):
    """Runs the command on these records, for its status, its lines and its errors."""

    def run(records, *options):
        text = "".join(json.dumps(record) + "\n" for record in records)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["suggest", "-", *options])
        output, errors = capsys.readouterr()
        return status, [json.loads(line) for line in output.splitlines()], errors

    return run


def test_the_move_is_in_the_records_notation(suggest):
    assert suggest([SEEN], "--bot", "hard") == (0, [{"card": "guard", "target": 1, "guess": "king"}], "")


def test_a_file_is_read(tmp_path, capsys):
    (tmp_path / "rounds.jsonl").write_text(json.dumps(SEEN))
    assert main(["suggest", str(tmp_path / "rounds.jsonl"), "--bot", "normal"]) == 0
    assert json.loads(capsys.readouterr().out)["guess"] == "king"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "round_",
    [
        arranged([[CHANCELLOR, GUARD], [KING]]).after(play(CHANCELLOR)),
        arranged([[BISHOP, GUARD], [KING]]).after(play(BISHOP, 1, guess=6)),
    ],
    ids=["chancellor", "bishop"],
)
def test_suggestions_carry_a_round_to_its_end(round_, level, suggest):
    record = to_record(round_)
    while not replay(record)[-1].over:
        status, lines, _ = suggest([record], "--bot", level)
        assert (status, len(lines)) == (0, 1)
        record["moves"] += lines


def test_a_finished_round_prints_no_line(suggest):
    status, lines, errors = suggest([WON, SEEN], "--bot", "normal")
    assert (status, [line["guess"] for line in lines]) == (0, ["king"])
    assert "Round 1 is over" in errors


def test_a_bad_record_prints_its_error_and_the_others_still_run(suggest):
    illegal = FRESH | {"moves": [{"card": "princess"}]}
    status, lines, _ = suggest([illegal, {"edition": "classic"}, SEEN], "--bot", "normal")
    assert status == 1
    assert [list(line) for line in lines] == [["error", "move"], ["error"], ["card", "target", "guess"]]


def test_the_move_depends_on_the_seed_but_not_on_hidden_cards_or_other_records(suggest):
    redealt = to_record(arranged([[GUARD, GUARD], [PRINCESS]]))
    guesses = set()
    for seed in map(str, range(10)):
        (alone,) = suggest([FRESH], "--bot", "random", "--seed", seed)[1]
        assert suggest([SEEN, redealt], "--bot", "random", "--seed", seed)[1][1] == alone
        guesses.add(alone["guess"])
    assert len(guesses) > 2


def match_led_by_seat_2(**changes):
    """Seat 2 has won a round of the two that it needs, and seat 0 is to move with two Guards."""
    first = after(
        arranged([[KING], [PRIEST], [GUARD, GUARD]], draws=[GUARD]),
        play(GUARD, 0, guess=KING),
        play(GUARD, 2, guess=KING),
        play(GUARD, 1, guess=PRIEST),
    )
    second = arranged([[GUARD], [KING], [BARON, GUARD]], draws=[GUARD]).after(play(GUARD, 1, guess=PRINCESS))
    rounds = [to_record(first), to_record(second)]
    return {
        "format": "loveletter-match",
        "version": 1,
        "goal": 2,
        "seats": [{}] * 3,
        "rounds": rounds,
    } | changes


def targets_of(suggest, document):
    answers = [suggest([document], "--bot", "normal", "--seed", str(seed)) for seed in range(8)]
    assert {(status, len(lines)) for status, lines, _ in answers} == {(0, 1)}
    return {lines[0]["target"] for _, lines, _ in answers}


def test_a_match_document_gives_the_bot_the_score(suggest):
    assert targets_of(suggest, match_led_by_seat_2()) == {2}
    assert 1 in targets_of(suggest, match_led_by_seat_2()["rounds"][-1])


def test_the_rounds_of_an_unsound_match_stand_alone(suggest):
    assert 1 in targets_of(suggest, match_led_by_seat_2(goal=0))


def test_an_unknown_bot_is_refused(suggest):
    with pytest.raises(SystemExit, match="2"):
        suggest([FRESH], "--bot", "expert")
