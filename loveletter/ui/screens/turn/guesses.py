"""The cards or numbers that can be guessed, each with what is known of it."""

from functools import partial
from math import ceil

import flet as ft

from loveletter.engine.notes import unseen
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn

from ... import glyphs
from ...context import UiContext, component
from ...theme import GAP, MIST, PAPER
from ...widgets.buttons import option, row_of, share
from ...widgets.text import CENTRE, text
from .hand import Update
from .targets import note_on


def guesses_height(ui: UiContext, turn: Turn, width: float) -> float:
    columns, height = _grid(ui, turn, width)
    return ceil(len(turn.public.table.edition.guesses) / columns) * (height + GAP) - GAP


def guesses(ui: UiContext, choice: Choice, update: Update, width: float) -> ft.Control:
    hints = _hints(ui, choice.turn, choice.targets[0] if choice.targets else None)
    offered = tuple((value, hints.get(value, "")) for value in sorted(choice.guesses))
    return _Guesses(ui, choice.turn, offered, choice.guess, update, width)


@component
def _Guesses(
    ui: UiContext,
    turn: Turn,
    offered: tuple[tuple[int, str], ...],
    guess: int | None,
    update: Update,
    width: float,
) -> ft.Control:
    columns, height = _grid(ui, turn, width)
    each = share(width, columns)
    tiles = [_Guess(ui, turn, value, hint, value == guess, update, each, height) for value, hint in offered]
    return row_of(tiles, width)


def _grid(ui: UiContext, turn: Turn, width: float) -> tuple[int, float]:
    """The number of columns, and a tile's height."""
    edition, layout = turn.public.table.edition, ui.layout
    narrowest = (48 if edition.guess_by_number else 60) * layout.text_scale
    columns = min(ceil(len(edition.guesses) / 2), max(1, int(width // narrowest)))
    return columns, layout.control(19, 16) if layout.form == "tablet" else layout.control(14, 12)


def _hints(ui: UiContext, turn: Turn, target: int | None) -> dict[int, str]:
    """Beside each guess: how many are unseen, or what the notes say of the player chosen."""
    if not ui.settings.notes or ui.hold_to_reveal:
        return {}
    edition, counts, note, hints = turn.public.table.edition, unseen(turn.view), note_on(ui, turn, target), {}
    possible = {edition.values[card] for card in note.possible} if note else None
    for value in edition.guesses:
        left = sum(counts[card] for card in edition.valued(value))
        ruled_out = possible is not None and left and value not in possible
        key = "hint.certain" if possible == {value} else "hint.ruled_out" if ruled_out else "help.unseen"
        hints[value] = str(ui.say(key, count=left))
    return hints


@component
def _Guess(
    ui: UiContext,
    turn: Turn,
    value: int,
    hint: str,
    chosen: bool,
    update: Update,
    width: float,
    height: float,
) -> ft.Control:
    say, edition, layout = ui.say, turn.public.table.edition, ui.layout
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
    action = partial(update, partial(Choice.with_guess, value=value))
    return option(ui, name, content, action, "chosen" if chosen else "open", width, height)
