"""A player is a person, not a name. Each of these files once gave wrong standings."""

from pathlib import Path
from random import Random

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen
from loveletter.table.people.who_is_who import NEW, REMOVED
from loveletter.table.seat import Seat
from loveletter.text.log import seat_names
from tests.app.rig import App
from tests.app.test_director import play_out
from tests.table.tabletop import exports, in_a_loop

FILES = Path(__file__).parents[1] / "data/people"


async def offer(app, name):
    app.device.file = (FILES / name).read_bytes() if isinstance(name, str) else name
    await app.do(do.ImportFile(), do.Touched())
    asked = app.sheet(do.WhoIsWhoSheet)
    return (
        {one.name: app.evening.players.label(one.guess) or one.guess for one in asked.doubts} if asked else {}
    )


async def take(app, *names):
    """Imports each with one touch on Import, if it is asked for."""
    for name in names:
        if await offer(app, name):
            await app.do(do.AcceptImport(), do.Touched())
        await app.do(do.CloseSheet(do.Message))
    return app


async def having(*names):
    return await take(await App.started(), *names)


async def wins(app):
    return {row.player.name: row.won for row in (await app.evening.read_history()).everyone}


async def page(app, name):
    return (await app.evening.read_history()).page(app.evening.players.named(name).id)


def name_it(request, name):
    return do.OpenSheet(do.NameSheet(request)), do.GiveName(name)


def seated(app):
    return [seat.name for seat in app.table.everyone]


@in_a_loop
async def test_samantha_who_was_first_typed_as_sam_is_not_another_phones_sam():
    app = await having("two-sams-other-phone.jsonl")
    assert await offer(app, "two-sams.jsonl") == {"Samantha": NEW, "Theo": NEW, "Sam": "Sam"}
    await app.do(do.AcceptImport(), do.Touched())
    assert await wins(app) == {"Samantha": 3, "Ada": 1, "Sam": 0}
    assert await offer(app, "two-sams.jsonl") == {} and (await wins(app))["Samantha"] == 3
    assert await wins(await having((await exports(app.evening)).encode())) == await wins(app)


@in_a_loop
async def test_nothing_is_stored_until_the_question_is_answered_and_a_guess_can_be_changed():
    app = await having("two-sams-other-phone.jsonl")
    before = dict(app.device.storage.entries)
    await offer(app, "two-sams.jsonl")
    await app.do(do.CloseSheet())
    assert app.device.storage.entries == before
    await offer(app, "two-sams.jsonl")
    samantha = app.sheet(do.WhoIsWhoSheet).doubts[0].id
    await app.do(do.AnswerWho(samantha, app.evening.players.named("Sam").id), do.AcceptImport(), do.Touched())
    assert await wins(app) == {"Sam": 3, "Ada": 1, "Sam 2": 0}


@in_a_loop
async def test_paul_a_is_not_paula():
    app = await having("paula.jsonl")
    await app.do(do.Go("new_game"), do.RenameSeat(0, "Paul A"), do.RenameSeat(1, "Paul B"), do.Start())
    assert seated(app) == ["Paul A", "Paul B"] and len(app.evening.players.listed) == 4


@in_a_loop
async def test_renaming_theo_and_giving_his_seat_to_ada_are_two_things():
    renamed, replaced = [await having("theo-won-three.jsonl", "between-rounds.json") for _ in range(2)]
    await renamed.do(*name_it(do.RenamePlayer("Theo", renamed.table.everyone[1].identity), "Ada"))
    await replaced.do(*name_it(do.TakeSeat("", 1), "Ada"))
    assert seated(renamed) == seated(replaced) == ["Mei", "Ada"]
    assert (await wins(renamed), await wins(replaced)) == ({"Ada": 3, "Mei": 0}, {"Theo": 3, "Mei": 0})


@in_a_loop
async def test_a_running_match_finds_the_player_who_has_been_renamed_since():
    app = await having("renamed-history.jsonl")
    await app.do(*name_it(do.RenamePlayer("Mei", app.evening.players.named("Mei").id), "Mei Lin"))
    await take(app, "renamed-match.json")
    assert seated(app) == [player.name for player in app.evening.players.listed] == ["Mei Lin", "Theo"]


@in_a_loop
async def test_the_matches_of_one_day_keep_their_order_whichever_file_comes_first():
    files = ("same-day-1.jsonl", "same-day-2.jsonl")
    for app in (await having(*files), await having(*files[::-1])):
        assert [(await page(app, name)).streak for name in ("Mei", "Theo")] == [2, 0]


@in_a_loop
async def test_a_match_counts_from_when_it_finished_and_not_from_when_it_began():
    for seed in range(20):
        app = await having("mei-won-two.jsonl", "begun-earlier.json")
        end = (await play_out(app, Random(seed))).end
        if end.winners == (1,) and (await page(app, "Mei")).record.played == 3:
            assert (await page(app, "Mei")).streak == 0
            return
    raise AssertionError("Mei never lost")


