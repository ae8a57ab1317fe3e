"""What the code in an APK declares and uses, read back from its classes.dex."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

_SHELL = "Lgames/loveletter/table/"
_TYPE = r"\[*(?:L[^;]+;|[VZBSCIJFD])"


class Member(NamedTuple):
    kind: str  # "static", "interface", "virtual" (which covers constructors and super calls) or "field"
    owner: str
    name: str
    parameters: tuple[str, ...]
    result: str


class ShellClass(NamedTuple):
    parents: list[str]
    overrides: list[Member]  # public and protected methods, which only Android would call
    for_scripts: list[Member]


class Dex:
    def __init__(self, apk):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["baksmali", "disassemble", "-o", folder, apk], check=True)
            sources = [path.read_text() for path in sorted(Path(folder).rglob("*.smali"))]
        text = "\n".join(sources)
        self.classes = dict(map(_read_class, sources))
        self.types = set(re.findall(r"L(?:android|java)/[\w/$]+;", text))
        calls = re.findall(r"invoke-(\w+)\S* \{.*\}, (L\S+;)->(\S+)\((\S*)\)(\S+)", text)
        fields = re.findall(r"[is](?:get|put)\S* .*, (L\S+;)->(\w+):(\S+)", text)
        used = {
            _method(kind if kind in ("static", "interface") else "virtual", *rest) for kind, *rest in calls
        }
        used |= {Member("field", owner, name, (), result) for owner, name, result in fields}
        self.uses = sorted(member for member in used if not member.owner.startswith(_SHELL))


def _method(kind, owner, name, parameters, result):
    return Member(kind, owner, name, tuple(re.findall(_TYPE, parameters)), result)


def _read_class(source):
    name = re.search(r"^\.class .*?(\S+)$", source, re.M)[1]
    read = ShellClass(re.findall(r"^\.(?:super|implements) (\S+)", source, re.M), [], [])
    methods = re.findall(
        r"^\.method (?:public|protected) (\w+)\((\S*)\)(\S+)(.*?)^\.end", source, re.M | re.S
    )
    for *signature, body in methods:
        found = read.for_scripts if "runtime Landroid/webkit/JavascriptInterface;" in body else read.overrides
        found.append(_method("virtual", name, *signature))
    return name, read
