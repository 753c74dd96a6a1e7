"""The dialogs that hand out a link: a deal for a friend, and a table for a blog."""

from htpy import Attribute, Element, Node, a, div, h3, iframe, img, input, p, progress

from game.app.actions import PageAction
from game.app.downloads import Downloads
from game.app.links import Link, link_to
from game.app.screen import TITLE, Frame, Screen
from game.core.english import tally, win
from game.core.match import Match
from game.core.names import Grammar, Name, is_reader
from game.core.seats import without_guests
from game.pages.addresses import PublicAddress
from game.pages.daily import daily_date
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.dialogs import sheet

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


def copy_row(id: str, text: str, title: str, **marks: Attribute) -> Element:
    return div(class_="copy-row")[
        input(id=id, type="text", value=text, readonly=True, aria_label=title, **marks),
        control(f"copy-{id}", f"copy {text}", "primary", label=f"Copy: {title}")["Copy"],
    ]


def qr_picture(downloads: Downloads, address: str) -> Node:
    if len(address) > qr.LONGEST_QR_TEXT:
        return p(id="no-qr", class_="invitation")["This is too long for a QR code. Use the link."]
    if downloads.has([qr.LIBRARY]):
        return qr.qr_code(address)
    problem = downloads.problem([qr.LIBRARY])
    return p[f"There is no QR code. {problem}"] if problem else progress(aria_label="Loading")


class ShareDeal(Screen):
    def __init__(self, address: PublicAddress, downloads: Downloads, match: Match) -> None:
        self._address = address
        self._downloads = downloads
        self._match = match
        downloads.request([qr.LIBRARY])

    def handle(self, action: PageAction) -> None:
        self._address.handle(action)

    def draw(self) -> Frame:
        match = self._match
        address = self._address.of(link_to(match)._replace(seed=match.seed))
        body = [
            self._address.form(),
            match.outcome
            and [h3["Your result"], copy_row("summary", self._summary(address), "Result")],
            h3["The same deal for a friend"],
            copy_row("link", address, "Link"),
            qr_picture(self._downloads, address),
        ]
        return Frame("", "", sheet("share", "Share this deal", body, close="close"))

    def _summary(self, address: str) -> str:
        match = self._match
        assert match.outcome
        names = [Name("I", Grammar.READER) if is_reader(name) else name for name in match.names]
        verdict = win([names[seat] for seat in match.outcome.winners])
        deal = f", daily deal {date}" if (date := daily_date(match)) else ""
        scores = tally(["me" if is_reader(name) else name for name in names], match.scores)
        return f"{match.game.title}{deal}: {verdict} ({scores}) {address}"


class Embed(Screen):
    def __init__(self, address: PublicAddress, link: Link) -> None:
        self._address = address
        self._link = link._replace(seed=None, speed="", match="")
        link.game.advise(link.game.with_defaults(link.options), without_guests(link.players))

    def handle(self, action: PageAction) -> None:
        self._address.handle(action)

    def draw(self) -> Frame:
        game = self._link.game
        framed, title = self._link._replace(embed=True), f"Play {game.title} at {TITLE}"
        frame = frame_snippet(self._address.of(framed), title, TABLE_HEIGHT)
        address = self._address.of(self._link._replace(embed=False))
        picture = a(href=address)[
            img(
                src=f"{self._address.folder}{game.id}.png",
                alt=title,
                width=600,
                height=315,
                style="max-width:100%;height:auto",
            )
        ]
        body = div(class_="parts halves")[
            div[
                self._address.form(),
                h3["Paste this into your post"],
                copy_row("snippet", frame, "Frame"),
                p(class_="help")["Readers download the game only if they tap it."],
                h3["If your blog removes frames"],
                copy_row("picture", str(picture), "Picture with a link"),
                h3["If it takes no HTML at all"],
                copy_row("link", address, "Link"),
                img(class_="preview", src=f"{game.id}.png", alt=title, width=600, height=315),
            ],
            iframe(id="preview", class_="preview", src=f"{game.id}.html#{framed}", title="Preview"),
        ]
        return Frame("", "", sheet("embedding", f"Embed {game.title}", body, close="close"))
