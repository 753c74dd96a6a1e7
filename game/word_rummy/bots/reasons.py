"""Why a bot makes its move, in the words of a hint."""

from collections.abc import Sequence

from game.core.messages import Message, msg
from game.core.rules import Words
from game.word_rummy.bots.worth import points
from game.word_rummy.rules import judging, melds
from game.word_rummy.rules.cards import Card, hand_points
from game.word_rummy.rules.state import Play, State


def why_take(state: State, play: Play) -> Message:
    if state.settings.exact and state.entry_laid(play):
        return msg("With it you can make a word of the list.")
    return msg("With it you can make {meld}.", meld=melds.play_name(state, play))


def why_discard(hand: Sequence[Card]) -> Message:
    if len(hand) == 1:
        return msg("It is your last card, so you go out.")
    return msg("Its letters are the hardest to use with your other cards.")


def why_play(state: State, play: Play, hand: Sequence[Card], words: Words) -> Message:
    gain = _gain(state, play, words)
    if melds.goes_out(state, play, hand):
        return msg("{gain}, and then you are out.", gain=gain)
    return msg("{gain}.", gain=gain)


def _gain(state: State, play: Play, words: Words) -> Message:
    scored, kind = points(state, play, words), judging.word_kind(state, play, words)
    if kind == "rearranged":
        return msg("It scores {points}, with 25 for rearranging", points=scored)
    if kind == "ending":
        return msg("It scores {points} for the ending", points=scored)
    if kind == "new":
        return msg("It scores {points}", points=scored)
    if ranks := melds.play_points(state, play)[0]:
        return msg("A word of the list scores its cards’ ranks, {points}", points=ranks)
    if scored:
        return msg("Five cards in one meld score {points}", points=scored)
    laid = melds.added_cards(state, play)
    cards, worth = len(laid), hand_points(laid)
    return msg(
        "It sheds {cards:# card|# cards}, worth {worth} against you", cards=cards, worth=worth
    )
