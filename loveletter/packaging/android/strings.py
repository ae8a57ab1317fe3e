"""The shell's own few words as Android resources, taken from the app's translations."""

from xml.sax.saxutils import escape

from loveletter.text.catalogue import LANGUAGES, device_tags
from loveletter.text.words import words_for

_KEYS = {
    "name": "app.name",
    "no_picker": "shell.no_picker",
    "not_saved": "shell.not_saved",
    "not_shared": "shell.not_shared",
}


def string_resources() -> dict[str, str]:
    """By path under res/. Android matches scripts and regions itself, but not one language with another."""
    bases = {language.split("-")[0] for language in LANGUAGES}
    kin = {tag: ours for tag, ours in device_tags(LANGUAGES).items() if tag.split("-")[0] not in bases}
    tags = {language: language for language in LANGUAGES} | kin
    return {f"{_folder(tag)}/strings.xml": _strings(language) for tag, language in tags.items()}


def _folder(tag: str) -> str:
    return "values" if tag == "en" else "values-b+" + tag.replace("-", "+")


def _strings(language: str) -> str:
    words = words_for(language)
    lines = (f'<string name="{name}">{_quoted(words(key))}</string>' for name, key in _KEYS.items())
    return f'<?xml version="1.0" encoding="utf-8"?>\n<resources>{"".join(lines)}</resources>\n'


def _quoted(sentence: str) -> str:
    return '"' + escape(sentence.replace("\\", "\\\\").replace('"', '\\"')) + '"'
