"""A guided first game, for someone who has never played."""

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
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.table.lesson import Cue, Scene

_YOU, _RIVAL = 0, 1


def scenes() -> list[Scene]:
    words = Words(GAME.options.resolve({}))
    return [_buying(words), _bidding(words), _trading(words), _building(), _owing(words), _jail(), _winning()]


def _owned(owner: int, *squares: int, level: int = 0) -> dict[str, object]:
    return {str(square): {"owner": owner, "level": level} for square in squares}


def _buying(words: Words) -> Scene:
    cues = [
        Cue(
            _YOU,
            ROLL,
            tr(
                "The aim is to be the last player with any money. You move round the board by the dice. "
                "Click them to roll."
            ),
        ),
        Cue(
            _YOU,
            BUY,
            tr(
                "Nobody owns {square}, so you may buy it. Click Buy, or drag the deed onto your panel at "
                "the top right.",
                square=words.square(6),
            ),
        ),
        Cue(
            _YOU,
            END_TURN,
            tr(
                "It is yours. The square now shows your token, and the rent that visitors must pay you. "
                "End your turn."
            ),
        ),
        Cue(_RIVAL, ROLL),
        Cue(_RIVAL, END_TURN),
    ]
    closing = tr(
        "Your rival landed on your street and paid you rent. That is the heart of the game: buy deeds, "
        "and collect."
    )
    return Scene(tr("Roll and buy"), {"to_act": _YOU}, cues, closing, {"dice": [2, 4, 5, 1]})


def _bidding(words: Words) -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"square": 37, "cash": 900}, {"square": 12}],
        "deeds": _owned(_YOU, 6),
    }
    cues = [
        Cue(
            _YOU,
            ROLL,
            tr(
                "Each time you pass GO, the bank pays you {amount}. Roll, and watch your cash.",
                amount=words.money(200),
            ),
        ),
        Cue(
            _YOU,
            DECLINE,
            tr(
                "You need not pay the printed price. A deed that you do not buy is auctioned. Click the "
                "gavel."
            ),
        ),
        Cue(_YOU, Bid(50), tr("Everyone may bid, even you. Open with {amount}.", amount=words.money(50))),
        Cue(_RIVAL, Bid(60)),
        Cue(_YOU, Bid(70), tr("Your rival has outbid you. Raise the bid again.")),
        Cue(_RIVAL, PASS),
    ]
    closing = tr(
        "You won it for {amount}, well under its price. In a real game, “Bid for me” bids up to your "
        "limit in one click.",
        amount=words.money(70),
    )
    return Scene(tr("Auctions"), position, cues, closing, {"dice": [6, 5]})


def _trading(words: Words) -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"square": 8, "cash": 1000}, {"square": 20}],
        "deeds": _owned(_YOU, 6, 8, 15) | _owned(_RIVAL, 9, 5),
    }
    asking = tr(
        "You lack one light blue street. Drag {street} onto your panel to open the trade mat. "
        "Add some cash if you like, and make the offer.",
        street=words.square(9),
    )
    answering = tr(
        "Your rival wants {station} instead. It is worth that to you: accept.", station=words.square(15)
    )
    cues = [
        Cue(
            _YOU,
            actions.Offer(_RIVAL, give_cash=100, take_deeds=(9,)),
            asking,
            lambda action: isinstance(action, actions.Offer) and 9 in action.take_deeds,
            (("square", 9), ("panel", _YOU)),
        ),
        Cue(_RIVAL, actions.Offer(_YOU, give_deeds=(9,), take_deeds=(15,))),
        Cue(_YOU, actions.ACCEPT, answering),
    ]
    closing = tr(
        "A whole colour group doubles its rent, and lets you build. Most games are won by a good trade."
    )
    return Scene(tr("Trading"), position, cues, closing)


