"""Presses buttons at random through whole matches. Any screen or sheet that fails to draw fails the test."""

import re
import subprocess
import sys
from random import Random

import flet as ft
import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.engine import CARDS, Play
from loveletter.platform.flet_patches import patch_flet
from loveletter.table.scenes import Asking, Cover
from tests.browser.tour import LONG_NAMES
from tests.staging import NAMES, can_play, staged
from tests.table.tabletop import in_a_loop
from tests.ui.headless import Headless
from tests.ui.user import User

SHEETS = ("help", "notebook", "log", "menu", "review")
GOAL = re.compile(r"of \d hearts|first to")


def squeezed(app):
    """Flutter draws nothing of a control whose size came out below zero, even if it is the only way on."""
    sides = (
        getattr(control, side, None)
        for control in app.controls(ft.Control)
        for side in ("width", "height", "size")
    )
    return [side for side in sides if isinstance(side, int | float) and side < 0]


async def step(app, rng):
    """One touch that moves the match on, by the screen's own buttons."""
    say, screen = app.state.say, app.screen
    buttons = [(name, chosen, button) for name, chosen, button in app.buttons() if not button.disabled]
    if (
        isinstance(screen, TableScreen | ShowdownScreen)
        and not (
            isinstance(app.waiting, Asking)
            or (isinstance(app.waiting, Cover) and (app.waiting.holds == "turn" or not app.state.flat))
        )
        and not getattr(screen, "end", None)
    ):
        await app.until(lambda: app.screen != screen)
        return await app.drawn()
    if (
        isinstance(app.waiting, Cover)
        and not app.state.flat
        and not app.waiting.out_of_turn
        and not app.waiting.public.looks
    ):
        return await app.do(do.AskToLook(min({*app.waiting.public.people} - {app.waiting.addressee})))
    ways_on = [
        say(key, player="\0", number="\0", card="\0", cards="\0", played="\0", question="\0").split("\0")[0]
        for key in (
            "cover.open",
            "play",
            "play.keep",
            "play.redraw",
            "play.stay",
            "play.fall",
            "hide",
            "stage.reply",
            "flat.play.button",
            "flat.under.button",
            "deal",
            "see_winner",
        )
    ]
    plain = [button for name, chosen, button in buttons if chosen is None and name.startswith(tuple(ways_on))]
    if plain:
        return await app.press(plain[-1])
    if options := [button for _, chosen, button in buttons if chosen is False]:
        return await app.press(rng.choice(options))
    return await app.do(do.ToggleTray(app.state.flat.mover))


async def play(app, rng):
    """Yields at every screen on the way to the match's end."""
    titles = tuple(map(app.state.say, SHEETS))
    while not isinstance(screen := app.screen, MatchEndScreen):
        yield screen
        if rng.random() < 0.1 and (sheets := [b for name, _, b in app.buttons() if name.startswith(titles)]):
            await app.press(rng.choice(sheets))
            yield screen
            await app.do(do.CloseSheet())
        await step(app, rng)
    yield screen


@pytest.mark.parametrize(
    ("edition", "players", "size", "language", "text_scale", "flat"),
    [
        ("classic", 4, (320, 568), "en", 1, False),
        ("classic", 3, (390, 844), "zh-TW", 1, False),
        ("classic", 3, (1024, 768), "en", 2, True),
        ("2019", 4, (667, 331), "zh-TW", 2, False),
        ("2019", 5, (600, 912), "zh-TW", 1, True),
        ("premium", 8, (1280, 632), "en", 1, False),
        ("premium", 8, (1024, 690), "en", 1, True),
        ("original", 4, (360, 640), "zh-TW", 1, False),
        ("original", 3, (1024, 690), "en", 1, True),
    ],
)
@in_a_loop
async def test_every_screen_of_a_match_draws(no_waits, edition, players, size, language, text_scale, flat):
    patch_flet()
    saved = staged(lambda _: True, LONG_NAMES[language][:players], edition, bots=(1,), goal=1)
    options = {
        "size": size,
        "languages": (language,),
        "text_scale": text_scale,
        "reduced_motion": players > 4,
    }
    app, seen = await Headless.started(saved, {"flat": flat}, **options), set()
    async for screen in play(app, Random(1)):
        seen.add(type(screen))
        names = [name for name, _, _ in app.buttons()]
        assert all(name and max(name) < "\U000f0000" for name in names), names
        assert squeezed(app) == [], type(screen)
    letters = set() if flat else {TurnScreen}
    assert (seen | {ShowdownScreen}) - {SecretScreen} == {
        TableScreen,
        ShowdownScreen,
        MatchEndScreen,
        *letters,
    }


@pytest.mark.parametrize(
    ("size", "text_scale", "language"), [((320, 568), 2, "en"), ((1024, 768), 1, "zh-TW")]
)
@in_a_loop
async def test_the_screens_around_a_match_draw(no_waits, size, text_scale, language):
    won = staged(lambda saved: saved.concluded, LONG_NAMES[language][:4], goal=1)
    app = await Headless.started(won, size=size, languages=(language,), text_scale=text_scale)
    for name in ("history", "settings", "rules", "new_game"):
        await app.do(do.Go("home"))
        before = app.words()
        await app.press_named(app.state.say(name))
        assert app.words() != before and squeezed(app) == [], name


