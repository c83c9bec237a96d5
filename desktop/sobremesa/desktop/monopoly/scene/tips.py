"""What hovering shows: each thing large, with its rule and its present numbers."""

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    HOTEL,
    JAIL_FINE,
    POT,
    SALARY,
    STATION_RENTS,
    STATIONS,
    UTILITIES,
    count_in,
)
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.rules.rent import counted_deeds, rent, whole_group_rent
from sobremesa.core.monopoly.rules.worth import lift_cost, means, net_worth, total_debt
from sobremesa.desktop.language import number, tr, trn
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.scene.context import DrawingContext
from sobremesa.desktop.monopoly.scene.ui_state import Item
from sobremesa.desktop.monopoly.text import opponents
from sobremesa.desktop.monopoly.text.cards import card_order, card_story
from sobremesa.desktop.monopoly.text.speed_die import three_faces
from sobremesa.desktop.monopoly.text.words import Words, buildings, deck_name, group_name, notes_of
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Tip
from sobremesa.desktop.table.looks import Look, look


def rent_figure(at: DrawingContext, square: int) -> str:
    """What a visitor pays now; for a utility, the multiple of the dice."""
    due = rent(at.state, square, 1)
    return "×" + at.words.figure(due) if BOARD[square].group is UTILITIES else at.words.money(due)


def deed_look(at: DrawingContext, square: int) -> Look:
    state, deed, owner = at.state, BOARD[square], at.state.owners[square]
    if owner == BANK or state.is_mortgaged(square):
        return printed_deed(at.words, square, is_mortgaged=state.is_mortgaged(square))
    counted, level = count_in(counted_deeds(state, owner) & deed.group.mask), state.levels[square]
    if deed.group in (STATIONS, UTILITIES):
        return printed_deed(at.words, square, counted - 1)
    current = level + 1 if level else int(counted == len(deed.group.squares))
    return printed_deed(at.words, square, current if level <= HOTEL else -1)


def printed_deed(words: Words, square: int, current: int = -1, is_mortgaged: bool = False) -> Look:
    """`current` is the line of rent to mark."""
    money, deed = words.money, BOARD[square]
    terms = [(tr("Price"), money(deed.price)), (tr("Mortgage value"), money(deed.mortgage))]
    if deed.group is STATIONS:
        rents = [
            (trn("With {n} station", "With {n} stations", n), money(STATION_RENTS[n])) for n in range(1, 5)
        ]
    elif deed.group is UTILITIES:
        one, both = (tr("dice × {figure}", figure=words.figure(n)) for n in words.options.utility_multiples)
        rents = [(tr("With one"), one), (tr("With both"), both)]
    else:
        rents = [
            (tr("Rent"), money(deed.rents[0])),
            (tr("With the whole group"), money(whole_group_rent(square))),
        ]
        rents += [(buildings(level), money(deed.rents[level])) for level in range(1, HOTEL + 1)]
        terms.insert(1, (tr("Each building"), money(deed.house_price)))
    text = pieces.DeedText(words.square(square), tuple(rents), current, tuple(terms))
    return look(pieces.deed, square, text, is_mortgaged)


def standing(at: DrawingContext, square: int) -> str:
    """A square's rule, or who owns it and what it charges."""
    state, money, place = at.state, at.words.money, BOARD[square]
    if place.price:
        if state.owners[square] == BANK:
            return tr("For sale, at {amount}.", amount=money(place.price))
        name = at.name(state.owners[square])
        if state.is_mortgaged(square):
            cost = money(lift_cost(square))
            return tr("Mortgaged by {name}: no rent. Lifting costs {amount}.", name=name, amount=cost)
        if place.group is UTILITIES:
            pip = money(rent(state, square, 1))
            return tr("Owned by {name}. Visitors pay {amount} for each pip rolled.", name=name, amount=pip)
        return tr("Owned by {name}. Visitors pay {amount}.", name=name, amount=money(rent(state, square, 0)))
    match place.kind:
        case "go" if state.options.go_landing != SALARY:
            passing, landing = money(SALARY), money(state.options.go_landing)
            return tr(
                "Collect {amount} as you pass, or {landing} if you land here.",
                amount=passing,
                landing=landing,
            )
        case "go":
            return tr("Collect {amount} as you pass or land here.", amount=money(SALARY))
        case "tax":
            return tr("Whoever lands here pays {amount}.", amount=money(place.tax))
        case "jail":
            return tr(
                "Visitors pay nothing. Prisoners leave with a double, a jail card or {amount}.",
                amount=money(JAIL_FINE),
            )
        case "free_parking" if state.options.fines_go_to == POT:
            return tr("Whoever lands here takes the pot, now {amount}.", amount=money(state.pot))
        case "free_parking":
            return tr("A rest. Nothing happens here.")
        case "go_to_jail":
            return tr("Straight to jail, with no salary on the way.")
    return tr("Draw a card, and do what it says.")


