"""What a release promises. Add to this file; never take from it."""

import inspect
from random import Random

import pytest

from loveletter import bots, engine
from loveletter.cli import main
from loveletter.engine import CARDS, EDITIONS, Deal, IllegalMove, Keep, Match, Play, Redraw, Round

DEAL = Deal(EDITIONS["classic"], 2, EDITIONS["classic"].deck)
ROUND = Round.dealt(DEAL)


def test_exported_names():
    names = """CARDS EDITIONS Card Deal Edition IllegalMove Keep LoveLetterError Malformed Match Move Play
        Redraw Round SeatView TableView replay to_record"""
    assert set(engine.__all__) == set(names.split())
    assert set(bots.__all__) == {"LEVELS", "Advice", "advise", "choose"}
    assert bots.LEVELS == ("random", "easy", "normal", "hard")
    assert list(EDITIONS) == ["classic", "2019", "premium", "original"]
    assert issubclass(engine.IllegalMove, engine.LoveLetterError)
    assert issubclass(engine.Malformed, engine.LoveLetterError)


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (Deal, "edition players deck starter=0 face_up=False"),
        (Deal.shuffled, "edition players rng starter=0 face_up=False"),
        (Play, "card targets=() guess=None look=None"),
        (Keep, "keep bottom"),
        (Redraw, "redraw"),
        (Round.dealt, "deal"),
        (ROUND.after, "move"),
        (ROUND.seat_view, "seat"),
        (Match.begin, "deal goal=None"),
        (Match.begin(DEAL).after, "move"),
        (Match.begin(DEAL).seat_view, "seat"),
        (Match.begin(DEAL).next_round, "rng"),
        (engine.replay, "record"),
        (engine.to_record, "round_"),
        (bots.choose, "level view rng"),
        (bots.advise, "view rng"),
    ],
)
def test_parameters(function, parameters):
    promised, actual = parameters.split(), list(inspect.signature(function).parameters.values())
    written = [p.name + ("" if p.default is p.empty else f"={p.default}") for p in actual[: len(promised)]]
    assert written == promised
    assert all(later.default is not later.empty for later in actual[len(promised) :])


@pytest.mark.parametrize(
    ("value", "members"),
    [
        (CARDS["guard"], "name"),
        (EDITIONS["classic"], "name cards values deck goals"),
        (ROUND, "table_view deal moves legal_moves turn over hands discards pile"),
        (
            ROUND,
            "still_in protected winners tokens",
        ),
        (Match.begin(DEAL), "round rounds goal tokens winners play_off"),
        (ROUND.table_view(), "edition players turn still_in protected discards face_up pile winners tokens"),
        (ROUND.seat_view(0), "table seat hand legal_moves"),
        (IllegalMove("round_over"), "cause place"),
        (bots.advise(ROUND.seat_view(0), Random(0)), "move win_chance holds"),
    ],
    ids=lambda value: "" if isinstance(value, str) else type(value).__name__,
)
def test_members(value, members):
    assert [name for name in members.split() if not hasattr(value, name)] == []


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("play", "--port --no-browser --lan"),
        ("build web", "--out --address"),
        ("build android", "--out --keystore --key-alias --address"),
        ("replay", "--json --seat --language"),
        ("arena", "--edition --seats --rounds --matches --seed --json"),
        ("suggest", "--bot --seed"),
        ("puzzle", "--date --json --language"),
    ],
)
def test_options(command, options, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*command.split(), "--help"])
    assert stop.value.code == 0
    assert set(options.split()) <= set(capsys.readouterr().out.split())
