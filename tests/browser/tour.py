"""A walk through every screen of the game, each at its most crowded."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from loveletter.engine import CARDS
from loveletter.engine.events import WentOut, by_move
from loveletter.table.storage import document
from tests.browser.driver import Player
from tests.browser.evening_tour import evening
from tests.browser.game.errands import lay_flat
from tests.browser.original_tour import original
from tests.browser.solo_tour import puzzles, rivals
from tests.staging import NAMES, asking, can_play, just_played, staged

SHORT_NAMES = {"en": NAMES, "zh-TW": ("小梅", "子謙", "雅婷", "阿俊", "怡君", "家豪", "佩珊", "冠宇")}
SHORT_NAMES["zh-CN"] = ("小雨", "子轩", "欣怡", "阿俊", "浩然", "梓涵", "一诺", "宇航")
SHORT_NAMES["ja"] = ("さくら", "直樹", "ユイ", "蓮", "美咲", "大翔", "あおい", "健太")
_LATIN = ("Wilhelmina Woods", "Maximilian Moore", "Anastasia Romano", "Bartholomew Khan")
_CHINESE = (
    "住在淡水河邊最愛喝珍珠奶茶的小梅",
    "每天早上都會去陽明山上跑步的子謙",
    "養了三隻橘貓和一隻大黃狗的林雅婷",
    "Bartholomew Khan",
)
LONG_NAMES = {
    language: (*(_LATIN if language == "en" else _CHINESE), *short[4:])
    for language, short in SHORT_NAMES.items()
}
LEGS = (
    "home",
    "lesson",
    "cover",
    "stage",
    "turn",
    "result",
    "end",
    "bot",
    "edition",
    "original",
    "flat",
    "evening",
    "rival",
    "puzzle",
)
ADDRESS = "https://friends.example/love-letter/"
"""For the build that is toured, or it would offer no invitation."""
_STOPS = count()


def _round(saved):
    return saved.match.round


def _between_turns(saved):
    return saved.addressee is not None and saved.unread is None and len(saved.match.rounds) > 2


def _longest(saved):
    return max(map(len, _round(saved).discards))


def _busy(saved):
    round_ = _round(saved)
    return (
        _between_turns(saved)
        and round_.protected
        and len(round_.still_in) < len(round_.hands)
        and len(round_.moves) > 5
    )


def _traded_with(saved):
    return just_played(saved, "king") and _round(saved).moves[-1].targets == (saved.addressee,)


def _can_ask(saved, card):
    return can_play(saved, card) and any(
        move.targets and move.card is CARDS[card] for move in _round(saved).legal_moves
    )


def _showdown(saved, least):
    return _round(saved).over and not saved.concluded and len(_round(saved).still_in) >= least


def tour(player: Player, names: Sequence[str], only: Sequence[str] = ("",)) -> Iterator[str]:
    """Yields the name of each screen while it is up. `only` are beginnings of the names of legs to walk."""
    press, four = player.press, names[:4]

    def stage(wanted, names=four, **setup):
        saved = staged(wanted, names, **setup)._replace(id=f"stop-{next(_STOPS)}")
        player.take_up(document.write(saved))

    def turn(wanted, card=None, **setup):
        stage(wanted, **setup)
        player.open_letter()
        if card:
            player.choose_move(CARDS[card])

    def sheet(name, *keys):
        for key in keys:
            press(key)
        player.ready("close")
        yield name
        player.close_sheets()

    def home():
        yield "home"
        yield from sheet("home-rules", "rules")
        yield from sheet("home-settings", "settings")
        yield from sheet("home-history-empty", "history")
        press("new_game")
        player.ready("start")
        yield "home-new-game"
        player.add_seats(5)
        yield "home-new-game-five"
        press("back")

    def lesson():
        player.go_home()
        press("rules")
        player.ready("close")
        press("learn")
        player.reach("cover")
        yield "lesson-cover"
        player.open_letter()
        yield "lesson-turn"
        press("lesson.leave")
        player.press_away("lesson.leave.ask.yes")

    def cover():
        stage(_busy)
        yield "cover"
        yield from sheet("cover-help", "help")
        yield from sheet("cover-log", "log")
        yield from sheet("cover-seat", "seat.spoken")
        yield from sheet("cover-menu", "menu")
        yield from sheet("cover-end-ask", "menu", "finish", "end")
        player.go_home()
        player.ready("continue")
        yield "cover-home"
        stage(lambda s: _between_turns(s) and _longest(s) >= 6)
        yield "cover-longest"
        stage(lambda s: _between_turns(s) and _longest(s) >= 6, names[:2], goal=9, face_up=True)
        player.open_letter()
        press("cover_up")
        player.reach("cover")
        yield "cover-two-broken"

    def stages():
        def after(card, wanted=lambda round_: True):
            stage(lambda s: _between_turns(s) and just_played(s, card) and wanted(_round(s)))

        def out(round_):
            return any(isinstance(event, WentOut) for event in by_move(round_.events)[-1])

        stage(lambda s: _between_turns(s) and not _round(s).moves and s.match.goal - 1 in s.match.tokens)
        yield "stage-deal"
        for card, company, edition in (
            ("guard", four, "classic"),
            ("baron", four, "classic"),
            ("bishop", names, "premium"),
        ):
            due = staged(lambda s, card=card: _busy(s) and _can_ask(s, card), company, edition)
            player.take_up(document.write(asking(due, card)._replace(id=f"stop-{next(_STOPS)}")))
            yield f"stage-{card}-asks"
        for card in ("guard", "baron", "prince"):
            after(card, out)
            yield f"stage-{card}-out"
        for card in ("guard", "priest", "handmaid", "prince", "king", "countess"):
            after(card, lambda round_: not out(round_) and len(round_.still_in) > 2)
            yield f"stage-{card}"

    def turns():
        turn(lambda s: _busy(s) and can_play(s, "guard") and len(_round(s).still_in) == 3)
        yield "turn"
        player.choose_move(CARDS["guard"])
        yield "turn-guard"
        yield from sheet("turn-notebook", "notebook")
        turn(
            lambda s: can_play(s, "prince") and can_play(s, "princess") and len(_round(s).moves) == 3,
            "prince",
        )
        yield "turn-prince"
        turn(
            lambda s: can_play(s, "countess") and len(_round(s).legal_moves) == 1 and _round(s).moves,
            "countess",
        )
        yield "turn-countess"
        turn(lambda s: _between_turns(s) and len(_round(s).moves) > 3 and _traded_with(s))
        yield "turn-after-a-trade"

    def result():
        for card in ("priest", "king"):
            turn(lambda s, card=card: s.unread is not None and just_played(s, card))
            yield f"result-{card}"
        stage(lambda s: _busy(s) and 0 in _round(s).still_in and s.addressee != 0)
        press("look")
        player.ready("close")
        yield "result-who-looks"
        press("hint.card", card=names[0])
        player.ready("look.cancel")
        player.open_letter()
        yield "result-look"

    def ends():
        stage(lambda s: _showdown(s, 3) and len(s.match.rounds) > 2)
        yield "end-round"
        stage(lambda s: _round(s).over and s.match.winners and len(_round(s).still_in) == 1)
        yield "end-round-last"
        press("see_winner")
        player.reach("match_end")
        yield "end-match"

    def bots():
        player.stop_the_clocks()
        stage(lambda s: s.addressee == 1 and _busy(s) and 0 in _round(s).still_in, bots=(1, 2, 3))
        yield "bot"
        stage(lambda s: s.concluded and s.match.winners == (2,), bots=(1, 2, 3))
        yield "bot-lost"
        player.start_the_clocks()

    def editions():
        turn(lambda s: _round(s).pending and len(_round(s).legal_moves) == 6, names=names[:6], edition="2019")
        player.choose_move()
        yield "edition-chancellor"
        eight = {"names": names, "edition": "premium"}
        stage(
            lambda s: _busy(s) and _round(s).bets and _round(s).mark is not None and _longest(s) >= 3, **eight
        )
        yield "edition-cover"
        for card in ("guard", "cardinal"):
            turn(
                lambda s, card=card: (
                    can_play(s, card) and _busy(s) and _round(s).mark is None and len(_round(s).still_in) > 5
                ),
                card,
                **eight,
            )
            yield f"edition-{card}"
        turn(lambda s: _round(s).pending and s.addressee is not None, **eight)
        player.choose_move()
        yield "edition-bishop"
        stage(lambda s: _showdown(s, 5) and sum(_round(s).tokens) > 2, **eight)
        yield "edition-round-end"

    def flat():
        def looking(name):
            player.activate(player.wait(lambda: (card := player.due_card()) and card.enabled and card))
            player.wait(player.cards, "the tray")
            yield name
            player.page.evaluate("loveLetterSignal('back')")
            player.wait(lambda: not player.tray_is_open(), "the tray to close")

        player.resize(1024, 768)
        stage(lambda s: not _round(s).moves, names[:2])
        lay_flat(player)
        yield "flat-two-first"
        stage(lambda s: _between_turns(s) and _can_ask(s, "guard") and _longest(s) > 2, names[:2])
        yield from looking("flat-two-tray")
        player.push(CARDS["guard"])
        player.choose_move()
        yield "flat-two-guess"
        player.confirm()
        player.ready("stage.reply")
        yield "flat-two-question"
        stage(lambda s: _showdown(s, 2) and not s.match.winners, names[:2])
        yield "flat-two-end"
        player.resize(1024, 768)
        stage(lambda s: _busy(s) and _can_ask(s, "guard") and s.addressee == 1)
        yield from looking("flat-tray")
        player.push(CARDS["guard"])
        player.choose_move()
        yield "flat-guess"
        stage(lambda s: _busy(s) and _longest(s) >= 3, names=names, edition="premium")
        yield "flat-eight"
        lay_flat(player, False)

    legs = (
        home,
        lesson,
        cover,
        stages,
        turns,
        result,
        ends,
        bots,
        editions,
        partial(original, player, names),
        flat,
        partial(evening, player, names),
        partial(rivals, player),
        partial(puzzles, player),
    )
    for name, leg in zip(LEGS, legs, strict=True):
        if name.startswith(tuple(only)):
            yield from leg()


def show_at(player: Player, size: tuple[int, int], stop: str) -> None:
    """A stop of the tour at another size. A resize closes a tray, so it is opened again."""
    if stop.startswith("flat") and not stop.startswith("flat-two"):
        size = size if min(size) >= 600 else (600, 912)  # a phone lies between two, and no more
    player.resize(*size)
    if stop.endswith("tray") and not player.tray_is_open():
        player.activate(player.wait(lambda: (card := player.due_card()) and card.enabled and card))
        player.wait(player.tray_is_open, "the tray")
        player.rest()
