"""Keeps the players in storage, as the same line that leads an export."""

import re
from collections.abc import Callable
from contextlib import suppress

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields, quoted
from loveletter.formats.json_value import value_at
from loveletter.formats.kinds import PLAYERS_FORMAT
from loveletter.formats.match import ID, VERSION, check_format, one_line

from ..seat import Seat
from ..storage import kept
from ..storage.settings import TEXT_SIZES
from ..storage.texts import Conflict, Entries, Storage
from . import names
from .players import Player, Players, Preferences

KEY = "players"


def write_players(players: Players) -> str:
    return one_line(
        {
            "format": PLAYERS_FORMAT,
            "version": VERSION,
            "players": [_written(player) for player in players.listed],
            "former": [{"id": old, "now": new or None} for old, new in players.former.items()],
        }
    )


def read_players(value: object) -> Players:
    """Raises Malformed."""
    fields = Fields(value)
    check_format(fields, PLAYERS_FORMAT)
    listed = fields.items("players")
    former = {_id(old, "id"): _id(old, "now") for old in map(Fields, fields.items("former", []))}
    former.pop("", None)
    return Players().joined_by(Players(tuple(_read_player(Fields(one)) for one in listed), former))


def _written(player: Player) -> dict[str, object]:
    own = player.preferences._asdict().items()
    chosen = {name: value for name, value in own if value != Preferences._field_defaults[name]}
    return {"id": player.id, "name": player.name, "crest": player.crest, **chosen}


def _read_player(fields: Fields) -> Player:
    seat = Seat.read(
        {"name": fields.text("name"), "player": _id(fields, "id"), "crest": fields.get("crest", 0)}
    )
    if not seat.name:
        raise Malformed("wrong_value", field="name", value=quoted(fields.text("name")))
    names.check([seat.name], lambda _: ())
    if (text_size := fields.number("text_size", 0)) not in (0, *TEXT_SIZES):
        raise Malformed("wrong_value", field="text_size", value=text_size)
    notes, hints = (fields.flag(name, False) if name in fields else None for name in ("notes", "hints"))
    preferences = Preferences(fields.text("language", ""), text_size, notes, hints)
    return Player(seat.identity, seat.name, seat.crest or 0, preferences)


def _id(fields: Fields, field: str) -> str:
    if (identity := fields.text(field, "").strip().lower()) and not re.fullmatch(ID, identity):
        raise Malformed("wrong_value", field=field, value=quoted(identity))
    return identity


class Roster:
    """Methods raise StorageError."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._text: str | None = None
        self._unreadable: list[str] = []
        self.players = Players()
        """As last read or written."""

    async def load(self) -> Players:
        """Nobody, if the text is damaged or newer. The history's seats then bring them back."""
        if (text := await self._storage.read(KEY)) != self._text:
            self._text, self._unreadable, self.players = text, [], Players()
            try:
                self.players = self.players if text is None else read_players(value_at(text, 0)[0])
            except Malformed:
                self._unreadable = [text or ""]
        return self.players

    async def change(self, change: Callable[[Players], Players]) -> None:
        while (players := change(await self.load())) != self.players:
            with suppress(Conflict):  # another tab changed them meanwhile
                changes, expect = await self.replacing(players)
                await self._storage.write(changes, expect)
                self._text, self._unreadable, self.players = changes[KEY], [], players
                return

    async def replacing(self, players: Players) -> tuple[Entries, Entries]:
        """The changes that store these in place of those last read, and what the write must expect."""
        expect = {KEY: self._text}
        aside = await kept.adding(self._storage, kept.PLAYERS, self._unreadable)
        return {**aside, KEY: write_players(players)}, expect
