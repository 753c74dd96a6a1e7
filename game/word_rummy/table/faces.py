"""A two-ended card: its upper letter large with its rank, and its other end below."""

from functools import lru_cache

from game.core.english import count
from game.widgets.controls import pictured, play_control, tap_action
from game.widgets.html import Element, Markup, b, i, small, span
from game.word_rummy.rules.cards import Face, end_name, rank, turned_over
from game.word_rummy.table.draft import card_id
from game.words.alphabets import MORSE

_LETTER = b(translate="no")
_MORSE = {letter: code.replace(".", "•").replace("-", "–") for letter, code in MORSE.items()}


def spoken(face: Face) -> str:
    if face.is_wild:
        return f"wild, as {end_name(face)}" if face.letter else "wild"
    worth = count(rank(face.card), "point")
    return f"{end_name(face)}, or {end_name(turned_over(face))}, {worth}"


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
    upper, lower = _ends(face, letter)
    name = spoken(face) + ", on the bench" * (place == "bench")
    turning_it = "Choose its letter" if face.is_wild else f"Turn to {end_name(turned_over(face))}"
    move = play_control(
        f"pick-{face.card}",
        tap_action("pick", face.card),
        "upper",
        data_colour=face.colour or None,
    )
    turn = play_control(
        f"turn-{face.card}",
        tap_action("turn", face.card),
        "lower",
        data_colour=_lower_colour(face),
    )
    card = span(class_=[*_classes(face), borrowed and "borrowed", new and "new"])[
        move[pictured(name, upper)], turn[pictured(turning_it, lower)]
    ]
    holder = span(
        id=card_id(face.card),
        class_=_holder(turning),
        data_drag=face.card,
        data_drop=f"{place} {face.card}",
    )
    return Markup(holder[card])


def _holder(turning: bool) -> list[str | bool]:
    return ["holder", turning and "turning"]


def _classes(face: Face) -> list[str | bool]:
    # The class changes as the card turns, which starts its animation again.
    return ["card", "letter-card", "wild" if face.is_wild else f"up-{face.colour in 'rg':d}"]


def _lower_colour(face: Face) -> str | None:
    return None if face.is_wild else turned_over(face).colour


def _ends(face: Face, letter: str) -> tuple[list[Element], list[Element]]:
    if face.is_wild:
        return [_LETTER[letter or face.letter or "?"]], [small["wild"]]
    other = turned_over(face).letter
    upper: list[Element] = [
        small[rank(face.card)],
        _LETTER[letter or face.letter],
        i(dir="ltr")[_MORSE[face.letter]],
    ]
    return upper, [_LETTER[other], i(dir="ltr")[_MORSE[other]]]
