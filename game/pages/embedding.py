"""The dialog that gives a blogger a table for a post."""

from collections.abc import Callable
from enum import StrEnum

from game.app.actions import PageAction
from game.app.links import Link, quick_link
from game.app.screen import TITLE, Frame, Screen
from game.core.game import Game
from game.core.offers import PuzzleOffer
from game.core.seats import without_guests
from game.pages.addresses import PublicAddress
from game.pages.sharing import copy_row
from game.widgets.controls import control, flag
from game.widgets.dialogs import sheet
from game.widgets.html import Node, a, div, h3, iframe, img, p

TABLE_HEIGHT, PUZZLE_HEIGHT = 640, 420
PUZZLE_POSTER = "puzzle.html"


def frame_snippet(address: str, title: str, height: int) -> str:
    frame = iframe(
        src=address,
        title=title,
        width="100%",
        height=height,
        style="max-width:800px;border:0;border-radius:12px",
        loading="lazy",
        allow="fullscreen",
    )
    return str(frame)


def puzzle_snippet(address: PublicAddress, game: Game, link: str) -> str:
    source = f"{address.folder}{PUZZLE_POSTER}#{link}&embed=1"
    return frame_snippet(source, f"{game.title} puzzle at {TITLE}", PUZZLE_HEIGHT)


def puzzle_preview(link: str) -> Node:
    source = f"{PUZZLE_POSTER}#{link}&embed=1"
    return iframe(id="puzzle-preview", class_="preview short", src=source, title="Preview")


class Kind(StrEnum):
    DEAL = "deal"
    TABLE = "table"
    QUICK = "quick"
    DAILY = "daily"
    POSITION = "position"


_LABELS = {
    Kind.DEAL: ("This deal", "Every reader starts with the cards that you did."),
    Kind.TABLE: ("This table", "These seats and options, with new cards for every reader."),
    Kind.QUICK: ("A quick game", "A few minutes against a bot."),
    Kind.DAILY: ("Today’s puzzle", "It changes by itself every day."),
    Kind.POSITION: ("This position", ""),
}


class ChooseEmbed(PageAction, verb="embed-as"):
    kind: Kind


class Embed(Screen):
    def __init__(
        self, address: PublicAddress, link: Link, make_puzzle: Callable[[], None] | None = None
    ) -> None:
        """A link with a seed is a deal in play."""
        game, options = link.game, link.game.with_defaults(link.options)
        game.advise(options, without_guests(link.players))
        self._address = address
        self._link = link._replace(speed="", match="")
        self._make_puzzle = make_puzzle
        offered = {
            Kind.DEAL: link.seed is not None,
            Kind.POSITION: make_puzzle,
            Kind.QUICK: True,
            Kind.TABLE: True,
            Kind.DAILY: game.offer(PuzzleOffer),
        }
        self._kinds = [kind for kind, able in offered.items() if able]
        is_untouched = link.bare == Link(game).bare
        self._kind = Kind.DEAL if offered[Kind.DEAL] else Kind.QUICK if is_untouched else Kind.TABLE

    def handle(self, action: PageAction) -> None:
        match action:
            case ChooseEmbed(Kind.POSITION) if self._make_puzzle:
                self._make_puzzle()
            case ChooseEmbed(kind) if kind in self._kinds:
                self._kind = kind
            case _:
                self._address.handle(action)

    def draw(self) -> Frame:
        game, folder = self._link.game, self._address.folder
        title, link = f"Play {game.title} at {TITLE}", self._chosen_link()
        if self._kind is Kind.DAILY:
            daily = f"puzzle={game.id}"
            snippet, address = (
                puzzle_snippet(self._address, game, daily),
                f"{folder}{game.id}.html#{daily}",
            )
            preview = puzzle_preview(daily)
        else:
            framed, address = (
                link._replace(embed=True),
                self._address.of(link._replace(embed=False)),
            )
            snippet = frame_snippet(self._address.of(framed), title, TABLE_HEIGHT)
            preview = iframe(
                id="preview", class_="preview", src=f"{game.id}.html#{framed}", title="Preview"
            )
        picture = a(href=address)[
            img(
                src=f"{folder}{game.id}.png",
                alt=title,
                width=600,
                height=315,
                style="max-width:100%;height:auto",
            )
        ]
        body = div(class_="parts halves")[
            div[
                self._choices(),
                self._address.form(),
                h3["Paste this into your post"],
                copy_row("snippet", snippet, "Frame"),
                p(class_="help")["Readers download the game only if they tap it."],
                h3["If your blog removes frames"],
                copy_row("picture", str(picture), "Picture with a link"),
                h3["If it takes no HTML at all"],
                copy_row("link", address, "Link"),
                img(class_="preview", src=f"{game.id}.png", alt=title, width=600, height=315),
            ],
            preview,
        ]
        return Frame("", "", sheet("embedding", f"Embed {game.title}", body, close="close"))

    def _chosen_link(self) -> Link:
        if self._kind is Kind.QUICK:
            return quick_link(self._link.game)
        return self._link if self._kind is Kind.DEAL else self._link._replace(seed=None)

    def _choices(self) -> Node:
        buttons = (
            control(f"embed-{kind}", f"embed-as {kind}", aria_pressed=flag(kind is self._kind))[
                _LABELS[kind][0]
            ]
            for kind in self._kinds
        )
        return [
            div(class_="choices wrapping", role="group", aria_label="What to embed")[buttons],
            p(class_="help")[_LABELS[self._kind][1]],
        ]
