"""The line over a screen: the coach's tip, a notice about the save, or the offer of sound."""

import flet as ft

from loveletter.app import actions as do
from loveletter.app.notices.view import Notice

from .context import UiContext, component
from .theme import BODY, BRASS, GOLD, NAME, NOTE, PALE_GOLD, RAISED, TOUCH, Face
from .widgets.boxes import column, flexible, row
from .widgets.buttons import IconButton
from .widgets.text import announced, text, with_icon
from .widgets.touch import press


@component
def Banner(ui: UiContext, tip: str, folded: bool, notice: Notice | None) -> ft.Control:
    say = ui.say
    closer: ft.Control
    if ui.mode:
        size = NAME if ui.layout.form == "tablet" else 14
        cut = {"max_lines": 1, "overflow": ft.TextOverflow.ELLIPSIS} if folded else {}
        words = announced(with_icon("bulb", tip, size, PALE_GOLD, margin=6, **cut))
        name = say("tip.unfold" if folded else "tip.fold")
        fold = IconButton(ui, "down" if folded else "up", name, do.FoldTip(not folded))
        both = [IconButton(ui, "close", say(ui.mode.leave), do.AskToLeave()), fold]
        # Side by side they would leave large text a narrow column.
        closer = (
            column(both, 0, width=TOUCH)
            if ui.layout.enlarged and not folded
            else row(both[::-1], 0, tight=True)
        )
    elif notice == "sound":
        offer = with_icon("sound", say("notice.sound"), 14, PALE_GOLD)
        words = press(ui, say("notice.sound"), offer, do.Set("sound", True))
        closer = IconButton(ui, "close", say("notice.sound.no"), do.DeclineSound())
    else:
        icon = "flag" if notice in ("last_round", "playing_on") else "warning"
        words = announced(with_icon(icon, say(f"notice.{notice}"), NOTE, PALE_GOLD, margin=6))
        if notice in ("unsaved", "unfiled"):
            export = text(say("notice.export"), BODY, GOLD, Face.BOLD, margin=ft.Margin(8, 0, 12, 0))
            closer = press(ui, say("notice.export.spoken"), export, do.OpenSheet(do.UnsavedSheet()))
        else:
            closer = IconButton(ui, "close", say("ok"), do.Dismiss())
    edge = ft.Border(bottom=ft.BorderSide(1, BRASS))
    return ft.Container(
        row([flexible(words), closer], 0), bgcolor=RAISED, border=edge, padding=ft.Padding.only(left=6)
    )
