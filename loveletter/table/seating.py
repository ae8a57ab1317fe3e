"""Who will be dealt the next round, and how that may still change."""

from __future__ import annotations

from typing import NamedTuple

from .saved_match import SavedMatch
from .seat import Seat, crests_of
from .setup import MOST_SEATS


class Seating(NamedTuple):
    seats: tuple[Seat, ...]
    """The match's, and then those who join at the next deal."""
    away: tuple[int, ...]
    can_sit_out: tuple[int, ...] = ()
    can_return: tuple[int, ...] = ()
    can_join: bool = False

    @property
    def crests(self) -> tuple[int, ...]:
        return crests_of(self.seats)


def seating_of(saved: SavedMatch) -> Seating | None:
    """None unless the match is between rounds."""
    match, seats, away = saved.match, saved.everyone, saved.away
    if match.winners or not match.round.over:
        return None
    if match.play_off:
        return Seating(seats, away)
    present = [seat for seat in range(len(seats)) if seat not in away]
    people = [seat for seat in present if seats[seat].person]
    fewer, more = (len(present) + step in match.edition.goals for step in (-1, 1))
    return Seating(
        seats,
        away,
        can_sit_out=tuple(seat for seat in present if fewer and people != [seat]),
        can_return=away if more else (),
        can_join=more and len(seats) < MOST_SEATS,
    )


def sat_out(saved: SavedMatch, seat: int) -> SavedMatch:
    if not (seating := seating_of(saved)) or seat not in seating.can_sit_out:
        return saved
    if seat >= len(saved.seats):
        return saved.with_everyone(saved.everyone[:seat] + saved.everyone[seat + 1 :])
    return saved._replace(away=tuple(sorted((*saved.away, seat))))


def come_back(saved: SavedMatch, seat: int) -> SavedMatch:
    if not (seating := seating_of(saved)) or seat not in seating.can_return:
        return saved
    return saved._replace(away=tuple(other for other in saved.away if other != seat))


def joined(saved: SavedMatch, seat: Seat) -> SavedMatch:
    if not (seating := seating_of(saved)) or not seating.can_join:
        return saved
    crest = crests_of([*saved.everyone, seat])[-1]
    return saved._replace(joining=(*saved.joining, seat._replace(crest=crest)))
