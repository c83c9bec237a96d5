"""Purchases, trades, buildings and mortgages, a run of them as one. This module loads no Qt."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from sobremesa.core.monopoly.board import BOARD, HOTEL, Group
from sobremesa.core.monopoly.events import deeds, money, trades
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.preview import completes_group, whole_groups
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Trade
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.story.happening import BIG, NOTABLE, Happening
from sobremesa.desktop.story.reporter import Reporter

_MOST_NAMED = 3  # deeds on one side of a trade


def on_board(*squares: int) -> tuple[Hashable, ...]:
    return tuple(("square", square) for square in squares)


def the_group(group: Group) -> str:
    return {
        "brown": tr("the browns"),
        "light_blue": tr("the light blues"),
        "pink": tr("the pinks"),
        "orange": tr("the oranges"),
        "red": tr("the reds"),
        "yellow": tr("the yellows"),
        "green": tr("the greens"),
        "dark_blue": tr("the dark blues"),
    }[group.id]


def _groups_of(squares: Iterable[int]) -> str:
    return listed([*dict.fromkeys(the_group(BOARD[square].group) for square in sorted(squares))])


class EstateNews:
    def __init__(self, reporter: Reporter[State, Event], words: Words) -> None:
        self._reporter, self._state, self._words = reporter, reporter.state, words
        # By kind and seat, each square with its level before the run began.
        self._runs: defaultdict[tuple[str, int], dict[int, int]] = defaultdict(dict)
        self._gained: defaultdict[Hashable, list[int]] = defaultdict(list)  # squares, by topic
        self._cause: Happening | None = None  # of the deeds that are changing hands

    def read(self, event: Event) -> Iterator[Happening]:
        is_liquidation = any(isinstance(each, money.WentBankrupt) for each in self._reporter.events)
        match event:
            case trades.OfferAnswered(answer="accepted"):
                self._cause = self._trade()
                yield self._cause
            case deeds.DeedTransferred() if event.taker >= 0:
                if event.transfer not in ("trade", "bankruptcy"):
                    self._cause = self._acquisition(event)
                    yield self._cause
                if self._completes_group(event):
                    yield self._group(event)
            case deeds.Built():
                yield self._building(event)
            case deeds.BuildingsSold() if not is_liquidation:
                yield self._selling(event)
            case deeds.Mortgaged():
                yours, theirs = tr("You mortgaged {deeds}"), tr("{name} mortgaged {deeds}")
                yield self._pledging("mortgaging", event, yours, theirs)
            case deeds.MortgageLifted():
                yours, theirs = tr("You paid off {deeds}"), tr("{name} paid off {deeds}")
                yield self._pledging("lifting", event, yours, theirs)

    def _completes_group(self, deed: deeds.DeedTransferred) -> bool:
        """Not if another street of it is about to go the other way."""
        group = BOARD[deed.square].group
        given = (each for each in self._reporter.events if isinstance(each, deeds.DeedTransferred))
        return completes_group(self._state, deed.taker, deed.square) and not any(
            each.giver == deed.taker and BOARD[each.square].group is group for each in given
        )

    def _acquisition(self, deed: deeds.DeedTransferred) -> Happening:
        reporter, seat, square = self._reporter, deed.taker, self._words.square(deed.square)
        payments = (each for each in reporter.events if isinstance(each, money.Paid))
        price = sum(
            each.amount for each in payments if (each.square, each.reason) == (deed.square, deed.transfer)
        )
        topic = ("taken", seat, deed.giver) if deed.giver >= 0 else ("bought", deed.square)
        squares = self._gained[topic]
        squares.append(deed.square)
        if deed.giver >= 0:
            words = reporter.say_to(
                seat,
                deed.giver,
                tr("You took {square} from {other}"),
                tr("{name} took {square} from you"),
                tr("{name} took {square} from {other}"),
                square=square if len(squares) == 1 else trn("{n} deed", "{n} deeds", len(squares)),
            )
        else:
            yours, theirs = tr("You bought {square} for {amount}"), tr("{name} bought {square} for {amount}")
            if deed.transfer == "auction":
                yours, theirs = tr("You won {square} for {amount}"), tr("{name} won {square} for {amount}")
            words = reporter.say(seat, yours, theirs, square=square, amount=self._words.money(price))
        return Happening(
            "purchase",
            seat,
            words,
            NOTABLE + 10 if deed.giver >= 0 else 12 + BOARD[deed.square].price // 50,
            (deed.giver,) if deed.giver >= 0 else (),
            amount=price,
            winner=seat,
            places=on_board(*squares),
            picture="monopoly/gavel" if deed.transfer == "auction" else "monopoly/bank",
            is_chosen=deed.transfer == "purchase",
            topic=topic,
        )

    def _goods(self, cash: int, squares: tuple[int, ...], cards: tuple[str, ...]) -> str:
        if len(squares) <= _MOST_NAMED:
            return self._words.goods(cash, squares, cards)
        rest = [self._words.goods(cash, (), cards)] if cash or cards else []
        return listed([trn("{n} deed", "{n} deeds", len(squares)), *rest])

    def _trade(self) -> Happening:
        trade, reporter, goods = self._state.step(), self._reporter, self._goods
        assert isinstance(trade, Trade)
        seat, other = trade.offerer, trade.receiver
        given = goods(trade.give_cash, trade.give_deeds, trade.give_cards)
        taken = goods(trade.take_cash, trade.take_deeds, trade.take_cards)
        words = reporter.say_to(
            seat,
            other,
            tr("You traded with {other}"),
            tr("{name} traded with you"),
            tr("{name} traded with {other}"),
        )
        yours, theirs = tr("You got {goods}."), tr("{name} got {goods}.")
        detail = " ".join(
            reporter.say(each, yours, theirs, goods=got) for each, got in ((seat, taken), (other, given))
        )
        squares = (*trade.give_deeds, *trade.take_deeds)
        weight = min(BIG - 1, NOTABLE + 6 * len(squares))
        places, picture = on_board(*squares), "monopoly/handshake"
        note = tr("{given} for {taken}", given=given, taken=taken)
        return Happening("trade", seat, words, weight, (other,), detail, note, places=places, picture=picture)

    def _group(self, deed: deeds.DeedTransferred) -> Happening:
        """The groups that one move brings a player are told together."""
        seat, group, topic = (
            deed.taker,
            BOARD[deed.square].group,
            ("group", deed.taker, self._reporter.at.move),
        )
        squares = self._gained[topic]
        squares += group.squares
        cause = None if deed.transfer == "bankruptcy" else self._cause
        is_first = not whole_groups(self._state.players[seat].deeds)
        yours, theirs = tr("You completed {group}"), tr("{name} completed {group}")
        return Happening(
            "group",
            seat,
            self._reporter.say(seat, yours, theirs, group=_groups_of(squares)),
            70 if is_first else 55,
            (deed.giver,) if deed.giver >= 0 else (),
            detail=(cause.detail or f"{cause.words}.") if cause else "",
            winner=seat,
            places=on_board(*squares),
            picture=f"monopoly/group-{group.id}",
            is_chosen=deed.transfer == "purchase",
            topic=topic,
        )

    def _run(self, kind: str, seat: int, square: int) -> dict[int, int]:
        run = self._runs[kind, seat]
        run.setdefault(square, self._state.levels[square])
        return run

    def _changes(self, run: dict[int, int], event: deeds.Built | deeds.BuildingsSold) -> dict[int, range]:
        """The levels that each street has gone through."""
        now = {
            square: event.level if square == event.square else self._state.levels[square] for square in run
        }
        return {
            square: range(min(was, now[square]) + 1, max(was, now[square]) + 1) for square, was in run.items()
        }

    def _pieces(self, changes: dict[int, range]) -> str:
        """The houses that went into a hotel are not counted as well."""
        hotels = sum(level % HOTEL == 0 for levels in changes.values() for level in levels)
        houses = sum(len(levels) for levels in changes.values() if all(level % HOTEL for level in levels))
        parts = (
            tr("a hotel") if hotels == 1 else trn("{n} hotel", "{n} hotels", hotels),
            tr("a house") if houses == 1 else trn("{n} house", "{n} houses", houses),
        )
        return listed([part for part, count in zip(parts, (hotels, houses), strict=True) if count])

    def _building(self, built: deeds.Built) -> Happening:
        yours, theirs = tr("You built {buildings} on {group}"), tr("{name} built {buildings} on {group}")
        return self._works("building", built, yours, theirs, NOTABLE)

    def _selling(self, sold: deeds.BuildingsSold) -> Happening:
        yours, theirs = tr("You sold {buildings} on {group}"), tr("{name} sold {buildings} on {group}")
        return self._works("selling", sold, yours, theirs, 14)

    def _works(
        self, kind: str, event: deeds.Built | deeds.BuildingsSold, yours: str, theirs: str, least: int
    ) -> Happening:
        seat, changes = event.seat, self._changes(self._run(kind, event.seat, event.square), event)
        cost = sum(len(levels) * BOARD[square].house_price for square, levels in changes.items())
        return Happening(
            kind,
            seat,
            self._reporter.say(
                seat, yours, theirs, buildings=self._pieces(changes), group=_groups_of(changes)
            ),
            min(BIG - 1, least + cost // 30),  # it takes long enough to watch, with no pause
            amount=cost,
            places=on_board(*sorted(changes)),
            picture="monopoly/house" if event.level < HOTEL else "monopoly/hotel",
            is_chosen=True,
            topic=(kind, seat),
        )

    def _pledging(
        self, kind: str, event: deeds.Mortgaged | deeds.MortgageLifted, yours: str, theirs: str
    ) -> Happening:
        seat, run = event.seat, self._run(kind, event.seat, event.square)
        what = self._words.square(event.square) if len(run) == 1 else trn("{n} deed", "{n} deeds", len(run))
        return Happening(
            kind,
            seat,
            self._reporter.say(seat, yours, theirs, deeds=what),
            min(NOTABLE - 1, 5 + 3 * len(run)),
            places=on_board(*sorted(run)),
            picture="monopoly/mortgage",
            is_chosen=True,
            topic=(kind, seat),
        )
