"""Around a match, as a host would go about it."""

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, ShowdownScreen, TurnScreen
from loveletter.table.people.players import Preferences
from loveletter.table.seat import Seat
from tests.app.rig import App
from tests.staging import NAMES, staged
from tests.table.tabletop import in_a_loop

BETWEEN_ROUNDS = staged(lambda saved: saved.addressee is None, NAMES[:3])
WON = staged(lambda saved: saved.concluded and saved.match.winners == (0,), NAMES[:2], goal=1)


def seated(app):
    return [seat.name or seat.rival for seat in app.table.everyone]


async def ended(app):
    await app.until(lambda: isinstance(app.screen, MatchEndScreen))
    return app.screen


@in_a_loop
async def test_new_game_opens_with_the_last_group_and_offers_the_others():
    app = await App.started(WON)
    await app.do(do.Go("new_game"), do.RenameSeat(0, "Ada"), do.RenameSeat(1, " ｍｅｉ"), do.Start())
    assert seated(app) == ["Ada", "Mei"]
    screen = await (await App.started(storage=app.device.storage)).do(do.Go("new_game"))
    assert [seat.name for seat in screen.form.setup.seats] == ["Ada", "Mei"]
    assert [player.name for player in screen.others] == ["Theo"]


@in_a_loop
async def test_a_player_renamed_from_new_game_is_renamed_in_the_form():
    app = await App.started()
    before = (await app.do(do.Go("new_game"), do.RenameSeat(0, "mie "), do.EditPlayer("mie "))).form
    player = app.sheet(do.PlayerSheet).player
    form = (await app.do(do.OpenSheet(do.NameSheet(do.RenamePlayer("", player.id))), do.GiveName("Mei"))).form
    assert [seat.name for seat in form.setup.seats] == ["Mei", ""] and not {*form.keys} & {*before.keys}


@in_a_loop
async def test_touching_a_new_names_crest_changes_nobodys():
    app = await App.started()
    keys = (await app.do(do.Go("new_game"), do.AddSeat())).form.keys
    before = (await app.do(*map(do.RenameSeat, keys, ("Mei", "Theo", "Ada")))).crests
    assert (await app.do(do.EditPlayer("Ada", before[2]))).crests == before
    assert app.sheet(do.PlayerSheet).player.crest == before[2]


@in_a_loop
async def test_touching_the_crest_of_a_name_that_is_too_long_says_so_and_keeps_the_form():
    app, long = await App.started(), "x" * 17
    before = await app.do(do.Go("new_game"), do.RenameSeat(0, long), do.RenameSeat(1, long + "y"))
    assert (await app.do(do.EditPlayer(long + "y", 1))).form == before.form
    assert app.sheets == [do.Message] and not app.evening.players.listed


@in_a_loop
async def test_a_game_against_bots_is_one_touch_away_and_leaves_the_friends_match_alone():
    app = await App.started(BETWEEN_ROUNDS)
    await app.do(do.Go("home"), do.PlayBots())
    assert seated(app) == ["", "pip"] and not app.sheet(do.Question)
    again = await App.started(storage=app.device.storage)
    assert [public.against_bots for _, public in again.screen.saves] == [True, False]
    assert isinstance(await again.do(do.Resume(again.screen.saves[1][0])), ShowdownScreen)


@in_a_loop
async def test_between_rounds_one_arrives_one_sits_out_and_one_is_renamed():
    app = await App.started(BETWEEN_ROUNDS)
    await app.do(
        do.OpenSheet(do.SeatingSheet()),
        do.OpenSheet(do.NameSheet(do.Join(""))),
        do.TypeName("theo"),
        do.GiveName(),
    )
    assert app.sheet(do.NameSheet).problem.cause == "names_alike"
    await app.do(do.TypeName("Noor"), do.Back(), do.OpenSheet(do.NameSheet(do.Join(""))), do.GiveName())
    await app.do(
        do.ChangeSeat(1, "sit_out"),
        do.OpenSheet(do.NameSheet(do.RenamePlayer("Mei", app.table.everyone[0].identity))),
        do.GiveName("May"),
    )
    assert app.sheets == [do.SeatingSheet]
    await app.do(do.CloseSheet(), do.NextRound(app.table.scene))
    assert (seated(app), app.table.scene.public.absent) == (["May", "Theo", "Ada", "Noor"], (1,))
    assert len((await app.do(do.Go("new_game"))).form.rows) == 4


