"""Lying flat, nothing outside the tray depends on a hidden card, whatever is touched."""

import dataclasses
from itertools import zip_longest
from random import Random

import flet as ft
import pytest
from flet.controls.base_control import BaseControl

from loveletter.app import actions as do
from loveletter.app.match import turn
from loveletter.app.match.view import TurnScreen
from loveletter.app.model import Model
from loveletter.engine import EDITIONS, Match, Play
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import scene_of
from loveletter.ui.frames.places import BOTTOM, LEFT, RIGHT, TOP, edge_of, middle_of, places, seat_depth
from loveletter.ui.layout import Layout
from tests.engine.arrange import random_round
from tests.engine.eyes import redealt
from tests.table.tabletop import DATE, PLAYERS, each_edition, in_a_loop, seats
from tests.ui.headless import Headless

SIZES = ((1024, 690), (600, 912), (1280, 632), (590, 900), (360, 640))


def outside_the_tray(app):
    """Every property of every control that the client is given."""

    def plain(value):
        return value if isinstance(value, str | int | float | None) else callable(value) or repr(value)

    def in_tray(control):
        return isinstance(control, ft.Semantics) and control.identifier == "tray"

    return [
        (
            type(control).__name__,
            {name: plain(value) for name, value in control._values.items() if not holds_controls(value)},
        )
        for control in app.controls(BaseControl, in_tray)
        if type(control).__name__ != "Component"
    ]


def holds_controls(value):
    return isinstance(value, BaseControl | list) or (dataclasses.is_dataclass(value) and not repr(value))


def twins(edition, rng):
    """Two matches that the table cannot tell apart, in which different hands are about to make one move."""
    while True:
        rounds = random_round(EDITIONS[edition], PLAYERS[edition], rng)
        others = redealt(rounds, rng)
        for at, move in enumerate(rounds[-1].moves[: len(others) - 1]):
            pair = rounds[at], others[at]
            if pair[0].table_view() != pair[1].table_view():
                break
            if {*pair[0].hands[pair[0].turn]} != {*pair[1].hands[pair[0].turn]} and rng.random() < 0.3:
                yield (
                    [SavedMatch(Match(9, (one,)), seats(one.deal.players), "twin", DATE) for one in pair],
                    move,
                )


async def glances(saved, move, seed):
    """What is outside the tray after each of some seeded touches, and as the card is then played."""
    rng, seen = Random(seed), []
    app = await Headless.started(saved, {"flat": True}, size=rng.choice(SIZES), reduced_motion=True)
    hand = (await app.open_letter()).choice.turn.hand

    async def meddle():
        for _ in range(3):
            touches = [do.OpenTray(rng.randrange(len(hand))), do.CloseTray(), do.Resized(*rng.choice(SIZES))]
            await app.do(rng.choice(touches))
            seen.append(outside_the_tray(app))
            buttons = [
                b for name, _, b in app.buttons() if name.startswith(("Help", "What you", "Theo:", "Swap"))
            ]
            if (button := rng.choice(buttons)) and not button.disabled:
                await app.press(button)
                seen.append(outside_the_tray(app))
                await app.do(do.CloseSheet())

    await meddle()
    if isinstance(move, Play):
        await app.do(do.OpenTray(hand.index(move.card)), do.CloseTray())
        seen.append(outside_the_tray(app))
        if len(app.screen.choice.plays) > 1:
            await app.press_named("Play this card")
            assert isinstance(app.screen, TurnScreen)
            await app.do(*map(do.ChooseSeat, move.targets), do.ChooseGuess(move.guess))
            await meddle()
    return seen


async def compare(edition, count):
    for seed, ((one, other), move) in zip(range(count), twins(edition, Random(3)), strict=False):
        assert scene_of(one, one.addressee, None).hand != scene_of(other, other.addressee, None).hand
        for glance, twin in zip(
            await glances(one, move, seed), await glances(other, move, seed), strict=False
        ):
            differences = [pair for pair in zip_longest(glance, twin) if pair[0] != pair[1]]
            assert not differences, f"a secret leaks: {differences[0]}"


@each_edition
@in_a_loop
async def test_two_hands_that_play_the_same_card_look_the_same_outside_the_tray(no_waits, edition):
    await compare(edition, 5)


def the_button_names_the_card(patch):
    honest = turn.confirmation
    patch(
        turn, "confirmation", lambda choice, narrator, flat, lesson: honest(choice, narrator, False, lesson)
    )


def a_chosen_card_opens_its_choices(patch):
    patch(turn, "in_the_open", lambda choice, flat: choice)


def the_guesses_count_the_hand(patch):
    honest = turn.guesses
    patch(turn, "guesses", lambda choice, notes, flat: honest(choice, notes, False))


def a_small_screen_opens_the_hand(patch):
    patch(Model, "flat", property(lambda model: model.size.width >= 640))


@pytest.mark.parametrize(
    "plant",
    [
        the_button_names_the_card,
        a_chosen_card_opens_its_choices,
        the_guesses_count_the_hand,
        a_small_screen_opens_the_hand,
    ],
)
@in_a_loop
async def test_a_planted_leak_is_caught(no_waits, plant, monkeypatch):
    plant(monkeypatch.setattr)
    monkeypatch.setattr(
        Headless,
        "press_named",
        lambda app, name: app.do(do.ShowCard(app.screen.choice.turn, app.screen.choice.card)),
    )
    with pytest.raises(AssertionError, match="leaks"):
        await compare("classic", 20)


def test_seats_go_clockwise_and_two_sit_opposite():
    assert [edge_of(seat, 2) for seat in range(2)] == [BOTTOM, TOP]
    assert [edge_of(seat, 4) for seat in range(4)] == [BOTTOM, LEFT, TOP, RIGHT]
    assert [edge_of(seat, 8) for seat in range(8)] == [BOTTOM, BOTTOM, LEFT, LEFT, TOP, TOP, RIGHT, RIGHT]


@pytest.mark.parametrize(
    "size", [(600, 912), (768, 1024), (820, 1180), (1024, 690), (1180, 820), (1280, 632)]
)
@pytest.mark.parametrize("players", range(2, 9))
def test_no_seat_lies_on_another_or_on_the_middle(size, players):
    layout = Layout.of(*size, 1)
    rects = [place.rect(layout, place.length, seat_depth(layout)) for place in places(layout, players)]
    rects.append(middle_of(layout, players))
    for at, one in enumerate(rects):
        for other in rects[:at]:
            across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
            down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
            assert min(across, down) <= 0
