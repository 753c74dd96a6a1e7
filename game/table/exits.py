"""The ways from a table to another game, page or tab. Unlike the screen, they know the deal."""

from collections.abc import Callable
from typing import Protocol

from game.app import actions as a
from game.app.device import Device
from game.app.effects import Effects, FullScreen, OpenTab
from game.app.links import Link, link_to, quick_link
from game.app.new_games import NewGames
from game.app.roles import LEARNER
from game.app.router import Router
from game.app.services import Services
from game.app.storage.games import SavedGames
from game.app.storage.settings import Settings
from game.core.match import Match
from game.core.packing import pack
from game.core.saves import write_save
from game.table import actions as t


class Sharing(Protocol):
    def show_deal(self, match: Match) -> None: ...

    def show_embed(self, link: Link, make_puzzle: Callable[[], None] | None = None) -> None: ...


class Exits:
    def __init__(
        self,
        link: Link,
        match: Match,
        sharing: Sharing,
        games: SavedGames,
        new_games: NewGames,
        settings: Settings,
        router: Router,
        effects: Effects,
        device: Device,
    ) -> None:
        self._link = link
        self._match = match
        self._sharing = sharing
        self._games = games
        self._new_games = new_games
        self._settings = settings
        self._router = router
        self._effects = effects
        self._device = device

    def handle(self, action: a.PageAction, make_puzzle: Callable[[], None] | None = None) -> None:
        link, match = self._link, self._match
        match action:
            case t.Share() if link.role.is_casual:
                self._sharing.show_deal(match)
            case a.ShowEmbed() if link.role.is_casual:
                self._sharing.show_embed(link_to(match)._replace(seed=match.seed), make_puzzle)
            case t.OpenReview():
                self._router.go(f"{link}&review=1")
            case t.ToggleFullScreen():
                self._effects.append(FullScreen())
            case t.OpenNewTab():
                carried = link._replace(options={}, embed=False, match="")
                address = f"{self._device.address}#{carried}&carry={pack(write_save(match))}"
                self._effects.append(OpenTab(address))
            case t.PlayAgain() | t.PlayFullGame():
                options = match.options if isinstance(action, t.PlayAgain) else {}
                again = link._replace(
                    players=link_to(match).players, options=options, seed=None, match=""
                )
                setup = self._games.summary(link.match).setup
                if setup.fitted:
                    self._new_games.start_fitted(again, match.names, replace=True)
                else:
                    self._new_games.start(again, match.names, replace=True, teams=setup.teams)
            case t.TakeLesson():
                self._swap_for(Link(match.game, role=LEARNER), self._new_games.start)
            case t.PlayQuickGame():
                self._swap_for(quick_link(match.game), self._new_games.start_fitted)

    def _swap_for(self, other: Link, start: Callable[..., None]) -> None:
        link = self._link
        self._settings.mark_learnt(other.game.id)
        start(other._replace(speed=link.speed, embed=link.embed), replace=link.role.follows_lesson)
        if link.role.follows_lesson:
            self._games.delete(link.match)  # A lesson that is left isn't worth going back to.


def take_exit(s: Services, link: Link, match: Match, action: a.PageAction) -> None:
    """Passes over an action that is no way out."""
    match action:
        case t.OpenReview():
            s.router.go(f"{link}&review=1")
        case t.ToggleFullScreen():
            s.effects.append(FullScreen())
        case t.OpenNewTab():
            carried = link._replace(options={}, embed=False, match="")
            address = f"{s.device.address}#{carried}&carry={pack(write_save(match))}"
            s.effects.append(OpenTab(address))
        case t.PlayAgain():
            _play_again(s, link._replace(options=match.options), match)
        case t.PlayFullGame():
            _play_again(s, link._replace(options={}), match)
        case t.TakeLesson():
            _swap(s, link, Link(match.game, role=LEARNER), s.new_games.start)
        case t.PlayQuickGame():
            _swap(s, link, quick_link(match.game), s.new_games.start_fitted)


def _play_again(s: Services, link: Link, match: Match) -> None:
    again = link._replace(players=link_to(match).players, seed=None, match="")
    setup = s.kept.games.summary(link.match).setup
    if setup.fitted:
        s.new_games.start_fitted(again, match.names, replace=True)
    else:
        s.new_games.start(again, match.names, replace=True, teams=setup.teams)


def _swap(s: Services, link: Link, other: Link, start: Callable[..., None]) -> None:
    s.kept.settings.mark_learnt(other.game.id)
    start(other._replace(speed=link.speed, embed=link.embed), replace=link.role.follows_lesson)
    if link.role.follows_lesson:
        s.kept.games.delete(link.match)  # A lesson that is left isn't worth going back to.
