"""The Japanese original at the table: the Minister's fall, a drawn round, and who is offered it first."""

import pytest

from loveletter.app import actions as do
from loveletter.app.match.turn import barred_because
from loveletter.app.match.view import ShowdownScreen
from loveletter.engine import Play
from loveletter.table.scenes import Cover
from loveletter.table.storage import document
from loveletter.text.log import narrator_for
from tests.app.rig import App
from tests.engine.arrange import CLASSIC, MINISTER, ORIGINAL
from tests.staging import NAMES, staged
from tests.table.tabletop import READER, in_a_loop


def falling(players=3, at_the_deal=False, **options):
    def wanted(saved):
        round_ = saved.match.round
        due = round_.falling and saved.unread is None and round_.turn in saved.people
        return due and at_the_deal != bool(round_.moves) and (at_the_deal or len(round_.still_in) == players)

    return staged(wanted, NAMES[:players], "original", **options)


def headlines(app):
    return [str(beat.picture.headline) for beat in app.beats()]


@in_a_loop
async def test_the_victim_sees_why_before_the_table_hears_of_it():
    saved = falling()
    app, victim = await App.started(saved), NAMES[saved.addressee]
    turn = (await app.open_letter()).choice.turn
    assert not any("Minister" in said and "out" in said for said in app.device.announcements)
    total = sum(ORIGINAL.values[card] for card in turn.hand)
    assert (
        barred_because(turn, narrator_for(app.state.say, turn.public))
        == f"With the Minister, this makes {total}"
    )
    await app.play(Play(MINISTER))
    await app.until(lambda: app.waiting or isinstance(app.screen, ShowdownScreen))
    assert f"{victim} shows both cards" in headlines(app)
    assert any(line.startswith(f"The Minister! {victim}") for line in headlines(app))


@pytest.mark.parametrize("at_the_deal", [True, False])
def test_a_save_waits_before_the_fall_as_the_table_did(at_the_deal):
    saved = falling(2, at_the_deal)
    assert READER.saved(document.write(saved)) == saved


@in_a_loop
async def test_a_fall_can_end_a_round_before_any_move_and_the_round_can_be_looked_back_at():
    app = await App.started(falling(2, at_the_deal=True))
    await app.play(Play(MINISTER))
    await app.until(lambda: isinstance(app.screen, ShowdownScreen) and app.screen.end)
    assert sum(app.screen.end.public.table.tokens) == 1
    await app.do(do.OpenReview(), do.OpenSheet(do.LookBack(app.table.review().rounds - 1, 0)))
    assert app.sheet(do.LookBack).steps == 2


@in_a_loop
async def test_lying_flat_the_victim_pushes_the_minister_out():
    saved = falling()
    app = await App.started(saved, {"flat": True}, size=(1024, 768))
    await app.until(lambda: isinstance(app.waiting, Cover))
    assert {shown.kind for shown in (await app.hold_card(saved.addressee)).cards} == {"warning"}
    await app.do(do.CloseTrays())
    await app.push(MINISTER)
    assert saved.addressee not in app.table.scene.public.table.still_in


@in_a_loop
async def test_a_drawn_round_says_so():
    app = await App.started(
        staged(lambda s: s.match.round.over and not s.match.round.winners, edition="original")
    )
    picture = app.screen.beat.picture
    assert picture.headline == "The round is a draw" and "Nobody takes a heart." in picture.detail
    await app.do(do.NextRound(app.screen.end))
    assert not app.table.scene.public.table.ending


@pytest.mark.parametrize(("language", "edition"), [("ja-JP", ORIGINAL), ("zh-TW", CLASSIC), ("en", CLASSIC)])
@in_a_loop
async def test_only_a_device_in_japanese_is_offered_it_first(language, edition):
    settings = (await App.started(languages=(language,))).evening.settings
    assert settings.setup.edition is settings.bots_setup.edition is edition


@in_a_loop
async def test_a_remembered_choice_stays():
    app = await App.started(languages=("ja",))
    await app.do(do.Go("new_game"), do.SetRule("edition", CLASSIC), do.Start())
    again = await App.started(storage=app.device.storage, languages=("ja",))
    assert again.evening.settings.setup.edition is CLASSIC
