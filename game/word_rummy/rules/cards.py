"""The deck, for any alphabet (W1–W4)."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.errors import IllegalMove, quoted
from game.words.alphabets import ALPHABETS, Alphabet

Card = str
"""Named by its red or green end, as in `rA`. The wilds are `w1` and `w2`."""

COLOURS = {"r": "red", "b": "blue", "g": "green", "k": "black"}
WILDS = ("w1", "w2")
WILD_IN_HAND = 25
FACE_DOWN: Card = "??"


class Face(NamedTuple):
    """A card with one end turned up, or a wild with the letter that it stands for."""

    card: Card
    colour: str
    letter: str

    def __str__(self) -> str:
        return f"{self.card}={self.colour}{self.letter}" if self.is_wild else self.end

    @property
    def end(self) -> str:
        return self.colour + self.letter

    @property
    def is_wild(self) -> bool:
        return self.card in WILDS


def _letter_cards(alphabet: Alphabet) -> dict[Card, tuple[Face, Face]]:
    return {
        up + letter: (Face(up + letter, up, letter), Face(up + letter, down, partner))
        for up, down in ("rb", "gk")
        for letter, partner in zip(alphabet.letters, reversed(alphabet.letters), strict=True)
    }


ENDS = {card: ends for each in ALPHABETS.values() for card, ends in _letter_cards(each).items()}
"""Both ends of every letter card, of every alphabet."""

FACES = {face.end: face for ends in ENDS.values() for face in ends}

LETTER_RANKS = {
    letter: min(place + 1, len(each.letters) - place)
    for each in ALPHABETS.values()
    for place, letter in enumerate(each.letters)
}


def deck(alphabet: Alphabet, wilds: int) -> list[Card]:
    return [*_letter_cards(alphabet), *WILDS[:wilds]]


def rank(card: Card) -> int:
    """What the card is worth on the table."""
    return 0 if card in WILDS else LETTER_RANKS[card[1]]


def hand_points(cards: Iterable[Card]) -> int:
    return sum(WILD_IN_HAND if card in WILDS else rank(card) for card in cards)


def turned_over(face: Face) -> Face:
    first, second = ENDS[face.card]
    return second if face == first else first


def letters_of(faces: Iterable[Face]) -> str:
    return "".join(face.letter for face in faces)


def end_name(face: Face) -> str:
    # The mark keeps a Hebrew letter from reordering the English around it.
    mark = "" if face.letter.isascii() else "\u200e"
    return f"{COLOURS[face.colour]} {face.letter}{mark}"


def card_name(card: Card) -> str:
    return "a wild" if card in WILDS else " / ".join(map(end_name, ENDS[card]))


def parse_card(text: str) -> Card:
    if text in WILDS:
        return text
    if text not in FACES:
        raise IllegalMove(f"{quoted(text)} is not a card. Cards are written like rA.")
    return FACES[text].card


def parse_face(text: str, alphabet: Alphabet) -> Face:
    wild, _, end = text.rpartition("=")
    if wild not in ("", *WILDS) or end not in FACES or end[1] not in alphabet.letters:
        raise IllegalMove(f"{quoted(text)} is not a card. Cards are written like rA or w1=rA.")
    return FACES[end]._replace(card=wild) if wild else FACES[end]
