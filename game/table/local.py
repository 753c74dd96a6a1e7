"""A game that is hosted on this device: its host, its screen, and its save after every move."""

from collections.abc import Callable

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
from game.core.saves import is_packed
from game.core.seats import people
from game.core.transport import DirectTransport, Transport
from game.table.exits import Exits
from game.table.screen import TableScreen

SECONDS_BETWEEN_SAVES = 5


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
        self._match_id = link.match
        self._games = games
        self._router = router
        self._exits = exits
        self._setup = games.summary(link.match).setup
        self.host = Host(match, now, speed, self._setup.elapsed, link.role.follows_lesson)
        self._saved = self._progress()
        actor = Actor(
            "local", people(match.seats), allowed._replace(hints=allowed.hints and link.hints)
        )
        self.screen = screen_for(DirectTransport(self.host, actor))

    @property
    def has_sheet(self) -> bool:
        return self.screen.has_sheet

    @property
    def is_thinking(self) -> bool:
        return self.screen.is_thinking

    def handle(self, action: a.PageAction) -> None:
        if isinstance(action, a.StoredElsewhere) and action.key == saved.PREFIX + self._match_id:
            if self.host.match.outcome and is_packed(action.value):
                return
            self._router.notice = "That game was changed in another tab, so it was closed here."
            self._router.go("", replace=True)
            return
        self._exits.handle(action)
        if self._router.destination is None:
            self.screen.handle(action)
            self._save()

    def uncover(self) -> None:
        self.screen.uncover()

    def draw(self) -> Frame:
        return self.screen.draw()

    def _progress(self) -> tuple[int, int]:
        """Under a time limit the clock is saved too, or a reload would give time back."""
        left = self.host.director.seconds_left or 0
        return len(self.host.match.moves), int(left // SECONDS_BETWEEN_SAVES)

    def _save(self) -> None:
        if (progress := self._progress()) != self._saved:
            self._saved, match = progress, self.host.match
            elapsed = int(self.host.director.elapsed) if match.game.time_limit(match.options) else 0
            self._games.keep(self._match_id, match, self._setup._replace(elapsed=elapsed))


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
    return sum(bool(each.link and each.link.game is game) for each in games.summaries()) < 2
