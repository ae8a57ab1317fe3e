from loveletter.table.people.players import Player, Players

from ..data import Data
from .actions import MergeSheet, PlayerSheet


class PlayerListView(Data):
    players: tuple[Player, ...]


class PlayerView(Data):
    sheet: PlayerSheet | MergeSheet
    player: Player
    others: tuple[Player, ...]


def sheet(shown: PlayerSheet | MergeSheet, players: Players) -> PlayerView | None:
    """Someone who has been merged is shown as the player whom they became."""
    player = players.get(shown.player)
    return player and PlayerView(shown, player, tuple(other for other in players.listed if other != player))
