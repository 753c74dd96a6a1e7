"""A game that is hosted on this device: its host, its screen, and its save after every move."""

from functools import partial

from game.app import actions as a
from game.app.links import Link, link_to
from game.app.screen import Frame, Wrapper
from game.app.services import Services
from game.core.host import Host
from game.core.match import Match
from game.core.messages import msg
from game.core.permissions import Actor
from game.core.seats import people
from game.core.transport import DirectTransport
from game.table.actions import OpenSharing
from game.table.autosave import Autosave
from game.table.exits import take_exit
from game.table.extras import Extras
from game.table.menu import PuzzleMaker
from game.table.screen import TableScreen


class DeviceTable(Wrapper):
    screen: TableScreen

    def __init__(
        self, s: Services, link: Link, match: Match, extras: Extras, puzzle_maker: PuzzleMaker
    ) -> None:
        self._s = s
        self._link = link
        allowed = link.role.permissions
        allowed = allowed._replace(hints=allowed.hints and link.hints)
        speed = link.speed or (s.kept.settings.read().speed if allowed.settings else "normal")
        elapsed = s.kept.games.summary(link.match).setup.elapsed
        self.host = Host(match, s.tab.now, speed, elapsed, link.role.follows_lesson)
        self._autosave = Autosave(s.kept.games, link.match, self.host)
        transport = DirectTransport(self.host, Actor("local", people(match.seats), allowed))
        self.screen = TableScreen(s, link, transport, extras, puzzle_maker=puzzle_maker)
        self.screen.menu.on_hint = self._autosave.note_hint
        self.screen.menu.offers_lesson = link.role.is_casual and _is_newcomer(s, match)

    def handle(self, action: a.PageAction) -> None:
        router = self._s.router
        if self._autosave.is_overtaken_by(action):
            router.notice = msg("That game was changed in another tab, so it was closed here.")
            router.go("", replace=True)
            return
        if self._link.role.is_casual:
            self._share(action)
        take_exit(self._s, self._link, self.host.match, action)
        if router.destination is None:
            self.screen.handle(action)
            self._autosave.save()

    def draw(self) -> Frame:
        return self.screen.draw()

    def _share(self, action: a.PageAction) -> None:
        """The dialogs are imported here, so that a table starts without them."""
        s, match, menu, table = self._s, self.host.match, self.screen.menu, self.screen.table
        if isinstance(action, OpenSharing):
            from game.pages.sharing import ShareDeal

            s.router.dialog = ShareDeal(s, match)
        elif isinstance(action, a.ShowEmbed):
            from game.pages.embedding import Embed

            make_puzzle = partial(menu.make_puzzle, table) if menu.may_make_puzzle(table) else None
            s.router.dialog = Embed(s, link_to(match)._replace(seed=match.seed), make_puzzle)


def _is_newcomer(s: Services, match: Match) -> bool:
    """Whether to offer the lesson: to one person, at their first table of this game."""
    game, kept, preferences = match.game, s.kept, s.kept.settings.read()
    if not game.load_lesson or len(people(match.seats)) != 1 or match.moves:
        return False
    if not preferences.offers_lessons or game.id in preferences.learnt:
        return False
    if kept.results.of_game(game.id):
        return False
    return sum(each.game == game.id for each in kept.games.glances()) < 2
