"""Finds what is clipped, overlapping or out of reach, from the boxes of the accessibility tree."""

import re
from itertools import combinations
from typing import NamedTuple

from tests.browser.pusher import TRAY

_FINGER, _SLACK = 47.5, 1.5
_PRIVATE_USE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
# Controls and lines of text, each with the box of whatever scrolls it.
_THINGS = """(tray) => {
    const control = '[role=button], [role=switch], [flt-tappable], input, textarea';
    const scroller = '[style*="overflow-y: scroll"], [style*="overflow: hidden scroll"]';
    const name = (e) => e.getAttribute('aria-label') ?? e.textContent;
    // A field's own element is a few pixels larger than what is drawn.
    const box = (e) => e.closest('[id^=flt-semantic-node]').getBoundingClientRect();
    const edges = (e) => ['left', 'top', 'right', 'bottom'].map((side) => box(e)[side]);
    const node = ':is([id^=flt-semantic-node], input, textarea)';
    return [...document.querySelectorAll(`flt-semantics-host ${node}`)]
        .filter((e) => e.matches(control) || (name(e) && !e.querySelector(node)))
        .map((e) => {
            const frame = e.parentElement.closest(scroller);
            const places = [!!e.closest(tray), !!e.closest('[flt-semantics-identifier=hold]')];
            return [name(e), e.matches(control), edges(e), frame && edges(frame), ...places];
        });
}"""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def sides(self):
        return self.right - self.left, self.bottom - self.top

    def __and__(self, other):
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def holds(self, other):
        return all(abs(a - b) <= _SLACK for a, b in zip(self & other, other, strict=True))

    def __str__(self):
        return "{:.0f}x{:.0f} at {:.0f},{:.0f}".format(*self.sides, self.left, self.top)


class Thing(NamedTuple):
    name: str
    control: bool
    box: Box
    frame: Box | None
    """What scrolls it."""
    in_tray: bool
    held: bool
    """It is a seal or a seat's card."""

    @property
    def in_sight(self):
        return self.box & self.frame if self.frame else self.box

    @property
    def cut_by_scrolling(self):
        """Flutter gives only the part that shows, so it is one that reaches its frame's edge."""
        gaps = [abs(a - b) for a, b in zip(self.box, self.frame or (), strict=False)]
        return bool(gaps) and (min(gaps) < 1 or not self.frame.holds(self.box))

    def __str__(self):
        return f"{self.name[:40]!r} ({self.box})"


def things(player):
    return [
        Thing(name, control, Box(*box), frame and Box(*frame), *places)
        for name, control, box, frame, *places in player.page.evaluate(_THINGS, TRAY)
    ]


def misfits(player):
    found, screen = things(player), Box(0, 0, *player.page.viewport_size.values())
    faults = [] if any(thing.control for thing in found) else ["no controls"]
    faults += [f"{fault}: {thing}" for thing in found for fault in _faults(thing, screen)]
    for one, other in combinations(found, 2):
        if not _may_overlap(one, other) and min((one.in_sight & other.in_sight).sides) > 2 * _SLACK:
            faults.append(f"overlapping: {one} and {other}")
    return faults


def scrolled(player):
    """The names of all that lies in something that has to be scrolled."""
    return [thing.name for thing in things(player) if thing.frame]


def out_of_sight(player):
    """The names of the controls that cannot be touched without scrolling first."""
    controls = (thing for thing in things(player) if thing.control)
    return [thing.name for thing in controls if min(thing.in_sight.sides) < _FINGER]


def _may_overlap(one, other):
    """The tray opens over whatever is there, and a seal lies on its letter."""
    sealed = any(a.held and not b.control and b.box.holds(a.box) for a, b in ((one, other), (other, one)))
    return sealed or one.in_tray != other.in_tray


def _faults(thing, screen):
    if not thing.name.strip():
        yield "nameless"
    if _PRIVATE_USE.search(thing.name):
        yield "a glyph in its name"
    if not screen.holds(thing.frame or thing.box):
        yield "off the screen"
    if thing.control and thing.frame and min(thing.frame.sides) < _FINGER:
        yield "out of reach"
    # Flutter also cuts a box at the screen's edge, so a control that is clipped shows as too small.
    if thing.control and (max if thing.cut_by_scrolling else min)(thing.box.sides) < _FINGER:
        yield "too small"
