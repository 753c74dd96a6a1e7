"""What takes the room in storage, and moving past years' reports out to a file."""

import math
import time

from game.app.actions import PageAction
from game.app.effects import Effects
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage import games
from game.app.storage.backups import backup_file
from game.app.storage.kept import Kept
from game.app.storage.usage import usage
from game.classroom.records.book import Book
from game.core.english import count
from game.pages.confirm import Confirm
from game.widgets.controls import control
from game.widgets.forms import choice_field, page_head
from game.widgets.html import Node, div, h2, p, section, table, tbody, td, th, tr

TITLE = "Make room"
NEW_YEARS = {1: "January", 8: "August"}
"""School years begin after one or the other, by hemisphere."""
EVERYTHING = "9999-12"


class ChooseCut(PageAction, verb="cut-off"):
    value: str


class MoveOut(PageAction, verb="move-out"):
    pass


class SpacePage(Screen):
    def __init__(self, book: Book, kept: Kept, router: Router, effects: Effects) -> None:
        self._book = book
        self._kept = kept
        self._router = router
        self._effects = effects
        self._chosen = ""

    def handle(self, action: PageAction) -> None:
        match action:
            case ChooseCut(month):
                self._chosen = month
            case MoveOut() if self._cuts():
                self._export(self._cut)

    def _export(self, cut: str) -> None:
        book = self._book
        book.store.refresh_all()
        ids = self._before(cut)
        written = {id: book.attempts.keys_of(id) for id in ids}
        keys = [key for id in book.classes.ids() for key in book.classes.keys_of(id)]
        for id in ids:
            keys += [*book.assignments.keys_of(id), *written[id], games.PREFIX + id]
        texts, name = book.store.texts, "all" if cut == EVERYTHING else f"before-{cut}"
        file = backup_file(f"reports-{name}", {key: texts[key] for key in keys if key in texts})
        self._effects.append(file)
        self._router.dialog = Confirm(
            self._router,
            f"Remove {count(len(ids), 'report')} from this browser?",
            lambda: self._remove(written),
            "Remove",
            f"First check that “{file.name}” is among your downloads. "
            "“Restore a backup” brings them back from it.",
        )

    def _remove(self, written: dict[str, list[str]]) -> None:
        """Not one that has had a result since the file was made."""
        book = self._book
        book.attempts.catch_up()
        ids = [id for id, keys in written.items() if book.attempts.keys_of(id) == keys]
        for id in ids:
            book.delete_report(id)
        self._router.notice = f"Removed {count(len(ids), 'report')}."

    def _before(self, cut: str) -> list[str]:
        return [id for id, each in self._book.assignments.all().items() if _month(each.time) < cut]

    def _cuts(self) -> dict[str, str]:
        """Each start of a year that has more work before it than the last. The earliest first."""
        months = sorted(_month(each.time) for each in self._book.assignments.all().values())
        cuts: dict[int, tuple[str, str]] = {}
        for year in sorted({int(month[:4]) + later for month in months for later in (0, 1)}):
            for number, name in NEW_YEARS.items():
                if (cut := f"{year}-{number:02}") <= _month(self._book.now):
                    earlier = sum(month < cut for month in months)
                    cuts.setdefault(earlier, (cut, f"Before {name} {year}"))
        cuts.setdefault(len(months), (EVERYTHING, "All of them"))
        return {cut: f"{text} ({count(n, 'report')})" for n, (cut, text) in cuts.items() if n}

    @property
    def _cut(self) -> str:
        cuts = self._cuts()
        return self._chosen if self._chosen in cuts else next(iter(cuts))

    def draw(self) -> Frame:
        store = self._book.store
        used = min(100, math.ceil(100 * store.size_under() / self._kept.room))
        rows = (
            tr[th(scope="row")[name.capitalize()], td[f"{share}%" if share else "under 1%"]]
            for name, share in usage(store)
        )
        page = div(id="space", class_="page columns")[
            page_head(TITLE, "go teachers", "Back to the teachers’ page"),
            section(class_="paper")[
                h2[f"Storage is about {used}% full"],
                p["Of what is stored:"],
                table(id="usage", class_="figures")[tbody[rows]],
                control("open-saves", "go saves")["Your games"],
            ],
            section(class_="paper")[h2["Past years"], self._past_years()],
        ]
        return Frame("space", TITLE, page)

    def _past_years(self) -> Node:
        if not (cuts := self._cuts()):
            return p["There are no reports to move out."]
        return [
            p["Move old reports out to a file. Your classes and lists stay here."],
            choice_field("cut-off", "Reports", cuts, self._cut, in_a_row=False),
            control("move-out", "move-out", "primary")["Export, then remove"],
        ]


def _month(wall_time: int) -> str:
    return "{:04}-{:02}".format(*time.gmtime(wall_time)[:2])
