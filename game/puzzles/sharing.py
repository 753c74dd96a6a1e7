"""The dialogs that hand out a puzzle: one that exists, and one made from a table."""

from game.app import actions
from game.app.device import Tab
from game.app.screen import Frame, Screen
from game.pages.addresses import PublicAddress
from game.pages.embedding import puzzle_preview, puzzle_snippet
from game.pages.sharing import copy_row
from game.puzzles.actions import TypeCaption
from game.puzzles.links import LONGEST_CAPTION, PuzzleLink, tidy_caption
from game.puzzles.solving import Solving
from game.widgets.dialogs import sheet
from game.widgets.forms import text_field
from game.widgets.html import Node, a, div, h3, p, progress, strong


def _ways_to_share(address: PublicAddress, link: PuzzleLink, *above: Node) -> Node:
    link = link._replace(embed=False)
    return div(class_="parts halves")[
        div[
            above,
            address.form(),
            h3["A link"],
            copy_row("link", address.of(link), "Link"),
            h3["For your post"],
            copy_row("snippet", puzzle_snippet(address, link.game, str(link)), "Frame"),
            link.day is not None
            and [
                h3["One that always shows today’s"],
                copy_row(
                    "snippet-today",
                    puzzle_snippet(address, link.game, str(PuzzleLink(link.game))),
                    "Daily frame",
                ),
            ],
            p(class_="help")[
                "It holds no names and no hidden cards. ",
                a(id="try-it", href=address.here(link), target="_blank")["Try it in a new tab"],
            ],
        ],
        puzzle_preview(str(link)),
    ]


class SharePuzzle(Screen):
    def __init__(self, address: PublicAddress, link: PuzzleLink) -> None:
        self._address = address
        self._link = link

    def handle(self, action: actions.PageAction) -> None:
        self._address.handle(action)

    def draw(self) -> Frame:
        body = _ways_to_share(self._address, self._link)
        return Frame("", "", sheet("share", "Share this puzzle", body, close="close"))


class NewPuzzle(Screen):
    def __init__(
        self, address: PublicAddress, link: PuzzleLink, solving: Solving, tab: Tab
    ) -> None:
        self._address = address
        self._link = link
        self._solving = solving
        self._tab = tab
        self._typed = ""

    @property
    def is_thinking(self) -> bool:
        return self._solving.has_work

    def handle(self, action: actions.PageAction) -> None:
        match action:
            case actions.Tick():
                self._solving.step()
            case TypeCaption(text):
                self._typed = text[:LONGEST_CAPTION]
            case _:
                self._address.handle(action)

    def draw(self) -> Frame:
        wake_time = self._tab.now if self._solving.has_work else None
        return Frame(
            "", "", sheet("maker", "Make a puzzle", self._body(), close="close"), wake_time
        )

    def _body(self) -> Node:
        if problem := self._solving.problem:
            return p(id="problem", role="alert")[f"{problem} Try another moment of the game."]
        if not (puzzle := self._solving.puzzle):
            return [p(role="status")["Finding par…"], progress(aria_label="Solving")]
        title = "A caption, if you like"
        return _ways_to_share(
            self._address,
            self._link._replace(caption=tidy_caption(self._typed)),
            p(id="par", class_="invitation", role="status")[
                puzzle.kind.aim(puzzle.position),
                strong[f" Par is {puzzle.kind.par_text(puzzle.par)}."],
            ],
            text_field("caption", self._typed, title, LONGEST_CAPTION, placeholder=title),
        )
