"""The ways from a table to another game, page or tab. Unlike the screen, they know the deal."""

from collections.abc import Callable

from game.app import actions as a
from game.app.effects import FullScreen, OpenTab
from game.app.links import Link, link_to, quick_link
from game.app.roles import LEARNER
from game.app.services import Services
from game.core.match import Match
from game.core.packing import pack
from game.core.saves import write_save
from game.table import actions as t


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
