"""The page, its modules and the service worker."""

import base64
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from loveletter.packaging.web.cache import digest
from loveletter.packaging.web.files import Files, read_tree
from loveletter.packaging.web.sentences import Sentences
from loveletter.text.catalogue import device_tags

_PLATFORM = Path(__file__).resolve().parents[2] / "platform"
_LOADING, _SERVICE_WORKER = "page/loading.js", "worker/sw.js"


def modules() -> Files:
    """As written, in a folder named for their contents, so that no cache can mix two versions of them."""
    found = read_tree(_PLATFORM / "page", "page/") | read_tree(_PLATFORM / "worker", "worker/")
    wanted = {
        name: data
        for name, data in found.items()
        if name.endswith(".js") and name not in (_LOADING, _SERVICE_WORKER)
    }
    folder = f"scripts/{digest(wanted)[:10]}"
    return {f"{folder}/{name}": data for name, data in wanted.items()}


def index_page(
    config: Mapping[str, object], scripts: list[str], sentences: Sentences, seal: bytes, version: str
) -> bytes:
    english = sentences["en"]
    tags = {tag.lower(): language for tag, language in device_tags(sentences).items()}
    parts = {
        "name": html.escape(english["app.name"]),
        "description": html.escape(english["app.description"]),
        "no_script": "".join(
            f'<p lang="{html.escape(tag)}">{html.escape(words["loading.no_wasm"])}</p>'
            for tag, words in sentences.items()
        ),
        "version": version,
        "seal": "data:image/svg+xml;base64," + base64.b64encode(seal).decode(),
        "config": _literal({**config, "scripts": scripts, "sentences": sentences, "deviceTags": tags}),
        "style": _read("page/style.css"),
        "loading": _read(_LOADING),
        # All at once, so that a start waits for no chain of imports.
        "preloads": "\n".join(f'<link rel="modulepreload" href="{name}">' for name in scripts),
        "main": next(name for name in scripts if name.endswith("/page/main.js")),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], _read("page/index.html")).encode()


def service_worker(config: Mapping[str, object]) -> bytes:
    return f"const CONFIG = {_literal(config)};\n{_read(_SERVICE_WORKER)}".encode()


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True).replace("<", "\\u003c")


def _read(name: str) -> str:
    return (_PLATFORM / name).read_text("utf-8")
