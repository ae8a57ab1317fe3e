"""The people that a device knows. Matches name them by id, so a change here shows in all of the history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from loveletter.engine import Malformed
from loveletter.formats.fields import quoted

from ..seat import CRESTS, Seat
from ..setup import Setup
from . import names


class Preferences(NamedTuple):
    """How a player's own letter opens. Each default leaves it to the device's settings."""

    language: str = ""
    text_size: int = 0
    notes: bool | None = None
    hints: bool | None = None


class Player(NamedTuple):
    id: str
    name: str
    crest: int
    preferences: Preferences = Preferences()

    @property
    def seat(self) -> Seat:
        return Seat(self.name, player=self.id, crest=self.crest)


@dataclass(frozen=True)
class Players:
    listed: tuple[Player, ...] = ()
    """In the order that they became known. No two names read the same."""
    former: Mapping[str, str] = field(default_factory=dict)
    """Ids that are no longer listed: whom each was merged into, or nothing if it was removed."""

    def get(self, identity: str) -> Player | None:
        return self._by_id.get(self.former.get(identity, identity))

    def named(self, name: str) -> Player | None:
        return self._by_reading.get(names.reading(names.clean(name)))

    def preferences(self, seat: Seat) -> Preferences:
        return player.preferences if (player := self.get(seat.identity)) else Preferences()

    def today(self, seat: Seat) -> Seat:
        """With its player's present name and crest, or as a guest's if they were removed."""
        if player := self.get(seat.identity):
            return seat._replace(name=player.name, player=player.id, crest=player.crest)
        return seat._replace(name="", player="") if seat.identity in self.former else seat

    def current(self, setup: Setup) -> Setup:
        """A remembered set-up. A player who has been removed, or merged into another there, leaves a gap."""
        seats: list[Seat] = []
        for seat in map(self.today, setup.seats):
            seats.append(Seat() if seat.player and seat.player in (one.player for one in seats) else seat)
        return setup._replace(seats=tuple(seats))

    def seating(self, seats: Sequence[Seat]) -> tuple[Players, tuple[Seat, ...]]:
        """Each named person is the player of that name, or becomes a new one with their seat's crest."""
        players = self
        for seat in seats:
            if seat.identity and not players.named(seat.name):
                known = (player for other in seats if (player := players.named(other.name)))
                taken = {player.crest for player in known}
                crest = players._spare_crest(taken, seat.crest)
                players = players._meeting([Player(players._unused_id(seat.name), seat.name, crest)])
        found = (players.named(seat.name) if seat.identity else None for seat in seats)
        named = (seat._replace(player=one.id if one else "") for seat, one in zip(seats, found, strict=True))
        return players, tuple(map(players.today, named))

    def knowing(self, seats: Iterable[Seat], revive: bool = False) -> Players:
        """With everyone in these seats of earlier matches; those who were removed only if `revive`."""
        strangers = [
            seat
            for seat in dict.fromkeys(seats)
            if seat.identity and not self.get(seat.identity) and (revive or seat.identity not in self.former)
        ]
        return self._meeting((seat.identity, seat.name, seat.crest, Preferences()) for seat in strangers)

    def joined_by(self, others: Players) -> Players:
        """With another device's players. Whoever is known here stays as they are."""
        players = self._meeting(player for player in others.listed if not self.get(player.id))
        former = dict(players.former)
        for old, new in others.former.items():
            if not players.get(old):
                former[old] = into.id if (into := players.get(new)) else ""
        return Players(players.listed, former)

    def changed(self, player: Player) -> Players:
        """Raises Malformed for a name that is empty or another player's."""
        if not player.name:
            raise Malformed("wrong_value", field="name", value=quoted(player.name))
        if player.crest not in CRESTS:
            raise Malformed("wrong_value", field="crest", value=player.crest)
        if (other := self.named(player.name)) and other.id != player.id:
            raise Malformed("names_alike", name=other.name)
        return Players(tuple(player if old.id == player.id else old for old in self.listed), self.former)

    def merged(self, identity: str, into: str) -> Players:
        gone, kept = self.get(identity), self.get(into)
        return self._without(gone, kept.id) if gone and kept and gone != kept else self

    def removed(self, identity: str) -> Players:
        return self._without(gone, "") if (gone := self.get(identity)) else self

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.listed}

    @cached_property
    def _by_reading(self) -> dict[str, Player]:
        return {names.reading(player.name): player for player in self.listed}

    def _meeting(self, strangers: Iterable[tuple[str, str, int | None, Preferences]]) -> Players:
        """Each as a player's fields. One whose name is already known is that player."""
        listed, former, met = dict(self._by_reading), dict(self.former), set[str]()
        worn = Counter(player.crest for player in self.listed)
        for identity, name, crest, preferences in strangers:
            if identity in met:
                continue
            met.add(identity)
            if same := listed.get(names.reading(name)):
                former[identity] = same.id
            else:
                crest = min(CRESTS, key=worn.__getitem__) if crest is None else crest
                listed[names.reading(name)] = Player(identity, name, crest, preferences)
                worn[crest] += 1
                former.pop(identity, None)
        return Players(tuple(listed.values()), former)

    def _without(self, gone: Player, heir: str) -> Players:
        former = {old: heir if new == gone.id else new for old, new in self.former.items()}
        return Players(tuple(player for player in self.listed if player != gone), former | {gone.id: heir})

    def _unused_id(self, name: str) -> str:
        """The name's own if it is free, so that two devices agree on who "Mei" is."""
        candidates = (names.identity(name) + (f"-{number}" if number else "") for number in count())
        return next(one for one in candidates if one not in self._by_id and one not in self.former)

    def _spare_crest(self, at_the_table: set[int], wish: int | None) -> int:
        worn = Counter(player.crest for player in self.listed)
        return min(CRESTS, key=lambda crest: (crest in at_the_table, crest != wish, worn[crest]))
