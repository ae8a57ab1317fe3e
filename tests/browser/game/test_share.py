"""The picture of a result."""

import io

from PIL import Image, ImageStat

from tests.browser.game.errands import downloaded
from tests.browser.game.points import stage
from tests.staging import staged


def test_with_no_share_sheet_the_picture_is_saved_whole_and_can_be_taken_again(player):
    stage(player, staged(lambda saved: saved.concluded))
    player.press("share")
    for _ in range(2):
        player.rest()
        picture = Image.open(io.BytesIO(downloaded(player, "share.picture")))
        assert (picture.format, picture.width) == ("PNG", 1080) and picture.height > 1080
        assert min(ImageStat.Stat(picture.convert("RGB")).stddev) > 15
