"""Looking back through a round with every hand open."""

from functools import partial

import flet as ft

from loveletter.bots import Advice
from loveletter.table.review import Moment, Review, advice
from loveletter.text.advice import advice_sentences
from loveletter.text.log import Teller

from .. import glyphs
from ..kit import Kit, component
from ..layout import clamp
from ..theme import GOLD, MIST, PALE_GOLD, RULE, SEAT_COLOURS, Face
from ..widgets.buttons import button, icon_button, row_of, share
from ..widgets.cards import inline, shown_card
from ..widgets.frame import panel, stack_of
from ..widgets.text import CENTRE, announced, sentence, spoken, text
from .sheet import inner_width, sheet


@component
def LookBack(kit: Kit, review: Review, first: int) -> ft.Control:
    say, width = kit.say, inner_width(kit)
    (number, step), go = ft.use_state((first, 0))
    moments = ft.use_memo(lambda: review.moments(number), [number])
    moment = moments[step]
    teller = Teller(say, say.names(seat.name for seat in review.seats), moment.before.edition)

    def stepper(words: str, keys: tuple[str, str], places: tuple[tuple[int, int] | None, ...]) -> ft.Control:
        back, on = (
            icon_button(kit, icon, say(key), place and partial(go, place))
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
    controls = [_story(kit, moment, teller, width)]
    each = share(width, _columns(kit, len(moment.hands)))
    controls.append(
        row_of([_hand(kit, moment, teller, seat, each) for seat in range(len(moment.hands))], width)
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
        opinion = ft.Container(_SecondOpinion(kit, moment, teller, width), key=f"{number}.{step}")
        if kit.layout.form != "sideways" and not kit.layout.enlarged:
            foot = stack_of([opinion, foot], 0)  # where the answer is always in view
        else:
            controls.append(opinion)
    return sheet(kit, say("review"), controls, foot, gap=8)


def _columns(kit: Kit, players: int) -> int:
    if kit.layout.enlarged:
        return 1
    return min(players, 4) if kit.layout.form == "sideways" else 2


def _story(kit: Kit, moment: Moment, teller: Teller, width: float) -> ft.Control:
    table = moment.after
    if moment.move and (entry := teller.last_move(table.events)):
        words = entry.public
    elif table.winners:
        words = kit.say("replay.won", headline=teller.headline(table.winners, "round"), why=teller.why(table))
    else:
        words = kit.say("review.cut_short")
    told = sentence(words, 16, text_align=CENTRE)
    height = max(2 * kit.layout.line(16), kit.layout.block(words, 16, width))
    return announced(ft.Container(told, width=width, height=height, alignment=ft.Alignment.CENTER))


def _hand(kit: Kit, moment: Moment, teller: Teller, seat: int, width: float) -> ft.Control:
    say, table, hand, name = kit.say, moment.before, moment.hands[seat], teller.names[seat]
    each = clamp(share(width - 12, max(2, len(hand)), 4), 40, 96 * kit.layout.text_scale)
    cards = [shown_card(kit, card, table.edition, each, ruled=False) for card in hand]
    title = f"{glyphs.crest(seat)}\u00a0{name}"
    lines = [
        text(title, kit.layout.fit(title, 15, width - 12), SEAT_COLOURS[seat], Face.NAME, text_align=CENTRE)
    ]
    held: ft.Control = ft.Row(cards, spacing=4, tight=True) if hand else text(say("seat.out"), 14, MIST)
    discards = text(
        "  ".join(inline(card, table.edition) for card in table.discards[seat]), 13, text_align=CENTRE
    )
    deciding = seat == table.turn and moment.move
    box = panel(
        stack_of([*lines, held, discards], 3),
        width,
        4,
        border=ft.Border.all(1.5, GOLD) if deciding else ft.Border.all(1.5, RULE),
    )
    return spoken(
        box, say("review.hand", player=name, cards=say.listed(hand)) if hand else say("log.out", player=name)
    )


@component
def _SecondOpinion(kit: Kit, moment: Moment, teller: Teller, width: float) -> ft.Control:
    found, set_found = ft.use_state(list[Advice]())

    def think() -> None:
        assert moment.view
        set_found([advice(moment.view)])

    if not found:
        return button(kit, kit.say("review.ask"), think, width, "bulb")
    assert moment.view and moment.move
    words = "\n".join(advice_sentences(found[0], moment.view, moment.move, teller))
    return announced(panel(text(words, 14, PALE_GOLD), width, 10))
