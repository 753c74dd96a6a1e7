"""How the time to open a save grows with its length, for each kind of move that can repeat.

UFF-DA has none: its ten rounds bound everything that its state holds.
"""

import time
from itertools import count, islice

from game.catalog import find_game
from game.core.saves import MOST_MOVES, open_save, read_save, write_save
from tests.matches import new_match

RUNS = 3
FLIP = ("table ready", "table flip")


def _corrections(match):
    while True:
        yield from ("table score 0 +1", "table score 0 -1")


def _rounds(match):
    while True:
        state = match.state
        if state.round_over:
            for seat, score in enumerate(match.scores):
                yield from [f"table score {seat} {-score:+}"] * bool(score)
            yield "table deal"
        elif state.turn.stage == "draw":
            yield f"{state.turn.seat} draw"
        elif state.turn.stage == "play" and (play := _some_play(state)):
            yield play
        else:
            yield str(match.rules.moves(state, state.turn.seat)[0])


def _some_play(state):
    """A replay trusts the stamp, so any cards of one colour are a word."""
    seat, hand = state.turn.seat, state.hands[state.turn.seat]
    for colour in "rg":
        cards = [card for card in hand if card[0] == colour]
        for target, meld in enumerate(state.melds):
            if meld.faces[0].colour == colour and cards[: len(hand) - 1]:
                faces = [*map(str, meld.faces), *cards[: len(hand) - 1]]
                return f"{seat} play {target} {','.join(faces)} word"
        if len(cards[: len(hand) - 1]) > 1:
            return f"{seat} play new {','.join(cards[: len(hand) - 1])} word"
    return None


def _words(match):
    for number in count():
        yield from FLIP
        yield f"0 say w | unknown {match.state.showing[:2]} W{number}"
        yield from ("1 accept", "table score 0 -1")


def _awards(match):
    while True:
        yield from (*FLIP, "table award 0", "table award 1", *FLIP)
        yield from ("table score 0 -1", "table score 1 -1")


LOOPS = {
    "score corrections in Word Rummy": ("word-rummy", {}, _corrections),
    "rounds of Word Rummy": ("word-rummy", {"target": 5000}, _rounds),
    "words in Names or Stuff?": ("names-or-stuff", {}, _words),
    "awards in Names or Stuff?": ("names-or-stuff", {"race": "everyone"}, _awards),
}


def looped(name, moves):
    game_id, options, loop = LOOPS[name]
    match = new_match(game_id, 2, **options)
    match.replay(islice(loop(match), moves))
    return match


def _microseconds_a_move(name, moves):
    save, times = read_save(write_save(looped(name, moves))), []
    for _ in range(RUNS):
        began = time.process_time()
        open_save(save, find_game)
        times.append(time.process_time() - began)
    return min(times) / moves * 1e6


def growth():
    for name in LOOPS:
        long, short = (_microseconds_a_move(name, n) for n in (MOST_MOVES, MOST_MOVES // 10))
        yield f"A move in replaying 50,000, against 5,000: {name}", long, short, "µs", 1.5
