"""Players last, and a change to one shows in every match."""

from random import Random

import pytest

from loveletter.engine import Malformed
from loveletter.table.people import names
from loveletter.table.people.players import Preferences
from loveletter.table.seat import Seat, crests_of
from loveletter.table.setup import Setup
from loveletter.table.storage.texts import StorageError
from tests.table.tabletop import (
    Disk,
    company,
    exports,
    imports,
    in_a_loop,
    opened_evening,
    played,
    step,
    stored,
)


def listed(evening):
    return [player.name for player in evening.players.listed]


async def tally(evening):
    return {row.player.name: row.played for row in (await evening.read_history()).everyone}


async def after(*groups, disk=None):
    evening = await opened_evening(disk or Disk())
    for seed, group in enumerate(groups):
        await played(evening, company(*group, seed=seed, goal=3))
    return evening


def id_of(evening, name):
    return evening.players.named(name).id


@in_a_loop
async def test_names_that_read_the_same_are_one_player_and_guests_and_bots_are_none():
    evening = await after(["Mei", "Theo"], ["mei", "", Seat("Zoë", "easy")], ["Ｍｅｉ", "Player 2"])
    assert listed(evening) == ["Mei", "Theo"] and await tally(evening) == {"Mei": 3, "Theo": 1}
    assert [seat.name for seat in evening.friends.everyone] == ["Mei", ""]


def test_the_id_that_a_name_stands_for_never_changes():
    assert names.first_id("Mei") == names.first_id("ｍｅｉ") == names.first_id("M ei") == "7717a57ec3d7"


@in_a_loop
async def test_a_rename_shows_everywhere_and_rewrites_no_finished_match():
    evening = await after(["Mie", "Theo"], ["Theo", "Mie"], disk=(disk := Disk()))
    await evening.take_up(company("Mie", Seat.of_rival("pip")))
    history = {key: text for key, text in disk.entries.items() if key.startswith(("history", "result"))}
    await evening.people.rename(id_of(evening, "Mie"), " Mei ")
    evening = await opened_evening(disk)
    assert await tally(evening) == {"Mei": 2, "Theo": 2} and history.items() < disk.entries.items()
    assert evening.bots.everyone[0].name == (await evening.read_history()).friends[0].seats[1].name == "Mei"


@in_a_loop
async def test_a_name_that_was_given_up_is_a_new_players():
    evening = await after(["Mei", "Theo"])
    await evening.people.rename(id_of(evening, "Mei"), "May")
    await played(evening, company("Mei", "Theo", seed=1, goal=3))
    assert await tally(evening) == {"May": 1, "Mei": 1, "Theo": 2}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("theo", "names_alike"),
        ("zoë", "names_alike"),
        ("Player 7", "names_alike"),
        (" ", "wrong_value"),
        ("x" * 17, "name_too_long"),
    ],
)
@in_a_loop
async def test_a_rename_that_is_refused_changes_nothing(name, cause):
    evening = await after(["Mei", "Theo"], disk=(disk := Disk()))
    await evening.take_up(company("Mei", Seat("Zoë", "easy")))
    before = dict(disk.entries)
    with pytest.raises(Malformed) as error:
        await evening.people.rename(id_of(evening, "Mei"), name)
    assert error.value.cause == cause and disk.entries == before


@in_a_loop
async def test_merges_add_up_and_each_can_be_undone_in_one_write():
    evening = await after(["Teo", "Mei"], ["Theeo", "Mei"], ["Theo", "Mei"], disk=(disk := Disk()))
    teo, theeo, theo = (id_of(evening, name) for name in ("Teo", "Theeo", "Theo"))
    await evening.people.merge(teo, theeo)
    await evening.people.merge(theeo, theo)
    evening = await opened_evening(disk)
    assert listed(evening) == ["Mei", "Theo"] and await tally(evening) == {"Theo": 3, "Mei": 3}
    before = dict(disk.entries)
    await evening.people.separate(theeo, "Theeo")
    assert await tally(evening) == {"Theo": 1, "Theeo": 2, "Mei": 3}
    assert [key for key, text in disk.entries.items() if before.get(key) != text] == ["players"]


@pytest.mark.parametrize("finished", [False, True])
@in_a_loop
async def test_two_who_have_sat_in_one_match_cannot_be_merged(finished):
    evening = await after(["Mei", "Theo"], ["Ada", "Jun"]) if finished else await after()
    await evening.take_up(company("Ada", "Jun") if finished else company("Mei", "Theo"))
    with pytest.raises(Malformed, match="have met"):
        await evening.people.merge(id_of(evening, "Mei"), id_of(evening, "Theo"))
    assert listed(evening)[:2] == ["Mei", "Theo"]


@in_a_loop
async def test_two_devices_give_one_name_different_ids():
    one, other = await after(["Sam", "Mei"]), await after(["Sam", "Mei"])
    assert not {player.id for player in one.players.listed} & {player.id for player in other.players.listed}


