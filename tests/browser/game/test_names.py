"""Names, as typed into New game."""

from tests.browser.game.errands import name_seats
from tests.browser.game.fit import things
from tests.browser.game.points import stored_match
from tests.browser.harness import PHONE, Condition

FAMILY = "👨‍👩‍👧‍👦"  # one character to a reader, and seven code points
# Only on a phone does Flutter take a window that shrinks over a field for the keyboard.
_ANDROID = Condition(
    "Object.defineProperty(navigator, 'userAgent', { value: `${navigator.userAgent} Android` })"
)


def test_markup_stays_text_and_emoji_count_as_a_reader_counts_them(player):
    names = ("<b>{0}</b> **a**", FAMILY * 3 + "小梅")
    player.press("new_game")
    name_seats(player, f" {names[0]} ", names[1])
    player.has_seat(names[1])
    player.press("start")
    player.reach("cover")
    assert [seat.name for seat in stored_match(player).seats] == list(names)
    assert all(player.find("seat.spoken", player=name) for name in names)
    assert not player.page.locator("b").count()


def test_escape_while_composing_stays_in_new_game_and_back_keeps_what_was_typed(player):
    page = player.page
    player.press("new_game")
    name_seats(player, "小")
    composing = {"text": "ㄇ", "selectionStart": 1, "selectionEnd": 1}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    page.keyboard.press("Escape")
    player.rest()
    assert player.find("start")

    page.keyboard.insert_text("梅")
    player.has_seat("小梅")
    page.keyboard.press("Escape")
    player.ready("new_game")
    player.press("new_game")
    player.has_seat("小梅")


def test_a_low_name_field_is_scrolled_into_view_when_the_keyboard_opens(own_phone):
    def field():
        return next(thing for thing in things(player) if thing.name.startswith(label))

    player = own_phone.start(condition=_ANDROID)
    label, above_the_keyboard = player.say("setup.name", number=7), 330
    player.press("new_game")
    player.add_seats(7)
    player.page.get_by_role("textbox", name=label).tap()
    player.rest()
    assert field().box.top > above_the_keyboard
    player.resize(PHONE[0], above_the_keyboard)
    player.wait(lambda: field().in_sight.sides[1] > 40 and field().box.bottom <= above_the_keyboard, label)
    assert player.page.evaluate("document.activeElement.ariaLabel").startswith(label)
