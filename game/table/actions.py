"""What can be pressed at any table, besides the game's own controls."""

from game.app.actions import PageAction
from game.app.commands import Command
from game.app.effects import FullScreen
from game.app.services import Services
from game.app.storage.settings import Setting


class TypeText(PageAction, verb="type"):
    value: str


class AskHint(PageAction, verb="hint"):
    pass


class UndoMove(PageAction, verb="undo"):
    pass


class ReadTable(PageAction, verb="read"):
    pass


class MoveCurtain(PageAction, verb="curtain"):
    seat: int | None


class OpenPanel(PageAction, verb="panel"):
    name: str


class ChooseSpeed(PageAction, verb="speed"):
    speed: str


class ChangeSetting(PageAction, verb="set"):
    setting: Setting
    value: str


class DeclineLesson(PageAction, verb="no-lesson"):
    pass


class TakeLesson(PageAction, verb="lesson"):
    pass


class PlayQuickGame(PageAction, verb="quick"):
    pass


class PlayAgain(PageAction, verb="again"):
    pass


class PlayFullGame(PageAction, verb="full-game"):
    pass


class OpenSharing(PageAction, verb="share"):
    pass


class OpenReview(PageAction, verb="review"):
    pass


class ToggleFullScreen(Command, verb="full-screen"):
    def run(self, s: Services) -> None:
        s.effects.append(FullScreen())


class OpenNewTab(PageAction, verb="new-tab"):
    pass


class Switch(PageAction, verb="switch"):
    """One of the game's own settings."""

    name: str
    value: str


class MakePuzzle(PageAction, verb="make-puzzle"):
    pass
