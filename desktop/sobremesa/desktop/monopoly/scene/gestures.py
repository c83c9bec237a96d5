"""What dragging and clicking the board's own pieces does. A piece acts for its owner."""

from functools import partial

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import BOARD, DEEDS, HOTEL, JAIL, STREETS, squares_in
from sobremesa.core.monopoly.rules.building import building_price, next_building
from sobremesa.core.monopoly.rules.trades import partner_refusal
from sobremesa.core.monopoly.rules.worth import building_refund, lift_cost, oldest_debt
from sobremesa.core.monopoly.steps import ToClaim, ToMove
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.scene.context import DrawingContext
from sobremesa.desktop.monopoly.scene.ui_state import Draft, Item
from sobremesa.desktop.monopoly.text.words import buildings
from sobremesa.desktop.table.frame import Do, Explain, Key, Play


def add_gestures(at: DrawingContext) -> None:
    if not at.my_seats:
        return
    if at.ui.draft:
        _add_mat_gestures(at, at.ui.draft)
        return
    if isinstance(at.state.step(), ToMove) and at.asks_person:
        return  # a click on a square goes there
    if at.ui.estate is not None:
        for square in squares_in(at.state.players[at.ui.estate].deeds):
            for piece in _pieces_of(square):
                at.frame.tap(piece, partial(at.ui.pick, square))
        return
    if "bank" not in at.frame.sprites:
        return  # an offer lies open, and nothing else can be done until it is answered
    _add_building(at)
    for square in squares_in(at.state.owned):
        at.frame.tap(("square", square), partial(at.ui.open_deed, square))
        if at.state.owners[square] in at.my_seats:
            _add_banking(at, at.state.owners[square], square)
    for seat in at.state.seats_from(0):
        _add_player(at, seat)
    _add_second_clicks(at)
    step = at.state.step()
    if isinstance(step, ToClaim) and step.seat in at.my_seats:
        for key in (("square", step.square), ("buildings", step.square), ("token", at.state.current)):
            if key in at.frame.sprites:
                at.frame.tap(key, Play(step.seat, actions.CLAIM_RENT))


def offer_opening(at: DrawingContext, draft: Draft, typing: int | None = None) -> Do:
    """Opens the mat, if these two may trade now; otherwise the offer itself, whose refusal says why not."""
    if partner_refusal(at.state, draft.offerer, draft.receiver):
        return Play(draft.offerer, draft.offer)
    return partial(at.ui.open_trade, draft, typing)


def _add_building(at: DrawingContext) -> None:
    frame, state = at.frame, at.state
    not_yours = Explain(tr("Houses and hotels go on streets of your own."))
    wrong_piece = {
        "house": Explain(tr("That street has four houses: it takes a hotel next.")),
        "hotel": Explain(tr("A hotel needs four houses on the street first.")),
    }
    for piece in ("house", "hotel"):
        frame.astray[piece] = not_yours.text
        for square in DEEDS:
            owner, target = state.owners[square], ("square", square)
            build = Play(owner, actions.BUILD[square])
            if owner not in at.my_seats:
                frame.drag(piece, target, not_yours)
            elif next_building(state, square) == piece:
                frame.drag(piece, target, build, tag=at.words.change(-building_price(state, square)))
            else:
                frame.drag(piece, target, wrong_piece[piece] if frame.allows(build) else build)


