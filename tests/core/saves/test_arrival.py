"""A save that has been mailed, edited or copied between systems is still the same game."""

import codecs
import json
from dataclasses import replace

import pytest

from sobremesa.core import load_match
from sobremesa.core.log import LONGEST_STREET, LONGEST_TITLE, Town
from sobremesa.core.saves.errors import BadSave
from tests.core.playing import contents, played
from tests.core.saves.editing import HOSTILE_NAMES, changed, reread


def reordered(text):
    return "".join(json.dumps(json.loads(line), sort_keys=True) + "\n" for line in text.splitlines())


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 with CRLF and odd zeros": lambda text: text.replace("\n", "\r\n").encode("utf-16") + bytes(7),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \t\n\n")).encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
    "reordered keys": lambda text: reordered(text).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "trailing zeros": lambda text: text.encode() + bytes(4096),
    "zeros and no final newline": lambda text: text.rstrip().encode() + bytes(100),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_save_in_another_form_is_the_same_game(match, lines, path, form):
    path.write_bytes(FORMS[form](b"".join(lines).decode()))

    assert contents(load_match(path)) == contents(match)


@pytest.mark.parametrize("name", ["GAME.SOBREMESA", "la partida de mamá.sobremesa", "no extension"])
def test_the_name_of_the_file_does_not_matter(match, tmp_path, name):
    folder = tmp_path / "Año nuevo"
    folder.mkdir()
    match.save(str(folder / name))

    assert contents(load_match(str(folder / name))) == contents(match)


@pytest.mark.parametrize("name", HOSTILE_NAMES, ids=ascii)
def test_a_name_or_a_title_comes_back_as_it_was_typed(match, path, name):
    match = played(match.timeline.game.id, 3, players=[name, "Ana"])
    match.timeline.labels = replace(match.timeline.labels, title=name)
    match.save(path)

    labels = load_match(path).timeline.labels
    assert (labels.players[0].name, labels.title) == (name, name)
    assert len(path.read_bytes().decode("utf-8").split("\n")) == 5


def test_too_long_a_title_cannot_make_a_save_unreadable(match, path):
    match.timeline.labels = replace(match.timeline.labels, title="x" * 5000)
    match.save(path)

    assert load_match(path).timeline.labels.title == "x" * LONGEST_TITLE


def test_a_towns_names_come_back_as_they_were_typed_up_to_their_limit(match, path):
    streets = tuple(enumerate(HOSTILE_NAMES))
    match.timeline.labels = replace(match.timeline.labels, town=Town("x" * 500, (*streets, (39, "y" * 500))))
    match.save(path)

    cut = Town("x" * LONGEST_STREET, (*streets, (39, "y" * LONGEST_STREET)))
    assert load_match(path).timeline.labels.town == cut


@pytest.mark.parametrize(
    ("town", "cause"),
    [
        ("Lugo", "town must be an object"),
        ({"streets": {"Mayfair": "Ours"}}, "the number of a square"),
        ({"streets": {"1": 7}}, "text of at most 30"),
        ({"name": "x" * 31}, "text of at most 30"),
    ],
)
def test_a_malformed_town_is_refused_by_name(lines, path, town, cause):
    with pytest.raises(BadSave, match=cause):
        reread(path, [changed(lines[0], town=town), *lines[1:]])
