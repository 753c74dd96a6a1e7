"""Names or Stuff? on paper: its rules, a score card, and the deck with its chips."""

from game.names_or_stuff.about import NAMES_OR_STUFF
from game.names_or_stuff.rulebook import RULEBOOK
from game.names_or_stuff.rules.state import DECK
from game.printing.cards import cutout, mini
from game.printing.decks import deck_sheets, tokens
from game.printing.printable import Printable
from game.printing.rule_sheets import rule_sheet
from game.printing.score_cards import score_card, seat_numbers
from game.widgets.html import Element, Node, b, div, h2, p, span, table, tbody, td, th, thead, tr

CHIPS = 56
"""Enough for six players to hold nine each before one wins."""
CHIPS_TO_WIN = 10
WORD_LINES = 36


def printables() -> list[Printable]:
    return [rule_sheet(NAMES_OR_STUFF, RULEBOOK, _example), _score_card(), _deck()]


def _example(cards: str) -> Node:
    """The caption gives the answer."""
    letters, _, _ = cards.partition(" → ")
    return [mini(b(class_="alone")[letter]) for letter in letters.split()]


def _score_card() -> Printable:
    chips = div(class_="tally")[[span(class_="ring")[chip + 1] for chip in range(CHIPS_TO_WIN)]]
    return score_card(
        NAMES_OR_STUFF,
        "Tick a circle in pencil for each chip, and rub it out if the chip is lost. "
        f"The first to {CHIPS_TO_WIN} wins.",
        p(class_="blank")["Names or Stuff:"],
        p(class_="blank")["Category:"],
        table(class_="tallies")[
            thead[tr[th(scope="col")["Player"], th(scope="col")["Chips"]]],
            tbody[(tr[th(scope="row")[seat], td[chips]] for seat in seat_numbers(NAMES_OR_STUFF))],
        ],
        h2["Answers that are used up"],
        div(class_="blanks")[[span(class_="blank")] * WORD_LINES],
    )


def _deck() -> Printable:
    cards = [_card(letter) for letter in DECK]
    chips = tokens("chip", CHIPS, "Chips. Buttons or counters work just as well.")
    holds = f"{len(cards)} cards, and chips"
    return deck_sheets(NAMES_OR_STUFF.id, NAMES_OR_STUFF.title, holds, cards, chips)


def _card(letter: str) -> Element:
    """Underlined, because players read it from every side of the table."""
    corner = span(class_="corner")[letter + letter.lower()]
    return cutout(letter, corner, b(class_="huge underlined")[letter])
