"""Keeps the players in storage, as the same line that leads an export."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from loveletter.engine import Malformed
from loveletter.formats.fields import Fields, quoted
from loveletter.formats.json_value import value_at
from loveletter.formats.kinds import PLAYERS_FORMAT
from loveletter.formats.match import ID, VERSION, check_format, one_line

from ..seat import CRESTS, Seat
from ..storage import kept
from ..storage.settings import TEXT_SIZES
from ..storage.texts import Conflict, Entries, Storage
from . import names
from .letters import Letters, read_letters, write_letters
from .players import Former, Player, Players, Preferences, joined_letters

KEY = "players"


def write_players(players: Players) -> str:
    letters = [{"id": one or None, "days": write_letters(own)} for one, own in players.letters.items()]
    return one_line(
        {
            "format": PLAYERS_FORMAT,
            "version": VERSION,
            "players": [_written(player) for player in players.listed],
            "former": [
                {"id": old, "now": now or None, "name": name} | ({} if crest is None else {"crest": crest})
                for old, (now, name, crest) in players.former.items()
            ],
            "answers": [
                {"id": one, "name": name, "is": here} for (one, name), here in players.answers.items()
            ],
            **({"letters": letters} if letters else {}),
        }
    )


def read_players(value: object) -> Players:
    """Raises Malformed."""
    fields = Fields(value)
    check_format(fields, PLAYERS_FORMAT)
    listed = {one.id: one for one in map(_read_player, map(Fields, fields.items("players")))}
    former = {
        _id(old, "id"): Former(_id(old, "now"), _name(old), _crest(old))
        for old in map(Fields, fields.items("former", []))
    }
    answers = {
        (_id(one, "id"), one.text("name")): _id(one, "is") for one in map(Fields, fields.items("answers", []))
    }
    former.pop("", None)
    solvers = map(Fields, fields.items("letters", []))
    letters = joined_letters(*((_id(one, "id"), read_letters(one.items("days"))) for one in solvers))
    return Players((), former, answers, letters).adding(listed.values())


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


def _name(fields: Fields) -> str:
    names.check([name := names.clean(fields.text("name", ""))], lambda _: ())
    return name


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
        self._stored = self.players = Players()
        self._met: list[Seat] = []
        self._tried: list[tuple[str, Letters]] = []

    @property
    def has_unstored_letters(self) -> bool:
        return self.players.letters != self._stored.letters

    def note(self, identity: str, letters: Letters) -> None:
        """As `meet`, for tries at the daily letters."""
        self._tried.append((identity, letters))
        self.players = self.players.with_letters(identity, letters)

    def meet(self, seats: Iterable[Seat]) -> None:
        """Know these from now on, even if the storage never takes them. The next change stores them."""
        if strangers := [seat for seat in seats if seat.identity and not self.players.has_id(seat.identity)]:
            self._met += dict.fromkeys(strangers)
            self.players = self.players.knowing(strangers)

    async def load(self) -> Players:
        """Nobody, if the text is damaged or newer. The history's seats then bring them back."""
        if (text := await self._storage.read(KEY)) != self._text:
            self._text, self._unreadable, self._stored = text, [], Players()
            try:
                self._stored = self._stored if text is None else read_players(value_at(text, 0)[0])
            except Malformed:
                self._unreadable = [text or ""]
            self.players = self._with_the_unstored(self._stored)
        return self.players

    async def change(self, change: Callable[[Players], Players] = lambda players: players) -> None:
        """One write, or none if nothing differs from what is stored."""
        while (players := change(await self.load())) != self._stored:
            with suppress(Conflict):  # another tab changed them meanwhile
                tried = len(self._tried)
                changes, expect = await self.replacing(players)
                await self._storage.write(changes, expect)
                self._text, self._unreadable, self._stored = changes[KEY], [], players
                del self._tried[:tried]
                self.players = self._with_the_unstored(players)
                return

    async def replacing(self, players: Players) -> tuple[Entries, Entries]:
        """The changes that store these in place of those last read, and what the write must expect."""
        expect = {KEY: self._text}
        aside = await kept.adding(self._storage, kept.PLAYERS, self._unreadable)
        return {**aside, KEY: write_players(players)}, expect

    def _with_the_unstored(self, players: Players) -> Players:
        for identity, letters in self._tried:
            players = players.with_letters(identity, letters)
        return players.knowing(self._met)


def _crest(former: Fields) -> int | None:
    return crest if (crest := former.number("crest", -1)) in CRESTS else None
