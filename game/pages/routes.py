"""What the routes of every feature share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from game.app.links import Link
from game.app.screen import Screen
from game.app.services import Services
from game.core.match import Match

if TYPE_CHECKING:
    from game.pages.addresses import PublicAddress

Fields = Mapping[str, str]
Pages = Mapping[str, Callable[[Services, Fields], Screen | None]]
"""By the first field of the link that opens each."""


def redirect(s: Services, link: str) -> Screen | None:
    s.router.go(link, replace=True)
    return None


class Sharing:  # TEMP
    def __init__(self, services: Services) -> None:
        self._services = services

    def show_deal(self, match: Match) -> None:
        from game.pages.sharing import ShareDeal

        s = self._services
        s.router.dialog = ShareDeal(s, match)

    def show_embed(self, link: Link, make_puzzle: Callable[[], None] | None = None) -> None:
        from game.pages.embedding import Embed

        self._services.router.dialog = Embed(self._services, link, make_puzzle)


def public_address(s: Services) -> "PublicAddress":  # TEMP
    from game.pages.addresses import PublicAddress

    return PublicAddress(s)
