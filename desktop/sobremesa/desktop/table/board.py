"""What a game provides on the desktop: its board, and how the screens around the board present it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any, ClassVar, Generic

from sobremesa.core.ai.bot import Quote
from sobremesa.core.ai.cast import NAMES
from sobremesa.core.analysis.ladder import ladder
from sobremesa.core.game import A, E, Event, S
from sobremesa.core.log import Move, Town
from sobremesa.core.options import Values
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.narration import Step, narrator_for
from sobremesa.desktop.story.chronicle import Chronicle
from sobremesa.desktop.story.epilogue import Epilogue
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.chalk import Arrow, Label
from sobremesa.desktop.table.charts import Chart
from sobremesa.desktop.table.effects import Animation
from sobremesa.desktop.table.frame import Frame
from sobremesa.desktop.table.lesson import Scene
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import token


def level_word(bot: str, rating: int = 0) -> str:
    """What marks a bot at the table: its level or, between the levels, its rating. Nothing for a person."""
    levels = {
        "": "",
        "random": tr("Random", sense="level"),
        "easy": tr("Easy", sense="level"),
        "medium": tr("Medium", sense="level"),
        "hard": tr("Hard", sense="level"),
        "expert": tr("Expert", sense="level"),
    }
    return levels.get(bot, tr("Bot {rating}", rating=rating) if rating else tr("Bot"))


@dataclass(frozen=True)
class Seat:
    name: str  # safe to show
    colour: str
    token: str
    bot: str  # empty for a person
    is_mine: bool = False  # played from this screen
    note: str = ""  # a word on a person who is not at the table
    rating: int = 0  # a character's, on the game's ladder

    @property
    def is_person(self) -> bool:
        return not self.bot

    @property
    def is_remote(self) -> bool:
        """A person at another screen."""
        return self.is_person and not self.is_mine

    @property
    def level(self) -> str:
        return level_word(self.bot, self.rating)

    @property
    def face(self) -> Look | None:
        """A character's portrait."""
        return look(picture, f"cast/{self.bot}") if self.bot in NAMES else None

    def about(self, styles: dict[str, str]) -> str:
        """What a bot is, given a line about each character."""
        return f"{self.level}. {styles.get(self.bot, '')}".rstrip()

    @property
    def look(self) -> Look:
        return look(token, self.token, self.colour)


# Works out each seat's outlook in a state, outside the UI process, and calls back; the table then redraws.
Appraiser = Callable[[Any, Callable[[list[float]], None]], None]
# Likewise asks the bot of that name what it would take from a seat, about an offer. None if it cannot say.
PriceAsker = Callable[[str, int, Any, Callable[[Quote[Any] | None], None]], None]


