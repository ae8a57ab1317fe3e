"""Brings what the first format stored up to date, in one write.

Every reader takes the first format as well, so a write that is refused or cut short loses nothing, and is
tried again at the next start. What the second format stored is read as it is.
"""

import re
from contextlib import suppress

from loveletter.engine import LoveLetterError

from ..history import old_index
from ..history.store import History
from ..people import roster
from ..people.players import Players
from ..saved_match import SavedMatch
from ..seat import with_crests
from . import document, settings
from .saves import BOTS, FRIENDS
from .texts import Conflict, Storage

_FIRST = re.compile(r'\{("format": ?"[a-z-]+", ?)?"version": ?1,')


async def migrate(storage: Storage, reader: document.Reader, history: History) -> None:
    """Raises StorageError."""
    while True:
        with suppress(Conflict):  # another tab wrote meanwhile
            return await _attempt(storage, reader, history)


async def _attempt(storage: Storage, reader: document.Reader, history: History) -> None:
    keys = (FRIENDS.match, BOTS.match, settings.KEY)
    found = dict(zip(keys, await storage.read_many(keys), strict=True))
    saved, old_settings = _first_match(found[FRIENDS.match], reader), _in_first_format(found[settings.KEY])
    has_no_players = await storage.has(old_index.KEYS[1]) and not await storage.has(roster.KEY)
    if not (saved or old_settings or has_no_players):
        return
    changes: dict[str, str | None] = {}
    seats = [
        *(saved.seats if saved else ()),
        *(seat for one in await history.summaries() for seat in one.seats),
    ]
    if old_settings:
        read = settings.read_settings(old_settings)
        seats += [*read.setup.seats, *read.bots_setup.seats]
        changes[settings.KEY] = settings.write_settings(read)
    await history.roster.load()
    history.roster.meet(seats)
    players = history.roster.players
    if saved:
        changes |= _moved(saved, players, bots_free=found[BOTS.match] is None)
    listing, expect = await history.roster.replacing(players)
    await storage.write({**changes, **listing}, {**found, **expect})


def _in_first_format(text: str | None) -> str | None:
    return text if text and _FIRST.match(text) else None


def _first_match(text: str | None, reader: document.Reader) -> SavedMatch | None:
    """One that is damaged is left for the loading, which keeps it aside."""
    with suppress(LoveLetterError):
        if first := _in_first_format(text):
            return reader.saved(first)
    return None


def _moved(saved: SavedMatch, players: Players, bots_free: bool) -> dict[str, str | None]:
    known = (players.get(seat.identity) for seat in saved.seats)
    # The names stay as they are: two of them may belong to one player by now.
    seats = [
        seat._replace(player=player.id, crest=player.crest) if player else seat
        for seat, player in zip(saved.seats, known, strict=True)
    ]
    text = document.write(saved._replace(seats=with_crests(seats)))
    if saved.against_bots and bots_free:
        return {**FRIENDS.holding(None), **BOTS.holding(text)}
    return {**FRIENDS.holding(text)}