@pytest.mark.parametrize("sheet_first", [True, False])
@in_a_loop
async def test_a_sheet_that_proves_too_tall_scrolls_and_keeps_its_buttons(no_waits, sheet_first):
    def body():
        return [one for one in app.controls(ft.Column) if one.scroll][-1]

    async def measured(*heights):
        boxes = [box for box in app.controls(ft.Container) if box.on_size_change]
        for box, height in zip(boxes, heights, strict=True):
            await app.flet.dispatch_event(box._i, "size_change", {"w": 360, "h": height})
        await app.drawn()

    app = await Headless.started(size=(360, 900))
    await app.do(do.OpenRivals())
    await measured(500, 70)
    buttons = [button._i for *_, button in app.buttons()]
    assert body().height is None
    if sheet_first:
        await measured(540, 70)
    await app.do(do.Resized(360, 640))
    if not sheet_first:
        await measured(540, 70)
    assert body().height == 632 - 49 - 70
    assert [button._i for *_, button in app.buttons()] == buttons


@pytest.mark.parametrize(
    ("size", "portraits"), [((1024, 768), True), ((430, 932), True), ((360, 640), False)]
)
@in_a_loop
async def test_guesses_are_portraits_wherever_there_is_room(no_waits, size, portraits):
    saved = staged(lambda s: can_play(s, "guard") and not s.match.round.moves, NAMES[:4])
    app = await Headless.started(saved, size=size, reduced_motion=True)
    turn = (await app.open_letter()).choice.turn
    await app.do(do.ChooseCard(turn.hand.index(CARDS["guard"])))
    await app.drawn()
    await app.press_named(app.state.say("and_detail", name="Princess", detail="").strip())
    assert app.screen.choice.guess == 8
    deck, pictures = saved.match.edition.deck, [one.src for one in app.controls(ft.Image) if one.width != 0]
    pictured = {card for card in deck if any(card.name in source for source in pictures)}
    assert pictured == set(deck if portraits else turn.hand)


@in_a_loop
async def test_the_log_says_who_won_the_round(no_waits):
    saved = staged(lambda s: s.match.round.over and len(s.match.round.winners) == 1)
    app = await Headless.started(saved, size=(1280, 800), reduced_motion=True)
    won = f"{NAMES[saved.match.round.winners[0]]} wins the round"
    assert sum(words.startswith(won) for words in app.words()) == 2  # the stage and the log


@in_a_loop
async def test_a_move_that_is_tried_again_shows_the_score_that_it_was_played_for(no_waits):
    def of_tokens():
        return [
            words for words in (*app.words(), *(name for name, _, _ in app.buttons())) if GOAL.search(words)
        ]

    app = await Headless.started(
        staged(lambda s: s.match.round.over, NAMES[:4]), size=(1280, 800), reduced_motion=True
    )
    assert len(of_tokens()) == 5  # the seats and the log
    await app.do(do.OpenReview(), do.OpenSheet(do.LookBack(0, 0)), do.TryAgain(0, 0))
    assert app.state.mode.title == "again" and len(of_tokens()) >= 4


@in_a_loop
async def test_calling_a_last_round_is_answered_and_stays_in_the_title(no_waits):
    app = await Headless.started(staged(lambda s: can_play(s, "handmaid")), reduced_motion=True)
    for name in ("Menu", "Finish the match", "After this round"):
        await app.press_named(name)
    assert "Last round" in app.words() and any("One last round" in words for words in app.words())
    await app.play(Play(CARDS["handmaid"]))
    assert "Last round" in app.words() and app.state.notice is None


@in_a_loop
async def test_history_says_when_it_was_exported_if_the_browser_may_erase_it(no_waits):
    app = await Headless.started()
    app.device.promises_to_persist = False
    await app.do(do.TakeUp(staged(lambda s: s.concluded, goal=1)), do.OpenHistory())
    assert "This browser may erase History. No export yet." in app.words()
    await app.press_named("Export")
    assert "This browser may erase History. Last export: 14 Feb 2026." in app.words()


@pytest.mark.parametrize("able", [True, False])
@in_a_loop
async def test_sound_and_a_fields_own_focus_are_offered_only_where_they_work(no_waits, able):
    app = await Headless.started(staged(lambda s: True), plays_sound=able, focuses_fields=able)
    assert (app.state.notice == "sound") == able
    await app.do(do.OpenSettings())
    assert any(name.startswith("Sound") for name, _, _ in app.buttons()) == able
    await app.do(do.OpenSheet(do.NameSheet(do.TakeSeat("", 1))))
    assert [field.autofocus for field in app.controls(ft.TextField)] == [able]


@pytest.mark.parametrize(
    ("address", "joint"), [("https://a.example/game/", "?"), ("https://a.example/?x=1", "&")]
)
@in_a_loop
async def test_an_invitation_asks_line_for_the_phones_own_browser(address, joint):
    app = await Headless.started(address=address)
    await app.do(do.OpenSheet(do.Invitation()), do.ShareLink())
    assert app.device.shared == [("Love Letter", f"{address}{joint}openExternalBrowser=1")]


@in_a_loop
async def test_an_iphone_is_shown_how_to_install_and_ends_with_opening_the_icon_online():
    app = await User.started(install="apple")
    await app.touch("install.short")
    steps = [str(app.state.say(f"install.{step}")) for step in ("share", "add", "open", "saves")]
    assert [line for line in app.words() if line in steps] == steps


def test_home_is_drawn_without_importing_any_other_screen():
    script = "import sys, loveletter.platform.start; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in imported if name.startswith("loveletter.ui.screens.")] == [
        "loveletter.ui.screens.home"
    ]
