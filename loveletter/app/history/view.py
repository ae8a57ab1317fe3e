from collections.abc import Mapping

from loveletter.table.evening import Evening
from loveletter.table.history.standings import Group, PlayerRecord, Row, Standings
from loveletter.table.history.summary import Summary

from ..data import Data
from .actions import HistorySheet, MatchSeats, PlayerPage


class HistoryView(Data):
    sheet: HistorySheet
    against_bots: bool
    group: Group
    groups: int
    everyone: bool
    """The group is all the others together."""
    levels: Mapping[str, tuple[Row, ...]]
    empty: bool
    today: str
    may_be_evicted: bool
    has_letters: bool
    """An export holds the daily letters too, so there may be one to make with no match."""


class MatchSeatsView(Data):
    summary: Summary


class PlayerPageView(Data):
    record: PlayerRecord


def sheet(shown: HistorySheet, evening: Evening, today: str, may_be_evicted: bool) -> HistoryView:
    """The last group to play comes first, and everyone together last."""
    standings, has_letters = evening.standings, bool(evening.players.letters)
    only_bots = bool(standings.against_bots) and not standings.friends
    against_bots = only_bots if shown.against_bots is None else shown.against_bots
    groups = list(standings.groups)
    whole = len(groups) == 1 and len(groups[0].matches) == len(standings.friends)
    if not whole:
        groups.append(Group(standings.everyone, standings.friends))
    if against_bots:
        groups = [Group((), standings.against_bots)]
    group, empty = groups[shown.group % len(groups)], not (standings.friends or standings.against_bots)
    everyone, levels = not whole and group is groups[-1], standings.levels if against_bots else {}
    return HistoryView(
        shown, against_bots, group, len(groups), everyone, levels, empty, today, may_be_evicted, has_letters
    )


def page(shown: PlayerPage, evening: Evening) -> PlayerPageView | None:
    standings = evening.standings
    return PlayerPageView(standings.page(shown.player)) if standings.knows(shown.player) else None


def seats(shown: MatchSeats, standings: Standings) -> MatchSeatsView | None:
    summary = standings.match(shown.match)
    return summary and MatchSeatsView(summary)
