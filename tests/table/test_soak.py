"""Anything that can happen to a shared device, in any order. LOVELETTER_SOAK=1 runs it for minutes."""

import asyncio
import os
from functools import cache
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from loveletter.table.history.summary import summary_of
from loveletter.table.scenes import (
    Asking,
    BotTurn,
    Cover,
    FirstLook,
    MatchEnd,
    PrivateScene,
    Result,
    RoundEnd,
    Turn,
)
from loveletter.table.seat import Seat
from loveletter.table.seating import joined
from loveletter.table.table import Table
from tests.table.tabletop import PLAYERS, READER, Disk, begun, opened_tab, settle, step

LONG = os.environ.get("LOVELETTER_SOAK") == "1"
tabs, seeds, seats = st.sampled_from([0, 0, 0, 1]), st.integers(0, 999), st.integers(0, 4)
CHANGES = {
    "hand_to_bot": lambda table, seat: table.hand_to_bot(seat, "easy"),
    "take_back": Table.take_back,
    "sit_out": Table.sit_out,
    "come_back": Table.come_back,
    "join": lambda table, _: table.amend(lambda old: joined(old, Seat())),
    "last_round": lambda table, seat: table.call_last_round(seat > 0),
    "finish": lambda table, _: table.finish_now(),
}


@cache
def progress(text):
    """A match's identity, and each of its deals, moves and falls."""
    saved = READER.saved(text)
    return [saved.id, *(one for round_ in saved.match.rounds for one in [round_.deal, *round_.steps])]


class Tab:
    """A table, and what the people in front of it have done."""

    def __init__(self, table, disk):
        self.table = table
        self.holder = None
        """Who opened their letter and has not let go of the device."""
        self.seen = None if disk.refusing else disk.entries.get("match")
        self.past = []

    @property
    def progress(self):
        return progress(self.table.export()) if self.table.scene else []


