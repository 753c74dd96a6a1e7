"""What the routes of every feature share."""

from collections.abc import Callable, Mapping

from game.app.screen import Screen
from game.app.services import Services

Fields = Mapping[str, str]
Pages = Mapping[str, Callable[[Services, Fields], Screen | None]]
"""By the first field of the link that opens each."""


def redirect(s: Services, link: str) -> Screen | None:
    s.router.go(link, replace=True)
    return None
