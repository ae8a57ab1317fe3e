"""Renders the bitmaps that the screens show, from the SVG pictures: python -m tools.make_pictures"""

from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from loveletter.resources import ASSETS
from loveletter.ui.pictures import WIDTHS, bitmap, sizes

_ART = ASSETS / "art"


def sources() -> dict[Path, tuple[Path, int]]:
    """For each bitmap, its SVG and its width."""
    svgs = [svg for name in WIDTHS for svg in (*_ART.glob(f"{name}.svg"), *_ART.glob(f"{name}/*.svg"))]
    names = {svg.relative_to(_ART).with_suffix("").as_posix(): svg for svg in svgs}
    return {ASSETS / bitmap(name, size): (svg, size) for name, svg in names.items() for size in sizes(name)}


def render(svg: Path, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_path=str(svg), width=width)
    return Image.open(BytesIO(bytes(png))).convert("RGBA")


def save(svg: Path, width: int, path: Path) -> None:
    """A larger bitmap is shown on a finer screen, where less of its loss can be seen."""
    quality = 84 if width <= 200 else 74 if width < 500 else 62
    fading = 60 if svg.stem == "rays" else 100  # fewer steps, which would show as bands in a glow
    render(svg, width).save(path, quality=quality, alpha_quality=fading, method=5)


if __name__ == "__main__":
    for path, source in sources().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        save(*source, path)
