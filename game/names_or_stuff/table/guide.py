"""How to play: the rulebook, pictured with the table's cards."""

from game.core.rules import Options
from game.widgets.cards import card
from game.widgets.html import Node, span


def how_to_play(options: Options) -> Node:
    # Imported here, so that a table starts without them.
    from game.names_or_stuff.rulebook import RULEBOOK
    from game.widgets.rulebook import rules_on_screen

    return rules_on_screen(RULEBOOK, options, _example)


def _example(cards: str) -> Node:
    letters, _, answer = cards.partition(" → ")
    return [*map(card, letters.split()), span(class_="example", translate="no")[f"→ {answer}"]]
