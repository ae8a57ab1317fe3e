"""The two clocks of a match: the one that moves bots, and the one that covers a forgotten letter."""

import asyncio
import time

from loveletter.engine import Move
from loveletter.table.scenes import BotTurn
from loveletter.table.table import Table

IDLE_SECONDS = 60
_PACE, _LESSON_PACE, _SKIPPING_PACE = 2.2, 5.0, 0.35
_SETTLE = 0.15


async def bot_move(table: Table, turn: BotTurn, skipping: bool, lesson: bool) -> Move | None:
    """The wait is fixed before the bot thinks, so that it says nothing about how hard the choice was."""
    pace = _LESSON_PACE if lesson else _PACE
    if skipping:
        pace = 0 if turn.people_are_out else _SKIPPING_PACE
    due = time.monotonic() + pace
    await asyncio.sleep(min(_SETTLE, pace / 2))  # the screen goes out first
    if table.scene is not turn:
        return None
    move = table.think(turn)
    await asyncio.sleep(due - time.monotonic())
    return move
