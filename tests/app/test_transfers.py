"""An import only adds, and whatever is exported can be imported."""

import datetime
import json
from pathlib import Path
from random import Random

import pytest

from loveletter.app.transfer import files as transfers
from loveletter.app.transfer.files import LIMIT, Imported, export_history, file_name
from loveletter.engine import LoveLetterError
from loveletter.table.evening import Evening
from loveletter.table.history.store import History
from loveletter.table.history.summary import summary_of, write_result
from loveletter.table.storage import document
from loveletter.table.storage.texts import StorageError
from loveletter.text.errors import describe
from loveletter.text.words import words_for
from tests.engine.forms import FORMS
from tests.table.tabletop import READER, Disk, begun, finished, imports, in_a_loop, matches_in

FILES = Path(__file__).parents[1] / "data/files"
OWN, NEWER = ((FILES / f"history-{name}.jsonl").read_bytes() for name in ("own-30", "newer-50"))
WON, RUNNING = document.write(finished()), document.write(begun())
RESULT = json.loads(write_result(summary_of(finished())))
PLAYERS = {"format": "loveletter-players", "version": 2, "players": []}


class Device:
    def __init__(self, cancels_at=2):
        self.disk, self.shares, self.cancels_at = Disk(), [], cancels_at
        self.evening = Evening(self.disk, READER, Random(0))
        self.history = self.evening.history

    async def progress(self, done):
        self.shares.append(done)
        return done < self.cancels_at

    async def imports(self, data):
        return await imports(self.evening, data, self.progress)

    async def exports(self):
        return await export_history(self.history, self.progress)

    async def listed(self):
        return await History(self.disk, READER).summaries()


async def refusal(data):
    device = Device()
    with pytest.raises(LoveLetterError) as caught:
        await device.imports(data)
    assert device.disk.entries == {}
    return caught.value


@pytest.fixture
def always_reporting(monkeypatch):
    monkeypatch.setattr(transfers, "REPORT_EVERY", 0)


@in_a_loop
async def test_an_import_only_adds_and_counts_what_was_there():
    device = Device()
    assert await device.imports(OWN) == Imported(30, 0, 0, None, False)
    own = await device.listed()
    assert await device.imports(NEWER + OWN + NEWER) == Imported(50, 80, 0, None, False)
    assert (await device.listed())[50:] == own


@in_a_loop
async def test_both_endings_of_a_match_are_kept_and_a_lone_one_goes_to_the_history():
    device, endings = Device(), [(FILES / f"one-match-ending-{one}.json").read_text("utf-8") for one in "ab"]
    assert [(await device.imports(text))[:2] for text in endings * 2] == [(1, 0), (1, 0), (0, 1), (0, 1)]
    (text,) = await device.exports()
    assert [one.match for one in matches_in(text.encode())] == [
        READER.saved(one).match for one in endings[::-1]
    ]


@in_a_loop
async def test_a_lone_unfinished_match_is_given_back_as_are_bare_rounds():
    device = Device()
    for text in (RUNNING, f"[{RUNNING}]"):
        assert (await device.imports(text))._replace(seats=()) == begun()._replace(seats=())
    assert (
        await device.imports(json.dumps(json.loads(RUNNING)["rounds"]))
    ).match.rounds == begun().match.rounds
    assert device.disk.entries.keys() == {"players"}


@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"an exported match", "full-width letters"}))
@in_a_loop
async def test_a_history_is_read_however_it_was_saved(form):
    device, values = Device(), [json.loads(WON) | {"id": "other"}, RESULT]
    assert await device.imports(FORMS[form](values)) == Imported(2, 0, 0, None, False)
    assert await device.imports(WON) == Imported(0, 1, 0, None, False)


