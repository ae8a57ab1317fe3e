"""Language, text size, speed, switches, installing and files."""

import flet as ft

from loveletter.app import actions as do
from loveletter.table.storage.settings import SPEEDS, TEXT_SIZES
from loveletter.text.words import LANGUAGES, voice_for, words_for

from ..context import UiContext
from ..theme import MIST, NOTE
from ..widgets.buttons import Offer
from ..widgets.rows import choice, entry
from ..widgets.switch import switch
from ..widgets.text import CENTRE, text
from .sheet import Contents


def offline_status(ui: UiContext) -> str:
    return ui.say("offline.update" if ui.info.update_waiting else f"offline.{ui.info.offline}")


def settings(ui: UiContext, kept: int) -> Contents:
    say, now, controls = ui.say, ui.settings, list[ft.Control]()

    def choose(title: str, offers: list[Offer]) -> None:
        controls.append(choice(ui, title, offers))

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
    controls.append(switch(ui, "settings.hints", "bulb", now.hints, do.Set("hints", not now.hints)))
    if ui.info.plays_sound:
        controls.append(switch(ui, "settings.sound", "sound", now.sound, do.Set("sound", not now.sound)))
    if voice_for(say.language, ui.info.voices):
        controls.append(switch(ui, "settings.voice", "voice", now.voice, do.Set("voice", not now.voice)))
    if ui.info.vibrates:
        controls.append(
            switch(ui, "settings.vibration", "vibrate", now.vibration, do.Set("vibration", not now.vibration))
        )
    offers = [Offer(say("players"), do.OpenSheet(do.PlayerList()), "people")]
    offers += [Offer(say("invite"), do.OpenSheet(do.Invitation()), "qr")] if ui.info.address else []
    offers.append(Offer(say("import"), do.ImportFile(), "import"))
    offers += [Offer(say("kept.export", number=at + 1), do.ExportKept(at), "export") for at in range(kept)]
    offers += [Offer(say("install"), do.Install(), "install")] if ui.info.install != "none" else []
    notes = (text(words, NOTE, MIST, text_align=CENTRE) for words in (offline_status(ui), say("credit")))
    return Contents(say("settings"), [*controls, *(entry(ui, offer) for offer in offers), *notes], long=True)
