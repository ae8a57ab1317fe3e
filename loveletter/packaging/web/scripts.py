"""The page and its two workers, each as one file, so that a start waits for no chain of imports."""

import base64
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from loveletter.packaging.web.sentences import Sentences

_HERE = Path(__file__).resolve().parents[2] / "platform"
_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)


def index_page(config: Mapping[str, object], sentences: Sentences, seal: bytes, version: str) -> bytes:
    english = sentences["en"]
    parts = {
        "name": html.escape(english["app.name"]),
        "description": html.escape(english["app.description"]),
        "no_script": "".join(
            f'<p lang="{html.escape(tag)}">{html.escape(words["loading.no_wasm"])}</p>'
            for tag, words in sentences.items()
        ),
        "version": version,
        "seal": "data:image/svg+xml;base64," + base64.b64encode(seal).decode(),
        "config": _literal({**config, "sentences": sentences}),
        "style": _read(_HERE / "page/style.css"),
        "loading": _read(_HERE / "page/loading.js"),
        "script": _bundle(_HERE / "page/main.js", set()),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], _read(_HERE / "page/index.html")).encode()


def worker_script(name: str, config: Mapping[str, object]) -> bytes:
    return f"const CONFIG = {_literal(config)};\n{_bundle(_HERE / 'worker' / name, set())}".encode()


def _bundle(path: Path, included: set[Path]) -> str:
    """A module after those that it imports. They share one scope, so their top-level names must differ."""
    if path in included:
        return ""
    included.add(path)
    source = _read(path)
    imported = [_bundle((path.parent / name).resolve(), included) for name in _IMPORT.findall(source)]
    return "".join(imported) + re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True).replace("<", "\\u003c")


def _read(path: Path) -> str:
    return path.read_text("utf-8")
