"""How to play: the rulebook, pictured with the table's cards. It is imported when first shown."""

from game.core.messages import template
from game.core.rulebook import rule
from game.core.rules import Options
from game.widgets.html import Node, span
from game.widgets.rulebook import rules_on_screen
from game.word_rummy.rulebook import SIAMESE, SIMPLE
from game.word_rummy.rules.cards import FACES, WILDS
from game.word_rummy.table.faces import table_card

_FOR_LAYING = ("W1", "W7", "W13", "W14", "W18", "W19", "W20")
_SIMPLE_GOAL = template(
    "A play lays one new meld, or adds to one on the table. There is no draw or discard."
)
_SIAMESE_GOAL = template("You may play on a row more than once, and need not use every card.")


def how_to_play(options: Options, siamese: bool) -> Node:
    return rules_on_screen(SIAMESE if siamese else SIMPLE, options, _example)


def how_to_solve(options: Options, siamese: bool, aim: str) -> Node:
    book, goal = (SIAMESE, [_SIAMESE_GOAL]) if siamese else (SIMPLE, [_SIMPLE_GOAL])
    if any(wild in (options["hand"] + options["table"]).lower() for wild in WILDS):
        goal.append(template("A wild is any letter in any colour, and counts 0."))
    sections = tuple(
        section._replace(rules=tuple(each for each in section.rules if each.number in _FOR_LAYING))
        for section in book.sections
    )
    book = book._replace(aim=aim, goal=rule("", *goal), sections=sections)
    return rules_on_screen(book, options, _example)


def _example(cards: str) -> Node:
    return [
        span(class_="becomes")[each] if each == "→" else table_card(FACES[each])
        for each in cards.split()
    ]
