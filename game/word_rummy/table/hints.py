"""A move as advice: first a nudge, then the move itself."""

from game.core.english import count
from game.core.moves import Move
from game.widgets.scene import Advice
from game.word_rummy.bots.worth import points, worth
from game.word_rummy.rules import judging, melds, turns
from game.word_rummy.rules.cards import COLOURS, card_name, end_name
from game.word_rummy.rules.state import Play
from game.word_rummy.table import list_words
from game.word_rummy.table.draft import Draft, RummyScene

_NUMBERS = "no one two three four five six seven eight nine ten"


def advice(scene: RummyScene, move: Move) -> Advice[Draft]:
    draft = scene.draft
    match move.verb:
        case "take":
            return Advice("Look hard at the discard.", "Take the discard.", draft)
        case "play":
            return _play_advice(scene, _judged(scene, move))
        case "discard":
            (card,) = move.args
            nudge = "I can’t see a play. " * (scene.view.state.turn.stage == "play")
            laid_out = draft.with_bench((draft.held_face(card),), None)
            nudge += "Which card goes least with the rest?"
            return Advice(nudge, f"Discard {card_name(card)}.", laid_out)
    spent = turns.stock_is_spent(scene.view.state)
    return Advice(
        "Would the discard help you?", "End the round." if spent else "Draw from the stock.", draft
    )


def _play_advice(scene: RummyScene, play: Play) -> Advice[Draft]:
    state, nudge = scene.view.state, _nudge(scene, play)
    entry = state.entry_laid(play)
    if entry and state.settings.exact:
        # The spelling is what the pupil is there to find (C4).
        clue = list_words.clue_for(scene, entry)
        start = f"It is on the list, and its first card is {end_name(play.faces[0])}."
        return Advice(nudge, f"{start} Its clue: “{clue}”." if clue else start, scene.draft)
    laid_out = scene.draft.with_bench(play.faces, play.target)._replace(typed=entry)
    return Advice(nudge, f"Play {melds.name_of(state, play)}.", laid_out)


def missed(scene: RummyScene, advised: Move, made: Move) -> str:
    state, hand, words = scene.view.state, scene.view.hand, scene.words
    if advised.verb != "play":
        return ""
    best = _judged(scene, advised)
    if made.verb in ("play", "appeal"):
        played = judging.parse_play(state, made.args)
        if worth(state, played, hand, words) >= worth(state, best, hand, words):
            return ""
    scored, laid = points(state, best, words), len(melds.added_cards(state, best))
    gain = f"for {count(scored, 'point')}" if scored else f"shedding {count(laid, 'card')}"
    return f"Missed: {melds.name_of(state, best)}, {gain}."


def _judged(scene: RummyScene, move: Move) -> Play:
    state = scene.view.state
    return judging.verdict(state, move.seat, judging.parse_play(state, move.args), scene.words)


def _nudge(scene: RummyScene, play: Play) -> str:
    state, size = scene.view.state, len(play.faces)
    length = dict(enumerate(_NUMBERS.split())).get(size, size)
    if play.kind in ("set", "straight"):
        what = f"a {play.kind} of {length}"
    else:
        what = f"a {COLOURS[melds.main_colour(play.faces)]} word of {length} letters"
    if play.target is None:
        return f"There’s {what}."
    old = state.melds[play.target]
    return f"There’s {what}, built on {melds.meld_name(old, state.settings)}."
