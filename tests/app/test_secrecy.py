"""Two matches that differ only in hidden cards look, read and sound the same to whoever cannot know."""

from random import Random

import pytest

from loveletter.app.match.flat import tray
from loveletter.app.match.secrets import disclosure, recap
from loveletter.app.match.stage import moves, script
from loveletter.engine import EDITIONS, Match
from loveletter.engine.events import Saw
from loveletter.engine.notes import notes
from loveletter.table import scenes
from loveletter.table.saved_match import SavedMatch
from loveletter.table.storage.settings import Settings
from loveletter.text.log import Narrator
from loveletter.text.notes import note_sentences, seat_notes
from loveletter.text.words import LANGUAGES
from tests.engine.arrange import BARON, GUARD, HANDMAID, MINISTER, PRINCESS, play, random_round
from tests.engine.eyes import redealt, seen_by_eye
from tests.table.tabletop import DATE, PLAYERS, dealt, each_edition, narrator_of, seats


def sat_through(rounds):
    """The match after each move, with seat 1 a bot. Its randomness is the same whatever the cards."""
    deal, rng = rounds[0].deal, Random(0)
    saved = SavedMatch(Match.begin(deal, 9), seats(deal.players, bots=[1]), "twin", DATE)
    yield saved
    for move in rounds[-1].moves:
        saved = saved.put_away().opened_by(saved.match.round.turn).after(move, rng)
        if saved.match.round.falling:
            saved = saved.put_away().after(saved.match.round.legal_moves[0], rng)
        yield saved


def noticed(seat, saved, language):
    """All that reaches `seat`, or an onlooker. The beats, with their sounds, reach the whole table."""
    public, held = (scenes.scene_of(saved, holder, None) for holder in (None, saved.addressee))
    narrator, made = narrator_of(public.public, language), len(saved.match.round.steps)
    beats = script.script(
        scenes.glimpse_of(saved, max(0, made - 1)), scenes.glimpse_of(saved, made), narrator
    )
    seen = [public, type(held), beats, narrator.log(public.public.table.events)]
    if seat is not None and isinstance(letter := scenes.scene_of(saved, seat, None), scenes.PrivateScene):
        seen += [letter, recap(letter, narrator, letter.notes), note_sentences(notes(letter.view), narrator)]
        seen += [
            seat_notes(letter.notes, seat, narrator),
            tray.lines(letter, narrator, Settings(hints=True), None),
        ]
        seen.append(tray.cards(letter, range(len(letter.hand)), narrator))
        seen.append(disclosure(letter, narrator))
    return seen


def compare_twins(edition, count):
    """Returns how many of the pairs compared differed in a hidden hand."""
    rng, telling = Random(1), 0
    for _ in range(count):
        rounds = random_round(EDITIONS[edition], PLAYERS[edition], rng)
        twins = redealt(rounds, rng)
        ours, theirs = list(sat_through(rounds)), list(sat_through(twins))
        for seat in (None, rng.choice(ours[0].people)):
            sights = zip(seen_by_eye(seat, rounds), seen_by_eye(seat, twins), strict=False)
            for now, (sight, twin_sight) in enumerate(sights):
                if sight != twin_sight:
                    break
                if rounds[now].hands != twins[now].hands:
                    telling += 1
                    language = rng.choice(LANGUAGES)
                    one, other = (noticed(seat, s[now], language) for s in (ours, theirs))
                    assert one == other, f"a secret leaks to {seat}"
    return telling


@each_edition
def test_hidden_cards_change_no_beat_of_the_stage_and_no_cover_scene_or_word(edition):
    assert compare_twins(edition, 30) > 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_nobody_else_can_tell_that_a_player_is_about_to_fall(language):
    falling, safe = (
        dealt([[HANDMAID, GUARD], [MINISTER], [GUARD]], draws=[drawn]).after(play(HANDMAID), Random(0))
        for drawn in (PRINCESS, BARON)
    )
    assert falling.match.round.falling and not safe.match.round.falling
    assert all(noticed(seat, falling, language) == noticed(seat, safe, language) for seat in (None, 0, 2))


def in_the_cover(patch):
    honest = scenes.public_of
    patch(scenes, "public_of", lambda s: honest(s)._replace(looks=((99, s.match.round.hands[2]),)))


def in_another_seats_letter(patch):
    honest = scenes.scene_of

    def leaky(saved, holder, looker):
        scene = honest(saved, holder, looker)
        if isinstance(scene, scenes.Look):
            return scenes.Look(scene.public, scene.view, saved.match.round.hands[1])
        return scene

    patch(scenes, "scene_of", leaky)


def in_whether_a_result_follows(patch):
    honest = SavedMatch.learner.fget
    patch(
        SavedMatch, "learner", property(lambda s: None if (PRINCESS,) in s.match.round.hands else honest(s))
    )


def in_the_stages_view(patch):
    honest = scenes.glimpse_of
    patch(scenes, "glimpse_of", lambda s, made: honest(s, made)._replace(watcher=s.match.seat_view(2)))


def in_a_sound(patch):
    honest, hands = moves.Staging.act, []
    glimpse = scenes.glimpse_of
    patch(scenes, "glimpse_of", lambda s, made: hands.append(s.match.round.hands) or glimpse(s, made))
    patch(moves.Staging, "act", lambda s: honest(s)._replace(sound=(PRINCESS,) in hands[-1] and "win"))


def in_the_log(patch):
    patch(Saw, "redacted", lambda event: event)
    patch(Narrator, "_public", lambda narrator, move: [narrator.secrets(move, 0)])


@pytest.mark.parametrize(
    "plant",
    [
        in_the_cover,
        in_another_seats_letter,
        in_whether_a_result_follows,
        in_a_sound,
        in_the_stages_view,
        in_the_log,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match="leaks"):
        compare_twins("classic", 100)
