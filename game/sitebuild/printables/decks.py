"""Each deck on sheets to cut up, with its coins or chips in the room left on the last."""

from collections.abc import Sequence

from htpy import Element, Node, div, h2, p, section, span

from game.names_or_stuff.about import NAMES_OR_STUFF
from game.names_or_stuff.rules.state import DECK as LETTER_DECK
from game.sitebuild.printables.faces import letter_card, number_card, rummy_card
from game.sitebuild.printables.printable import Printable
from game.uffda.about import UFFDA
from game.uffda.rules.cards import DECK as NUMBER_DECK
from game.word_rummy.about import SIMPLE
from game.word_rummy.rules.cards import WILDS, deck
from game.words.alphabets import Alphabet

CARDS_A_SHEET = 9
COINS = 12
"""One for each branch at a full table, and spares."""
CHIPS = 56
"""Enough for six players to hold nine each before one wins."""


def uffda() -> Printable:
    cards = [number_card(card) for card in NUMBER_DECK]
    coins = _tokens("coin", COINS, "Coins: one for each player and one for the Community branch.")
    return _deck(UFFDA.id, UFFDA.title, f"{len(cards)} cards, and coins", cards, coins)


def word_rummy(alphabet: Alphabet) -> Printable:
    cards = [rummy_card(card, alphabet) for card in deck(alphabet, len(WILDS))]
    language = alphabet.id.title()
    note = (
        bool(alphabet.final_forms)
        and p(class_="note")[
            "Words read from right to left. Where a card has a second, smaller letter, that is its "
            "final form, for the end of a word. The two wilds are optional."
        ]
    )
    holds = f"{len(cards) - len(WILDS)} {language} cards, and {len(WILDS)} wilds"
    return _deck(f"{SIMPLE.id}-{alphabet.id}", f"{language} {SIMPLE.title}", holds, cards, note)


def names_or_stuff() -> Printable:
    cards = [letter_card(letter) for letter in sorted(LETTER_DECK)]
    chips = _tokens("chip", CHIPS, "Chips. Buttons or counters work just as well.")
    holds = f"{len(cards)} cards, and chips"
    return _deck(NAMES_OR_STUFF.id, NAMES_OR_STUFF.title, holds, cards, chips)


def _deck(name: str, game: str, holds: str, cards: Sequence[Element], extra: Node) -> Printable:
    batches = [cards[at : at + CARDS_A_SHEET] for at in range(0, len(cards), CARDS_A_SHEET)]
    sheets = [
        section(class_="cutting-sheet")[
            h2[f"{game} · sheet {number} of {len(batches)} · cut along the dashes"],
            div(class_="cutouts")[batch],
            number == len(batches) and extra,
        ]
        for number, batch in enumerate(batches, 1)
    ]
    return Printable(f"{name}-deck", f"{game} deck", f"Deck: {holds}", sheets, len(sheets))


def _tokens(kind: str, number: int, note: str) -> Node:
    return [
        p(class_="note")[note],
        div(class_="tokens", role="img", aria_label=f"{number} {kind}s")[
            [span(class_="token")[span(class_="ring")[kind]]] * number
        ],
    ]
