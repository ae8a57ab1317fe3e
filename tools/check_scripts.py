"""Lints the page's and the workers' JavaScript, and checks its types: `python -m tools.check_scripts`.

The settings and the declarations are in `script_checks/`, so that they stay out of the wheel and the site.
"""

import os
import subprocess
import sys
from pathlib import Path

PLATFORM = Path(__file__).resolve().parents[1] / "loveletter/platform"
_SETTINGS = Path(__file__).resolve().with_name("script_checks")


def passes(platform: Path) -> bool:
    """The page and the workers have different globals, so their types are checked apart."""
    page, worker = (sorted((platform / folder).glob("*.js")) for folder in ("page", "worker"))
    return all(
        [
            _deno("lint", *page, *worker, *platform.parent.glob("packaging/web/*.js")),
            _deno("check", "--no-remote", "--no-npm", _SETTINGS / "page.d.ts", *page),
            _deno("check", "--no-remote", "--no-npm", _SETTINGS / "worker.d.ts", *worker),
        ]
    )


def _deno(command: str, *arguments: str | Path) -> bool:
    line = [sys.executable, "-m", "deno", command, "--quiet", "--config", _SETTINGS / "deno.json", *arguments]
    return subprocess.run(line, env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"}).returncode == 0


if __name__ == "__main__":
    sys.exit(0 if passes(PLATFORM) else 1)
