"""Each language's sentences, as a compiled gettext catalogue.

The site holds .mo files. Everywhere else there are only the .po files, which are compiled as they are opened,
so that no compiled copy can be out of date.
"""

import gettext
import io
from collections.abc import Collection
from functools import cache
from importlib import resources

_FILES = {
    file.name[:-3].replace("_", "-"): file
    for file in sorted((resources.files(__package__) / "locales").iterdir(), key=lambda file: file.name)
    if file.name.endswith((".mo", ".po")) and not file.name.startswith(".")
}

LANGUAGES = tuple(sorted(_FILES))

# Chinese goes by its script, which a device may leave to be understood from its region.
_ALSO_FOR = {
    "zh-TW": ("zh-Hant", "zh-HK", "zh-MO", "yue"),
    "zh-CN": ("zh", "zh-Hans", "yue-Hans"),
}


def device_tags(languages: Collection[str]) -> dict[str, str]:
    """Which of `languages` to speak, for a device's language with its script, with its region, or alone."""
    tags = {language.split("-")[0]: language for language in sorted(languages, reverse=True)}
    tags |= {tag: language for language in languages for tag in _ALSO_FOR.get(language, ())}
    return tags | {language: language for language in languages}


def compile_catalogue(source: bytes) -> bytes:
    """A .po file as a .mo file, which leaves out what is untranslated or marked fuzzy."""
    import polib  # not in the site

    catalogue = polib.pofile(source.decode("utf-8-sig"), encoding="utf-8")
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return catalogue.to_binary()


@cache
def _catalogue(language: str) -> gettext.GNUTranslations:
    file = _FILES[language]
    data = file.read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compile_catalogue(data) if file.name.endswith(".po") else data))


def template(language: str, key: str, count: int = 1) -> str | None:
    """The form of a sentence for `count`, in English if the language lacks it."""
    # Not `add_fallback`, which would pass over a translation that needs no plural where English has one.
    for catalogue in map(_catalogue, (language, "en")):
        if (found := catalogue.ngettext(key, key, count)) != key or (found := catalogue.gettext(key)) != key:
            return found
    return None
