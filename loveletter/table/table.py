"""Who holds the device. Every change is saved before it can be seen."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from random import Random
from typing import NamedTuple

from loveletter.engine import Card, LoveLetterError, Move, SeatView

from .review import Review
from .saved_match import SavedMatch
from .scenes import (
    Asking,
    BotTurn,
    Cover,
    FirstLook,
    Glimpse,
    MatchEnd,
    PrivateScene,
    PublicState,
    Result,
    RoundEnd,
    Scene,
    Turn,
    glimpse_of,
    own_letter,
    public_of,
    scene_of,
)
from .seat import Seat, bot_move
from .seating import Seating, come_back, sat_out, seating_of
from .storage import document
from .storage.saves import Saves
from .storage.texts import Conflict, StorageError

Chooser = Callable[[Seat, SeatView, Random], Move]
Saving = Coroutine[None, None, None]
_PAUSE_SECONDS = 180
"""A longer wait between two touches counts as this much play."""


class Position(NamedTuple):
    match: str
    round: int
    moves: int
    asked: bool


class Table:
    """Each action names the scene that it answers, and does nothing once that scene has passed.

    So a double tap plays one move, and a late touch cannot land in somebody else's turn. An action
    counts from when it is called, not from when it is awaited: a hide may come between the two.
    """

    def __init__(
        self,
        saves: Saves,
        rng: Random,
        choose: Chooser = bot_move,
        now: Callable[[], float] = lambda: 0,
        stamp: Callable[[], str] = lambda: "",
    ) -> None:
        """`now` counts seconds, and `stamp` gives the time at which a match is won."""
        self._stamp = stamp
        self._now, self._touched = now, int(now())
        self._saves, self._rng, self._choose = saves, rng, choose
        self._writing = asyncio.Lock()
        self._saved: SavedMatch | None = None
        self._version = 0
        """Goes up whenever the match changes, so that a touch which was queued before that does nothing."""
        self._holder: int | None = None
        self._looker: int | None = None
        self.cover_count = 0
        """How often the device has been put down or passed on, so that a slow opening can give way."""
        self.scene: Scene | None = None
        self.unsaved = False
        """The storage refused the last save."""
        self.overtaken = False
        """Another tab moved the match on, and this one has caught up."""
        self.damage: LoveLetterError | None = None
        """Why a save was kept aside, until the player has been told."""

    @property
    def position(self) -> Position:
        assert self._saved
        match = self._saved.match
        return Position(self._saved.id, len(match.rounds), len(match.round.steps), bool(self._saved.asked))

    @property
    def running(self) -> PublicState | None:
        return self.scene.public if self.scene and not self.scene.public.won else None

    @property
    def seating(self) -> Seating | None:
        return self._saved and seating_of(self._saved)

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self._saved.everyone if self._saved else ()

    @property
    def can_hide(self) -> bool:
        """Whether a letter is open, or is addressed to someone out of turn."""
        return self._looker is not None or bool(
            self._holder is not None and self._saved and self._saved.covers
        )

    @property
    def match_id(self) -> str | None:
        return self._saved and self._saved.id

    def glimpse(self, moves: int) -> Glimpse:
        assert self._saved
        return glimpse_of(self._saved, moves)

    async def load(self) -> None:
        async with self._writing:
            await self._load()
            if self._saved and self._saved.unfiled:
                await self._save(self._saved)

    async def save_again(self) -> None:
        """After the storage has refused something. A storage that never answered is read instead."""
        async with self._writing:
            await (self._save(self._saved) if self._saved or self._saves.loaded else self._load())

    async def catch_up(self) -> None:
        async with self._writing:
            with suppress(StorageError):
                if await self._saves.changed_elsewhere():
                    await self._load()
                    self.overtaken = True

    async def take_up(self, saved: SavedMatch) -> None:
        """A new or imported match, in place of this one."""
        await self._replace(saved)

    async def discard_match(self) -> None:
        await self._replace(None)

    def open(self, cover: Cover) -> Saving:
        cover_count = self.cover_count

        def change(old: SavedMatch) -> SavedMatch:
            return old.opened_by(cover.addressee) if cover_count == self.cover_count else old

        return self._change(cover, change, holder=cover.addressee)

    def play(self, turn: Turn, move: Move) -> Saving:
        """Raises IllegalMove."""
        return self._change(turn, lambda old: old.playing(move, self._rng), holder=turn.view.seat)

    def answer(self, question: Asking) -> Saving:
        return self._change(question, lambda old: old.answered(self._rng))

    def letter_of(self, seat: int) -> PrivateScene | None:
        """What a person finds who looks at their card on a device that lies flat. It leaves no trace."""
        return self._saved and own_letter(self._saved, seat)

    def show(self, cover: Cover, card: Card) -> Saving:
        """Lay a card face up. The turn goes on, but only with this card. Raises IllegalMove."""
        return self._change(cover, lambda old: old.showing(card))

    def play_in_the_open(self, cover: Cover, move: Move) -> Saving:
        """With no letter opened. Raises IllegalMove."""
        return self._change(cover, lambda old: old.playing(move, self._rng))

    def put_away(self, read: Result | FirstLook | Cover) -> Saving:
        return self._change(read, SavedMatch.put_away)

    def go_on(self, end: RoundEnd) -> Saving:
        return self._change(end, lambda old: old.next_round(self._rng))

    async def amend(self, change: Callable[[SavedMatch], SavedMatch]) -> None:
        """It answers no one scene, so a move that is still being saved does not void it."""
        asked = self._saved
        async with self._writing:
            old = self._saved
            if old and asked and old.id == asked.id and (new := change(old)) != old and await self._save(new):
                self._show(None)

    async def follow_players(self) -> None:
        """Show the names and crests that the players have now. That needs no save, as a load does it too."""
        async with self._writing:
            if (followed := self._with_todays_players(self._saved)) != self._saved:
                self._saved, self._version = followed, self._version + 1
                self._show(None)

    async def hand_to_bot(self, seat: int, level: str) -> None:
        await self.amend(lambda old: old.with_bot(seat, level) if {seat} < set(old.people) else old)

    async def take_back(self, seat: int) -> None:
        await self.amend(lambda old: old.taken_back(seat) if seat in public_of(old).minded else old)

    async def sit_out(self, seat: int) -> None:
        await self.amend(lambda old: sat_out(old, seat))

    async def come_back(self, seat: int) -> None:
        await self.amend(lambda old: come_back(old, seat))

    async def finish_now(self) -> None:
        await self.amend(lambda old: old.finished() if public_of(old).can_finish else old)

    async def call_last_round(self, on: bool = True) -> None:
        await self.amend(lambda old: old if old.match.winners else old.with_last_round(on))

    def think(self, turn: BotTurn) -> Move:
        assert self._saved and turn == self.scene
        # The system's randomness is slow, and a search draws thousands of times.
        rng = Random(self._rng.getrandbits(128))
        return self._choose(turn.public.seats[turn.bot], self._saved.view_of(turn.bot), rng)

    def play_bot(self, turn: BotTurn, move: Move) -> Saving:
        return self._change(turn, lambda old: old.playing(move, self._rng))

    def ask_to_look(self, seat: int) -> None:
        """Address the cover to a person whose turn it is not."""
        saved = self._saved
        dealt = saved and seat in saved.people and seat not in saved.match.round.deal.absent
        if saved and dealt and saved.covers and isinstance(self.scene, Cover | BotTurn):
            self.cover_count += 1  # the device is changing hands, so a letter that is being opened stays shut
            self._show(None, None if seat == saved.addressee else seat)

    def hide(self) -> None:
        """Back to the cover. It never waits, and it outranks a letter that is still being opened."""
        self.cover_count += 1
        if self.can_hide:
            self._show(None)

    def forget_damage(self) -> None:
        self.damage = None

    def export(self) -> str:
        assert self._saved
        return document.write(self._saved)

    def review(self) -> Review:
        assert self._saved and isinstance(self.scene, RoundEnd | MatchEnd)
        return Review(self._saved)

    def rematch(self, end: MatchEnd, date: str) -> Saving:
        return self._change(end, lambda old: old.rematch(date, self._rng))

    async def _replace(self, saved: SavedMatch | None) -> None:
        async with self._writing:
            if await self._save(saved):
                self._touched = int(self._now())
                self._show(None)

    def _timed(self, new: SavedMatch, old: SavedMatch) -> SavedMatch:
        before, self._touched = self._touched, int(self._now())
        spent = 0 if old.match.winners else min(max(self._touched - before, 0), _PAUSE_SECONDS)
        return new._replace(seconds=new.seconds + spent)

    def _change(
        self, scene: Scene, change: Callable[[SavedMatch], SavedMatch], holder: int | None = None
    ) -> Saving:
        cover_count, version, current = self.cover_count, self._version, scene == self.scene

        async def save_and_show() -> None:
            async with self._writing:
                if not (current and version == self._version and (old := self._saved)):
                    return
                if await self._save(new := self._timed(change(old), old)):
                    # A mover keeps the letter only while its seal stays broken: for a result or a follow-up.
                    keeps = cover_count == self.cover_count and (isinstance(scene, Cover) or new.seal_broken)
                    self._show(holder if keeps else None)

        return save_and_show()

    async def _save(self, saved: SavedMatch | None) -> bool:
        """Adopt `saved`, unless another tab got there first."""
        changed = saved is not self._saved
        if saved and saved.unfiled and not saved.finished_at:
            saved = saved._replace(finished_at=self._stamp())
        try:
            await self._saves.save(saved)
            self.unsaved = False
        except StorageError:
            self.unsaved = True
        except Conflict:
            await self._load()
            self.overtaken = True
            return False
        # Only after the last wait, so that no touch finds the match ahead of its scene.
        self._saved = await self._file(saved)
        self._version += changed
        return True

    async def _file(self, saved: SavedMatch | None) -> SavedMatch | None:
        """Once only, or a match that was cleared from the history would come back."""
        history = self._saves.history
        with suppress(StorageError, Conflict):
            if saved and saved.unfiled:
                await history.add(saved)
                await self._saves.save(saved := saved._replace(unfiled=False))
                self.unsaved = False
            await history.add_waiting()
        return saved

    async def _load(self) -> None:
        try:
            saved, damage = await self._saves.load()
            self._saves.history.roster.meet(saved.everyone if saved else ())
            self._saved = self._with_todays_players(saved)
            self._version += 1
            self.damage, self.unsaved = damage or self.damage, False
        except StorageError:
            self.unsaved = True
        self._show(None)

    def _with_todays_players(self, saved: SavedMatch | None) -> SavedMatch | None:
        return saved and saved.with_everyone(self._saves.history.roster.players.seated(saved.everyone))

    def _show(self, holder: int | None, looker: int | None = None) -> None:
        saved = self._saved
        if saved and not saved.covers:
            holder = saved.people[0]
        self._holder, self._looker = holder, looker
        self.scene = saved and scene_of(saved, holder, looker)
