"""The sounds and announcements of the hand-over. The stage's own come with its beats."""

from loveletter.text.log import narrator_for
from loveletter.text.words import Words

from ..requests import Cue
from .view import MatchEndScreen, cover_of, private_scene


def between(before: object, screen: object, say: Words, flat: bool) -> list[Cue]:
    was, cover = cover_of(before), cover_of(screen)
    if (
        cover
        and not (flat and cover.holds != "turn")
        and not (was and (was.addressee, was.holds) == (cover.addressee, cover.holds))
    ):
        name = narrator_for(say, cover.public).names[cover.addressee]
        return [Cue(None, (say("turn" if flat else "announce.cover", player=name),))]
    if was and private_scene(screen):
        return [Cue("seal")]
    if isinstance(screen, MatchEndScreen) and not isinstance(before, MatchEndScreen):
        headline = narrator_for(say, screen.end.public).headline(screen.end.winners, "match")
        return [Cue("lose" if screen.lost else "win", (headline,), headline)]
    return []
