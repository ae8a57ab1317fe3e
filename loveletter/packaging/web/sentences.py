"""What the page says before Python runs, taken from the app's own translations."""

from pathlib import Path

import polib

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.files import Files

Sentences = dict[str, dict[str, str]]
"""By BCP 47 tag, then by message id."""

_KEYS = (
    "app.name",
    "app.description",
    "loading.title",
    "loading.progress",
    "loading.retry",
    "loading.no_wasm",
    "loading.missing_file",
    "loading.cut_off",
    "loading.failed",
)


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
            found[tag] = {e.msgid: e.msgstr for e in catalogue if e.msgid in _KEYS and e.translated()}
    english = found.get("en", {})
    if missing := [key for key in _KEYS if key not in english]:
        raise BuildError(f"the English translation in loveletter/text/locales lacks {', '.join(missing)}")
    return {tag: english | own for tag, own in found.items()}
