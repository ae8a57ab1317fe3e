"""What is chosen after the card: players, a guess, a look, an order or an answer."""

from functools import partial
from math import ceil

import flet as ft

from loveletter.engine import Keep, Redraw
from loveletter.engine.notes import Note, unseen
from loveletter.engine.refusals import obstacle
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from .. import glyphs
from ..kit import Kit, component
from ..theme import MIST, PALE_GOLD, PAPER, SEAT_COLOURS, Face
from ..widgets.buttons import Standing, button, option, row_of, share
from ..widgets.cards import inline
from ..widgets.text import CENTRE, label, sentence, text
from .hand import Update

_GAP = 6
_SIGNS = {"out": "close", "protected": "shield", "oneself": "close", "unmarked": "mark"}


def room_needed(kit: Kit, turn: Turn, width: float) -> float:
    """Kept free from the start, and the same whatever the hand, so that nothing moves and nothing tells."""
    table, heading = turn.board.table, kit.layout.line(13) + 8
    if table.pending:
        return (
            heading + kit.layout.control(17) + (2 * kit.layout.line(15) + _GAP if len(turn.hand) > 1 else 0)
        )
    others = [seat for seat in range(table.players) if seat != turn.view.seat]
    seats = sum(height + _GAP for _, height in _seat_rows(kit, turn, others, width)[1])
    columns, height = _guess_grid(kit, turn, width)
    return 2 * heading + seats + ceil(len(table.edition.guesses) / columns) * (height + _GAP) - _GAP


