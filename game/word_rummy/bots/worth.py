"""What a play or a card is worth on its own, by rule of thumb."""

from collections.abc import Sequence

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


def points(state: State, play: Play, words: Words) -> int:
    """What the play scores for the seat whose turn it is, now or at the round's end."""
    if state.settings.siamese:
        return judging.points_scored(state, play, words)
    ranks, _ = melds.play_points(state, play)
    return ranks + (FIVE_CARD_BONUS if melds.earns_five_bonus(state, state.turn.seat, play) else 0)


def worth(state: State, play: Play, hand: Sequence[Card], words: Words) -> float:
    laid = len(play.faces) - len(state.faces_at(play.target))
    total = points(state, play, words) + WORTH_OF_A_CARD_LAID * laid
    if laid == len(hand) - 1:
        total += GOING_OUT_BONUS
    if state.settings.listed and state.is_wanted(letters_of(play.faces)):
        total += WORTH_OF_A_LIST_WORD
    return total


def usefulness(state: State, card: Card, hand: Sequence[Card]) -> float:
    if card in WILDS:
        return 1000
    by_use = LETTERS_BY_USE[state.settings.alphabet_id]
    commonest = min(by_use.index(face.letter) for face in ENDS[card])
    same_colours = sum(held[0] == card[0] for held in hand)
    return 2 * same_colours - commonest - hand_points([card]) / 4
