"""The players that the device knows: choosing one, naming one, and what is each one's own."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from loveletter.app import actions as do
from loveletter.app.names.view import NameView
from loveletter.app.players.view import PlayerView
from loveletter.table.people.players import Player
from loveletter.table.seat import CRESTS
from loveletter.table.storage.settings import TEXT_SIZES
from loveletter.text.errors import cause_of
from loveletter.text.phrase import Name
from loveletter.text.scripts import undrawable
from loveletter.text.words import LANGUAGES, words_for

from .. import glyphs
from ..context import UiContext, component
from ..theme import PALE_GOLD
from ..widgets.boxes import grid
from ..widgets.buttons import MainButton, Offer, framed
from ..widgets.people import name_field, player_chips
from ..widgets.rooms import how_many_fit
from ..widgets.rows import choice, entry, note
from ..widgets.switch import switch
from ..widgets.text import announced, label, ornament, with_icon
from ..widgets.touch import press
from .sheet import Contents


def player_list(ui: UiContext, players: Sequence[Player], action: Callable[[Player], do.Action]) -> Contents:
    listed = player_chips(ui, players, action) if players else note(ui.say("players.empty"))
    return Contents(ui.say("players"), [listed])


def merge_into(ui: UiContext, sheet: PlayerView) -> Contents:
    chips = player_chips(ui, sheet.others, lambda kept: do.AskToMerge(sheet.player.id, kept.id))
    return Contents(ui.say("player.merge.who", player=Name(sheet.player.name)), [chips])


def ask_name(ui: UiContext, sheet: NameView) -> Contents:
    say, title = ui.say, ui.say(sheet.title)
    warning = say("setup.undrawable") if undrawable(sheet.typed) else ""
    warning = cause_of(sheet.problem, say) if sheet.problem else warning
    controls = [
        _Field(ui, title, sheet.typed),
        note(say(body)) if (body := f"{sheet.title}.body") in say else None,
        announced(with_icon("warning", warning, 14, PALE_GOLD)) if warning else None,
        player_chips(ui, sheet.offered[:8], lambda player: do.GiveName(player.name))
        if sheet.offered
        else None,
        # Not at the foot, where an iPad's keyboard would lie over it.
        MainButton(ui, say("done"), do.GiveName()),
    ]
    # Always long, so that the field is at the top, clear of the keyboard.
    return Contents(title, controls, long=True)


@component
def _Field(ui: UiContext, title: str, typed: str) -> ft.Control:
    field = ft.use_memo(
        lambda: name_field(ui, title, typed, ui.say("name.hint"), do.TypeName, do.GiveName()), []
    )
    return ft.Container(field)


def player_sheet(ui: UiContext, sheet: PlayerView) -> Contents:
    say, player, own, table = ui.say, sheet.player, sheet.player.preferences, ui.settings
    prefer, name = partial(do.Prefer, player.id), Name(player.name)
    languages = [
        Offer(
            words_for(tag)("language.name") if tag else say("player.as_table"),
            prefer(own._replace(language=tag)),
            chosen=tag == own.language,
        )
        for tag in ("", *LANGUAGES)
    ]
    sizes = [
        Offer(
            f"{size}%" if size else say("player.as_table"),
            prefer(own._replace(text_size=size)),
            "",
            size == own.text_size,
        )
        for size in (0, *TEXT_SIZES)
    ]
    notes, hints = (
        table.notes if own.notes is None else own.notes,
        table.hints if own.hints is None else own.hints,
    )
    merge = do.OpenSheet(do.MergeSheet(player.id)) if sheet.others else None
    controls = [
        entry(
            ui,
            Offer(
                say("player.rename"),
                do.OpenSheet(do.NameSheet(do.RenamePlayer(player.name, player.id))),
                "edit",
            ),
        ),
        *(
            entry(ui, Offer(say("player.separate", player=Name(was)), do.SeparatePlayer(one, was), "people"))
            for one, was in sheet.merged
        ),
        label(say("player.crest")),
        grid([_crest(ui, player, crest) for crest in CRESTS], 8 if how_many_fit(ui, 440) else 4),
        choice(ui, say("player.language"), languages),
        choice(ui, say("settings.text_size"), sizes) if ui.info.scales_text else None,
        switch(ui, "settings.notes", "notes", notes, prefer(own._replace(notes=not notes))),
        switch(ui, "settings.hints", "bulb", hints, prefer(own._replace(hints=not hints))),
        entry(ui, Offer(say("player.merge"), merge, "merge")),
        entry(ui, Offer(say("player.remove"), do.AskToRemove(player.id), "trash")),
    ]
    return Contents(name, controls, long=True)


def _crest(ui: UiContext, player: Player, crest: int) -> ft.Control:
    chosen, sign = crest == player.crest, ornament(ui, glyphs.crest(crest), 26)
    return framed(
        ui, press(ui, ui.say(f"crest.{crest}"), sign, do.SetCrest(player.id, crest), chosen), chosen
    )
