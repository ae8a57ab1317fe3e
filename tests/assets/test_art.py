"""The limits that keep the pictures drawable and alike, and the sounds discreet."""

import io
import math
import re
import wave
from array import array
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageColor

from loveletter.engine import EDITIONS
from loveletter.table.seat import CAST, CRESTS
from loveletter.ui.cast import character
from tools import make_icons, make_sounds

ASSETS = Path(__file__).resolve().parents[2] / "assets"
ART = ASSETS / "art"
DRAWINGS = sorted(ART.rglob("*.svg"))
CHARACTERS = {character(card, edition) for edition in EDITIONS.values() for card in edition.cards}
PORTRAITS = sorted((ART / "portraits").glob("*.svg"))
RIVALS = sorted((ART / "rivals").glob("*.svg"))
SOUNDS = sorted((ASSETS / "sounds").glob("*.wav"))

ELEMENTS = {"svg", "defs", "g", "path", "linearGradient", "radialGradient", "stop"}
FORBIDDEN_ATTRIBUTES = {"style", "class", "filter", "mask", "clip-path"}
WEIGHTS = (0.2126, 0.7152, 0.0722)


def label(path: Path) -> str:
    return path.relative_to(ASSETS).as_posix()


def render(path: Path, width: int, ground: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=path.read_text(encoding="utf-8"), width=width)
    picture = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture).convert("RGB")


def linear(level: int) -> float:
    value = level / 255
    return value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4


def luminance(colour: str) -> float:
    return sum(
        weight * linear(level) for weight, level in zip(WEIGHTS, ImageColor.getrgb(colour), strict=True)
    )


def mean_luminance(picture: Image.Image) -> float:
    return sum(
        weight * linear(level) * count
        for weight, channel in zip(WEIGHTS, picture.split(), strict=True)
        for level, count in enumerate(channel.histogram())
    ) / (picture.width * picture.height)


def above(channel: Image.Image, threshold: int) -> Image.Image:
    return channel.point(lambda level: 255 if level > threshold else 0)


def samples(data: bytes) -> list[float]:
    with wave.open(io.BytesIO(data)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return [value / 32768 for value in array("h", file.readframes(file.getnframes()))]


def test_every_card_has_a_portrait() -> None:
    assert {path.stem for path in PORTRAITS} == CHARACTERS


def test_every_rival_and_every_crest_is_drawn() -> None:
    faces = {rival + mood for rival in CAST for mood in ("", "-pleased", "-dismayed")}
    assert {path.stem for path in RIVALS} == faces
    assert {path.stem for path in (ART / "crests").glob("*.svg")} == set(map(str, CRESTS))


@pytest.mark.parametrize("path", DRAWINGS, ids=label)
def test_drawings_use_only_paths_and_gradients(path: Path) -> None:
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox")
    for element in root.iter():
        assert element.tag.rpartition("}")[2] in ELEMENTS
        assert not FORBIDDEN_ATTRIBUTES & set(element.attrib)
    used = set(re.findall(r"url\(#(.+?)\)", path.read_text(encoding="utf-8")))
    assert used <= {element.get("id") for element in root.iter()}


@pytest.mark.parametrize("path", PORTRAITS + RIVALS, ids=label)
def test_portraits_are_small_and_share_a_frame(path: Path) -> None:
    assert path.stat().st_size < 12 * 1024
    assert ElementTree.parse(path).getroot().get("viewBox") == "0 0 240 260"


@pytest.mark.parametrize("path", PORTRAITS + RIVALS, ids=label)
def test_portraits_are_equally_bright(path: Path) -> None:
    """Otherwise the screen's glow on a player's face would hint at the card."""
    assert 0.14 <= mean_luminance(render(path, 240, "#14213A")) <= 0.16


@pytest.mark.parametrize("path", PORTRAITS, ids=label)
def test_every_portrait_has_a_legible_emblem(path: Path) -> None:
    root = ElementTree.parse(ART / "emblems" / path.name).getroot()
    assert root.get("viewBox") == "0 0 24 24"
    fills = {element.get("fill", "none") for element in root.iter()} - {"none"}
    assert fills
    for fill in fills:
        assert (luminance(fill) + 0.05) / (luminance("#182741") + 0.05) >= 7.4


def test_the_halves_of_the_seal_make_the_whole() -> None:
    """The screen swaps one for the other just before the seal breaks."""
    halves = Image.new("RGBA", (200, 200), "#F5EAD3")
    for side in ("left", "right"):
        png = resvg_py.svg_to_bytes(svg_path=str(ART / f"seal-{side}.svg"), width=200)
        halves.alpha_composite(Image.open(io.BytesIO(bytes(png))).convert("RGBA"))
    difference = ImageChops.difference(halves.convert("RGB"), render(ART / "seal.svg", 200, "#F5EAD3"))
    assert sum(difference.convert("L").histogram()[32:]) < 100


@pytest.mark.parametrize("icon", make_icons.ICONS, ids=lambda icon: icon.path)
def test_icons_have_their_size_and_opacity(icon: make_icons.Icon) -> None:
    with Image.open(ASSETS / icon.path) as picture:
        assert picture.size == (icon.size, icon.size)
        assert picture.has_transparency_data == (icon.style != "square")


@pytest.mark.parametrize("size", [192, 512])
def test_maskable_icons_keep_the_letter_in_the_safe_zone(size: int) -> None:
    with Image.open(ASSETS / "icons" / f"maskable-{size}.png") as picture:
        # The paper has more red in it than the night or the rays do.
        paper = above(picture.convert("RGB").getchannel("R"), 200)
    assert 0.3 < make_icons.reach(paper) <= 0.4


@pytest.mark.parametrize(
    "name", ["icon_android.png", "icons/android-foreground-432.png", "icons/android-monochrome-432.png"]
)
def test_adaptive_icons_keep_to_the_safe_zone(name: str) -> None:
    with Image.open(ASSETS / name) as picture:
        assert 0.25 < make_icons.reach(picture.getchannel("A")) <= 33 / 108


def test_the_sounds_are_all_there_and_small() -> None:
    assert {path.stem for path in SOUNDS} == {
        "seal",
        "play",
        "ask",
        "turn",
        "lose",
        "miss",
        "out",
        "shield",
        "trade",
        "token",
        "win",
        "deal",
        "breath",
        "hit",
        "princess",
    }
    assert sum(path.stat().st_size for path in SOUNDS) < 520_000


@pytest.mark.parametrize("path", SOUNDS, ids=label)
def test_sounds_are_quiet_short_and_free_of_clicks(path: Path) -> None:
    signal = samples(path.read_bytes())
    assert len(signal) / 22_050 <= (2 if path.stem in ("win", "breath", "princess") else 1)
    assert 0.1 < max(map(abs, signal)) <= 0.3
    assert math.sqrt(sum(value**2 for value in signal) / len(signal)) < 0.08
    assert max(map(abs, signal[:5] + signal[-5:])) < 0.002
    assert max(abs(after - before) for before, after in pairwise(signal)) < 0.2


@pytest.mark.slow
def test_the_sound_files_match_their_generator() -> None:
    for sound in make_sounds.SOUNDS:
        stored = samples((ASSETS / "sounds" / f"{sound.__name__}.wav").read_bytes())
        # Maths libraries may round a sample differently.
        assert samples(make_sounds.encode(sound())) == pytest.approx(stored, abs=1 / 32768)
