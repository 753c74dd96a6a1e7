"""Names or Stuff? on paper: its rules, a score card, and the deck with its chips."""

from game.core.game import Game
from game.core.messages import msg, sentences
from game.names_or_stuff.rulebook import RULEBOOK
from game.names_or_stuff.rules.state import DECK
from game.printing.cards import cutout, mini
from game.printing.decks import deck_sheets, tokens
from game.printing.printable import Printable
from game.printing.rule_sheets import rule_sheet
from game.printing.score_cards import score_card, seat_numbers
from game.widgets.figures import table_body, table_head
from game.widgets.html import Element, Node, b, div, h2, p, span, table

CHIPS = 56
"""Enough for six players to hold nine each before one wins."""
CHIPS_TO_WIN = 10
WORD_LINES = 36


def printables(game: Game) -> list[Printable]:
    return [rule_sheet(game, RULEBOOK, _example), _score_card(game), _deck(game)]


def _example(cards: str) -> Node:
    """The caption gives the answer."""
    letters, _, _ = cards.partition(" → ")
    return [mini(b(class_="alone", translate="no")[letter]) for letter in letters.split()]


def _score_card(game: Game) -> Printable:
    chips = div(class_="tally")[[span(class_="ring")[chip + 1] for chip in range(CHIPS_TO_WIN)]]
    return score_card(
        game,
        sentences(
            msg("Tick a circle in pencil for each chip, and rub it out if the chip is lost."),
            msg("The first to {target} wins.", target=CHIPS_TO_WIN),
        ),
        p(class_="blank")[msg("Names or Stuff:")],
        p(class_="blank")[msg("Category:")],
        table(class_="tallies")[
            table_head([msg("Player"), msg("Chips")]),
            table_body((seat, chips) for seat in seat_numbers(game)),
        ],
        h2[msg("Answers that are used up")],
        div(class_="blanks")[[span(class_="blank")] * WORD_LINES],
    )


def _deck(game: Game) -> Printable:
    cards = [_card(letter) for letter in DECK]
    purpose = msg("Chips. Buttons or counters work just as well.")
    chips = tokens(msg("chip"), CHIPS, purpose, msg("{n:# chip|# chips}", n=CHIPS))
    holds = msg("{n:# card|# cards}, and chips", n=len(cards))
    return deck_sheets(game.id, game.title, holds, cards, chips)


def _card(letter: str) -> Element:
    """Underlined, because players read it from every side of the table."""
    corner = span(class_="corner", translate="no")[letter + letter.lower()]
    label = msg("{letter}", letter=letter)
    return cutout(label, corner, b(class_="huge underlined", translate="no")[letter])
