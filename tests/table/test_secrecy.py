"""Two matches that differ only in hidden cards look, read and sound the same to whoever cannot know."""

from random import Random

import pytest

from loveletter.engine import EDITIONS, Match
from loveletter.engine.events import Saw
from loveletter.engine.notes import notes
from loveletter.table import scenes
from loveletter.table.sitting import Sitting
from loveletter.text.log import Teller
from loveletter.text.notes import note_sentences
from loveletter.text.words import LANGUAGES
from loveletter.ui import cues
from tests.engine.arrange import PRINCESS, random_round
from tests.engine.eyes import redealt, seen_by_eye
from tests.table.tabletop import DATE, PLAYERS, each_edition, recap, seats, teller_of


def sat_through(rounds):
    """The sitting after each move, with seat 1 a bot. Its randomness is the same whatever the cards."""
    deal, rng = rounds[0].deal, Random(0)
    sitting = Sitting(Match.begin(deal, 9), seats(deal.players, bots=[1]), "twin", DATE)
    yield sitting
    for move in rounds[-1].moves:
        sitting = sitting.put_away().opened_by(sitting.match.round.turn).after(move, rng)
        yield sitting


def noticed(seat, before, sitting, language):
    """All that reaches `seat`, or an onlooker. Cues reach the whole table, whoever holds the device."""
    earlier = scenes.scene_of(before, before.addressee, None)
    public, held = (scenes.scene_of(sitting, holder, None) for holder in (None, sitting.addressee))
    teller = teller_of(public.board, language)
    signs = [
        cues.cue(earlier, public, teller),
        cues.cue(earlier, held, teller),
        cues.cue(public, held, teller),
    ]
    seen = [public, type(held), signs, teller.log(public.board.table.events)]
    if seat is not None and isinstance(letter := scenes.scene_of(sitting, seat, None), scenes.Letter):
        seen += [letter, recap(letter, language), note_sentences(notes(letter.view), teller)]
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
    honest = scenes.board_of
    patch(scenes, "board_of", lambda s: honest(s)._replace(looks=((99, s.match.round.hands[2]),)))


def in_another_seats_letter(patch):
    honest = scenes.scene_of

    def leaky(sitting, holder, looker):
        scene = honest(sitting, holder, looker)
        if isinstance(scene, scenes.Look):
            return scenes.Look(scene.board, scene.view, sitting.match.round.hands[1])
        return scene

    patch(scenes, "scene_of", leaky)


def in_whether_a_result_follows(patch):
    honest = Sitting.learner.fget
    patch(Sitting, "learner", property(lambda s: None if (PRINCESS,) in s.match.round.hands else honest(s)))


def in_a_sound(patch):
    honest = cues.cue

    def leaky(before, scene, teller):
        signs = honest(before, scene, teller)
        return signs._replace(sound="win") if PRINCESS in getattr(scene, "hand", ()) else signs

    patch(cues, "cue", leaky)


def in_an_announcement(patch):
    honest = cues.cue

    def leaky(before, scene, teller):
        told = recap(scene) if isinstance(scene, scenes.Letter) else []
        return honest(before, scene, teller)._replace(announcement=[entry.secret for entry in told])

    patch(cues, "cue", leaky)


def in_the_log(patch):
    patch(Saw, "from_afar", lambda event: event)
    patch(Teller, "_public", lambda teller, move: [teller.secrets(move, 0)])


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
