"""A rulebook as "How to play" shows it: each section's pictures, and then one paragraph."""

from collections.abc import Callable, Iterable

from htpy import Node, h3, p, span, strong

from game.core.rulebook import Medium, Passage, Rulebook, Section
from game.core.rulebook_edition import edition, joined
from game.core.rules import Options

DrawCards = Callable[[str], Node]
"""Draws an example's cards, from the game's own notation."""


def rules_on_screen(book: Rulebook, options: Options, draw: DrawCards) -> Node:
    book = edition(book, Medium.SCREEN, options)
    return [
        p[strong[book.aim], " ", prose(book.goal.passages)],
        [_section(section, draw) for section in book.sections],
        p(class_="help")[credit(book)],
    ]


def credit(book: Rulebook) -> str:
    return f"{book.credit} Card Parlor is unofficial."


def prose(passages: Iterable[Passage]) -> Node:
    """With its bold words. Only the manual marks our rulings."""
    runs = (run.replace("*", "") for run in joined(passages).split("**"))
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
