"""The tour's way round the Japanese original: its cast, the Minister's fall and a drawn round."""

from collections.abc import Iterator, Sequence

from loveletter.table.storage import document
from tests.browser.driver import Player
from tests.staging import can_play, staged


def original(player: Player, names: Sequence[str]) -> Iterator[str]:
    def stage(name, wanted):
        player.take_up(document.write(staged(wanted, names[:4], "original")._replace(id=name)))
        return name

    def is_due(saved):
        round_ = saved.match.round
        return saved.unread is None and len(round_.still_in) > 2 and len(round_.moves) > 3

    stop = stage("original-guess", lambda s: is_due(s) and can_play(s, "guard") and can_play(s, "baron"))
    player.open_letter()
    player.pick("card.spoken", card=player.say("card.guard.original"))
    player.choose_move()
    yield stop
    player.press("help")
    player.ready("close")
    yield "original-help"
    player.close_sheets()
    stop = stage("original-falling", lambda s: is_due(s) and s.match.round.falling)
    player.open_letter()
    yield stop
    player.confirm()
    player.reach("cover")
    yield "original-fallen"
    yield stage("original-drawn", lambda s: s.match.round.over and not s.match.round.winners)
