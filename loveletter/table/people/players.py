"""The people that a device knows. Matches name them by id, so a change here shows in all of the history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from loveletter.engine import Malformed
from loveletter.formats.fields import quoted

from ..seat import CRESTS, Seat
from ..setup import Setup
from . import names
from .letters import Letters, together

_RANDOM = "p-"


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


class Former(NamedTuple):
    """An id that is no longer listed."""

    now: str
    """The id that it was merged into, or nothing if its player was removed."""
    name: str = ""
    """Its last name, where that is known."""
    crest: int | None = None


def new_id(rng: Random) -> str:
    return f"{_RANDOM}{rng.getrandbits(64):016x}"


def is_random(identity: str) -> bool:
    """Earlier releases made an id from a name, so two devices may have given one to different people."""
    return identity.startswith(_RANDOM)


@dataclass(frozen=True)
class Players:
    listed: tuple[Player, ...] = ()
    """In the order that they became known. No two names read the same."""
    former: Mapping[str, Former] = field(default_factory=dict)
    answers: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """Who is who in imported files: an id and the reading of its name, and the id that they have here."""
    letters: Mapping[str, Letters] = field(default_factory=dict)
    """By the id that solved them, so that a merge can be undone. A guest's id is empty."""

    def get(self, identity: str) -> Player | None:
        for _ in range(len(self.former)):  # bounded, as a file's merges could run in a circle
            if identity not in self.former:
                break
            identity = self.former[identity].now
        return self._by_id.get(identity)

    def has_id(self, identity: str) -> bool:
        return identity in self._by_id or identity in self.former

    def label(self, identity: str) -> str:
        """The name that goes with this very id, even if it has been merged or removed."""
        own = self._by_id.get(identity) or self.former.get(identity)
        return own.name if own else ""

    def named(self, name: str) -> Player | None:
        return self._by_reading.get(names.reading(names.clean(name)))

    def merged_into(self, player: Player) -> list[str]:
        return [identity for identity in self.former if self.get(identity) == player]

    def preferences(self, seat: Seat) -> Preferences:
        return player.preferences if (player := self.get(seat.identity)) else Preferences()

    def letters_of(self, identity: str) -> Letters:
        """A player who has none yet carries on with the guest's, who is most likely the same person."""
        return together(*(self.letters[one] for one in self._solvers(identity) or self._solvers("")))

    def with_letters(self, identity: str, more: Letters) -> Players:
        letters = dict(self.letters)
        own = letters.get(identity, {}) if self._solvers(identity) else letters.pop("", {})
        return replace(self, letters=letters | {identity: together(own, more)})

    def today(self, seat: Seat) -> Seat:
        """With its player's present name and crest, or as a guest's if they were removed."""
        if player := self.get(seat.identity):
            return seat._replace(name=player.name, player=player.id, crest=player.crest)
        return seat._replace(name="", player="") if seat.identity in self.former else seat

    def seated(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats of a match, each with its player's present name, and their crest unless it is taken."""
        now = [
            self.today(seat) if seat.player or self.today(seat).name != seat.name else seat for seat in seats
        ]
        worn = [seat.crest for seat in seats]
        for number, seat in enumerate(now):
            worn[number] = worn[number] if seat.crest in worn else seat.crest
        readings = [names.reading(seat.name) for seat in now if seat.name]
        if len(set(readings)) < len(readings):  # an earlier release merged two who were playing each other
            return seats
        return tuple(seat._replace(crest=crest) for seat, crest in zip(now, worn, strict=True))

    def current(self, setup: Setup) -> Setup:
        """A remembered set-up. A player who has been removed, or merged into another there, leaves a gap."""
        seats: list[Seat] = []
        for seat in map(self.today, setup.seats):
            seats.append(Seat() if seat.player and seat.player in (one.player for one in seats) else seat)
        return setup._replace(seats=tuple(seats))

    def seating(self, seats: Sequence[Seat], rng: Random) -> tuple[Seat, ...]:
        """Each named person is the player of that name, or is new and keeps their seat's crest."""
        players, worn = self, Counter(player.crest for player in self.listed)
        for seat in seats:
            if seat.identity and not players.named(seat.name):
                taken = {player.crest for other in seats if (player := players.named(other.name))}
                crest = min(CRESTS, key=lambda one: (one in taken, one != seat.crest, worn[one]))
                players = players.adding([Player(new_id(rng), seat.name, crest)])
        found = (players.named(seat.name) if seat.identity else None for seat in seats)
        named = (seat._replace(player=one.id if one else "") for seat, one in zip(seats, found, strict=True))
        return tuple(map(players.today, named))

    def knowing(self, seats: Iterable[Seat]) -> Players:
        """With whoever sits in these seats and has no id here yet."""
        strangers, worn = dict[str, Player](), Counter(player.crest for player in self.listed)
        for seat in dict.fromkeys(seats):
            if seat.identity and not self.has_id(seat.identity) and seat.identity not in strangers:
                crest = min(CRESTS, key=worn.__getitem__) if seat.crest is None else seat.crest
                strangers[seat.identity] = Player(seat.identity, seat.name, crest)
                worn[crest] += 1
        return self.adding(strangers.values()) if strangers else self

    def adding(self, newcomers: Iterable[Player]) -> Players:
        """Two people are never made one for having one name: the newcomer's gets a number."""
        listed, former = dict(self._by_reading), dict(self.former)
        for player in newcomers:
            name = names.told_apart(player.name, listed)
            listed[names.reading(name)] = player._replace(name=name)
            former.pop(player.id, None)
        return replace(self, listed=tuple(listed.values()), former=former)

    def changed(self, player: Player) -> Players:
        """Raises Malformed for a name that is empty or another player's."""
        if not player.name:
            raise Malformed("wrong_value", field="name", value=quoted(player.name))
        if player.crest not in CRESTS:
            raise Malformed("wrong_value", field="crest", value=player.crest)
        if (other := self.named(player.name)) and other.id != player.id:
            raise Malformed("names_alike", name=other.name)
        return replace(self, listed=tuple(player if old.id == player.id else old for old in self.listed))

    def merged(self, identity: str, into: str) -> Players:
        gone, kept = self.get(identity), self.get(into)
        return self._without(gone, kept.id) if gone and kept and gone != kept else self

    def separated(self, identity: str, name: str) -> Players:
        """Undo a merge. Whoever had been merged into this id before that comes along."""
        if not (old := self.former.get(identity)):
            return self
        return self.adding([Player(identity, name, self._rarest_crest if old.crest is None else old.crest)])

    def welcoming(self, newcomers: Sequence[Player]) -> Players:
        """As `adding`. Someone from another device keeps their crest only if it is as rare here as any."""
        worn, welcomed = Counter(player.crest for player in self.listed), []
        for player in newcomers:
            crest = min(CRESTS, key=lambda one: (worn[one], one != player.crest))
            worn[crest] += 1
            welcomed.append(player._replace(crest=crest))
        return self.adding(welcomed) if self.listed else self.adding(newcomers)

    def removed(self, identity: str) -> Players:
        return self._without(gone, "") if (gone := self.get(identity)) else self

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.listed}

    @cached_property
    def _by_reading(self) -> dict[str, Player]:
        return {names.reading(player.name): player for player in self.listed}

    @property
    def _rarest_crest(self) -> int:
        return min(CRESTS, key=[player.crest for player in self.listed].count)

    def _solvers(self, identity: str) -> list[str]:
        player = self.get(identity)
        return [one for one in self.letters if one == identity or (player and self.get(one) == player)]

    def _without(self, gone: Player, heir: str) -> Players:
        listed = tuple(player for player in self.listed if player != gone)
        return replace(
            self, listed=listed, former={**self.former, gone.id: Former(heir, gone.name, gone.crest)}
        )


def joined_letters(*pairs: tuple[str, Letters]) -> dict[str, Letters]:
    """Each pair is an id and its letters. An id may come more than once."""
    found = dict[str, Letters]()
    for identity, letters in pairs:
        found[identity] = together(found.get(identity, {}), letters)
    return found
