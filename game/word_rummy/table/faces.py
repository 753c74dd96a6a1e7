"""A two-ended card: its upper letter large with its rank, and its other end below."""

from functools import cache, lru_cache

from game.core.messages import Message, msg
from game.widgets.controls import pictured, play_control, tap_action
from game.widgets.html import Element, Markup, b, i, small, span
from game.word_rummy.rules.cards import Face, end_name, rank, turned_over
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
def table_card(face: Face, letter: str = "") -> Markup:
    """`letter` is how to write the upper one, where a word's end changes it."""
    upper, lower = _ends(face, letter)
    return Markup(
        span(class_=_classes(face))[
            span(class_="upper", data_colour=face.colour or None)[upper],
            span(class_="lower", data_colour=_lower_colour(face))[lower],
        ]
    )


@lru_cache(maxsize=512)
def laid_card(face: Face, letter: str = "", with_id: bool = True, turning: bool = False) -> Markup:
    """A card on the cloth. Its holder flies, so that the card can turn on the way."""
    holder = span(id=card_id(face.card) if with_id else None, class_=_holder(turning))
    return Markup(holder[table_card(face, letter)])


@lru_cache(maxsize=512)
def held_card(
    face: Face, letter: str, place: str, borrowed: bool, new: bool, turning: bool
) -> Markup:
    """A card in the hand or on the bench. Its upper end moves it, and its lower end turns it."""
    card, (upper, lower) = face.card, _ends(face, letter)
    name = msg("{card}, on the bench", card=spoken(face)) if place == "bench" else spoken(face)
    if face.is_wild:
        turning_it = msg("Choose its letter")
    else:
        turning_it = msg("Turn to {end}", end=end_name(turned_over(face)))
    move = play_control(
        f"pick-{card}", tap_action("pick", card), "upper", data_colour=face.colour or None
    )
    turn = play_control(
        f"turn-{card}", tap_action("turn", card), "lower", data_colour=_lower_colour(face)
    )
    ends = span(class_=[*_classes(face), borrowed and "borrowed", new and "new"])[
        move[pictured(name, upper)], turn[pictured(turning_it, lower)]
    ]
    holder = span(
        id=card_id(card), class_=_holder(turning), data_drag=card, data_drop=f"{place} {card}"
    )
    return Markup(holder[ends])


def _holder(turning: bool) -> list[str | bool]:
    return ["holder", turning and "turning"]


def _classes(face: Face) -> list[str | bool]:
    # The class changes as the card turns, which starts its animation again.
    return ["card", "letter-card", "wild" if face.is_wild else f"up-{face.colour in 'rg':d}"]


def _lower_colour(face: Face) -> str | None:
    return None if face.is_wild else turned_over(face).colour


def _ends(face: Face, letter: str) -> tuple[list[Element], list[Element]]:
    if face.is_wild:
        return [_LETTER[letter or face.letter or "?"]], [small[msg("wild")]]
    other = turned_over(face).letter
    upper: list[Element] = [
        small[rank(face.card)],
        _LETTER[letter or face.letter],
        i(dir="ltr")[_MORSE[face.letter]],
    ]
    return upper, [_LETTER[other], i(dir="ltr")[_MORSE[other]]]
