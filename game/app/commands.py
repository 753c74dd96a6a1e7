"""Actions that need only the services. Each carries itself out, and no screen hears of it."""

from game.app.actions import PageAction
from game.app.effects import Copy, Offline, Print, Speak
from game.app.links import quick_link, read_fields, read_link
from game.app.services import Services
from game.catalog import find_game


class Command(PageAction):
    """A feature declares its own beside the controls that send them."""

    def run(self, s: Services) -> None:
        raise NotImplementedError


class Go(Command, verb="go"):
    link: str

    def run(self, s: Services) -> None:
        s.router.go(self.link)


class Start(Command, verb="start"):
    """A new game, even if the link has one in progress."""

    link: str

    def run(self, s: Services) -> None:
        if "game" in (fields := read_fields(self.link)):
            s.new_games.start(read_link(fields)[0])


class StartQuick(Command, verb="start-quick"):
    """It names no bot, since the lobby is drawn before the player's results are read."""

    game_id: str

    def run(self, s: Services) -> None:
        s.new_games.start_fitted(quick_link(find_game(self.game_id)))


class CopyText(Command, verb="copy"):
    text: str

    def run(self, s: Services) -> None:
        s.effects.append(Copy(self.text))


class SpeakWord(Command, verb="speak"):
    language: str
    word: str

    def run(self, s: Services) -> None:
        s.effects.append(Speak(self.word, self.language))


class PrintPage(Command, verb="print"):
    def run(self, s: Services) -> None:
        s.effects.append(Print())


class ApplyUpdate(Command, verb="update"):
    def run(self, s: Services) -> None:
        s.effects.append(Offline("update"))
