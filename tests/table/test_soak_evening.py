"""Two tables, the players and the history, changed in any order. LOVELETTER_SOAK=1 runs it for minutes."""

import asyncio
import os
from contextlib import suppress
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from loveletter.engine import EDITIONS, Malformed
from loveletter.table.people import names
from loveletter.table.people.players import Preferences
from loveletter.table.review import Review
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from loveletter.text.words import LANGUAGES
from tests.table.tabletop import DATE, READER, Disk, opened_evening, step
from tests.table.test_soak import progress

LONG = os.environ.get("LOVELETTER_SOAK") == "1"
PEOPLE = ("Mei", "Theo", "Ada", "阿俊", "דנה")
typed = st.sampled_from([*PEOPLE, "ｍｅｉ", " theo ", "Noor", "", "Player 2"])
tables, seeds, someone = st.integers(0, 1), st.integers(0, 999), st.integers(0, 7)


class AnEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.loop, self.disk, self.deals = asyncio.new_event_loop(), Disk(), Random(0)
        self.run = self.loop.run_until_complete
        self.evening = self.run(opened_evening(self.disk))
        self.won = {}
        """Each finished match, with its winners' seats."""

    def teardown(self):
        self.loop.close()

    def played(self):
        return [progress(table.export()) if table.scene else [] for table in self.evening.tables]

    def edit(self, change):
        """A change to the players loses no move, and one that is refused changes nothing."""
        before, stored = self.played(), dict(self.disk.entries)
        try:
            self.run(change)
        except Malformed:
            assert self.disk.entries == stored
        assert self.played() == before

    def player(self, number):
        listed = self.evening.players.listed
        return listed[number % len(listed)].id if listed else "nobody"

    @initialize(seed=seeds)
    def begin(self, seed):
        self.sit_down(0, seed)
        self.sit_down(1, seed)

    @rule(number=tables, seed=seeds)
    def sit_down(self, number, seed):
        rng, other = Random(seed), self.played()[1 - number]
        people = [Seat(name) for name in rng.sample(PEOPLE, 1 if number else rng.randint(2, 3))]
        bots = [Seat("", "easy")] * (number or rng.randint(0, 1))
        setup = Setup(
            (*people, *bots), EDITIONS[rng.choice(("classic", "2019", "original"))], rng.randint(1, 2)
        )
        with suppress(Malformed):
            table = self.run(self.evening.take_up(SavedMatch.begin(setup, 0, DATE, self.deals)))
            assert table is self.evening.tables[number]
        assert self.played()[1 - number] == other

    @rule(number=tables, seed=seeds, touches=st.sampled_from([3, 20, 80]))
    def play(self, number, seed, touches):
        rng, table, other = Random(seed), self.evening.tables[number], self.played()[1 - number]
        for _ in range(touches):
            if not table.running:
                break
            self.run(step(table, rng))
        if (saved := READER.saved(table.export())).match.winners:
            self.won[saved.id] = saved.match.winners
        assert self.played()[1 - number] == other

    @rule(seed=seeds, name=typed)
    def arrive_late(self, seed, name):
        rng, table = Random(seed), self.evening.friends
        while table.running and not table.seating:
            self.run(step(table, rng))
        self.play(0, seed, 0)
        self.edit(self.evening.people.join(table, Seat(name)))

    @rule(number=someone, name=typed)
    def rename(self, number, name):
        self.edit(self.evening.people.rename(self.player(number), name))

    @rule(number=someone, into=someone)
    def merge(self, number, into):
        self.edit(self.evening.people.merge(self.player(number), self.player(into)))

    @rule(number=someone)
    def remove(self, number):
        self.edit(self.evening.people.remove(self.player(number)))

    @rule(number=someone, language=st.sampled_from(list(LANGUAGES)))
    def read_in(self, number, language):
        self.edit(self.evening.people.prefer(self.player(number), Preferences(language)))

    @rule()
    def reload(self):
        before, players = self.played(), self.evening.players
        self.evening = self.run(opened_evening(self.disk))
        assert (self.played(), self.evening.players) == (before, players)

    @rule(number=tables)
    def review(self, number):
        """It opens no hand of a round that is still being played."""
        saved = READER.saved(self.evening.tables[number].export())
        review = Review(saved)
        ends = [review.moments(round_)[-1].hands for round_ in range(review.rounds)]
        assert ends == [round_.hands for round_ in saved.match.rounds if round_.over]

    @invariant()
    def no_two_players_read_alike(self):
        readings = [names.reading(player.name) for player in self.evening.players.listed]
        assert len(set(readings)) == len(readings)

    @invariant()
    def each_finished_match_stands_once(self):
        standings = self.run(self.evening.read_history())
        listed = [(one.id, one.winners) for one in (*standings.friends, *standings.against_bots)]
        assert sorted(listed) == sorted(self.won.items())
        assert all(row.won <= row.played <= len(standings.friends) for row in standings.everyone)


TestAnEvening = AnEvening.TestCase
TestAnEvening.settings = settings(max_examples=300 if LONG else 10, stateful_step_count=50 if LONG else 25)