@in_a_loop
async def test_what_is_refused_is_counted_and_the_first_is_named():
    lines = ["My matches", WON.replace('"guard"', '"wizard"', 1), RUNNING, WON]
    imported = await Device().imports("\n".join(lines))
    assert imported[:3] == (1, 0, 3)
    assert (imported.problem.cause, imported.problem.place) == ("not_json", {"line": 1})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{RUNNING}\n{RUNNING}", "several_matches"),
        (f"{RUNNING}\nSent from my phone", "not_json"),
        (WON.replace('"goal"', "goal"), "not_json"),
        (WON.replace('"version":3', '"version":4'), "newer_version"),
        (WON.ljust(LIMIT + 1), "too_large"),
        (json.dumps(RESULT | {"version": 4}), "newer_version"),
        (json.dumps(RESULT | {"tokens": [0, 0, 0]}), "wrong_value"),
        (json.dumps(RESULT | {"tokens": [1, 0]}), "wrong_value"),
        (json.dumps(RESULT | {"winners": [3]}), "wrong_value"),
        (json.dumps(RESULT | {"uncredited": [-1]}), "wrong_value"),
        (json.dumps(PLAYERS | {"version": 4}), "newer_version"),
        (json.dumps(PLAYERS | {"players": [{"name": " "}]}), "wrong_value"),
        (json.dumps(PLAYERS | {"players": [{"name": "Mei", "crest": 8}]}), "wrong_value"),
        (json.dumps(PLAYERS | {"players": [{"name": "x" * 17}]}), "name_too_long"),
        (json.dumps(PLAYERS | {"former": [{"id": "../match"}]}), "wrong_value"),
        (json.dumps(RESULT | {"id": "../match"}), "wrong_value"),
        (json.dumps(RESULT | {"seats": [{"name": "x" * 17}, {}, {}]}), "name_too_long"),
    ],
    ids=lambda value: value[-16:],
)
@in_a_loop
async def test_a_file_of_ours_that_cannot_be_read_gives_its_own_cause(text, cause):
    assert (await refusal(text)).cause == cause


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "not_text"),
        (b"\xff\xd8".ljust(LIMIT + 1), "too_large"),
        (b"%PDF-1.7\n1 0 obj\n[0 0 612 792]\n", "not_json"),
        (b'{"name": "shopping", "deck": [], "rounds": [1]}', "field_missing"),
        (b'{"format": "chess", "version": 1}', "wrong_value"),
        (b'{"name": "sho', "cut_short"),
        (b"[1, 2]", "not_an_object"),
        (b"", "no_rounds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@in_a_loop
async def test_any_other_file_is_not_a_match_and_the_technical_cause_follows(data, cause):
    error = await refusal(data)
    assert describe(error, words_for("en")) == "This is not a Love Letter match."
    assert error.__cause__.cause == cause


@pytest.mark.parametrize(("value", "count"), [({}, 1000), ({"a": "x" * 500_000}, 3)], ids=["many", "large"])
@in_a_loop
async def test_a_long_file_of_something_else_is_not_read_to_its_end(value, count):
    assert (await refusal(f"{json.dumps(value)}\n" * count + WON)).cause == "not_a_match"


@in_a_loop
async def test_an_export_that_is_cut_anywhere_is_incomplete():
    data = WON.replace("Mei", "小明").encode()
    assert {(await refusal(data[:end])).cause for end in range(1, len(data))} == {"incomplete"}
    imported = await Device().imports(OWN[:-100])
    assert (*imported[:3], imported.problem.cause, imported.problem.place) == (
        29,
        0,
        1,
        "incomplete",
        {"line": 30},
    )


@in_a_loop
async def test_matches_are_written_in_batches_and_keep_their_order(monkeypatch):
    monkeypatch.setattr(transfers, "BATCH", 20)
    device, writes = Device(), []
    write = device.disk.write
    device.disk.write = lambda changes, expect: (
        writes.append(sum(key.startswith("history.") for key in changes)) or write(changes, expect)
    )
    lines = [json.dumps(json.loads(WON) | {"id": f"m{number}"}) for number in range(50)]
    await device.imports("\n".join(lines))
    assert writes == [0, 20, 20, 10]  # the players come first
    assert [one.id for one in await device.listed()] == [f"m{number}" for number in range(50)]


@pytest.mark.usefixtures("always_reporting")
@in_a_loop
async def test_a_cancelled_import_keeps_what_it_had_read_and_a_cancelled_export_gives_nothing():
    device = Device(cancels_at=0.5)
    imported = await device.imports(OWN)
    assert imported.stopped and 10 < imported.new < 20
    assert imported.new == len(await device.listed()) == len(device.shares)
    assert device.shares == sorted(device.shares)
    assert await device.exports() is None


@in_a_loop
async def test_a_full_storage_takes_what_fits_and_gives_up_no_replay_for_it():
    device = Device()
    await device.imports(OWN)
    device.disk.room = device.disk.used + 10_000
    imported, listed = await device.imports(NEWER), await device.listed()
    assert imported.full and not imported.stopped and imported.new == len(listed) - 30
    assert all(one.replay for one in listed) and device.disk.room - device.disk.used < 1500
    with pytest.raises(StorageError):
        await device.imports(NEWER)


@in_a_loop
async def test_a_history_too_large_for_one_file_goes_in_several_that_can_each_be_imported(monkeypatch):
    device, other = Device(), Device()
    await device.imports(OWN.replace(b"Mei", "小美小美小美小美小美".encode()))
    monkeypatch.setattr(transfers, "LIMIT", 5000)
    texts = await device.exports()
    assert len(texts) > 3 and await other.exports() == []
    for text in texts:
        await other.imports(text)
    assert await other.listed() == await device.listed()


@in_a_loop
async def test_results_without_moves_survive_an_export_and_a_match_brings_its_moves_back():
    device, other = Device(), Device()
    await other.imports(OWN)
    await device.imports(write_result((await other.listed())[-1]))
    await device.history.add(finished(id="new", date="2030-01-01"))
    other = Device()
    (text,) = await device.exports()
    assert (await other.imports(text))[:3] == (2, 0, 0) and (await device.imports(text))[:3] == (0, 2, 0)
    assert await other.listed() == await device.listed() and not (await other.listed())[-1].replay
    assert (await other.imports(OWN))[:3] == (29, 1, 0)
    assert all([(await other.history.open(one)).match.winners for one in await other.listed()])


@in_a_loop
async def test_a_damaged_match_is_exported_as_its_result():
    device, other = Device(), Device()
    await device.imports(WON)
    (summary,) = await device.listed()
    device.disk.entries[f"history.{summary.id}"] = WON[:50]
    await other.imports(*await device.exports())
    assert await other.listed() == [summary._replace(replay=False)]


def test_two_exports_on_one_day_have_different_names():
    now = datetime.datetime(2026, 2, 14, 9, 5, 7)
    assert file_name("match", now) == "love-letter-match-2026-02-14-090507.json"
    assert file_name("history", now.replace(second=8), 2) == "love-letter-history-2026-02-14-090508-2.jsonl"
