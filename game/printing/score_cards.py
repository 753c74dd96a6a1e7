"""A score card, with a column for every seat."""

from collections.abc import Iterable

from game.core.game import Game
from game.core.messages import msg
from game.printing.printable import Printable
from game.widgets.html import Element, Node, div, p, table, tbody, td, th, thead, tr


def score_card(game: Game, reminder: str, *parts: Node) -> Printable:
    content: Node = [p(class_="lead")[reminder], parts]
    title = msg("{game} score card", game=game.title)
    return Printable(f"{game.id}-scores", title, title, content)


def seat_numbers(game: Game) -> range:
    return range(1, max(game.players) + 1)


def score_grid(game: Game, rounds: Iterable[Element]) -> Element:
    names = (th(scope="col")[msg("Player {number}", number=seat)] for seat in seat_numbers(game))
    # It scrolls sideways on a phone, so the keyboard must be able to reach it.
    return div(class_="wide", role="region", aria_label=msg("Scores"), tabindex=0)[
        table(class_="rounds")[thead[tr[th(scope="col", colspan=2)[msg("Round")], names]], rounds]
    ]


def round_rows(game: Game, number: int, *lines: str, hint: Node = None) -> Element:
    heading = th(scope="rowgroup", rowspan=len(lines))[number, hint]
    boxes = [td for _ in seat_numbers(game)]
    return tbody[(tr[line == lines[0] and heading, th(scope="row")[line], boxes] for line in lines)]
