"""“For teachers”: a list, a game, and then the projector or the pupils' devices."""

from htpy import Element, Node, a, div, h2, li, p, section, strong, ul

from game.app.actions import ChooseOption, PageAction
from game.app.device import Device
from game.app.effects import Download, Effects
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField
from game.app.storage.kept import Kept
from game.app.storage.lists import WordList
from game.classroom.class_plan import ClassPlan
from game.classroom.keeping import KeepLink, where_lists_are_kept
from game.classroom.list_editor import unplayable_note
from game.classroom.lists import all_lists, class_games, unplayable
from game.classroom.spreadsheets import csv_text
from game.core.english import count
from game.core.errors import ParlorError
from game.core.game import LEVELS
from game.pages.addresses import PublicAddress
from game.pages.confirm import Confirm
from game.pages.storage_notes import StorageNotes
from game.widgets.controls import control
from game.widgets.forms import choice_field, menu, option_field, page_head, switch, text_area
from game.widgets.verbatim import verbatim

TITLE = "For teachers"
MOST_NAMED = 8


class Plan(PageAction, verb="plan"):
    field: ClassField
    value: str


class TypeRoll(PageAction, verb="roll"):
    value: str


class MixTeams(PageAction, verb="mix"):
    pass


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

    def handle(self, action: PageAction) -> None:
        record, plan = self._class_record, self._plan()
        match action:
            case Plan(field, value):
                record.change(field, value)
            case ChooseOption(name, value) if name in plan.offer.choices:
                record.choose_option(plan.game.id, name, plan.game.option(name).check(value))
            case TypeRoll(text):
                record.change(ClassField.ROLL, text)
            case MixTeams():
                record.change(ClassField.MIX, str(self._new_games.new_seed()))
            case Project():
                teams = {team: ", ".join(pupils) for team, pupils in plan.teams.items()}
                self._new_games.start(plan.projector_link(), list(teams), teams=teams)
            case HandOut():
                if plan.record.seed is None:
                    record.change(ClassField.SEED, str(self._new_games.new_seed()))
                plan.pupils_match()  # A list that can't be played is refused here, on this page.
                self._router.go("pupils")
            case _:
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
                question = "Delete every game, list, name and setting here?"
                router.dialog = Confirm(router, question, store.wipe)
            case _:
                self._notes.handle(action)

    def _link_to(self, title: str, keys: list[str]) -> KeepLink:
        texts = self._kept.store.texts
        records = {key: texts[key] for key in keys if key in texts}
        return KeepLink(self._address, title, records, self._class_record.key in keys)

    def draw(self) -> Frame:
        plan = self._plan()
        page = div(id="teachers", class_="page columns")[
            page_head(TITLE),
            self._notes.draw(),
            div(class_="column")[self._words(plan), _game(plan)],
            div(class_="column")[_projector(plan), _devices(plan), _more()],
        ]
        return Frame("teachers", TITLE, page)

    def _words(self, plan: ClassPlan) -> Element:
        chosen, key, own = plan.word_list, plan.record.list_id, self._lists.all()
        labels = {"": "No list: our own words"} | {
            each: found.title if each in own else f"Beginners: {found.title}"
            for each, found in all_lists(self._lists).items()
        }
        return section(class_="paper")[
            h2["1. Your words"],
            control("new-list", "go edit-list", not own and "primary")["Paste or open a new list"],
            menu("plan list", labels, key, "Word list"),
            chosen and _about_list(plan, chosen),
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
            bool(own or plan.record.roll.strip()) and where_lists_are_kept(self._device),
        ]


def _about_list(plan: ClassPlan, chosen: WordList) -> Node:
    words = ", ".join(word for word, _ in chosen.entries[:MOST_NAMED])
    return [
        p(class_="help")[f"{count(len(chosen.entries), 'word')}: ", verbatim[words], "…"],
        unplayable_note(plan.game.title, unplayable(chosen, plan.game, plan.chosen_options)),
    ]


def _game(plan: ClassPlan) -> Element:
    titles = {game.id: game.title for game in class_games()}
    try:
        options = plan.options
    except ParlorError as error:
        return section(class_="paper")[h2["2. The game"], p(role="alert")[str(error)]]
    return section(class_="paper")[
        h2["2. The game"],
        choice_field("plan game", "Game", titles, plan.game.id, p(class_="help")[plan.game.pitch]),
        (option_field(each, options) for each in plan.shown_options),
    ]


def _projector(plan: ClassPlan) -> Element:
    counts = {"1": "The class against a bot"} if plan.offer.class_against_bot else {}
    counts |= {str(number): f"{number} teams" for number in plan.game.players}
    teams = (
        li(data_seat=seat)[strong[team], " ", verbatim[", ".join(members)]]
        for seat, (team, members) in enumerate(plan.teams.items())
    )
    title = "The class’s names, one a line (optional)"
    return section(class_="paper")[
        h2["3. On the projector"],
        menu("plan teams", counts, str(plan.team_count), "Teams"),
        text_area("roll", plan.record.roll, title, placeholder=title, rows=3),
        bool(plan.record.roll.strip())
        and [
            ul(id="teams", class_="teams")[teams],
            control("mix", "mix")["Mix the teams again"],
        ],
        control("project", "project", "primary")["Start on the projector"],
    ]


def _devices(plan: ClassPlan) -> Element:
    return section(class_="paper")[
        h2["Or on pupils’ devices"],
        choice_field("plan bot", "The bot", {level: level.title() for level in LEVELS}, plan.bot),
        div(class_="pair")[
            switch("plan hints", "Hints", plan.record.hints),
            switch("plan lock", "Lock settings", plan.record.lock),
        ],
        div(class_="tile-buttons")[
            control("hand-out", "hand-out", "primary")["Link and QR code"],
            control("collect", "go collect")["Collect results"],
        ],
    ]


def _more() -> Element:
    return section(class_="paper")[
        h2["Before and after"],
        div(class_="menu")[
            a(class_="button", href="print-guide.html")["Teacher’s guide"],
            a(class_="button", href="print.html")["Print and play"],
            control("bookmark", "bookmark")["Link to bookmark"],
            control("wipe", "wipe")["Clear this machine"],
        ],
        p(class_="help")[
            "Nothing leaves this device. If it is wiped at log-out, bookmark your link."
        ],
    ]
