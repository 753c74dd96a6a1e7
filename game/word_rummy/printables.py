"""The two Rummies on paper: rules and a score card each, and the decks that they share."""

from game.printing.cards import cutout, end, mark, mini, numeral
from game.printing.decks import deck_sheets, note
from game.printing.printable import Printable
from game.printing.rule_sheets import rule_sheet
from game.printing.score_cards import round_rows, score_card, score_grid
from game.widgets.html import Element, Node, b, div, small, span
from game.word_rummy import rulebook
from game.word_rummy.about import SIAMESE, SIMPLE
from game.word_rummy.rules.cards import (
    COLOURS,
    ENDS,
    FACES,
    WILD_IN_HAND,
    WILDS,
    Card,
    Face,
    card_name,
    deck,
    rank,
)
from game.word_rummy.rules.melds import REARRANGING_BONUS
from game.word_rummy.rules.rounds import FIVE_CARD_BONUS, GOING_OUT_BONUS
from game.words.alphabets import ALPHABETS, HEBREW, Alphabet

SIMPLE_ROUNDS = 8
SIAMESE_ROUNDS = 3
SIAMESE_PLAYS = 6
_HEBREW_COLOURS = {"r": "אדום", "b": "כחול", "g": "ירוק", "k": "שחור"}
# The table's shapes. The diamond is solid and slim, so that a tilted square can't pass for it.
_SHAPES = {
    "r": "M1 10a9 9 0 0 0 18 0a9 9 0 0 0-18 0",
    "b": "M2 2h16v16H2z",
    "g": "M10 2l9 16H1z",
    "k": "M10 1l6 9-6 9-6-9z",
}


def simple_printables() -> list[Printable]:
    rules = rule_sheet(SIMPLE, rulebook.SIMPLE, _example)
    return [rules, _simple_score_card(), *map(_deck, ALPHABETS.values())]


def siamese_printables() -> list[Printable]:
    rules = rule_sheet(SIAMESE, rulebook.SIAMESE, _example)
    return [rules, _siamese_score_card(), *map(_deck, ALPHABETS.values())]


def _example(cards: str) -> Node:
    if cards == rulebook.COLOUR_KEY:
        keys = (span(data_colour=colour)[_shape(colour), name] for colour, name in COLOURS.items())
        return div(class_="key")[keys]
    return [span(class_="arrow") if each == "→" else _mini(FACES[each]) for each in cards.split()]


def _mini(face: Face) -> Element:
    marks = span[_shape(face.colour), small[rank(face.card)]]
    return mini(b[face.letter], marks, colour=face.colour)


def _simple_score_card() -> Printable:
    lines = ("Going out", "Meld of five", "Total so far")
    rounds = (round_rows(SIMPLE, number, *lines) for number in range(1, SIMPLE_ROUNDS + 1))
    return score_card(
        SIMPLE,
        "Going out scores the ranks in all the other hands. A meld of five scores "
        f"{FIVE_CARD_BONUS}, once a round for each player. Play to 500.",
        score_grid(SIMPLE, rounds),
    )


def _siamese_score_card() -> Printable:
    lines = (*(f"Word {play + 1}" for play in range(SIAMESE_PLAYS)), "Going out", "Total so far")
    rounds = (round_rows(SIAMESE, number, *lines) for number in range(1, SIAMESE_ROUNDS + 1))
    return score_card(
        SIAMESE,
        "An ending scores the added ranks, a new word all its ranks, and a rearranged word all its "
        f"ranks + {REARRANGING_BONUS}. Going out scores {GOING_OUT_BONUS} + the ranks in the "
        "other hands. Play to 500.",
        score_grid(SIAMESE, rounds),
    )


def _deck(alphabet: Alphabet) -> Printable:
    cards = [_card(card, alphabet) for card in deck(alphabet, len(WILDS))]
    language = alphabet.id.title()
    final_forms = bool(alphabet.final_forms) and note(
        "Words read from right to left. Where a card has a second, smaller letter, that is its "
        "final form, for the end of a word. The two wilds are optional."
    )
    holds = f"{len(cards) - len(WILDS)} {language} cards, and {len(WILDS)} wilds"
    name, title = f"{SIMPLE.id}-{alphabet.id}", f"{language} {SIMPLE.title}"
    return deck_sheets(name, title, holds, cards, final_forms)


def _card(card: Card, alphabet: Alphabet) -> Element:
    if card in WILDS:
        return cutout(card_name(card), _wild_end(), _wild_end())
    ends = (_letter_end(face, alphabet) for face in ENDS[card])
    return cutout(f"{card_name(card)}, rank {rank(card)}", *ends)


def _letter_end(face: Face, alphabet: Alphabet) -> Element:
    hebrew = alphabet == HEBREW
    final = alphabet.final_forms.get(face.letter)
    return end(
        span(class_="corner")[b[face.letter], _shape(face.colour)],
        span(class_="big", dir="rtl" if hebrew else None)[face.letter, final and small[final]],
        _morse(alphabet.morse[face.letter]),
        span(class_="caption")[
            _shape(face.colour),
            COLOURS[face.colour],
            hebrew and span(lang="he")[_HEBREW_COLOURS[face.colour]],
        ],
        span(class_="far-corner")[numeral(rank(face.card)), small["rank"]],
        colour=face.colour,
    )


def _wild_end() -> Element:
    return end(
        span(class_="corner")[b["?"]],
        span(class_="wild")["Wild"],
        span(class_="caption")[(span(data_colour=colour)[_shape(colour)] for colour in COLOURS)],
        small[f"0 on the table, {WILD_IN_HAND} in hand"],
    )


def _shape(colour: str) -> Element:
    return mark("shape", 20, 20, _SHAPES[colour], fill="currentColor" if colour == "k" else "none")


def _morse(code: str) -> Element:
    strokes, x = "", 1
    for sign in code:
        length = 4 if sign == "-" else 0
        strokes += f"M{x} 1h{length}"
        x += length + 4
    return mark("dots morse", x - 3, 2, strokes)
