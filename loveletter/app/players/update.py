from collections.abc import Awaitable
from contextlib import suppress
from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.table.storage.texts import StorageError
from loveletter.text.phrase import Name

from ..effects import Effects, Run
from ..navigation import CloseSheet, OpenSheet, Question
from ..requests import PlayerRenamed, checking_names
from . import actions as do


def update(action: do.PlayersAction, evening: Evening) -> Effects:
    match action:
        case do.EditPlayer(name, crest):
            return [Run(checking_names(_edit(evening, name, crest)))]
        case do.RenamePlayer(name, player):
            if (namesake := evening.players.named(name)) and namesake != evening.players.get(player):
                return [do.AskToMerge(player, namesake.id)]
            return [_changing(evening, player, evening.people.rename(player, name))]
        case do.SetCrest(player, crest):
            return [_changing(evening, player, evening.people.set_crest(player, crest))]
        case do.Prefer(player, preferences):
            return [_changing(evening, player, evening.people.prefer(player, preferences))]
        case do.AskToMerge(player, into):
            return [Run(checking_names(_ask_to_merge(evening, player, into)))]
        case do.SeparatePlayer(player, name):
            return [Run(checking_names(evening.people.separate(player, name)))]
        case do.MergePlayer(player, into):
            return [CloseSheet(do.MergeSheet), _changing(evening, player, evening.people.merge(player, into))]
        case do.AskToRemove(player):
            return [Run(checking_names(_ask_to_remove(evening, player)))]
        case do.RemovePlayer(player):
            return [_changing(evening, player, evening.people.remove(player))]
        case _:
            assert_never(action)


async def _edit(evening: Evening, name: str, crest: int | None) -> Effects:
    player = await evening.people.named(name, crest)
    with suppress(StorageError):  # it knows the names of those whom an earlier release merged
        await evening.read_history()
    return [OpenSheet(do.PlayerSheet(player.id))] if player else []


async def _ask_to_merge(evening: Evening, identity: str, into: str) -> Effects:
    await evening.people.check_merge(identity, into)
    gone, kept = (Name(evening.players.label(one)) for one in (identity, into))
    return [OpenSheet(Question("player.merge.ask", do.MergePlayer(identity, into), gone, kept))]


async def _ask_to_remove(evening: Evening, identity: str) -> Effects:
    evening.people.check_removal(identity)
    name = Name(evening.players.label(identity))
    return [OpenSheet(Question("player.remove.ask", do.RemovePlayer(identity), name))]


def _changing(evening: Evening, identity: str, change: Awaitable[None]) -> Run:
    """Make the change, and tell the other features if the player's name is no longer what it was."""

    async def work() -> Effects:
        before = evening.players.get(identity)
        await change
        name = after.name if (after := evening.players.get(identity)) else ""
        return [PlayerRenamed(before.name, name)] if before and before.name != name else []

    return Run(checking_names(work()))
