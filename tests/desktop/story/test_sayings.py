from dataclasses import replace

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.cast import NAMES
from sobremesa.core.log import Player
from sobremesa.core.monopoly import Roll
from sobremesa.desktop.story.happening import WORTH_A_REMARK, Happening
from sobremesa.desktop.story.sayings import glad, saying_for, sore
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.news.speech import SPEECH

BOTS = ["", "pipo", "mine:Bot", "hugo"]
EVERYONE = range(len(BOTS))


def news(winner=None, loser=None, weight=WORTH_A_REMARK):
    return Happening("rent", 0, "", weight, winner=winner, loser=loser)


def test_a_character_cheers_its_gain_and_laments_its_loss_or_a_persons_triumph():
    assert saying_for(news(winner=1, loser=0), BOTS, EVERYONE) == (1, "Again! Again!")
    assert saying_for(news(winner=0, loser=3), BOTS, EVERYONE) == (3, "Bad for business.")
    assert saying_for(news(winner=0), BOTS, EVERYONE) == (1, "Not fair!")


@pytest.mark.parametrize(
    "happening", [news(1, weight=WORTH_A_REMARK - 1), news(2), news(0, 2), news(loser=0), news()]
)
def test_nobody_remarks_on_small_news_or_on_what_is_not_theirs(happening):
    assert saying_for(happening, BOTS, EVERYONE) is None


def test_a_character_who_has_left_the_table_is_silent():
    assert saying_for(news(0, 1), BOTS, [0, 2, 3]) is None


def test_both_sides_get_their_say_in_all_their_words():
    said = {saying_for(replace(news(1, 3), first_move=move), BOTS, EVERYONE) for move in range(6)}

    assert said == {(1, words) for words in glad("pipo")} | {(3, words) for words in sore("hugo")}


@pytest.mark.parametrize("spoken", ["en", "es"], indirect=True)
def test_every_character_has_a_few_words_of_its_own(spoken):
    lines = [words for id in NAMES for words in glad(id) + sore(id)]

    assert len(set(lines)) == len(lines) == 6 * len(NAMES)
    assert max(map(len, lines)) <= 26


def test_a_remark_stays_on_its_speakers_panel_until_it_is_undone_or_turned_off(table):
    hotels = {str(square): {"owner": 1, "level": 5} for square in (1, 3)}
    position = {"to_act": 0, "players": [{"cash": 600}, {}], "deeds": hotels}
    players = ["Ana", Player("Bruno", "bruno")]
    table.window.start(new_match("monopoly", players, seed=1, position=position, upcoming={"dice": [1, 2]}))
    assert SPEECH not in table.frame.sprites

    table.screen.command(Play(0, Roll()))
    table.pump()

    bubble = table.frame.sprites[SPEECH]
    assert bubble.look.args[0] in glad("bruno")
    assert table.frame.sprites["panel", 1].rect.contains(bubble.rect)
    assert not bubble.solid and SPEECH not in table.frame.taps
    table.settings["sayings"] = False
    table.screen.settle()
    assert SPEECH not in table.frame.sprites
    table.settings["sayings"] = True
    table.screen.undo()
    table.pump()
    assert SPEECH not in table.frame.sprites