@in_a_loop
async def test_a_seat_of_a_finished_match_is_given_to_someone_else_here_and_on_the_next_phone():
    evening, other = await after(["Mei", "Theo"], ["Mei", "Theo"]), await after()
    await imports(other, await exports(evening))
    await evening.people.give_seat((await evening.history.summaries())[0], 1, "Ada")
    with pytest.raises(Malformed, match="names alike"):
        await evening.people.give_seat((await evening.history.summaries())[0], 0, "Ada")
    assert (await imports(other, await exports(evening)))[:2] == (0, 2)
    assert await tally(evening) == await tally(other) == {"Mei": 2, "Theo": 1, "Ada": 1}


@pytest.mark.parametrize(("moves", "credited"), [(0, "Ada"), (3, "Ada"), (200, "Theo")])
@in_a_loop
async def test_the_result_of_a_seat_that_changes_hands_goes_to_whoever_played_most_of_it(moves, credited):
    table, rng = (
        await (evening := await after(disk=(disk := Disk()))).take_up(company("Mei", "Theo", goal=5)),
        Random(0),
    )
    for _ in range(moves):
        if max(table.scene.public.tokens) < 4:
            await step(table, rng)
    await evening.people.hand_over(table, 1, "Ada")
    table = (evening := await opened_evening(disk)).friends
    while max(table.scene.public.tokens) < 5:
        await step(table, rng)
    assert await tally(evening) == {"Mei": 1, credited: 1} and listed(evening) == ["Mei", "Theo", "Ada"]


@in_a_loop
async def test_a_removed_player_is_a_guest_in_the_history_and_their_name_starts_afresh():
    evening = await after(["Mei", "Theo"], disk=(disk := Disk()))
    setup = stored(disk).setup
    await evening.people.remove(id_of(evening, "Theo"))
    assert await tally(evening) == {"Mei": 1} and listed(evening) == ["Mei"]
    assert (await evening.read_history()).friends[0].seats[1].name == ""
    assert [seat.name for seat in evening.players.current(setup).seats] == ["Mei", ""]
    await played(evening, company("Mei", "Theo", seed=1, goal=3))
    assert await tally(evening) == {"Mei": 2, "Theo": 1}


@in_a_loop
async def test_a_remembered_group_seats_a_merged_player_once():
    evening = await after(["Teo", "Mei"], ["Theo", "Mei"])
    setup = Setup(tuple(evening.players.named(name).seat for name in ("Teo", "Theo")))
    await evening.people.merge(id_of(evening, "Teo"), id_of(evening, "Theo"))
    assert [seat.name for seat in evening.players.current(setup).seats] == ["Theo", ""]


@in_a_loop
async def test_a_crest_and_preferences_last_and_no_two_at_a_table_share_a_crest():
    evening = await after(["Mei", "Theo"], disk=(disk := Disk()))
    for name in ("Mei", "Theo"):
        await evening.people.set_crest(id_of(evening, name), 5)
    await evening.people.prefer(
        id_of(evening, "Theo"), own := Preferences("zh-TW", 150, notes=False, hints=True)
    )
    evening = await opened_evening(disk)
    assert evening.friends.scene.public.crests == (5, 1)
    public = (await evening.take_up(company("", "Theo", "Mei", "Ada"))).scene.public
    assert public.crests[1] == 5 and len(set(public.crests)) == 4
    assert [evening.players.preferences(seat) == own for seat in public.seats] == [False, True, False, False]


def test_a_seat_without_a_crest_has_that_of_its_number_if_it_is_free():
    assert crests_of([Seat(), Seat(), Seat(crest=0), Seat(crest=0)]) == (2, 1, 0, 3)


@in_a_loop
async def test_two_tabs_lose_none_of_each_others_players():
    first, second = await opened_evening(disk := Disk()), await opened_evening(disk)
    await first.take_up(company("Mei", "Theo"))
    await second.take_up(company("Ada", Seat.of_rival("pip")))
    await first.catch_up()
    assert listed(first) == ["Mei", "Theo", "Ada"] and first.bots.running


@in_a_loop
async def test_players_who_could_not_be_stored_are_found_in_the_history():
    disk = Disk()
    disk.unreadable = {"players"}
    evening = await after(["Mei", "Theo"], disk=disk)
    with pytest.raises(StorageError):
        await evening.people.rename(id_of(evening, "Mei"), "May")
    disk.unreadable = set()
    assert await tally(evening) == {"Mei": 1, "Theo": 1}
    assert listed(await opened_evening(disk)) == ["Mei", "Theo"]


@pytest.mark.parametrize(
    "text", ["", "?", "[" * 100_000, '{"format":"loveletter-players","version":4}'], ids=len
)
@in_a_loop
async def test_an_unreadable_list_of_players_is_kept_aside_and_made_again(text):
    await after(["Mei", "Theo"], disk=(disk := Disk()))
    disk.entries["players"] = text
    evening = await opened_evening(disk)
    assert await tally(evening) == {"Mei": 1, "Theo": 1} and await evening.kept_aside() == [text]
