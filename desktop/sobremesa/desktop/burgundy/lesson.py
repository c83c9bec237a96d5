"""A guided first game, in five short scenes. The last two end with a turn of the learner's own."""

from sobremesa.core.burgundy.actions import Buy, EndTurn, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.state import LARGE_BONUS
from sobremesa.core.burgundy.tiles import CASTLE
from sobremesa.core.fields import Json
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.language import tr
from sobremesa.desktop.table.lesson import LEARNER, RIVAL, Cue, Remark, Scene, Task

# The duchies as they grow, by space.
_OWN_B: Json = {"11": "watchtower", "19": "ship", "10": "cow_3", "24": "mine", "6": "castle"}
_OWN_C: Json = {**_OWN_B, "5": "cow_4", "1": "castle", "25": "watchtower"}
_OWN_E: Json = {**_OWN_C, "2": "castle", "23": "church", "22": "watchtower", "26": "bank", "29": "mine"}
_RIVAL_B: Json = {"24": "mine", "25": "market", "19": "ship", "20": "ship", "11": "bank"}
_RIVAL_C: Json = {**_RIVAL_B, "6": "castle", "2": "castle", "27": "pig_3", "26": "warehouse"}
_RIVAL_E: Json = {**_RIVAL_C, "1": "castle", "29": "mine", "14": "city_hall", "13": "workshop", "17": "ship"}

_Tiles = list[str | None]


def scenes() -> list[Scene]:
    return [_first_round(), _workers_and_ships(), _end_of_a_phase(), _chain(), _the_end()]


def _position(when: str, learner: Json, rival: Json, depots: list[_Tiles], **more: object) -> Json:
    """`when` is a phase and a round, as "B5"."""
    return {
        "phase": when[0],
        "round": int(when[1]),
        "white_die": 2,
        "coming_goods": [5, 3, 6, 1][int(when[1]) - 1 :],
        "players": [
            {"workers": 1, "goods": {"2": 2, "5": 1}, **learner},
            {"workers": 2, "goods": {"1": 1, "3": 2}, **rival},
        ],
        "depots": {str(number): {"tiles": tiles} for number, tiles in enumerate(depots, 1)},
        "black_depot": ["cow_4", "bank", "monastery_12", "ship"],
        **more,
    }


def _first_round() -> Scene:
    depots: list[_Tiles] = [
        ["watchtower", "ship"],
        ["monastery_3", "castle"],
        ["sheep_3", "market"],
        ["ship", "boarding_house"],
        ["mine", "monastery_8"],
        ["warehouse", "pig_2"],
    ]
    position = _position("A1", {"dice": [1, 3]}, {"dice": [5, 4]}, depots)
    position["depots"]["2"]["goods"] = {"1": 1}
    steps: list[Cue | Remark] = [
        Cue(
            LEARNER,
            Take(1, 0, 1),
            tr(
                "The most points win. You score by laying tiles in your duchy, in the middle. Each turn you "
                "have two dice, and each makes one move. Your 1 takes a tile from depot 1: drag the "
                "watchtower to your storage."
            ),
        ),
        Cue(
            LEARNER,
            Place("watchtower", 11, 3),
            tr(
                "Tiles wait in your storage, which has three spaces. From there a tile goes on a space of "
                "its colour that touches your other tiles and shows your die’s number. Drag the watchtower "
                "to the beige 3."
            ),
        ),
        Remark(
            tr(
                "15 points! The watchtower gave 4. Its space was a whole region, a group of one colour: 1 "
                "point for the size, and 10 for finishing it in phase A. Now watch your rival use her 5 "
                "and her 4."
            ),
            keys.score(LEARNER),
        ),
        Cue(RIVAL, Take(5, 0, 5)),
        Cue(RIVAL, Place("mine", 24, 4)),
        Remark(
            tr(
                "She took a mine and placed it. That was a round, and everybody has rolled again. The white "
                "die is nobody’s move: each round it sends one goods tile to the depot of its number, this "
                "time depot 4."
            ),
            keys.WHITE_DIE,
        ),
        Remark(
            tr(
                "The watchtower and the mine have not been replaced. Depots are refilled only when a new "
                "phase begins, every five rounds. Until then, a tile that one player takes is gone for all."
            ),
            keys.slot(1, 0),
        ),
    ]
    closing = tr(
        "The game has five phases, A to E. Bigger regions score far more, and each phase pays 2 points less "
        "for finishing one. Rest the pointer on anything to read its rule."
    )
    return Scene(tr("A first round"), position, steps, closing, {"dice": [2, 4, 6, 3], "white_die": [4]})


