import re
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtWidgets import QMenu

from sobremesa import assets
from sobremesa.core import new_match
from sobremesa.core.monopoly import Roll
from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.language import listed, number, tr, trn
from sobremesa.desktop.narration import tell
from sobremesa.desktop.shell.translations import CONTEXT, use_language
from tools.translations import CATALOGUE, find_messages, read_catalogue


@pytest.fixture
def spanish(qapp):
    use_language("es")
    yield
    use_language("en")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_translated():
    assert set(find_messages()) == set(read_catalogue()), "run tools/translations.py"


def test_a_translation_fills_the_same_fields():
    for message, forms in read_catalogue().items():
        assert fields(forms[-1]) == fields(message.text), message
        assert fields(forms[0]) | {"n"} == fields(message.text) | {"n"}, message
        specs = {spec for form in forms for _, _, spec, _ in Formatter().parse(form) if spec}
        assert specs <= {"lower"}, message


def test_spanish_questions_and_exclamations_are_opened():
    for forms in read_catalogue().values():
        for form in forms:
            assert (form.count("¿"), form.count("¡")) == (form.count("?"), form.count("!")), form


def test_the_compiled_catalogue_is_up_to_date():
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    for message, forms in read_catalogue().items():
        for count, form in enumerate(forms, 1):
            n = count if message.is_plural else -1
            assert compiled.translate(CONTEXT, message.text, message.sense, n) == form


def test_spanish_has_its_own_plurals_numbers_and_dialogs(spanish):
    said = [trn("{n} round left", "{n} rounds left", n) for n in (0, 1, 2)]
    assert said == ["Quedan 0 rondas", "Queda 1 ronda", "Quedan 2 rondas"]
    assert (number(150000), number(2.5, 1)) == ("150.000", "2,5")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"


@pytest.mark.parametrize(
    ("last", "joined"), [("Cruz", "y"), ("Inés", "e"), ("Hilda", "e"), ("Íñigo", "e"), ("Iago", "y")]
)
def test_a_list_ends_with_e_before_an_i_sound(spanish, last, joined):
    assert listed(["Ana", "Ben", last]) == f"Ana, Ben {joined} {last}"


def test_a_phrase_loses_its_capital_in_mid_sentence_and_a_name_does_not(spanish):
    assert tr("{name}: {move}", name="Ana", move="Comprar Gran Vía") == "Ana: comprar Gran Vía"


@pytest.mark.parametrize(
    ("start", "place"), [(37, "la Salida"), (7, "la cárcel, solo de visita"), (27, "«Ve a la cárcel»")]
)
def test_a_corner_is_named_as_a_spanish_sentence_needs(spanish, start, place):
    position = {"to_act": 0, "players": [{"square": start}, {}]}
    match = new_match("monopoly", ["Ana", "Ben"], position=position, upcoming={"dice": [1, 2]})
    match.play(0, Roll())
    assert next(tell(match.timeline)) == (1, f"Ana saca un 3 y cae en {place}.")


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_two_entries_of_a_menu_share_a_mnemonic(table, language):
    table.settings["language"] = language
    table.pump()
    bar = table.window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        letters = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(set(letters)) == len(letters), letters


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_rules_have_the_same_sections_in_both_languages(game):
    english, spanish = (assets.rules_page(game, code).read_text(encoding="utf-8") for code in ("en", "es"))
    assert english.count("\n## ") == spanish.count("\n## ") > 0
