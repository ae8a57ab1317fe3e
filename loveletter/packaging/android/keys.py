"""The signing key. Android updates an app, and so keeps its saves, only under the key that installed it."""

import contextlib
import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import platformdirs
from platformdirs.unix import Unix

from loveletter.packaging.android.toolchain import run_tool
from loveletter.packaging.errors import BuildError

_STORE_VARIABLE = "LOVELETTER_KEYSTORE_PASSWORD"
_KEY_VARIABLE = "LOVELETTER_KEY_PASSWORD"
# No secret: a key made here is guarded by its file's permissions, so that one file is its whole backup.
_OWN_PASSWORD = "loveletter"


def default_keystore() -> Path:
    """Version 1.0 used Linux's folder on every system, and a key that it made must go on signing."""
    earlier = Unix("loveletter").user_data_path / "android.p12"
    # Windows' local folder is the cache, which may be deleted.
    usual = platformdirs.user_data_path("loveletter", appauthor=False, roaming=True) / "android.p12"
    return earlier if earlier.exists() else usual


@dataclass(frozen=True)
class SigningKey:
    keystore: Path
    alias: str | None = None
    """Needed only when the keystore holds several keys."""
    store_password: str = field(default=_OWN_PASSWORD, repr=False)
    key_password: str = field(default=_OWN_PASSWORD, repr=False)

    @classmethod
    def given(cls, keystore: Path, alias: str | None = None) -> Self:
        """The user's key, with its passwords from the environment."""
        if not keystore.is_file():
            raise BuildError(f"there is no keystore at {keystore}")
        password = os.environ.get(_STORE_VARIABLE) or _OWN_PASSWORD
        return cls(keystore, alias, password, os.environ.get(_KEY_VARIABLE) or password)

    def prepare(self) -> None:
        """Makes the key if its file is not there, and fails now, not after the build, if it does not open."""
        if not self.keystore.exists():
            self._make()
        alias = ["-alias", self.alias] if self.alias else []
        try:
            self._keytool("-list", "-keystore", self.keystore, *alias)
        except BuildError as error:
            hint = (
                ""
                if self.store_password != _OWN_PASSWORD
                else f"\nIf it has a password, set {_STORE_VARIABLE}."
            )
            raise BuildError(f"cannot open the key in {self.keystore}: {error}{hint}") from None

    def sign(self, unsigned: Path, signed: Path) -> None:
        key = ["--ks-pass", f"env:{_STORE_VARIABLE}", "--key-pass", f"env:{_KEY_VARIABLE}"]
        key += ["--ks-key-alias", self.alias] if self.alias else []
        schemes = ["--v1-signing-enabled", "false", "--v4-signing-enabled", "false"]  # which leaves 2 and 3
        try:
            self._run("apksigner", "sign", "--ks", self.keystore, *key, *schemes, "--out", signed, unsigned)
        except BuildError as error:
            raise BuildError(
                f"cannot sign with {self.keystore}: {error}\n"
                f"Name one of several keys with --key-alias; give a key's own password in {_KEY_VARIABLE}."
            ) from None

    def _make(self) -> None:
        self.keystore.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.keystore.parent) as folder:
            made = Path(folder, "key.p12")
            kind = ["-storetype", "PKCS12", "-keyalg", "RSA", "-keysize", "3072", "-validity", "36500"]
            names = ["-alias", self.alias or "loveletter", "-dname", "CN=Love Letter"]
            self._keytool("-genkeypair", "-keystore", made, *kind, *names)
            made.chmod(0o600)
            with contextlib.suppress(FileExistsError):  # another build was first; a key is never replaced
                self.keystore.hardlink_to(made)

    def _keytool(self, *arguments: str | Path) -> None:
        self._run("keytool", *arguments, "-storepass:env", _STORE_VARIABLE)

    def _run(self, tool: str, *arguments: str | Path) -> None:
        run_tool(
            tool, *arguments, secrets={_STORE_VARIABLE: self.store_password, _KEY_VARIABLE: self.key_password}
        )
