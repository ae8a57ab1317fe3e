"""The screens show bitmaps of the SVG pictures: Flutter would draw an SVG's paths anew for every frame.

Each comes in three sizes, because shrinking one by more than half makes its lines ragged.
`python -m tools.make_pictures` renders them.
"""

# The largest size in pixels, for a picture or a folder: about twice the widest that a tablet shows.
WIDTHS = {"portraits": 600, "seal": 400, "seal-left": 400, "seal-right": 400}
WIDTHS |= {"flap": 800, "lining": 400, "back": 280, "pile": 160, "ornament": 720, "rays": 800, "table": 1400}
WIDTHS |= {"letter-wide": 1000, "burst": 1200, "rivals": 400}


def sizes(name: str) -> tuple[int, ...]:
    largest = WIDTHS[name.partition("/")[0]]
    return (largest // 4, largest // 2, largest)


def bitmap(name: str, pixels: float) -> str:
    """The smallest that is at least so many pixels wide, or else the largest."""
    width = next((size for size in sizes(name) if size >= pixels), sizes(name)[-1])
    return f"art/rendered/{name}-{width}.webp"
