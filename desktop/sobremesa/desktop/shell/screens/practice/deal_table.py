"""The table of a daily deal or a challenge: it notes the attempt, and sets its end beside the expert's."""

from PySide6.QtCore import Signal

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.practice.deal_book import DAILY_MINUTES
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.screens.local_game import LocalTable
from sobremesa.desktop.shell.screens.practice import deal_words
from sobremesa.desktop.shell.screens.practice.own_deal import OwnDeal
from sobremesa.desktop.shell.screens.setup.welcome import Welcome
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.story.epilogue import Highlight
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.host.deals.deal import Deal
from sobremesa.host.deals.par import EXPERT, mark_of


class DealTable(LocalTable):
    result_asked = Signal()

    def __init__(self, session: LocalSession, services: Services, deal: Deal) -> None:
        super().__init__(session, services)
        self._deal = deal
        # A save that is merely looked at may be a friend's. In the person's own, a kill may have come first.
        if not all(move.auto for move in self.timeline.moves) and self._is_own_save:
            self._note_attempt()
        services.pars.found.connect(self._show_par)

    @property
    def own(self) -> OwnDeal:
        profiles, name = self.services.profiles, self.timeline.labels.players[self._deal.seat].name
        return OwnDeal(self._deal, profiles.seated_as(name) or profiles.current, self.services)

    def greet(self) -> Welcome:
        welcome = super().greet()
        length = tr("About {minutes} min", minutes=DAILY_MINUTES) if self._deal.day else ""
        words = " ".join(filter(None, [self.own.task(), self._friends_mark()]))
        welcome.introduce(deal_words.title(self._deal), words, length)
        return welcome

    def note_move(self, move: Move) -> None:
        super().note_move(move)
        self._note_attempt(has_moved=not move.auto)

    def decorate(self, frame: AnyFrame) -> None:
        if self.replica.to_act is None:
            self.ending.aside = self._beside_the_others(), self._ask_for_result
        super().decorate(frame)

    def ways_on(self) -> list[Command]:
        return [self._result_command(), *GameTable.ways_on(self)]

    def ways_out(self) -> list[Command]:
        return [self._result_command(), *super().ways_out()]

    @property
    def _is_own_save(self) -> bool:
        return self.session.autosave is not None and self.session.autosave.path == self.own.path

    def _note_attempt(self, has_moved: bool = True) -> None:
        mark = mark_of(self.timeline, self._deal.seat)
        if not (has_moved or mark):
            return
        own = self.own
        own.book.begin(own.key, is_elsewhere=not self._is_own_save)
        if mark:
            own.book.finish(own.key, mark, self.timeline.labels.assisted)

    def _result_command(self) -> Command:
        return Command(tr("Compare and share"), self._ask_for_result)

    def _ask_for_result(self) -> None:
        self.result_asked.emit()

    def _friends_mark(self) -> str:
        own = self.own
        if (theirs := own.attempt.to_beat) is None:
            return ""
        return tr("Your friend {result}.", result=own.words.closing(theirs, own.attempt.was_friend_helped))

    def _beside_the_others(self) -> Highlight:
        """A friend's mark matters more than the expert's."""
        own, mark, name = self.own, mark_of(self.timeline, self._deal.seat), NAMES[EXPERT]
        par, theirs, picture = own.attempt.par, own.attempt.to_beat, f"cast/{EXPERT}"
        if mark and theirs:
            title, picture = own.words.verdict(mark, theirs, tr("your friend")), "common/person"
            hers = [tr("{name} {result}.", name=name, result=own.words.closing(par))] if par else []
            words = " ".join([self._friends_mark(), *hers])
        elif mark and par:
            title = own.words.verdict(mark, par, name)
            words = tr("In this seat, with these dice, she {result}.", result=own.words.closing(par))
        else:
            title, words = deal_words.title(self._deal), tr("{name} is still playing this deal…", name=name)
        return Highlight(title, words, picture, self.timeline.cursor)

    def _show_par(self) -> None:
        if self.replica.to_act is None:
            self.refresh()
