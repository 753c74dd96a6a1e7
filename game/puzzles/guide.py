"""A puzzle's hints: the next play of its answer, or of any other line that still reaches par."""

from typing import Any

from game.core.bots import Situation, Thought
from game.core.messages import msg
from game.core.moves import parse_move
from game.core.puzzles import TooLarge
from game.core.rules import Plan
from game.puzzles.progress import PuzzleProgress
from game.puzzles.puzzle import Puzzle

OUT_OF_REACH = msg("I see no way to par from here. Undo, or start again.")
AT_PAR = msg("You have reached par, and I know no more.")
PAST_PAR = msg("That takes you beyond par.")
REASON = msg("From there, par is within reach.")


def advise(
    puzzle: Puzzle, made: list[str], progress: PuzzleProgress, situation: Situation[Any]
) -> Thought:
    if made == puzzle.match(situation.words, puzzle.solution[:-1]).moves[: len(made)]:
        line = puzzle.solution[len(made) :]
    else:
        try:
            found = yield from puzzle.kind.solve(situation.view, situation.words)
        except TooLarge:
            found = None
        line = found.moves if found else ()
    match = puzzle.match(situation.words)
    match.replay(made)
    was_at_par = puzzle.mark(match).share >= 1
    for move in line:
        match.play(move)
    if line or not was_at_par:
        progress.note_hint(made)
    reason = PAST_PAR if was_at_par else REASON
    return Plan(parse_move(line[0]), 0, reason) if line and puzzle.mark(match).share >= 1 else None
