"""What the page says before Python runs, taken from the app's own translations."""

from pathlib import Path

import polib

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.files import Files

Sentences = dict[str, dict[str, str]]
"""By BCP 47 tag, then by message id."""

_PREFIXES = ("app.", "loading.")
# The build itself writes these into the page and the manifest.
_NEEDED = ("app.name", "app.description", "loading.no_wasm")


def page_sentences(sources: Files) -> Sentences:
    """A sentence that a language lacks is English."""
    found: Sentences = {}
    for name, data in sources.items():
        if name.endswith(".po"):
            try:
                catalogue = polib.pofile(data.decode("utf-8-sig"))
            except (OSError, ValueError) as error:
                raise BuildError(f"cannot read {name}: {error}") from None
            tag = Path(name).stem.replace("_", "-")  # as the app names it
            entries = catalogue.translated_entries()
            found[tag] = {entry.msgid: entry.msgstr for entry in entries if entry.msgid.startswith(_PREFIXES)}
    english = found.get("en", {})
    if missing := [key for key in _NEEDED if key not in english]:
        raise BuildError(f"the English translation in loveletter/text/locales lacks {', '.join(missing)}")
    return {tag: english | own for tag, own in found.items()}
