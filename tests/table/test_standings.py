from pathlib import Path

from loveletter.app.transfer.files import export_history
from loveletter.engine import EDITIONS
from loveletter.table.history.standings import Standings, streak_in
from loveletter.table.history.summary import Summary
from loveletter.table.people.names import first_id as identity
from loveletter.table.people.players import Players, Preferences
from loveletter.table.seat import Seat
from tests.table.tabletop import (
    DATE,
    Disk,
    company,
    going_on,
    imports,
    in_a_loop,
    opened_evening,
    played,
)

UNNAMED_BOTS = (Path(__file__).parents[1] / "data/files/history-unnamed-bots.jsonl").read_bytes()
PIP, WREN = Seat.of_rival("pip"), Seat.of_rival("wren")
MEI, THEO = identity("Mei"), identity("Theo")


def result(*seats, winners=(0,)):
    seats = tuple(Seat(seat) if isinstance(seat, str) else seat for seat in seats)
    tokens = tuple(int(seat in winners) for seat in range(len(seats)))
    return Summary("", DATE, EDITIONS["classic"], seats, tokens, 1, winners)


def standings(*newest_first):
    return Standings(newest_first, Players())


def told(rows):
    return [(row.player and row.player.name, row.won, row.played) for row in rows]


def test_a_group_is_its_players_wherever_they_sit_and_no_bot_or_guest_tops_it():
    found = standings(
        result(PIP, "Mei", "Theo"),
        result("Ada", "Mei", "Theo"),
        result("", "Theo", "Mei"),
        result("Theo", "mei"),
        result("", ""),
    )
    pair, trio = found.groups
    assert (told(pair.rows), len(pair.matches)) == ([("Theo", 1, 3), ("Mei", 0, 3)], 3)
    assert [[player.name for player in group.leaders] for group in (pair, trio)] == [["Theo"], ["Ada"]]
    assert told(found.everyone) == [("Ada", 1, 1), ("Theo", 1, 4), ("Mei", 0, 4)]
    assert standings(result(PIP, "Mei", "Theo")).groups[0].leaders == ()


def test_head_to_head_counts_only_matches_that_both_played():
    found = standings(
        result("Mei", "Theo"),
        result("Mei", "Theo", "Ada"),
        result("Theo", "Mei"),
        result("Ada", "Mei", "Theo"),
        result("Mei", "Theo", winners=(0, 1)),
        result("Mei", "Ada"),
    )
    assert found.head_to_head(MEI, THEO)[1:] == (2, 1, 5) and found.head_to_head(THEO, MEI)[1:] == (1, 2, 5)


def test_games_against_bots_are_kept_apart_by_their_hardest_bot_and_by_rival():
    found = standings(
        result("Mei", PIP), result(WREN, PIP, "Mei"), result("", PIP), result("Mei", "Theo", PIP)
    )
    assert {level: told(rows) for level, rows in found.levels.items()} == {
        "easy": [(None, 1, 1), ("Mei", 1, 1)],
        "normal": [("Mei", 0, 1)],
    }
    assert [found.rival(*pair) for pair in (("pip", ""), ("pip", MEI), ("vesper", MEI))] == [
        (1, 0, 1),
        (1, 0, 2),
        (0, 0, 0),
    ]
    page = found.page(MEI)
    assert (page.record, page.levels) == ((1, 1), {"easy": (1, 1), "normal": (0, 1)})
    assert (page.rivals, len(page.matches)) == ({"pip": (1, 0, 2), "wren": (0, 1, 1)}, 3)


def test_a_streak_is_broken_only_by_a_loss_of_its_own_kind():
    won, lost = result("Mei", "Theo"), result("Theo", "Mei")
    found = standings(won, result(PIP, "Mei"), result("Ada", "Theo"), won, lost, won, won, won)
    page = found.page(MEI)
    assert (page.streak, page.best_streak, [one.opponent.name for one in page.opponents]) == (2, 3, ["Theo"])
    assert [streak_in(found.results(Seat("mei"), against_bots)) for against_bots in (False, True)] == [2, 0]
    assert standings(result("", PIP)).results(Seat(), against_bots=True) == []


@in_a_loop
async def test_unnamed_bots_and_a_guest_of_the_first_format_are_not_one_player():
    evening = await opened_evening(Disk())
    await imports(evening, UNNAMED_BOTS)
    found = await evening.read_history()
    assert [player.name for player in evening.players.listed] == ["Mei"]
    assert {
        level: [(row.player.name, row.played) for row in rows] for level, rows in found.levels.items()
    } == {level: [("Mei", 1)] for level in ("easy", "normal", "hard")}
    assert [(row.player.name, row.played) for row in found.everyone] == [("Mei", 1)]


@in_a_loop
async def test_one_export_carries_players_history_and_standings_to_a_new_phone():
    old, new = await opened_evening(Disk()), await opened_evening(Disk())
    for seed, seats in enumerate([("Mei", "Teo", "Jun"), ("Mei", "Theo"), ("Mei", PIP)]):
        await played(old, company(*seats, seed=seed))
    await old.take_up(company("Ada", "Theo"))
    mei, teo, theo, jun = (old.players.named(name).id for name in ("Mei", "Teo", "Theo", "Jun"))
    await old.people.merge(teo, theo)
    await old.people.remove(jun)
    await old.people.rename(mei, "小美")
    await old.people.prefer(mei, Preferences("zh-TW", 150, notes=False, hints=True))
    (text,) = await export_history(old.history, going_on)
    assert (await imports(new, text.encode()))[:3] == (3, 0, 0) and len(text.splitlines()) == 1 + 3
    before, after = await old.read_history(), await new.read_history()
    assert new.players == old.players and (after.groups, after.page(mei)) == (before.groups, before.page(mei))
