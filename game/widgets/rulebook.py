"""A rulebook as "How to play" shows it: each section's pictures, and then one paragraph."""

from collections.abc import Callable, Iterable

from game.core.messages import msg, sentences
from game.core.rulebook import GET_READY, Medium, Passage, Rulebook, Section
from game.core.rulebook_edition import edition
from game.core.rules import Options
from game.widgets.html import Node, h3, li, ol, p, span, strong

DrawCards = Callable[[str], Node]
"""Draws an example's cards, from the game's own notation."""


def rules_on_screen(book: Rulebook, options: Options, draw: DrawCards) -> Node:
    shown = edition(book, Medium.SCREEN, options)
    return [
        p[strong[shown.aim], " ", prose(shown.goal.passages)],
        [_section(section, draw) for section in shown.sections],
        real_cards(book, options),
        p(class_="help")[credit(shown)],
    ]


def real_cards(book: Rulebook, options: Options) -> Node:
    """What the program does by itself, as the printed sheet tells it."""
    rules = dict(edition(book, Medium.PAPER, options).sections).get(GET_READY, ())
    steps = [li[prose(rule.passages)] for rule in rules]
    return bool(steps) and [h3[msg("To set up real cards")], ol(class_="set-up")[steps]]


def credit(book: Rulebook) -> str:
    return sentences(book.credit, msg("Card Parlor is unofficial."))


def prose(passages: Iterable[Passage]) -> Node:
    """With its bold words. Only the manual marks our rulings."""
    text = str(sentences(*(passage.text for passage in passages)))
    runs = (run.replace("*", "") for run in text.split("**"))
    return [strong[run] if place % 2 else run for place, run in enumerate(runs)]


def _section(section: Section, draw: DrawCards) -> Node:
    passages = [passage for rule in section.rules for passage in rule.passages]
    return [
        h3[section.title],
        [
            span(class_="picture", role="img", aria_label=each.text)[draw(each.cards)]
            for each in passages
            if each.is_example
        ],
        p[prose(each for each in passages if not each.is_example)],
    ]
