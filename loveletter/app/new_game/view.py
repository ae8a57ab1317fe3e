from random import Random

from loveletter.engine import LoveLetterError, Malformed
from loveletter.table.evening import Evening
from loveletter.table.people.players import Player
from loveletter.table.setup import check_seats
from loveletter.text.words import default_names_today

from ..data import Data
from .actions import NewGameSheet
from .form import Form


class NewGameScreen(Data):
    form: Form
    problem: LoveLetterError | None
    crests: tuple[int, ...]
    others: tuple[Player, ...]
    """The known players who have no seat, newest first."""


class NewGameSheetView(Data):
    sheet: NewGameSheet
    screen: NewGameScreen


def screen(typed: Form | None, evening: Evening) -> NewGameScreen:
    """Until something is typed or chosen, the form holds the last group."""
    players = evening.players
    form = typed or Form.of(players.current(evening.settings.setup))
    seats, problem = form.setup.tidied().seats, None
    try:
        check_seats(seats, default_names_today)
    except Malformed as error:
        problem = error
    seated = [players.named(seat.name) for seat in seats]
    crests = form.setup._replace(seats=seats if problem else players.seating(seats, Random(0))).crests
    others = tuple(player for player in reversed(players.listed) if player not in seated)
    return NewGameScreen(form, problem, crests, others)
