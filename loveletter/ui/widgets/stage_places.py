"""Where the cards of the stage lie."""

from typing import NamedTuple

from loveletter.app.match.stage.beats import ABOVE, Picture

from ..layout import clamp
from .cards import SMALL_SHAPE

TILT = 0.06
_SMALLER, _WIDEST, _LEAD_FROM, _PILE = 0.66, 270, 250, 300


class Place(NamedTuple):
    left: float
    top: float
    width: float
    tilt: float

    @property
    def height(self) -> float:
        return self.width * SMALL_SHAPE

    @property
    def middle(self) -> float:
        return self.left + self.width / 2


def has_room_for_a_lead(height: float) -> bool:
    return height >= _LEAD_FROM


def places(shown: Picture, width: float, height: float, caption: float) -> dict[int, Place]:
    """In one row, or in two if the cards are then larger."""
    gap = (
        clamp(width * 0.1, 24, 56) if shown.pointing else clamp(width * (0.06 if shown.lead else 0.03), 6, 32)
    )
    if not shown.lead:
        shares = [_SMALLER if owner is None and caption else 1.0 for owner in shown.owners]
        spare = 0 if caption else max(0, height - _PILE)
        return dict(enumerate(_in_rows(shares, width, spare * 0.7, height - spare, caption, gap)))
    shares = [1.0] * len(shown.owners)
    if not has_room_for_a_lead(height):
        return dict(enumerate(_in_rows([_SMALLER, *shares], width, 0, height, caption, gap), ABOVE))
    played = Place(6, 4, clamp(height * 0.19, 52, 110), -2 * TILT)
    top = played.top + played.height
    return {ABOVE: played} | dict(enumerate(_in_rows(shares, width, top, height - top, caption, gap)))


def _in_rows(
    shares: list[float], width: float, top: float, height: float, caption: float, gap: float
) -> list[Place]:
    def widest(rows: int) -> float:
        per_row = -(-len(shares) // rows)
        across = (width * 0.95 - gap * (per_row - 1)) / sum(shares[:per_row])
        return min(across, (height / rows - caption - 12) / SMALL_SHAPE, _WIDEST)

    rows = 2 if len(shares) > 3 and widest(2) > widest(1) else 1
    full, per_row, found = max(widest(rows), 20), -(-len(shares) // rows), []
    pitch = full * SMALL_SHAPE + caption + 8
    for number in range(rows):
        sizes = [full * share for share in shares[number * per_row : (number + 1) * per_row]]
        left = (width - sum(sizes) - gap * (len(sizes) - 1)) / 2
        middle = top + (height - rows * pitch) * 0.7 + number * pitch + 6 + full * SMALL_SHAPE / 2
        for index, size in enumerate(sizes):
            lean = (2 * index / (len(sizes) - 1) - 1) * TILT if 1 < len(shares) <= 3 else 0
            found.append(Place(left, middle - size * SMALL_SHAPE / 2, size, lean))
            left += size + gap
    return found
