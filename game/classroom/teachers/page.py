"""“For teachers”: a list and a class, the ways to use them, and the reports."""

from game.app.actions import ChooseOption, PageAction
from game.app.effects import Download
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.assigning import note_projector_games
from game.classroom.class_plan import LIVE_CLASS, PRACTICE, ClassPlan, match_for
from game.classroom.editors.list_preview import first_words
from game.classroom.keeping import Keeping
from game.classroom.live.work import LONGEST_CATEGORY
from game.classroom.practice.exercise import OPTIONS
from game.classroom.reader.exact import HEADINGS
from game.classroom.records.book import Book, teachers_book
from game.classroom.records.choices import Choice
from game.classroom.records.lists import WordList
from game.classroom.reports.listing import report_links, reports_for
from game.classroom.spreadsheets import csv_text
from game.classroom.teachers import ways
from game.classroom.teachers.roll import change_teams, class_chooser, teams_section
from game.core.errors import ParlorError
from game.core.messages import msg
from game.pages.confirm import Confirm
from game.pages.importing import Importer
from game.pages.routes import Fields
from game.pages.storage_notes import StorageNotes
from game.widgets.controls import control
from game.widgets.forms import menu, page_head
from game.widgets.html import Element, Node, div, h2, p, section
from game.widgets.verbatim import sentence

TITLE = msg("For teachers")
MOST_NAMED, FIRST_REPORTS, MORE_REPORTS = 8, 4, 12


class ChangePlan(PageAction, verb="plan"):
    field: Choice
    value: str


class ChooseForPractice(PageAction, verb="practice-option"):
    name: str
    value: str


class ChooseForLive(PageAction, verb="live-option"):
    name: str
    value: str


class StartLive(PageAction, verb="start-live"):
    pass


class ShowMore(PageAction, verb="more-settings"):
    way: str


class ShowOlder(PageAction, verb="older-reports"):
    pass


class SetWork(PageAction, verb="set-work"):
    link: str


class Project(PageAction, verb="project"):
    pass


class HandOut(PageAction, verb="hand-out"):
    pass


class ExportList(PageAction, verb="export-list"):
    pass


class ShareList(PageAction, verb="share-list"):
    pass


class DeleteList(PageAction, verb="delete-list"):
    pass


def open_teachers_page(s: Services, fields: Fields) -> Screen:
    teachers_book(s.kept)  # Older records are converted before any are restored among them.
    if "restore" in fields:
        s.router.show_address("teachers")
        try:
            Importer(s).restore(fields["restore"])
        except ParlorError as error:
            s.router.notice = error.message
    return TeachersPage(s)


