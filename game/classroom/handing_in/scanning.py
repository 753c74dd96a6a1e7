"""The teacher's camera, which reads pupils' slips one after another."""

from enum import StrEnum

from game.app.actions import PageAction, StoredElsewhere, Visibility, VisibilityChanged
from game.app.effects import Camera, Sound
from game.app.services import Services
from game.classroom.handing_in.inbox import NO_NAME, Inbox
from game.classroom.records.book import Book
from game.classroom.records.marks import Slip
from game.classroom.reports.slips import find_slips
from game.core.messages import msg
from game.widgets.controls import control
from game.widgets.html import Node, Tag, div, p, section
from game.widgets.verbatim import sentence


class CameraState(StrEnum):
    STARTING = "starting"
    ON = "on"
    MISSING = "missing"
    REFUSED = "refused"
    INSECURE = "insecure"
    FAILED = "failed"
    NO_READER = "no-reader"


_STATUS = {
    CameraState.STARTING: msg("Starting the camera. If the browser asks, choose Allow."),
    CameraState.ON: msg("Hold each pupil’s QR code up to the camera."),
    CameraState.MISSING: msg("This device has no camera. Plug one in, or paste the slips instead."),
    CameraState.REFUSED: msg(
        "The camera wasn’t allowed. Press the icon beside the address, allow “Camera”, "
        "and try again."
    ),
    CameraState.INSECURE: msg(
        "Browsers allow the camera only at an address that starts with https, or on localhost. "
        "Paste the slips instead."
    ),
    CameraState.FAILED: msg("The camera isn’t working. Close any other app that is using it."),
    CameraState.NO_READER: msg("The QR reader couldn’t be fetched. Check your connection."),
}


class Scan(PageAction, verb="scan"):
    pass


class StopScanning(PageAction, verb="stop-scanning"):
    pass


class CameraChanged(PageAction, verb="camera-state"):
    state: CameraState


class Scanned(PageAction, verb="scanned"):
    text: str


class Scanner:
    def __init__(self, s: Services) -> None:
        self.is_open = False
        self._s = s
        self._inbox = Inbox(Book(s.kept))
        self._state = CameraState.STARTING
        self._outcome = ""
        """Of the last code that was read."""
        self._says_unsaved = ""
        """The last outcome that would be untrue once room had been made."""

    def handle(self, action: PageAction) -> None:
        match action:
            case Scan():
                self._start()
            case StopScanning():
                self.stop()
            case VisibilityChanged(Visibility.HIDDEN) if self._is_running:
                self._s.effects.append(Camera(False))
            case VisibilityChanged() if self._is_running:
                self._start()
            case CameraChanged(state):
                self._state, self._outcome = state, ""
            case StoredElsewhere():
                self._inbox.drop_erased()
            case Scanned(text) if self.is_open:
                self._read(text)

    @property
    def _is_running(self) -> bool:
        return self.is_open and self._state in (CameraState.STARTING, CameraState.ON)

    def _start(self) -> None:
        self.is_open, self._state, self._outcome = True, CameraState.STARTING, ""
        self._s.effects.append(Camera(True))

    def stop(self) -> None:
        if self.is_open:
            self.is_open = False
            self._s.effects.append(Camera(False))

    def _read(self, text: str) -> None:
        slips, problems, _ = find_slips(text)
        if slips:
            is_in, self._outcome = self._file(slips[0])
        else:
            no_slip = msg("That QR code isn’t a slip. Pupils get theirs when they finish.")
            is_in, self._outcome = False, problems[0][1] if problems else no_slip
        if self._s.kept.settings.read().sound:
            self._s.effects.append(Sound("coin" if is_in else "wrong"))

    def _file(self, slip: Slip) -> tuple[bool, str]:
        """Whether it is safely in, and what to say."""
        is_new = self._inbox.take(slip)
        if not (arrival := self._inbox.arrivals.get(slip.id)):
            return False, msg("This slip’s pupil has been erased, so it wasn’t kept.")
        name = arrival.name or NO_NAME
        if not arrival.is_saved:
            self._says_unsaved = msg("The slip from {name} couldn’t be saved.", name=name)
            return False, self._says_unsaved
        if is_new:
            return True, msg("{name} has handed in. Next, please!", name=name)
        return True, msg("{name} has already handed this in.", name=name)

    def draw(self) -> Node:
        is_stale = self._outcome == self._says_unsaved and not self._s.kept.store.unsaved
        status = self._outcome if self._outcome and not is_stale else _STATUS[self._state]
        may_retry = not self._is_running and self._state is not CameraState.INSECURE
        camera = section(class_="paper scanner")[
            self._is_running and Tag("video")(id="camera", aria_label=msg("What the camera sees")),
            p(id="scan-status", class_="invitation", role="status")[sentence(status)],
            div(class_="tile-buttons")[
                may_retry and control("scan-again", "scan", "primary")[msg("Try again")],
                control("stop-scanning", "stop-scanning", focus=True)[msg("Done")],
            ],
        ]
        return [camera, self._inbox.draw(msg("Each name gets a tick once its slip is saved."))]

    @property
    def report_ids(self) -> list[str]:
        return [each.assignment_id for each in self._inbox.arrivals.values()]
