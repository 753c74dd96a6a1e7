"""A rulebook on one page, with the default options, for a young reader."""

from collections.abc import Iterator
from itertools import groupby

from game.core.game import Game
from game.core.messages import msg, sentences
from game.core.rulebook import Medium, Rule, Rulebook
from game.core.rulebook_edition import edition
from game.printing.printable import Printable
from game.widgets.html import (
    Node,
    div,
    figcaption,
    figure,
    footer,
    h2,
    li,
    ol,
    p,
    section,
    span,
    strong,
)
from game.widgets.rulebook import DrawCards, credit, prose

OURS = msg("The wording is ours, and so are the rulings where the published rules are silent.")


def rule_sheet(game: Game, book: Rulebook, draw: DrawCards) -> Printable:
    book = edition(book, Medium.PAPER, game.with_defaults({}))
    players = span[msg("For {range} players.", range=game.player_range)]
    content = [
        p(class_="lead")[strong[book.aim, " ", prose(book.goal.passages)], " ", players],
        div(class_="rules")[
            [section[h2[title], list(_blocks(rules, draw))] for title, rules in book.sections]
        ],
        footer[sentences(credit(book), OURS)],
    ]
    title = msg("{game} rules", game=game.title)
    return Printable(f"{game.id}-rules", msg("How to play {game}", game=game.title), title, content)


def _blocks(rules: tuple[Rule, ...], draw: DrawCards) -> Iterator[Node]:
    for are_steps, run in groupby(rules, lambda rule: rule.is_step):
        if are_steps:
            yield ol[[li[prose(rule.passages)] for rule in run]]
        else:
            yield [block for rule in run for block in _paragraphs_and_figures(rule, draw)]


def _paragraphs_and_figures(rule: Rule, draw: DrawCards) -> Iterator[Node]:
    for cards, passages in groupby(rule.passages, lambda passage: passage.cards):
        if cards:
            # The caption says all that the drawing does.
            drawing = div(class_="drawing", aria_hidden="true")[draw(cards)]
            yield figure[drawing, figcaption[prose(passages)]]
        else:
            yield p[prose(passages)]
