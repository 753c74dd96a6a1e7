"""What a table's screen is handed, whichever feature seats people at it."""

from game.app.links import Link
from game.app.services import Services
from game.core.game import Game
from game.core.transport import Transport
from game.table.extras import Extras
from game.table.menu import PuzzleMaker
from game.table.screen import TableScreen


def table_screen(
    s: Services,
    link: Link,
    transport: Transport,
    extras: Extras,
    offers_lesson: bool = False,
    game: Game | None = None,
    puzzle_maker: PuzzleMaker | None = None,
) -> TableScreen:
    screen = TableScreen(s, link, transport, extras, game, puzzle_maker)
    screen.menu.offers_lesson = offers_lesson
    return screen
