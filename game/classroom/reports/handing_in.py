"""Shows a pupil their slip, as a link and as a QR code."""

from game.app.actions import PageAction
from game.app.services import Services
from game.classroom.records.marks import Slip
from game.classroom.reports.slips import slip_link
from game.core.messages import msg
from game.pages.addresses import PublicAddress
from game.pages.sharing import copy_row, qr_picture
from game.widgets import qr
from game.widgets.controls import control
from game.widgets.html import Node, details, p, summary


class ShowQr(PageAction, verb="slip-qr"):
    pass


class HandIn:
    def __init__(self, s: Services) -> None:
        self._address = PublicAddress(s)
        self._downloads = s.downloads
        self._is_asked_for = False
        s.downloads.request([qr.LIBRARY])

    def handle(self, action: PageAction) -> None:
        if isinstance(action, ShowQr):
            self._is_asked_for = True

    def hide_qr(self) -> None:
        """Drawing one is slow, so it waits while the slip is changing."""
        self._is_asked_for = False

    def draw_earlier(self, slip: Slip) -> Node:
        return details[
            summary[msg("Didn’t send your first slip?")],
            copy_row("first-slip", self._address_of(slip), msg("Your first slip")),
        ]

    def _address_of(self, slip: Slip) -> str:
        return f"{self._address.folder}#{slip_link(slip)}"

    def draw(self, slip: Slip, with_qr: bool = True) -> Node:
        address = self._address_of(slip)
        return [
            p[msg("Send your teacher this link, or let them scan it.")],
            copy_row("slip", address, msg("Your result slip"), data_slip=True),
            qr_picture(self._downloads, address)
            if with_qr or self._is_asked_for
            else control("slip-qr", "slip-qr")[msg("Show it as a QR code")],
        ]
