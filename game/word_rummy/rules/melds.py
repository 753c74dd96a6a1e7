"""What makes a meld, and what a play scores. No dictionary is needed here (W7, W13, W19)."""

from collections.abc import Sequence

from game.core.errors import IllegalMove
from game.core.phrases import listing
from game.word_rummy.rules.cards import COLOURS, Face, card_name, letters_of, rank
from game.word_rummy.rules.state import Meld, Play, Settings, State

SHORTEST_RUN = 3
BONUS_LENGTH = 5
REARRANGING_BONUS = 25


def added_cards(state: State, play: Play) -> list[str]:
    old = {face.card for face in state.faces_at(play.target)}
    return [face.card for face in play.faces if face.card not in old]


def check_cards(state: State, seat: int, play: Play) -> None:
    """Whether the seat can make a play of these cards at all, whatever they spell."""
    cards, hand = [face.card for face in play.faces], state.hands[seat]
    added = added_cards(state, play)
    if state.settings.siamese and play.target is None:
        raise IllegalMove("Choose a row to build on.")
    if len(set(cards)) < len(cards):
        raise IllegalMove("A card can be used only once, by one of its ends.")
    if missing := [card for card in added if card not in hand]:
        raise IllegalMove(f"You don’t hold {card_name(missing[0])}.")
    if left_out := [face.letter for face in state.faces_at(play.target) if face.card not in cards]:
        raise IllegalMove(f"Every card on the table must stay in: use the {listing(left_out)}.")
    if not added:
        raise IllegalMove("Add at least one card from your hand.")
    if len(added) == len(hand):
        raise IllegalMove("Keep one card to discard.")
    if all(face.is_wild for face in play.faces):
        raise IllegalMove("A meld needs at least one letter card.")


def is_set(faces: Sequence[Face]) -> bool:
    return len(faces) >= SHORTEST_RUN and len({face.letter for face in faces}) == 1


def is_run(faces: Sequence[Face], settings: Settings) -> bool:
    """Whether the letters follow each other, in any order and colours."""
    letters = "".join(sorted(letters_of(faces)))
    return len(faces) >= SHORTEST_RUN and letters in settings.alphabet.letters


def main_colour(faces: Sequence[Face]) -> str:
    """The colour that has the most different letters. On a tie, the first card's."""
    colours = [face.colour for face in faces if face.colour] or ["r"]
    return max(colours, key=lambda colour: len({f.letter for f in faces if f.colour == colour}))


def colour_problem(faces: Sequence[Face], what: str) -> str:
    """Why the cards don't have every different letter in one colour, or ""."""
    colour = main_colour(faces)
    covered = {face.letter for face in faces if face.colour == colour}
    for face in faces:
        if face.letter not in covered:
            if letters_of(faces).count(face.letter) > 1:
                return f"This {what} is {COLOURS[colour]}, so one {face.letter} must be too."
            return f"{face.letter} is {COLOURS[face.colour]}, but this {what} is {COLOURS[colour]}."
    return ""


def shape_problem(faces: Sequence[Face], kind: str, settings: Settings) -> str:
    if kind == "set":
        return "" if is_set(faces) else "A set is three or more of one letter."
    if kind == "straight":
        if not is_run(faces, settings):
            return "A straight is three or more letters in a row."
        return colour_problem(faces, "straight") if settings.one_colour_straights else ""
    if len(faces) < settings.shortest_word:
        return f"A word needs at least {settings.shortest_word} letters."
    repeats = len(set(letters_of(faces))) < len(faces)
    return "" if settings.loose_repeats and repeats else colour_problem(faces, "word")


def play_points(state: State, play: Play) -> tuple[int, int]:
    """The ranks and the bonus that a stamped play scores at once."""
    settings = state.settings
    if not settings.siamese:
        scores = settings.is_revised and settings.listed and state.entry_laid(play)
        return sum(rank(face.card) for face in play.faces) if scores else 0, 0
    if play.kind == "ending":
        return sum(map(rank, added_cards(state, play))), 0
    ranks = sum(rank(face.card) for face in play.faces)
    return ranks, REARRANGING_BONUS if play.kind == "rearranged" else 0


def reaches_five(state: State, play: Play) -> bool:
    old = state.faces_at(play.target)
    return not state.settings.siamese and len(old) < BONUS_LENGTH <= len(play.faces)


def name_of(state: State, play: Play) -> str:
    return shown(play.faces, play.kind, state.settings, state.entry_laid(play))


def meld_name(meld: Meld, settings: Settings) -> str:
    return shown(meld.faces, meld.kind, settings, meld.entry)


def shown(faces: Sequence[Face], kind: str, settings: Settings, entry: str = "") -> str:
    """The meld as it is named in a sentence."""
    letters = letters_of(faces)
    if entry and settings.is_revised:
        text = f"“{entry}”"
    elif kind == "set":
        text = f"a set of {letters[0]}"
    elif kind == "straight":
        text = f"the straight {min(letters)}–{max(letters)}"
    else:
        text = settings.alphabet.show(letters) if len(letters) > 1 else letters
    return text if letters.isascii() else f"{text}\u200e"
