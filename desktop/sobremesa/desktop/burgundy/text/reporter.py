"""What Burgundy's events meant. This module loads no Qt.

The kinds: deeds (the plain part of a turn, in one sentence), region, bonus, haul (many points from animals
or a sale), phase and last_round. The final scoring is not told here.
"""

from collections import Counter
from collections.abc import Hashable

from sobremesa.core.burgundy import events
from sobremesa.core.burgundy.board import PHASES, ROUNDS, phase_points
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import COLOURS
from sobremesa.core.game import NOBODY
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import listed, number, tr
from sobremesa.desktop.story.happening import BIG, NOTABLE, WORTH_A_RECAP, Happening
from sobremesa.desktop.story.reporter import Reporter

_HAUL = 9  # points


def _stakes(points: int) -> int:
    """Twenty points are big news."""
    return min(90, 20 + 2 * points)


def _counted(things: list[str]) -> str:
    counts = Counter(things).items()
    return listed([_repeated(thing, count) if count > 1 else thing for thing, count in counts])


def _repeated(thing: str, count: int) -> str:
    return tr("{thing} twice", thing=thing) if count == 2 else tr("{thing} {n} times", thing=thing, n=count)


class BurgundyReporter(Reporter[State, Event]):
    def __init__(self, names: list[str], you: int | None, state: State) -> None:
        super().__init__(names, you, state)
        self._deeds: list[tuple[str, list[str]]] = []  # in order, each verb and what it was done to
        self._places: list[Hashable] = []
        self._points = self._workers = 0

    def read(self, event: Event) -> None:
        match event:
            case events.CastleFounded(seat=seat):
                self._note(seat, "placed", words.a_tile("castle"), ("space", seat, event.space))
            case events.TileTaken(seat=seat):
                verb = "bought" if self._has(events.PurchasePaid) else "took"
                self._note(
                    seat, verb, words.a_tile(event.tile), ("storage", seat), ("slot", event.depot, event.slot)
                )
            case events.TilePlaced(seat=seat) if not self._scored("regions") and not self._is_haul("animals"):
                self._points += self._scored("animals", "watchtowers")
                self._note(seat, "placed", words.a_tile(event.tile), ("space", seat, event.space))
            case events.TileDiscarded(seat=seat):
                self._note(seat, "discarded", words.a_tile(event.tile))
            case events.GoodsLoaded(seat=seat):
                self._note(seat, "loaded", words.goods([(event.kind, event.count)]), ("hold", seat))
            case events.GoodsSold(seat=seat) if not self._is_haul("sales"):
                self._points += self._scored("sales")
                self._note(seat, "sold", words.goods([(event.kind, event.count)]), ("sold", seat))
            case events.Gained(reason="take_workers", seat=seat):
                self._workers += event.workers
                self._deeds = [deed for deed in self._deeds if deed[0] != "hired"]
                self._note(seat, "hired", words.workers(self._workers), ("workers", seat))
            case events.Scored(source="phases") if not self._has(events.BonusWon):
                self.tell(self._region(event))
            case events.Scored(source="sales" | "animals") if self._is_haul(event.source):
                self.tell(self._haul(event))
            case events.BonusWon():
                self.tell(self._bonus(event))
            case events.RoundBegan(round=1) if self._has(events.PhaseBegan) and self.state.phase:
                self.tell(self._phase())
            case events.RoundBegan() if (self.state.phase, event.round) == (len(PHASES) - 1, ROUNDS):
                title, detail = tr("The last round"), self._standings()
                self.tell(Happening("last_round", NOBODY, title, 75, detail=detail, picture="common/trophy"))

    def _has(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)

    def _scored(self, *sources: str) -> int:
        scores = (event for event in self.events if isinstance(event, events.Scored))
        return sum(event.points for event in scores if event.source in sources)

    def _is_haul(self, source: str) -> bool:
        return self._scored(source) >= _HAUL and not self._scored("regions")

    def _placed(self) -> str:
        return next(words.a_tile(event.tile) for event in self.events if isinstance(event, events.TilePlaced))

    def _note(self, seat: int, verb: str, what: str, *places: Hashable) -> None:
        if not self._deeds or self._deeds[-1][0] != verb:
            self._deeds.append((verb, []))
        self._deeds[-1][1].append(what)
        self._places += places
        forms = {
            "took": (tr("took {what}", sense="you"), tr("took {what}")),
            "bought": (tr("bought {what}", sense="you"), tr("bought {what}")),
            "placed": (tr("placed {what}", sense="you"), tr("placed {what}")),
            "discarded": (tr("discarded {what}", sense="you"), tr("discarded {what}")),
            "loaded": (tr("loaded {what}", sense="you"), tr("loaded {what}")),
            "sold": (tr("sold {what}", sense="you"), tr("sold {what}")),
            "hired": (tr("hired {what}", sense="you"), tr("hired {what}")),
        }
        deeds = listed([self.say(seat, *forms[verb], what=_counted(things)) for verb, things in self._deeds])
        told = self.say(seat, tr("You {deeds}"), tr("{name} {deeds}"), deeds=deeds)
        self.tell(
            Happening(
                "deeds",
                seat,
                words.sentence_case(told) if seat == self.you else told,
                min(NOTABLE - 1, WORTH_A_RECAP + len(self._deeds) + 2 * self._points),
                note=tr("{points} in all", points=words.points(self._points)) if self._points else "",
                amount=self._points,
                places=tuple(self._places),
                is_chosen=True,
                topic="deeds",
            )
        )

    def _region(self, scored: events.Scored) -> Happening:
        seat, points = scored.seat, self._scored("regions", "phases", "animals", "watchtowers")
        region = self.state.players[seat].duchy.board.region_of[scored.space]
        yours, theirs = tr("You finished a region: {points}"), tr("{name} finished a region: {points}")
        detail = tr(
            "Placing {tile} scored {size} for the region’s size, and {phase} for the phase.",
            tile=self._placed(),
            size=self._scored("regions"),
            phase=scored.points,
        )
        if rest := self._scored("animals", "watchtowers"):
            detail += " " + tr("The tile itself scores {points}.", points=rest)
        return Happening(
            "region",
            seat,
            self.say(seat, yours, theirs, points=words.points(points)),
            max(NOTABLE, _stakes(points)),
            detail=detail,
            note=tr("by placing {tile}", tile=self._placed()),
            amount=points,
            winner=seat,
            places=tuple(("space", seat, space) for space in region.spaces),
            picture="burgundy/points",
            figure=number(points),
            is_chosen=True,
        )

    def _bonus(self, won: events.BonusWon) -> Happening:
        """It tells the region as well, since one tile finishes both."""
        seat, colour = won.seat, COLOURS.index(won.colour)
        points = self._scored("bonuses", "regions", "phases", "animals", "watchtowers")
        board = self.state.players[seat].duchy.board
        spaces = [space for space, region in enumerate(board.region_of) if region.colour == colour]
        yours = tr("You won the bonus for {colour:lower}: {points}")
        theirs = tr("{name} won the bonus for {colour:lower}: {points}")
        bonus = self._scored("bonuses")
        return Happening(
            "bonus",
            seat,
            self.say(seat, yours, theirs, colour=words.colour_name(colour), points=words.points(points)),
            max(BIG, _stakes(points)) + 5,
            detail=tr(
                "{bonus} for the bonus tile, and {rest} for the tile and its region.",
                bonus=bonus,
                rest=points - bonus,
            ),
            note=tr("by placing {tile}", tile=self._placed()),
            amount=points,
            winner=seat,
            places=tuple(("space", seat, space) for space in spaces),
            picture=f"burgundy/bonus-{won.colour}",
            is_chosen=True,
        )

    def _haul(self, scored: events.Scored) -> Happening:
        seat, place = scored.seat, ("sold", scored.seat)
        if sale := next((event for event in self.events if isinstance(event, events.GoodsSold)), None):
            yours, theirs = tr("You sold {what}: {points}"), tr("{name} sold {what}: {points}")
            what, picture = words.goods([(sale.kind, sale.count)]), f"goods-{sale.kind}"
        else:
            yours, theirs = tr("You placed {what}: {points}"), tr("{name} placed {what}: {points}")
            what, picture = self._placed(), "points"
        return Happening(
            "haul",
            seat,
            self.say(seat, yours, theirs, what=what, points=words.points(scored.points)),
            _stakes(scored.points),
            amount=scored.points,
            winner=seat,
            places=(place if sale else ("space", seat, scored.space),),
            picture=f"burgundy/{picture}",
            figure="" if sale else number(scored.points),
            is_chosen=True,
        )

    def _phase(self) -> Happening:
        phase = self.state.phase
        detail = [self._standings(), tr("A region now scores {points} extra.", points=phase_points(phase))]
        incomes = [
            (event.seat, words.wealth(event.silver, event.workers))
            for event in self.events
            if isinstance(event, events.Gained) and event.reason == "mines"
        ]
        incomes.sort(key=lambda income: income[0] != self.you)
        yours, theirs = tr("{gain} to you"), tr("{gain} to {name}")
        gains = ", ".join(self.say(seat, yours, theirs, gain=gain) for seat, gain in incomes)
        note = tr("mines paid {gains}", gains=gains) if gains else ""
        detail += [f"{words.sentence_case(note)}."] if note else []
        title = tr("Phase {phase} begins", phase=PHASES[phase])
        return Happening(
            "phase",
            NOBODY,
            title,
            70,
            detail=" ".join(detail),
            note=note,
            places=("phases",),
            picture="burgundy/castle",
        )

    def _standings(self) -> str:
        scores = [player.score for player in self.state.players]
        seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
        return " · ".join(f"{self.names[seat]}:\u00a0{number(scores[seat])}" for seat in seats) + "."
