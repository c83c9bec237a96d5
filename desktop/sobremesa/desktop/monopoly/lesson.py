"""A guided first game, for someone who has never played."""

from collections.abc import Callable

from sobremesa.core.game import Action
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import (
    BUILD,
    BUY,
    DECLINE,
    END_TURN,
    LIFT,
    MORTGAGE,
    PASS,
    ROLL,
    SELL,
    Bid,
)
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.options import Values
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.table.lesson import LEARNER, RIVAL, Cue, Scene


def scenes(options: Values) -> list[Scene]:
    words = Words(GAME.options.resolve(options))
    return [_buying(words), _bidding(words), _trading(words), _building(), _owing(words), _jail(), _winning()]


def _owned(owner: int, *squares: int, level: int = 0) -> dict[str, object]:
    return {str(square): {"owner": owner, "level": level} for square in squares}


def _any(kind: type[Action]) -> Callable[[Action], bool]:
    return lambda action: isinstance(action, kind)


def _buying(words: Words) -> Scene:
    steps = [
        Cue(
            LEARNER,
            ROLL,
            tr(
                "The aim is to be the last player who is not bankrupt. You move round the board by the dice. "
                "Click them to roll."
            ),
        ),
        Cue(
            LEARNER,
            BUY,
            tr(
                "Nobody owns {square}, so you may buy it. Click Buy, or drag the deed onto your panel at "
                "the top right.",
                square=words.square(6),
            ),
        ),
        Cue(
            LEARNER,
            END_TURN,
            tr(
                "It is yours. The square now shows your token, and the rent that visitors must pay you. "
                "End your turn."
            ),
        ),
        Cue(RIVAL, ROLL),
        Cue(RIVAL, END_TURN),
    ]
    closing = tr(
        "Your rival landed on your street and paid you rent. That is the heart of the game: buy deeds, "
        "and collect."
    )
    return Scene(tr("Roll and buy"), {"to_act": LEARNER}, steps, closing, {"dice": [2, 4, 5, 1]})


def _bidding(words: Words) -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 37, "cash": 900}, {"square": 12}],
        "deeds": _owned(LEARNER, 6),
    }
    steps = [
        Cue(
            LEARNER,
            ROLL,
            tr(
                "Each time you pass GO, the bank pays you {amount}. Roll, and watch your cash.",
                amount=words.money(200),
            ),
        ),
        Cue(
            LEARNER,
            DECLINE,
            tr(
                "You need not pay the printed price. A deed that you do not buy is auctioned. Click the "
                "gavel."
            ),
        ),
        Cue(
            LEARNER,
            Bid(50),
            tr("Everyone may bid, even you. Open low: anything up to {amount}.", amount=words.money(50)),
            lambda action: isinstance(action, Bid) and action.amount <= 50,
        ),
        Cue(RIVAL, Bid(60)),
        Cue(
            LEARNER,
            Bid(70),
            tr(
                "Your rival has outbid you. Raise by as much as you like. The street’s price is {amount}.",
                amount=words.money(100),
            ),
            _any(Bid),
        ),
        Cue(RIVAL, PASS),
    ]
    closing = tr(
        "It is yours, for your own bid. An auction can end far below the printed price, or far above it. In "
        "a real game, “Bid for me” bids up to your limit in one click."
    )
    return Scene(tr("Auctions"), position, steps, closing, {"dice": [6, 5]})


def _trading(words: Words) -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 8, "cash": 1000}, {"square": 20}],
        "deeds": _owned(LEARNER, 6, 8, 15) | _owned(RIVAL, 9, 5),
    }
    asking = tr(
        "You lack one light blue street. Drag {street} onto your panel to open the trade mat. "
        "Add some cash if you like, and make the offer.",
        street=words.square(9),
    )
    answering = tr(
        "Your rival wants {station} instead. It is worth that to you: accept.", station=words.square(15)
    )
    steps = [
        Cue(
            LEARNER,
            actions.Offer(RIVAL, give_cash=100, take_deeds=(9,)),
            asking,
            lambda action: isinstance(action, actions.Offer) and 9 in action.take_deeds,
            [(("ask", 9), None), (("square", 9), ("panel", LEARNER))],
        ),
        Cue(RIVAL, actions.Offer(LEARNER, give_deeds=(9,), take_deeds=(15,))),
        Cue(LEARNER, actions.ACCEPT, answering),
    ]
    closing = tr(
        "A whole colour group doubles its rent, and lets you build. Most games are won by a good trade."
    )
    return Scene(tr("Trading"), position, steps, closing)


