"""The screens that the whole table watches: a move on the stage, and a round's end."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.secrets import latest_secret
from loveletter.app.match.stage.beats import Beat
from loveletter.app.match.view import ShowdownScreen, TableScreen, lookers
from loveletter.engine.events import Compared, by_move
from loveletter.table.scenes import BotTurn, Cover, PublicState, RoundEnd

from ..context import UiContext, component
from ..frames.parts import Parts
from ..frames.places import origins
from ..frames.round_table import without_the_log
from ..layout import clamp
from ..theme import MAIN, MIST, NOTE, PALE_GOLD, TOUCH
from ..widgets.boxes import MIDDLE, at_least, column, flexible, panel, row
from ..widgets.buttons import Link, MainButton, Offer, with_main
from ..widgets.cards import SMALL_SHAPE, describe, small_card
from ..widgets.letter import Letter
from ..widgets.rooms import how_many_fit
from ..widgets.seats import SeatLook
from ..widgets.stage import stage
from ..widgets.text import label, sentence, spoken, text

_WATCHING = 92


def table_parts(ui: UiContext, screen: TableScreen) -> Parts:
    public, waiting = screen.beat.glimpse.public, screen.waiting
    parts = _staged(ui, screen.beat, screen.take, waiting)
    if not public.covers:
        return parts._replace(foot=lambda ui: _Watching(ui, screen.beat, waiting), foot_height=_WATCHING)
    cover, height = waiting if isinstance(waiting, Cover) else None, _letter_height(ui, public)
    look, linked = _look(ui, waiting), ui.layout.tall and not ui.layout.round_table

    def foot(ui: UiContext) -> ft.Control:
        if isinstance(waiting, BotTurn):
            main = at_least(height, _skip(ui, waiting), fit=ft.StackFit.LOOSE, alignment=MIDDLE)
        else:
            main = ft.Stack(
                [
                    Letter(
                        ui._replace(say=ui.reading.say) if cover else ui, public, cover, screen.seal, height
                    )
                ],
                fit=ft.StackFit.PASS_THROUGH,
            )
        return column(
            [main, at_least(TOUCH, Link(ui, look) if look else ft.Container()) if linked else None], 0
        )

    # Lying flat, whose edge the letter goes to would give the answer away.
    owner = cover.addressee if cover else waiting.bot if isinstance(waiting, BotTurn) else None
    if ui.flat and ui.layout.round_table and owner is None:
        return parts
    return parts._replace(
        foot=foot, foot_height=height + linked * TOUCH, tool=None if linked else look, owner=owner
    )


def showdown_parts(ui: UiContext, screen: ShowdownScreen) -> Parts:
    more = screen.end and screen.end.next_starters and not ui.mode
    return _staged(ui, screen.beat, screen.take, screen.end)._replace(
        foot=partial(_onwards, end=screen.end),
        tool=Offer(ui.say("players"), do.OpenSheet(do.SeatingSheet()), "people") if more else None,
    )


def _staged(ui: UiContext, beat: Beat, take: int, waiting: Cover | BotTurn | RoundEnd | None) -> Parts:
    public, say, picture = beat.glimpse.public, ui.say, beat.picture
    words = (
        say("and_detail", name=picture.headline, detail=picture.detail)
        if picture.detail
        else picture.headline
    )
    # A bot's turn moves on by itself, so a touch that was meant for it would find another move here.
    rests = isinstance(waiting, Cover | RoundEnd)
    name = say("stage.again" if rests else "stage.hurry", words=words).strip()
    action = do.Replay() if rests else do.Hurry()
    seats = origins(without_the_log(ui).layout, public.table.players) if ui.layout.round_table else ()
    due = _due(waiting)
    return Parts(
        _title(ui, public),
        public,
        tuple(SeatLook(public, seat, due.get(seat, "")) for seat in range(public.table.players)),
        lambda ui: stage(ui, beat, take, name, action, seats),
    )


def _title(ui: UiContext, public: PublicState) -> str:
    if ui.mode:
        return ui.say(ui.mode.title)
    if public.is_last_round:
        return ui.say("round.last")
    return ui.say("round.play_off" if public.play_off and public.absent else "round", number=public.round)


def _due(waiting: Cover | BotTurn | RoundEnd | None) -> dict[int, str]:
    if isinstance(waiting, Cover) and waiting.holds in ("result", "first_look"):
        return {waiting.addressee: "reading"}
    turn = waiting.public.table.turn if waiting else None
    return {} if turn is None else {turn: "next"}


def _letter_height(ui: UiContext, public: PublicState) -> float:
    layout = ui.layout
    if layout.round_table:
        return 104 if ui.flat else 150
    if layout.form == "sideways":
        return 96 if public.table.players > 6 else 120
    return clamp(layout.height * 0.32 - 76, 100, 200)


def _look(ui: UiContext, waiting: Cover | BotTurn | None) -> Offer | None:
    if isinstance(waiting, Cover) and waiting.out_of_turn:
        return Offer(ui.say("look.cancel"), do.Hide(), "back")
    if not waiting:
        return None
    others, moves = lookers(waiting), by_move(waiting.public.table.events)
    # Of those who go out, only a duel's target has something in their letter that the stage did not show.
    beaten = any(
        isinstance(event, Compared) and event.loser == event.target and event.target in others
        for event in (moves[-1] if moves else ())
    )
    name = ui.say("look.beaten" if beaten else "look")
    return Offer(name, do.OpenSheet(do.WhoLooks()), "eye") if others else None


def _skip(ui: UiContext, waiting: Cover | BotTurn | None) -> ft.Control:
    to_the_end = isinstance(waiting, BotTurn) and waiting.people_are_out
    return Link(ui, Offer(ui.say("bot.skip_round" if to_the_end else "bot.skip"), do.SkipAhead(), "skip"))


@component
def _Watching(ui: UiContext, beat: Beat, waiting: Cover | BotTurn | None) -> ft.Control:
    """Someone who plays alone keeps their card, and what they last learned, in sight."""
    view, say, edition = beat.glimpse.watcher, ui.say, beat.glimpse.public.table.edition
    assert view
    secret = latest_secret(view, ui.narrator(beat.glimpse.public))
    card, heading = None, say("look.out")
    if view.hand:
        held, heading = view.hand[0], say("result.yours")
        face = small_card(ui, held, edition, (_WATCHING - 12) / SMALL_SHAPE)
        card = spoken(face, say("hand.yours", card=describe(ui, held, edition)))
    told = (
        sentence(secret, NOTE, PALE_GOLD)
        if secret
        else text((view.hand and say.rule(view.hand[0], edition, "brief")) or "", NOTE, MIST)
    )
    known, skip = [card, flexible(column([label(heading), told], 0))], _skip(ui, waiting)
    if ui.layout.enlarged and not how_many_fit(ui, 260):
        return panel(column([row(known, 8), skip], 0), 6)
    beside = row([*known, ft.Container(skip, width=84 * ui.layout.text_scale)], 8)
    return panel(at_least(_WATCHING - 12, beside, fit=ft.StackFit.LOOSE, alignment=MIDDLE), 6)


def _onwards(ui: UiContext, end: RoundEnd | None) -> ft.Control:
    say = ui.say
    if not end:
        return ft.Container(height=MAIN)
    if ui.mode:
        action = do.LeavePractice() if ui.mode.finish_leads == "out" else do.Go("new_game")
        return MainButton(ui, say(ui.mode.finish), action)
    name = say("deal", number=end.public.round + 1) if end.next_starters else say("see_winner")
    return with_main(ui, Offer(say("review"), do.OpenReview()), name, do.NextRound(end))