@in_a_loop
async def test_whoever_had_no_turn_has_no_result():
    app = await having("between-rounds.json")
    await app.do(*name_it(do.Join(""), "Ada"), do.NextRound(app.table.scene))
    await app.do(do.FinishNow())
    assert (await wins(app)).keys() == {"Mei", "Theo"} and (await page(app, "Ada")).record == (0, 0)


@in_a_loop
async def test_a_rival_who_had_no_turn_does_not_set_the_level():
    app = await having("against-pip.json")
    await app.do(do.SeatBot(Seat.of_rival("vesper")))
    await app.do(do.NextRound(app.table.scene), do.FinishNow())
    record = await page(app, "Mei")
    assert (record.levels, record.rivals) == ({"easy": (1, 1)}, {"pip": (1, 0, 1)})


@in_a_loop
async def test_a_seated_player_cannot_be_removed_and_one_who_was_removed_is_not_brought_back():
    app = await having("between-rounds.json")
    theo = app.evening.players.named("Theo")
    await app.do(do.RemovePlayer(theo.id))
    assert "Theo has a seat" in app.sheet(do.Message).body and theo in app.evening.players.listed
    await app.do(do.CloseSheet(), do.FinishNow(), do.RemovePlayer(theo.id))
    assert isinstance(app.screen, MatchEndScreen) and seated(app) == ["Mei", ""]
    assert await offer(app, "theo-won-three.jsonl") == {} and await wins(app) == {"Mei": 1}
    other_phone = (FILES / "paula.jsonl").read_bytes().replace(theo.id.encode(), b"p-0123")
    assert (await offer(app, other_phone))["Theo"] == REMOVED


@in_a_loop
async def test_rivals_shows_the_record_of_whoever_is_playing():
    app = await having("mei-beat-three.jsonl")
    for name, beaten in (("Theo", 0), ("Mei", 3)):
        await app.do(do.OpenRivals(), *name_it(do.PlayAs(""), name))
        assert sum(record.won for record in app.sheet(do.RivalsSheet).records.values()) == beaten


@in_a_loop
async def test_a_match_in_which_one_friend_sits_out_is_still_the_match_with_friends():
    app = await App.started()
    await app.do(do.PlayBots())
    await take(app, "one-sits-out.json")
    assert app.table is app.evening.friends and app.evening.bots.running and not app.sheets
    await take(app, "between-rounds.json")
    assert (app.sheet(do.Question).player, app.sheet(do.Question).other) == ("Mei, Theo and Pip", "Round 1")


@in_a_loop
async def test_renaming_to_another_players_name_offers_the_merge_which_can_be_undone():
    app = await having("paula.jsonl", "two-sams-other-phone.jsonl")
    ada, before = app.evening.players.named("Ada"), await wins(app)
    await app.do(do.EditPlayer("Ada"), *name_it(do.RenamePlayer("Ada", ada.id), "sam"))
    assert app.sheet(do.NameSheet).problem.cause == "have_met"
    await app.do(do.GiveName("Paula"))
    await app.do(do.Agree(app.sheet(do.Question).action))
    assert "Ada" not in await wins(app) and app.sheet(do.PlayerSheet).merged == ((ada.id, "Ada"),)
    await app.do(do.SeparatePlayer(ada.id, "Ada"))
    assert await wins(app) == before


@in_a_loop
async def test_a_person_may_be_called_pip():
    app = await App.started()
    await app.do(*name_it(do.PlayAs(""), "Pip"), do.PlayBots())
    assert seat_names(app.state.say, app.table.everyone) == ("Pip", "Pip (bot)")


@in_a_loop
async def test_newcomers_get_crests_of_their_own_and_keep_them_through_a_merge_that_is_undone():
    app = await having("two-sams-other-phone.jsonl", "two-sams.jsonl")
    before = {player.name: player.crest for player in app.evening.players.listed}
    assert len(set(before.values())) == len(before) == 4
    theo, ada = (app.evening.players.named(name).id for name in ("Theo", "Ada"))
    await app.do(do.SetCrest(theo, 7), do.MergePlayer(theo, ada))
    again = await App.started(storage=app.device.storage)
    await again.do(do.SeparatePlayer(theo, "Theo"))
    assert again.evening.players.named("Theo").crest == 7


@in_a_loop
async def test_removing_a_seated_player_is_refused_before_it_is_asked_about():
    app = await having("theo-won-three.jsonl", "between-rounds.json")
    await app.do(do.AskToRemove(app.evening.players.named("Theo").id))
    assert app.sheets == [do.Message]
