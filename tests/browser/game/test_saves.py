"""No match is lost, and no move is played twice or taken back."""

import json

import pytest

from loveletter.engine import CARDS
from loveletter.table.storage import document
from tests.browser.driver import Player
from tests.browser.game.errands import downloaded, flip, name_seats, switch_language
from tests.browser.game.phone import reload, sensed
from tests.browser.game.points import dealt, moves, stage, stored_match, turn_with
from tests.staging import NAMES


def play_a_handmaid(player):
    player.open_letter()
    player.choose_move(CARDS["handmaid"])
    player.confirm()
    player.reach("cover")


def test_continue_brings_back_a_turn_and_an_unread_result_behind_a_cover(phone, player):
    stage(player, turn_with("priest"))
    player.open_letter()
    for screen in ("turn", "result"):
        assert player.screen() == screen
        before = player.text()
        player = phone.start()
        player.press("continue")
        assert player.wait(player.screen) == "cover"
        player.open_letter()
        assert player.text() == before
        if screen == "turn":
            player.choose_move(CARDS["priest"])
            player.confirm()


def test_continue_brings_back_a_question_and_a_rounds_end(player):
    stage(player, dealt("baron", "guard", "king", players=2))
    player.open_letter()
    player.choose_move(CARDS["baron"])
    player.confirm()
    player.ready("stage.reply")
    reload(player)
    player.press("continue")
    player.answer()
    player.ready("deal")
    before = player.text()
    reload(player)
    player.press("continue")
    player.ready("deal", number=2)
    assert player.text() == before


def test_names_and_settings_last_and_the_browser_is_asked_to_keep_them(player):
    flip(player, "notes")
    player.press("new_game")
    name_seats(player, "小梅")
    player.has_seat("小梅")
    player.set_rules(goal=6)
    player.press("start")
    player.reach("cover")
    player.wait(lambda: sensed(player, "persists"), "the request to persist")
    switch_language(player, "zh-TW")

    reload(player)
    player.press("settings")
    switches = [player.page.locator(f"#{player.ready(f'settings.{s}').id}") for s in ("notes", "vibration")]
    assert [switch.get_attribute("aria-checked") for switch in switches] == ["false", "true"]
    player.press_away("close")
    player.press("new_game")
    player.has_seat("小梅")
    assert player.sees("setup.goal", count=6)


@pytest.mark.parametrize("cause", ["cut_short", "newer_version"])
def test_a_save_that_cannot_be_read_is_kept_aside_and_the_last_good_one_offered(player, cause):
    good = turn_with("guard", ("小梅", *NAMES[1:4]))
    text = document.write(good)
    newer = json.dumps(json.loads(text) | {"version": 99, "new": "é"}, indent=1, ensure_ascii=False) + "\r\n"
    bad = newer if cause == "newer_version" else text[: text.index('"moves":[{')]
    player.store_unnoticed({"match": bad, "match.spare": text})
    reload(player)

    player.read(f"error.{cause}")
    assert player.sees("damage.rescued")
    assert downloaded(player, "damage.export") == bad.encode()
    player.press_away("ok")
    player.press("continue")
    player.reach("cover")
    assert stored_match(player) == good

    player.open_letter()  # a later save leaves the kept one alone
    player.go_home()
    player.press("settings")
    assert downloaded(player, "kept.export", number=1) == bad.encode()


def test_with_storage_full_play_goes_on_under_a_notice_until_there_is_room(phone, player):
    phone.spoil()  # its copy of Python's memory gives way
    before = stage(player, dealt("handmaid", "handmaid", "guard", "king", "baron", players=3))
    player.page.evaluate("""() => {
        window.realPut = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };
    }""")
    play_a_handmaid(player)
    assert player.sees("notice.unsaved")
    assert stored_match(player) == before

    player.page.evaluate("() => { IDBObjectStore.prototype.put = realPut; }")
    play_a_handmaid(player)
    assert not player.sees("notice.unsaved")
    assert len(moves(stored_match(player))) == 2


def test_a_match_is_saved_again_if_the_storage_is_emptied_under_it(player):
    before = stage(player, dealt("handmaid", "handmaid", "guard", "king", "baron", players=3))
    player.empty_the_storage()
    play_a_handmaid(player)
    assert not player.sees("notice.vanished")
    assert not player.sees("notice.overtaken")
    assert not player.sees("notice.unsaved")
    after = stored_match(player)
    assert (after.id, len(moves(after))) == (before.id, 1)


def test_with_storage_refused_from_the_start_a_match_can_be_played(phone, player):
    phone.spoil()
    player.page.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
    reload(player)
    player.new_match()
    assert [player.step(), player.step()] == ["cover", "turn"]
    assert player.sees("notice.unsaved")


def test_a_stale_tab_says_so_catches_up_and_overwrites_nothing(phone, player):
    phone.spoil()
    stage(player, dealt("handmaid", "handmaid", "guard", "king", "baron", players=3))
    stale = Player(phone.browser.open(phone.url))
    stale.press("continue")
    stale.reach("cover")
    play_a_handmaid(player)
    stale.read("notice.overtaken")
    stale.ready("cover.open", player="Theo")
    stale.press_away("ok")

    # A frozen tab hears nothing, and learns that it is behind only as it tries to save.
    stale.open_letter()
    stale.choose_move(CARDS["baron"])
    player.read("cover.broken.spoken")
    player.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    play_a_handmaid(player)
    stale.confirm()
    stale.read("notice.overtaken")
    stale.ready("cover.open", player="Ada")
    assert [move.card for move in moves(stored_match(stale))] == [CARDS["handmaid"]] * 2


@pytest.mark.parametrize("fault", ["Action", "Drawing"])
def test_an_unexpected_error_shows_a_cover_with_a_way_on(rigged_phone, rigged, fault):
    player, browser = rigged, rigged_phone.browser
    before = stage(player, turn_with("handmaid", (fault, *NAMES[1:4])))
    player.activate(player.ready("cover.open"))
    if fault == "Action":
        player.reach("turn")
        player.choose_move(CARDS["handmaid"])
        player.confirm()
    player.read("trouble")
    assert not player.cards()
    assert stored_match(player).match == before.match
    assert "RuntimeError: planted" in "".join(browser.problems)
    browser.problems.clear()

    player.press("go_on")
    assert player.wait(player.screen) == "cover"
    play_a_handmaid(player)
    assert len(moves(stored_match(player))) == len(moves(before)) + 1
