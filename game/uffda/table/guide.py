"""How to play: the rulebook, pictured with the table's cards."""

from game.core.rules import Options
from game.widgets.cards import card
from game.widgets.html import Node


def how_to_play(options: Options) -> Node:
    # Imported here, so that a table starts without them.
    from game.uffda.rulebook import RULEBOOK
    from game.widgets.rulebook import rules_on_screen

    return rules_on_screen(RULEBOOK, options, example)


def example(cards: str) -> Node:
    pairs = (each.split("/") for each in cards.split())
    return [card(a, b, shape="" if a == b else "lying") for a, b in pairs]
