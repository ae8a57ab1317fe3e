"""Two matches that differ only in hidden cards look, read and sound the same to whoever cannot know."""

from random import Random

import pytest

from loveletter.engine import EDITIONS, Match
from loveletter.engine.events import Saw
from loveletter.engine.notes import notes
from loveletter.table import scenes
from loveletter.table.saved_match import SavedMatch
from loveletter.text.log import Narrator
from loveletter.text.notes import note_sentences
from loveletter.text.words import LANGUAGES
from loveletter.ui import cues
from tests.engine.arrange import PRINCESS, random_round
from tests.engine.eyes import redealt, seen_by_eye
from tests.table.tabletop import DATE, PLAYERS, each_edition, narrator_of, recap, seats


def sat_through(rounds):
    """The match after each move, with seat 1 a bot. Its randomness is the same whatever the cards."""
    deal, rng = rounds[0].deal, Random(0)
    saved = SavedMatch(Match.begin(deal, 9), seats(deal.players, bots=[1]), "twin", DATE)
    yield saved
    for move in rounds[-1].moves:
        saved = saved.put_away().opened_by(saved.match.round.turn).after(move, rng)
        yield saved


def noticed(seat, before, saved, language):
    """All that reaches `seat`, or an onlooker. Cues reach the whole table, whoever holds the device."""
    earlier = scenes.scene_of(before, before.addressee, None)
    public, held = (scenes.scene_of(saved, holder, None) for holder in (None, saved.addressee))
    narrator = narrator_of(public.public, language)
    signs = [
        cues.cue(earlier, public, narrator),
        cues.cue(earlier, held, narrator),
        cues.cue(public, held, narrator),
    ]
    seen = [public, type(held), signs, narrator.log(public.public.table.events)]
    if seat is not None and isinstance(letter := scenes.scene_of(saved, seat, None), scenes.PrivateScene):
        seen += [letter, recap(letter, language), note_sentences(notes(letter.view), narrator)]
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
                    one, other = (noticed(seat, s[max(0, now - 1)], s[now], language) for s in (ours, theirs))
                    assert one == other, f"a secret leaks to {seat}"
    return telling


@each_edition
def test_hidden_cards_change_no_cover_cue_scene_or_word(edition):
    assert compare_twins(edition, 30) > 40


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


def in_a_sound(patch):
    honest = cues.cue

    def leaky(before, scene, narrator):
        signs = honest(before, scene, narrator)
        return signs._replace(sound="win") if PRINCESS in getattr(scene, "hand", ()) else signs

    patch(cues, "cue", leaky)


def in_an_announcement(patch):
    honest = cues.cue

    def leaky(before, scene, narrator):
        told = recap(scene) if isinstance(scene, scenes.PrivateScene) else []
        return honest(before, scene, narrator)._replace(announcement=[entry.secret for entry in told])

    patch(cues, "cue", leaky)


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
        in_an_announcement,
        in_the_log,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match="leaks"):
        compare_twins("classic", 100)
