from collections.abc import Callable, Mapping
from typing import NamedTuple

from loveletter.engine import Keep
from loveletter.table.choice import Choice
from loveletter.table.evening import Evening
from loveletter.table.scenes import Cover
from loveletter.table.storage.settings import Settings
from loveletter.text.log import narrator_for
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from ...readers import preferred
from ..turn import Confirmation, confirmation
from . import tray
from .actions import MakeMove, PushCard
from .state import FlatState
from .tray import TrayCard as TrayCard
from .tray import TrayShape as TrayShape


class Tray(NamedTuple):
    """An open tray, in its owner's language. Only `cards` and `lines` are secret."""

    say: Words
    cards: tuple[TrayCard, ...]
    lines: tuple[Phrase, ...]
    pushing: str
    """The key of what a push does, or nothing if the seat is only looking."""
    side: int | None
    past: bool
    by_key: bool
    push: PushCard | None


class OpenChoice(NamedTuple):
    choice: Choice
    confirm: Confirmation


class FlatView(NamedTuple):
    turns: int
    """The quarter turns that keep the table still on a screen that has turned."""
    shapes: Mapping[int, TrayShape]
    """Of every seat that can look."""
    trays: Mapping[int, Tray]
    mover: int | None
    """Who is to push a card, and from how many."""
    held: int
    choosing: OpenChoice | None
    record: tuple[int, int] | None


def view(state: FlatState, evening: Evening, words: Callable[[Settings], Words], angle: int) -> FlatView:
    shapes, trays, scene, turn = {}, {}, state.scene, state.turn
    for seat, letter in state.letters.items():
        settings = preferred(evening.settings, evening.players, letter.public.seats[seat])
        shapes[seat] = tray.shape(letter, len(state.sides(seat)), settings)
        if (press := state.presses.get(seat)) and press.is_open:
            trays[seat] = _tray(state, seat, settings, words(settings))
    choosing = None
    if (choice := state.choice) and isinstance(scene, Cover):
        name, *_ = confirmation(choice, narrator_for(words(evening.settings), scene.public), None)
        choosing = OpenChoice(choice, Confirmation(name, choice.move and MakeMove(scene, choice.move)))
    mover = turn.view.seat if turn and not choice else None
    laid = angle if evening.settings.flat_angle < 0 else evening.settings.flat_angle
    held = 0 if mover is None else len(state.sides(mover))
    return FlatView((laid - angle) // 90 % 4, shapes, trays, mover, held, choosing, state.record[1])


def _tray(state: FlatState, seat: int, settings: Settings, say: Words) -> Tray:
    letter, press, sides = state.letters[seat], state.presses[seat], state.sides(seat)
    narrator, pushing, push = narrator_for(say, letter.public), "", None
    if state.pushes(seat) and state.turn and isinstance(state.scene, Cover):
        pushing = "flat.under" if Choice(state.turn).kind is Keep else "flat.play"
        if press.side is not None and not press.released and Choice(state.turn).allows(sides[press.side]):
            push = PushCard(state.scene, sides[press.side])
    lines = tuple(tray.lines(letter, narrator, settings, None if state.under else state.advice))
    side, by_key = press.side if pushing else None, press.released is None
    return Tray(say, tray.cards(letter, sides, narrator), lines, pushing, side, press.past, by_key, push)
