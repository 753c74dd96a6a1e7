"""A two-ended card: its upper letter large with its rank, and its other end below."""

from functools import cache, lru_cache

from game.core.messages import Message, msg
from game.widgets.controls import pictured, play_control, tap_action
from game.widgets.html import Node, b, i, small, span
from game.word_rummy.rules.cards import FACES, Face, end_name, rank, turned_over
from game.word_rummy.table.draft import card_id
from game.words.alphabets import MORSE

_LETTER = b(translate="no")
_MORSE = {letter: code.replace(".", "•").replace("-", "–") for letter, code in MORSE.items()}


@cache
def spoken(face: Face) -> Message:
    if face.is_wild:
        return msg("wild, as {end}", end=end_name(face)) if face.letter else msg("wild")
    up, down, points = end_name(face), end_name(turned_over(face)), rank(face.card)
    return msg("{up}, or {down}, {points:# point|# points}", up=up, down=down, points=points)


@lru_cache(maxsize=512)
def table_card(face: Face, letter: str = "") -> Node:
    """`letter` is how to write the upper one, where a word's end changes it."""
    upper, lower = _ends(face, letter)
    return span(class_=_classes(face))[
        span(class_="upper", data_colour=face.colour or None)[upper],
        span(class_="lower", data_colour=_lower_colour(face))[lower],
    ]


@lru_cache(maxsize=512)
def laid_card(face: Face, letter: str = "", with_id: bool = True, turning: bool = False) -> Node:
    """A card on the cloth. Its holder flies, so that the card can turn on the way."""
    id = card_id(face.card) if with_id else None
    return span(id=id, class_=["holder", turning and "turning"])[table_card(face, letter)]


@lru_cache(maxsize=512)
def held_card(
    face: Face, letter: str, place: str, borrowed: bool, new: bool, turning: bool
) -> Node:
    """A card in the hand or on the bench. Its upper end moves it, and its lower end turns it."""
    card, (upper, lower) = face.card, _ends(face, letter)
    name = msg("{card}, on the bench", card=spoken(face)) if place == "bench" else spoken(face)
    if face.is_wild:
        turning_it = msg("Choose its letter")
    else:
        turning_it = msg("Turn to {end}", end=end_name(turned_over(face)))
    above, below = face.colour or None, _lower_colour(face)
    move = play_control(f"pick-{card}", tap_action("pick", card), "upper", data_colour=above)
    turn = play_control(f"turn-{card}", tap_action("turn", card), "lower", data_colour=below)
    ends = span(class_=[*_classes(face), borrowed and "borrowed", new and "new"])[
        move[pictured(name, upper)], turn[pictured(turning_it, lower)]
    ]
    holder = ["holder", turning and "turning"]
    return span(id=card_id(card), class_=holder, data_drag=card, data_drop=f"{place} {card}")[ends]


def _classes(face: Face) -> list[str | bool]:
    # The class changes as the card turns, which starts its animation again.
    return ["card", "letter-card", "wild" if face.is_wild else f"up-{face.colour in 'rg':d}"]


def _lower_colour(face: Face) -> str | None:
    return None if face.is_wild else turned_over(face).colour


def _ends(face: Face, letter: str) -> tuple[Node, Node]:
    if face.is_wild:
        return [_LETTER[letter or face.letter or "?"]], [small[msg("wild")]]
    other, code = turned_over(face).letter, i(dir="ltr")
    upper = [small[rank(face.card)], _LETTER[letter or face.letter], code[_MORSE[face.letter]]]
    return upper, [_LETTER[other], code[_MORSE[other]]]


def example(cards: str) -> Node:
    """A rulebook's picture."""
    arrow = span(class_="becomes")["→"]
    return [arrow if each == "→" else table_card(FACES[each]) for each in cards.split()]
