"""“Ready for the plane”: whether everything is on this device, and will stay there."""

from game.app import actions as a
from game.app.actions import PageAction
from game.app.device import Device, Tab
from game.app.effects import Effects, Offline
from game.app.screen import Frame, Screen
from game.widgets.dialogs import sheet
from game.widgets.html import p, progress, strong

SECONDS_BETWEEN_CHECKS = 1.5
_STATES = {
    "checking": ("Checking…", ""),
    "saving": ("Saving the games on this device…", "Stay online for a moment."),
    "kept": (
        "Ready. Every game and word list is on this device.",
        "The browser has promised to keep them.",
    ),
    "ready": (
        "Ready. Every game and word list is on this device.",
        "The browser may clear them if space runs short. Installing Card Parlor as an app, "
        "from the browser’s menu, makes that less likely.",
    ),
    "failed": ("Not ready: some files could not be saved.", "Connect, and open this again."),
    "impossible": (
        "Here the games work only online.",
        "Browsers keep a site for offline use only from an https address, in its own tab, "
        "and outside private windows.",
    ),
}
_HOME_SCREEN = (
    "Safari erases a site after seven days without a visit, on a Mac too. To stop that, tap Share "
    "and then Add to Home Screen or Add to Dock, and open it there once while online. The app "
    "starts empty: bring your games with “Export everything”, under “Your games”."
)


class OfflineState(PageAction, verb="offline"):
    state: str


class OfflineCheck(Screen):
    def __init__(self, effects: Effects, tab: Tab, device: Device) -> None:
        self._effects = effects
        self._tab = tab
        self._device = device
        self._state = "checking"
        self._next_check: float | None = None
        effects.append(Offline("keep"))

    def handle(self, action: PageAction) -> None:
        match action:
            case OfflineState(state) if state in _STATES:
                self._state = state
                self._next_check = (
                    self._tab.now + SECONDS_BETWEEN_CHECKS if state == "saving" else None
                )
            case a.Tick():
                self._next_check = None
                self._effects.append(Offline("check"))

    def draw(self) -> Frame:
        headline, detail = _STATES[self._state]
        body = [
            p(id="plane-state", role="status")[strong[headline], " ", detail],
            self._state in ("checking", "saving") and progress(aria_label="Saving"),
            p(class_="invitation" if self._device.is_safari else "help")[_HOME_SCREEN],
        ]
        content = sheet("plane", "Ready for the plane", body, close="close")
        return Frame("", "", content, self._next_check)
