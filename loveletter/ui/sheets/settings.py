"""Language, text size, speed, switches, installing and files."""

import flet as ft

from loveletter.app import actions as do
from loveletter.table.settings import SPEEDS, TEXT_SIZES
from loveletter.text.words import LANGUAGES, words_for

from ..context import UiContext
from ..theme import MIST, NOTE
from ..widgets.buttons import Offer, buttons
from ..widgets.switch import switch
from ..widgets.text import CENTRE, label, text
from .sheet import Contents


def offline_status(ui: UiContext) -> str:
    return ui.say("offline.update" if ui.info.update_waiting else f"offline.{ui.info.offline}")


def settings(ui: UiContext, kept: int) -> Contents:
    say, now, controls = ui.say, ui.settings, list[ft.Control]()

    def choose(title: str, offers: list[Offer]) -> None:
        controls.extend([label(title), buttons(ui, offers, min(len(offers), 2 if ui.layout.enlarged else 4))])

    choose(
        say("settings.language"),
        [
            Offer(words_for(tag)("language.name"), do.Set("language", tag), chosen=tag == say.language)
            for tag in LANGUAGES
        ],
    )
    if ui.info.scales_text:
        sizes = [
            Offer(f"{size}%", do.Set("text_size", size), chosen=size == now.text_size) for size in TEXT_SIZES
        ]
        choose(say("settings.text_size"), sizes)
    speeds = [
        Offer(say(f"speed.{speed}"), do.Set("speed", speed), chosen=speed == now.speed) for speed in SPEEDS
    ]
    choose(say("settings.speed"), speeds)
    controls.append(switch(ui, "settings.notes", "notes", now.notes, do.Set("notes", not now.notes)))
    controls.append(switch(ui, "settings.sound", "sound", now.sound, do.Set("sound", not now.sound)))
    if ui.info.vibrates:
        controls.append(
            switch(ui, "settings.vibration", "vibrate", now.vibration, do.Set("vibration", not now.vibration))
        )
    controls.append(switch(ui, "settings.flat", "tablet", now.flat, do.Set("flat", not now.flat)))
    offers = [Offer(say("import"), do.ImportFile(), "import")]
    offers += [
        Offer(say("kept.export", number=number + 1), do.ExportKept(number), "export")
        for number in range(kept)
    ]
    offers += [Offer(say("install"), do.Install(), "install")] if ui.info.install != "none" else []
    notes = (text(words, NOTE, MIST, text_align=CENTRE) for words in (offline_status(ui), say("credit")))
    return Contents(say("settings"), [*controls, buttons(ui, offers, gap=8), *notes], long=True)
