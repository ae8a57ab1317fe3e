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


class Tally(NamedTuple):
    """Over the matches that both played. One that they shared, or that a third won, is neither's."""

    won: int
    lost: int
    played: int


class HeadToHead(NamedTuple):
    """It counts as a `Tally` does."""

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
    rivals: dict[str, Tally]
    matches: tuple[Summary, ...]


class _Company(NamedTuple):
    seats: tuple[Seat, ...]
    group: frozenset[str]
    level: str | None
    """In a game against bots, the level of the hardest of the opponents."""
    opponents: tuple[int, ...]
    """The bots that had a turn or, if the match was won before any did, all of them."""


class _Outcome(NamedTuple):
    summary: Summary
    company: _Company
    won: dict[str, bool]
    """By player, for those whose result it is. In a game against bots a guest is the empty id."""


class Standings:
    def __init__(self, summaries: Sequence[Summary], players: Players) -> None:
        self._stored = summaries
        self._players = players = players.knowing(seat for one in summaries for seat in one.seats)
        # The same few sit down again and again.
        today = cache(lambda seat: players.today(seat) if seat.identity else seat._replace(player=""))
        company_of = cache(lambda seats, idle: _company(tuple(map(today, seats)), idle))
        self._all = [_outcome(summary, company_of(summary.seats, summary.idle)) for summary in summaries]
        self._friends = [one for one in self._all if not one.company.level]
        self._alone = [one for one in self._all if one.company.level]
        self.friends, self.against_bots = _summaries(self._friends), _summaries(self._alone)

    def played_as(self, identity: str) -> str:
        """The name under which this very id last played, if it did."""
        return next(
            (seat.name for one in self._stored for seat in one.seats if seat.identity == identity), ""
        )

    def match(self, identity: str) -> Summary | None:
        return next((one.summary for one in self._all if one.summary.id == identity), None)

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

    def rival(self, rival: str, player: str) -> Tally:
        """`player` is empty for whoever plays without a name."""
        me, leads = found.id if (found := self._players.get(player)) else player, Counter[int]()
        for one in self._alone:
            for number, seat in enumerate(one.company.seats):
                if seat.rival == rival and number in one.company.opponents and me in one.won:
                    leads[one.won[me] - (number in one.summary.winners)] += 1
        return Tally(leads[1], leads[-1], leads.total())

    def head_to_head(self, player: str, opponent: str) -> HeadToHead:
        me, other = self._player(player).id, self._player(opponent)
        met = [one.won for one in self._friends if me in one.won and other.id in one.won]
        leads = Counter(won[me] - won[other.id] for won in met)
        return HeadToHead(other, leads[1], leads[-1], len(met))

    def results(self, seat: Seat, against_bots: bool) -> list[bool]:
        """Whether this player won each of their matches of that kind, newest first."""
        return self._results(self._alone if against_bots else self._friends, seat.identity)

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
            streak_in(results),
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


def _company(seats: tuple[Seat, ...], idle: tuple[int, ...]) -> _Company:
    bots = {number: seat.bot for number, seat in enumerate(seats) if seat.bot}
    bots = {number: level for number, level in bots.items() if number not in idle} or bots
    hardest = max(bots.values(), key=BOT_LEVELS.index, default=None)
    group = frozenset(seat.player for seat in seats if seat.player)
    return _Company(seats, group, hardest if against_bots(seats) else None, tuple(bots))


def _outcome(summary: Summary, company: _Company) -> _Outcome:
    won: dict[str, bool] = {}
    for number, seat in enumerate(company.seats):
        if (seat.player or (company.level and not seat.bot)) and number not in (
            *summary.uncredited,
            *summary.idle,
        ):
            # Earlier releases let two who had sat at one table be merged.
            won[seat.player] = won.get(seat.player, False) or number in summary.winners
    renamed = summary if summary.seats == company.seats else summary._replace(seats=company.seats)
    return _Outcome(renamed, company, won)


def _summaries(outcomes: Iterable[_Outcome]) -> tuple[Summary, ...]:
    return tuple(outcome.summary for outcome in outcomes)


def _record(results: Sequence[bool]) -> Record:
    return Record(sum(results), len(results))


def streak_in(results: list[bool]) -> int:
    """The results run from the newest back."""
    return [*results, False].index(False)
