"""What a turn's screen offers as its choices are made."""

import asyncio
from collections import Counter
from functools import partial

import flet as ft
import pytest

from loveletter.engine import CARDS
from tests.staging import can_play, just_played, staged
from tests.ui.headless import Headless

TABLET = (1024, 768)


async def at_turn(saved, size=(360, 640), **settings):
    app = Headless(size, languages=("en",))
    await app.start()
    await app.do(partial(app.session.change_settings, app.session.settings._replace(**settings)))
    await app.do(partial(app.session.sit_down, saved))
    await app.do(partial(app.session.table.open, app.session.table.scene))
    return app


def guard_and_handmaid():
    return staged(
        lambda s: can_play(s, "guard") and can_play(s, "handmaid") and len(s.match.round.moves) == 1
    )


def test_the_rows_under_the_hand_follow_the_card_chosen(no_waits):
    async def run():
        app, offered = await at_turn(guard_and_handmaid()), []
        for card in ("Guard", "Handmaid", "Guard"):
            await app.press_named(card)
            offered.append(any(name.startswith("Princess") for name, _ in app.buttons()))
        return offered

    assert asyncio.run(run()) == [True, False, True]


def test_a_guess_touched_as_its_row_goes_does_not_spoil_the_other_card(no_waits):
    async def run():
        app = await at_turn(guard_and_handmaid())
        await app.press_named("Guard")
        guess = next(button for name, button in app.buttons() if name.startswith("Princess"))
        handmaid = next(button for name, button in app.buttons() if name.startswith("Handmaid"))
        for button in (handmaid, guess):
            await app.flet.dispatch_event(button._i, "click", None)
        await app.settle()
        return app.buttons()[-1]

    name, main = asyncio.run(run())
    assert "Handmaid" in name and not main.disabled


def test_a_tablet_counts_the_unseen_cards_or_with_notes_off_only_the_deck(no_waits):
    saved = guard_and_handmaid()
    round_ = saved.match.round
    deck = Counter(saved.match.edition.deck)
    left = deck - Counter(round_.hands[round_.turn]) - Counter([round_.moves[0].card])

    async def counts(notes):
        app = await at_turn(saved, TABLET, notes=notes)
        return [int(t.value[1:]) for t in app.controls(ft.Text) if (t.value or "").startswith("×")]

    assert left[CARDS["guard"]] < deck[CARDS["guard"]]
    assert asyncio.run(counts(notes=True)) == [left[card] for card in saved.match.edition.cards]
    assert asyncio.run(counts(notes=False)) == [deck[card] for card in saved.match.edition.cards]


@pytest.mark.parametrize("side", ["Left card", "Right card"])
def test_a_flat_tablet_does_not_show_the_table_that_a_countess_is_forced(no_waits, side):
    async def run():
        forced = staged(lambda s: can_play(s, "countess") and len(s.match.round.legal_moves) == 1)
        app = await at_turn(forced, TABLET, flat=True)
        await app.press_named(side)
        return [name for name, button in app.buttons() if button.content.selected], app.buttons()[-1][0]

    ticked, main = asyncio.run(run())
    assert ticked == [side] and main.startswith("Play the Countess")


@pytest.mark.parametrize("lost", [True, False])
def test_a_comparison_says_so_if_it_put_its_player_out(no_waits, lost):
    def compared(saved):
        return saved.unread is not None and just_played(saved, "baron")

    async def run():
        app = await at_turn(staged(lambda s: compared(s) and lost != (s.unread in s.match.round.still_in)))
        return "You are out of this round" in [text.value for text in app.controls(ft.Text)]

    assert asyncio.run(run()) == lost
