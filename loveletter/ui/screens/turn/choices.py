"""The room beside the hand, where the chosen card asks for players, a guess, a look or an answer."""

from functools import partial

import flet as ft

from loveletter.engine import Keep, Redraw
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ...context import UiContext, component
from ...theme import GAP
from ...widgets.buttons import Offer, button_rows
from ...widgets.digest import Digest, Unseen
from ...widgets.frame import column_of
from ...widgets.motion import fading_in
from ...widgets.text import label
from .follow_ups import answers, order
from .guesses import guesses, guesses_height
from .hand import Update
from .targets import Targets, targets_height


def room_needed(ui: UiContext, turn: Turn, width: float) -> float:
    """Kept free from the start, and the same whatever the hand, so that nothing moves and nothing tells."""
    layout, heading = ui.layout, ui.layout.line(13) + 8
    if turn.public.table.pending:
        return heading + layout.control(17) + (2 * layout.line(15) + GAP if len(turn.hand) > 1 else 0)
    return 2 * heading + targets_height(ui, turn, width) + GAP + guesses_height(ui, turn, width)


@component
def Choices(ui: UiContext, choice: Choice, update: Update, width: float, height: float) -> ft.Control:
    """Until a card asks for more, its room holds what the choice depends on."""
    # A touched card lifts at once, and its rows follow in a message of their own: they take twice as long.
    side, follow = ft.use_state(choice.side)
    ft.use_effect(lambda: follow(choice.side), [choice.side])
    latest = ft.use_ref(choice)
    if side == choice.side:
        latest.current = choice
    shown = latest.current or choice
    if asked := _asked(ui, shown, update, width):
        return fading_in(ui, column_of(asked, 4, key=f"card {shown.side}"))
    turn, tablet = shown.turn, ui.layout.form == "tablet"
    idle = Unseen(ui, turn, width) if tablet else Digest(ui, turn, width, height)
    return fading_in(ui, column_of([idle], key="idle"))


def prompt(choice: Choice) -> str:
    """The key of what is still to be chosen."""
    if choice.kind is Redraw:
        return "choose.answer"
    if choice.card is None:
        return "choose.card"
    if len(choice.targets) not in choice.counts:
        return f"choose.players.{choice.counts[0]}"
    return "choose.guess" if choice.guesses else "choose.look"


def _asked(ui: UiContext, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    if choice.kind is Redraw:
        return answers(ui, choice, update, width)
    if choice.kind is Keep:
        return order(ui, choice, update, width)
    if not choice.card or not choice.card.chooses:
        return []
    counts = choice.card.chooses.counts
    whom = "choose.players." + "_or_".join(map(str, counts)) if choice.seats else "choose.nobody"
    controls = [
        _Label(ui, whom, width),
        Targets(ui, Choice(choice.turn, choice.side, choice.targets), update, width),
    ]
    if choice.guesses:
        controls += [_Label(ui, "choose.guess", width), guesses(ui, choice, update, width)]
    if choice.looks and len(choice.targets) == counts[-1]:
        controls += [_Label(ui, "choose.look", width), _looks(ui, choice, update, width)]
    return controls


@component
def _Label(ui: UiContext, key: str, width: float) -> ft.Control:
    return label(ui.say(key), width=width)


def _looks(ui: UiContext, choice: Choice, update: Update, width: float) -> ft.Control:
    names, tiles = ui.narrator(choice.turn.public).names, []
    for seat in sorted(choice.targets):
        name = ui.say(
            "choose.look.own" if seat == choice.turn.view.seat else "choose.look.at", player=names[seat]
        )
        action = partial(update, partial(Choice.with_look, seat=seat))
        tiles.append(Offer(name, action, chosen=seat == choice.look))
    return button_rows(ui, tiles, width, 2 if width >= 240 * ui.layout.text_scale else 1)
