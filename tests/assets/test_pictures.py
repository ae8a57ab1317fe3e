import pytest
from PIL import Image, ImageChops, ImageStat

from loveletter.resources import ASSETS
from loveletter.ui.pictures import bitmap
from tools.make_pictures import render, sources

ADVICE = "run: python -m tools.make_pictures"


def on_night(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "#0F1A2E"), image.convert("RGBA")).convert("L")


def test_there_is_a_bitmap_of_each_picture_in_each_size_and_no_other():
    assert set((ASSETS / "art/rendered").rglob("*.webp")) == set(sources()), ADVICE


@pytest.mark.slow
def test_each_bitmap_still_looks_like_its_svg():
    def difference(path, svg, width):
        return ImageStat.Stat(
            ImageChops.difference(on_night(Image.open(path)), on_night(render(svg, width)))
        ).mean[0]

    assert [path.name for path, source in sources().items() if difference(path, *source) > 2.5] == [], ADVICE


def test_the_smallest_bitmap_that_needs_no_enlarging_is_chosen():
    chosen = [bitmap("portraits/guard", pixels) for pixels in (66, 150, 151, 450, 900)]
    assert chosen == [f"art/rendered/portraits/guard-{width}.webp" for width in (150, 150, 300, 600, 600)]
