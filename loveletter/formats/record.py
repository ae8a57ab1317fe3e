"""The round record: a deck order and its moves. It is the save, the replay and the test case."""

from collections.abc import Callable, Iterator, Mapping

from loveletter.engine.card import Card
from loveletter.engine.deal import Deal
from loveletter.engine.edition import Edition
from loveletter.engine.editions import CARDS, EDITIONS
from loveletter.engine.errors import IllegalMove, LoveLetterError, Malformed, at
from loveletter.engine.moves import Keep, Move, Play, Redraw
from loveletter.engine.round import Round

from .documents import documents
from .fields import Fields, as_number, plain, quoted
from .kinds import kind_of

Names = Mapping[str, Card]
CardNames = Callable[[Edition], Names]
"""Cards by their plain names in an edition, in whichever languages a reader should accept."""

_MET: dict[tuple[str, str], Move] = {}
"""Legal moves as the app writes them. They are few, and a long history repeats them many times."""


def to_record(round_: Round) -> dict[str, object]:
    deal = round_.deal
    return {
        "edition": deal.edition.name,
        "players": deal.players,
        "starter": deal.starter,
        "face_up": deal.face_up,
        **({"absent": list(deal.absent)} if deal.absent else {}),
        "deck": [card.name for card in deal.deck],
        "moves": [write_move(move, deal.edition) for move in round_.moves],
    }


def replay(record: object, names: CardNames = lambda edition: CARDS) -> list[Round]:
    """The round before its first move and after each. Raises Malformed or IllegalMove."""
    fields = Fields(record)
    edition = read_edition(fields)
    try:
        return _replayed(fields, edition, names(edition))
    except LoveLetterError as error:
        error.edition = edition
        raise


def read_edition(fields: Fields) -> Edition:
    if (edition := EDITIONS.get(plain(str(name := fields.get("edition"))))) is None:
        raise Malformed("unknown_edition", value=quoted(name), editions=", ".join(EDITIONS))
    return edition


def _replayed(fields: Fields, edition: Edition, names: Names) -> list[Round]:
    rounds = [Round.dealt(_read_deal(fields, edition, names))]
    for written in fields.items("moves"):
        try:
            known = _MET.get(key := (edition.name, repr(written)))
            rounds.append(rounds[-1].after(move := known or read_move(written, edition, names)))
            if known is None and key[1] == repr(write_move(move, edition)):
                _MET[key] = move
        except LoveLetterError:
            with at(move=len(rounds) - 1):  # around every move, it would slow a long import
                raise
    return rounds


def records_in(data: bytes, limit: int) -> Iterator[tuple[int, object]]:
    """Each round record of a file with its line, whether alone or in exported matches, in an array or not."""
    for line, value, _, _ in documents(data, limit):
        if kind_of(value) in ("result", "players"):  # the lines of an export that hold no moves
            continue
        rounds = value.get("rounds", value) if isinstance(value, dict) and "deck" not in value else value
        if isinstance(rounds, list) and any(isinstance(item, dict) for item in rounds):
            yield from ((line, record) for record in rounds)
        else:
            yield line, rounds


def write_move(move: Move, edition: Edition) -> dict[str, object]:
    if isinstance(move, Redraw):
        return {"redraw": move.redraw}
    if isinstance(move, Keep):
        return {"keep": move.keep.name, "bottom": [card.name for card in move.bottom]}
    written: dict[str, object] = {"card": move.card.name}
    if move.targets and move.card.chooses and move.card.chooses.counts != (1,):
        written["targets"] = list(move.targets)
    elif move.targets:
        written["target"] = move.targets[0]
    if move.guess is not None:
        written["guess"] = move.guess if edition.guess_by_number else edition.valued(move.guess)[0].name
    if move.look is not None:
        written["look"] = move.look
    return written


def read_move(written: object, edition: Edition, names: Names = CARDS) -> Move:
    fields = Fields(written)
    if ("card" in fields) + ("keep" in fields) + ("redraw" in fields) != 1:
        raise Malformed("not_a_move")
    if "redraw" in fields:
        return Redraw(fields.flag("redraw"))
    if "keep" in fields:
        bottom = tuple(_read_card(name, names) for name in fields.items("bottom"))
        return Keep(_read_card(fields.get("keep"), names), bottom)
    targets = [as_number(seat, "targets") for seat in fields.items("targets", [])]
    if "target" in fields:
        if targets not in ([], [target := fields.number("target")]):
            raise Malformed("field_twice", field="target")
        targets = [target]
    return Play(
        _read_card(fields.get("card"), names),
        tuple(sorted(targets)),
        _read_guess(fields.get("guess"), edition, names) if "guess" in fields else None,
        fields.number("look") if "look" in fields else None,
    )


def _read_deal(fields: Fields, edition: Edition, names: Names) -> Deal:
    players, deck = fields.number("players"), fields.items("deck")
    if len(deck) != len(edition.deck):
        raise Malformed("wrong_deck_size", found=len(deck), wanted=len(edition.deck))
    cards = tuple(_read_card(name, names) for name in deck)
    absent = tuple(as_number(seat, "absent") for seat in fields.items("absent", []))
    return Deal(edition, players, cards, fields.number("starter", 0), fields.flag("face_up", False), absent)


def _read_card(name: object, names: Names) -> Card:
    if not isinstance(name, str) or (card := names.get(name) or names.get(plain(name))) is None:
        raise Malformed("unknown_card", value=quoted(name))
    return card


def _read_guess(guess: object, edition: Edition, names: Names) -> int:
    if edition.guess_by_number:
        if isinstance(guess, str) and plain(guess) in names:
            raise IllegalMove("guess_a_number")
        return as_number(guess, "guess")
    if isinstance(guess, int):
        raise IllegalMove("guess_a_card")
    card = _read_card(guess, names)
    if card not in edition.values:
        raise IllegalMove("not_in_edition", card=card)
    return edition.values[card]
