"""The guided round: a stacked deck, and a script that the learner and two bots follow."""

from collections.abc import Iterable
from random import Random
from typing import assert_type

from loveletter.engine import CARDS, EDITIONS, Deal, Match, Move, Play, SeatView
from loveletter.engine.events import by_move

from .choice import Choice
from .saved_match import SavedMatch
from .scenes import Asking, BotTurn, Cover, MatchEnd, PrivateScene, RoundEnd, Scene, Turn
from .seat import Seat

_CLASSIC = EDITIONS["classic"]
_DECK = (
    "countess",  # set aside
    *("guard", "king", "prince"),  # dealt
    *("priest", "guard", "handmaid", "princess", "priest", "baron"),  # drawn
    *("guard", "guard", "guard", "baron", "handmaid", "prince"),
)
_SCRIPT = (
    Play(CARDS["priest"], (1,)),
    Play(CARDS["guard"], (0,), guess=_CLASSIC.values[CARDS["baron"]]),
    Play(CARDS["handmaid"]),
    Play(CARDS["guard"], (1,), guess=_CLASSIC.values[CARDS["king"]]),
    Play(CARDS["priest"], (0,)),
    Play(CARDS["baron"], (2,)),
)


def lesson_match(names: Iterable[str]) -> SavedMatch:
    """The learner's seat, then two bots. It begins behind a cover, to teach the seal."""
    seats = tuple(Seat(name, "easy" if number else None) for number, name in enumerate(names))
    deal = Deal(_CLASSIC, len(seats), tuple(CARDS[name] for name in _DECK))
    return SavedMatch(Match.begin(deal), seats, id="lesson", date="")


def scripted(seat: Seat, view: SeatView, rng: Random) -> Move:
    return _SCRIPT[len(by_move(view.events))]


def allows(choice: Choice) -> bool:
    return choice.move == _SCRIPT[len(by_move(choice.turn.view.events))]


def step(scene: Scene) -> str:
    """Which of the coach's lines goes with this scene."""
    moves = len(by_move(scene.public.table.events))
    if isinstance(scene, Turn | BotTurn):
        return f"turn.{moves}" if isinstance(scene, Turn) else f"bot.{moves}"
    if isinstance(scene, PrivateScene):
        return "result"
    if isinstance(scene, RoundEnd | MatchEnd):
        return "end"
    assert_type(scene, Cover | Asking)
    return "cover"
