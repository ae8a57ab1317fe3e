"""The screens that the whole table watches: a move on the stage, and a round's end."""

from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.match.secrets import latest_secret
from loveletter.app.match.stage.beats import Beat
from loveletter.app.match.view import ShowdownScreen, TableScreen, Waiting, lookers
from loveletter.engine.events import Compared, by_move
from loveletter.table.scenes import Asking, BotTurn, Cover, PublicState, RoundEnd

from ..context import UiContext, component
from ..frames.parts import Parts
from ..layout import clamp
from ..theme import GAP, MAIN, MIST, NOTE, PALE_GOLD, TOUCH
from ..widgets.boxes import MIDDLE, at_least, column, flexible, panel, row
from ..widgets.buttons import Button, Link, MainButton, Offer, with_main
from ..widgets.cards import SMALL_SHAPE, describe, small_card
from ..widgets.letter import Letter
from ..widgets.rival import remark
from ..widgets.rooms import how_many_fit
from ..widgets.seats import SeatLook
from ..widgets.stage import Staged, stage
from ..widgets.text import label, sentence, spoken, text

_WATCHING = 92


def table_parts(ui: UiContext, screen: TableScreen) -> Parts:
    public, waiting = screen.beat.glimpse.public, screen.waiting
    parts = _staged(ui, screen, waiting)
    if not public.covers:
        return parts._replace(foot=lambda ui: _Watching(ui, screen.beat, waiting), foot_height=_WATCHING)
    if screen.beat.picture.lead:
        return parts._replace(small_seats=True)
    cover, height = waiting if isinstance(waiting, Cover) else None, _letter_height(ui, public)
    beaten = beaten_in_a_duel(public)
    look, linked = _look(ui, waiting, beaten), beaten is not None or ui.layout.tall

    def foot(ui: UiContext) -> ft.Control:
        if isinstance(waiting, BotTurn):
            main = at_least(height, skip_link(ui, waiting), fit=ft.StackFit.LOOSE, alignment=MIDDLE)
        else:
            addressed = ui._replace(say=ui.reading.say) if cover else ui
            letter = Letter(addressed, public, cover, screen.seal, height)
            main = ft.Stack([letter], fit=ft.StackFit.PASS_THROUGH)
        return column(
            [
                main,
                at_least(TOUCH, (Link if beaten is None else Button)(ui, look) if look else ft.Container())
                if linked
                else None,
            ],
            GAP * (beaten is not None),
        )

    usual = _look(ui, waiting, None)
    tool = None if linked and look == usual else usual
    return parts._replace(
        foot=foot,
        foot_height=height + linked * TOUCH + GAP * (beaten is not None),
        tool=tool,
        small_seats=beaten is not None,
    )


def showdown_parts(ui: UiContext, screen: ShowdownScreen) -> Parts:
    more = screen.end and screen.end.next_starters and not ui.mode
    return _staged(ui, screen, screen.end)._replace(
        foot=partial(onwards, end=screen.end),
        tool=Offer(ui.say("players"), do.OpenSheet(do.SeatingSheet()), "people") if more else None,
    )


def _staged(ui: UiContext, screen: TableScreen | ShowdownScreen, waiting: Waiting | RoundEnd | None) -> Parts:
    public, due, asks = screen.beat.glimpse.public, _due(waiting), bool(screen.beat.picture.lead)
    staged = Staged(screen.beat, screen.take, screen.moving, touch_of(ui, screen.beat, waiting))
    return Parts(
        title_of(ui, public),
        public,
        tuple(SeatLook(public, seat, due.get(seat, ""), inert=asks) for seat in range(public.table.players)),
        partial(stage, staged=staged),
    )


