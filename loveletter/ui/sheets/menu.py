"""The menu of a match, and the sheets that choose a player."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from loveletter.table.scenes import Board, MatchEnd, RoundEnd, Scene
from loveletter.table.setup import Setup

from ..kit import Kit
from ..widgets.buttons import Offer
from .files import export_match
from .help import Rules
from .knowledge import log_sheet
from .settings import SettingsSheet
from .sheet import ask, offers_sheet, opener

_STAND_IN = "normal"


def menu(kit: Kit, scene: Scene) -> ft.Control:
    say, session, board = kit.say, kit.session, scene.board
    edition = board.table.edition
    setup = Setup(board.seats, edition, board.goal, face_up=bool(board.table.face_up))
    offers = [
        Offer(say("log"), opener(kit, partial(log_sheet, board=board)), "log"),
        Offer(say("rules"), opener(kit, partial(Rules, setup=setup)), "book"),
        Offer(say("settings"), opener(kit, SettingsSheet), "settings"),
    ]
    if session.in_lesson:
        return offers_sheet(
            kit, say("menu"), "", [*offers, Offer(say("lesson.leave"), partial(session.go, "home"), "home")]
        )
    if len(board.people) > 1 and not isinstance(scene, MatchEnd):
        offers.append(Offer(say("to_bot"), opener(kit, partial(_who_leaves, board=board)), "bot"))
    in_mid_round = not isinstance(scene, RoundEnd | MatchEnd)
    offers += [
        Offer(say("export"), partial(export_match, kit, in_mid_round), "export"),
        Offer(say("end"), partial(ask, kit, "end.ask", partial(session.table.seat, None)), "trash"),
        Offer(say("home"), partial(session.go, "home"), "home"),
    ]
    return offers_sheet(kit, say("menu"), "", offers)


def who_looks(kit: Kit, board: Board, but: int | None) -> ft.Control:
    seats = (seat for seat in board.people if seat != but)
    offers = _players(kit, board, seats, kit.session.table.ask_to_look)
    return offers_sheet(kit, kit.say("look.who"), kit.say("look.who.body"), offers)


def _who_leaves(kit: Kit, board: Board) -> ft.Control:
    def confirm(seat: int) -> None:
        hand_over = partial(kit.session.table.hand_to_bot, seat, _STAND_IN)
        ask(kit, "to_bot.ask", hand_over, player=kit.teller(board).names[seat])

    return offers_sheet(kit, kit.say("to_bot.who"), "", _players(kit, board, board.people, confirm))


def _players(kit: Kit, board: Board, seats: Iterable[int], action: Callable[[int], object]) -> list[Offer]:
    names = kit.teller(board).names
    return [Offer(names[seat], partial(action, seat)) for seat in seats]
