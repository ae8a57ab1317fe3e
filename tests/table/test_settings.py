import json

import pytest

from loveletter.engine import EDITIONS
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup, editions_for
from loveletter.table.storage.settings import Settings, load_settings, save_settings
from tests.table.tabletop import Disk, in_a_loop, seats


@in_a_loop
async def test_settings_names_and_house_rules_last():
    disk = Disk()
    assert await load_settings(disk) == Settings()
    for setup in (Setup((Seat("小美"), Seat("", "hard")), goal=1, face_up=True), Setup().seated(seats(8))):
        settings = Settings("zh-TW", notes=False, sound=True, vibration=False, flat=True, setup=setup)
        await save_settings(disk, settings)
        assert await load_settings(disk) == settings


@pytest.mark.parametrize("text", ["", "{", "[]", "7", "null", "[" * 100_000, "9" * 5000], ids=lambda t: t[:5])
@in_a_loop
async def test_unreadable_settings_are_the_defaults(text):
    assert await load_settings(Disk({"settings": text})) == Settings()


@pytest.mark.parametrize(
    "bad",
    [
        {"notes": "no"},
        {"language": 5},
        {"setup": []},
        {"setup": {"seats": [{"bot": "genius"}, {}]}},
        {"setup": {"seats": [{}] * 9, "edition": "premium", "goal": 99}},
        {"version": 3, "confetti": True},
    ],
    ids=str,
)
@in_a_loop
async def test_one_unreadable_setting_spoils_no_other(bad):
    disk = Disk({"settings": json.dumps({"sound": True, **bad})})
    assert await load_settings(disk) == Settings(sound=True)


def test_a_fifth_seat_moves_to_an_edition_that_fits():
    assert Setup().seated(seats(4)).edition is EDITIONS["classic"]
    assert Setup().seated(seats(5)).edition is EDITIONS["2019"]
    assert Setup(seats(6), EDITIONS["premium"]).seated(seats(5)).edition is EDITIONS["premium"]
    assert editions_for(7) == [EDITIONS["premium"]]