class Board(ABC, Generic[S, A, E]):
    """Maps a state to sprites, and actions to gestures. It holds no rule and no Qt item."""

    animated: ClassVar[tuple[type[Event], ...]] = ()
    reading_ms: ClassVar[int] = 600  # the pause for a big headline
    has_room_for_recap: ClassVar[bool] = True  # if not, it is a page of the side panel

    def __init__(self, timeline: Timeline[S, A, E]) -> None:
        self.timeline = timeline
        self.appraise: Appraiser | None = None  # None where no coach is at hand
        self.ask_price: PriceAsker | None = None
        self.chronicle = Chronicle(timeline, narrator_for(timeline))
        self.reseat()

    def reseat(self, mine: Collection[int] | None = None) -> None:
        """Read the players again. `mine` are the seats played from here: by default, every person's."""
        self.narrator = narrator_for(self.timeline)
        self.seats = seats_of(self.timeline, mine)
        self.my_seats = [index for index, seat in enumerate(self.seats) if seat.is_mine]
        self.narrator.you = self.my_seats[0] if len(self.my_seats) == 1 else None
        self.chronicle.retell(self.narrator)

    def note_seats(self, notes: Mapping[int, str]) -> None:
        self.seats = [replace(seat, note=notes.get(index, "")) for index, seat in enumerate(self.seats)]

    @abstractmethod
    def draw(self, frame: Frame[S]) -> None:
        """Describe `frame.state`, which may be a past one, on any canvas that `canvas.fit` gives."""

    def animates(self, event: E, after: S) -> bool:
        """Whether `animation` is asked about it, which costs a frame."""
        return isinstance(event, self.animated)

    def animation(self, event: E, before: Frame[S], after: Frame[S]) -> Animation | None:
        """How one of the `animated` events is shown."""
        return None

    def turn_ending(self, state: S, action: A) -> list[E]:
        """A legal action's own events, if it would pass the turn and so is worth confirming first."""
        return []

    @abstractmethod
    def arrows(self, frame: Frame[S], seat: int, steps: Sequence[Step[S, A]]) -> list[Arrow]:
        """Where a line goes, on a live frame of its first state whose `suggested` is its first action."""

    @abstractmethod
    def worth_labels(self, frame: Frame[S], seat: int, worths: dict[tuple[int, ...], float]) -> list[Label]:
        """Where the coach's `worths` are written."""

    def moved(self, move: Move) -> None:
        """A move was played: forget whatever it outdates. It may be anyone's, and come at any time."""

    def rewind(self) -> None:
        """Past moves are about to be shown again."""

    def reset(self) -> None:
        """The match jumped, by an undo or a redo: forget every half-made choice."""

    def outdate(self) -> None:
        """Somebody at another screen made the match jump: forget what no longer makes sense."""
        self.reset()

    def cancel(self) -> None:
        """Esc or a right click, with nothing in hand: close whatever is open."""

    def can_cancel(self, state: S) -> bool:
        """Whether `cancel` would close or put back anything."""
        return self.is_busy(state)

    def is_busy(self, state: S) -> bool:
        """Whether a person is in the middle of something that the next move would spoil."""
        return False


AnyBoard = Board[Any, Any, Any]


@dataclass(frozen=True)
class Illustration:
    """Pieces that a rules page shows side by side, as the table draws them."""

    looks: list[Look]
    size: tuple[float, float]  # of each, in canvas units
    caption: str = ""  # plain text, where the page itself has no words for them


class Presenter(ABC, Generic[S, A, E]):
    """Each game's `presenter.py` has one, as `PRESENTER`. Its cover is the picture `<game>/cover`."""

    judged_in_chances: ClassVar[bool] = False  # whether its coach counts chances of winning, or points

    @abstractmethod
    def board(self, timeline: Timeline[S, A, E]) -> Board[S, A, E]: ...

    def illustrations(self, options: Values, town: Town | None = None) -> dict[str, list[Illustration]]:
        """What each `<!-- name -->` in the game's rules page stands for."""
        return {}

    @abstractmethod
    def score_sheet(self, state: S) -> list[tuple[str, list[int]]]:
        """The final standing by source: a label and each seat's figure. The rows add up to the scores."""

    @abstractmethod
    def epilogue(self, board: Board[S, A, E]) -> Epilogue:
        """Of the board's game so far."""

    @abstractmethod
    def charts(self, timeline: Timeline[S, A, E]) -> list[Chart]:
        """Statistics of the game up to its cursor."""

    @abstractmethod
    def lesson(self, options: Values) -> list[Scene]: ...


AnyPresenter = Presenter[Any, Any, Any]


def find_presenter(game_id: str) -> AnyPresenter:
    presenter: AnyPresenter = import_module(f"sobremesa.desktop.{game_id}.presenter").PRESENTER
    return presenter


def seats_of(timeline: Timeline[S, A, E], mine: Collection[int] | None = None) -> list[Seat]:
    """The players as they are drawn. One with no token, or another's, gets the first that is free."""
    players = timeline.labels.players
    wished = [player.token for player in players]
    spare = (name for name in theme.TOKENS if name not in wished)
    tokens = [
        name if name in theme.TOKENS and wished.index(name) == seat else next(spare)
        for seat, name in enumerate(wished)
    ]
    names, mine = narrator_for(timeline).names, timeline.labels.people() if mine is None else mine
    ratings = {rung.id: rung.rating for rung in ladder(timeline.game.id)}
    return [
        Seat(
            names[seat],
            theme.token_colour(tokens[seat]),
            tokens[seat],
            player.bot,
            seat in mine,
            rating=ratings.get(player.bot, 0),
        )
        for seat, player in enumerate(players)
    ]
