"""Looking back through a round with every hand open."""

from functools import partial

import flet as ft

from loveletter.bots import Advice
from loveletter.table.review import Moment, Review, advice
from loveletter.text.advice import advice_sentences
from loveletter.text.log import Narrator

from .. import glyphs
from ..context import UiContext, component
from ..layout import clamp
from ..theme import GOLD, MIST, PALE_GOLD, RULE, SEAT_COLOURS, Face
from ..widgets.buttons import button, icon_button, row_of, share
from ..widgets.cards import inline, shown_card
from ..widgets.frame import column_of, panel
from ..widgets.text import CENTRE, announced, sentence, spoken, text
from .sheet import inner_width, sheet


@component
def LookBack(ui: UiContext, review: Review, first: int) -> ft.Control:
    say, width = ui.say, inner_width(ui)
    (number, step), go = ft.use_state((first, 0))
    moments = ft.use_memo(lambda: review.moments(number), [number])
    moment = moments[step]
    narrator = Narrator(say, say.names(seat.name for seat in review.seats), moment.before.edition)

    def stepper(words: str, keys: tuple[str, str], places: tuple[tuple[int, int] | None, ...]) -> ft.Control:
        back, on = (
            icon_button(ui, icon, say(key), place and partial(go, place))
            for icon, key, place in zip(("back", "next"), keys, places, strict=True)
        )
        return ft.Row(
            [back, text(words, 16, face=Face.BOLD, text_align=CENTRE, expand=True), on], width=width
        )

    last = len(moments) - 1
    where = say("review.step", number=step + 1, count=last) if moment.move else say("review.end")
    foot = stepper(
        where,
        ("review.previous", "review.next"),
        ((number, step - 1) if step else None, (number, step + 1) if step < last else None),
    )
    controls = [_story(ui, moment, narrator, width)]
    each = share(width, _columns(ui, len(moment.hands)))
    controls.append(
        row_of([_hand(ui, moment, narrator, seat, each) for seat in range(len(moment.hands))], width)
    )
    if moment.aside:
        controls.append(
            sentence(
                say("review.aside", cards=say.listed(moment.aside)), 14, MIST, text_align=CENTRE, width=width
            )
        )
    if review.rounds > 1:
        places = (
            (number - 1, 0) if number else None,
            (number + 1, 0) if number + 1 < review.rounds else None,
        )
        controls.insert(
            0,
            stepper(say("round", number=number + 1), ("review.previous_round", "review.next_round"), places),
        )
    if moment.view and len(moment.view.legal_moves) > 1:
        opinion = ft.Container(_SecondOpinion(ui, moment, narrator, width), key=f"{number}.{step}")
        if ui.layout.form != "sideways" and not ui.layout.enlarged:
            foot = column_of([opinion, foot], 0)  # where the answer is always in view
        else:
            controls.append(opinion)
    return sheet(ui, say("review"), controls, foot, gap=8)


def _columns(ui: UiContext, players: int) -> int:
    if ui.layout.enlarged:
        return 1
    return min(players, 4) if ui.layout.form == "sideways" else 2


def _story(ui: UiContext, moment: Moment, narrator: Narrator, width: float) -> ft.Control:
    table = moment.after
    if moment.move and (entry := narrator.last_move(table.events)):
        words = entry.public
    elif table.winners:
        words = ui.say(
            "replay.won", headline=narrator.headline(table.winners, "round"), why=narrator.why(table)
        )
    else:
        words = ui.say("review.cut_short")
    told = sentence(words, 16, text_align=CENTRE)
    height = max(2 * ui.layout.line(16), ui.layout.block(words, 16, width))
    return announced(ft.Container(told, width=width, height=height, alignment=ft.Alignment.CENTER))


def _hand(ui: UiContext, moment: Moment, narrator: Narrator, seat: int, width: float) -> ft.Control:
    say, table, hand, name = ui.say, moment.before, moment.hands[seat], narrator.names[seat]
    each = clamp(share(width - 12, max(2, len(hand)), 4), 40, 96 * ui.layout.text_scale)
    cards = [shown_card(ui, card, table.edition, each, ruled=False) for card in hand]
    title = f"{glyphs.crest(seat)}\u00a0{name}"
    lines = [
        text(title, ui.layout.fit(title, 15, width - 12), SEAT_COLOURS[seat], Face.NAME, text_align=CENTRE)
    ]
    held: ft.Control = ft.Row(cards, spacing=4, tight=True) if hand else text(say("seat.out"), 14, MIST)
    discards = text(
        "  ".join(inline(card, table.edition) for card in table.discards[seat]), 13, text_align=CENTRE
    )
    deciding = seat == table.turn and moment.move
    box = panel(
        column_of([*lines, held, discards], 3),
        width,
        4,
        border=ft.Border.all(1.5, GOLD) if deciding else ft.Border.all(1.5, RULE),
    )
    return spoken(
        box, say("review.hand", player=name, cards=say.listed(hand)) if hand else say("log.out", player=name)
    )


@component
def _SecondOpinion(ui: UiContext, moment: Moment, narrator: Narrator, width: float) -> ft.Control:
    found, set_found = ft.use_state(list[Advice]())

    def think() -> None:
        assert moment.view
        set_found([advice(moment.view)])

    if not found:
        return button(ui, ui.say("review.ask"), think, width, "bulb")
    assert moment.view and moment.move
    words = "\n".join(advice_sentences(found[0], moment.view, moment.move, narrator))
    return announced(panel(text(words, 14, PALE_GOLD), width, 10))