@in_a_loop
async def test_a_match_finished_early_counts_for_its_leader():
    app = await App.started(BETWEEN_ROUNDS)
    await app.do(do.NextRound(app.table.scene), do.FinishNow())
    leader = NAMES[BETWEEN_ROUNDS.match.round.winners[0]]
    assert (await ended(app)).end.public.finished_early
    assert [public.won for _, public in (await app.do(do.Go("home"))).saves] == [True]
    await app.do(do.OpenHistory())
    assert [player.name for player in app.sheet(do.HistorySheet).group.leaders] == [leader]


@in_a_loop
async def test_the_end_counts_the_winners_streak_and_shares_the_picture_once():
    app = await App.started(WON)
    await app.do(do.TakeUp(WON._replace(id="second")))
    screen = await ended(app)
    assert screen.streak == 2
    await app.do(do.OpenSheet(do.ShareSheet()), do.TakePicture())
    assert app.sheet(do.ShareSheet).taking
    await app.do(do.SharePicture(b"png"))
    assert len(app.device.shared) == 1 and not app.sheet(do.ShareSheet).taking


@in_a_loop
async def test_beating_a_rival_is_recorded_and_suggests_the_next():
    app = await App.started(WON._replace(seats=(Seat("Mei"), Seat.of_rival("odile"))))
    assert (await ended(app)).next_rival == "bruno"
    await app.do(do.OpenRivals(), do.PlayAs("Mei"))
    assert {
        rival: record for rival, record in app.sheet(do.RivalsSheet).records.items() if record.played
    } == {"odile": (1, 0, 1)}
    await app.do(do.TakeUp(WON._replace(id="lost", seats=(Seat.of_rival("odile"), Seat("Mei")))))
    assert ((await ended(app)).lost, app.screen.next_rival) == (True, "")


@in_a_loop
async def test_a_typo_is_merged_away_and_every_open_sheet_follows():
    app = await App.started(WON)
    await app.do(do.TakeUp(WON._replace(id="typo", seats=(Seat("Mie"), Seat("Theo")))), do.DiscardMatch())
    typo, mei = map(app.evening.players.named, ("Mie", "Mei"))
    await app.do(
        do.OpenHistory(),
        do.OpenSheet(do.PlayerPage(typo.id)),
        do.EditPlayer("Mie"),
        do.MergePlayer(typo.id, mei.id),
    )
    assert app.sheet(do.PlayerSheet).player == mei
    assert app.sheet(do.PlayerPage).record.record == (2, 2)
    await app.do(do.RemovePlayer(mei.id))
    assert app.sheets == [do.HistorySheet]


@in_a_loop
async def test_a_letter_opens_in_its_readers_language_and_size_and_the_table_keeps_its_own():
    app = await App.started(staged(lambda saved: saved.addressee == 1))
    theo = app.evening.players.named("Theo")
    await app.do(do.Prefer(theo.id, Preferences("zh-TW", 150, notes=False, hints=True)), do.CloseSheet())

    def seen():
        state = app.state
        return state.say.language, state.reading.say.language, app.device.text_scale, state.settings.notes

    assert seen() == ("en", "zh-TW", 1, True)
    assert isinstance(await app.open_letter(), TurnScreen) and seen() == ("zh-TW", "zh-TW", 1.5, False)
    await app.do(do.Resized(1024, 768), do.Set("flat", True))
    tray = await app.hold_card(1)
    assert (app.device.text_scale, app.state.flat.shapes[1].text_size, tray.say.language) == (1, 150, "zh-TW")
    await app.do(do.Set("flat", False))
    await app.do(do.Hide(), do.AskToLook(0))
    assert seen() == ("en", "en", 1, True)


@in_a_loop
async def test_the_table_knows_whose_result_a_replaced_seat_is_before_the_match_is_finished():
    saved = staged(lambda s: len(s.match.rounds) == 2).with_sitter(0, Seat("Noor"))
    public = (await App.started(saved)).table.scene.public
    assert (public.seats[0].name, public.credited[0].name) == ("Noor", "Mei")
