"""The state is the form. It is kept until a match starts, so that leaving the screen loses nothing."""

from random import Random
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup, next_bot
from loveletter.text.log import seat_names
from loveletter.text.words import Words

from ..effects import Effects, Run, Step
from ..navigation import CloseSheet, OpenSheet, Question, Resume
from ..requests import AskToPersist, BeginMatch, PlayerRenamed, ProposeMatch, RememberSetup
from . import actions as do
from .form import Form
from .view import screen


def update(
    typed: Form | None,
    action: do.NewGameAction,
    evening: Evening,
    on_screen: bool,
    today: str,
    rng: Random,
    say: Words,
) -> Step[Form | None]:
    shown = screen(typed, evening)
    form = shown.form
    match action:
        case PlayerRenamed() if not (typed or on_screen):
            return typed, []
        case do.SeatPlayer(player):
            seated = form.with_player(player.seat) if player in shown.others else typed
            return seated, [CloseSheet(do.WhichPlayer)]
        case do.SeatRival(key, rival):
            free = all(seat.rival != rival for seat in form.setup.seats)
            return form.changed(key, Seat.of_rival(rival)) if free else typed, [CloseSheet(do.WhichRival)]
        case do.OpenHouseRules():
            return typed, [OpenSheet(do.HouseRules())]
        case do.Start():
            starter = None if form.starter is None else form.keys.index(form.starter)
            return typed, [] if shown.problem else [BeginMatch(form.setup.tidied(), starter)]
        case BeginMatch(setup, starter):
            return typed, [ProposeMatch(SavedMatch.begin(setup, starter, today, rng), setup)]
        case ProposeMatch(saved, chosen):
            take_up = do.TakeUp(saved, chosen)
            if not (old := evening.table_for(saved).running):
                return typed, [take_up]
            who = say.listed(seat_names(say, old.seats))
            return typed, [OpenSheet(Question("replace.ask", take_up, who, say("round", number=old.round)))]
        case do.TakeUp(saved, chosen):
            return typed, [Run(_take_up(evening, saved, chosen))]
        case do.ClearForm():
            return None if on_screen else typed, []
        case _:
            return _edited(form, action), []


def _edited(form: Form, action: do.FormAction) -> Form:
    match action:
        case do.AddSeat():
            return form.added(Seat())
        case do.AddBot():
            return form.added(next_bot(form.setup.seats))
        case do.RemoveSeat(key):
            return form.removed(key)
        case do.RaiseSeat(key):
            return form.raised(key)
        case do.RenameSeat(key, name):
            return form.changed(key, Seat(name))
        case do.ChooseStarter(key):
            return form._replace(starter=key if key in form.keys else None)
        case do.SetRule(rule, value):
            return form._replace(**{rule: value})  # type: ignore[arg-type]
        case PlayerRenamed(old, new):
            return form.renamed(old, new)
        case _:
            assert_never(action)


async def _take_up(evening: Evening, saved: SavedMatch, chosen: Setup | None) -> Effects:
    table = await evening.take_up(saved)
    remembered = [RememberSetup(chosen._replace(seats=table.everyone)), do.ClearForm()] if chosen else []
    return [*remembered, Resume(evening.tables.index(table)), AskToPersist()]
