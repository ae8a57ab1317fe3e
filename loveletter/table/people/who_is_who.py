"""Matches the people of an imported file with the players here, and asks wherever there is doubt."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from ..seat import Seat
from . import names
from .players import Former, Player, Players, is_random, joined_letters, new_id

NEW, REMOVED, SAME, APART = "(new)", "(removed)", "(same)", "(apart)"
"""The answers that are not the id of a player here. The last two answer a merge that the file has made."""
Answers = Mapping[str, str]
"""By the id in the file."""


class Stranger(NamedTuple):
    player: Player
    aliases: tuple[tuple[str, str], ...]
    """The ids and names that the file has merged into this player."""

    @property
    def known_as(self) -> tuple[tuple[str, str], ...]:
        return ((self.player.id, self.player.name), *self.aliases)


class Doubt(NamedTuple):
    id: str
    name: str
    guess: str
    options: tuple[str, ...]
    merged_into: str = ""
    """If this is a player here whom the file has merged into someone else, that one's name."""
    played_with: tuple[str, ...] = ()
    """Some of the file's names that sat with them, to know them by."""


class WhoIsWho:
    """`tables` are the seats of the file's matches, and `our_tables` those of the matches here."""

    def __init__(
        self,
        ours: Players,
        theirs: Players,
        tables: Iterable[Sequence[Seat]],
        our_tables: Iterable[Sequence[Seat]],
    ) -> None:
        self._ours, self._tables, self._our_tables = (
            ours,
            list(dict.fromkeys(map(tuple, tables))),
            set(map(tuple, our_tables)),
        )
        seats = [seat for table in self._tables for seat in table]
        # Whoever was removed there may still be known here, and is then asked about like anyone else.
        self._gone = {
            one: old for one, old in theirs.former.items() if not (theirs.get(one) or ours.has_id(one))
        }
        former = {one: old for one, old in theirs.former.items() if theirs.get(one) or one in self._gone}
        self._theirs = theirs = replace(theirs, former=former).knowing(seats)
        played_as = {seat.identity: seat.name for seat in reversed(seats)}
        aliases: dict[Player | None, list[tuple[str, str]]] = {}
        for one in former:
            aliases.setdefault(theirs.get(one), []).append((one, theirs.label(one) or played_as.get(one, "")))
        self._strangers = [Stranger(player, tuple(aliases.get(player, ()))) for player in theirs.listed]
        self._settled = self._recognised()
        self.doubts = (*self._doubts(), *self._merges())

    @property
    def guesses(self) -> dict[str, str]:
        return {doubt.id: doubt.guess for doubt in self.doubts}

    def applied(self, answers: Answers, rng: Random) -> tuple[Players, dict[str, str]]:
        """The players here with those of the file, and the id that each of the file's ids is to have here."""
        ours, given = self._ours, {**self._settled, **answers}
        former, remembered, ids = {**ours.former, **self._gone}, dict(ours.answers), dict[str, str]()
        newcomers, merges = [], []
        for stranger in self._strangers:
            player, target = stranger.player, given.get(stranger.player.id, NEW)
            if target == NEW:
                ids[player.id] = target = new_id(rng) if ours.has_id(player.id) else player.id
                newcomers.append(player._replace(id=target))
            for identity, name in stranger.known_as:
                here = self._id_here(identity, name) or identity
                if identity != player.id and identity in answers:
                    merges += [(here, target)] * (answers[identity] == SAME)
                    remembered[identity, names.reading(player.name)] = here
                elif identity in ids:
                    here = ids[identity]
                elif not ours.has_id(here):
                    former[here] = Former("" if target == REMOVED else target, name, self._crest_of(identity))
                elif self._owner(here) != target and (
                    identity == player.id or not self._is_sure(identity, name)
                ):
                    former[here := new_id(rng)] = Former("" if target == REMOVED else target, name)
                ids[identity] = here
                if here != identity or (ours.has_id(here) and not self._id_here(identity, name)):
                    remembered[identity, names.reading(name)] = here
        brought = ((ids.get(identity, identity), own) for identity, own in self._theirs.letters.items())
        letters = joined_letters(*ours.letters.items(), *brought)
        players = Players(ours.listed, former, remembered, letters).welcoming(newcomers)
        for identity, into in merges:
            if not have_met(players, identity, into, self._our_tables):
                players = players.merged(identity, into)
        return players, ids

    def _id_here(self, identity: str, name: str) -> str | None:
        """If this id and this name are both known here."""
        if here := self._ours.answers.get((identity, names.reading(name))):
            return here
        return identity if name and names.reading(self._ours.label(identity)) == names.reading(name) else None

    def _is_sure(self, identity: str, name: str) -> bool:
        return bool(self._id_here(identity, name)) or (is_random(identity) and self._ours.has_id(identity))

    def _owner(self, identity: str) -> str:
        return player.id if (player := self._ours.get(identity)) else REMOVED

    def _recognised(self) -> dict[str, str]:
        """Two who have played each other are not one, even if they have been merged here."""
        settled: dict[str, str] = {}
        for player in self._theirs.listed:
            if here := self._id_here(player.id, player.name):
                twins = [other for other, owner in settled.items() if owner == self._owner(here) != REMOVED]
                if not any(have_met(self._theirs, player.id, other, self._tables) for other in twins):
                    settled[player.id] = self._owner(here)
        return settled

    def _doubts(self) -> list[Doubt]:
        ours, taken = self._ours, set(self._settled.values())
        free = tuple(player.id for player in ours.listed if player.id not in taken)
        unsure = [stranger for stranger in self._strangers if stranger.player.id not in self._settled]
        removed = {
            names.reading(old.name) for one, old in ours.former.items() if old.name and not ours.get(one)
        }

        def by_id(stranger: Stranger, random: bool) -> list[str]:
            known = (one for one, _ in stranger.known_as if ours.has_id(one) and is_random(one) == random)
            return list(map(self._owner, known))

        def by_name(known_as: Iterable[tuple[str, str]]) -> list[str]:
            return [player.id for _, name in known_as if (player := ours.named(name))]

        # From the surest sign to the weakest. No player here is guessed for two whom the file lists apart.
        signs = [
            (
                by_id(stranger, random=True),
                by_name(stranger.known_as[:1]),
                by_id(stranger, random=False),
                by_name(stranger.aliases),
                [REMOVED] * (names.reading(stranger.player.name) in removed),
            )
            for stranger in unsure
        ]
        guesses: dict[str, str] = {}
        for sign in zip(*signs, strict=True):
            for stranger, candidates in zip(unsure, sign, strict=True):
                if guess := next((one for one in candidates if one == REMOVED or one not in taken), None):
                    taken.add(guesses.setdefault(stranger.player.id, guess))
        found = ((one.player, guesses.get(one.player.id, NEW)) for one in unsure)
        return [
            Doubt(
                player.id,
                player.name,
                guess,
                (NEW, *free, *[REMOVED] * (guess == REMOVED)),
                "",
                self._company_of(player),
            )
            for player, guess in found
            if free or guess == REMOVED
        ]

    def _crest_of(self, identity: str) -> int | None:
        return old.crest if (old := self._theirs.former.get(identity)) else None

    def _company_of(self, player: Player) -> tuple[str, ...]:
        tables = (
            table for table in self._tables if player in (self._theirs.get(one.identity) for one in table)
        )
        others = (self._theirs.get(seat.identity) for table in islice(tables, 3) for seat in table)
        return tuple(dict.fromkeys(other.name for other in others if other and other != player))[:3]

    def _merges(self) -> list[Doubt]:
        """Players who are two here, and one in the file."""
        ours, targets, found = self._ours, self._settled | {one.id: one.guess for one in self._doubts()}, []
        for player, aliases in self._strangers:
            target = targets.get(player.id, NEW)
            for identity, name in aliases:
                twin = (
                    ours.get(self._id_here(identity, name) or identity)
                    if self._is_sure(identity, name)
                    else None
                )
                answered = (identity, names.reading(player.name)) in ours.answers
                if (
                    twin
                    and twin.id != target
                    and not (answered or have_met(ours, twin.id, target, self._our_tables))
                ):
                    apart = twin.id in targets.values()  # the file has them as someone else too
                    found += [] if apart else [Doubt(identity, twin.name, SAME, (SAME, APART), player.name)]
        return found


def answering(answers: Answers, identity: str, answer: str) -> dict[str, str]:
    """Two whom the file lists apart stay apart, so whoever had this answer becomes a new player."""
    is_a_player = answer not in (NEW, REMOVED, SAME, APART)
    return {one: NEW if is_a_player and old == answer else old for one, old in answers.items()} | {
        identity: answer
    }


def have_met(players: Players, one: str, other: str, tables: Iterable[Sequence[Seat]]) -> bool:
    """Whether two players have sat in one match."""
    pair = {players.get(one), players.get(other)}
    return len(pair - {None}) == 2 and any(
        pair <= {players.get(seat.identity) for seat in table} for table in tables
    )
