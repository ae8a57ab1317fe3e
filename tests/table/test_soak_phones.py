"""Phones play, rename, merge and exchange exports at random. LOVELETTER_SOAK=1 runs many more of them."""

import datetime
import os
from collections import Counter
from contextlib import suppress
from itertools import count, permutations
from random import Random

import pytest

from loveletter.engine import Malformed
from loveletter.table.people.who_is_who import NEW, SAME
from tests.table.tabletop import Disk, company, exports, imports, in_a_loop, opened_evening, played

PEOPLE = range(5)
NAMES = ("Sam", "Samantha", "Theo", "Teho", "Mei", "Mei Lin", "Paula", "Paul A", "阿俊", "Pip", "Ada", "Jun")
"""Anyone may go by any of them, so one name is often two people on two phones."""


class World:
    """It knows who is really who, and what each match really came to."""

    def __init__(self, phones, rng):
        self.phones, self.rng, self.person, self.matches = phones, rng, {}, {}

    def player_of(self, phone, person):
        """Mostly one that the phone knows. Now and then the name is typed anew, which makes a second."""
        known = [one for one in phone.players.listed if self.person[one.id] == person]
        free = [name for name in NAMES if not phone.players.named(name)]
        if known and (not free or self.rng.random() < 0.8):
            return self.rng.choice(known).name
        return self.rng.choice(free or [f"Guest {len(self.person)}"])

    async def play(self, phone):
        people, names = self.rng.sample(PEOPLE, self.rng.randint(2, 3)), []
        for person in people:
            player = await phone.people.named(self.player_of(phone, person))
            self.person[player.id] = person
            names.append(player.name)
        await played(phone, company(*names, seed=len(self.matches), goal=2))
        (summary,) = await phone.history.latest(1)
        results = {
            one: seat in summary.winners for seat, one in enumerate(people) if seat not in summary.idle
        }
        self.matches[summary.ending] = results

    async def rename(self, phone):
        if phone.players.listed:
            with suppress(Malformed):
                await phone.people.rename(self.rng.choice(phone.players.listed).id, self.rng.choice(NAMES))

    async def merge(self, phone, most=1):
        for one, other in list(permutations(phone.players.listed, 2)):
            if (
                most
                and self.person[one.id] == self.person[other.id]
                and {one, other} <= {*phone.players.listed}
            ):
                await phone.people.merge(one.id, other.id)
                most -= 1

    async def send(self, phone, to=None):
        def answer(doubt):
            if doubt.merged_into:
                return SAME
            same = [one for one in doubt.options if self.person.get(one) == self.person[doubt.id]]
            given.append(next((one for one in same if one not in given), NEW))
            return given[-1]

        to, given = to or self.rng.choice(self.phones), []
        if phone.players.listed:
            await imports(to, await exports(phone), answer=answer)
            for (theirs, _), ours in to.players.answers.items():
                self.person.setdefault(ours, self.person[theirs])


@pytest.mark.parametrize("seed", range(300 if os.environ.get("LOVELETTER_SOAK") else 12))
@in_a_loop
async def test_soak_every_phone_ends_with_the_same_true_standings(seed):
    minutes, rng = count(), Random(seed)

    def now():
        return datetime.datetime(2026, 2, 14) + datetime.timedelta(minutes=next(minutes))

    world = World([await opened_evening(Disk(), today=now) for _ in range(2 + seed % 2)], rng)
    for _ in range(25):
        step = rng.choices((world.play, world.rename, world.merge, world.send), (4, 2, 2, 3))[0]
        await step(rng.choice(world.phones))
    for one, other in list(permutations(world.phones, 2)) * 2:
        await world.send(one, other)

    played_ = Counter(person for results in world.matches.values() for person in results)
    won = Counter(person for results in world.matches.values() for person in results if results[person])
    for phone in world.phones:
        await world.merge(phone, most=99)
        standings = await phone.read_history()
        assert [one.ending for one in standings.friends] == list(world.matches)[::-1]
        rows = sorted((world.person[row.player.id], row.won, row.played) for row in standings.everyone)
        assert rows == sorted((person, won[person], played_[person]) for person in played_)
