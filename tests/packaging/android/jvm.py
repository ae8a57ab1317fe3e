"""Runs the APK's own code on a JVM. Each Android class is a stand-in that asks Python what to do."""

import base64
import collections
import os
import subprocess
from pathlib import Path

from tests.packaging.android.api import api, dotted
from tests.packaging.android.dex import Dex

_PRIMITIVES = {"V": "void", "Z": "boolean", "I": "int", "J": "long", "B": "byte"}


class JavaError(Exception):
    """Raise it with the name of a Java exception to have Android throw that at the shell."""


class JavaObject:
    """A handle, on which the pretended Android keeps whatever it must remember."""

    def __init__(self, number):
        self.number = number
        self.told = {}  # the latest arguments of each method called on it
        self.extras = {}  # the named values put into an intent or a row


def translate(apk, folder):
    """Fills `folder` with the shell as JVM classes and its stand-ins, and gives the class path."""
    debian = {**os.environ, "PYTHON": "/usr/bin/python3"}  # enjarify's modules are there, not in a venv
    subprocess.run(["enjarify", "-f", "-o", folder / "shell.jar", apk], env=debian, check=True)
    dex = Dex(apk)
    waiting = [name for name in dex.types if name.startswith("Landroid/")]
    while waiting:
        name = waiting.pop()
        listed = api(26).classes[dotted(name)]
        parent = f"L{listed.parents[0].replace('.', '/')};"
        waiting += [parent] if parent.startswith("Landroid/") else []
        members = [member for member in dex.uses if member.owner == name]
        source = folder / f"{name[1:-1]}.java"
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(_stand_in(_java(name), None if listed.is_interface else _java(parent), members))
    sources = [*folder.rglob("*.java"), Path(__file__).with_name("Relay.java")]
    subprocess.run(["javac", "-d", folder, *sources], check=True)
    return f"{folder}{os.pathsep}{folder / 'shell.jar'}"


def _java(descriptor):
    if descriptor.startswith("["):
        return _java(descriptor[1:]) + "[]"
    return _PRIMITIVES.get(descriptor) or descriptor[1:-1].replace("/", ".")


def _stand_in(full_name, parent, members):
    package, _, name = full_name.rpartition(".")
    body = [f"public {name}() {{}}" if parent else f"class Instance implements {name} {{}}"]
    for member in members:
        result = _java(member.result)
        declared = ", ".join(f"{_java(kind)} p{i}" for i, kind in enumerate(member.parameters))
        passed = ", ".join(f"p{i}" for i in range(len(member.parameters)))
        receiver = "null" if member.kind == "static" else "this"
        method = f"new{name}" if member.name == "<init>" else member.name
        call = f'relay.Relay.call({receiver}, "{method}", new Object[] {{{passed}}});'
        if member.kind == "field":
            body.append(f"public {result} {member.name};")
        elif member.name != "<init>":
            modifier = {"static": "static", "interface": "default"}.get(member.kind, "")
            statement = call if result == "void" else f"return ({result}) {call}"
            body.append(f"public {modifier} {result} {member.name}({declared}) {{ {statement} }}")
        elif declared:
            body.append(f"public {name}({declared}) {{ {call} }}")
    head = f"class {name} extends {parent}" if parent else f"interface {name}"
    return f"package {package};\npublic {head} {{\n" + "\n".join(body) + "\n}\n"


class Jvm:
    """`answer(receiver, method, *arguments)` plays Android. A crash of the shell fails the test."""

    def __init__(self, class_path, answer):
        command = ["java", "-XX:TieredStopAtLevel=1", "-cp", class_path, "relay.Relay"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._answer = answer
        self._objects = collections.defaultdict(lambda: JavaObject(len(self._objects)))

    def close(self):
        self._process.communicate()

    def new(self, name, *arguments):
        return self._ask("new", name, *arguments)

    def array_of(self, element):
        return self._ask("array", element)

    def set(self, receiver, field, value):
        self._ask("set", receiver, field, value)

    def call(self, receiver, method, *arguments):
        return self._ask("call", receiver, method, *arguments)

    def _ask(self, command, *values):
        self._send(command, *values)
        while True:
            kind, *words = self._process.stdout.readline().split()
            values = [self._decode(word) for word in words]
            assert kind != "crash", values[0]
            if kind == "return":
                return values[0]
            try:
                self._send("return", self._answer(*values))
            except JavaError as error:
                self._send("throw", self.new(str(error)))

    def _send(self, command, *values):
        print(command, *map(_encode, values), file=self._process.stdin, flush=True)

    def _decode(self, word):
        kind, rest = word[0], word[1:]
        if kind in "bs":
            data = base64.b64decode(rest)
            return data if kind == "b" else data.decode()
        if kind in "io":
            return int(rest) if kind == "i" else self._objects[int(rest)]
        return {"n": None, "t": True, "f": False}[kind]


def _encode(value):
    match value:
        case None:
            return "n"
        case bool():
            return "t" if value else "f"
        case int():
            return f"i{value}"
        case bytes():
            return "b" + base64.b64encode(value).decode()
        case str():
            return "s" + base64.b64encode(value.encode()).decode()
    return f"o{value.number}"
