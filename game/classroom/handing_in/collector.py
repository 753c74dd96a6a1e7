"""The teacher's screen while a class hands in. It may be projected, so it shows no marks."""

from functools import partial

from game.app.actions import PageAction, StoredElsewhere
from game.app.effects import Announce
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.records import plain_json
from game.classroom.handing_in.cargo import SLIPS, Tray, Wanted, receipt
from game.classroom.handing_in.inbox import NO_NAME, Arrival, Inbox
from game.classroom.live.gathering import how_to_join
from game.classroom.live.work import FILTER
from game.classroom.records.assignments import Assignment
from game.classroom.records.book import teachers_book
from game.classroom.records.marks import PRACTISED_ALONE, Slip, Task
from game.classroom.reports.filing import is_filed
from game.classroom.reports.slips import in_list_order, read_slip
from game.core.codec import received, to_json
from game.core.messages import msg
from game.live.line import GuestLine
from game.live.screens.connection import Heard, Hosting, Met, RelayState, StateChanged
from game.live.screens.invitation import HostConnection
from game.live.session import Session
from game.widgets.controls import control
from game.widgets.forms import page_head
from game.widgets.html import Markup, Node, div, p, section
from game.words.data import SCREENING

TITLE = msg("Hand in your work")
MOST_WANTED = 120
"""Assignments: some weeks', even for five classes with groups."""
_LOST = RelayState.BAD_CODE, RelayState.NO_RELAY, RelayState.NO_KEY


class Collector(Screen):
    def __init__(self, s: Services) -> None:
        self._s = s
        self._book = teachers_book(s.kept)
        words, draft = s.downloads.words, s.drafts.read()
        doubts = partial(words[SCREENING].doubts, dictionary=words[FILTER], is_name=True)
        self._inbox = Inbox(self._book, doubts)
        arrivals = draft.get("arrivals", "")
        self._inbox.arrivals = received(dict[str, Arrival], arrivals, len(arrivals)) or {}
        self._connection = HostConnection(s, "#hand-in=")
        self._session = Session(SLIPS, self._connection.send, lambda peer: False, doubts)
        self._page: Markup | None = None
        self._had_unsaved = False
        self._read_book()
        self._has_room = bool(self._wanted)
        if self._has_room:
            self._connection.open_room(draft.get("code", ""))

    def _read_book(self) -> None:
        book = self._book
        latest = [each for each in book.assignments.latest_first().items() if each[1].has_link]
        # A slip names a game by its assignment, and other work by its task.
        self._work = {
            each.task.id if each.task.activity in PRACTISED_ALONE else id: each
            for id, each in latest[:MOST_WANTED]
        }
        self._wanted = tuple(
            Wanted(
                _as_pupils_know_it(each),
                len(dict(each.entries)),
                "" if key == each.task.id else key,
            )
            for key, each in self._work.items()
        )
        saved = (book.attempts.of(id) for id, _ in latest[:MOST_WANTED] if is_filed(book, id))
        self._receipts = {receipt(id, a.marks) for each in saved for id, a in each.items()}
        self._inbox.drop_erased()

    def leave(self) -> None:
        self._connection.command("close")

    def handle(self, action: PageAction) -> None:
        self._connection.note(action)
        if not isinstance(action, (Heard, Met)):
            self._page = None
        match action:
            case Heard():
                self._session.tell_time(self._s.tab.now)
                for peer, text in action.messages:
                    if line := self._session.receive(peer, text):
                        self._answer(line)
            case Hosting() | StateChanged():
                self._keep()
            case StoredElsewhere():
                self._read_book()

    def _answer(self, line: GuestLine) -> None:
        """A pupil's page repeats a slip until it hears what became of it."""
        slips = [each for ask in line.note.asks if isinstance(each := read_slip(ask.what), Slip)]
        if line.take_asks():
            for slip in slips:
                self._file(slip)
        self._inbox.check_saved()
        sent = {receipt(each.id, each.marks): self._inbox.arrivals.get(each.id) for each in slips}
        saved = tuple(each for each, arrival in sent.items() if arrival and arrival.is_saved)
        unsaved = tuple(each for each, arrival in sent.items() if arrival and not arrival.is_saved)
        self._receipts.update(saved)
        tray = Tray(None, saved, unsaved, tuple(each for each in sent if not sent[each]))
        if not line.note.about.has_list:
            tray = tray._replace(wanted=self._wanted, saved=tuple(sorted(self._receipts)))
        self._session.tell(line, tray, partial(plain_json, tray))

    def _file(self, slip: Slip) -> None:
        """Only work that was asked for. A device doesn't keep the list, so its words are added."""
        if not (assignment := self._work.get(slip.assignment or slip.task.id)):
            return
        marks = in_list_order(dict(assignment.entries), slip.marks)
        self._inbox.take(slip._replace(task=assignment.task, marks=marks))
        if (arrival := self._inbox.arrivals.get(slip.id)) and arrival.is_saved:
            name = arrival.name or NO_NAME
            self._s.effects.append(Announce(msg("{name} has handed in.", name=name)))
        self._page = None
        self._keep()

    def _keep(self) -> None:
        """So that a reload has the same code and ticks."""
        saved = {id: each for id, each in self._inbox.arrivals.items() if each.is_saved}
        code = "" if self._connection.state in _LOST else self._connection.code
        self._s.drafts.keep({"code": code, "arrivals": to_json(saved)})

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
            self._page = Markup(page)
        return Frame("collect-live", TITLE, self._page, keep_awake=True)

    def _way_in(self) -> Node:
        connection = self._connection
        if not self._has_room:
            return p(id="why")[
                msg("No work has been set in this browser, so there is none to collect.")
            ]
        if reason := connection.dead_end:
            again = control("reopen", "go collect-live", "primary")[msg("Collect here")]
            return [p(id="why", role="alert")[reason], again]
        if not (advice := connection.out_of_reach):
            return how_to_join(connection)
        return [
            p(id="unreachable", class_="invitation", role="alert")[advice],
            control("scan-instead", "go collect", "primary")[msg("Scan QR codes instead")],
        ]


def _as_pupils_know_it(assignment: Assignment) -> Task:
    """The teacher's own title for a group's list may rank the group."""
    title = assignment.link_fields.get("list-title", "")
    return assignment.task._replace(title=title) if assignment.group else assignment.task
