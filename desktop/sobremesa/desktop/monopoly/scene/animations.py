"""How each event is shown. A bot's ordinary turn takes under a second and a half: the headline stays."""

from PySide6.QtCore import QPointF, QSizeF

from sobremesa.core.monopoly.board import BANK, POT, SQUARES
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.events import deeds, money, trades, turns
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.speed_die import SpeedDieGained
from sobremesa.core.monopoly.state import State
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.scene.context import SMALL_DEED, DrawingContext
from sobremesa.desktop.monopoly.scene.player_panels import CARRIED_NOTE
from sobremesa.desktop.monopoly.scene.speed_die import SPEED_DIE, speed_die
from sobremesa.desktop.monopoly.scene.track import CARRIED_BUILDING, building_look
from sobremesa.desktop.monopoly.scene.turn import look_ahead
from sobremesa.desktop.monopoly.text.words import deck_name, fewest_notes
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.effects import Animation, Effect, Fly, Pop, Rise, Slide, Tumble
from sobremesa.desktop.table.frame import Frame, Key
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.news.headline import HEADLINE

ANIMATED = (
    turns.DiceRolled,
    turns.DiceThrown,
    SpeedDieGained,
    turns.Moved,
    turns.Jailed,
    turns.LeftJail,
    turns.CardDrawn,
    turns.JailCardPassed,
    money.Paid,
    money.WentBankrupt,
    deeds.DeedTransferred,
    deeds.BidMade,
    deeds.BidderPassed,
    deeds.Built,
    deeds.BuildingsSold,
    deeds.Mortgaged,
    deeds.MortgageLifted,
    trades.OfferAnswered,
)

_MOST_NOTES = 4
_LONGEST_WALK_MS = 520
# These payments are one with the animation before or after them, so they are brief.
_BRIEF = ("building_sale", "mortgage", "lift", "purchase", "auction")


def is_shown_with_next(event: Event) -> bool:
    """The price of a house is shown with the house, so that a run of them is quick."""
    return isinstance(event, money.Paid) and event.reason == "building"


def animation_of(at: DrawingContext, event: Event, before: Frame[State]) -> Animation | None:
    """`at` holds the frame that follows the event."""
    match event:
        case turns.DiceRolled() | turns.DiceThrown():
            if isinstance(event, turns.DiceRolled):
                look_ahead(at, before)
            dice = range(2 if at.state.speed_die is None else 3)
            return Animation(tuple(Tumble(("die", index)) for index in dice), 270, "dice")
        case SpeedDieGained():
            return Animation((Rise(tr("Speed die"), _place(at, ("token", event.seat))),), 300)
        case turns.Moved():
            return _move(at, event, before)
        case turns.Jailed() | turns.LeftJail():
            return Animation((Slide(("token", event.seat)),), 180, "put-down")
        case turns.CardDrawn():
            return _draw(at, event)
        case turns.JailCardPassed():
            ends = _purse(at, event.giver), _purse(at, event.taker)
            return Animation((Fly(at.small(event.card), QSizeF(52, 40), *ends),), 260, "put-down")
        case deeds.Built(seat=seat):
            cost = at.state.players[seat].cash - before.state.players[seat].cash
            return Animation((Pop(("buildings", event.square)), _figure(at, seat, cost)), 160, "put-down")
        case money.Paid():
            return _payment(at, event)
        case money.WentBankrupt():
            return Animation((Rise(tr("Bankrupt"), _purse(at, event.seat), theme.LOSS),), 400)
        case trades.OfferAnswered(answer="accepted"):
            return Animation((Pop(HEADLINE),), 300, "points")
    return _deed_beat(at, event)


