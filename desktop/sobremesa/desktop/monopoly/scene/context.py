"""One drawing of the table: all that its parts need to know, and the strokes that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QRectF, QSizeF, Qt

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.estate_plans import Plan
from sobremesa.core.monopoly.rules.trades import is_for_sale
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToClaim
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import Layout, columns, strip
from sobremesa.desktop.monopoly.drawing.panels import Holding
from sobremesa.desktop.monopoly.scene.ui_state import Item, UiState
from sobremesa.desktop.monopoly.text.narration import MonopolyNarrator
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Appraiser, PriceAsker, Seat
from sobremesa.desktop.table.frame import Command, Do, Explain, Frame, Key, Play
from sobremesa.desktop.table.looks import Look, look

# Heights on the table.
LOOSE_Z, TOKEN_Z, SHEET_Z, ON_SHEET_Z = 10, 20, 40, 50

BUTTON = 34
SMALL_DEED = QSizeF(*pieces.SMALL_DEED_SIZE)
_DIGITS = [Qt.Key(Qt.Key.Key_0.value + digit) for digit in range(10)]
_STEPS = (-50, -10, 0, 10, 50)
_ROOM_FOR_ALL_STEPS = 200


@dataclass
class DrawingContext:
    frame: Frame[State]
    layout: Layout
    seats: list[Seat]
    narrator: MonopolyNarrator
    ui: UiState
    appraise: Appraiser | None
    ask_price: PriceAsker | None
    has_time_limit: bool

    @property
    def state(self) -> State:
        return self.frame.state

    @property
    def words(self) -> Words:
        return self.narrator.words

    @cached_property
    def asked(self) -> int:
        """Whom the game waits for; between two events of a move, the next bidder or whose turn it is."""
        step = self.state.step()
        if isinstance(step, ToClaim):
            return self.state.current  # the owner is to notice, and nothing gives it away
        is_known = self.frame.settled or (isinstance(step, Auction) and bool(step.bidders))
        return self.state.to_act() if is_known else self.state.current

    @cached_property
    def my_seats(self) -> list[int]:
        """Those still in the game, from whoever's turn it is."""
        return [seat for seat in self.state.seats_from(self.state.current) if self.seats[seat].is_mine]

    @cached_property
    def actor(self) -> int:
        """The person who holds the mouse."""
        chosen = self.ui.chosen if self.state.is_between_rolls() else None  # a question comes first
        wished = (chosen, self.asked, *self.my_seats)
        return next((seat for seat in wished if seat is not None and seat in self.my_seats), NOBODY)

    @property
    def asks_person(self) -> bool:
        is_asking = self.frame.settled and not isinstance(self.state.step(), ToClaim)
        return is_asking and self.asked in self.my_seats

    @property
    def has_company(self) -> bool:
        """Whether people play at other screens."""
        return any(seat.is_remote for seat in self.seats)

    def advised(self, seat: int) -> object:
        """What the coach would have this player do, if it has been asked."""
        play = self.frame.suggested
        return play.action if play and play.seat == seat else None

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def order(self, seat: int, action: Action) -> str:
        return self.narrator.action(self.state, seat, action)

    def command(self, seat: int, action: Action, label: str = "", icon: str = "") -> Command:
        return Command(label or self.order(seat, action), Play(seat, action), icon)

    def small(self, item: Item) -> Look:
        """A deed or a jail card, as it is carried."""
        if isinstance(item, str):
            return look(pieces.jail_card, CARDS[item].deck)
        name, price = self.words.square(item), self.words.money(BOARD[item].price)
        return look(pieces.small_deed, item, name, price, self.state.is_mortgaged(item))

    def holding(self, square: int) -> Holding:
        state = self.state
        return Holding(
            square, state.is_mortgaged(square), state.levels[square], is_for_sale(state, (square,))
        )

    def carry_out(self, seat: int, plan: Plan) -> Do:
        """One click for all of a plan, or why it cannot be done. It must have some action."""
        if plan.refusal:
            return Explain(self.narrator.refusal(self.state, seat, plan.actions[-1], plan.refusal))
        return Play(seat, plan.actions[0], tuple(plan.actions[1:]))

    def sheet(self, rect: QRectF, title: str, seat: int) -> QRectF:
        """Lay out the paper for a decision, and return the room under its title."""
        who = self.seats[seat] if seat >= 0 else None
        paper = look(pieces.sheet, who.colour if who else theme.RULE_LINE)
        self.frame.put("sheet", rect, paper, SHEET_Z, solid=True)
        room = paint.inset(rect, 14, 12)
        self.frame.put("title", strip(room, 0, 28), look(pieces.heading, title, who), ON_SHEET_Z)
        return room.adjusted(0, 36, 0, 0)

    def text(
        self,
        key: Key,
        rect: QRectF,
        words: str,
        size: int = 15,
        colour: str = theme.INK,
        align: Qt.AlignmentFlag = paint.CENTRE,
        bold: bool = False,
    ) -> None:
        self.frame.put(key, rect, look(pieces.label, words, size, colour, align, bold), ON_SHEET_Z)

    def button(self, key: Key, rect: QRectF, command: Command) -> None:
        """The bar's own command is drawn in brass here too."""
        do = command.do
        is_primary = self.frame.primary is not None and self.frame.primary.do == do
        name = (
            self.order(do.seat, do.action) if isinstance(do, Play) and isinstance(do.action, Action) else ""
        )
        self.frame.button(
            key, rect, command.label, do, ON_SHEET_Z, strong=is_primary, icon=command.icon, name=name
        )

    def buttons(self, row: QRectF, commands: Sequence[tuple[Key, Command]]) -> None:
        for rect, (key, command) in zip(columns(row, max(1, len(commands))), commands, strict=False):
            self.button(key, rect, command)

    def amount(
        self,
        row: QRectF,
        seat: int,
        value: int,
        most: int,
        change: Callable[[int], None],
        steps: Sequence[int] = _STEPS,
        least: int = 0,
        most_typed: int = 0,
    ) -> None:
        """A figure between steppers. A click on it, or being the first, lets it be typed.

        The steppers keep from `least` to `most`. Typing stops at `most` too, or at a higher `most_typed`.
        """
        ui, frame = self.ui, self.frame
        is_typing = Qt.Key.Key_0 not in frame.shortcuts if ui.typing is None else ui.typing == seat

        scale, typed = self.words.scale, ui.typed if is_typing else None

        def set_to(amount: int) -> None:
            ui.typing, ui.typed = seat, None
            change(max(least, min(most, amount)))

        def type_in(shown: int) -> None:
            ui.typing, ui.typed = seat, min(max(most, most_typed) * scale, shown)
            change(ui.typed // scale)

        if row.width() < _ROOM_FOR_ALL_STEPS:
            steps = [step for step in steps if abs(step) < max(_STEPS)]
        narrow = min(52, row.width() * 0.175)
        left = row.left()
        for step in steps:
            rect = QRectF(
                left, row.y(), narrow if step else row.width() - (len(steps) - 1) * (narrow + 3), row.height()
            )
            left = rect.right() + 3
            key, do = ("amount", seat, step), partial(set_to, value + step)
            if step:
                label = ("+" if step > 0 else "") + self.words.figure(step)
                frame.button(key, rect, label, do, ON_SHEET_Z, name=f"{self.name(seat)}: {label}")
            else:
                figure = self.words.money(value) if typed is None else self.words.with_unit(typed)
                name = tr("{name}: {amount}. Type to change it.", name=self.name(seat), amount=figure)
                frame.put(key, rect, look(pieces.field, figure, is_typing), ON_SHEET_Z, name=name)
                frame.tap(key, do)
        if is_typing:
            for digit, digit_key in enumerate(_DIGITS):
                frame.shortcuts[digit_key] = partial(type_in, (typed or 0) * 10 + digit)
            frame.shortcuts[Qt.Key.Key_Backspace] = partial(type_in, (typed or value * scale) // 10)
