"""Render the launcher, web and splash icons from ``assets/art/app-icon.svg``.

Run ``python -m tools.make_icons`` after changing the drawing, and commit the PNG files.
The drawing has two groups, ``ground`` and ``letter``, so each icon can scale the letter on its own.
"""

import io
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageChops, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SOURCE = ASSETS / "art" / "app-icon.svg"
MASTER = 2048

# Radii of the circles that no launcher mask cuts into, as fractions of the icon's side.
MASKABLE_SAFE_RADIUS = 0.4
ADAPTIVE_SAFE_RADIUS = 33 / 108


@dataclass(frozen=True)
class Icon:
    path: str
    size: int
    style: Literal["square", "rounded", "cutout", "monochrome"]
    safe_radius: float | None = None


ICONS = (
    Icon("icon.png", 1024, "square"),
    Icon("icon_android.png", 1024, "cutout", ADAPTIVE_SAFE_RADIUS),
    # Android 12 and later crop the splash picture to a circle, too.
    Icon("splash.png", 768, "cutout", ADAPTIVE_SAFE_RADIUS),
    Icon("icons/icon-192.png", 192, "rounded"),
    Icon("icons/icon-512.png", 512, "rounded"),
    Icon("icons/maskable-192.png", 192, "square", MASKABLE_SAFE_RADIUS),
    Icon("icons/maskable-512.png", 512, "square", MASKABLE_SAFE_RADIUS),
    Icon("icons/apple-touch-icon.png", 180, "square"),
    Icon("icons/favicon.png", 48, "rounded"),
    Icon("icons/android-foreground-432.png", 432, "cutout", ADAPTIVE_SAFE_RADIUS),
    Icon("icons/android-monochrome-432.png", 432, "monochrome", ADAPTIVE_SAFE_RADIUS),
)


def render_without(group: str) -> Image.Image:
    """Render the drawing at the master size, leaving out the group with this id."""
    root = ElementTree.parse(SOURCE).getroot()
    parent = root.find(f".//*[@id='{group}']/..")
    if parent is None:
        raise ValueError(f"{SOURCE.name} has no group with the id {group!r}")
    parent[:] = [child for child in parent if child.get("id") != group]
    png = resvg_py.svg_to_bytes(svg_string=ElementTree.tostring(root, encoding="unicode"), width=MASTER)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def reach(mask: Image.Image) -> float:
    """How far the non-zero pixels of a square mask lie from its centre, as a fraction of its side."""
    side = mask.width
    furthest = 0.0
    for y in range(side):
        if box := mask.crop((0, y, side, y + 1)).getbbox():
            across = max(side / 2 - box[0], box[2] - side / 2)
            furthest = max(furthest, math.hypot(across, y + 0.5 - side / 2))
    return furthest / side


def silhouette(letter: Image.Image) -> Image.Image:
    """Keep the paper and the heart in white, and cut out the wax, the folds and the shadow."""
    bright = letter.getchannel("G").point(lambda green: 255 if green > 162 else 0)
    white = Image.new("RGBA", letter.size, "white")
    white.putalpha(ImageChops.multiply(bright, letter.getchannel("A")))
    return white


def compose(icon: Icon, ground: Image.Image, letter: Image.Image) -> Image.Image:
    if icon.style == "monochrome":
        letter = silhouette(letter)
    # The margin leaves room for the blur that resampling adds.
    scale = 0.97 * icon.safe_radius / reach(letter.getchannel("A")) if icon.safe_radius else 1.0
    side = round(MASTER * scale)
    picture = ground.copy() if icon.style in ("square", "rounded") else Image.new("RGBA", ground.size)
    picture.alpha_composite(
        letter.resize((side, side), Image.Resampling.LANCZOS), ((MASTER - side) // 2,) * 2
    )
    if icon.style == "rounded":
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, MASTER - 1, MASTER - 1), MASTER // 5, fill=255)
        picture.putalpha(corners)
    return picture.resize((icon.size, icon.size), Image.Resampling.BOX)


def compact(icon: Icon, picture: Image.Image) -> Image.Image:
    """Drop the channels an icon does not use, and cut the web icons to 256 colours."""
    if icon.style == "monochrome":
        return picture.convert("LA")
    # The build derives other sizes from the large icons, where a palette would show as bands.
    if icon.size > 512 or icon.style == "cutout":
        return picture.convert("RGB") if icon.style == "square" else picture
    reduced = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    if icon.style == "rounded":
        reduced = reduced.convert("RGB")
        reduced.putalpha(picture.getchannel("A"))
    return reduced


def main() -> None:
    ground, letter = render_without("letter"), render_without("ground")
    for icon in ICONS:
        target = ASSETS / icon.path
        target.parent.mkdir(exist_ok=True)
        compact(icon, compose(icon, ground, letter)).save(target, optimize=True)
        print(f"{icon.path}: {target.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
