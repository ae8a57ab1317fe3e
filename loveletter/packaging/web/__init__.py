"""The game as a static site in which Python runs in the browser, and a server for it."""

from loveletter.packaging.web.served import cached_site
from loveletter.packaging.web.site import build_site

__all__ = ["build_site", "cached_site"]
