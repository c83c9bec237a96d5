"""Feats, and where the money came from. This module loads no Qt."""

from collections import Counter
from collections.abc import Iterator

from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, HOTEL, STATIONS
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.deeds import AuctionClosed, Built
from sobremesa.core.monopoly.events.money import Paid, WentBankrupt
from sobremesa.core.monopoly.events.trades import OfferAnswered
from sobremesa.core.monopoly.events.turns import TurnStarted
from sobremesa.core.monopoly.state import State
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.facts import theme_name
from sobremesa.desktop.story.scorebook import Feat, Scorebook

Game = Timeline[State, Action, Event]

_TURNS = 10  # games differ in length, so income is given for so many of a player's turns
_INCOME = {"salary": "salary", "card": "luck", "pot": "luck", "trade": "deals", "forced_sale": "deals"}
_KNOCK_OUTS, _MORTGAGES = 3, 6


class MonopolyScorebook(Scorebook[State, Action, Event]):
    def feats(self) -> dict[str, Feat]:
        return {
            "hotels": Feat(tr("Hotelier"), tr("Have a hotel on every street of a group."), "monopoly/hotel"),
            "railways": Feat(tr("End of the line"), tr("Own all four railways."), "monopoly/station"),
            "bargain": Feat(
                tr("A bargain"), tr("Win a deed at auction for a quarter of its price."), "monopoly/gavel"
            ),
            "sweep": Feat(
                tr("A clean sweep"), tr("Knock out {n} rivals in one game.", n=_KNOCK_OUTS), "monopoly/bank"
            ),
            "mortgaged": Feat(
                tr("Back from the brink"),
                tr("Win after having {n} deeds mortgaged at once.", n=_MORTGAGES),
                "monopoly/mortgage",
            ),
            "no_deals": Feat(
                tr("Self-made"), tr("Win against two or more rivals without a deal."), "monopoly/tycoon"
            ),
        }

    def feats_done(self, timeline: Game) -> list[set[str]]:
        done: list[set[str]] = [set() for _ in timeline.labels.players]
        for seat, feat in _feats(timeline):
            done[seat].add(feat)
        return done

    def source_names(self) -> dict[str, str]:
        return {
            "built_rent": tr("Rent from buildings"),
            "bare_rent": tr("Rent from bare streets"),
            "other_rent": tr("Railways and utilities"),
            "salary": tr("Salary"),
            "luck": tr("Cards and the pot"),
            "deals": tr("Cash from deals"),
        }

    def sources(self, timeline: Game) -> list[dict[str, float]]:
        game, state = timeline.game, timeline.state_at(0)
        income: list[Counter[str]] = [Counter() for _ in state.players]
        turns = Counter([state.current])
        for move in timeline.moves[: timeline.cursor]:
            for event in move.events:
                if isinstance(event, TurnStarted):
                    turns[event.seat] += 1
                elif isinstance(event, Paid) and event.payee >= 0:
                    income[event.payee][_source(state, event)] += event.amount
            game.fold(state, move.events)
        return [
            {
                source: round(_TURNS * earned[source] / max(1, turns[seat]), 1)
                for source in self.source_names()
            }
            for seat, earned in enumerate(income)
        ]

    def theme_name(self, theme: str) -> str:
        return theme_name(theme)

    def sources_title(self) -> str:
        return tr("Income in {n} turns", n=_TURNS)


def _source(state: State, paid: Paid) -> str:
    if paid.reason != "rent":
        return _INCOME.get(paid.reason, "")
    if not BOARD[paid.square].house_price:
        return "other_rent"
    return "built_rent" if state.levels[paid.square] else "bare_rent"


def _feats(timeline: Game) -> Iterator[tuple[int, str]]:
    game, state = timeline.game, timeline.state_at(0)
    winners, knock_outs, dealers = game.winners(timeline.state), Counter[int](), set[int]()
    for move in timeline.moves[: timeline.cursor]:
        game.fold(state, move.events)
        for event in move.events:
            if isinstance(event, Built):
                if all(state.levels[square] >= HOTEL for square in BOARD[event.square].group.squares):
                    yield event.seat, "hotels"
            elif isinstance(event, AuctionClosed) and event.lot == "deed" and event.winner >= 0:
                if 4 * event.bid <= BOARD[event.square].price:
                    yield event.winner, "bargain"
            elif isinstance(event, WentBankrupt) and event.creditor >= 0:
                knock_outs[event.creditor] += 1
            elif isinstance(event, OfferAnswered) and event.answer == "accepted":
                dealers |= {event.offerer, event.receiver}
        for seat, player in enumerate(state.players):
            if player.deeds & STATIONS.mask == STATIONS.mask:
                yield seat, "railways"
            # Those that come with a rival's ruin are no sign of one's own.
            if (
                seat in winners
                and not knock_outs[seat]
                and (player.deeds & state.mortgaged).bit_count() >= _MORTGAGES
            ):
                yield seat, "mortgaged"
    yield from ((seat, "sweep") for seat, count in knock_outs.items() if count >= _KNOCK_OUTS)
    yield from ((seat, "no_deals") for seat in winners if seat not in dealers and len(state.players) > 2)


SCOREBOOK = MonopolyScorebook()
