"""Takes a file or a link in, says what that did, and asks about whatever differs."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from game.app.actions import PageAction
from game.app.links import LONGEST_PACKED
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.backups import read_backup
from game.app.storage.merging import Conflict, Merge
from game.app.storage.merging_games import as_backup
from game.core.errors import BadSave
from game.core.packing import unpack
from game.core.phrases import listing
from game.pages.link_file import link_in
from game.widgets.controls import choices, control
from game.widgets.dialogs import sheet
from game.widgets.html import Element, bdi, div, h3, p, strong

LONGEST_PREVIEW = 110


class Side(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"


class ChooseSide(PageAction, verb="side"):
    conflict: int
    side: Side


class Settle(PageAction, verb="settle"):
    pass


class Import(PageAction, verb="import"):
    data: bytes


class Importer:
    def __init__(self, merge: Callable[[Mapping[str, str], bool], Merge], router: Router) -> None:
        """`merge` takes a backup, and whether that is only one game's file."""
        self._merge = merge
        self._router = router

    def handle(self, action: PageAction) -> None:
        if not isinstance(action, Import):
            return
        if link := link_in(action.data):
            self._router.go(link)
        else:
            backup = read_backup(action.data)
            stored = as_backup(action.data) if backup is None else backup
            self._conclude(self._merge(stored, backup is None), "file")

    def restore(self, packed: str) -> None:
        """From a link."""
        if not (backup := read_backup((unpack(packed, LONGEST_PACKED) or "").encode())):
            raise BadSave("This link is damaged, or was cut short, so nothing was restored.")
        self._conclude(self._merge(backup, False), "link")

    def _conclude(self, merge: Merge, source: str) -> None:
        if merge.conflicts:
            self._router.dialog = Differences(merge, self._router, source)
        else:
            self._router.report_saved(merge.report or "All of that is here already.")


class Differences(Screen):
    """Closing it keeps what is here."""

    def __init__(self, merge: Merge, router: Router, source: str) -> None:
        self._merge = merge
        self._router = router
        self._source = source
        self._sides = [Side.MINE] * len(merge.conflicts)

    def handle(self, action: PageAction) -> None:
        match action:
            case ChooseSide(number, side) if 0 <= number < len(self._sides):
                self._sides[number] = side
            case Settle():
                self._settle()

    def _settle(self) -> None:
        subjects: dict[Side, list[str]] = {side: [] for side in Side}
        for conflict, side in zip(self._merge.conflicts, self._sides, strict=True):
            change = {Side.THEIRS: conflict.take_theirs, Side.BOTH: conflict.keep_both}.get(side)
            subjects[side if change else Side.MINE].append(conflict.subject)
            if change:
                change()
        verbs = {
            Side.THEIRS: "Replaced",
            Side.BOTH: "Kept both versions of",
            Side.MINE: "Didn’t change",
        }
        told = (
            f"{verb} {listing(subjects[side])}." for side, verb in verbs.items() if subjects[side]
        )
        self._router.dialog = None
        self._router.report_saved(" ".join(filter(None, (self._merge.report, *told))))

    def draw(self) -> Frame:
        body = [
            p[
                self._merge.is_saved and f"{self._merge.report} ",
                f"The {self._source} and this device differ. Which do you want?",
            ],
            (self._row(number, each) for number, each in enumerate(self._merge.conflicts)),
        ]
        done = control("settle", "settle", "primary", focus=True)["Done"]
        return Frame("", "", sheet("differences", "Two versions", body, done, close="close"))

    def _row(self, number: int, conflict: Conflict) -> Element:
        source, title = self._source, conflict.subject[0].upper() + conflict.subject[1:]
        labels = {Side.MINE.value: "Keep mine", Side.THEIRS.value: f"Use the {source}’s"}
        labels |= {Side.BOTH.value: "Both"} if conflict.keep_both else {}
        return div(class_="stack-of-fields")[
            h3[title],
            p(class_="help")[strong["Here: "], bdi[_short(conflict.mine)]],
            p(class_="help")[strong[f"In the {source}: "], bdi[_short(conflict.theirs)]],
            choices(f"side-{number}", f"side {number}", labels, self._sides[number], title),
        ]


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_PREVIEW else f"{text[:LONGEST_PREVIEW]}…"