def _building() -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 28, "cash": 700}, {"square": 4}],
        "deeds": _owned(LEARNER, 6, 8, 9) | _owned(RIVAL, 5, 15),
    }
    steps = [
        Cue(
            LEARNER,
            BUILD[9],
            tr(
                "Houses raise the rent steeply. Drag a house from the bank onto any of your light blue "
                "streets."
            ),
            _any(actions.Build),
        ),
        Cue(
            LEARNER,
            BUILD[8],
            tr("A group is built evenly, so the next house goes on another street."),
            _any(actions.Build),
        ),
        Cue(
            LEARNER,
            BUILD[6],
            tr("One more. You can also click a street of yours, and build with its buttons."),
            _any(actions.Build),
        ),
        Cue(LEARNER, ROLL, tr("You may build before any roll, even on another player's turn. Now roll.")),
        Cue(LEARNER, END_TURN, tr("A card may bring luck or a bill. This one pays. End your turn.")),
        Cue(RIVAL, ROLL),
        Cue(RIVAL, END_TURN),
    ]
    closing = tr(
        "With one house, that rent was five times the plain one. After four houses comes a hotel. The bank "
        "has only 32 houses and 12 hotels: when they run out, nobody can build more."
    )
    return Scene(tr("Building"), position, steps, closing, {"dice": [2, 3, 1, 4], "chest": ["cc_insurance"]})


def _owing(words: Words) -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 34, "cash": 80}, {"square": 2}],
        "deeds": _owned(LEARNER, 6, 8, 9, level=1) | _owned(LEARNER, 25) | _owned(RIVAL, 37, 39, level=1),
    }
    steps = [
        Cue(LEARNER, ROLL, tr("Your rival has built too, and you are low on cash. Roll, and hope.")),
        Cue(
            LEARNER,
            MORTGAGE[25],
            tr(
                "You cannot pay the rent. Drag {station} onto the bank to mortgage it: you borrow half "
                "its price, and it earns nothing meanwhile.",
                station=words.square(25),
            ),
        ),
        Cue(
            LEARNER,
            SELL[6],
            tr(
                "Still a little short. The bank buys houses back at half price: drag one onto it, or "
                "click “Raise it this way”."
            ),
            _any(actions.Sell),
        ),
        Cue(
            LEARNER,
            END_TURN,
            tr("The debt is paid. End your turn. In a real game, it ends by itself unless you can build."),
        ),
    ]
    closing = tr(
        "Having no cash is not yet losing. You are bankrupt only when everything you own cannot cover a debt."
    )
    return Scene(tr("Debts"), position, steps, closing, {"dice": [2, 3]})


def _jail() -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 20, "jail_cards": ["ch_jail_free"], "cash": 400}, {"square": 1}],
        "deeds": _owned(LEARNER, 6, 8, 9) | _owned(RIVAL, 28) | {"25": {"owner": LEARNER, "mortgaged": True}},
    }
    steps = [
        Cue(
            LEARNER,
            ROLL,
            tr(
                "Not every square is a street. Taxes go to the bank, a station charges more the more "
                "stations its owner has, and a utility charges by the dice. Roll."
            ),
        ),
        Cue(
            LEARNER,
            ROLL,
            tr(
                "That cost four times your roll. It was a double, so you roll again. A third double in one "
                "turn would send you to jail."
            ),
        ),
        Cue(
            LEARNER,
            END_TURN,
            tr(
                "That corner sends you straight to jail, and so do two of the cards. You collect no salary "
                "on the way, and do not roll again. End your turn."
            ),
        ),
        Cue(RIVAL, ROLL),
        Cue(RIVAL, END_TURN),
        Cue(
            LEARNER,
            actions.UseJailCard("ch_jail_free"),
            tr(
                "You still collect rent in jail. To leave, roll a double, pay the fine or use a jail card; "
                "after three failed rolls you must pay. Use your card, or pay if you would rather keep it."
            ),
            lambda action: isinstance(action, actions.UseJailCard | actions.PayFine),
        ),
        Cue(
            LEARNER,
            LIFT[25],
            tr(
                "You have cash again. Drag your station from the bank back to your panel to lift its "
                "mortgage, for the loan plus 10%."
            ),
        ),
    ]
    closing = tr(
        "Early on, leave jail at once and go shopping. Late in a game it is the safest place on the board."
    )
    return Scene(tr("Doubles and jail"), position, steps, closing, {"dice": [4, 4, 1, 1, 3, 5]})


def _winning() -> Scene:
    position = {
        "to_act": LEARNER,
        "players": [{"square": 20, "cash": 300}, {"square": 2, "cash": 150}],
        "deeds": _owned(LEARNER, 6, 8, 9, level=4) | _owned(RIVAL, 12),
        "pending": [{"type": "to_end_turn"}],
    }
    steps = [
        Cue(
            LEARNER,
            BUILD[9],
            tr("Every street of your group has four houses. Drag a hotel onto one of them."),
            _any(actions.Build),
        ),
        Cue(LEARNER, END_TURN, tr("Your rival is coming round the corner. End your turn.")),
        Cue(RIVAL, ROLL),
        Cue(RIVAL, actions.GO_BANKRUPT),
    ]
    closing = tr(
        "Your rival is bankrupt, and you win. Hover over anything to see its rule, and ask for a hint "
        "whenever you like."
    )
    return Scene(tr("Winning"), position, steps, closing, {"dice": [3, 4]})