def _workers_and_ships() -> Scene:
    depots: list[_Tiles] = [
        [None, "ship"],
        ["monastery_3", None],
        ["sheep_3", None],
        [None, "boarding_house"],
        [None, "monastery_8"],
        ["warehouse", "pig_2"],
    ]
    learner = {"dice": [6, 5], "duchy": {"11": "watchtower"}, "storage": ["castle"], "score": 15}
    rival = {"dice": [2, 3], "duchy": {"24": "mine", "25": "market"}, "storage": ["ship"], "workers": 0}
    position = _position("A4", learner, rival, depots, white_die=4)
    position["depots"]["2"]["goods"] = {"1": 1}
    position["depots"]["4"]["goods"] = {"3": 1, "5": 1, "6": 1}
    steps: list[Cue | Remark] = [
        Cue(
            LEARNER,
            Take(1, 1, 6),
            tr(
                "You want the ship in depot 1, but have no 1. Each worker turns a die up or down by one, "
                "and the numbers go round: after 6 comes 1, and before 1 comes 6. Take the ship, and your "
                "worker is spent on the 6."
            ),
        ),
        Cue(
            LEARNER,
            Place("ship", 19, 5),
            tr(
                "Pick up the ship. The spaces where it can go light up, with the die that each one takes. "
                "Drop it on the blue 5."
            ),
        ),
        Cue(
            LEARNER,
            LoadGoods((4,), (5, 6)),
            tr(
                "A ship loads the goods of any one depot. You can hold three kinds, and any amount of each. "
                "You have two, so from depot 4 come the cheese and one new kind. Drag them to your "
                "goods, and choose silk or wheat."
            ),
            lambda action: isinstance(action, LoadGoods) and action.depots == (4,),
        ),
        Remark(
            tr(
                "The ship also moved your marker on. Whoever is furthest along plays first in the next "
                "round, and on the same space, whoever is on top. Your rival has a ship too, and a spare "
                "die."
            ),
            "track",
        ),
        Cue(RIVAL, Place("ship", 17, 2)),
        Cue(RIVAL, LoadGoods((2,), (1,))),
        Cue(RIVAL, TakeWorkers(3)),
    ]
    closing = tr(
        "Her marker is on top of yours, so she now plays first. With her other die she fetched two workers. "
        "Any die can do that: drag it onto your workers when it has nothing better to do."
    )
    return Scene(tr("Workers and ships"), position, steps, closing)


def _end_of_a_phase() -> Scene:
    depots: list[_Tiles] = [
        [None, None],
        ["monastery_20", None],
        [None, "workshop"],
        [None, None],
        [None, "monastery_10"],
        [None, "chicken_2"],
    ]
    learner = {
        "dice": [5, 1],
        "workers": 0,
        "goods": {"2": 2, "5": 3, "6": 1},
        "storage": ["castle", "pig_2", "sheep_2"],
        "duchy": _OWN_B,
        "score": 18,
    }
    rival = {"dice": [3, 6], "silver": 0, "duchy": _RIVAL_B, "storage": ["castle"], "score": 11}
    position = _position("B5", learner, rival, depots, order=[RIVAL, LEARNER])
    position["depots"]["3"]["goods"] = {"4": 2}
    steps: list[Cue | Remark] = [
        Remark(
            tr(
                "It is the last round of phase B, and your rival plays first. Goods sell with a die of "
                "their number: watch what she does with her 3."
            ),
            keys.hold(RIVAL),
        ),
        Cue(RIVAL, Sell(3, 3)),
        Cue(RIVAL, Take(6, 1, 6)),
        Cue(
            LEARNER,
            Sell(5, 5),
            tr(
                "A sale takes all your goods of one kind. With two players each tile scores 2 points, and "
                "the sale pays 1 silver. Your 5 sells your cheese: drag it to the stall marked Sell."
            ),
        ),
        Cue(
            LEARNER,
            Buy(0, 0, "sheep_2"),
            tr(
                "Once a turn, 2 silver buy a tile from the black depot, with no die. Buy the 4 cows. Your "
                "three storage spaces are full, so a tile must go for good: drop the cows on the one that "
                "you can best spare."
            ),
            lambda action: isinstance(action, Buy) and (action.depot, action.slot) == (0, 0),
        ),
        Cue(
            LEARNER,
            Place("cow_4", 5, 1),
            tr(
                "Animals score at once, and all those of the same species in the pasture score again. Put "
                "the 4 cows on the light green 1, beside your 3 cows."
            ),
        ),
        Remark(
            tr(
                "4 + 3 cows made 7 points, and the phase is over. Each mine has paid its owner 1 silver. "
                "The tiles left in the depots have been cleared away, and every depot refilled. Goods stay "
                "where they lie."
            ),
            keys.slot(1, 0),
        ),
    ]
    closing = tr(
        "You have seen every move: take, place, sell, fetch workers and buy. From here on, the choices are "
        "yours."
    )
    return Scene(tr("The end of a phase"), position, steps, closing)


