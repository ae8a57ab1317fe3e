"""The cards or numbers that can be guessed, each with what is known of it."""

from collections.abc import Sequence
from math import ceil

import flet as ft

from loveletter.app.actions import ChooseGuess
from loveletter.app.turn import Guess
from loveletter.engine import Edition

from .. import glyphs
from ..context import UiContext, component
from ..theme import GAP, MIST, NAME, PALE_GOLD, PAPER, SMALL, TOUCH, Face, span_style
from .boxes import MIDDLE, grid
from .buttons import framed, press
from .text import CENTRE, fit, spoken, text


def guesses_height(ui: UiContext, edition: Edition) -> float:
    rows = ceil(len(edition.guesses) / _columns(ui, edition))
    return rows * (max(TOUCH, 2 * ui.layout.line(14) + 6) + GAP) - GAP


@component
def Guesses(ui: UiContext, edition: Edition, offered: Sequence[Guess], chosen: int | None) -> ft.Control:
    columns = _columns(ui, edition)
    each = ui.within((ui.room + GAP) / columns - GAP)
    return grid([_Guess(each, edition, guess, guess.value == chosen) for guess in offered], columns)


@component
def CardsLeft(ui: UiContext, edition: Edition, counted: Sequence[Guess]) -> ft.Control:
    """The same figures, to read while no card asks for a guess."""
    columns = max(_columns(ui, edition), ceil(len(counted) / 2))
    each, tiles = ui.within((ui.room + GAP) / columns - GAP), []
    for count in counted:
        name, content = _tile(each, edition, count, MIST)
        tiles.append(spoken(ft.Container(content, height=TOUCH, alignment=MIDDLE), name))
    return grid(tiles, columns)


def _columns(ui: UiContext, edition: Edition) -> int:
    # A held tablet has the height for a third row, which keeps each name at full size.
    named = 92 if ui.layout.round_table and not ui.flat and ui.layout.height > 340 else 62
    narrowest = (TOUCH + GAP if edition.guess_by_number else named) * ui.layout.text_scale
    return min(ceil(len(edition.guesses) / 2), max(1, int((ui.room + GAP) // narrowest)))


@component
def _Guess(ui: UiContext, edition: Edition, guess: Guess, chosen: bool) -> ft.Control:
    """One that cannot be right looks so, and can still be made."""
    hopeless = guess.verdict in ("none", "ruled_out")
    name, content = _tile(ui, edition, guess, MIST if hopeless else PAPER)
    return framed(ui, press(ui, name, content, ChooseGuess(guess.value), chosen), chosen, dull=hopeless)


def _tile(ui: UiContext, edition: Edition, guess: Guess, colour: str) -> tuple[str, ft.Control]:
    say, cards, room = ui.say, edition.valued(guess.value), ui.room - 4
    emblems = "".join(map(glyphs.emblem, cards))
    hint = "" if guess.left is None else say(f"hint.{guess.verdict}", count=guess.left)
    if edition.guess_by_number:
        name = say("and_detail", name=guess.value, detail=say.listed(cards, "list.or"))
        title, under = f"{guess.value} {emblems}", str(hint)
    else:
        name = say("hint.card", card=cards[0])
        title, under = f"{guess.value} {name}", f"{emblems} {hint}".strip()
        title = title if fit(ui, title, Face.BOLD, SMALL, room, least=0) >= SMALL else name
        under = under if fit(ui, under, Face.BODY, SMALL, room, least=0) >= SMALL else hint
    style = span_style(
        Face.BODY,
        size=fit(ui, under, Face.BODY, 14 if ui.layout.form == "tablet" else SMALL, room, least=10),
        color=PALE_GOLD if guess.verdict == "certain" else MIST,
    )
    size = fit(ui, title, Face.BOLD, NAME if ui.layout.form == "tablet" else 14, room, least=10)
    below = [ft.TextSpan(f"\n{under}", style)] if under else []
    content = text(title, size, colour, Face.BOLD, text_align=CENTRE, spans=below, no_wrap=True)
    return say("and_detail", name=name, detail=hint) if hint else name, content
