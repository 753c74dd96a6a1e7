"""How to play: the rulebook, pictured with the table's cards."""

from htpy import Node, span

from game.core.rules import Options
from game.word_rummy.rules.cards import FACES
from game.word_rummy.table.faces import table_card


def how_to_play(options: Options, siamese: bool) -> Node:
    # Imported here, so that a table starts without them.
    from game.widgets.rulebook import rules_on_screen
    from game.word_rummy.rulebook import SIAMESE, SIMPLE

    return rules_on_screen(SIAMESE if siamese else SIMPLE, options, _example)


def _example(cards: str) -> Node:
    return [
        span(class_="becomes")[each] if each == "→" else table_card(FACES[each])
        for each in cards.split()
    ]