def _deed_beat(at: DrawingContext, event: Event) -> Animation | None:
    match event:
        case deeds.DeedTransferred(square=square):
            start = at.layout.stage.center() if event.giver == BANK else _purse(at, event.giver)
            end = _purse(at, BANK) if event.taker == BANK else _place(at, ("held", square))
            ms = 150 if event.transfer == "bankruptcy" else 240
            return Animation(
                (Fly(at.small(square), SMALL_DEED, start, end), Pop(("held", square))), ms, "put-down"
            )
        case deeds.BidMade():
            return Animation((Pop(("bidder", event.seat)),), 150)
        case deeds.BidderPassed():
            return Animation((), 150)
        case deeds.BuildingsSold(square=square):
            start = _place(at, ("square", square))
            return Animation(
                (Fly(building_look(event.level + 1), CARRIED_BUILDING, start, _purse(at, BANK)),), 180
            )
        case deeds.Mortgaged(square=square):
            return Animation((Slide(("pledged", square), _place(at, ("square", square))),), 200, "put-down")
        case deeds.MortgageLifted(square=square):
            flight = Fly(at.small(square), SMALL_DEED, _purse(at, BANK), _place(at, ("square", square)))
            return Animation((flight,), 200, "put-down")
    return None


def _draw(at: DrawingContext, drawn: turns.CardDrawn) -> Animation:
    """A person's card is laid on the table. A bot's is only told of."""
    deck = CARDS[drawn.card].deck
    start = _place(at, ("deck", deck))
    if "card" in at.frame.sprites:
        return Animation((Slide("card", start),), 400, "put-down")
    back = look(pieces.pile, deck, deck_name(deck))
    return Animation((Fly(back, QSizeF(108, 73), start, at.layout.stage.center()),), 300, "put-down")


def _place(at: DrawingContext, key: Key) -> QPointF:
    return at.frame.centre(key) if key in at.frame.sprites else at.layout.stage.center()


def _purse(at: DrawingContext, holder: int) -> QPointF:
    if holder >= 0:
        return at.layout.panels[holder].center()
    return _place(at, "pot" if holder == POT else "bank")


def _move(at: DrawingContext, move: turns.Moved, before: Frame[State]) -> Animation:
    token = ("token", move.seat)
    if move.gait in ("jail", "travel") or token not in before.sprites:
        return Animation((Slide(token),), 400, "put-down")
    origin, direction = at.layout.square_at(before.centre(token)), -1 if move.gait == "back" else 1
    steps = (move.square - origin) * direction % SQUARES or SQUARES
    via = tuple(at.layout.stand((origin + direction * step) % SQUARES) for step in range(1, steps))
    prompt = tr(
        "{name}: drag your token to {square}.", name=at.name(move.seat), square=at.words.place(move.square)
    )
    by_hand = (token, ("square", move.square), prompt) if at.seats[move.seat].is_mine else None
    effects: list[Effect] = [Slide(token, via=via)]
    if move.gait == "tycoon":
        ends = _place(at, SPEED_DIE), at.layout.stand(move.square)
        effects.append(Fly(look(speed_die, "tycoon"), QSizeF(36, 36), *ends))
    return Animation(tuple(effects), min(_LONGEST_WALK_MS, 125 + 25 * steps), "put-down", by_hand)


def _figure(at: DrawingContext, seat: int, change: int) -> Rise:
    panel = at.layout.panels[seat]
    is_below = panel.top() > at.layout.ring.bottom()  # then what lies to its left is no board
    spot = QPointF(panel.right() - 120 if is_below else panel.left() - 24, panel.top() + 36)
    return Rise(at.words.change(change), spot, theme.LOSS if change < 0 else theme.GAIN)


def _payment_ms(paid: money.Paid) -> int:
    """A small rent is a flutter of notes, and a large one takes its time."""
    if paid.reason in _BRIEF:
        return 150
    return 200 if paid.reason == "salary" else min(400, 180 + paid.amount // 2)


def _payment(at: DrawingContext, paid: money.Paid) -> Animation:
    start, end = _purse(at, paid.payer), _purse(at, paid.payee)
    if paid.reason == "salary":
        start = _place(at, ("square", paid.square))
    notes = [
        value for value, count in fewest_notes(paid.amount).items() for _ in range(min(count, _MOST_NOTES))
    ]
    effects: list[Effect] = [
        Fly(look(pieces.note, value, at.words.brief(value)), CARRIED_NOTE, start, end, 0.1 * place)
        for place, value in enumerate(notes[:_MOST_NOTES])
    ]
    changes = (paid.payer, -paid.amount), (paid.payee, paid.amount)
    effects += [_figure(at, seat, change) for seat, change in changes if seat >= 0 and change]
    return Animation(tuple(effects), _payment_ms(paid), "money")
