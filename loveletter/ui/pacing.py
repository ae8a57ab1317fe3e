"""The two clocks of a match: the one that moves bots, and the one that covers a forgotten letter."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from loveletter.engine import Move
from loveletter.table.scenes import BotTurn, Cover, PrivateScene, Scene
from loveletter.table.table import Table

IDLE_SECONDS = 60
# Even the shortest must outlast Hard's thinking, which is instant when its cards leave it one move.
_PACE, _LESSON_PACE, _SKIPPING_PACE = 2.2, 5.0, 0.6
_SETTLE = 0.1


class IdleClock:
    def __init__(self, cover: Callable[[], None]) -> None:
        self._cover = cover
        self._timer: asyncio.TimerHandle | None = None

    def restart(self, scene: Scene | None) -> None:
        if self._timer:
            self._timer.cancel()
        if isinstance(scene, PrivateScene) or (isinstance(scene, Cover) and scene.out_of_turn):
            self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._cover)


class BotClock:
    def __init__(
        self,
        spawn: Callable[[Callable[[], Awaitable[object]]], asyncio.Task[None]],
        act: Callable[[Callable[[], object]], None],
    ) -> None:
        self._spawn, self._act = spawn, act
        self._waiting: tuple[BotTurn, bool, asyncio.Task[None]] | None = None
        self.skipping = False
        """Until the bots have all moved."""

    def follow(self, table: Table, scene: Scene | None, paused: bool, lesson: bool) -> None:
        """Wait for the move that this scene is due, and for no other."""
        self.skipping = self.skipping and isinstance(scene, BotTurn)
        if self._waiting:
            turn, skipping, task = self._waiting
            if turn is scene and skipping == self.skipping and not paused:
                return
            task.cancel()
            self._waiting = None
        if isinstance(scene, BotTurn) and not paused:
            self._waiting = scene, self.skipping, self._spawn(partial(self._move, table, scene, lesson))

    async def _move(self, table: Table, turn: BotTurn, lesson: bool) -> None:
        if move := await bot_move(table, turn, self.skipping, lesson):
            self._act(partial(table.play_bot, turn, move))  # the wait can be called off; a save cannot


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