def touch_of(ui: UiContext, beat: Beat, waiting: Waiting | RoundEnd | None) -> Offer:
    say, picture = ui.say, beat.picture
    if isinstance(waiting, Asking):
        return Offer(say("stage.reply", played=picture.lead, question=picture.headline), do.Answer(waiting))
    detail = say.paragraph([picture.detail, remark(ui, beat.glimpse.public, beat.rival)])
    words = say("and_detail", name=picture.headline, detail=detail).strip()
    # A bot's turn moves on by itself, so a touch that was meant for it would find another move here.
    if isinstance(waiting, Cover | RoundEnd):
        return Offer(say("stage.again", words=words), do.Replay())
    return Offer(say("stage.hurry", words=words), do.Hurry())


def title_of(ui: UiContext, public: PublicState) -> str:
    if ui.mode:
        return ui.say(ui.mode.title)
    if public.is_last_round:
        return ui.say("round.last")
    return ui.say("round.play_off" if public.play_off and public.absent else "round", number=public.round)


def _due(waiting: Waiting | RoundEnd | None) -> dict[int, str]:
    if isinstance(waiting, Cover) and waiting.holds in ("result", "first_look"):
        return {waiting.addressee: "reading"}
    turn = waiting.public.table.turn if waiting and not isinstance(waiting, Asking) else None
    return {} if turn is None else {turn: "next"}


def _letter_height(ui: UiContext, public: PublicState) -> float:
    layout = ui.layout
    if layout.round_table:
        return 104 if ui.flat else 150
    if layout.form == "sideways":
        return 96 if public.table.players > 6 else 120
    return clamp(layout.height * 0.32 - 76, 100, 200)


def beaten_in_a_duel(public: PublicState) -> int | None:
    """Of those who go out, only a duel's loser has something in their letter that the stage did not show."""
    last = by_move(public.table.events)[-1:]
    losers = (event.loser for move in last for event in move if isinstance(event, Compared))
    return next((loser for loser in losers if loser in public.people and not public.table.ending), None)


def _look(ui: UiContext, waiting: Waiting | None, beaten: int | None) -> Offer | None:
    if isinstance(waiting, Cover) and waiting.out_of_turn:
        return Offer(ui.say("look.cancel"), do.StopLooking(), "back")
    if (
        waiting
        and beaten is not None
        and (len(by_move(waiting.public.table.events)), beaten) not in waiting.public.looks
    ):
        loser = ui.narrator(waiting.public).names[beaten]
        return Offer(ui.say("look.beaten", player=loser), do.AskToLook(beaten), "eye")
    return Offer(ui.say("look"), do.OpenSheet(do.WhoLooks()), "eye") if lookers(waiting) else None


def skip_link(ui: UiContext, waiting: Waiting | None) -> ft.Control:
    to_the_end = isinstance(waiting, BotTurn) and waiting.people_are_out
    return Link(ui, Offer(ui.say("bot.skip_round" if to_the_end else "bot.skip"), do.SkipAhead(), "skip"))


@component
def _Watching(ui: UiContext, beat: Beat, waiting: Waiting | None) -> ft.Control:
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
    known, skip = [card, flexible(column([label(heading), told], 0))], skip_link(ui, waiting)
    if ui.layout.enlarged and not how_many_fit(ui, 260):
        return panel(column([row(known, 8), skip], 0), 6)
    beside = row([*known, ft.Container(skip, width=84 * ui.layout.text_scale)], 8)
    return panel(at_least(_WATCHING - 12, beside, fit=ft.StackFit.LOOSE, alignment=MIDDLE), 6)


def onwards(ui: UiContext, end: RoundEnd | None) -> ft.Control:
    say = ui.say
    if not end:
        return ft.Container(height=MAIN)
    if ui.mode:
        action = do.LeavePractice() if ui.mode.finish_leads == "out" else do.Go("new_game")
        return MainButton(ui, say(ui.mode.finish), action)
    name = say("deal", number=end.public.round + 1) if end.next_starters else say("see_winner")
    return with_main(ui, Offer(say("review"), do.OpenReview()), name, do.NextRound(end))