def _building() -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"square": 28, "cash": 700}, {"square": 4}],
        "deeds": _owned(_YOU, 6, 8, 9) | _owned(_RIVAL, 5, 15),
    }
    cues = [
        Cue(
            _YOU,
            BUILD[9],
            tr(
                "Houses raise the rent steeply. Drag a house from the bank onto the street that the arrow"
                " shows."
            ),
        ),
        Cue(_YOU, BUILD[8], tr("A group is built evenly, so the next house goes on another street.")),
        Cue(
            _YOU, BUILD[6], tr("One more. You can also click a street of yours, and build with its buttons.")
        ),
        Cue(_YOU, ROLL, tr("You may build before any roll, even on another player's turn. Now roll.")),
        Cue(_YOU, END_TURN, tr("A card may bring luck or a bill. This one pays. End your turn.")),
        Cue(_RIVAL, ROLL),
        Cue(_RIVAL, END_TURN),
    ]
    closing = tr("With one house, that rent was five times the plain one. After four houses comes a hotel.")
    return Scene(tr("Building"), position, cues, closing, {"dice": [2, 3, 1, 4], "chest": ["cc_insurance"]})


def _owing(words: Words) -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"square": 34, "cash": 80}, {"square": 2}],
        "deeds": _owned(_YOU, 6, 8, 9, level=1) | _owned(_YOU, 25) | _owned(_RIVAL, 37, 39, level=1),
    }
    cues = [
        Cue(_YOU, ROLL, tr("Your rival has built too, and you are low on cash. Roll, and hope.")),
        Cue(
            _YOU,
            MORTGAGE[25],
            tr(
                "You cannot pay the rent. Drag {station} onto the bank to mortgage it: you borrow half "
                "its price, and it earns nothing meanwhile.",
                station=words.square(25),
            ),
        ),
        Cue(
            _YOU,
            SELL[6],
            tr(
                "Still a little short. The bank buys houses back at half price: drag one onto it, or "
                "click “Raise it this way”."
            ),
            lambda action: isinstance(action, actions.Sell),
        ),
        Cue(
            _YOU,
            END_TURN,
            tr("The debt is paid. End your turn. In a real game, it ends by itself unless you can build."),
        ),
    ]
    closing = tr(
        "Having no cash is not yet losing. You are bankrupt only when everything you own cannot cover a debt."
    )
    return Scene(tr("Debts"), position, cues, closing, {"dice": [2, 3]})


def _jail() -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"in_jail": True, "jail_cards": ["ch_jail_free"], "cash": 400}, {"square": 24}],
        "deeds": _owned(_YOU, 6, 8, 9) | {"25": {"owner": _YOU, "mortgaged": True}},
    }
    cues = [
        Cue(
            _YOU,
            actions.UseJailCard("ch_jail_free"),
            tr(
                "You are in jail. A fine or a double gets you out, and so does a jail card. Use yours, or"
                " drag it from your panel onto the jail."
            ),
        ),
        Cue(
            _YOU,
            LIFT[25],
            tr(
                "You have cash again. Drag your station from the bank back to your panel to lift its "
                "mortgage, for the loan plus 10%."
            ),
        ),
    ]
    closing = tr(
        "Jail is no disaster: you still collect rent there. Late in a game it is the safest place on the "
        "board."
    )
    return Scene(tr("Jail"), position, cues, closing)


def _winning() -> Scene:
    position = {
        "to_act": _YOU,
        "players": [{"square": 20, "cash": 300}, {"square": 2, "cash": 150}],
        "deeds": _owned(_YOU, 6, 8, 9, level=4) | _owned(_RIVAL, 12),
        "pending": [{"type": "to_end_turn"}],
    }
    cues = [
        Cue(
            _YOU,
            BUILD[9],
            tr("Every street of your group has four houses. Drag a hotel onto the dearest one."),
        ),
        Cue(_YOU, END_TURN, tr("Your rival is coming round the corner. End your turn.")),
        Cue(_RIVAL, ROLL),
        Cue(_RIVAL, actions.GO_BANKRUPT),
    ]
    closing = tr(
        "Your rival is bankrupt, and you win. Hover over anything to see its rule, and ask for a hint "
        "whenever you like."
    )
    return Scene(tr("Winning"), position, cues, closing, {"dice": [3, 4]})
