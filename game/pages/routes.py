"""What the routes of every feature share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from game.app.screen import Screen
from game.app.services import Services

if TYPE_CHECKING:
    from game.pages.addresses import PublicAddress

Fields = Mapping[str, str]
Pages = Mapping[str, Callable[[Services, Fields], Screen | None]]
"""By the first field of the link that opens each."""


def redirect(s: Services, link: str) -> Screen | None:
    s.router.go(link, replace=True)
    return None


def public_address(s: Services) -> "PublicAddress":  # TEMP
    from game.pages.addresses import PublicAddress

    return PublicAddress(s)