def _add_banking(at: DrawingContext, owner: int, square: int) -> None:
    frame, state, change = at.frame, at.state, at.words.change
    deed: list[Key] = [("square", square), ("held", square)]
    if state.is_mortgaged(square):
        lift, cost = Play(owner, actions.LIFT[square]), change(-lift_cost(square))
        for target in (("panel", owner), ("square", square)):
            frame.drag(("pledged", square), target, lift, tag=cost, quiet=True)
        for piece in deed:
            frame.drag(piece, "bank", lift, tag=tr("Lift {change}", change=cost), quiet=True)
    else:
        loan = tr("Mortgage {change}", change=change(BOARD[square].mortgage))
        for piece in deed:
            frame.drag(piece, "bank", Play(owner, actions.MORTGAGE[square]), tag=loan, quiet=True)
    if square in STREETS and state.levels[square]:
        piece, refund = ("buildings", square), change(building_refund(square))
        frame.astray[piece] = tr("Drop a building on the bank to sell it.")
        frame.drag(piece, "bank", Play(owner, actions.SELL[square]), tag=refund, quiet=True)
        for level in range(HOTEL) if state.levels[square] == HOTEL else ():
            choice = tr("Sell down to {buildings} on each street", buildings=buildings(level))
            frame.drag(piece, "bank", Play(owner, actions.SellDown(square, level)), choice=choice)


def _add_player(at: DrawingContext, seat: int) -> None:
    frame, state, player = at.frame, at.state, at.state.players[seat]
    if seat in at.my_seats:
        if len(at.my_seats) > 1:
            frame.tap(("panel", seat), partial(at.ui.choose, seat))
        for card in player.jail_cards:
            frame.drag(
                ("held", card),
                ("square", JAIL),
                Play(seat, actions.UseJailCard(card)),
                quiet=not player.in_jail,
            )
    else:
        frame.tap(("panel", seat), offer_opening(at, Draft(at.actor, seat)))
    debt = oldest_debt(state, seat)
    offer = partial(frame.drag, tag=tr("Trade"), choice=tr("Make an offer"))
    items: list[Item] = [*squares_in(player.deeds), *player.jail_cards]
    for other in state.seats_from(seat)[1:]:
        if seat not in at.my_seats and other not in at.my_seats:
            continue
        is_asked_for = other == at.actor or seat not in at.my_seats
        draft, target = Draft(other, seat) if is_asked_for else Draft(seat, other), ("panel", other)
        bare = offer_opening(at, draft, seat)
        offer(("cash", seat), target, bare, quiet=True)
        for item in items:
            opening = bare if isinstance(bare, Play) else partial(at.ui.open_trade_with, draft, seat, item)
            for piece in _pieces_of(item):
                if debt and debt.creditor == other and isinstance(item, int) and seat in at.my_seats:
                    _add_paying(at, piece, seat, item, other)
                offer(piece, target, opening, quiet=isinstance(item, int) or not player.in_jail)


def _add_paying(at: DrawingContext, piece: Key, seat: int, square: int, creditor: int) -> None:
    label = tr("Pay {amount} with it", amount=at.words.money(BOARD[square].price))
    at.frame.drag(piece, ("panel", creditor), Play(seat, actions.HandOver(square)), tag=label, choice=label)


def _pieces_of(item: Item) -> list[Key]:
    return [("held", item), ("square", item)] if isinstance(item, int) else [("held", item)]


def _add_second_clicks(at: DrawingContext) -> None:
    """A click on a square opens its deed, so a click on one of that deed's targets completes the drag."""
    for target, drops in at.frame.lit(("square", at.ui.opened)).items():
        if len(drops) == 1:
            at.frame.tap(target, drops[0].do)


def _add_mat_gestures(at: DrawingContext, draft: Draft) -> None:
    frame = at.frame
    for seat in at.state.seats_from(0):
        player = at.state.players[seat]
        if seat not in (draft.offerer, draft.receiver):
            switched = Draft(draft.offerer, seat, give_cash=draft.give_cash, given=draft.given)
            frame.tap(("panel", seat), offer_opening(at, switched))
            continue
        items: list[Item] = [*squares_in(player.deeds), *player.jail_cards]
        for item in items:
            toggle = partial(at.ui.toggle, seat, item)
            for piece in _pieces_of(item):
                frame.tap(piece, toggle)
                if item not in draft.items_of(seat):
                    frame.drag(piece, ("tray", seat), toggle, quiet=True)
