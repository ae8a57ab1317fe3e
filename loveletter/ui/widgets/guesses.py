"""The cards or numbers that can be guessed, each with what is known of it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import flet as ft

from loveletter.app.actions import ChooseGuess
from loveletter.app.match.turn import Guess
from loveletter.engine import Edition

from .. import glyphs
from ..context import UiContext, component
from ..theme import BRASS, GAP, MAIN, MIST, NAME, PALE_GOLD, PAPER, SMALL, TOUCH, Face, span_style
from .boxes import centred, column, row
from .buttons import framed, tick
from .cards import SMALL_SHAPE, small_card
from .rooms import cells, how_many_fit, inset, one_of
from .text import CENTRE, fit, fits, text
from .touch import press

_NARROWEST_CARD, _WIDEST_CARD = TOUCH, 88


def guesses_height(ui: UiContext, edition: Edition) -> float:
    if laid_out := _as_cards(ui, edition, len(edition.guesses)):
        columns, width = laid_out
        return ceil(len(edition.guesses) / columns) * (width * SMALL_SHAPE + ui.layout.line(14) + GAP)
    rows = ceil(len(edition.guesses) / _columns(ui, edition))
    return rows * (max(TOUCH, 2 * ui.layout.line(14) + 6) + GAP) - GAP


@component
def Guesses(ui: UiContext, edition: Edition, offered: Sequence[Guess], chosen: int | None) -> ft.Control:
    if laid_out := _as_cards(ui, edition, len(offered)):
        columns, width = laid_out
        cards = [_GuessCard(ui.within(width), edition, guess, guess.value == chosen) for guess in offered]
        rows = (cards[first : first + columns] for first in range(0, len(cards), columns))
        return column([row(one, alignment=ft.MainAxisAlignment.CENTER) for one in rows])
    tiles = [partial(_Guess, edition=edition, guess=guess, chosen=guess.value == chosen) for guess in offered]
    return cells(ui, tiles, _columns(ui, edition))


def _columns(ui: UiContext, edition: Edition) -> int:
    fitting = how_many_fit(ui, TOUCH + GAP if edition.guess_by_number else 62, GAP)
    return min(ceil(len(edition.guesses) / 2), max(1, fitting))


def _as_cards(ui: UiContext, edition: Edition, count: int) -> tuple[int, float] | None:
    """How many to a row and how wide, where they fit."""
    layout = ui.layout
    if edition.guess_by_number or not (layout.round_table or layout.tall or ui.flat):
        return None
    height = layout.height - MAIN - 110 if ui.flat else layout.height * 0.24
    for rows in (1, 2):
        columns, each = ceil(count / rows), height / rows - GAP - layout.line(14)
        width = one_of(ui, columns, widest=min(each / SMALL_SHAPE, _WIDEST_CARD)).room
        if width >= _NARROWEST_CARD:
            return columns, width
    return None


@component
def _GuessCard(ui: UiContext, edition: Edition, guess: Guess, chosen: bool) -> ft.Control:
    (card,), hint = edition.valued(guess.value), _hint(ui, guess)
    faded, width = guess.hopeless and not chosen, ui.room
    face = small_card(ui, card, edition, width, edge=PAPER if chosen else BRASS, opacity=0.35 if faded else 1)
    under = text(hint, fit(ui, hint, Face.BODY, 14, least=10), MIST if faded else PAPER, no_wrap=True)
    content = centred([face, under if hint else None], 0, width=width)
    button = press(ui, _name(ui, edition, guess), content, ChooseGuess(guess.value), chosen)
    ticks = [tick(ui, right=-5, top=-5)] if chosen else []
    return ft.Stack([button, *ticks], clip_behavior=ft.ClipBehavior.NONE)


@component
def _Guess(ui: UiContext, edition: Edition, guess: Guess, chosen: bool) -> ft.Control:
    """One that cannot be right looks so, and can still be made."""
    content = _tile(ui, edition, guess, MIST if guess.hopeless else PAPER)
    button = press(ui, _name(ui, edition, guess), content, ChooseGuess(guess.value), chosen)
    return framed(ui, button, chosen, dull=guess.hopeless)


def _hint(ui: UiContext, guess: Guess) -> str:
    return "" if guess.left is None else ui.say(f"hint.{guess.verdict}", count=guess.left)


def _name(ui: UiContext, edition: Edition, guess: Guess) -> str:
    say, cards, hint = ui.say, edition.valued(guess.value), _hint(ui, guess)
    if edition.guess_by_number:
        name = say("and_detail", name=guess.value, detail=say.listed(cards, "list.or"))
    else:
        name = say("hint.card", card=cards[0])
    return say("and_detail", name=name, detail=hint) if hint else name


def _tile(ui: UiContext, edition: Edition, guess: Guess, colour: str) -> ft.Control:
    return inset(
        ui, ft.Padding(2, 0, 2, 0), partial(_tile_words, edition=edition, guess=guess, colour=colour)
    )


def _tile_words(ui: UiContext, edition: Edition, guess: Guess, colour: str) -> ft.Control:
    cards, hint = edition.valued(guess.value), _hint(ui, guess)
    emblems = "".join(glyphs.emblem(card, edition) for card in cards)
    if edition.guess_by_number:
        title, under = f"{guess.value} {emblems}", str(hint)
    else:
        name = ui.say("hint.card", card=cards[0])
        title, under = f"{guess.value} {name}", f"{emblems} {hint}".strip()
        title = title if fits(ui, title, Face.BOLD, SMALL) else name
        under = under if fits(ui, under, Face.BODY, SMALL) else hint
    style = span_style(
        Face.BODY,
        size=fit(ui, under, Face.BODY, 14 if ui.layout.form == "tablet" else SMALL, least=10),
        color=PALE_GOLD if guess.verdict == "certain" else MIST,
    )
    size = fit(ui, title, Face.BOLD, NAME if ui.layout.form == "tablet" else 14, least=10)
    below = [ft.TextSpan(f"\n{under}", style)] if under else []
    return text(title, size, colour, Face.BOLD, text_align=CENTRE, spans=below, no_wrap=True)
