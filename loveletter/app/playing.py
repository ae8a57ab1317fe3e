"""A match in play: the seal, the tray, the half-made move, and which screen all that comes to."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from loveletter.bots.appraisal import Appraisal
from loveletter.table.analysis import judge
from loveletter.table.choice import Choice
from loveletter.table.scenes import Cover, FirstLook, Look, MatchEnd, PrivateScene, Result, Scene, Turn
from loveletter.table.table import Position
from loveletter.text.advice import because, recommended
from loveletter.text.log import narrator_for
from loveletter.text.phrase import Phrase

from . import actions as do
from .sheets import Hint
from .stage.director import Director
from .state import HOLD_SECONDS, MatchScreen, Seal, SecretScreen, TableScreen, TurnScreen
from .turn import chosen

if TYPE_CHECKING:
    from .session import Session

IDLE_SECONDS = 60
_SPLIT_SECONDS = 0.12


class Playing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.director = Director(session)
        self._seal: Seal = "resting"
        self._released = asyncio.Event()
        self._choice: Choice | None = None
        """It outlasts a cover, which is why it is here and not in the screen."""
        self._chosen_at: Position | None = None
        self.tray_open = False
        self._hint: tuple[Turn, Appraisal] | None = None
        self._idle: asyncio.Task[None] | None = None

    def screen(self, scene: Scene) -> MatchScreen:
        if staged := self.director.screen(scene):
            return replace(staged, seal=self._seal) if isinstance(staged, TableScreen) else staged
        if isinstance(scene, Turn):
            return TurnScreen(self._choice_in(scene), self.tray_open, self._hint_in_the_tray(scene))
        if isinstance(scene, Result | Look | FirstLook):
            return SecretScreen(scene, self.tray_open)
        assert isinstance(scene, MatchEnd)
        return self._session.hosting.ending(scene)

    def new_scene(self) -> None:
        self._seal, self.tray_open = "resting", False
        self.restart_idle_clock()

    def restart_idle_clock(self) -> None:
        if self._idle:
            self._idle.cancel()
        scene = self._session.table.scene
        if isinstance(scene, PrivateScene) or (isinstance(scene, Cover) and scene.out_of_turn):
            self._idle = self._session.spawn(self._cover_when_forgotten())

    def choose(self, action: do.Choosing) -> None:
        if isinstance(turn := self._session.table.scene, Turn):
            self._choice = chosen(self._choice_in(turn), action, self._session.flat)

    def handle(self, action: do.Playing) -> None:
        session, table = self._session, self._session.table
        match action:
            case do.PressSeal(cover, x, y):
                if cover == table.scene and self._seal != "breaking":
                    self._seal, self._released = "held", asyncio.Event()
                    session.spawn(self._hold(cover, x, y, table.cover_count, self._released))
            case do.ReleaseSeal():
                self._released.set()
                self._seal = "resting" if self._seal == "held" else self._seal
            case do.OpenLetter(cover):
                session.spawn(table.open(cover))
            case do.Hide():
                table.hide()
            case do.AskToLook(seat):
                table.ask_to_look(seat)
            case do.OpenTray(side):
                self.tray_open = isinstance(table.scene, PrivateScene)
                if side is not None:
                    self.choose(do.ChooseCard(side))
            case do.CloseTray():
                self.tray_open = False
            case do.ShowCard(turn, card):
                session.spawn(table.show(turn, card))
            case do.Confirm(turn, move):
                session.notices.sound_was_offered()
                session.practice.weigh(turn, move)
                session.spawn(table.play(turn, move))
            case do.PutAway(scene):
                session.spawn(table.put_away(scene))
            case do.NextRound(end):
                session.spawn(table.go_on(end))
            case do.Rematch(end):
                session.spawn(table.rematch(end, session.clock.today()))
            case do.DiscardMatch():
                session.spawn(table.discard_match())
            case do.AskForHint():
                if isinstance(table.scene, Turn):
                    session.open(self._hint_for(table.scene))
            case do.Hurry():
                self.director.hurry()
            case do.Replay():
                self.director.replay()
            case do.SkipAhead():
                self.director.skip_ahead()
            case _:
                assert_never(action)

    def _hint_for(self, turn: Turn) -> Hint:
        if not self._hint or self._hint[0] is not turn:
            self._hint = turn, judge(turn.view, None)
        best, narrator = self._hint[1], narrator_for(self._session.say, turn.public)
        return Hint(turn, best.best, because(best.reason, narrator))

    def _hint_in_the_tray(self, turn: Turn) -> Phrase:
        say = self._session.say
        if not (self.tray_open and self._session.settings_in_force.hints):
            return Phrase()
        hint = self._hint_for(turn)
        move = recommended(hint.move, turn.view.seat, narrator_for(say, turn.public))
        return say("hint.tray", move=move, reason=hint.reason)

    def _choice_in(self, turn: Turn) -> Choice:
        position = self._session.table.position
        old, self._chosen_at = self._choice if position == self._chosen_at else None, position
        if old and (old.turn.view, old.turn.hand) == (turn.view, turn.hand):
            self._choice = old if old.turn is turn else old._replace(turn=turn)
        else:
            shown = turn.public.shown
            self._choice = Choice(turn).with_side(turn.hand.index(shown)) if shown else Choice(turn)
        return self._choice

    async def _hold(
        self, cover: Cover, x: float, y: float, cover_count: int, released: asyncio.Event
    ) -> None:
        session, table = self._session, self._session.table
        if not await session.device.held(x, y, HOLD_SECONDS, released) or table.scene != cover:
            return
        if not cover.seal_broken and not session.device.info.reduced_motion:
            self._seal = "breaking"
            session.publish()
            await session.clock.sleep(_SPLIT_SECONDS)
        if cover_count == table.cover_count:  # or the hand would be waiting for whoever picks the phone up
            await table.open(cover)
        self._seal = "resting"

    async def _cover_when_forgotten(self) -> None:
        await self._session.clock.sleep(IDLE_SECONDS)
        self._session.table.hide()
