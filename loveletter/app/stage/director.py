"""Says which beat is up, moves on to the next in time, and lets the bots play in between."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from loveletter.engine.events import PutUnder, WentOut, by_move
from loveletter.table.scenes import BotTurn, Cover, MatchEnd, PrivateScene, RoundEnd, Scene
from loveletter.table.storage.settings import SPEEDS
from loveletter.table.table import Position
from loveletter.text.log import narrator_for

from ..state import ShowdownScreen, TableScreen
from .beats import Beat
from .script import script

if TYPE_CHECKING:
    from ..session import Session

_OVER = sys.maxsize
# Seconds. Even the shortest must outlast Hard's thinking, which is instant when it has but one move.
_SKIPPING, _LESSON = 0.6, 4.0


class Director:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._position: Position | None = None
        self._scripted: object = None
        self._beats: Sequence[Beat] = ()
        self._at = 0
        """Past the last beat once the stage has made way for the scene itself."""
        self._take = 0
        self._skipping = self._covered = self._over = False
        self._waiting: tuple[object, asyncio.Task[None]] | None = None

    def screen(self, scene: Scene) -> TableScreen | ShowdownScreen | None:
        """What the stage shows for this scene; None if it is the scene's own turn."""
        was_covered, self._covered = self._covered, isinstance(scene, Cover)
        was_over, self._over = self._over, isinstance(scene, MatchEnd)
        if was_covered and isinstance(scene, PrivateScene) and not scene.public.covers:
            self._at = _OVER  # the last cover that someone now alone will see
        if _keeps_the_stage_waiting(scene):
            self._skipping = False
            if not self._position:  # nothing has been staged since the match was opened
                self._position, self._at = self._session.table.position, _OVER
            return None
        if isinstance(scene, MatchEnd) and not was_over and self._position == self._session.table.position:
            self._at = _OVER  # a touch has ended the match, and there is no new move to stage
        self._follow(scene)
        stays = isinstance(scene, Cover | BotTurn | RoundEnd)
        if self._at >= len(self._beats) and not stays:
            return None
        self._at = min(self._at, len(self._beats) - 1)
        beat, last = self._beats[self._at], self._at == len(self._beats) - 1
        if beat.kind in ("showdown", "verdict"):
            return ShowdownScreen(beat, self._take, scene if last and isinstance(scene, RoundEnd) else None)
        return TableScreen(beat, self._take, scene if last and isinstance(scene, Cover | BotTurn) else None)

    def keep_time(self, running: bool) -> None:
        """Wait for what is due after this beat, and for nothing else."""
        scene = self._session.table.scene
        due = (scene, self._take, self._at, self._skipping) if running else None
        if self._waiting and self._waiting[0] != due:
            self._waiting[1].cancel()
            self._waiting = None
        if due and scene and not self._waiting:
            self._waiting = due, self._session.spawn(self._after_the_beat(scene))

    def leave(self) -> None:
        """Whoever comes back to the match finds the last picture."""
        self._position, self._skipping = None, False

    def hurry(self) -> None:
        """A move that has only just begun is not the one that the touch was meant for."""
        if self._at < len(self._beats) and self._beats[self._at].kind != "landing":
            self._go_to(self._next(resting=True))

    def skip_ahead(self) -> None:
        self._skipping = True
        if self._at < len(self._beats) and not self._beats[self._at].rests:
            self._go_to(self._next(resting=True))

    def replay(self) -> None:
        if len(self._beats) > 1 and not self._session.device.info.reduced_motion:
            self._at, self._take = -1, self._take + 1
            self._go_to(0)

    def _follow(self, scene: Scene) -> None:
        table, say = self._session.table, self._session.say
        old, self._position = self._position, table.position
        if self._scripted != (scripted := (self._position, scene.public, say)):
            self._scripted, after = scripted, table.glimpse(self._position.moves)
            before = table.glimpse(max(0, self._position.moves - _moves_in_one(scene)))
            self._beats = script(before, after, narrator_for(say, scene.public))
        if old == self._position:
            waits_for_a_person = self._at >= len(self._beats) - isinstance(scene, Cover)
            self._skipping &= isinstance(scene, BotTurn) or not waits_for_a_person
            return
        self._take += 1
        self._at = _OVER
        if old and old[:2] == self._position[:2] and old.moves < self._position.moves:
            self._skipping &= not (isinstance(scene, RoundEnd | MatchEnd) or _a_person_went_out(scene))
            self._at = -1
            self._go_to(self._next(self._rushing))
        elif not self._position.moves and isinstance(scene, Cover | BotTurn):
            self._at = -1
            self._go_to(0)

    @property
    def _rushing(self) -> bool:
        return self._skipping or self._session.device.info.reduced_motion

    def _next(self, resting: bool) -> int:
        later = range(self._at + 1, len(self._beats))
        return next((at for at in later if self._beats[at].rests or not resting), len(self._beats))

    def _go_to(self, at: int) -> None:
        passed, self._at = self._beats[self._at + 1 : at + 1], at
        if not self._skipping_to_the_end:
            sounds = [beat.sound for beat in passed if beat.sound]
            self._session.cues.give(sounds[-1] if sounds else None, *(beat.announcement for beat in passed))

    @property
    def _skipping_to_the_end(self) -> bool:
        scene = self._session.table.scene
        return self._skipping and isinstance(scene, BotTurn) and scene.people_are_out

    async def _after_the_beat(self, scene: Scene) -> None:
        session, last = self._session, self._at == len(self._beats) - 1
        if last and isinstance(scene, Cover | RoundEnd):
            return
        await session.drawn()
        # Fixed before a bot thinks, so that the wait says nothing about how hard its choice was.
        due = session.clock.now() + self._seconds(scene)
        if last and isinstance(scene, BotTurn):
            move = session.table.think(scene)
            await session.clock.sleep(due - session.clock.now())
            session.spawn(session.table.play_bot(scene, move))  # the wait can be called off; a save cannot
        else:
            await session.clock.sleep(due - session.clock.now())
            self._waiting = None
            self._go_to(self._next(self._rushing))

    def _seconds(self, scene: Scene) -> float:
        beat, speed = self._beats[self._at], SPEEDS.get(self._session.settings.speed, 1.0)
        if not beat.rests:
            return beat.seconds * speed
        if self._skipping:
            return 0 if self._skipping_to_the_end else _SKIPPING
        if self._session.practice.kind == "lesson" and isinstance(scene, BotTurn):
            return _LESSON
        # A picture that was not led up to, or that puts a person out, takes longer to take in.
        slower = self._session.device.info.reduced_motion or _a_person_went_out(scene)
        return beat.seconds * speed * (2 if slower else 1)


def _keeps_the_stage_waiting(scene: Scene) -> bool:
    """Someone holds the device alone, or has not finished their move."""
    table = scene.public.table
    mid_move = table.pending is not None and table.turn == table.mover
    return isinstance(scene, PrivateScene) and (scene.public.covers or mid_move)


def _moves_in_one(scene: Scene) -> int:
    """A player's own follow-up is staged together with their card."""
    moves = by_move(scene.public.table.events)
    return 2 if moves and isinstance(moves[-1][0], PutUnder) else 1


def _a_person_went_out(scene: Scene) -> bool:
    moves = by_move(scene.public.table.events)
    last = moves[-1] if moves else ()
    return any(isinstance(event, WentOut) and event.seat in scene.public.people for event in last)