class TeachersPage(Screen):
    def __init__(self, s: Services) -> None:
        self._s, self._book = s, Book(s.kept)
        note_projector_games(self._book, s.device.utc_offset)
        self._keeping, self._notes = Keeping(s), StorageNotes(s, every_kind=True)
        self._opened: set[str] = set()
        """The ways whose further settings are showing."""
        self._reports_shown = FIRST_REPORTS

    def handle(self, action: PageAction) -> None:
        record, plan = self._book.choices, ClassPlan(self._book)
        match action:
            case ChangePlan(field, value):
                record.change(field, value)
            case ShowOlder():
                self._reports_shown += MORE_REPORTS
            case ChooseOption(name, value) if name in plan.offer.choices:
                record.choose_option(plan.game.id, name, plan.game.option(name).check(value))
            case ChooseForPractice(name, value) if name in ways.PRACTICE_CHOICES:
                record.choose_option(PRACTICE, name, OPTIONS[name].check(value))
            case ChooseForLive(name, value) if name in ("class", "prompt", "category", "own"):
                record.choose_option(LIVE_CLASS, name, value[:LONGEST_CATEGORY])
                if name == "category":
                    record.choose_option(LIVE_CLASS, "own", "")
            case ShowMore(way):
                self._opened ^= {way}
            case _:
                self._set_going(action, plan)

    def _set_going(self, action: PageAction, plan: ClassPlan) -> None:
        match action:
            case StartLive():
                self._s.router.go(plan.live_work.link)
            case SetWork(link):
                _ = plan.exercise  # Without a list it is refused here, on this page.
                self._s.router.go(link)
            case Project():
                teams = {team: ", ".join(pupils) for team, pupils in plan.teams.items()}
                self._s.new_games.start(plan.projector_link(), list(teams), teams=teams)
            case HandOut():
                match_for(plan.pupils_link())  # A list that can't be played is refused here.
                self._s.router.go("pupils")
            case _:
                change_teams(self._s, self._book, plan, action)
                self._use_the_list(action, plan)
                self._keeping.handle(action)
                self._notes.handle(action)

    def _use_the_list(self, action: PageAction, plan: ClassPlan) -> None:
        router, chosen, list_id = self._s.router, plan.word_list, plan.record.list_id
        match action:
            case ExportList() if chosen:
                rows = [HEADINGS, *chosen.entries]
                self._s.effects.append(Download(f"{chosen.title}.csv", csv_text(rows)))
            case ShareList():
                self._keeping.share_list(list_id)
            case DeleteList():
                lists = self._book.lists
                router.dialog = Confirm(
                    router, msg("Delete this list?"), lambda: lists.delete(list_id)
                )

    def draw(self) -> Frame:
        plan = ClassPlan(self._book)
        rooms = self._book.rooms.readable().items()
        unfinished = {id: each for id, each in rooms if each.numbers_given and not each.is_filed}
        reports = self._reports(plan)  # First, since damage is found by reading.
        page = div(id="teachers", class_="page teachers")[
            page_head(TITLE),
            self._notes.draw(),
            self._keeping.reminder(),
            div(class_="subjects")[self._words(plan), class_chooser(self._book, plan)],
            div(class_="ways")[
                ways.practise(plan, self._opened),
                ways.projector(plan, self._opened),
                ways.live_class(plan, unfinished),
                ways.on_paper(),
            ],
            div(class_="ways")[reports, teams_section(plan), self._keeping.draw()],
        ]
        return Frame("teachers", TITLE, page)

    def _words(self, plan: ClassPlan) -> Element:
        chosen, key, own = plan.word_list, plan.record.list_id, self._book.lists.all()
        labels = {
            each: found.title if each in own else msg("Beginners: {title}", title=found.title)
            for each, found in plan.lists.items()
        }
        return section(class_="paper your-words")[
            div(class_="stack-of-fields")[
                h2[msg("Your words")],
                menu(
                    "plan list",
                    {"": msg("No list: our own words"), **labels},
                    key,
                    msg("Word list"),
                ),
                chosen and _about_list(chosen),
            ],
            div(class_="stack-of-fields")[
                control("new-list", "go edit-list", not own and "primary")[
                    msg("Paste or open a new list")
                ],
                chosen
                and div(class_="tile-buttons")[
                    control("edit-list", f"go edit-list={key}")[msg("Edit")],
                    control("export-list", "export-list")[msg("Export")],
                    key in own
                    and [
                        control("share-list", "share-list")[msg("Share")],
                        control("delete-list", "delete-list")[msg("Delete")],
                    ],
                ],
            ],
        ]

    def _reports(self, plan: ClassPlan) -> Element:
        reports, name = reports_for(self._book, plan.class_id), plan.school_class.name
        shown = dict([*reports.items()][: self._reports_shown])
        return section(class_="paper")[
            h2[sentence(msg("Reports for {name}", name=name)) if name else msg("Reports")],
            report_links(self._book, shown)
            if reports
            else p(class_="help")[
                msg("Work that you set is kept here, with its link and its results.")
            ],
            len(shown) < len(reports) and control("older", "older-reports")[msg("Older ones")],
            control("collect", "go collect")[msg("Collect results")],
        ]


def _about_list(chosen: WordList) -> Node:
    size = msg("{words:# word|# words}:", words=len(chosen.entries))
    return p(class_="help")[size, " ", first_words(chosen.entries, MOST_NAMED)]
