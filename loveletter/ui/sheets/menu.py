"""The menu of a match, and the sheets that choose a player."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from loveletter.table.scenes import MatchEnd, PublicState, RoundEnd, Scene
from loveletter.table.setup import Setup

from ..context import UiContext
from ..widgets.buttons import Offer
from .files import export_match
from .help import Rules
from .knowledge import log_sheet
from .settings import SettingsSheet
from .sheet import ask, offers_sheet, opener

_STAND_IN = "normal"


def menu(ui: UiContext, scene: Scene) -> ft.Control:
    say, session, public = ui.say, ui.session, scene.public
    edition = public.table.edition
    setup = Setup(public.seats, edition, public.goal, face_up=bool(public.table.face_up))
    offers = [
        Offer(say("log"), opener(ui, partial(log_sheet, public=public)), "log"),
        Offer(say("rules"), opener(ui, partial(Rules, setup=setup)), "book"),
        Offer(say("settings"), opener(ui, SettingsSheet), "settings"),
    ]
    if session.in_lesson:
        return offers_sheet(
            ui, say("menu"), "", [*offers, Offer(say("lesson.leave"), partial(session.go, "home"), "home")]
        )
    if len(public.people) > 1 and not isinstance(scene, MatchEnd):
        offers.append(Offer(say("to_bot"), opener(ui, partial(_who_leaves, public=public)), "bot"))
    in_mid_round = not isinstance(scene, RoundEnd | MatchEnd)
    offers += [
        Offer(say("export"), partial(export_match, ui, in_mid_round), "export"),
        Offer(say("end"), partial(ask, ui, "end.ask", partial(session.table.seat, None)), "trash"),
        Offer(say("home"), partial(session.go, "home"), "home"),
    ]
    return offers_sheet(ui, say("menu"), "", offers)


def who_looks(ui: UiContext, public: PublicState, but: int | None) -> ft.Control:
    seats = (seat for seat in public.people if seat != but)
    offers = _players(ui, public, seats, ui.session.table.ask_to_look)
    return offers_sheet(ui, ui.say("look.who"), ui.say("look.who.body"), offers)


def _who_leaves(ui: UiContext, public: PublicState) -> ft.Control:
    def confirm(seat: int) -> None:
        hand_over = partial(ui.session.table.hand_to_bot, seat, _STAND_IN)
        ask(ui, "to_bot.ask", hand_over, player=ui.narrator(public).names[seat])

    return offers_sheet(ui, ui.say("to_bot.who"), "", _players(ui, public, public.people, confirm))


def _players(
    ui: UiContext, public: PublicState, seats: Iterable[int], action: Callable[[int], object]
) -> list[Offer]:
    names = ui.narrator(public).names
    return [Offer(names[seat], partial(action, seat)) for seat in seats]
