"""The game as a static site in which Python runs in the browser, and a server for it."""

from loveletter.packaging.web.errors import BuildError
from loveletter.packaging.web.site import build_site, cached_site

__all__ = ["BuildError", "build_site", "cached_site"]
