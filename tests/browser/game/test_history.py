"""Finished matches, and the history as a file."""

import re

from tests.browser.game.errands import choose_file, downloaded, open_history
from tests.browser.game.points import history_file, matches_in, stage, stored_match, turn_with
from tests.staging import NAMES, staged


def replays(player):
    return [key for key in player.storage() if key.startswith("history.")]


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
    open_history(player)
    player.read("and_detail", name=winner, detail=player.say("history.won", won=1, count=1))

    player.press("history.winner", players=winner)
    player.ready("again")
    player.press("review.every")
    player.read("review.step")
    while player.find("review.previous_round").enabled:
        player.press("review.previous_round")
        player.rest()
    while player.find("review.previous").enabled:
        player.press("review.previous")
        player.rest()
    for name, hand in zip(NAMES, first.hands, strict=False):
        assert player.sees("review.hand", player=name, cards=player.say.listed(hand))
    player.press("review.next")
    player.read("review.step", number=2)
    player.press_away("close")
    player.press_away("close")

    assert [saved.match for saved in matches_in(downloaded(player, "history.export"))] == [won.match]
    player.press("history.clear")
    player.press("history.clear.ask.yes")
    player.read("history.empty")
    assert not replays(player)
    assert stored_match(player) == running


def test_a_long_import_shows_its_progress_and_can_be_cancelled(player):
    def percent():
        return int(found[1]) if (found := re.search(r"(\d+)%", player.text())) else 0

    open_history(player)
    choose_file(player, "history.import", history_file(range(10_000)))
    player.read("import.busy")
    before = percent()
    player.wait(lambda: percent() > before, "the figure to rise")
    player.press("cancel")
    player.read("import.stopped")
    assert 0 < (added := len(replays(player))) < 10_000
    assert player.sees("import.added", new=added)


def test_an_import_says_what_it_found_and_a_history_that_the_browser_empties_is_told_of_at_once(player):
    open_history(player)
    choose_file(player, "history.import", history_file(range(3)) + b"{}\n")
    player.read("import.counts", new=3, present=0, refused=1)
    assert len(replays(player)) == 3
    player.press_away("ok")
    player.read("history.matches", count=3)
    player.close_sheets()
    player.empty_the_storage()
    player.read("notice.vanished")
