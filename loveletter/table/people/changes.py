"""Every change to who the players are and where they sit. Each is one write."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random

from loveletter.engine import Malformed

from .. import seating
from ..history.store import History
from ..history.summary import Summary
from ..saved_match import SavedMatch
from ..seat import Seat
from ..setup import MOST_SEATS, check_seats
from ..storage.texts import StorageError
from ..table import Table
from . import names
from .players import Player, Players, Preferences
from .who_is_who import have_met


class People:
    """A change raises Malformed or StorageError, and then nothing has changed."""

    def __init__(
        self,
        history: History,
        tables: Sequence[Table],
        defaults: names.DefaultNames,
        rng: Random,
        stamp: Callable[[], str],
    ) -> None:
        self._history, self._roster, self._tables = history, history.roster, tables
        self._defaults, self._rng, self._stamp = defaults, rng, stamp

    async def seated(self, *seats: Seat) -> tuple[Seat, ...]:
        """Each with the player of its name, or a new id. Someone called "Player 2" is a guest."""
        with suppress(StorageError):
            await self._roster.load()
        named = [seat._replace(name="") if self._is_a_default(seat.name) else seat for seat in seats]
        return self._roster.players.seating(named, self._rng)

    async def meet(self, seats: Iterable[Seat]) -> None:
        """List those who are new. A match holds their ids and names too, so a refusal loses nothing."""
        self._roster.meet(seats)
        with suppress(StorageError):
            await self._roster.change()

    async def named(self, name: str, crest: int | None = None) -> Player | None:
        """The player of that name, who is new if there was none. None for a guest."""
        await self.meet([seat := await self._sitter(name, crest)])
        return self._roster.players.get(seat.identity)

    async def join(self, table: Table, seat: Seat) -> None:
        """Someone who is only sitting out returns to their own seat."""
        now, seat = table.seating, seat._replace(name=names.clean(seat.name))
        away = {names.reading(now.seats[number].name): number for number in now.away} if now else {}
        if seat.name and names.reading(seat.name) in away:
            await table.come_back(away[names.reading(seat.name)])
        elif now and now.can_join:
            check_seats((*now.seats, seat), self._defaults)
            (seated,) = await self.seated(seat)
            await self._amend(table, lambda old: seating.joined(old, seated))

    async def name_guest(self, table: Table, number: int, name: str) -> None:
        """It is the same person, so the whole match is theirs."""
        if number < len(table.everyone):
            sitter = await self._sitter(name, table.everyone[number].crest)
            await self._amend(table, lambda old: old.with_everyone(_renamed(old.everyone, number, sitter)))

    async def hand_over(self, table: Table, number: int, name: str) -> None:
        if number < len(table.everyone) and table.everyone[number].person:
            sitter = await self._sitter(name)
            if not sitter.identity or sitter.identity != table.everyone[number].identity:
                await self._amend(table, lambda old: old.with_sitter(number, sitter))

    async def give_seat(self, summary: Summary, number: int, name: str) -> None:
        """Of a finished match. With no name it becomes a guest's."""
        sitter = await self._sitter(name)
        seats = _renamed(tuple(map(self._roster.players.today, summary.seats)), number, sitter)
        check_seats(seats, self._defaults)
        await self._history.amend(summary._replace(seats=seats, amended=self._stamp()))
        await self.meet(seats)

    async def rename(self, identity: str, name: str) -> None:
        name = names.clean(name)
        names.check([name], self._defaults)
        if self._is_a_default(name):
            raise Malformed("names_alike", name=name)
        await self._edit(identity, lambda player: player._replace(name=name))

    async def set_crest(self, identity: str, crest: int) -> None:
        await self._edit(identity, lambda player: player._replace(crest=crest))

    async def prefer(self, identity: str, preferences: Preferences) -> None:
        await self._edit(identity, lambda player: player._replace(preferences=preferences))

    async def companies(self) -> list[Sequence[Seat]]:
        """The seats of every match, finished or not."""
        finished: list[Summary | SavedMatch] = [*await self._history.summaries(), *self._history.waiting]
        return [
            *{match.seats for match in finished},
            *(table.everyone for table in self._tables if table.running),
        ]

    async def check_merge(self, identity: str, into: str) -> None:
        players = self._roster.players
        if have_met(players, identity, into, await self.companies()):
            raise Malformed("have_met", name=players.label(identity), other=players.label(into))

    async def merge(self, identity: str, into: str) -> None:
        await self.check_merge(identity, into)
        await self.change(lambda old: old.merged(identity, into))

    async def separate(self, identity: str, name: str) -> None:
        await self.change(lambda old: old.separated(identity, name))

    def check_removal(self, identity: str) -> None:
        players = self._roster.players
        seats = (seat for table in self._tables if table.running for seat in table.everyone)
        if (player := players.get(identity)) and player in (players.get(seat.identity) for seat in seats):
            raise Malformed("is_seated", name=player.name)

    async def remove(self, identity: str) -> None:
        self.check_removal(identity)
        await self.change(lambda old: old.removed(identity))

    async def change(self, change: Callable[[Players], Players]) -> None:
        """The matches on the tables follow, so their names must still be told apart."""

        def checked(old: Players) -> Players:
            new = change(old)
            for seats in (table.everyone for table in self._tables if table.running):
                if (renamed := tuple(map(new.today, seats))) != tuple(map(old.today, seats)):
                    check_seats(renamed, self._defaults)
            return new

        await self._roster.change(checked)
        for table in self._tables:
            await table.follow_players()

    async def _edit(self, identity: str, edit: Callable[[Player], Player]) -> None:
        await self.change(lambda old: old.changed(edit(one)) if (one := old.get(identity)) else old)

    async def _sitter(self, typed: str, crest: int | None = None) -> Seat:
        names.check([name := names.clean(typed)], self._defaults)
        return (await self.seated(Seat(name, crest=crest)))[0]

    async def _amend(self, table: Table, change: Callable[[SavedMatch], SavedMatch]) -> None:
        def checked(old: SavedMatch) -> SavedMatch:
            check_seats((new := change(old)).everyone, self._defaults)
            return new

        await table.amend(checked)
        await self.meet(table.everyone)

    def _is_a_default(self, name: str) -> bool:
        defaults = (default for seat in range(MOST_SEATS) for default in self._defaults(seat))
        return names.reading(name) in map(names.reading, defaults)


def _renamed(seats: tuple[Seat, ...], number: int, like: Seat) -> tuple[Seat, ...]:
    renamed = seats[number]._replace(name=like.name, player=like.player)
    return (*seats[:number], renamed, *seats[number + 1 :])