def choices(kit: Kit, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    say, card = kit.say, choice.card
    if choice.kind is Redraw:
        return _answers(kit, choice, update, width)
    if choice.kind is Keep:
        return _order(kit, choice, update, width) if card else [label(say("choose.keep"), width=width)]
    if not card or not card.chooses:
        return []
    turn, view, counts = choice.turn, choice.turn.view, card.chooses.counts
    seats = [seat for seat in range(view.table.players) if seat != view.seat or card.chooses.oneself]
    each, rows = _seat_rows(kit, turn, seats, width)
    tiles = []
    for seat, height in ((seat, height) for row, height in rows for seat in row):
        standing: Standing = (
            "chosen" if seat in choice.targets else "open" if seat in choice.seats else "barred"
        )
        reason = (obstacle(view, card, seat) or "alone") if standing == "barred" else ""
        tiles.append(_Seat(kit, turn, seat, standing, reason, update, each, height))
    key = "choose.nobody" if not choice.seats else "choose.players." + "_or_".join(map(str, counts))
    controls = [_Label(kit, say(key), width), row_of(tiles, width)]
    if choice.guesses:
        columns, height = _guess_grid(kit, turn, width)
        target = choice.targets[0] if choice.targets else None
        hints = _hints(kit, turn, target)
        tiles = [
            _Guess(
                kit,
                turn,
                value,
                hints.get(value, ""),
                value == choice.guess,
                update,
                share(width, columns),
                height,
            )
            for value in sorted(choice.guesses)
        ]
        controls += [_Label(kit, say("choose.guess"), width), row_of(tiles, width)]
    if choice.looks and len(choice.targets) == counts[-1]:
        names = kit.teller(turn.board).names
        tiles = [
            button(
                kit,
                say("choose.look.own" if seat == view.seat else "choose.look.at", player=names[seat]),
                partial(update, partial(Choice._replace, look=seat)),
                share(width, 2),
                chosen=seat == choice.look,
            )
            for seat in sorted(choice.targets)
        ]
        controls += [_Label(kit, say("choose.look"), width), row_of(tiles, width)]
    return controls


def prompt(choice: Choice) -> str:
    """The key of what is still to be chosen."""
    if choice.kind is Redraw:
        return "choose.answer"
    if choice.card is None:
        return "choose.card"
    if len(choice.targets) not in choice.counts:
        return f"choose.players.{choice.counts[0]}"
    return "choose.guess" if choice.guesses else "choose.look"


@component
def _Label(kit: Kit, words: str, width: float) -> ft.Control:
    return label(words, width=width)


def _seat_rows(
    kit: Kit, turn: Turn, seats: list[int], width: float
) -> tuple[float, list[tuple[list[int], float]]]:
    """The width of a tile, and each row's seats and height."""
    layout = kit.layout
    words = [word for seat in seats for word in _name(kit, turn, seat).split() if word.isascii()]
    narrowest = max([68 * layout.text_scale, *(layout.span(word, 12) + 14 for word in words)])
    columns = min({4: 2, 5: 3, 6: 3}.get(len(seats), min(len(seats), 4)), max(1, int(width // narrowest)))
    each = share(width, columns)

    def height(seat: int) -> float:
        title = _title(kit, turn, seat, each)
        return max(48, layout.block(title, layout.fit(title, 17, each - 8), each - 8) + layout.line(12) + 8)

    rows = [seats[first : first + columns] for first in range(0, len(seats), columns)]
    return each, [(row, max(map(height, row))) for row in rows]


def _guess_grid(kit: Kit, turn: Turn, width: float) -> tuple[int, float]:
    most = ceil(len(turn.board.table.edition.guesses) / 2)
    narrowest = 48 if turn.board.table.edition.guess_by_number else 60
    return min(most, max(1, int(width // (narrowest * kit.layout.text_scale)))), kit.layout.control(
        *((19, 16) if kit.layout.form == "tablet" else (14, 12))
    )


def _name(kit: Kit, turn: Turn, seat: int) -> str:
    return kit.say("choose.yourself") if seat == turn.view.seat else kit.teller(turn.board).names[seat]


def _title(kit: Kit, turn: Turn, seat: int, width: float) -> str:
    """A long name needs the crest's room."""
    name = _name(kit, turn, seat)
    crested = f"{glyphs.crest(seat)}\u00a0{name}"
    return crested if kit.layout.lines(crested, 12, width - 8) == 1 else name


def _note(kit: Kit, turn: Turn, seat: int | None) -> Note | None:
    if not kit.settings.notes or kit.veiled:
        return None
    return next((note for note in turn.notes.opponents if note.seat == seat), None)


def _hints(kit: Kit, turn: Turn, target: int | None) -> dict[int, str]:
    """Beside each guess: how many are unseen, or what the notes say of the player chosen."""
    if not kit.settings.notes or kit.veiled:
        return {}
    edition, counts, note, hints = turn.board.table.edition, unseen(turn.view), _note(kit, turn, target), {}
    possible = {edition.values[card] for card in note.possible} if note else None
    for value in edition.guesses:
        left = sum(counts[card] for card in edition.valued(value))
        ruled_out = possible is not None and left and value not in possible
        key = "hint.certain" if possible == {value} else "hint.ruled_out" if ruled_out else "help.unseen"
        hints[value] = str(kit.say(key, count=left))
    return hints


@component
def _Seat(
    kit: Kit,
    turn: Turn,
    seat: int,
    standing: Standing,
    reason: str,
    update: Update,
    width: float,
    height: float,
) -> ft.Control:
    say, title, edition = kit.say, _title(kit, turn, seat, width), turn.board.table.edition
    note = _note(kit, turn, seat)
    colour = MIST if reason else SEAT_COLOURS[seat]
    lines = [
        text(
            title, kit.layout.fit(title, 17, width - 8), colour, Face.NAME, text_align=CENTRE, width=width - 8
        )
    ]
    name = _name(kit, turn, seat)
    if reason:
        words = say(f"obstacle.{reason}")
        signed = f"{glyphs.icon(_SIGNS.get(reason, 'close'))} {words}"
        lines.append(
            text(
                signed if kit.layout.span(signed, 12) < width - 4 else words,
                12,
                MIST,
                text_align=CENTRE,
                width=width - 4,
            )
        )
        name = say("and_detail", name=name, detail=words)
    elif note and len(note.possible) == 1:
        lines.append(text(f"{glyphs.icon('notes')} {inline(note.possible[0], edition)}", 12, PALE_GOLD))
        name = say("and_detail", name=name, detail=say("hint.holds", card=note.possible[0]))
    content = ft.Column([*lines], spacing=0, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return option(
        kit, name, content, partial(update, lambda old: old.with_target(seat)), standing, width, height
    )


@component
def _Guess(
    kit: Kit, turn: Turn, value: int, hint: str, chosen: bool, update: Update, width: float, height: float
) -> ft.Control:
    say, edition, layout = kit.say, turn.board.table.edition, kit.layout
    cards, roomy = edition.valued(value), layout.form == "tablet" and layout.text_scale == 1
    emblems = "".join(map(glyphs.emblem, cards))
    if edition.guess_by_number:
        name, title = say("and_detail", name=value, detail=say.listed(cards, "list.or")), f"{value} {emblems}"
    else:
        name = say("hint.card", card=cards[0])
        title = f"{value} {name}" if layout.span(f"{value} {name}", 12) < width - 4 else name
    crowded = layout.span(f"M {say('help.unseen', count=0)}", 12) > width - 2
    under = hint if edition.guess_by_number or (hint and crowded) else f"{emblems} {hint}".strip()
    below = [ft.TextSpan(f"\n{under}", ft.TextStyle(size=14 if roomy else 12, color=MIST))] if under else []
    size = layout.fit(title, 17 if roomy else 14, width - 4, least=11)
    content = text(title, size, PAPER, text_align=CENTRE, spans=below, no_wrap=True)
    name = say("and_detail", name=name, detail=hint) if hint else name
    action = partial(update, lambda old: old._replace(guess=value))
    return option(kit, name, content, action, "chosen" if chosen else "open", width, height)


def _order(kit: Kit, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    say, bottom = kit.say, choice.bottom
    if len(bottom) == 1:
        words = say("order.one", card=bottom[0])
    else:
        words = say("order.two", upper=bottom[0], lowest=bottom[1])
    if kit.veiled:
        words = say("order.veiled.swapped" if choice.swapped else "order.veiled")
    controls = [label(say("order"), width=width), sentence(words, 15, text_align=CENTRE, width=width)]
    if len(bottom) > 1 and (kit.veiled or bottom[0] is not bottom[1]):
        controls.append(
            button(
                kit,
                say("order.swap"),
                partial(update, lambda old: old._replace(swapped=not old.swapped)),
                width,
                "swap",
            )
        )
    return controls


def _answers(kit: Kit, choice: Choice, update: Update, width: float) -> list[ft.Control]:
    answers = [
        button(
            kit,
            kit.say(key),
            partial(update, partial(Choice._replace, redraw=redraw)),
            share(width, 2),
            chosen=choice.redraw is redraw,
        )
        for key, redraw in (("answer.stay", False), ("answer.redraw", True))
    ]
    return [
        label(kit.say("answer", card=choice.turn.board.table.pending), width=width),
        row_of(answers, width),
    ]
