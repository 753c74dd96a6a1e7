"""What a table's screen is handed, whichever feature seats people at it."""

from functools import partial

from game.app.links import Link
from game.app.services import Services
from game.app.unsaved import saving_note
from game.core.game import Game
from game.core.transport import Transport
from game.table.extras import Extras
from game.table.menu import Menu, PuzzleMaker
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
    saving = partial(saving_note, s.kept, s.device)
    menu = Menu(
        link,
        extras,
        transport,
        s.kept.settings,
        s.router,
        s.tab,
        saving,
        offers_lesson,
        puzzle_maker,
    )
    return TableScreen(
        transport, menu, s.downloads, s.kept.counted, s.drafts, s.effects, s.tab, game
    )
