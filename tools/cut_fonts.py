"""Cut assets/fonts from their sources: `python -m tools.cut_fonts [--all]`. See docs/languages.md."""

import argparse
import json
import sys
from pathlib import Path

import polib

from tools.fonts import interface, names, scripts
from tools.fonts.cutting import characters_of, points, save
from tools.fonts.joins import joined_pairs
from tools.fonts.sources import SourceError, fetch_emoji

_ROOT = Path(__file__).resolve().parent.parent
_FONTS, _TEXT, _UI = _ROOT / "assets/fonts", _ROOT / "loveletter/text", _ROOT / "loveletter/ui"
_FALLBACK = {
    "*": "names.woff2",
    "notocoloremoji": "emoji.woff2",
    "notosanssymbols": "emoji.woff2",
    **dict.fromkeys(scripts.FAMILIES, "scripts.woff2"),
}
_FIRST_WIDE = 0x2E80


def _sentences(catalogue: polib.POFile) -> dict[str, str]:
    """By key. Spellings that only files use are never drawn."""
    return {
        entry.msgid: entry.msgstr + "\n".join(entry.msgstr_plural.values())
        for entry in catalogue
        if not entry.obsolete and not entry.msgid.endswith(".also")
    }


def _cut_interface(afresh: bool) -> None:
    catalogues = {
        path.stem.replace("_", "-"): polib.pofile(path.read_text("utf-8-sig"))
        for path in sorted(_TEXT.glob("locales/*.po"))
    }
    sentences = {tag: _sentences(catalogue) for tag, catalogue in catalogues.items()}
    # English stands in for whatever a language lacks.
    used = {
        tag: points("".join([*own.values(), *sentences["en"].values()])) for tag, own in sentences.items()
    }
    first, later = interface.cut_latin(_FONTS, set().union(*used.values()), afresh)
    own, languages = {}, {}
    for tag, characters in used.items():
        wide = {code for code in characters if code >= _FIRST_WIDE}
        files = interface.cut_language(_FONTS, tag, wide, afresh)
        own[tag], later = list(files), later | files
        languages[tag] = {
            "joined": joined_pairs(tag, sentences[tag], catalogues[tag].metadata.get("X-Words", "")),
        }
    later |= {f"Names {tag}": f"names-{tag}.woff2" for tag in names.EVERYDAY}
    index = {"first": first, "later": later, "languages": own, "fallback": _FALLBACK}
    _write(_FONTS / "fonts.json", index, indent=2)
    _write(_UI / "lettering.json", {"later": later, "languages": languages}, indent=2)
    _write(
        _UI / "advances.json", {family: interface.advances(_FONTS / file) for family, file in first.items()}
    )
    _write(_TEXT / "drawable.json", _bounds([*first.values(), later["Sans en"], *set(_FALLBACK.values())]))


def _cut_for_names() -> None:
    emoji = fetch_emoji()
    save(emoji, _FONTS / "emoji.woff2")
    save(names.names_font(set(emoji.getBestCmap())), _FONTS / "names.woff2")
    save(scripts.scripts_font(), _FONTS / "scripts.woff2")
    for tag in names.EVERYDAY:
        save(names.shapes_font(tag), _FONTS / f"names-{tag}.woff2")


def _bounds(files: list[str]) -> str:
    """The first character of each run that the fonts have, and the first after it, in order."""
    held = set().union(*(characters_of(_FONTS / file) for file in files))
    return "".join(map(chr, sorted(held ^ {code + 1 for code in held})))


def _write(path: Path, value: object, indent: int | None = None) -> None:
    separators = None if indent else (",", ":")
    path.write_text(
        json.dumps(value, ensure_ascii=False, indent=indent, separators=separators) + "\n", "utf-8"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Cut the interface's fonts to the characters that it uses.")
    parser.add_argument(
        "--all", action="store_true", help="cut every font afresh, those for names too (minutes; needs npm)"
    )
    arguments = parser.parse_args()
    try:
        if arguments.all:
            _cut_for_names()
        _cut_interface(afresh=arguments.all)
    except (SourceError, OSError) as error:
        print(f"cut_fonts: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