def square_tip(at: DrawingContext, square: int) -> Tip:
    name, place = at.words.square(square), BOARD[square]
    if not place.price:
        return Tip(name, standing(at, square), look(picture, art_of(square)))
    level = at.state.levels[square]
    title = f"{group_name(place.group)}: {buildings(level)}" if level else group_name(place.group)
    mark = "" if at.holding(square).is_for_sale else " " + tr("It is not for sale.")
    return Tip(title, standing(at, square) + mark, deed_look(at, square), pieces.DEED_SIZE)


def item_tip(at: DrawingContext, item: Item) -> Tip:
    if isinstance(item, int):
        return square_tip(at, item)
    return Tip(
        tr("Jail card"),
        tr("Drag it onto the jail to leave, or trade it."),
        look(picture, "monopoly/jail-card"),
    )


def item_name(at: DrawingContext, item: Item) -> str:
    return at.words.square(item) if isinstance(item, int) else tr("Jail card")


def player_tip(at: DrawingContext, seat: int) -> Tip:
    state, money, player = at.state, at.words.money, at.state.players[seat]
    if player.bankrupt:
        return Tip(at.name(seat), tr("Bankrupt"), at.seats[seat].look, (56, 56))
    where = tr("In jail") if player.in_jail else tr("On {square}", square=at.words.place(player.square))
    lines = [
        where,
        tr("Cash: {amount}", amount=money(player.cash)),
        tr("Net worth: {amount}", amount=money(net_worth(state, seat))),
        tr("Could pay at most: {amount}", amount=money(means(state, seat))),
    ]
    if owed := total_debt(state, seat):
        lines.append(tr("Owes: {amount}", amount=money(owed)))
    if not at.seats[seat].is_person:
        lines += [at.seats[seat].about(opponents.styles()), tr("Click to make an offer.")]
    elif at.seats[seat].is_mine and len(at.my_seats) > 1:
        lines.append(tr("Click to act as this player."))
    elif at.seats[seat].is_remote and at.my_seats:
        lines.append(tr("Click to make an offer."))
    middle = at.layout.stage.center()  # clear of the streets that light up
    return Tip(
        at.name(seat),
        "\n".join(lines),
        at.seats[seat].face or at.seats[seat].look,
        (56, 56),
        (middle.x(), middle.y()),
    )


def wallet_look(at: DrawingContext, cash: int) -> Look:
    return look(
        pieces.wallet, tuple((value, at.words.brief(value), n) for value, n in notes_of(cash).items())
    )


def cash_tip(at: DrawingContext, seat: int) -> Tip:
    cash, money = at.state.players[seat].cash, at.words.money
    notes = ", ".join(
        f"{number(count)}\u00a0×\u00a0{money(value)}" for value, count in notes_of(cash).items()
    )
    lines = [notes, tr("Drag cash onto another player to start an offer.")]
    if limit := at.state.options.credit_limit:
        lines.append(tr("Debts may take it down to {amount}.", amount=money(-limit)))
    return Tip(
        money(cash), "\n".join(filter(None, lines)), wallet_look(at, cash) if cash > 0 else None, (300, 28)
    )


def bank_tip() -> Tip:
    text = tr("Drag a deed here to mortgage it, or a building to sell it for half its price.")
    return Tip(tr("The bank"), text, look(picture, "monopoly/bank"))


def stock_tip(at: DrawingContext, piece: str) -> Tip:
    if piece == "house":
        title = trn("{n} house in the bank", "{n} houses in the bank", max(0, at.state.houses))
        text = tr("Drag one onto a street of yours to build. A group is built evenly.")
    else:
        title = trn("{n} hotel in the bank", "{n} hotels in the bank", max(0, at.state.hotels))
        text = tr("Drag one onto a street with four houses, which go back to the bank.")
    if at.state.options.unlimited_buildings:
        text += " " + tr("Once these run out, more cost double.")
    return Tip(title, text, look(picture, f"monopoly/{piece}"))


def deck_tip(at: DrawingContext, deck: int) -> Tip:
    unseen = len(at.state.decks[deck].unseen)
    text = trn("{n} card has not come up yet.", "{n} cards have not come up yet.", unseen)
    return Tip(deck_name(deck), text, look(picture, pieces.deck_art(deck)))


def card_tip(at: DrawingContext, card: str) -> Tip:
    return Tip(deck_name(CARDS[card].deck), f"{card_story(card)} {card_order(card, at.words)}")


def dice_tip(at: DrawingContext) -> Tip:
    state = at.state
    rule = tr("A double rolls again. Three doubles in a row go to jail.")
    if not state.first_die:
        return Tip(tr("The dice"), rule)
    if state.speed_die is not None:
        dice = three_faces(state.first_die, state.second_die, state.speed_die)
        return Tip(tr("Last roll: {dice}", dice=dice), rule)
    return Tip(tr("Last roll: {first} and {second}", first=state.first_die, second=state.second_die), rule)
