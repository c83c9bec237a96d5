"""Leads the window to and from daily deals and challenges."""

from functools import partial

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.play.news import cause_in_words
from sobremesa.desktop.shell.routes.rooms import Rooms, show_analysis
from sobremesa.desktop.shell.screens.local_game import LocalTable
from sobremesa.desktop.shell.screens.practice.deal_page import DealPage
from sobremesa.desktop.shell.screens.practice.deal_table import DealTable
from sobremesa.desktop.shell.screens.practice.own_deal import OwnDeal
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.storage.copies import copies_of
from sobremesa.host.deals.codes import BadCode, read_code
from sobremesa.host.deals.deal import Deal, can_be_passed_on, daily_deal, deal_of
from sobremesa.host.deals.par import EXPERT, Par, mark_of
from sobremesa.host.save_lock import SaveLock


class Deals:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._services = rooms, rooms.services
        self._awaiting: dict[Deal, list[OwnDeal]] = {}  # par
        self._to_watch: tuple[DealPage, OwnDeal] | None = None
        self._services.pars.found.connect(self._keep_par)
        self._services.pars.failed.connect(self._par_failed)

    def take_todays(self, game_id: str) -> None:
        """Straight to its table, unless it has been played."""
        own = self._own(daily_deal(game_id, self._services.today()))
        if own.attempt.mark:
            self.show(own.deal)
        else:
            self._play(own)

    def show_all(self) -> None:
        today = daily_deal(self._services.settings["last_game"], self._services.today())
        self.show(today, asks_for_code=True)

    def open_code(self, typed: str) -> None:
        self.show_all()
        if isinstance(page := self._rooms.stack.top, DealPage):
            page.code_field.setText(typed)
            page.open_code()

    def show(self, deal: Deal, asks_for_code: bool = False) -> None:
        def pick(picked: Deal) -> None:
            nonlocal deal  # for when the page is made again, in another language
            deal = picked
            if (own := self._own(deal)).attempt.mark:
                self._find_par(own)

        def make() -> DealPage:
            page = DealPage(deal, self._services)
            page.first_focus = page.code_field if asks_for_code else None
            page.picked.connect(pick)
            page.play_asked.connect(lambda: self._play(page.own))
            page.experts_game_asked.connect(partial(self._watch_expert, page))
            return page

        pick(deal)
        self._rooms.stack.push(make)

    def make_table(self, session: LocalSession) -> LocalTable:
        """For a save that names a deal. One that this version cannot read is played as any other game."""
        try:
            deal = read_code(session.deal).deal
        except BadCode:
            return LocalTable(session, self._services)
        timeline = session.timeline
        if (deal.game, len(deal.bots)) != (timeline.game.id, len(timeline.labels.players)):
            return LocalTable(session, self._services)
        table = DealTable(session, self._services, deal)
        table.result_asked.connect(partial(self.show, deal))
        self._find_par(table.own)
        return table

    def pass_on(self) -> None:
        """The open game's deal, with the mark that it gave whoever is at the computer."""
        session = self._rooms.session
        if not isinstance(session, LocalSession):
            self._rooms.notices.mention(
                tr("A shared game can be passed on once it is over, from Your games.")
            )
        elif session.replica.to_act is not None:
            self._rooms.notices.mention(
                tr("A game can be passed on once it is over: its code holds the dice.")
            )
        elif isinstance(table := self._rooms.stack.top, DealTable):
            table.result_asked.emit()
        elif not can_be_passed_on(timeline := session.host.fork(session.timeline.cursor)):
            self._rooms.notices.mention(
                tr("This game did not begin with a plain deal, so no code can hold it.")
            )
        elif any(_is_at_stake(branch) for _, branch in copies_of(timeline, self._services.library)):
            self._rooms.notices.mention(
                tr("Another game with these dice is in progress. Finish it first: the code holds them.")
            )
        else:
            self._pass_on(timeline)

    def _pass_on(self, timeline: AnyTimeline) -> None:
        profiles, labels = self._services.profiles, timeline.labels
        mine = [
            seat
            for seat in labels.people()
            if profiles.seated_as(labels.players[seat].name) == profiles.current
        ]
        seat = (mine or labels.people() or timeline.game.winners(timeline.state))[0]
        own = self._own(deal_of(timeline, seat, find_guide(timeline.game.id).scenery))
        own.book.enter(own.key, self._services.today())
        if mark := mark_of(timeline, seat):
            own.book.finish(own.key, mark, labels.assisted or seat not in labels.people())
        self.show(own.deal)

    def _own(self, deal: Deal) -> OwnDeal:
        return OwnDeal(deal, self._services.profiles.current, self._services)

    def _play(self, own: OwnDeal) -> None:
        rooms, session, lock = self._rooms, self._rooms.session, SaveLock(own.path)
        if own.attempt.mark:
            rooms.start_timeline(own.new_timeline(), greets=True)
        elif session and session.autosave and session.autosave.path == own.path:
            rooms.stack.pop_to_bottom()
        elif not lock.take():  # a copy would show the dice twice
            rooms.notices.add(tr("That game is open in another window."))
        else:
            lock.release()
            if own.has_save:
                rooms.open_file(own.path)
            else:
                rooms.start_timeline(own.new_timeline(), greets=True, path=own.path)

    def _find_par(self, own: OwnDeal) -> None:
        if own.attempt.par is None:
            self._awaiting.setdefault(own.deal, []).append(own)
            self._services.pars.ask(own.deal)

    def _watch_expert(self, page: DealPage) -> None:
        """Only her mark is kept between runs, so she may have to play it again."""
        own, pars = page.own, self._services.pars
        self._to_watch = page, own
        self._awaiting.setdefault(own.deal, []).append(own)
        pars.ask(own.deal)
        if pars.is_playing(own.deal):
            self._rooms.notices.mention(_playing())

    def _keep_par(self, deal: Deal, par: Par) -> None:
        for own in self._awaiting.pop(deal, []):
            own.book.set_par(own.key, par.mark)
        if self._to_watch and self._to_watch[1].deal == deal:
            (page, own), self._to_watch = self._to_watch, None
            self._rooms.notices.dismiss(_playing())
            if self._rooms.stack.top is page and page.own.deal == deal:
                show_analysis(self._rooms, own.experts_timeline(par))

    def _par_failed(self, deal: Deal, error: BaseException) -> None:
        self._to_watch = None
        self._rooms.notices.add(
            tr("The expert could not play this deal ({cause}).", cause=cause_in_words(error))
        )


def _is_at_stake(timeline: AnyTimeline) -> bool:
    """Whether somebody is still playing it unassisted."""
    labels = timeline.labels
    return not labels.assisted and any(mark_of(timeline, seat) is None for seat in labels.people())


def _playing() -> str:
    return tr("{name} is still playing this deal…", name=NAMES[EXPERT])
