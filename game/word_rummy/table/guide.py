"""How to play: the rulebook, pictured with the table's cards."""

from game.core.rules import Options
from game.widgets.html import Node, span
from game.word_rummy.rules.cards import FACES, WILDS
from game.word_rummy.table.faces import table_card

_FOR_LAYING = ("W1", "W7", "W13", "W14", "W18", "W19", "W20")
_PUZZLE_AIMS = (
    (
        "Lay the whole hand in the fewest plays.",
        "A play lays one new meld, or adds to one on the table. There is no draw or discard.",
    ),
    (
        "Score the most in three plays.",
        "You may play on a row more than once, and need not use every card.",
    ),
)


def how_to_play(options: Options, siamese: bool) -> Node:
    # Imported here, so that a table starts without them.
    from game.widgets.rulebook import rules_on_screen
    from game.word_rummy.rulebook import SIAMESE, SIMPLE

    return rules_on_screen(SIAMESE if siamese else SIMPLE, options, _example)


def how_to_solve(options: Options, siamese: bool) -> Node:
    from game.core.rulebook import rule
    from game.widgets.rulebook import rules_on_screen
    from game.word_rummy.rulebook import SIAMESE, SIMPLE

    book, (aim, goal) = SIAMESE if siamese else SIMPLE, _PUZZLE_AIMS[siamese]
    if any(wild in (options["hand"] + options["table"]).lower() for wild in WILDS):
        goal += " A wild is any letter in any colour, and counts 0."
    sections = tuple(
        section._replace(rules=tuple(each for each in section.rules if each.number in _FOR_LAYING))
        for section in book.sections
    )
    book = book._replace(aim=aim, goal=rule("", goal), sections=sections)
    return rules_on_screen(book, options, _example)


def _example(cards: str) -> Node:
    return [
        span(class_="becomes")[each] if each == "→" else table_card(FACES[each])
        for each in cards.split()
    ]