class SharedDevice(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.loop, self.disk, self.files = asyncio.new_event_loop(), Disk(), []
        self.alone = set()
        """Matches whose only person is known to hold the device."""

    def teardown(self):
        self.loop.close()

    @initialize(edition=st.sampled_from(list(PLAYERS)), bots=st.sets(st.integers(1, 4)), seed=seeds)
    def begin(self, edition, bots, seed):
        self.tabs = [self.opened(), None]
        self.start = begun(edition, seed, bots, goal=1 + seed % 2, first_look=seed % 3 == 0)
        if len(self.start.people) == 1:
            self.alone.add(self.start.id)
        self.do(self.tabs[0], self.tabs[0].table.take_up(self.start), replaces=True)
        self.tabs[1] = self.opened()

    def opened(self):
        return Tab(self.loop.run_until_complete(opened_tab(self.disk, len(self.alone))), self.disk)

    def do(self, tab, action, replaces=False, hidden=False):
        """Run an action, and check that it lost no move, of this tab's or of another's."""

        async def race():
            self.disk.slow = asyncio.Event()
            task = asyncio.ensure_future(action)
            await settle()
            if hidden:
                tab.table.hide()
            self.disk.slow.set()
            await task
            self.disk.slow = None

        before, stored, tab.table.overtaken = tab.progress, self.disk.entries.get("match"), False
        self.loop.run_until_complete(race())
        now = self.disk.entries.get("match")
        if now != stored and stored not in (None, tab.seen):
            assert stored in [text for key, text in self.disk.entries.items() if key.startswith("kept.")]
        if tab.table.overtaken:
            assert tab.progress == progress(now)
        elif not replaces:
            assert tab.progress[: len(before)] == before
        if tab.table.overtaken or (tab.table.scene and now == tab.table.export()):
            tab.seen = now
        if hidden or tab.table.overtaken:
            tab.holder = None

    @rule(number=tabs, seed=seeds, touches=st.integers(1, 12), hidden=st.booleans())
    def go_on(self, number, seed, touches, hidden):
        rng = Random(seed)
        for left in reversed(range(touches)):
            self.touch(self.tabs[number], rng, hidden and not left)
            self.no_secret_reaches_the_wrong_holder()

    def touch(self, tab, rng, hidden):
        table, scene, before = tab.table, tab.table.scene, tab.progress
        if scene is None:
            return self.do(tab, table.take_up(self.start), replaces=True)
        if isinstance(scene, Cover):
            tab.holder = scene.addressee
            if len(scene.public.people) == 1:
                self.alone.add(before[0])
        tab.past.append(scene)
        self.do(tab, step(table, rng), isinstance(scene, MatchEnd), hidden)
        assert table.scene is not scene, "there is no way on"
        if table.overtaken:
            return None
        if isinstance(scene, MatchEnd) and before[0] in self.alone:
            self.alone.add(tab.progress[0])
        if isinstance(scene, Turn | BotTurn | Asking):
            assert len(tab.progress) == len(before) + (not isinstance(table.scene, Asking))
            assert table.unsaved or progress(self.disk.entries["match"]) == tab.progress
        if not isinstance(table.scene, PrivateScene):
            tab.holder = None
        return None

    @rule(number=tabs)
    def hide(self, number):
        self.tabs[number].table.hide()
        self.tabs[number].holder = None

    @rule(number=tabs, seat=seats)
    def ask_to_look(self, number, seat):
        self.tabs[number].table.ask_to_look(seat)

    @rule(number=tabs, seed=seeds, hidden=st.booleans())
    def lay_a_card_face_up(self, number, seed, hidden):
        tab = self.tabs[number]
        due = isinstance(cover := tab.table.scene, Cover) and cover.holds == "turn"
        if due and not (turn := tab.table.letter_of(cover.addressee)).view.table.pending:
            card = Random(seed).choice(turn.view.legal_moves).card
            self.do(tab, tab.table.show(cover, card), hidden=hidden)
            assert tab.table.overtaken or tab.table.scene.public.shown is card

    @rule(number=tabs)
    def save_again(self, number):
        tab = self.tabs[number]
        self.do(tab, tab.table.save_again(), replaces=tab.table.scene is None)
        assert tab.table.unsaved == self.disk.refusing or self.disk.room

    @rule(number=tabs, back=st.integers(1, 4))
    def touch_a_scene_that_has_passed(self, number, back):
        tab = self.tabs[number]
        table, shown = tab.table, tab.table.scene
        match tab.past[-back] if len(tab.past) >= back and tab.past[-back] != shown else None:
            case Cover() as old:
                self.do(tab, table.open(old))
            case Turn() as old:
                self.do(tab, table.play(old, old.view.legal_moves[0]))
            case Result() | FirstLook() as old:
                self.do(tab, table.put_away(old))
            case RoundEnd() as old:
                self.do(tab, table.go_on(old))
        assert table.scene is shown

    @rule(number=tabs)
    def reload(self, number):
        tab = self.tabs[number] = self.opened()
        assert tab.table.damage is None
        assert self.disk.refusing or tab.progress == progress(self.disk.entries["match"])

    @rule(number=tabs)
    def hear_of_the_other_tab(self, number):
        self.do(self.tabs[number], self.tabs[number].table.catch_up())

    @rule(fault=st.sampled_from([None, None, "full", "refused"]))
    def storage_fails_or_recovers(self, fault):
        self.disk.refusing, self.disk.room = fault == "refused", self.disk.used if fault == "full" else None

    @rule(number=tabs, seat=seats, change=st.sampled_from(list(CHANGES)))
    def change_the_company(self, number, seat, change):
        tab, scene = self.tabs[number], self.tabs[number].table.scene
        self.do(tab, CHANGES[change](tab.table, seat))
        if tab.table.scene is not scene:
            tab.holder = None

    @rule(number=tabs, seed=seeds, seat=seats, change=st.sampled_from(["sit_out", "come_back", "join"]))
    def change_it_between_rounds(self, number, seed, seat, change):
        tab, rng = self.tabs[number], Random(seed)
        while tab.table.running and not tab.table.seating and not tab.table.overtaken:
            self.touch(tab, rng, hidden=False)
        self.change_the_company(number, seat, change)

    @rule(number=tabs)
    def export(self, number):
        if (scene := self.tabs[number].table.scene) and not scene.public.won:  # or it joins the history
            self.files.append(self.tabs[number].table.export())

    @precondition(lambda self: self.files)
    @rule(number=tabs, seed=seeds)
    def import_a_file(self, number, seed):
        tab, text = self.tabs[number], Random(seed).choice(self.files)
        self.do(tab, tab.table.take_up(READER.saved(text)), replaces=True)
        tab.holder = None
        assert tab.table.overtaken or tab.progress == progress(text)

    @invariant()
    def a_won_match_is_in_the_history_or_waits_for_it(self):
        text = self.disk.entries.get("match")
        if text and (saved := READER.saved(text)).match.winners and not saved.unfiled:
            results = (text for key, text in self.disk.entries.items() if key.startswith("result."))
            assert any(summary_of(saved).ending in text for text in results)

    @invariant()
    def no_secret_reaches_the_wrong_holder(self):
        for tab in self.tabs:
            scene = tab.table.scene
            view = scene.view if isinstance(scene, PrivateScene) else scene and tab.table.glimpse(0).watcher
            if view and view.seat != tab.holder:
                assert scene.public.people == (view.seat,) and tab.progress[0] in self.alone


TestSharedDevice = SharedDevice.TestCase
TestSharedDevice.settings = settings(max_examples=600 if LONG else 15, stateful_step_count=80 if LONG else 40)
