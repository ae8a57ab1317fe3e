"""The same records, saved in the many ways that people and their editors save them."""

import json


def lines(records, **options):
    return "".join(json.dumps(record, ensure_ascii=False, **options) + "\n" for record in records)


def respelled(value, spell):
    if isinstance(value, dict):
        return {spell(key): respelled(item, spell) for key, item in value.items()}
    if isinstance(value, list):
        return [respelled(item, spell) for item in value]
    return spell(value) if isinstance(value, str) else value


def full_width(word):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in word)


FORMS = {
    "plain": lambda records: lines(records).encode(),
    "no last newline": lambda records: lines(records).rstrip().encode(),
    "byte order mark": lambda records: lines(records).encode("utf-8-sig"),
    "files joined, each with its mark": lambda records: b"".join(
        lines([record]).encode("utf-8-sig") for record in records
    ),
    "UTF-16": lambda records: lines(records).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda records: ("\ufeff" + lines(records)).encode("utf-16-be"),
    "UTF-16 with no mark": lambda records: lines(records).encode("utf-16-le"),
    "CRLF": lambda records: lines(records).replace("\n", "\r\n").encode(),
    "CR": lambda records: lines(records).replace("\n", "\r").encode(),
    "blank lines": lambda records: ("\n \n" + lines(records).replace("\n", " \t\n\n  ")).encode(),
    "no-break spaces": lambda records: lines(records, separators=(",\xa0", ": ")).encode(),
    "full-width spaces": lambda records: lines(records, separators=(",", ":\u3000")).encode(),
    "pretty-printed": lambda records: lines(records, indent=2).encode(),
    "an array": lambda records: json.dumps(records).encode(),
    "a pretty-printed array": lambda records: json.dumps(records, indent="\t").encode(),
    "an exported match": lambda records: json.dumps({"version": 1, "rounds": records}).encode(),
    "upper case": lambda records: lines(respelled(records, str.upper)).encode(),
    "stray spaces": lambda records: lines(respelled(records, " {} ".format)).encode(),
    "words apart": lambda records: lines(
        respelled(records, lambda word: word.replace("_", " ").title())
    ).encode(),
    "full-width letters": lambda records: lines(respelled(records, full_width)).encode(),
}
