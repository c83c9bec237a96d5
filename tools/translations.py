"""Brings the Spanish catalogue up to date with the source, and compiles it.

    python tools/translations.py

New messages are added to es.ts unfinished: translate them there (Qt Linguist opens it) and run this again.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "desktop" / "sobremesa" / "desktop"
CATALOGUE = ROOT / "assets" / "sobremesa" / "assets" / "translations" / "es.ts"


class Message(NamedTuple):
    text: str  # the plural form, for a message that has two
    sense: str
    is_plural: bool


def find_messages() -> list[Message]:
    """In alphabetical order, so that moving code leaves the catalogue as it is."""
    return sorted({message for path in SOURCE.rglob("*.py") for message in _messages_in(path)})


def _messages_in(path: Path) -> Iterator[Message]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in calls:
        if isinstance(call.func, ast.Name) and call.func.id in ("tr", "trn"):
            is_plural = call.func.id == "trn"
            senses = [_literal(word.value, path) for word in call.keywords if word.arg == "sense"]
            yield Message(_literal(call.args[is_plural], path), "".join(senses), is_plural)


def _literal(node: ast.expr, path: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise ValueError(f"{path}:{node.lineno}: only literal text can be translated")


def read_catalogue() -> dict[Message, list[str]]:
    """The finished translations: one form, or the singular and the plural."""
    translated = {}
    for entry in ElementTree.parse(CATALOGUE).iter("message"):
        message = Message(
            entry.findtext("source", ""), entry.findtext("comment", ""), "numerus" in entry.attrib
        )
        path = "translation/numerusform" if message.is_plural else "translation"
        forms = [form.text or "" for form in entry.findall(path)]
        if all(forms) and entry.find("translation[@type]") is None:
            translated[message] = forms
    return translated


def write_catalogue(messages: list[Message], translated: dict[Message, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="es", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Sobremesa"
    for message in messages:
        entry = ElementTree.SubElement(context, "message", {"numerus": "yes"} if message.is_plural else {})
        ElementTree.SubElement(entry, "source").text = message.text
        if message.sense:
            ElementTree.SubElement(entry, "comment").text = message.sense
        forms = translated.get(message)
        translation = ElementTree.SubElement(entry, "translation", {} if forms else {"type": "unfinished"})
        if message.is_plural:
            for form in forms or ["", ""]:
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root, " ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    CATALOGUE.write_bytes((head + ElementTree.tostring(root, encoding="unicode") + "\n").encode())


def main() -> int:
    messages, translated = find_messages(), read_catalogue()
    write_catalogue(messages, translated)
    subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", CATALOGUE], check=True)
    missing = [message for message in messages if message not in translated]
    print(f"{len(messages)} messages, {len(missing)} to translate")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
