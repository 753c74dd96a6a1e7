"""A game that is hosted on this device: its host, its screen, and its save after every move."""

from collections.abc import Callable
from functools import partial

from game.app import actions as a
from game.app.links import Link
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage import games as saved
from game.app.storage.results import Results
from game.app.storage.settings import Preferences
from game.core.host import Host
from game.core.match import Match
from game.core.permissions import Actor
from game.core.seats import people
from game.core.transport import DirectTransport, Transport
from game.table.autosave import Autosave
from game.table.exits import Exits
from game.table.screen import TableScreen


class LocalTable(Screen):
    def __init__(
        self,
        link: Link,
        match: Match,
        preferences: Preferences,
        now: float,
        games: saved.SavedGames,
        router: Router,
        exits: Exits,
        screen_for: Callable[[Transport], TableScreen],
    ) -> None:
        allowed = link.role.permissions
        speed = link.speed or (preferences.speed if allowed.settings else "normal")
        self._router = router
        self._exits = exits
        elapsed = games.summary(link.match).setup.elapsed
        self.host = Host(match, now, speed, elapsed, link.role.follows_lesson)
        self._autosave = Autosave(games, link.match, self.host)
        actor = Actor(
            "local", people(match.seats), allowed._replace(hints=allowed.hints and link.hints)
        )
        self.screen = screen_for(DirectTransport(self.host, actor))
        self.screen.menu.on_hint = self._autosave.note_hint

    @property
    def has_sheet(self) -> bool:
        return self.screen.has_sheet

    @property
    def is_thinking(self) -> bool:
        return self.screen.is_thinking

    def handle(self, action: a.PageAction) -> None:
        if self._autosave.is_overtaken_by(action):
            self._router.notice = "That game was changed in another tab, so it was closed here."
            self._router.go("", replace=True)
            return
        menu, table = self.screen.menu, self.screen.table
        make_puzzle = partial(menu.make_puzzle, table) if menu.may_make_puzzle(table) else None
        self._exits.handle(action, make_puzzle)
        if self._router.destination is None:
            self.screen.handle(action)
            self._autosave.save()

    def uncover(self) -> None:
        self.screen.uncover()

    def draw(self) -> Frame:
        return self.screen.draw()


def is_newcomer(
    link: Link, match: Match, preferences: Preferences, games: saved.SavedGames, results: Results
) -> bool:
    """Whether to offer the lesson: to one person, at their first table of this game."""
    game = match.game
    if (
        not (link.role.is_casual and game.load_lesson)
        or len(people(match.seats)) != 1
        or match.moves
    ):
        return False
    if not preferences.offers_lessons or game.id in preferences.learnt or results.of_game(game.id):
        return False
    return sum(each.game == game.id for each in games.glances()) < 2
