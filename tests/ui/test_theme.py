import re

import pytest

from loveletter.engine import EDITIONS
from loveletter.resources import ASSETS
from loveletter.ui import theme
from loveletter.ui.cast import character

GROUNDS = (theme.NIGHT, theme.PANEL, theme.RAISED, theme.GLOW)
ACCENTS = {character(card, one): theme.accent(card, one) for one in EDITIONS.values() for card in one.cards}
LETTER = ("#F8EFDC", "#F5EAD3", "#ECDDBF")  # the flap's two ends, and the foot


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_formula_gives_wcags_own_figures():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(
    ("inks", "grounds", "least"),
    [
        ((theme.PAPER, theme.MIST, theme.GOLD, theme.PALE_GOLD, theme.SHIELD), GROUNDS, 4.5),
        (theme.SEAT_COLOURS, GROUNDS, 4.5),
        (ACCENTS.values(), GROUNDS, 4.5),
        ((theme.INK,), (theme.BUTTON_TOP, theme.BUTTON_FOOT), 4.5),
        ((theme.INK, theme.ADDRESSEE, theme.LEAD_IN), LETTER, 4.5),
        ((theme.PAPER,), (theme.WAX,), 4.5),
        ((theme.BRASS, theme.STEEL), GROUNDS, 3),
    ],
    ids=["text", "seats", "cards", "main button", "letter", "tick", "borders of controls"],
)
def test_contrast_is_aa(inks, grounds, least):
    assert [(ink, ground) for ink in inks for ground in grounds if contrast(ink, ground) < least] == []


def test_the_letter_is_the_colour_that_its_words_were_checked_on():
    assert all(colour in (ASSETS / "art/letter-wide.svg").read_text() for colour in LETTER)


def fills(name):
    return set(re.findall(r'fill="(#\w+)"', (ASSETS / f"art/{name}.svg").read_text()))


def test_names_have_the_colours_of_their_emblems_and_crests():
    assert {name: {colour} for name, colour in ACCENTS.items()} == {n: fills(f"emblems/{n}") for n in ACCENTS}
    assert [{colour} for colour in theme.SEAT_COLOURS] == [fills(f"crests/{seat}") for seat in range(8)]
