"""The dialog that hands a friend a deal."""

from game.app.actions import PageAction
from game.app.downloads import Downloads
from game.app.links import link_to
from game.app.screen import Frame, Screen
from game.core.match import Match
from game.core.names import Grammar, Name, is_reader
from game.core.phrases import tally, win
from game.pages.addresses import PublicAddress
from game.pages.daily import daily_date
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.html import Attribute, Element, Node, div, h3, input, p, progress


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
