"""The teacher's screen while a class hands in. It may be projected, so it shows no marks."""

from functools import partial

from game.app.actions import PageAction
from game.app.effects import Announce
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.handing_in.cargo import SLIPS, SlipLine, Tray, Wanted, receipt
from game.classroom.handing_in.inbox import NO_NAME, Arrival, Inbox
from game.classroom.live.gathering import how_to_join
from game.classroom.live.work import FILTER
from game.classroom.records.book import teachers_book
from game.classroom.records.marks import ActivityCode, Slip
from game.classroom.reports.slips import in_list_order, read_slip
from game.core.codec import received, to_json
from game.core.messages import msg
from game.live.screens.connection import Heard, Hosting, Met, RelayState
from game.live.screens.invitation import HostConnection
from game.live.session import Session
from game.widgets.controls import control
from game.widgets.forms import page_head
from game.widgets.html import Markup, Node, div, fragment, p, section
from game.words.data import SCREENING

TITLE = msg("Hand in your work")
MOST_WANTED = 60
"""Assignments: a term's, for five classes."""


class OpenHere(PageAction, verb="collect-here"):
    pass


class Collector(Screen):
    def __init__(self, s: Services) -> None:
        self._s = s
        self._book = book = teachers_book(s.kept)
        practice = [
            (id, each)
            for id, each in book.assignments.latest_first().items()
            if each.has_link and each.task.activity == ActivityCode.PRACTICE
        ]
        self._assignments = dict(practice[:MOST_WANTED])
        self._wanted = tuple(
            Wanted(each.task, len(dict(each.entries))) for each in self._assignments.values()
        )
        self._receipts = {each for id in self._assignments for each in self._saved_under(id)}
        words, draft = s.downloads.words, s.drafts.read()
        doubts = partial(words[SCREENING].doubts, dictionary=words[FILTER], is_name=True)
        self._inbox = Inbox(book, doubts)
        arrivals = draft.get("arrivals", "")
        self._inbox.arrivals = received(dict[str, Arrival], arrivals, len(arrivals)) or {}
        self._connection = HostConnection(s, "#hand-in=")
        self._session = Session(SLIPS, self._connection.send, lambda peer: False, doubts)
        self._page: Markup | None = None
        self._had_unsaved = False
        if practice:
            self._connection.open_room(draft.get("code", ""))

    def _saved_under(self, assignment_id: str) -> list[int]:
        book = self._book
        if not all(kind.is_saved(assignment_id) for kind in (book.assignments, book.attempts)):
            return []
        return [receipt(id, each.marks) for id, each in book.attempts.of(assignment_id).items()]

    def leave(self) -> None:
        self._connection.command("close")

    def handle(self, action: PageAction) -> None:
        connection = self._connection
        connection.note(action)
        if not isinstance(action, (Heard, Met)):
            self._page = None
        match action:
            case Heard(peer, text):
                self._session.tell_time(self._s.tab.now)
                if line := self._session.receive(peer, text):
                    self._answer(line)
            case Hosting():
                self._keep()
            case OpenHere() if connection.dead_end:
                code = connection.code if connection.state is RelayState.REPLACED else ""
                connection.state = RelayState.CONNECTING
                connection.open_room(code)

    def _answer(self, line: SlipLine) -> None:
        for ask in line.take_asks():
            if isinstance(slip := read_slip(ask.what), Slip):
                line.slips[receipt(slip.id, slip.marks)] = slip.id if self._file(slip) else ""
        self._inbox.check_saved()
        arrivals = self._inbox.arrivals
        kept = {each: arrivals[id] for each, id in line.slips.items() if id in arrivals}
        saved = tuple(each for each, arrival in kept.items() if arrival.is_saved)
        unsaved = tuple(each for each in kept if each not in saved)
        refused = tuple(each for each in line.slips if each not in kept)
        self._receipts.update(saved)
        tray, has_list = Tray(None, saved, unsaved, refused), line.note.about.has_list
        self._session.tell(line, (tray, has_list), partial(self._news, tray, has_list))

    def _news(self, tray: Tray, has_list: bool) -> str:
        whole = tray._replace(wanted=self._wanted, saved=tuple(sorted(self._receipts)))
        return to_json(tray if has_list else whole)

    def _file(self, slip: Slip) -> bool:
        """Only work that was asked for. A device doesn't keep the list, so its words are added."""
        homes = (each for each in self._assignments.items() if each[1].task.id == slip.task.id)
        if not (home := next(homes, None)):
            return False
        id, assignment = home
        marks = in_list_order(dict(assignment.entries), slip.marks)
        self._inbox.take(slip._replace(task=assignment.task, marks=marks, assignment=id))
        if (arrival := self._inbox.arrivals.get(slip.id)) and arrival.is_saved:
            name = arrival.name or NO_NAME
            self._s.effects.append(Announce(msg("{name} has handed in.", name=name)))
        self._page = None
        self._keep()
        return arrival is not None

    def _keep(self) -> None:
        """So that a reload has the same code and ticks."""
        saved = {id: each for id, each in self._inbox.arrivals.items() if each.is_saved}
        self._s.drafts.keep({"code": self._connection.code, "arrivals": to_json(saved)})

    def draw(self) -> Frame:
        if self._page is None or self._had_unsaved:  # Room can be made with no word to a screen.
            self._had_unsaved = bool(self._book.store.unsaved)
            how = msg("Join on the device where you did the work. Your name will appear here.")
            page = div(id="collector", class_="page collector")[
                page_head(TITLE, "go teachers", msg("Back to the teachers’ page")),
                div(class_="joining")[
                    section(class_="paper way-in")[self._way_in()], self._inbox.draw(how)
                ],
                control("done", "go teachers", "door")[msg("Finish collecting")],
            ]
            self._page = Markup(fragment[page])
        return Frame("collect-live", TITLE, self._page, keep_awake=True)

    def _way_in(self) -> Node:
        connection = self._connection
        if not self._wanted:
            return p(id="why")[
                msg("No Practice has been set in this browser, so there is none to collect.")
            ]
        if reason := connection.dead_end:
            again = control("reopen", "collect-here", "primary")[msg("Collect here")]
            return [p(id="why", role="alert")[reason], again]
        if not (advice := connection.out_of_reach):
            return how_to_join(connection)
        return [
            p(id="unreachable", class_="invitation", role="alert")[advice],
            control("scan-instead", "go collect", "primary")[msg("Scan QR codes instead")],
        ]
