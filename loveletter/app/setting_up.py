"""New game, and taking a match up."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from loveletter.engine import Malformed
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup, check_seats
from loveletter.text.words import default_names_today

from . import actions as do
from .form import Form, next_bot
from .sheets import HouseRules, Question, WhichPlayer, WhichRival
from .state import NewGameScreen

if TYPE_CHECKING:
    from .session import Session


class SettingUp:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._form: Form | None = None
        """Kept until a match starts, so that leaving the screen loses nothing that was typed."""

    @property
    def form(self) -> Form:
        return self._form or Form.of(self._session.evening.players.current(self._session.settings.setup))

    def screen(self) -> NewGameScreen:
        form, players = self.form, self._session.evening.players
        seats, problem = form.setup.tidied().seats, None
        try:
            check_seats(seats, default_names_today)
        except Malformed as error:
            problem = error
        seated = [players.named(seat.name) for seat in seats]
        crests = form.setup._replace(seats=seats if problem else players.seating(seats)[1]).crests
        others = tuple(player for player in reversed(players.listed) if player not in seated)
        return NewGameScreen(form, problem, crests, others)

    def handle(self, action: do.SettingUp) -> None:
        session, form = self._session, self.form
        match action:
            case do.AddSeat():
                self._form = form.added(Seat())
            case do.AddBot():
                self._form = form.added(next_bot(form.setup.seats))
            case do.SeatPlayer(player):
                session.close(WhichPlayer)
                if player in self.screen().others:
                    self._form = form.with_player(player.seat)
            case do.SeatRival(key, rival):
                session.close(WhichRival)
                if all(seat.rival != rival for seat in form.setup.seats):
                    self._form = form.changed(key, Seat.of_rival(rival))
            case do.RemoveSeat(key):
                self._form = form.removed(key)
            case do.RaiseSeat(key):
                self._form = form.raised(key)
            case do.RenameSeat(key, name):
                self._form = form.changed(key, Seat(name))
            case do.ChooseStarter(key):
                self._form = form._replace(starter=key if key in form.keys else None)
            case do.SetRule(rule, value):
                self._form = form._replace(**{rule: value})  # type: ignore[arg-type]
            case do.Start():
                if not self.screen().problem:
                    starter = None if form.starter is None else form.keys.index(form.starter)
                    self.begin(form.setup.tidied(), starter)
            case do.TakeUp(saved, chosen):
                session.spawn(self._take_up(saved, chosen))
            case _:
                assert_never(action)
        if session.sheet(HouseRules):
            session.open(HouseRules(self.form))

    def follow(self, old: str, new: str) -> None:
        """A player has another name, or none. The seats get new keys, so that their fields are made anew."""
        if old != new and (self._form or self._session.page == "new_game"):
            self._form = self.form.renamed(old, new)

    def begin(self, setup: Setup, starter: int | None = None) -> None:
        self.offer(SavedMatch.begin(setup, starter, self._session.clock.today(), self._session.rng), setup)

    def offer(self, saved: SavedMatch, chosen: Setup | None = None) -> None:
        """Take it up, asking first if it would replace a match that is not over."""
        if self._session.evening.table_for(saved.setup).running:
            self._session.open(Question("replace.ask", do.TakeUp(saved, chosen)))
        else:
            self.handle(do.TakeUp(saved, chosen))

    def remember(self, setup: Setup) -> None:
        """Only players keep their crests: a bot's or a guest's must never stand in a player's way."""
        seats = (
            seat.given_back()._replace(crest=seat.crest if seat.player else None) for seat in setup.seats
        )
        self._session.change_settings(self._session.settings.remembering(setup.seated(tuple(seats))))

    async def _take_up(self, saved: SavedMatch, chosen: Setup | None) -> None:
        session = self._session
        table = await session.evening.take_up(saved)
        if chosen:
            self.remember(chosen._replace(seats=table.everyone))
            self._form = None if session.page == "new_game" else self._form
        session.go("match", table)
        session.spawn(session.keeping.ask_to_persist())
