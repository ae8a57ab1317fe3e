"""All that a device holds: a match with friends, a game against bots, the players and their history."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from loveletter.engine import Malformed

from . import seating
from .history.standings import Standings
from .history.store import History
from .history.summary import Summary
from .people import names
from .people.players import Player, Players, Preferences
from .saved_match import SavedMatch
from .seat import Seat, with_crests
from .setup import MOST_SEATS, Setup, check_seats
from .storage.document import Reader
from .storage.migration import migrate
from .storage.saves import BOTS, FRIENDS, LATEST, Saves, Slot
from .storage.settings import Settings, load_settings, save_settings
from .storage.texts import Storage, StorageError
from .table import Table


class Evening:
    """A change to a player raises Malformed or StorageError, and then nothing has changed."""

    def __init__(
        self, storage: Storage, reader: Reader, rng: Random, now: Callable[[], float] = lambda: 0
    ) -> None:
        self._storage, self.reader = storage, reader
        self.history = History(storage, reader)
        self._roster, self._latest = self.history.roster, FRIENDS
        self._saves = [Saves(storage, reader, slot, self.history, self._used) for slot in (FRIENDS, BOTS)]
        self.friends, self.bots = (Table(saves, rng, now=now) for saves in self._saves)
        self.tables = (self.friends, self.bots)
        self.settings, self._settings_read, self._settings_stored = Settings(), False, Settings()
        self._settings_refused = False
        self.kept: list[str] = []
        """What `kept_aside` last found."""
        self._summaries: list[Summary] = []
        self._standings = Standings([], self.players)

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
        if not self._standings.follow_from(self._summaries, self.players):
            self._standings = Standings(self._summaries, self.players)
        return self._standings

    @property
    def unsaved(self) -> bool:
        return self._settings_refused or any(table.unsaved for table in self.tables)

    @property
    def has_something_to_lose(self) -> bool:
        return self.history.exists or bool(self.players.listed or self.resumed)

    def table_for(self, setup: Setup) -> Table:
        return self.bots if setup.against_bots else self.friends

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
            self._settings_refused = False
        except StorageError:
            self._settings_refused = True
        for table in self.tables:
            if table.unsaved or self.history.waiting:
                await table.save_again()

    async def kept_aside(self) -> list[str]:
        self.kept = list(dict.fromkeys([text for saves in self._saves for text in await saves.kept_aside()]))
        return self.kept

    async def read_history(self) -> Standings:
        self._summaries = summaries = await self.history.summaries()
        with suppress(StorageError):  # names that were played while the players could not be stored
            await self._roster.change(lambda old: old.knowing(s for one in summaries for s in one.seats))
        return self.standings

    async def take_up(self, saved: SavedMatch) -> Table:
        table = self.table_for(saved.setup)
        await table.take_up(saved.with_everyone(with_crests(await self._seated(*saved.everyone))))
        return table

    async def join(self, table: Table, seat: Seat) -> None:
        """Someone who is only sitting out returns to their own seat."""
        now, seat = table.seating, seat._replace(name=names.clean(seat.name))
        away = {names.reading(now.seats[number].name): number for number in now.away} if now else {}
        if seat.name and names.reading(seat.name) in away:
            await table.come_back(away[names.reading(seat.name)])
        elif now and now.can_join:
            check_seats((*now.seats, seat), self.reader.defaults)
            (seated,) = await self._seated(seat)
            await table.amend(lambda old: self._checked(seating.joined(old, seated)))

    async def rename_seat(self, table: Table, number: int, name: str) -> None:
        """A player is renamed everywhere. But the name of another known player gives that one the seat."""
        if number >= len(table.everyone):
            return
        seat, name = table.everyone[number], names.clean(name)
        player, other = self.players.get(seat.identity), self.players.named(name)
        if player and name and other in (None, player):
            await self.rename(player.id, name)
        else:
            check_seats(_replaced(table.everyone, number, seat._replace(name=name)), self.reader.defaults)
            (renamed,) = await self._seated(seat._replace(name=name))
            await table.amend(lambda old: self._checked(_renamed(old, number, renamed)))

    async def rename(self, identity: str, name: str) -> None:
        name = names.clean(name)
        names.check([name], self.reader.defaults)
        if self._is_a_default(name):
            raise Malformed("names_alike", name=name)
        await self._edit(identity, lambda player: player._replace(name=name))

    async def set_crest(self, identity: str, crest: int) -> None:
        await self._edit(identity, lambda player: player._replace(crest=crest))

    async def prefer(self, identity: str, preferences: Preferences) -> None:
        await self._roster.change(
            lambda old: (
                old.changed(one._replace(preferences=preferences)) if (one := old.get(identity)) else old
            )
        )

    async def meet(self, name: str, crest: int | None = None) -> Player | None:
        """The player of that name, who is new if there was none. None for a guest."""
        names.check([name := names.clean(name)], self.reader.defaults)
        (seat,) = await self._seated(Seat(name, crest=crest))
        return self.players.get(seat.identity)

    async def merge(self, identity: str, into: str) -> None:
        await self._change(lambda old: old.merged(identity, into), into)

    async def remove(self, identity: str) -> None:
        """A match that is on the table keeps their name until it is in the history."""
        await self._roster.change(lambda old: old.removed(identity))

    @property
    def _latest_first(self) -> tuple[Table, ...]:
        return self.tables[::-1] if self._latest is BOTS else self.tables

    async def _read_settings(self) -> None:
        """Once only. Until that has worked, a save would put the defaults over what is stored."""
        if not self._settings_read:
            self._settings_stored = await load_settings(self._storage)
            self.settings, self._settings_read = self.settings.over(self._settings_stored), True

    def _used(self, slot: Slot) -> None:
        self._latest = slot

    async def _seated(self, *seats: Seat) -> tuple[Seat, ...]:
        """Play goes on even if new players cannot be stored. Someone called "Player 2" is a guest."""
        seats = tuple(seat._replace(name="") if self._is_a_default(seat.name) else seat for seat in seats)
        with suppress(StorageError):
            await self._roster.change(lambda old: old.seating(seats)[0])
        return self.players.seating(seats)[1]

    def _is_a_default(self, name: str) -> bool:
        defaults = (default for seat in range(MOST_SEATS) for default in self.reader.defaults(seat))
        return names.reading(name) in map(names.reading, defaults)

    async def _edit(self, identity: str, edit: Callable[[Player], Player]) -> None:
        await self._change(
            lambda old: old.changed(edit(one)) if (one := old.get(identity)) else old, identity
        )

    async def _change(self, change: Callable[[Players], Players], identity: str) -> None:
        """The matches on the tables follow, so their names must still be told apart."""

        def checked(old: Players) -> Players:
            new = change(old)
            for table in self.tables:
                if table.running:
                    check_seats(_following(table.everyone, new, identity), self.reader.defaults)
            return new

        await self._roster.change(checked)
        for table in self.tables:
            with suppress(Malformed):  # a won match of two who are now one keeps their old names
                await table.amend(
                    lambda old: self._checked(
                        old.with_everyone(_following(old.everyone, self.players, identity))
                    )
                )

    def _checked(self, saved: SavedMatch) -> SavedMatch:
        check_seats(saved.everyone, self.reader.defaults)
        return saved


def _following(seats: tuple[Seat, ...], players: Players, identity: str) -> tuple[Seat, ...]:
    """With this player's present name, and their crest unless another seat has it."""
    if not (player := players.get(identity)) or player not in (players.get(seat.identity) for seat in seats):
        return seats
    seats = with_crests(seats)
    for number, seat in enumerate(seats):
        if players.get(seat.identity) == player:
            crest = seat.crest if player.crest in (other.crest for other in seats) else player.crest
            seats = _replaced(seats, number, players.today(seat)._replace(crest=crest))
    return seats


def _replaced(seats: tuple[Seat, ...], number: int, seat: Seat) -> tuple[Seat, ...]:
    return tuple(seat if index == number else old for index, old in enumerate(seats))


def _renamed(saved: SavedMatch, number: int, like: Seat) -> SavedMatch:
    seats = enumerate(saved.everyone)
    return saved.with_everyone(
        tuple(
            seat._replace(name=like.name, player=like.player) if at == number else seat for at, seat in seats
        )
    )
