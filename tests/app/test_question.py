"""Among friends a guess or a duel waits for its answer, and until then nothing tells it."""

import json

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import SecretScreen, TableScreen
from loveletter.engine import CARDS, EDITIONS, Malformed, Play
from loveletter.table.scenes import Asking, Cover
from loveletter.table.storage import document
from tests.app.rig import App
from tests.engine.arrange import BARON, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS, play
from tests.staging import NAMES, can_play, staged
from tests.table.tabletop import READER, dealt, in_a_loop, stored

GUESS, DUEL = play(GUARD, 1, guess=KING), play(BARON, 1)
EVERYTHING = {"sound": True, "voice": True}


async def asked(saved, move, settings=EVERYTHING, **info):
    app = await App.started(saved, settings, voices=("en-GB",), **info)
    await app.play(move)
    return app


@pytest.mark.parametrize("edition", EDITIONS)
@in_a_loop
async def test_the_cards_that_guess_or_duel_wait_and_no_others_do(edition):
    waiting, names = set(), NAMES[: max(3, min(EDITIONS[edition].goals))]
    for card in EDITIONS[edition].cards:
        saved = staged(
            lambda s, card=card: can_play(s, card.name) and not s.match.round.moves, names, edition
        )
        app = await asked(saved, next(one for one in saved.match.round.legal_moves if one.card is card))
        await app.wait(20)
        waiting |= {card.name} if isinstance(app.waiting, Asking) else set()
    assert waiting == {"guard", "baron", "bishop", "dowager_queen"} & {
        c.name for c in EDITIONS[edition].cards
    }


@pytest.mark.parametrize("move", [GUESS, DUEL])
@in_a_loop
async def test_winning_the_match_and_losing_the_point_are_the_same_until_the_touch(move):
    async def noticed(held):
        app = await asked(dealt([[move.card, PRINCE], [held]], goal=1), move)
        await app.wait(600)
        for sheet in (do.Log(), do.Menu(), do.SeatDetail(1), do.SeatingSheet(), do.HelpCard()):
            await app.do(do.OpenSheet(sheet), do.CloseSheet())
        await app.do(do.Hurry(), do.SkipAhead(), do.AskToLook(1), do.Go("home"), do.Go("match"))
        device, public = app.device, [one for one in app.shown if not hasattr(one.screen, "choice")]
        heard = device.sounds, device.speech, device.vibrations, device.announcements
        before = public, *map(list, heard), sorted(device.storage.entries), app.clock.time
        await app.answer()
        return before, app.screen.beat.picture.headline

    (one, told), (other, told_otherwise) = await noticed(KING), await noticed(PRIEST)
    assert one == other and told != told_otherwise


@in_a_loop
async def test_a_restart_returns_to_the_question_and_one_answer_makes_one_move():
    first = await asked(dealt([[GUARD, HANDMAID], [KING], [BARON]]), GUESS)
    app = await App.started(storage=first.device.storage, resumed=True)
    assert app.screen.beat.picture == first.screen.beat.picture
    await app.do(*[do.Answer(app.waiting)] * 2)
    assert stored(app.device.storage).match.round.moves == (GUESS,)
    assert app.screen.beat.picture.headline == "Right! Theo is out"


@in_a_loop
async def test_it_answers_by_itself_at_fast_speed_and_against_bots_alone():
    hands = [[GUARD, HANDMAID], [KING], [BARON]]
    for app in (
        await asked(dealt(hands), GUESS, {"speed": "fast"}),
        await asked(dealt(hands, [1, 2]), GUESS),
    ):
        await app.wait(1)
        assert stored(app.device.storage).match.round.moves == (GUESS,)


@pytest.mark.parametrize("kept", [PRIEST, PRINCESS])
@in_a_loop
async def test_a_duel_owes_its_player_no_result_and_its_loser_can_see_what_beat_them(kept):
    app = await asked(dealt([[BARON, kept], [KING], [GUARD]]), DUEL)
    await app.answer()
    await app.until(lambda: app.waiting)
    assert isinstance(app.waiting, Cover) and app.waiting.holds == "turn"
    assert not any(isinstance(one.screen, SecretScreen) for one in app.shown)
    await app.do(do.AskToLook(loser := int(kept is PRINCESS)))
    letter = (await app.open_letter()).scene
    assert letter.view.seat == loser and {kept, KING} in [
        set(getattr(e, "cards", ())) for e in letter.view.events
    ]


@in_a_loop
async def test_the_voice_says_the_headlines_alone_and_only_with_a_voice_of_the_language():
    saved = dealt([[GUARD, HANDMAID], [KING], [BARON]])
    app = await asked(saved, GUESS)
    await app.answer()
    headlines = {one.screen.beat.picture.headline for one in app.shown if isinstance(one.screen, TableScreen)}
    assert app.device.speech[-2:] == [("Theo, is it the King?", "en-GB"), ("Right! Theo is out", "en-GB")]
    assert {said for said, _ in app.device.speech[1:]} <= headlines
    for settings in ({}, {"language": "ja", "voice": True}):
        assert not (await asked(saved, GUESS, settings)).device.speech


@pytest.mark.parametrize("move", [{"card": "handmaid"}, {"card": "baron", "target": 1}, {"redraw": True}])
def test_a_save_is_refused_if_what_it_asks_is_no_question_of_this_turn(move):
    written = json.loads(document.write(dealt([[GUARD, HANDMAID], [KING]])._replace(asked=GUESS)))
    assert READER.saved(json.dumps(written)).asked == Play(CARDS["guard"], (1,), 6)
    written["hand_over"]["asked"] = move
    with pytest.raises(Malformed, match=r"wrong.value"):
        READER.saved(json.dumps(written))
