"""A turn: choose a card, then whatever it asks for, and confirm once."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match import turn as model
from loveletter.app.match.secrets import notes_for, order_under_the_pile
from loveletter.app.match.view import TurnScreen
from loveletter.engine import Keep, Redraw
from loveletter.table.choice import Choice

from ..context import UiContext, component
from ..frames.held_table import has_a_log
from ..frames.parts import Parts
from ..theme import BODY, GAP, MAIN, NOTE, TOUCH
from ..widgets.boxes import at_least, column
from ..widgets.buttons import Button, MainButton, Offer, buttons
from ..widgets.guesses import Guesses, guesses_height
from ..widgets.hand import hand
from ..widgets.log import Recap, recap_height
from ..widgets.motion import fading_in, use_after
from ..widgets.text import CENTRE, label, sentence
from .private import private_seats


def turn_parts(ui: UiContext, screen: TurnScreen) -> Parts:
    choice, turn = screen.choice, screen.choice.turn
    public, narrator = turn.public, ui.narrator(turn.public)
    confirm = model.confirmation(choice, narrator, ui.mode)
    parts = Parts(
        ui.say("turn", player=narrator.names[turn.view.seat]),
        public,
        private_seats(ui, turn, model.targets(choice)),
        partial(hand, choice=choice, focused=screen.focus == "hand"),
        private=turn,
        beside=lambda ui: _Asked(ui, choice),
        foot=partial(_confirm, confirm=confirm, focused=screen.focus == "play"),
        tool=Offer(ui.say("hint"), do.AskForHint(), "bulb")
        if ui.settings.hints and not turn.view.falling
        else None,
    )
    if choice.kind is Redraw and not (ui.layout.two_panes or ui.layout.round_table):
        # Under eight seats and the hand, a small phone would have the answers out of sight.
        return parts._replace(
            beside=None,
            foot=lambda ui: column([asked_for(ui, choice), _confirm(ui, confirm, screen.focus == "play")]),
            foot_height=ui.layout.line(NOTE) + TOUCH + MAIN + 2 * GAP,
        )
    return parts


def _confirm(ui: UiContext, confirm: model.Confirmation, focused: bool) -> ft.Control:
    return MainButton(ui, confirm.name, confirm.action, confirm.caution, "warning", focused)


@component
def _Asked(ui: UiContext, choice: Choice) -> ft.Control:
    """Its room is kept from the start, whatever the hand. Until a card asks for it, it holds the recap."""
    turn, edition = choice.turn, choice.turn.public.table.edition
    height = max(guesses_height(ui, edition), recap_height(ui, turn))
    if choice.guesses:
        key, content = f"card {choice.side}", Guessing(ui, choice)
    elif asked := asked_for(ui, choice):
        key, content = f"card {choice.side}", asked
    else:
        key, content = "idle", Recap(ui, turn, height, has_a_log(ui))
    # On a tablet it lies above the hand, and keeps close to it.
    near = ft.Alignment.BOTTOM_CENTER if ui.layout.round_table else ft.Alignment.TOP_CENTER
    return at_least(height, fading_in(ui, column([content], key=key)), fit=ft.StackFit.LOOSE, alignment=near)


@component
def Guessing(ui: UiContext, choice: Choice) -> ft.Control:
    """The card lifts at once. Its guesses take longer to build, and follow in a message of their own."""
    return column([asked_for(ui, choice) if use_after(0) else None])


def asked_for(ui: UiContext, choice: Choice) -> ft.Control | None:
    say, public = ui.say, choice.turn.public
    if choice.kind is Redraw:
        answers = [
            Offer(say(key), do.ChooseAnswer(redraw), chosen=choice.redraw is redraw)
            for key, redraw in (("answer.stay", False), ("answer.redraw", True))
        ]
        return column(
            [label(say("answer", card=public.table.pending), text_align=CENTRE), buttons(ui, answers, 2)]
        )
    if choice.kind is Keep and choice.card:
        order = sentence(order_under_the_pile(choice, ui.narrator(public)), BODY, text_align=CENTRE)
        swap = Button(ui, Offer(say("order.swap"), do.SwapOrder(), "swap"))
        return column([order, swap if len(set(choice.bottom)) > 1 else None])
    if choice.guesses:
        offered = model.guesses(choice, notes_for(choice.turn, ui.settings), ui.flat)
        return Guesses(ui, public.table.edition, offered, choice.guess)
    if choice.looks and len(choice.targets) == choice.counts[-1]:
        names, me = ui.narrator(public).names, choice.turn.view.seat
        looks = [
            Offer(
                say("choose.look.own" if seat == me else "choose.look.at", player=names[seat]),
                do.ChooseLook(seat),
                chosen=seat == choice.look,
            )
            for seat in sorted(choice.targets)
        ]
        return column(
            [label(say("choose.look"), text_align=CENTRE), buttons(ui, looks, 1 if ui.layout.enlarged else 2)]
        )
    return None
