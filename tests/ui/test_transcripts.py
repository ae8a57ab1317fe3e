"""What the screens say as each card is played, kept as text so that a change of meaning is seen in review.

After a change that is meant, write them again with LOVELETTER_WRITE_TRANSCRIPTS=1, and read the difference.
"""

import os
from pathlib import Path

import flet as ft
import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import SecretScreen, TurnScreen, stage_is_playing
from loveletter.engine import CARDS, EDITIONS, Play
from loveletter.platform.flet_patches import patch_flet
from loveletter.table.scenes import Asking
from tests.staging import NAMES, can_play, staged
from tests.table.tabletop import in_a_loop
from tests.ui.headless import Headless

TRANSCRIPTS = Path(__file__).parents[1] / "data/transcripts"


def said(app):
    """All that a screen reader finds, less the seats and the bar."""
    named = app.controls(ft.Semantics | ft.Text)
    hidden = {id(one) for box in named if getattr(box, "exclude_semantics", False) for one in app.under(box)}
    lines = (
        one.label if isinstance(one, ft.Semantics) else app.words_of(one)
        for one in named
        if id(one) not in hidden
    )
    skipped = (*(f"{name}: " for name in NAMES), "Menu", "Help", "This round", "What you know", "Cover your")
    return [line for line in lines if line and not line.startswith(skipped)]


async def transcript(card):
    edition = next(one for one in EDITIONS.values() if card in one.cards)
    names = NAMES[: max(3, min(edition.goals))]
    saved = staged(lambda s: can_play(s, card.name) and not s.match.round.moves, names, edition.name)
    app, lines = await Headless.started(saved, {"sound_offered": True}), []

    def note(title):
        lines.extend([f"== {title}", *said(app), ""])

    await app.open_letter()
    move = next(
        one for one in saved.match.round.legal_moves[::-1] if isinstance(one, Play) and one.card is card
    )
    await app.do(do.ChooseCard(app.screen.choice.turn.hand.index(card)), *map(do.ChooseSeat, move.targets))
    await app.do(do.ChooseGuess(move.guess), do.ChooseLook(move.look))
    note("The turn")
    await app.play(app.screen.choice.move)
    if isinstance(app.screen, TurnScreen):
        await app.do(do.ChooseCard(0))
        note("Its follow-up")
        await app.play(app.screen.choice.move)
    if isinstance(app.screen, SecretScreen):
        note("The result")
        await app.do(do.PutAway(app.screen.scene))
    note("The question")
    if isinstance(app.waiting, Asking):
        await app.answer()
    await app.until(lambda: not stage_is_playing(app.screen))
    await app.drawn()
    note("The table")
    return "\n".join(lines)


@pytest.mark.parametrize("name", CARDS)
@in_a_loop
async def test_the_screens_say_what_they_did_for_each_card(no_waits, name):
    patch_flet()
    text, kept = await transcript(CARDS[name]), TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("LOVELETTER_WRITE_TRANSCRIPTS"):
        kept.write_text(text, "utf-8")
    assert text == kept.read_text("utf-8")