def _chain() -> Scene:
    depots: list[_Tiles] = [
        ["market", "ship"],
        ["monastery_5", None],
        ["sheep_3", "boarding_house"],
        ["ship", "city_hall"],
        ["mine", "monastery_9"],
        [None, "pig_4"],
    ]
    learner = {"dice": [4, 3], "workers": 0, "storage": ["castle", "church"], "duchy": _OWN_C, "score": 31}
    rival = {"dice": [2, 2], "workers": 0, "duchy": _RIVAL_C, "storage": ["castle"], "score": 36}
    position = _position("C3", learner, rival, depots, order=[RIVAL, LEARNER])
    steps: list[Cue | Remark] = [
        Remark(
            tr(
                "The first to fill every space of a colour wins its bonus tile. You and your rival each "
                "lack one castle, and each have one in storage. Her dice are in view: she needs a 5, and "
                "has not got one."
            ),
            keys.bonus(CASTLE),
        ),
        Cue(RIVAL, Take(2, 0, 2)),
        Cue(RIVAL, TakeWorkers(2)),
    ]
    task = Task(
        tr(
            "She has fetched workers, so next round she may well place it. Play this turn as you like, but "
            "win the castles’ bonus. A castle gives an extra move with any number, and every building does "
            "something too."
        ),
        lambda state: state.players[LEARNER].bonuses[CASTLE] == LARGE_BONUS,
        tr("Your last castle space is still empty, and she may take the bonus. It needs a 4."),
        [
            Cue(LEARNER, Place("castle", 2, 4), tr("Place the castle on the dark green 4.")),
            Cue(
                LEARNER,
                Place("church", 23),
                tr("The castle’s extra move can have any number. Put the church on the beige 5."),
            ),
            Cue(
                LEARNER,
                Take(5, 0),
                tr("A church takes a mine, monastery or castle for free. Take the mine from depot 5."),
            ),
            Cue(LEARNER, TakeWorkers(3), tr("All that took one die. Drag the other onto your workers.")),
        ],
    )
    closing = tr(
        "That castle made 17 points: 6 for a region of three, 6 for phase C and 5 for the bonus. Good turns "
        "are chains. Mind one limit: a beige region is a town, and holds only one building of each kind."
    )
    return Scene(tr("A race for a bonus"), position, steps, closing, task=task)


def _the_end() -> Scene:
    depots: list[_Tiles] = [
        [None, "ship"],
        ["monastery_17", None],
        [None, "market"],
        [None, None],
        [None, "monastery_8"],
        ["warehouse", None],
    ]
    learner = {"dice": [2, 1], "workers": 0, "silver": 0, "goods": {"2": 1}, "duchy": _OWN_E, "score": 74}
    learner["bonuses"] = {"castle": "large"}
    rival = {"dice": [3, 1], "workers": 0, "silver": 0, "duchy": _RIVAL_E, "score": 74}
    rival |= {"bonuses": {"castle": "small"}}
    position = _position("E5", learner, rival, depots, order=[RIVAL, LEARNER])
    steps: list[Cue | Remark] = [
        Remark(
            tr(
                "The last round, and you are level. At the end, each goods tile, each silver and every two "
                "workers add 1 point; stored tiles add nothing. The small figure beside each score counts "
                "that for you."
            ),
            keys.score(LEARNER),
        ),
        Cue(RIVAL, Sell(3, 3)),
        Cue(RIVAL, Sell(1, 1)),
        Cue(RIVAL, EndTurn()),
    ]
    task = Task(
        tr(
            "She sold everything, and leads. Yellow monasteries work once they are placed: some bend a rule "
            "for you, and others score at the end. Rest the pointer on those in the depots, and find the "
            "turn that wins."
        ),
        lambda state: state.winner == LEARNER,
        tr("Not enough. Count your watchtowers, and look again at the monastery in depot 2."),
        [
            Cue(
                LEARNER,
                Take(2, 0, 2),
                tr("Monastery 17 gives 4 points for each watchtower, and you have three. Take it."),
            ),
            Cue(
                LEARNER,
                Place("monastery_17", 12, 1),
                tr("A monastery works only in your duchy. Place it on the yellow 1."),
            ),
        ],
    )
    closing = tr(
        "You win, with 12 points for three watchtowers! Now play a whole game, with a coach beside you. "
        "Press A at any time for the player aid."
    )
    return Scene(tr("The last turn"), position, steps, closing, task=task)
