"""The narrator, the captions and the charts."""

from typing import get_args

import pytest

from sobremesa.core import new_match
from sobremesa.core.monopoly import Buy, EndTurn, Roll
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.words import Objection
from sobremesa.core.options import Choice
from sobremesa.desktop.monopoly.presenter import PRESENTER
from sobremesa.desktop.monopoly.setup_guide import GUIDE
from sobremesa.desktop.monopoly.text.cards import card_order, card_story
from sobremesa.desktop.monopoly.text.refusals import objection_text
from sobremesa.desktop.monopoly.text.words import Words, notes_of
from sobremesa.desktop.narration import narrator_for, tell


@pytest.fixture
def match():
    """Ana buys a street, and Bruno lands on it."""
    played = new_match("monopoly", ["Ana", "Bruno"], position={"to_act": 0}, upcoming={"dice": [2, 4, 3, 3]})
    for seat, action in [(0, Roll()), (0, Buy()), (0, EndTurn()), (1, Roll())]:
        played.play(seat, action)
    return played


def test_a_game_is_told_in_sentences(match):
    assert [sentence for _, sentence in tell(match.timeline)] == [
        "Ana rolls 6, to Rue de Vaugirard.",
        "Ana buys Rue de Vaugirard for M100.",
        "Bruno rolls a double 3, to Rue de Vaugirard.",
        "Bruno pays Ana M6 in rent.",
    ]


def test_the_charts_count_what_happened(match):
    worth, rents, landings, dice = PRESENTER.charts(match.timeline)
    assert worth.by_seat == [[1500, 1506], [1500, 1494]]
    assert (rents.categories, rents.by_seat) == (["Rue de Vaugirard"], [[6], [0]])
    assert landings.look.args[0][6] == 2
    assert (dice.by_seat, dice.odds[7]) == ([{6: 1}, {6: 1}], 6 / 36)


def test_every_refusal_and_objection_has_words_of_its_own(match):
    narrator, state = narrator_for(match.timeline), match.timeline.state
    sentences = [
        *(narrator.refusal(state, 0, Roll(), reason) for reason in Refusal),
        *map(objection_text, get_args(Objection)),
    ]
    assert len(set(sentences)) == len(sentences)


def test_every_card_has_a_story_of_its_own_and_follows_the_options():
    words = Words(GAME.options.resolve({"edition": "london", "chest_repairs": "40/115"}))
    assert len({card_story(card) for card in CARDS}) == len(CARDS)
    assert card_order("ch_to_39", words) == "Advance to Mayfair."
    assert card_order("cc_repairs", words) == "Pay M40 for each house and M115 for each hotel."


def test_every_preset_option_and_value_has_a_caption():
    captions = [
        *map(GUIDE.preset_caption, GAME.options.presets),
        *map(GUIDE.option_caption, GAME.options.by_name | GAME.options.per_seat),
    ]
    assert len({caption.title for caption in captions}) == len(captions)
    for name, option in GAME.options.by_name.items():
        if isinstance(option, Choice):
            assert len({GUIDE.value_name(name, value) for value in option.choices}) == len(option.choices)


def test_a_wallet_starts_with_the_dealt_notes_and_always_adds_up():
    assert notes_of(1500) == {500: 2, 100: 4, 50: 1, 20: 1, 10: 2, 5: 1, 1: 5}
    for cash in range(2200):
        assert sum(value * count for value, count in notes_of(cash).items()) == cash
