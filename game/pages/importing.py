"""Takes a file or a link in, says what that did, and asks about whatever differs."""

from enum import StrEnum
from typing import NamedTuple

from game.app.actions import PageAction
from game.app.commands import Command
from game.app.links import LONGEST_PACKED
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.app.storage.backups import read_backup
from game.app.storage.kinds import Conflict
from game.app.storage.merging import Merge, merge_game
from game.core.errors import BadSave
from game.core.messages import Message, msg, sentences, template
from game.core.packing import unpack
from game.core.phrases import listing
from game.pages.link_file import link_in
from game.widgets.controls import choices, control
from game.widgets.dialogs import sheet
from game.widgets.forms import file_button
from game.widgets.html import Element, div, h3, p, strong
from game.widgets.verbatim import verbatim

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


class Source(NamedTuple):
    """How a conflict is worded, by what the backup came in."""

    question: str
    there: str
    take_theirs: str


FILE = Source(
    msg("The file and this device differ. Which do you want?"),
    msg("In the file:"),
    msg("Use the file’s"),
)
LINK = Source(
    msg("The link and this device differ. Which do you want?"),
    msg("In the link:"),
    msg("Use the link’s"),
)
_OUTCOMES = {
    Side.THEIRS: template("Replaced {things}."),
    Side.BOTH: template("Kept both versions of {things}."),
    Side.MINE: template("Didn’t change {things}."),
}


class Import(Command, verb="import"):
    data: bytes

    def run(self, s: Services) -> None:
        if link := link_in(self.data):
            s.router.go(link)
        elif (backup := read_backup(self.data)) is not None:
            _conclude(s, Merge(s.kept, backup), FILE)
        else:
            _conclude(s, merge_game(s.kept, self.data), FILE)


def import_button(text: str, accept: str) -> Element:
    return file_button("import", "import", text, accept)


def restore(s: Services, packed: str) -> None:
    """From a link."""
    if not (backup := read_backup((unpack(packed, LONGEST_PACKED) or "").encode())):
        raise BadSave(msg("This link is damaged, or was cut short, so nothing was restored."))
    _conclude(s, Merge(s.kept, backup), LINK)


def _conclude(s: Services, merge: Merge, source: Source) -> None:
    if merge.conflicts:
        s.router.dialog = Differences(s, merge, source)
    else:
        s.router.report_saved(merge.report or msg("All of that is here already."))


class Differences(Screen):
    """Closing it keeps what is here."""

    def __init__(self, s: Services, merge: Merge, source: Source) -> None:
        self._s = s
        self._merge = merge
        self._source = source
        self._sides = [Side.MINE] * len(merge.conflicts)

    def handle(self, action: PageAction) -> None:
        match action:
            case ChooseSide(number, side) if 0 <= number < len(self._sides):
                self._sides[number] = side
            case Settle():
                self._settle()

    def _settle(self) -> None:
        nouns: dict[Side, list[str]] = {side: [] for side in _OUTCOMES}
        for conflict, side in zip(self._merge.conflicts, self._sides, strict=True):
            change = {Side.THEIRS: conflict.take_theirs, Side.BOTH: conflict.keep_both}.get(side)
            nouns[side if change else Side.MINE].append(conflict.noun)
            if change:
                change()
        told = (Message(_OUTCOMES[side], {"things": listing(n)}) for side, n in nouns.items() if n)
        self._s.router.dialog = None
        self._s.router.report_saved(sentences(self._merge.report, *told))

    def draw(self) -> Frame:
        is_saved = not self._s.kept.store.unsaved
        body = [
            p[sentences(is_saved and self._merge.report, self._source.question)],
            (self._row(number, each) for number, each in enumerate(self._merge.conflicts)),
        ]
        done = control("settle", "settle", "primary", focus=True)[msg("Done")]
        return Frame("", "", sheet("differences", msg("Two versions"), body, done, close="close"))

    def _row(self, number: int, conflict: Conflict) -> Element:
        labels = {Side.MINE.value: msg("Keep mine"), Side.THEIRS.value: self._source.take_theirs}
        if conflict.keep_both:
            labels[Side.BOTH.value] = msg("Both")
        return div(class_="stack-of-fields")[
            h3[conflict.title],
            _preview(msg("Here:"), str(conflict.mine)),
            _preview(self._source.there, str(conflict.theirs)),
            choices(
                f"side-{number}", f"side {number}", labels, self._sides[number], conflict.title
            ),
        ]


def _preview(where: str, text: str) -> Element:
    short = text if len(text) <= LONGEST_PREVIEW else f"{text[:LONGEST_PREVIEW]}…"
    return p(class_="help")[strong[where, " "], verbatim[short]]
