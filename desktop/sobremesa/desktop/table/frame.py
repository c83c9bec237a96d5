"""One picture of the table, and what can be done on it.

A board describes a whole frame afresh after every change. The stage works out what to repaint, so the
screen cannot drift from the state.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from sobremesa.core.game import Action, S
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape

Key = Hashable


@dataclass(frozen=True)
class Tip:
    """What hovering shows: the thing large, with its rule and its present numbers."""

    title: str
    text: str = ""
    picture: Look | None = None
    picture_size: tuple[float, float] = (96, 96)
    centre: tuple[float, float] | None = None  # for a tip that would hide too much beside its sprite


@dataclass(slots=True)
class Sprite:
    key: Key
    rect: QRectF
    look: Look | None  # None for an area that is only a target, or only has a tip
    z: float = 0
    shape: Shape = Shape.BOX
    name: str = ""  # for a screen reader
    tip: Callable[[], Tip] | None = None
    solid: bool = False  # hides what lies under it from the pointer and the keyboard
    slides: bool = False  # glides when its place changes
    lifted: tuple[Look, QSizeF] | None = None  # dragged in its place, while the sprite itself stays

    def contains(self, point: QPointF) -> bool:
        if not self.rect.contains(point):
            return False
        return self.shape is Shape.BOX or paint.outline(self.rect, self.shape).contains(point)


class Spotlight(NamedTuple):
    """What a sprite points out on the table, while it is hovered or has the keyboard."""

    lit: tuple[Key, ...]
    colour: str
    shaded: tuple[Key, ...]


class Reach(NamedTuple):
    """What a key picks up: each of these pieces in turn, with the keyboard on `target` or on the first."""

    pieces: list[Key]
    target: Key | None = None


@dataclass(frozen=True)
class Play:
    seat: int
    action: Action
    then: tuple[Action, ...] = ()  # played straight after it, while they are legal


@dataclass(frozen=True)
class BidLimit:
    """Has the Host bid for a player, up to a limit. None takes that back."""

    seat: int
    limit: int | None


@dataclass(frozen=True)
class Explain:
    """A gesture that means no action, and what to say about it."""

    text: str


# A callable changes only what the board itself remembers, such as a half-made offer, and may end in a play.
Do = Play | BidLimit | Explain | Callable[[], object]


@dataclass(frozen=True, slots=True)
class Drop:
    do: Do
    allowed: bool
    tag: str
    choice: str
    badge: tuple[Look, QSizeF] | None = None


@dataclass(frozen=True)
class Command:
    """A button in the bar under the table, or an entry in the Game menu."""

    label: str
    do: Do
    icon: str = ""


class Confirmation(NamedTuple):
    """The two answers to a move that is shown, but not yet played."""

    confirm: Command
    take_back: Command


class Spread(NamedTuple):
    """A larger room for a long recap, over what can wait."""

    room: QRectF
    buttons: QRectF | None = None  # for its two buttons, which spares it a title
    make_way: "Callable[[AnyFrame], None] | None" = None  # puts again, elsewhere, what it would hide


@dataclass
class NewsRoom:
    """Where a board leaves room for the story. With none for a headline, the side panel lends some."""

    headline: QRectF = field(default_factory=QRectF)
    banner: QRectF = field(default_factory=QRectF)  # over the pieces: for what is notable, while nobody acts
    recap: QRectF = field(default_factory=QRectF)
    spread_recap: tuple[Spread, ...] = ()  # ever larger
    speech: dict[int, QRectF] = field(default_factory=dict)  # by seat: to the right of a character's face
    shown_by_board: tuple[str, ...] = ()  # kinds of happening that need no headline here
    spoken: list[str] = field(default_factory=list)  # the storyteller's words for a screen reader


class Frame(Generic[S]):
    """Filled in by `Board.draw`, in canvas units: pixels of a 1280×640 window."""

    def __init__(self, size: QSizeF, state: S, allows: Callable[[Play], bool] | None, settled: bool) -> None:
        self.size = size
        self.state = state
        self.live = allows is not None  # False for a past moment, a picture, or in mid-animation
        self.settled = settled  # False between two events of a move, when no decision need be pending
        self.suggested: Play | None = None  # the coach's move, for a board that has to lay it out
        self._allows = allows and cache(allows)  # many gestures mean the same play
        self.confirmation: Confirmation | None = None  # with it, `state` shows a move that is held back
        self.seconds_left: int | None = None  # on the Host's clock, until the next move plays by itself
        self.bid_limits: Mapping[int, int] = {}  # by seat
        self.sprites: dict[Key, Sprite] = {}
        self._counts: dict[float, int] = {}
        self.taps: dict[Key, Do] = {}
        self.drops: dict[Key, dict[Key, list[Drop]]] = {}
        self.quiet: set[Key] = set()
        self.handy: set[Key] = set()  # quiet pieces that a double click plays all the same
        self.astray: dict[Key, str] = {}  # what to say when a piece is dropped on no target at all
        self.spotlights: dict[Key, Spotlight] = {}
        self.named_by: Callable[[Play], Spotlight] | None = None  # what a play's words mention
        self.shortcuts: dict[Qt.Key, Do] = {}
        self.reaches: dict[Qt.Key, Reach] = {}
        self.on_enter: Do | None = None  # ends a figure that is being typed
        self.prompt = ""  # who is to act, and what they can do
        self.primary: Command | None = None  # the bar's brass button, and Space
        self.tools: list[Command] = []
        self.menu: list[Command] = []
        self.dimmed_under: float | None = None
        self.side = QRectF()  # where the history goes
        self.coach_rooms: list[QRectF] = []  # ever larger, for a note that `side` is too small for
        self.news = NewsRoom()

    def bare(self) -> "Frame[S]":
        """The same moment, with no sprites. A board that has drawn leaves this to its tips and gestures.

        If they held the frame itself, old frames would pile up until the garbage collector stalled a new one.
        """
        return Frame(self.size, self.state, self._allows, self.settled)

    def put(
        self,
        key: Key,
        rect: QRectF,
        look: Look | None,
        z: float = 0,
        *,
        shape: Shape = Shape.BOX,
        name: str = "",
        tip: Callable[[], Tip] | None = None,
        solid: bool = False,
        slides: bool = False,
        lifted: tuple[Look, QSizeF] | None = None,
    ) -> None:
        """Add a sprite. At equal `z` (0 to 89), later ones lie on top. It may spill by 10 units."""
        # The nudge keeps the order of drawing without depending on when an item was first made.
        # It counts within one height, because a sprite whose height changes is repainted.
        self._counts[z] = earlier = self._counts.get(z, 0) + 1
        height = z + earlier * 1e-5
        self.sprites[key] = Sprite(key, rect, look, height, shape, name, tip, solid, slides, lifted)

    def dim(self, z: float) -> None:
        """Darken all that lies under `z`, and put it out of reach."""
        self.dimmed_under = z
        self.put("dimming", paint.inset(QRectF(QPointF(), self.size), -1000), None, z, solid=True)

    def spotlight(
        self, key: Key, lit: Iterable[Key], colour: str = theme.INK, shaded: Iterable[Key] = ()
    ) -> None:
        """While `key` is hovered or has the keyboard, ring the `lit` sprites and darken the `shaded` ones."""
        self.spotlights[key] = Spotlight(tuple(lit), colour, tuple(shaded))

    def spotlight_of(self, source: Key) -> Spotlight | None:
        """What a sprite, or the words for a play, point out."""
        if isinstance(source, Play):
            return self.named_by(source) if self.named_by else None
        return self.spotlights.get(source)

    def allows(self, do: Do) -> bool:
        """For a play: whether the rules take it, from a person, now."""
        if isinstance(do, Play):
            return self._allows is not None and self._allows(do)
        return not isinstance(do, Explain)

    def tap(self, key: Key, do: Do) -> None:
        """A click on the sprite does this. A refused play says why."""
        if self.live or not isinstance(do, Play):
            self.taps[key] = do

    def button(
        self,
        key: Key,
        rect: QRectF,
        label: str,
        do: Do,
        z: float = 50,
        *,
        strong: bool = False,
        icon: str = "",
        name: str = "",
        tip: Callable[[], Tip] | None = None,
    ) -> None:
        face = look(paint.button, label, icon, strong, self.allows(do))
        self.put(key, rect, face, z, name=name or label, tip=tip, solid=True)
        self.tap(key, do)

    def drag(
        self,
        piece: Key,
        target: Key,
        do: Do,
        *,
        tag: str = "",
        badge: tuple[Look, QSizeF] | None = None,
        choice: str = "",
        quiet: bool = False,
    ) -> None:
        """Dropping `piece` on `target` does this.

        Offer refused plays too: the target lights up, showing `tag`, only if the rules allow the play, and
        otherwise the drop slides home and says why. Several allowed drops on one target ask for a `choice`.
        A `quiet` piece shows that it can be picked up only under the pointer. Where targets lie too close
        for words, a `badge` stands in for the tag until the pointer arrives.
        """
        if self.live:
            drop = Drop(do, self.allows(do), tag, choice, badge)
            self.drops.setdefault(piece, {}).setdefault(target, []).append(drop)
            if quiet:
                self.quiet.add(piece)

    def centre(self, key: Key) -> QPointF:
        return self.sprites[key].rect.center()

    def lit(self, piece: Key) -> dict[Key, list[Drop]]:
        """The targets that would take this piece."""
        targets = self.drops.get(piece, {})
        allowed = {target: [drop for drop in drops if drop.allowed] for target, drops in targets.items()}
        return {target: drops for target, drops in allowed.items() if drops}

    def sole_target(self, piece: Key) -> Sprite | None:
        """Where a double click sends a piece: the one target that would take it."""
        targets = self.uncovered(list(self.lit(piece)))
        is_sensible = piece not in self.quiet or piece in self.handy
        return targets[0] if is_sensible and len(targets) == 1 else None

    def at(self, point: QPointF, wanted: Callable[[Sprite], bool]) -> Sprite | None:
        """The topmost wanted sprite under a point, unless a solid one lies over it."""
        under = [sprite for sprite in self.sprites.values() if sprite.contains(point)]
        for sprite in sorted(under, key=lambda sprite: -sprite.z):
            if wanted(sprite):
                return sprite
            if sprite.solid:
                break
        return None

    def uncovered(self, keys: list[Key]) -> list[Sprite]:
        solids = [sprite for sprite in self.sprites.values() if sprite.solid]
        return [
            sprite
            for sprite in map(self.sprites.__getitem__, keys)
            if not any(solid.z > sprite.z and solid.rect.contains(sprite.rect) for solid in solids)
        ]

    def gesture_for(self, wanted: Callable[[Play], bool]) -> tuple[Key, Key | None] | None:
        """A sprite to click, or a piece and its target, that makes a wanted play."""
        for key, do in self.taps.items():
            if isinstance(do, Play) and wanted(do):
                return key, None
        for piece, targets in self.drops.items():
            for target, drops in targets.items():
                if any(isinstance(drop.do, Play) and wanted(drop.do) for drop in drops):
                    return piece, target
        return None


AnyFrame = Frame[Any]
