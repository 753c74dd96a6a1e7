"""How to play: the rulebook, pictured with the table's cards."""

from htpy import Node, span

from game.core.rules import Options
from game.word_rummy.rules.cards import FACES
from game.word_rummy.rules.state import Settings
from game.word_rummy.table.faces import table_card


def how_to_play(settings: Settings) -> Node:
    # Imported here, so that a table starts without them.
    from game.widgets.rulebook import rules_on_screen
    from game.word_rummy.rulebook import SIAMESE, SIMPLE

    book = SIAMESE if settings.siamese else SIMPLE
    return rules_on_screen(book, _options_in_force(settings), _example)


def _options_in_force(settings: Settings) -> Options:
    """Those that the rulebook asks about. With no list, no deck is stacked."""
    return {
        "target": str(settings.target),
        "wilds": str(settings.wilds),
        "repeats": "loose" if settings.loose_repeats else "strict",
        "straights": "one-colour" if settings.one_colour_straights else "any",
        "deal": "stacked" if settings.stacked else "shuffled",
    }


def _example(cards: str) -> Node:
    return [
        span(class_="becomes")[each] if each == "→" else table_card(FACES[each], "", False)
        for each in cards.split()
    ]
