"""Rivals at the table, and the one person as "you"."""

from collections import Counter
from random import Random

import pytest

from loveletter.app import actions as do
from loveletter.app.match.stage.script import script
from loveletter.app.match.view import MatchEndScreen
from loveletter.engine import CARDS
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import glimpse_of, public_of
from loveletter.table.seat import RIVALS, Seat
from loveletter.table.setup import Setup
from loveletter.text.log import narrator_for
from loveletter.text.phrase import Name, You
from loveletter.text.words import LANGUAGES, words_for
from tests.app.rig import App
from tests.app.test_director import play_out
from tests.browser.game.points import twin
from tests.table.tabletop import in_a_loop

ENGLISH = words_for("en")


def points(rival, matches):
    """Every point of some matches of random moves, between Mei and two rivals."""
    rng, other = Random(rival), next(one for one in RIVALS if one != rival)
    for _ in range(matches):
        seats = (Seat("Mei"), Seat.of_rival(rival), Seat.of_rival(other))
        saved = SavedMatch.begin(Setup(seats, goal=3), None, "", rng)
        while not saved.match.winners:
            yield saved
            moves = saved.match.round.legal_moves
            saved = saved.after(rng.choice(moves), rng).put_away() if moves else saved.next_round(rng)


def beats(saved, words=ENGLISH):
    made = len(saved.match.round.moves)
    return script(
        glimpse_of(saved, max(0, made - 1)), glimpse_of(saved, made), narrator_for(words, public_of(saved))
    )


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_has_words_for_each_occasion_and_keeps_quiet_in_most_moves(rival):
    heard, spoken = Counter(), []
    for saved in points(rival, 30):
        present = {beat.rival for beat in beats(saved) if beat.rival.says}
        heard.update(one for one in present if one.rival == rival)
        spoken.append(bool(present))
    assert len({one.says for one in heard}) == 10
    assert all(one.words(words_for(language)) for one in heard for language in LANGUAGES)
    assert 0.1 < sum(spoken) / len(spoken) < 0.4


def test_a_rivals_face_and_words_do_not_depend_on_a_hidden_card():
    early = [one for one in points("vesper", 2) if len(one.match.round.moves) in (1, 2, 3)]
    for saved in (one for one in early[::3] if len(one.match.round.still_in) == 3):
        assert [beat.rival for beat in beats(saved)] == [beat.rival for beat in beats(twin(saved))]


@in_a_loop
async def test_a_game_from_home_goes_to_three_and_ends_with_the_rivals_face():
    app = await App.started()
    await app.do(do.PlayBots())
    assert app.table.scene.public.goal == 3
    await play_out(app, Random(0))
    assert isinstance(app.screen, MatchEndScreen)
    assert app.screen.rival.portrait == f"rivals/pip-{'pleased' if app.screen.lost else 'dismayed'}"
    assert not any("Player" in beat.picture.headline for beat in app.beats())


def test_sentences_bend_to_you():
    you, pip, guard = You("You"), Name("Pip"), CARDS["guard"]
    assert ENGLISH("stage.hit", target=you) == "Right! You are out"
    assert ENGLISH("stage.duel", player=pip, target=you) == "Pip duels you"
    assert ENGLISH("stage.nobody", player=you, card=guard) == "Your Guard has nobody to choose."
    assert (
        ENGLISH("played.priest", player=pip, target=you, card=guard)
        == "Pip played the Guard and saw your card."
    )
    assert ENGLISH("stage.match_point", players=ENGLISH.listed([you, pip])) == "Match point for you and Pip!"
    assert ENGLISH("won.round", players=ENGLISH.listed([you])) == "You win the round"
    assert ENGLISH("won.round", players=ENGLISH.listed([Name("You")])) == "You wins the round"
