"""Picks the cards, and the ends of them, that spell given letters."""

from collections.abc import Sequence
from enum import Enum, auto

from game.word_rummy.rules.cards import COLOURS, ENDS, FACES, LETTER_RANKS, WILDS, Card, Face, rank
from game.word_rummy.rules.state import Settings

Slots = list[Face | None]
"""A card for each letter, or None where no letter card will do."""


class Mixing(Enum):
    """When a meld’s colours may mix freely."""

    NEVER = auto()
    WITH_REPEATS = auto()
    ALWAYS = auto()


def mixing_for(kind: str, settings: Settings) -> Mixing:
    if kind == "word":
        return Mixing.WITH_REPEATS if settings.loose_repeats else Mixing.NEVER
    return Mixing.NEVER if kind == "straight" and settings.one_colour_straights else Mixing.ALWAYS


def colourings(letters: str, mixing: Mixing, first: str) -> list[str | None]:
    """The colours that such a meld could be. None stands for any mixture."""
    colours: list[str | None] = [first, *(colour for colour in COLOURS if colour != first)]
    if mixing is Mixing.ALWAYS or (
        mixing is Mixing.WITH_REPEATS and len(set(letters)) < len(letters)
    ):
        colours.append(None)
    return colours


def spell(
    letters: str, required: Sequence[Card], optional: Sequence[Card], colours: Sequence[str | None]
) -> tuple[Face, ...] | None:
    """Uses every required card and as few wilds as can be, or returns None."""
    cards = [*required, *optional]
    wilds = [card for card in cards if card in WILDS]
    must_use = {card for card in required if card not in WILDS}
    best: tuple[Slots, str | None] | None = None
    for colour in colours:
        slots = fill_slots(letters, cards, colour)
        gaps = slots.count(None)
        if gaps > len(wilds) or (best and gaps >= best[0].count(None)):
            continue
        if must_use <= {face.card for face in slots if face}:
            best = (slots, colour)
            if not gaps:
                break
    if best is None or len(letters) < len(required):
        return None
    slots, colour = best
    # A wild that is already on the table must stay in, even if a letter card could take its place.
    spare = [at for at, face in enumerate(slots) if face and face.card not in must_use]
    spare.sort(key=lambda at: LETTER_RANKS[letters[at]])
    for at in spare[: max(0, len(required) - len(must_use) - slots.count(None))]:
        slots[at] = None
    if not any(slots):
        return None
    unused = iter(wilds)
    return tuple(
        face or Face(next(unused), colour or "r", letter)
        for face, letter in zip(slots, letters, strict=True)
    )


def fill_slots(letters: str, cards: Sequence[Card], colour: str | None) -> Slots:
    """Gives each different letter its card of that colour, and further copies any card.

    Every card of a rank shows both that rank's letters, so no choice here can spoil a later one.
    """
    free = list(cards)
    slots: Slots = [None] * len(letters)
    copies = []
    for at, letter in enumerate(letters):
        if colour is None or letter in letters[:at]:
            copies.append(at)
        elif (face := FACES[colour + letter]).card in free:
            slots[at] = face
            free.remove(face.card)
    for at in copies:
        slots[at] = take_any(letters[at], free)
    return slots


def take_any(letter: str, free: list[Card]) -> Face | None:
    """Removes the first card that has the letter, in whatever colour."""
    for card in free:
        if rank(card) == LETTER_RANKS[letter]:
            free.remove(card)
            first, second = ENDS[card]
            return first if first.letter == letter else second
    return None
