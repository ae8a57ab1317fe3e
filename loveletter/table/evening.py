"""All that a device holds: a match with friends, a game against bots, the players and their history."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from operator import is_not
from random import Random

from loveletter.engine import Edition
from loveletter.engine.editions import CLASSIC
from loveletter.formats.match import later, write_time

from .history.standings import Standings, streak_in
from .history.store import History
from .history.summary import Summary, summary_of
from .people.changes import People
from .people.letters import Letters
from .people.players import Players
from .saved_match import SavedMatch
from .seat import Seat, with_crests
from .storage.document import Reader
from .storage.migration import migrate
from .storage.saves import BOTS, FRIENDS, LATEST, Saves, Slot
from .storage.settings import Settings, load_settings, save_settings
from .storage.texts import Storage, StorageError
from .table import Table

_FIRST_LOOK_BACK = 8


class Evening:
    def __init__(
        self,
        storage: Storage,
        reader: Reader,
        rng: Random,
        now: Callable[[], float] = lambda: 0,
        today: Callable[[], datetime] = datetime.now,
        first_edition: Edition = CLASSIC,
    ) -> None:
        self._first_edition = first_edition
        self._today, self._stamped = today, write_time(datetime.fromtimestamp(0, UTC))
        self._storage, self.reader = storage, reader
        self.history = History(storage, reader)
        self._roster, self._latest = self.history.roster, FRIENDS
        self._saves = [Saves(storage, reader, slot, self.history, self._used) for slot in (FRIENDS, BOTS)]
        self.friends, self.bots = (Table(saves, rng, now=now, stamp=self._stamp) for saves in self._saves)
        self.tables = (self.friends, self.bots)
        self.settings, self._settings_read, self._settings_stored = Settings(), False, Settings()
        self._refused = False
        self.kept: list[str] = []
        """What `kept_aside` last found."""
        self._summaries: list[Summary] | None = None
        self._standings: tuple[tuple[object, ...], Standings] | None = None
        self.people = People(self.history, self.tables, reader.defaults, rng, self._stamp)

    @property
    def players(self) -> Players:
        return self._roster.players

    @property
    def latest(self) -> Table | None:
        """Of those with a match that is not over."""
        return next((table for table in self._latest_first if table.running), None)

    @property
    def resumed(self) -> Table | None:
        return next((table for table in self._latest_first if table.scene), None)

    @property
    def standings(self) -> Standings:
        """From the history as `read_history` last found it, and the players as they are now."""
        sources = (self._summaries, self.history.waiting, self.players)
        if not self._standings or any(map(is_not, sources, self._standings[0])):
            waiting = map(summary_of, reversed(self.history.waiting))
            self._standings = sources, Standings([*waiting, *(self._summaries or ())], self.players)
        return self._standings[1]

    @property
    def unsaved(self) -> bool:
        return self._refused or any(table.unsaved for table in self.tables)

    @property
    def has_something_to_lose(self) -> bool:
        return self.history.exists or bool(self.players.listed or self.players.letters or self.resumed)

    @property
    def solver(self) -> str:
        """The id of whoever plays alone here. It is empty for a guest."""
        return next(
            seat.identity for seat in self.players.current(self.settings.bots_setup).seats if seat.person
        )

    @property
    def letters(self) -> Letters:
        return self.players.letters_of(self.solver)

    def note_letters(self, letters: Letters) -> None:
        """`save_again` stores them."""
        self._roster.note(self.solver, letters)

    def table_for(self, saved: SavedMatch) -> Table:
        return self.bots if saved.against_bots else self.friends

    async def load(self) -> None:
        with suppress(StorageError):
            await migrate(self._storage, self.reader, self.history)
        with suppress(StorageError):
            await self._roster.load()
            self._latest = BOTS if await self._storage.read(LATEST) else FRIENDS
            await self.history.check()
        for table in self.tables:
            await table.load()
        with suppress(StorageError):
            await self._read_settings()

    async def catch_up(self) -> None:
        with suppress(StorageError):
            await self._roster.load()
            await self.history.check()
        for table in self.tables:
            await table.catch_up()
            await table.follow_players()
        await self._read_history_again()

    def forget_news(self) -> None:
        """The player has seen that the history vanished, or that another tab moved on."""
        self.history.vanished = False
        for table in self.tables:
            table.overtaken = False

    def change_settings(self, settings: Settings) -> None:
        """`save_again` stores them."""
        self.settings = settings

    async def save_again(self) -> None:
        """Offer the storage whatever it does not have yet."""
        try:
            while self.settings != self._settings_stored:
                await self._read_settings()
                await save_settings(self._storage, settings := self.settings)
                self._settings_stored = settings
            if self._roster.has_unstored_letters:
                await self._roster.change()
            self._refused = False
        except StorageError:
            self._refused = True
        for table in self.tables:
            if table.unsaved or self.history.waiting:
                await table.save_again()
                await self.people.meet(())
                await self._read_history_again()

    async def kept_aside(self) -> list[str]:
        self.kept = list(dict.fromkeys([text for saves in self._saves for text in await saves.kept_aside()]))
        return self.kept

    async def read_history(self) -> Standings:
        self._summaries = await self.history.summaries()
        await self.people.meet(seat for one in self._summaries for seat in one.seats)
        return self.standings

    async def streak(self, seat: Seat, against_bots: bool) -> int:
        """It reads back only as far as the player's last loss."""
        count = _FIRST_LOOK_BACK
        while True:
            latest = await self.history.latest(count)
            results = Standings(latest, self.players).results(seat, against_bots)
            if False in results or len(latest) < count or not seat.identity:
                return streak_in(results)
            count *= 8

    async def take_up(self, saved: SavedMatch) -> Table:
        table, seats = self.table_for(saved), await self.people.seated(*saved.everyone)
        await table.take_up(saved.with_everyone(with_crests(seats)))
        await self.people.meet(seats)
        return table

    @property
    def _latest_first(self) -> tuple[Table, ...]:
        return self.tables[::-1] if self._latest is BOTS else self.tables

    async def _read_settings(self) -> None:
        """Once only. Until that has worked, a save would put the defaults over what is stored."""
        if not self._settings_read:
            self._settings_stored = await load_settings(self._storage, self._first_edition)
            self.settings, self._settings_read = self.settings.over(self._settings_stored), True

    def _used(self, slot: Slot) -> None:
        self._latest = slot

    def _stamp(self) -> str:
        """No two are the same, so that what is done first sorts first."""
        self._stamped = max(write_time(self._today()), later(self._stamped, 1))
        return self._stamped

    async def _read_history_again(self) -> None:
        """So that an open list does not go stale."""
        if self._summaries is not None:
            with suppress(StorageError):
                await self.read_history()
