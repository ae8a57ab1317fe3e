"""What a released version saved keeps opening, and means what it meant."""

import json
from pathlib import Path

import pytest

from loveletter.app.transfer.files import export_history
from loveletter.formats.match import VERSION
from loveletter.table.history.store import History
from loveletter.table.history.summary import summary_of
from loveletter.table.scenes import Result, Turn
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from loveletter.table.storage import document
from loveletter.table.storage.settings import Settings, load_settings
from loveletter.text.words import words_for
from tests.engine.arrange import COUNT, GUARD, HANDMAID, PRINCE, SPY
from tests.table.tabletop import (
    READER,
    Disk,
    exports,
    finished,
    going_on,
    imports,
    in_a_loop,
    matches_in,
    opened_evening,
    opened_tab,
    recap,
    scenes_to_the_end,
)

ROOT = Path(__file__).parents[2]


def untimed(export):
    """An export gives a time to the matches of earlier formats."""
    return [saved._replace(finished_at="") for saved in matches_in(export.encode())]


def sample(name):
    return (ROOT / "tests/data/saves" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("edition", "kind", "seat", "hand", "tokens", "looks"),
    [
        ("classic", Result, 1, (PRINCE,), (1, 0, 0), ((4, 0),)),
        ("2019", Turn, 1, (HANDMAID, SPY, GUARD), (0, 0, 0, 2), ((7, 0),)),
        ("premium", Turn, 5, (COUNT,), (0, 0, 2, 1, 0, 0), ((21, 0),)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@in_a_loop
async def test_a_match_of_version_1_opens_where_it_was_left(edition, kind, seat, hand, tokens, looks):
    table = await opened_tab(Disk({"match": sample(f"v1-{edition}.json")}))
    cover, public = table.scene, table.scene.public
    assert (cover.addressee, cover.seal_broken, table.damage) == (seat, True, None)
    assert (public.round, public.tokens, public.looks) == (2, tokens, looks)
    assert public.seats[:3] == (Seat("Mei"), Seat("小明"), Seat("Zoë", "normal"))
    await table.open(cover)
    assert (type(table.scene), table.scene.hand) == (kind, hand)
    assert recap(table.scene)[-1].public == "Mei looked in their own letter."
    assert [scene async for scene in scenes_to_the_end(table)][-1].winners


@pytest.mark.parametrize("kind", ["classic", "2019", "premium", "asked", "original"])
def test_what_is_written_changes_only_with_the_version(kind):
    text = sample(f"v{VERSION}-{kind}.json")
    assert document.write(READER.saved(text)) == text


@in_a_loop
async def test_settings_of_version_1():
    setup = Setup((Seat("小美"), Seat("", "hard")), goal=3, face_up=True)
    assert await load_settings(Disk({"settings": sample("v1-settings.json")})) == Settings(
        "zh-TW", notes=False, sound=True, vibration=False, flat=True, bots_setup=setup
    )


@in_a_loop
async def test_a_history_of_version_1_and_its_export():
    history = History(Disk(json.loads(sample("v1-history-storage.json"))), READER)
    summaries = await history.summaries()
    assert [(one.edition.name, one.date, one.tokens) for one in summaries] == [
        ("2019", "2026-02-14", (0, 0, 1, 0)),
        ("classic", "2026-02-14", (0, 0, 1)),
    ]
    exported = sample("v1-history.jsonl")
    assert [READER.saved(line) for line in exported.splitlines()] == [
        await history.open(one) for one in summaries
    ]
    (text,) = await export_history(history, going_on)
    assert untimed(text) == untimed(exported)
    evening = await opened_evening(Disk(json.loads(sample("v1-history-storage.json"))))
    assert (await imports(evening, exported))[:3] == (0, 2, 0)


@in_a_loop
async def test_a_history_of_version_1_takes_more_matches_and_keeps_its_own():
    entries = json.loads(sample("v1-history-storage.json"))
    history = History(disk := Disk(entries), READER)
    before = await history.summaries()
    await history.add(finished(id=before[0].id))
    assert (await History(disk, READER).summaries())[2:] == before[1:]
    assert len(await history.summaries()) == 3
    assert all(disk.entries[key] == text for key, text in entries.items())


@pytest.mark.parametrize(
    ("edition", "facts"),
    [
        (
            "classic",
            {"absent": (1,), "away": (1,), "minded": (0,), "last_round": True, "crests": (0, 1, 2, 3)},
        ),
        ("2019", {"winners": (2,), "finished_early": True}),
        ("premium", {"play_off": (0, 3), "absent": (1, 2, 4), "away": (), "won": False}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@in_a_loop
async def test_a_match_of_version_2_opens_where_it_was_left(edition, facts):
    table = await opened_tab(Disk({"match": sample(f"v2-{edition}.json")}))
    assert {name: getattr(table.scene.public, name) for name in facts} == facts
    assert [scene async for scene in scenes_to_the_end(table)][-1].winners


@in_a_loop
async def test_a_storage_of_version_2_and_its_export():
    entries, exported = json.loads(sample("v2-storage.json")), sample("v2-history.jsonl")
    evening, new = await opened_evening(disk := Disk(entries)), await opened_evening(Disk())
    assert {one.name: one.preferences.hints for one in evening.players.listed} == {"Mei": None, "Theo": True}
    assert evening.latest is evening.bots and evening.friends.running
    assert (await load_settings(disk)).bots_setup.seats[1].rival == "wren"
    await imports(new, exported)
    for standings in (await evening.read_history(), await new.read_history()):
        assert [(row.player.name, row.won, row.played) for row in standings.everyone] == [
            ("Theo", 1, 2),
            ("Mei", 0, 2),
        ]
        assert standings.rival("pip", standings.everyone[1].player.id).played == 1
    assert untimed(await exports(evening)) == untimed(exported) and disk.entries == entries


@in_a_loop
async def test_a_storage_of_version_3_and_its_export():
    entries, exported = json.loads(sample("v3-storage.json")), sample("v3-history.jsonl")
    evening, new = await opened_evening(disk := Disk(entries)), await opened_evening(Disk())
    await imports(new, exported)
    for standings in (await evening.read_history(), await new.read_history()):
        assert {row.player.name: row.played for row in standings.everyone} == {"Mei": 2, "Theo": 2, "Ada": 1}
    assert await exports(evening) == exported and disk.entries == entries


@in_a_loop
async def test_the_original_and_the_daily_letters_of_version_3():
    match = READER.saved(sample("v3-original.json")).match
    assert match.round.falling and any(round_.over and not round_.winners for round_ in match.rounds)
    evening = await opened_evening(Disk(json.loads(sample("v3-letters-storage.json"))))
    assert {day.isoformat(): tries for day, tries in evening.letters.items()} == {
        "2026-12-30": ("o", "xo", ""),
        "2026-12-31": ("", "", "x"),
    }


def test_the_digest_of_an_ending_never_changes():
    """Stored results carry it, and would no longer be known for their matches."""
    assert summary_of(READER.saved(sample("v1-history.jsonl").splitlines()[0])).ending == "27d3c48e18ae7128"


def test_the_manuals_example_is_what_the_app_writes():
    example = (ROOT / "docs/saves.md").read_text("utf-8").split("```json")[1].split("```")[0]
    assert json.loads(document.write(READER.saved(example))) == json.loads(example)


def test_a_name_that_a_later_language_gives_to_an_unnamed_seat_still_opens():
    match, name = json.loads(sample("v1-classic.json")), words_for("ja").name("", 1)
    match["seats"][0]["name"], match["seats"][1]["name"] = name, ""
    assert READER.saved(json.dumps(match)).seats[0].name == name
