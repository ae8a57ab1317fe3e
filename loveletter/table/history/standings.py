"""Who has won what, over the whole history. Matches with friends and games against bots never mix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from ..people.players import Player, Players
from ..seat import BOT_LEVELS, RIVALS, Seat, against_bots
from .summary import Summary


class Record(NamedTuple):
    won: int
    played: int


class Row(NamedTuple):
    player: Player | None
    """None for whoever played against bots without a name."""
    won: int
    played: int


class HeadToHead(NamedTuple):
    """Over the matches that both played. One that they shared, or that a third won, is neither's."""

    opponent: Player
    won: int
    lost: int
    played: int


class Group(NamedTuple):
    """The matches of just these players, with whatever bots and guests."""

    rows: tuple[Row, ...]
    matches: tuple[Summary, ...]

    @property
    def leaders(self) -> tuple[Player, ...]:
        most = self.rows[0].won
        return tuple(row.player for row in self.rows if row.player and row.won == most > 0)


class PlayerRecord(NamedTuple):
    player: Player
    record: Record
    """With friends, as are the streaks and the opponents."""
    streak: int
    best_streak: int
    opponents: tuple[HeadToHead, ...]
    levels: dict[str, Record]
    rivals: dict[str, Record]
    matches: tuple[Summary, ...]


class _Company(NamedTuple):
    seats: tuple[Seat, ...]
    group: frozenset[str]
    level: str | None
    """The hardest bot's, in a game against bots."""


class _Outcome(NamedTuple):
    summary: Summary
    company: _Company
    won: dict[str, bool]
    """By player, for those whose result it is. In a game against bots a guest is the empty id."""


class Standings:
    def __init__(self, summaries: Sequence[Summary], players: Players) -> None:
        self._sources = summaries, players
        self._players = players = players.knowing(seat for one in summaries for seat in one.seats)
        # The same few sit down again and again.
        today = cache(lambda seat: players.today(seat) if seat.identity else seat._replace(player=""))
        company_of = cache(lambda seats: _company(tuple(map(today, seats))))
        self._all = [_outcome(summary, company_of(summary.seats)) for summary in summaries]
        self._friends = [one for one in self._all if not one.company.level]
        self._alone = [one for one in self._all if one.company.level]
        self.friends, self.against_bots = _summaries(self._friends), _summaries(self._alone)

    def follow_from(self, summaries: Sequence[Summary], players: Players) -> bool:
        return self._sources[0] is summaries and self._sources[1] is players

    def knows(self, player: str) -> bool:
        return self._players.get(player) is not None

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """The one that played last comes first."""
        grouped = defaultdict[frozenset[str], list[_Outcome]](list)
        for outcome in self._friends:
            grouped[outcome.company.group].append(outcome)
        return tuple(
            Group(self._rows(some, group), _summaries(some)) for group, some in grouped.items() if group
        )

    @cached_property
    def everyone(self) -> tuple[Row, ...]:
        return self._rows(self._friends)

    @cached_property
    def levels(self) -> dict[str, tuple[Row, ...]]:
        return {level: rows for level in BOT_LEVELS if (rows := self._rows(self._at(level)))}

    def rival(self, rival: str, player: str | None = None) -> Record:
        met = [one for one in self._alone if any(seat.rival == rival for seat in one.company.seats)]
        if player is None:
            return _record([won for one in met for won in one.won.values()])
        return _record(self._results(met, player))

    def head_to_head(self, player: str, opponent: str) -> HeadToHead:
        me, other = self._player(player).id, self._player(opponent)
        met = [one.won for one in self._friends if me in one.won and other.id in one.won]
        leads = Counter(won[me] - won[other.id] for won in met)
        return HeadToHead(other, leads[1], leads[-1], len(met))

    def streak(self, seat: Seat, against_bots: bool) -> int:
        return _streak(self._results(self._alone if against_bots else self._friends, seat.identity))

    def page(self, player: str) -> PlayerRecord:
        me = self._player(player)
        results = self._results(self._friends, me.id)
        met = Counter(
            other for one in self._friends if me.id in one.won for other in one.won if other != me.id
        )
        levels = {level: _record(self._results(self._at(level), me.id)) for level in BOT_LEVELS}
        rivals = {rival: self.rival(rival, me.id) for rival in RIVALS}
        return PlayerRecord(
            me,
            _record(results),
            _streak(results),
            max((len(list(run)) for won, run in groupby(results) if won), default=0),
            tuple(self.head_to_head(me.id, other) for other, _ in met.most_common()),
            {level: record for level, record in levels.items() if record.played},
            {rival: record for rival, record in rivals.items() if record.played},
            _summaries(one for one in self._all if me.id in one.company.group),
        )

    def _player(self, identity: str) -> Player:
        if (player := self._players.get(identity)) is None:
            raise KeyError(identity)
        return player

    def _at(self, level: str) -> list[_Outcome]:
        return [one for one in self._alone if one.company.level == level]

    def _results(self, outcomes: Iterable[_Outcome], identity: str) -> list[bool]:
        player = self._players.get(identity)
        return [one.won[player.id] for one in outcomes if player.id in one.won] if player else []

    def _rows(self, outcomes: Sequence[_Outcome], group: Iterable[str] = ()) -> tuple[Row, ...]:
        played = Counter(player for one in outcomes for player in one.won)
        wins = Counter(player for one in outcomes for player, won in one.won.items() if won)
        rows = (Row(self._players.get(player), wins[player], played[player]) for player in {*played, *group})
        return tuple(
            sorted(rows, key=lambda row: (-row.won, row.played, row.player.name if row.player else ""))
        )


def _company(seats: tuple[Seat, ...]) -> _Company:
    hardest = max((seat.bot for seat in seats if seat.bot), key=BOT_LEVELS.index, default=None)
    group = frozenset(seat.player for seat in seats if seat.player)
    return _Company(seats, group, hardest if against_bots(seats) else None)


def _outcome(summary: Summary, company: _Company) -> _Outcome:
    won: dict[str, bool] = {}
    for number, seat in enumerate(company.seats):
        if (seat.player or (company.level and not seat.bot)) and number not in summary.uncredited:
            # Two who once sat at one table may have been merged since.
            won[seat.player] = won.get(seat.player, False) or number in summary.winners
    renamed = summary if summary.seats == company.seats else summary._replace(seats=company.seats)
    return _Outcome(renamed, company, won)


def _summaries(outcomes: Iterable[_Outcome]) -> tuple[Summary, ...]:
    return tuple(outcome.summary for outcome in outcomes)


def _record(results: Sequence[bool]) -> Record:
    return Record(sum(results), len(results))


def _streak(results: list[bool]) -> int:
    """The results run from the newest back."""
    return [*results, False].index(False)
