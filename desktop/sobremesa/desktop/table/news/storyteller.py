"""Adds the story to each frame, as far as the game has been shown and no further."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal

from sobremesa.desktop.language import tr
from sobremesa.desktop.story.bulletin import Bulletin, bulletin_at
from sobremesa.desktop.story.happening import NOTABLE, TRIFLE, Happening, Point
from sobremesa.desktop.story.paragraphs import Paragraph, paragraphs
from sobremesa.desktop.story.sayings import saying_for
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.frame import AnyFrame, Spread
from sobremesa.desktop.table.news import recap
from sobremesa.desktop.table.news.headline import draw_headline, spoken
from sobremesa.desktop.table.news.speech import draw_speech

_GAP = 3
_TALLEST_ASIDE = 84
_LEAST_HISTORY = 84
_LEAST_RECAP = 36
_REPLAY = 24  # the width of its button, beside the tabs
_MARGIN = 8


class Storyteller(QObject):
    spoke = Signal(str)  # for a screen reader
    replay_asked = Signal(int, int)  # the moves after so many, up to so many

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self._board = board
        self.gives_recaps = False  # and may borrow room from the side panel
        self.keeps_to_its_room = False  # while the coach has the board
        self.gives_voice = False  # to the characters
        self.tabs_height = 0.0  # of the side panel, while the recap is its page
        self.least_text = paint.SMALLEST_TEXT
        self._spoken: list[str] = []
        self._wish: tuple[object, bool] = (
            None,
            False,
        )  # for which recap a person chose, and whether to spread it
        self._spread: object = None  # the recap that is spread now

    def fold(self) -> None:
        if self._spread:
            self._wish = self._spread, False

    def breaking(self, point: Point) -> Happening | None:
        """Big news that takes the headline at this very point."""
        told = self._board.chronicle.turn_of(point.move).told
        return next((each for each in told if each.at == point and each.is_breaking), None)

    def sound_of(self, news: Happening) -> str:
        mine = self._board.my_seats
        return "good-news" if news.winner in mine else "bad-news" if news.loser in mine else "big-news"

    def tell(self, frame: AnyFrame, point: Point) -> None:
        board, self._spread = self._board, None
        if board.timeline.game.winners(frame.state) and frame.settled:
            return
        current = board.narrator.whose_turn(frame.state)
        bulletin = bulletin_at(board.chronicle, point, board.my_seats, current)
        is_at_side = bool(self.tabs_height) and not frame.side.isEmpty()
        if is_at_side:
            frame.news.recap = frame.side.adjusted(0, self.tabs_height + _GAP, 0, 0)
            frame.side = frame.side.adjusted(0, 0, 0, self.tabs_height - frame.side.height())
        shown = self._headline(frame, bulletin, point, current in board.my_seats, is_at_side)
        if self.gives_voice and bulletin.headline:
            self._speech(frame, bulletin.headline)
        if self.gives_recaps:
            self._recap(frame, bulletin, shown, point, current, is_at_side)

    def read_out(self, frame: AnyFrame) -> None:
        """The frame is on screen: say whatever of its news has not just been said."""
        for words in frame.news.spoken:
            if words not in self._spoken:
                self.spoke.emit(words)
        self._spoken = frame.news.spoken

    def _headline(
        self, frame: AnyFrame, bulletin: Bulletin, point: Point, is_my_turn: bool, is_at_side: bool
    ) -> Happening | None:
        board, news, rooms = self._board, bulletin.headline, frame.news
        if news is None or news.kind in rooms.shown_by_board:
            return None
        is_notable, is_personal = news.weight >= NOTABLE, any(map(news.concerns, board.my_seats))
        is_passing = not is_my_turn or (not frame.settled and news.at.move == point.move)
        room = rooms.headline
        if room.isEmpty() and is_notable and is_passing:
            room = rooms.banner
        deserves_room = is_notable or (
            news.seat in board.my_seats and not news.is_chosen and news.weight > TRIFLE
        )
        is_aside = room.isEmpty() and bulletin.is_fresh and deserves_room and self.gives_recaps
        lender = rooms.recap if is_at_side else frame.side
        if is_aside and (is_at_side or lender.height() - _TALLEST_ASIDE >= _LEAST_HISTORY):
            room = QRectF(lender.x(), lender.y(), lender.width(), min(_TALLEST_ASIDE, lender.height()))
        if room.isEmpty():
            return None
        told = news if news.cause is None or news.cause.kind in rooms.shown_by_board else news.with_cause()
        card = draw_headline(frame, room, told, board.seats, board.narrator.you)
        if is_aside:
            rest = lender.adjusted(0, card.height() + _GAP, 0, 0)
            rooms.recap, frame.side = (rest, frame.side) if is_at_side else (rooms.recap, rest)
        if is_notable and is_passing:
            recap.ring(frame, news.places, recap.colour_of(news.seat, board.seats))
        if is_notable or (is_personal and not news.is_chosen):
            rooms.spoken.append(spoken(news.with_cause()))
        return news

    def _speech(self, frame: AnyFrame, news: Happening) -> None:
        rooms = frame.news.speech
        if saying := saying_for(news, [seat.bot for seat in self._board.seats], list(rooms)):
            draw_speech(frame, rooms[saying.seat], saying.words)

    def _recap(
        self,
        frame: AnyFrame,
        bulletin: Bulletin,
        headline: Happening | None,
        point: Point,
        current: int,
        is_at_side: bool,
    ) -> None:
        board, viewer, room = self._board, bulletin.viewer, frame.news.recap
        news = (each for each in bulletin.recap if each is not headline)
        told = paragraphs(news, viewer, [seat.name for seat in board.seats])
        title, is_due, has_room = self._title(viewer), viewer == current, room.height() >= _LEAST_RECAP

        def replay(some: tuple[Happening, ...]) -> None:
            since = bulletin.since + all(each.first_move > bulletin.since + 1 for each in bulletin.recap)
            until = min(point.move, board.timeline.cursor)  # without a move that is yet to be confirmed
            if some:
                since, until = min(each.first_move for each in some) - 1, max(each.at.move for each in some)
            self.replay_asked.emit(since, until)

        if has_room and (told or is_at_side):
            page = recap.set_page(room, "" if is_at_side else title, told, self.least_text)
            if page.left_out and frame.news.spread_recap and not self.keeps_to_its_room:
                page = self._spread_or_not(frame, page, told, bulletin, is_due)
            recap.draw_recap(frame, page, board.seats, replay, bool(self._spread))
            if is_due and not self.keeps_to_its_room:
                recap.mark_board(frame, page, board.seats)
        if not told:
            return
        frame.shortcuts[Qt.Key.Key_V] = partial(replay, ())
        if is_at_side and not frame.side.isEmpty():
            frame.side = frame.side.adjusted(0, 0, -_REPLAY - _GAP, 0)
            spot = QRectF(frame.side.right() + _GAP, frame.side.y(), _REPLAY, self.tabs_height)
            recap.offer_replay(frame, spot, "", replay)
        if is_due and (has_room or not board.has_room_for_recap):
            frame.news.spoken.append(f"{title}: {' '.join(each.words for each in told)}")

    def _spread_or_not(
        self, frame: AnyFrame, page: recap.Page, told: list[Paragraph], bulletin: Bulletin, is_due: bool
    ) -> recap.Page:
        """A recap that is too long for its room spreads when its reader's turn comes, until they move."""
        is_unread = is_due and not bulletin.has_moved
        which = bulletin.viewer, bulletin.since, is_unread
        is_needed = is_unread or (page.left_out[0].is_readers and not is_due)
        if self._wish[1] if self._wish[0] == which else is_needed:
            self._spread = which
            whole_table = Spread(paint.inset(QRectF(QPointF(), frame.size), _MARGIN))
            for spread in (*frame.news.spread_recap, whole_table):
                title = "" if spread.buttons else self._title(bulletin.viewer)
                page = recap.set_page(spread.room, title, told, self.least_text)._replace(
                    buttons=spread.buttons
                )
                if not page.left_out:
                    break
            if spread.make_way:
                spread.make_way(frame)
            if page.room.united(page.buttons or QRectF()).intersects(frame.side):
                frame.side = QRectF()
        wish = which, not self._spread
        recap.offer_fold(frame, page, bool(self._spread), partial(setattr, self, "_wish", wish))
        return page

    def _title(self, viewer: int) -> str:
        if viewer == self._board.narrator.you:
            return tr("Since you last played")
        return (
            tr("Since {name} last played", name=self._board.seats[viewer].name)
            if viewer >= 0
            else tr("Lately")
        )
