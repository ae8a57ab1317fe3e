"""A walk through every screen of the game, each at its most crowded."""

from loveletter.engine import CARDS
from loveletter.table import document
from tests.staging import NAMES, can_play, just_played, staged

SHORT_NAMES = {"en": NAMES, "zh-TW": ("小梅", "子謙", "雅婷", "阿俊", "怡君", "家豪", "佩珊", "冠宇")}
_LATIN = ("Wilhelmina Woods", "Maximilian Moore", "Anastasia Romano", "Bartholomew Khan")
_CHINESE = (
    "住在淡水河邊最愛喝珍珠奶茶的小梅",
    "每天早上都會去陽明山上跑步的子謙",
    "養了三隻橘貓和一隻大黃狗的林雅婷",
    "Bartholomew Khan",
)
LONG_NAMES = {
    language: (*long, *SHORT_NAMES[language][4:]) for language, long in (("en", _LATIN), ("zh-TW", _CHINESE))
}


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


def _showdown(saved, least):
    return _round(saved).over and not saved.concluded and len(_round(saved).still_in) >= least


def tour(player, names, only=("",)):
    """Yields the name of each screen while it is up. `only` are beginnings of the names of legs to walk."""
    press, four = player.press, names[:4]

    def stage(wanted, names=four, **setup):
        player.take_up(document.write(staged(wanted, names, **setup)))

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
        while player.find("close"):
            shown = player.tree()
            press("close")
            player.wait(lambda shown=shown: player.tree() != shown)

    def go_home():
        if player.screen():
            press("menu")
            player.ready("close")
            press("home")

    def home():
        yield "home"
        yield from sheet("home-rules", "rules")
        yield from sheet("home-settings", "settings")
        yield from sheet("home-history-empty", "history")
        press("new_game")
        player.ready("start")
        yield "home-new-game"
        for seats in (3, 4, 5):
            press("setup.add")
            player.wait(lambda seats=seats: player.page.get_by_role("textbox").count() == seats)
        yield "home-new-game-five"
        press("back")

    def lesson():
        go_home()
        press("learn")
        player.reach("cover")
        yield "lesson-cover"
        player.open_letter()
        yield "lesson-turn"
        press("lesson.leave")

    def cover():
        stage(_busy)
        yield "cover"
        yield from sheet("cover-help", "help")
        yield from sheet("cover-log", "news.spoken")
        yield from sheet("cover-seat", "seat.spoken")
        yield from sheet("cover-menu", "menu")
        yield from sheet("cover-end-ask", "menu", "end")
        go_home()
        player.ready("continue")
        yield "cover-home"
        stage(lambda s: _between_turns(s) and _longest(s) >= 6)
        yield "cover-longest"
        stage(lambda s: _between_turns(s) and _longest(s) >= 6, names[:2], goal=9, face_up=True)
        player.open_letter()
        press("cover_up")
        player.reach("cover")
        yield "cover-two-broken"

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

    def result():
        for card in ("priest", "baron", "king"):
            turn(lambda s, card=card: s.unread is not None and just_played(s, card))
            yield f"result-{card}"
        stage(lambda s: _busy(s) and 0 in _round(s).still_in and s.addressee != 0)
        press(next(key for key in ("look", "look.why", "look.short") if player.find(key)))
        player.ready("close")
        yield "result-who-looks"
        press("hint.card", card=names[0])
        player.ready("look.cancel")
        player.open_letter()
        yield "result-look"

    def ends():
        stage(lambda s: _showdown(s, 3) and len(s.match.rounds) > 2)
        yield "end-round"
        press("review")
        press("review.ask")
        yield from sheet("end-look-back")
        stage(lambda s: _round(s).over and s.match.winners and len(_round(s).still_in) == 1)
        yield "end-round-last"
        press("see_winner")
        player.reach("match_end")
        yield "end-match"
        go_home()
        yield from sheet("end-history", "history")

    def bots():
        player.stop_the_clocks()
        stage(lambda s: s.addressee == 1 and _busy(s) and 0 in _round(s).still_in, bots=(1, 2, 3))
        yield "bot"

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
        player.page.set_viewport_size({"width": 1024, "height": 768})
        stage(lambda s: _busy(s) and can_play(s, "guard") and s.addressee == 1)
        for _ in sheet("", "menu", "settings"):
            press("settings.flat")
        player.reach("cover")
        yield "flat-cover"
        player.open_letter()
        press("hand.left")
        yield "flat-turn"
        press("peek")
        yield "flat-peek"

    legs = {
        "home": home,
        "lesson": lesson,
        "cover": cover,
        "turn": turns,
        "result": result,
        "end": ends,
        "bot": bots,
        "edition": editions,
        "flat": flat,
    }
    for name, leg in legs.items():
        if name.startswith(tuple(only)):
            yield from leg()
