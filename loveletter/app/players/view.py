from loveletter.table.evening import Evening
from loveletter.table.people.players import Player

from ..data import Data
from .actions import MergeSheet, PlayerSheet


class PlayerListView(Data):
    players: tuple[Player, ...]


class PlayerView(Data):
    sheet: PlayerSheet | MergeSheet
    player: Player
    others: tuple[Player, ...]
    merged: tuple[tuple[str, str], ...]
    """The ids and names of those who were merged into this player, and can be separated again."""


def sheet(shown: PlayerSheet | MergeSheet, evening: Evening) -> PlayerView | None:
    """Someone who has been merged is shown as the player whom they became."""
    players = evening.players
    if not (player := players.get(shown.player)):
        return None
    named = (
        (one, players.label(one) or evening.standings.played_as(one)) for one in players.merged_into(player)
    )
    others = tuple(other for other in players.listed if other != player)
    return PlayerView(shown, player, others, tuple((one, name) for one, name in named if name))
