"""“For teachers”: a list and a class, the ways to use them, and the reports."""

from htpy import Element, Node, div, h2, p, section

from game.app.actions import ChooseOption, PageAction
from game.app.device import Device
from game.app.effects import Download, Effects
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField
from game.app.storage.kept import Kept
from game.app.storage.lists import WordList
from game.classroom import ways
from game.classroom.class_plan import LIVE_CLASS, PRACTICE, ClassPlan
from game.classroom.keeping import KeepLink, where_lists_are_kept
from game.classroom.lists import all_lists
from game.classroom.live.work import LONGEST_CATEGORY
from game.classroom.practice.assignment import OPTIONS
from game.classroom.reports.listing import report_links
from game.classroom.roll import Roll
from game.classroom.spreadsheets import csv_text
from game.core.english import count
from game.pages.addresses import PublicAddress
from game.pages.confirm import Confirm
from game.pages.storage_notes import StorageNotes
from game.widgets.controls import control
from game.widgets.forms import menu, page_head
from game.widgets.verbatim import verbatim

TITLE = "For teachers"
MOST_NAMED, MOST_REPORTS = 8, 4


class Plan(PageAction, verb="plan"):
    field: ClassField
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


class Bookmark(PageAction, verb="bookmark"):
    pass


class Wipe(PageAction, verb="wipe"):
    pass


class TeachersPage(Screen):
    def __init__(
        self,
        kept: Kept,
        notes: StorageNotes,
        new_games: NewGames,
        address: PublicAddress,
        router: Router,
        effects: Effects,
        device: Device,
    ) -> None:
        self._kept = kept
        self._notes = notes
        self._new_games = new_games
        self._address = address
        self._router = router
        self._effects = effects
        self._device = device
        self._lists, self._class_record = kept.lists, kept.class_record
        self._roll = Roll(kept.class_record, new_games, router)
        self._opened: set[str] = set()
        """The ways whose further settings are showing."""

    def handle(self, action: PageAction) -> None:
        record, plan = self._class_record, self._plan()
        match action:
            case Plan(field, value):
                record.change(field, value)
                if self._plan().team_count != plan.team_count:
                    record.place({})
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
        record = self._class_record
        match action:
            case StartLive():
                self._router.go(plan.live_work.link)
            case SetWork(link):
                _ = plan.assignment  # Without a list it is refused here, on this page.
                self._router.go(link)
            case Project():
                teams = {team: ", ".join(pupils) for team, pupils in plan.teams.items()}
                self._new_games.start(plan.projector_link(), list(teams), teams=teams)
            case HandOut():
                if plan.record.seed is None:
                    record.change(ClassField.SEED, str(self._new_games.new_seed()))
                plan.pupils_match()  # A list that can't be played is refused here, on this page.
                self._router.go("pupils")
            case _:
                self._roll.handle(action, plan)
                self._keep_or_clear(action, plan)

    def _plan(self) -> ClassPlan:
        return ClassPlan(self._class_record.read(), self._lists)

    def _keep_or_clear(self, action: PageAction, plan: ClassPlan) -> None:
        store, router, chosen, list_id = (
            self._kept.store,
            self._router,
            plan.word_list,
            plan.record.list_id,
        )
        match action:
            case ExportList() if chosen:
                rows = [("Word", "Clue"), *chosen.entries]
                self._effects.append(Download(f"{chosen.title}.csv", csv_text(rows)))
            case ShareList():
                router.dialog = self._link_to("Share this list", [self._lists.PREFIX + list_id])
            case DeleteList():
                router.dialog = Confirm(
                    router, "Delete this list?", lambda: self._lists.delete(list_id)
                )
            case Bookmark():
                keys = [self._lists.PREFIX + each for each in self._lists.all()]
                keys = [self._class_record.key, self._kept.settings.key, *keys]
                router.dialog = self._link_to("Your link to bookmark", keys)
            case Wipe():
                question = "Delete every game, list, name, report and setting here?"
                router.dialog = Confirm(router, question, store.wipe)
            case _:
                self._notes.handle(action)

    def _link_to(self, title: str, keys: list[str]) -> KeepLink:
        texts = self._kept.store.texts
        records = {key: texts[key] for key in keys if key in texts}
        return KeepLink(self._address, title, records, self._class_record.key in keys)

    def draw(self) -> Frame:
        plan = self._plan()
        rooms = self._kept.class_rooms.readable().items()
        unfinished = {id: each for id, each in rooms if each.numbers_given and not each.is_reported}
        page = div(id="teachers", class_="page teachers")[
            page_head(TITLE),
            self._notes.draw(),
            self._words(plan),
            div(class_="ways")[
                ways.practise(plan, self._opened),
                ways.projector(plan, self._opened),
                ways.live_class(plan, unfinished),
                ways.on_paper(),
            ],
            div(class_="ways")[self._roll.draw(plan), self._reports(), self._keeping(plan)],
        ]
        return Frame("teachers", TITLE, page)

    def _words(self, plan: ClassPlan) -> Element:
        chosen, key, own = plan.word_list, plan.record.list_id, self._lists.all()
        labels = {"": "No list: our own words"} | {
            each: found.title if each in own else f"Beginners: {found.title}"
            for each, found in all_lists(self._lists).items()
        }
        return section(class_="paper your-words")[
            div(class_="stack-of-fields")[
                h2["Your words"],
                menu("plan list", labels, key, "Word list"),
                chosen and _about_list(chosen),
            ],
            div(class_="stack-of-fields")[
                control("new-list", "go edit-list", not own and "primary")[
                    "Paste or open a new list"
                ],
                chosen
                and div(class_="tile-buttons")[
                    control("edit-list", f"go edit-list={key}")["Edit"],
                    control("export-list", "export-list")["Export"],
                    key in own
                    and [
                        control("share-list", "share-list")["Share"],
                        control("delete-list", "delete-list")["Delete"],
                    ],
                ],
            ],
        ]

    def _reports(self) -> Element:
        reports = self._kept.reports.latest_first()
        shown = reports if "reports" in self._opened else dict([*reports.items()][:MOST_REPORTS])
        return section(class_="paper")[
            h2["Reports"],
            report_links(shown)
            if reports
            else p(class_="help")["Open a pupil’s slip, or paste many, to see who needs help."],
            len(shown) < len(reports) and control("older", "more-settings reports")["Older ones"],
            control("collect", "go collect")["Collect results"],
        ]

    def _keeping(self, plan: ClassPlan) -> Element:
        has_any = bool(self._lists.all() or plan.record.roll.strip())
        return section(class_="paper")[
            h2["On this machine"],
            has_any and where_lists_are_kept(self._device),
            div(class_="menu")[
                control("bookmark", "bookmark")["Link to bookmark"],
                control("wipe", "wipe")["Clear this machine"],
            ],
            p(class_="help")[
                "Lists, names and reports stay here. If this machine is wiped at log-out, "
                "bookmark your link."
            ],
        ]


def _about_list(chosen: WordList) -> Node:
    named = enumerate(chosen.entries[:MOST_NAMED])
    words = [[n > 0 and ", ", verbatim[word]] for n, (word, _) in named]
    more = "…" * (len(chosen.entries) > MOST_NAMED)
    return p(class_="help")[f"{count(len(chosen.entries), 'word')}: ", words, more]
