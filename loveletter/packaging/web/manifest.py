"""The web app manifest, which makes the site installable."""

import fnmatch
import json
import struct

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.assets import needed
from loveletter.packaging.web.files import Files
from loveletter.packaging.web.sentences import Sentences

_NIGHT = "#0F1A2E"
_SCREENSHOTS = "assets/screenshots/"


def web_manifest(files: Files, sentences: Sentences) -> bytes:
    def localized(key: str) -> dict[str, str]:
        return {tag: words[key] for tag, words in sentences.items()}

    english = sentences["en"]
    # No "id": it would be read against the origin, and the start address names the app under any path.
    manifest = {
        "name": english["app.name"],
        "name_localized": localized("app.name"),
        "short_name": english["app.name"],
        "short_name_localized": localized("app.name"),
        "description": english["app.description"],
        "description_localized": localized("app.description"),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "categories": ["games"],
        "icons": [
            _picture(files, f"assets/icons/{kind}-{size}.png") | {"purpose": purpose}
            for kind, purpose in (("icon", "any"), ("maskable", "maskable"))
            for size in (192, 512)
        ],
        "screenshots": [
            _picture(files, name) | {"form_factor": form} for name, form in _screenshots(files).items()
        ],
    }
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()


def _screenshots(files: Files) -> dict[str, str]:
    """The offer to install needs one of each form."""
    return {
        name: form
        for device, form in (("phone", "narrow"), ("tablet", "wide"))
        for name in fnmatch.filter(sorted(files), f"{_SCREENSHOTS}{device}-*.png")[:1]
    }


def _picture(files: Files, name: str) -> dict[str, str]:
    data = needed(files, name)
    if not data.startswith(b"\x89PNG\r\n\x1a\n") or len(data) < 24:
        raise BuildError(f"{name} is not a PNG picture")
    width, height = struct.unpack(">II", data[16:24])
    return {"src": name, "sizes": f"{width}x{height}", "type": "image/png"}
