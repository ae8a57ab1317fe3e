"""Lying flat, nothing outside the tray depends on a hidden card, whatever is touched."""

import dataclasses
from itertools import zip_longest
from random import Random

import flet as ft
import pytest
from flet.controls.base_control import BaseControl

from loveletter.app import actions as do
from loveletter.app.match import turn
from loveletter.app.match.flat import tray, view
from loveletter.app.match.flat.view import TrayShape
from loveletter.engine import EDITIONS, Match, Play
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import scene_of
from loveletter.ui.flat.places import BOTTOM, LEFT, RIGHT, TOP, edge_of, middle_of, places, seat_depth
from loveletter.ui.flat.tray_frame import LINE_BEYOND, tray_frame
from loveletter.ui.layout import Layout
from tests.engine.arrange import random_round
from tests.engine.eyes import redealt
from tests.table.tabletop import DATE, PLAYERS, each_edition, in_a_loop, seats
from tests.ui.headless import Headless

SIZES = ((1024, 690), (600, 912), (1280, 632), (590, 900))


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
    """What is outside the trays after each of some seeded touches, and as the card is then played."""
    rng, seen, seats = Random(seed), [], range(len(saved.seats))
    settings = {"flat": True, "flat_learned": seed % 2 == 0, "hints": seed == 1}
    app = await Headless.started(saved, settings, size=rng.choice(SIZES), reduced_motion=True)

    async def meddle():
        for seat in (saved.addressee, rng.choice(seats), saved.addressee):
            await app.hold_card(seat, rng.choice((0, None)))
            seen.append(outside_the_tray(app))
            slide = do.MoveFinger(seat, do.Finger(0, rng.choice(("tray", "past"))))
            sheet = do.OpenSheet(rng.choice((do.HelpCard(), do.Log(), do.SeatDetail(seat))))
            for touch in (slide, rng.choice((sheet, do.Resized(*rng.choice(SIZES)), do.CloseTray(seat)))):
                await app.do(touch)
                seen.append(outside_the_tray(app))
            await app.do(do.CloseSheet(), do.CloseTrays())

    await meddle()
    if isinstance(move, Play) and len([m for m in saved.match.round.legal_moves if m.card is move.card]) > 1:
        await app.push(move.card)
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
    await compare(edition, 3)


def the_tray_fits_its_words(patch):
    honest = tray.shape
    patch(
        tray, "shape", lambda letter, *rest: honest(letter, *rest)._replace(lines=len(str(letter.hand)) // 4)
    )


def the_line_knows_a_barred_card(patch):
    honest = view._tray
    patch(
        view,
        "_tray",
        lambda *given: (one := honest(*given))._replace(past=one.past and one.cards[0].card.name < "h"),
    )


def the_guesses_count_the_hand(patch):
    honest = turn.guesses
    patch(turn, "guesses", lambda choice, notes, flat: honest(choice, notes, False))


@pytest.mark.parametrize(
    "plant", [the_tray_fits_its_words, the_line_knows_a_barred_card, the_guesses_count_the_hand]
)
@in_a_loop
async def test_a_planted_leak_is_caught(no_waits, plant, monkeypatch):
    plant(monkeypatch.setattr)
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


@pytest.mark.parametrize("size", [(320, 568), (430, 932), (600, 912), (768, 1024), (1024, 690), (1280, 632)])
@pytest.mark.parametrize("zoom", [1, 1.25, 1.5, 2])
def test_at_every_seat_a_finger_is_read_as_on_the_card_that_is_drawn_there(size, zoom):
    layout, counts = Layout.of(*size, 1), range(2, 9 if min(size) > 500 else 3)
    for place in (place for players in counts for place in places(layout, players)):
        for cards, lines in ((2, 0), (3, 2), (2, 9)):
            frame = tray_frame(layout, place, TrayShape(cards, lines, 100), zoom)
            rect, forwards = frame.rect(layout, place), place.edge in (BOTTOM, LEFT)
            start = rect.top if place.edge % 2 else rect.left
            assert (
                min(rect.left, rect.top, size[0] - rect.left - rect.width, size[1] - rect.top - rect.height)
                >= 0
            )
            assert frame.height + LINE_BEYOND + 48 < size[1 - place.edge % 2]
            for side in range(cards):
                on_screen = start + (frame.middle(side) if forwards else frame.width - frame.middle(side))
                across = (on_screen - place.along) * (1 if forwards else -1)
                assert frame.finger(layout, place, across, frame.foot + 20).side == side
    assert zoom == 1 or tray_frame(layout, place, TrayShape(2, 0, 100), zoom).card > 112
