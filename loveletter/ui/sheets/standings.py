"""The history: standings with friends or against bots, the matches behind them, and each player's page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.history.view import HistoryView
from loveletter.table.history.standings import PlayerRecord, Row, Tally
from loveletter.table.history.summary import Summary
from loveletter.text.dates import day
from loveletter.text.log import seat_names
from loveletter.text.phrase import Name, Phrase

from .. import glyphs
from ..context import UiContext, component
from ..theme import MIST, NOTE, PALE_GOLD, SEAT_COLOURS, SMALL, TOUCH, Face
from ..widgets.boxes import centred, column, flexible, panel, row, sized_picture
from ..widgets.buttons import Button, IconButton, Offer, buttons
from ..widgets.people import crested, meter, scores
from ..widgets.rooms import Fixed, Share, across, inset, placed, portion
from ..widgets.rows import entry, note, stepper
from ..widgets.text import CENTRE, as_heading, headline, label, ornament, sentence, spoken, text
from ..widgets.touch import press
from .sheet import Contents

_MOST_ROWS, _MORE_MATCHES = 40, 24


def history(ui: UiContext, sheet: HistoryView) -> Contents:
    say, matches, listed = ui.say, sheet.group.matches, sheet.sheet.listed
    files = [Offer(say("history.import"), do.ImportFile())]
    files += (
        [Offer(say("history.export"), do.ExportHistory())] if sheet.has_letters or not sheet.empty else []
    )
    if sheet.empty:
        return Contents(
            say("history"),
            [sized_picture(ui, "seal", 96, 96), note(say("history.empty"))],
            buttons(ui, files, len(files)),
        )
    tabs = [
        Offer(
            say("history.bots" if bots else "history.friends"),
            do.OpenSheet(do.HistorySheet(bots)),
            "",
            bots == sheet.against_bots,
        )
        for bots in (False, True)
    ]
    controls = [buttons(ui, tabs, 2)]
    if sheet.may_be_evicted:
        exported = ui.settings.exported
        when = (
            say("history.exported", date=day(exported, "", say)) if exported else say("history.not_exported")
        )
        controls.append(text(say.paragraph([say("history.at_risk"), when]), SMALL, MIST, text_align=CENTRE))
    if not matches:
        controls.append(note(say("history.empty")))
    else:
        controls += _against_bots(ui, sheet) if sheet.against_bots else _with_friends(ui, sheet)
        controls.append(label(say("history.matches", count=len(matches))))
        controls += [_Match(ui, summary, sheet.today) for summary in matches[:listed]]
    if listed < len(matches):
        more = do.OpenSheet(replace(sheet.sheet, listed=listed + _MORE_MATCHES))
        controls.append(Button(ui, Offer(say("history.more"), more, "down")))
    files.append(
        Offer(say("history.clear"), do.OpenSheet(do.Question("history.clear.ask", do.ClearHistory())))
    )
    return Contents(say("history"), controls, buttons(ui, files, 3), long=True)


def player_page(ui: UiContext, page: PlayerRecord) -> Contents:
    say, player = ui.say, page.player
    streaks = [say("page.streak", count=page.streak)] if page.streak > 1 else []
    streaks += [say("page.best_streak", count=page.best_streak)] if page.best_streak > 1 else []
    won = say("page.won", won=page.record.won, count=page.record.played)
    controls = [_crest(ui, player.crest), note(" · ".join([won, *streaks])) if page.record.played else None]
    controls += [label(say("page.head_to_head"))] if page.opponents else []
    for met in page.opponents[:_MOST_ROWS]:
        share, tally = met.won / max(1, met.won + met.lost), say("record", won=met.won, lost=met.lost)
        other = met.opponent
        controls.append(
            _bar(
                ui, other.name, other.crest, share, tally, do.OpenSheet(do.PlayerPage(other.id)), player.crest
            )
        )
    records = {say(f"level.{level}"): Tally(won, of - won, of) for level, (won, of) in page.levels.items()}
    records |= {say(f"rival.{rival}"): record for rival, record in page.rivals.items()}
    controls += [
        label(say("history.bots")),
        panel(column([_record(ui, *one) for one in records.items()])),
    ] * bool(records)
    edit = Button(ui, Offer(say("player.edit", player=Name(player.name)), do.EditPlayer(player.name), "edit"))
    return Contents(Name(player.name), controls, edit, long=True)


def _with_friends(ui: UiContext, sheet: HistoryView) -> list[ft.Control]:
    say, group = ui.say, sheet.group
    leaders = group.leaders if group.rows else ()
    if len(leaders) == 1:
        title = say("history.leads", player=Name(leaders[0].name))
    else:
        title = say("history.level" if leaders else "history.no_leader" if group.rows else "history.no_names")
    names = (Name(one.player.name) for one in group.rows if one.player)
    who: Phrase = say("history.everyone") if sheet.everyone else say.listed(names)

    def head(ui: UiContext) -> ft.Control:
        crest = _crest(ui, leaders[0].crest) if len(leaders) == 1 and ui.layout.height > 500 else None
        return column([crest, as_heading(headline(ui, title)), sentence(who, 14, MIST, text_align=CENTRE)], 0)

    if sheet.groups == 1:
        return [head(ui), _rows(ui, group.rows)]
    back, on = (do.OpenSheet(do.HistorySheet(False, sheet.sheet.group + step)) for step in (-1, 1))
    steps = stepper(ui, head, Offer(say("history.previous"), back), Offer(say("history.next"), on))
    return [steps, _rows(ui, group.rows)]


def _against_bots(ui: UiContext, sheet: HistoryView) -> list[ft.Control]:
    return [
        control
        for level, rows in sheet.levels.items()
        for control in (
            label(ui.say("history.level_of", level=ui.say(f"level.{level}"))),
            _rows(ui, rows, of_all=True),
        )
    ]


def _rows(ui: UiContext, rows: Sequence[Row], of_all: bool = False) -> ft.Control:
    """A bar is a share of the leader's wins, or of the row's own games."""
    bars, most = [], max((one.won for one in rows), default=0)
    for player, won, played in rows[:_MOST_ROWS]:
        share, tally = won / max(1, played if of_all else most), ui.say("history.won", won=won, count=played)
        name, crest = (player.name, player.crest) if player else (ui.say("name.you"), len(SEAT_COLOURS) - 1)
        bars.append(
            _bar(
                ui,
                name,
                crest,
                share,
                tally,
                do.OpenSheet(do.PlayerPage(player.id)) if player else None,
                crest,
            )
        )
    return column(bars, 4)


def _bar(
    ui: UiContext, name: str, crest: int, share: float, tally: str, action: do.Action | None, colour: int
) -> ft.Control:
    who = partial(crested, name=name, crest=crest)
    rest: list[Fixed | Share] = [
        Share(1, lambda ui: meter(share, SEAT_COLOURS[colour])),
        placed(96 * ui.layout.text_scale, text(tally, 14, text_align=ft.TextAlign.END)),
    ]

    def line(ui: UiContext) -> ft.Control:
        if ui.layout.enlarged:
            return column([who(ui), across(ui, rest)], 0)
        return across(ui, [Fixed(portion(ui, 0.36), who), *rest])

    said = ui.say("and_detail", name=Name(name), detail=tally)
    return panel(press(ui, said, inset(ui, ft.Padding(10, 2, 10, 2), line), action), 0)


def _record(ui: UiContext, name: str, record: Tally) -> ft.Control:
    tally = ui.say("record", won=record.won, lost=record.lost)
    line = row([flexible(text(name, 16, face=Face.BOLD)), text(tally, 14, PALE_GOLD)])
    return spoken(line, ui.say("and_detail", name=name, detail=tally))


def _crest(ui: UiContext, crest: int) -> ft.Control:
    return spoken(centred([ornament(ui, glyphs.crest(crest), 52, style=ft.TextStyle(height=1.1))]), "")


@component
def _Match(ui: UiContext, summary: Summary, today: str) -> ft.Control:
    say, names = ui.say, seat_names(ui.say, summary.seats)
    title = say("history.winner", players=say.listed(names[seat] for seat in summary.winners))
    when = " · ".join(filter(None, (day(summary.date, today, say), say(f"edition.{summary.edition.name}"))))
    words = [sentence(title, 16, face=Face.BOLD), text(when, NOTE, MIST)]
    top = [flexible(column(words, 0))] if ui.layout.enlarged else [flexible(words[0]), words[1]]

    waited = [names[seat] for seat in summary.idle if summary.seats[seat].person]
    idle = say("history.idle", players=say.listed(waited)) if waited else ""

    def lines(ui: UiContext) -> ft.Control:
        return column(
            [row(top), scores(ui, summary.seats, summary.tokens), text(idle, NOTE, MIST) if idle else None], 2
        )

    told = say.paragraph(
        say(
            "seat.spoken",
            player=say("seat.bot", player=name) if seat.bot else name,
            tokens=tokens,
            goal=summary.goal,
        )
        for seat, name, tokens in zip(summary.seats, names, summary.tokens, strict=True)
    )
    said = say("and_detail", name=title, detail=f"{told} {when} {idle}".strip())
    review = Share(
        1, lambda ui: press(ui, said, row([flexible(inset(ui, 10, lines))]), do.OpenReview(summary))
    )
    mend = IconButton(ui, "people", say("history.seats"), do.OpenSheet(do.MatchSeats(summary.id)))
    return panel(across(ui, [review, placed(TOUCH, mend)], 0), 0)


def match_seats(ui: UiContext, summary: Summary) -> Contents:
    say, names, rows = ui.say, seat_names(ui.say, summary.seats), []
    for number in (number for number, seat in enumerate(summary.seats) if seat.person):
        give = do.OpenSheet(do.NameSheet(do.GiveSeat("", summary.id, number)))
        rows.append(entry(ui, Offer(say("history.give", player=names[number]), give, "swap")))
    return Contents(
        say("history.seats"),
        [note(say("history.seats.body")), scores(ui, summary.seats, summary.tokens), *rows],
    )
