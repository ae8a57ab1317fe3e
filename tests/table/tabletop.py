"""A table on a storage that a test controls, and the touches of the people around it."""

import asyncio
from functools import wraps
from itertools import count
from random import Random

import pytest

from loveletter.app.transfer.files import LIMIT, export_history, read_parcel, unpack, who_is_who
from loveletter.engine import EDITIONS, LoveLetterError, Match, Play
from loveletter.table.evening import Evening
from loveletter.table.people.players import Players
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Asking, BotTurn, Cover, FirstLook, Look, MatchEnd, Result, RoundEnd, Turn
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from loveletter.table.storage.document import Reader
from loveletter.table.storage.match_file import read_file
from loveletter.table.storage.saves import BOTS, LATEST, Saves
from loveletter.table.storage.texts import MemoryStorage, StorageError
from loveletter.table.table import Table
from loveletter.text.card_names import card_names
from loveletter.text.log import Narrator
from loveletter.text.words import default_names, words_for
from tests.engine.arrange import arranged
from tests.staging import NAMES, saved_matches

READER = Reader(card_names, default_names)
_STARTS = count()
"""Each start has other dice, or two would give their new players the same ids."""
DATE = "2026-02-14"
PLAYERS = {name: max(3, min(edition.goals)) for name, edition in EDITIONS.items()} | {"2019": 4}
each_edition = pytest.mark.parametrize("edition", EDITIONS)


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **options):
        return asyncio.run(test(*arguments, **options))

    return run


class Disk(MemoryStorage):
    """Storage that can fill up, refuse and be slow."""

    def __init__(self, entries=()):
        super().__init__()
        self.entries.update(entries)
        self.room = None
        self.refusing = False
        self.unreadable = set()
        self.reads = []
        self.slow = None
        """An event that every write waits for."""

    @property
    def used(self):
        return sum(map(len, self.entries.values()))

    async def read(self, key):
        self.reads.append(key)
        if self.refusing or {key, key.removesuffix(".stamp")} & self.unreadable:
            raise StorageError
        return await super().read(key)

    async def read_under(self, prefix, most=None):
        self.reads.append(prefix)
        if self.refusing or "results" in self.unreadable:
            raise StorageError
        return await super().read_under(prefix, most)

    async def has(self, key):
        if self.refusing:
            raise StorageError
        return await super().has(key)

    async def write(self, changes, expect=None):
        if self.slow:
            await self.slow.wait()
        if self.refusing:
            raise StorageError
        before = dict(self.entries)
        await super().write(changes, expect)
        if self.room is not None and self.used > self.room:
            self.entries = before
            raise StorageError


def seats(players, bots=()):
    return tuple(Seat(NAMES[seat], "easy" if seat in bots else None) for seat in range(players))


def setup_of(edition="classic", bots=(), goal=2, first_look=False):
    return Setup(seats(PLAYERS[edition], bots), EDITIONS[edition], goal, first_look=first_look)


def begun(edition="classic", seed=0, bots=(), goal=2, first_look=False):
    return SavedMatch.begin(setup_of(edition, bots, goal, first_look), 0, DATE, Random(seed))


def company(*sitting, edition="classic", goal=1, seed=0, **rules):
    """A new match of these names or seats."""
    chosen = tuple(Seat(one) if isinstance(one, str) else one for one in sitting)
    return SavedMatch.begin(Setup(chosen, EDITIONS[edition], goal, **rules), 0, DATE, Random(seed))


def dealt(hands, bots=(), goal=None, **arrangement):
    """A match at an arranged deal."""
    deal = arranged(hands, **arrangement).deal
    people = deal.players - len(bots)
    return SavedMatch(Match.begin(deal, goal), seats(deal.players, bots), "arranged", DATE, covers=people > 1)


def finished(seed=0, edition="classic", **changes):
    *_, last = saved_matches(setup_of(edition, goal=1), seed)
    return last._replace(unfiled=False, **changes)


def matches_in(data):
    """The matches in a file, as an import reads them."""
    found = [one.read for one in read_file(data, LIMIT, READER)]
    if errors := [one for one in found if isinstance(one, LoveLetterError)]:
        raise errors[0]
    return [one for one in found if not isinstance(one, Players)]


def stored(disk):
    return READER.saved(disk.entries[BOTS.match if LATEST in disk.entries else "match"])


async def opened_tab(disk, seed=0):
    """The app as it starts on this storage."""
    table = Table(Saves(disk, READER), Random(seed))
    await table.load()
    return table


async def opened_evening(disk, **options):
    evening = Evening(disk, READER, Random(next(_STARTS)), **options)
    await evening.load()
    return evening


async def going_on(done):
    return True


async def imports(evening, data, progress=going_on, answer=lambda doubt: doubt.guess):
    """As the app does, with every guess of "Who is who?" accepted unless there is another `answer`."""
    parcel = await read_parcel(data.encode() if isinstance(data, str) else data, READER, progress)
    answers = {doubt.id: answer(doubt) for doubt in (await who_is_who(parcel, evening)).doubts}
    return await unpack(parcel, answers, evening, Random(f"{evening.players}"))


async def exports(evening):
    (text,) = await export_history(evening.history, going_on)
    return text


async def seated(saved, disk=None):
    table = await opened_tab(disk or Disk())
    await table.take_up(saved)
    return table


async def take_turn(table, move):
    await table.open(table.scene)
    await table.play(table.scene, move)
    if isinstance(table.scene, Asking):
        await table.answer(table.scene)


async def look(table, seat):
    table.ask_to_look(seat)
    await table.open(table.scene)
    return table.scene


def any_move(view, rng):
    """A card first and then its choices, or nearly every move would be a Guard's."""
    moves = view.legal_moves
    if not isinstance(moves[0], Play):
        return rng.choice(moves)
    safe = [move for move in moves if not move.card.fatal] or moves  # she may have been laid face up
    card = rng.choice(list(dict.fromkeys(move.card for move in safe)))
    return rng.choice([move for move in moves if move.card is card])


async def step(table, rng):
    """The touch that moves the match on."""
    match scene := table.scene:
        case Cover():
            await table.open(scene)
        case Turn():
            await table.play(scene, any_move(scene.view, rng))
        case Asking():
            await table.answer(scene)
        case Result() | FirstLook():
            await table.put_away(scene)
        case Look():
            table.hide()
        case BotTurn():
            await table.play_bot(scene, table.think(scene))
        case RoundEnd():
            await table.go_on(scene)
        case MatchEnd():
            await table.rematch(scene, DATE)


async def scenes_to_the_end(table, seed=0):
    rng = Random(seed)
    while not isinstance(table.scene, MatchEnd):
        yield table.scene
        await step(table, rng)
    yield table.scene


async def played(evening, saved):
    return [scene async for scene in scenes_to_the_end(await evening.take_up(saved))][-1]


async def settle():
    """Let every task go as far as it can."""
    for _ in range(10):
        await asyncio.sleep(0)


def narrator_of(public, language="en"):
    words = words_for(language)
    return Narrator(words, words.names(seat.name for seat in public.seats), public.table.edition)


def recap(letter, language="en"):
    narrator = narrator_of(letter.public, language)
    return narrator.log(letter.view.events, letter.public.looks, letter.view.seat, letter.since)
