"""Android's public API, from the listings that NativeScript generates out of the SDK.

They tell neither one kind of number from another nor String from CharSequence.
"""

import functools
import re
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

_PACKAGE = "@nativescript/types-android@8.8.0"  # later ones no longer list each level
_KEPT = Path(__file__).resolve().parents[3] / "build/android-api/types-android-8.8.0.tgz"
_PLAIN = {"V": "void", "Z": "boolean", "Ljava/lang/Object;": "any"}
_PLAIN |= dict.fromkeys("BSIJFD", "number")
_PLAIN |= dict.fromkeys(["C", "Ljava/lang/String;", "Ljava/lang/CharSequence;"], "string")


@dataclass
class _Class:
    parents: list[str]  # the superclass first
    is_interface: bool = False
    members: set = field(default_factory=set)


def dotted(descriptor):
    return re.sub("[/$]", ".", descriptor[1:-1])


class Api:
    def __init__(self, listing):
        self.classes = {}
        path, current = [], None
        for line in listing.splitlines():
            depth = len(line) - len(line.lstrip("\t"))
            line = _without_generics(line.strip())
            if found := re.match(r"(?:declare|export) module (\w+)", line):
                path[depth:] = [found[1]]
            elif found := re.match(r"export (?:abstract )?class (\w+)(.*)\{", line):
                current = _Class(re.findall(r"\w+(?:\.\w+)+", found[2]))
                self.classes[".".join([*path[:depth], found[1]])] = current
            elif line.startswith("public constructor(implementation:"):
                current.is_interface = True
            elif found := re.fullmatch(r"public (static )?(\w+)(?:\((.*)\))?(?:: (.+))?;", line):
                static, name, parameters, result = found.groups()
                types = None if parameters is None else tuple(re.findall(r": ([^,]+)", parameters))
                current.members.add((bool(static), name, types, result or "void"))

    def has(self, member):
        """Whether the class has or inherits exactly this member, and it is called in the right way."""
        owner = self.classes.get(dotted(member.owner))
        if owner is None or owner.is_interface != (member.kind == "interface"):
            return False
        parameters = None if member.kind == "field" else tuple(map(_spelt, member.parameters))
        if member.name == "<init>":
            return (False, "constructor", parameters, "void") in owner.members
        return self._inherits(
            owner, (member.kind == "static", member.name, parameters, _spelt(member.result))
        )

    def is_overridden_by(self, method, parents):
        wanted = (False, method.name, tuple(map(_spelt, method.parameters)), _spelt(method.result))
        return any(self._inherits(self.classes[dotted(parent)], wanted) for parent in parents)

    def _inherits(self, owner, wanted):
        parents = (self.classes[name] for name in owner.parents if name in self.classes)
        return wanted in owner.members or any(self._inherits(parent, wanted) for parent in parents)


def _spelt(descriptor):
    if descriptor.startswith("["):
        return _spelt(descriptor[1:]) + "[]"
    return _PLAIN.get(descriptor) or dotted(descriptor)


def _without_generics(line):
    def erase(found):
        return f"{found[2]}[]" if found[1] == "androidNative.Array" else found[1]

    while (erased := re.sub(r"([\w.]+)<([^<>]*)>", erase, line)) != line:
        line = erased
    return re.sub(r": [A-Z]\b", ": any", line)


@functools.cache
def api(level):
    if not _KEPT.exists():
        _KEPT.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_KEPT.parent) as folder:
            subprocess.run(["npm", "pack", "--loglevel=error", _PACKAGE], cwd=folder, check=True)
            next(Path(folder).glob("*.tgz")).replace(_KEPT)
    with tarfile.open(_KEPT) as archive:
        return Api(archive.extractfile(f"package/lib/android/android-platform-{level}.d.ts").read().decode())
