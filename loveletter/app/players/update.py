from collections.abc import Awaitable
from typing import assert_never

from loveletter.table.evening import Evening

from ..effects import Effects, Run
from ..navigation import CloseSheet, OpenSheet
from ..requests import PlayerRenamed, checking_names
from . import actions as do


def update(action: do.PlayersAction, evening: Evening) -> Effects:
    match action:
        case do.EditPlayer(name, crest):
            return [Run(checking_names(_edit(evening, name, crest)))]
        case do.RenamePlayer(name, player):
            return [_changing(evening, player, evening.rename(player, name))]
        case do.SetCrest(player, crest):
            return [_changing(evening, player, evening.set_crest(player, crest))]
        case do.Prefer(player, preferences):
            return [_changing(evening, player, evening.prefer(player, preferences))]
        case do.MergePlayer(player, into):
            return [CloseSheet(do.MergeSheet), _changing(evening, player, evening.merge(player, into))]
        case do.RemovePlayer(player):
            return [_changing(evening, player, evening.remove(player))]
        case _:
            assert_never(action)


async def _edit(evening: Evening, name: str, crest: int | None) -> Effects:
    player = await evening.meet(name, crest)
    return [OpenSheet(do.PlayerSheet(player.id))] if player else []


def _changing(evening: Evening, identity: str, change: Awaitable[None]) -> Run:
    """Make the change, and tell the other features if the player's name is no longer what it was."""

    async def work() -> Effects:
        before = evening.players.get(identity)
        await change
        name = after.name if (after := evening.players.get(identity)) else ""
        return [PlayerRenamed(before.name, name)] if before and before.name != name else []

    return Run(checking_names(work()))
