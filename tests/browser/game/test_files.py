"""A match, and the history, as files."""

from loveletter.table import document
from tests.browser.driver import Player
from tests.browser.game.errands import close_sheets, downloaded, import_file
from tests.browser.game.points import READER, round_end, stage, stored_match, turn_with
from tests.staging import NAMES, staged


def test_a_match_exported_in_mid_round_goes_on_in_another_browser(phone, player, launch):
    stage(player, turn_with("guard", ("小梅", *NAMES[1:4])))
    player.open_letter()
    letter, before = player.text(), stored_match(player)
    player.press("cover_up")
    player.press("menu")
    player.press("export")
    player.read("export.ask.body")
    data = downloaded(player, "export.ask.yes")

    other = Player(launch(reduced_motion=True).open(phone.url))
    import_file(other, data)
    assert other.wait(other.screen) == "cover"
    assert stored_match(other) == before
    other.open_letter()
    assert other.text() == letter


def test_between_rounds_export_needs_no_warning(player):
    saved = stage(player, round_end())
    player.press("menu")
    assert READER.file(downloaded(player, "export")) == [saved]


def test_a_bad_file_is_refused_with_its_cause_and_place_and_changes_nothing(player):
    stage(player, turn_with("guard"))
    before = player.storage()
    text = document.write(round_end())
    first_move = text.index('"card":"', text.index('"moves":[{"card'))
    files = {
        "error.unknown_card": (
            text[:first_move] + text[first_move:].replace('"card":"', '"card":"x', 1)
        ).encode(),
        "error.not_text": b"\x89PNG\r\n\x1a\n\xff\xfe\xfd",
    }
    for cause, data in files.items():
        import_file(player, data)
        player.read("import.failed")
        assert player.sees(cause)
        assert player.sees("place.move", number=1) == (cause == "error.unknown_card")
        close_sheets(player)
    assert player.screen() == "cover"
    assert player.storage() == before


def test_an_import_asks_before_it_replaces_a_match(player):
    before, other = stage(player, turn_with("guard")), round_end()
    import_file(player, document.write(other).replace(",", ",\r\n").encode("utf-16"))
    player.read("replace.ask")
    assert stored_match(player) == before
    player.press("replace.ask.yes")
    player.reach("round_end")
    assert stored_match(player) == other


def test_a_finished_match_is_listed_looked_back_on_exported_and_cleared(player):
    def won_after_a_choice(saved):
        first = saved.match.round.dealt(saved.match.rounds[0].deal)
        return saved.match.winners and len(first.legal_moves) > 1

    won = stage(player, staged(won_after_a_choice, NAMES[:3], goal=2))
    winner, first = NAMES[won.match.winners[0]], won.match.round.dealt(won.match.rounds[0].deal)
    player.press("see_winner")
    player.reach("match_end")
    running = stage(player, turn_with("guard"))
    player.go_home()
    player.press("history")
    player.read("and_detail", name=winner, detail=player.say("history.won", won=1, count=1))
    assert won.date in player.ready("won.match", players=winner).name

    player.press("won.match", players=winner)
    player.read("review.step", number=1)
    for name, hand in zip(NAMES, first.hands, strict=False):
        assert player.sees("review.hand", player=name, cards=player.say.listed(hand))
    player.press("review.ask")
    mover = NAMES[first.turn]
    player.wait(
        lambda: any(player.sees(f"advice.{way}", player=mover) for way in ("same", "other")), "advice"
    )
    player.press("review.next")
    player.read("review.step", number=2)
    player.press_away("close")

    assert [saved.match for saved in READER.file(downloaded(player, "history.export"))] == [won.match]
    player.press("history.clear")
    player.press("history.clear.ask.yes")
    player.read("history.empty")
    assert not [key for key in player.storage() if key.startswith("history")]
    assert stored_match(player) == running
