"""The two Rummies as puzzles: lay the hand in the fewest plays, or score the most in three."""

from collections.abc import Callable
from typing import Any

from game.core.chance import Chance
from game.core.game import Game
from game.core.puzzles import LoadWords, Position, Puzzles, Search, Solution, TryScore, for_one_seat
from game.core.rules import Options, Words
from game.word_rummy.puzzles.position import check_words, fields_for, position_seen, with_alphabet
from game.word_rummy.puzzles.rules import SEAT, PuzzleRules, PuzzleState, aim, score_text
from game.word_rummy.rules.judging import play_move

SHARE_FOR_LAYING = 0.6
"""Of Word Rummy's mark. The rest is for doing it in few plays."""


class RummyPuzzles(Puzzles[Any]):
    def __init__(self, real: Game, siamese: bool, load_look: Callable[[], object]) -> None:
        self._siamese, rules = siamese, PuzzleRules(siamese)
        game = for_one_seat(real, fields_for(real), rules, load_look)
        self.game = game._replace(reconcile=with_alphabet)

    def aim(self, position: Position) -> str:
        return aim(self._siamese)

    def par_text(self, par: int) -> str:
        return score_text(par, self._siamese)

    def mark(self, view: PuzzleState, par: int) -> TryScore:
        if self._siamese:
            return TryScore(view.score / max(par, 1), score=view.score)
        if view.hand:
            dealt = len(view.start.hand)
            laid = dealt - len(view.hand)
            return TryScore(SHARE_FOR_LAYING * laid / dealt, score=laid, dealt=dealt)
        waste = 1 - par / view.score
        return TryScore(1 - (1 - SHARE_FOR_LAYING) * waste, score=view.score)

    def solve(self, view: PuzzleState, words: Words) -> Search:
        """Raises BadSetup for a row that is no word, which the rules can't know at the start."""
        from game.word_rummy.puzzles.solver import best_line

        check_words(view.start, words)
        line = yield from best_line(view, words)
        if line is None:
            return None
        moves = (play_move(SEAT, way.play._replace(kind="")) for way in line.ways)
        return Solution(view.score + abs(line.gain), tuple(map(str, moves)))

    def position_at(self, view: Any, options: Options) -> Position:
        return position_seen(view, options, self.game)

    def make(self, chance: Chance, weekday: int, load: LoadWords) -> Position:
        from game.word_rummy.puzzles.maker import make_position

        return make_position(self._siamese, chance, weekday, load)
