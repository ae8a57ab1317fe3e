"""A match as a file."""

from loveletter.table.storage import document
from tests.browser.game.errands import downloaded, import_file
from tests.browser.game.phone import reload
from tests.browser.game.points import matches_in, round_end, stage, stored_match, turn_with
from tests.browser.installed import USUAL_SETTINGS
from tests.staging import NAMES


def test_a_match_exported_in_mid_round_goes_on_where_nothing_is_stored(player):
    stage(player, turn_with("guard", ("小梅", *NAMES[1:4])))
    player.open_letter()
    letter, before = player.text(), stored_match(player)
    player.press("cover_up")
    player.press("menu")
    player.press("export")
    player.read("export.ask.body")
    data = downloaded(player, "export.ask.yes")

    player.store_unnoticed(dict.fromkeys(player.storage()) | {"settings": USUAL_SETTINGS})
    reload(player)
    assert not player.find("continue")
    import_file(player, data)
    assert player.wait(player.screen) == "cover"
    assert stored_match(player)._replace(seats=before.seats) == before  # its names have become players
    player.open_letter()
    assert player.text() == letter


def test_between_rounds_export_needs_no_warning(player):
    saved = stage(player, round_end())
    player.press("menu")
    assert matches_in(downloaded(player, "export")) == [saved]


def test_a_bad_file_is_refused_with_its_cause_and_place_and_changes_nothing(player):
    stage(player, turn_with("guard"))
    before = player.storage()
    text = document.write(round_end())
    first_move = text.index('"card":"', text.index('"moves":[{"card'))
    files = {
        "error.unknown_card": (
            text[:first_move] + text[first_move:].replace('"card":"', '"card":"x', 1)
        ).encode(),
        "error.not_text": player.page.screenshot(type="jpeg"),
    }
    for cause, data in files.items():
        import_file(player, data)
        player.read("import.failed")
        assert player.sees(cause)
        assert player.sees("error.not_a_match") == (cause == "error.not_text")
        assert player.sees("place.move", number=1) == (cause == "error.unknown_card")
        player.close_sheets()
    assert player.screen() == "cover"
    assert player.storage() == before


def test_an_import_asks_before_it_replaces_a_match(player):
    before, other = stage(player, turn_with("guard")), round_end()
    import_file(player, document.write(other).replace(",", ",\r\n").encode("utf-16"))
    player.read("replace.ask")
    assert stored_match(player) == before
    player.press("replace.ask.yes")
    player.reach("round_end")
    assert stored_match(player).match == other.match
