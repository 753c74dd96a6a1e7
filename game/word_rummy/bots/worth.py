"""What a play is worth on its own, by rule of thumb, and why in a player's words."""

from collections.abc import Sequence

from game.core.english import count
from game.core.rules import Words
from game.word_rummy.rules import judging, melds
from game.word_rummy.rules.cards import ENDS, WILDS, Card, hand_points, letters_of
from game.word_rummy.rules.rounds import FIVE_CARD_BONUS, GOING_OUT_BONUS
from game.word_rummy.rules.state import Play, State

WORTH_OF_A_CARD_LAID = 6
WORTH_OF_A_LIST_WORD = 150
"""Far more than it scores, since it is what the class is playing for."""
# Roughly from the most useful letter to the least.
LETTERS_BY_USE = {"english": "EASOTIRNLDUPMHGCBYWFKVXJZQ", "hebrew": "יוהמלרתבאשנקעדחכפסגצטז"}


def lacks_bonus(state: State, seat: int) -> bool:
    return seat not in state.fives


def points(state: State, play: Play, words: Words) -> int:
    """What the play scores for the seat whose turn it is, now or at the round's end."""
    if state.settings.siamese:
        return sum(
            melds.play_points(state, play._replace(kind=judging.word_kind(state, play, words)))
        )
    five = melds.reaches_five(state, play) and lacks_bonus(state, state.turn.seat)
    return FIVE_CARD_BONUS * five + melds.play_points(state, play)[0]


def worth(state: State, play: Play, hand: Sequence[Card], words: Words) -> float:
    laid = len(play.faces) - len(state.faces_at(play.target))
    going_out = GOING_OUT_BONUS * (laid == len(hand) - 1)
    wanted = WORTH_OF_A_LIST_WORD * (
        bool(state.settings.listed) and state.is_wanted(letters_of(play.faces))
    )
    return points(state, play, words) + WORTH_OF_A_CARD_LAID * laid + going_out + wanted


def why_play(state: State, play: Play, hand: Sequence[Card], words: Words) -> str:
    laid, scored = melds.added_cards(state, play), points(state, play, words)
    if state.settings.siamese:
        kind = judging.word_kind(state, play, words)
        how = {"rearranged": ", with 25 for rearranging", "ending": " for the ending"}.get(kind, "")
        why = f"It scores {scored}{how}"
    elif ranks := melds.play_points(state, play)[0]:
        why = f"A word of the list scores its cards’ ranks, {ranks}"
    elif scored:
        why = f"Five cards in one meld score {scored}"
    else:
        why = f"It sheds {count(len(laid), 'card')}, worth {hand_points(laid)} against you"
    return f"{why}, and then you are out." if len(laid) == len(hand) - 1 else f"{why}."


def usefulness(state: State, card: Card, hand: Sequence[Card]) -> float:
    if card in WILDS:
        return 1000
    by_use = LETTERS_BY_USE[state.settings.alphabet_id]
    commonest = min(by_use.index(face.letter) for face in ENDS[card])
    same_colours = sum(held[0] == card[0] for held in hand)
    return 2 * same_colours - commonest - hand_points([card]) / 4
