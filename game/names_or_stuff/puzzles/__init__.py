"""Names or Stuff? as a puzzle: find as many as you can in the category from these letters."""

from collections.abc import Callable

from game.core.chance import Chance
from game.core.game import Game
from game.core.messages import Message, msg, template
from game.core.puzzles import LoadWords, Position, Search, Solution, TryScore, for_one_seat
from game.core.rules import Options, Words
from game.names_or_stuff.puzzles import known, maker, position
from game.names_or_stuff.puzzles.rules import PuzzleRules, PuzzleView
from game.names_or_stuff.rules.judging import say_move
from game.names_or_stuff.rules.views import View


class NamesPuzzles:
    def __init__(self, real: Game, load_look: Callable[[], object]) -> None:
        self._real = real
        self.game = for_one_seat(real, position.FIELDS, PuzzleRules(real), load_look)

    def aim(self, fields: Position) -> str:
        settings = position.read_table(self._real, self.game.with_defaults(fields)).settings
        if settings.names:
            how = template("{category}: find all you can, with two of these cards as initials.")
        else:
            how = template(
                "{category}: find all you can, with two of these cards as first and last letters."
            )
        return Message(how, {"category": settings.title})

    def par_text(self, par: int) -> str:
        return msg("{n:# answer|# answers}", n=par)

    def mark(self, view: PuzzleView, par: int) -> TryScore:
        found = len(view.state.used)
        return TryScore(found / par, score=found)

    def solve(self, view: PuzzleView, words: Words) -> Search:
        """The easiest answers up to par. From there on it is one more, while any is known."""
        state = view.state
        answers = known.known_answers(state, words)
        yield
        if not answers:
            return None
        wanted = max(1, known.par_of(answers) - len(state.used))
        line = [each for each in answers if not state.is_used(each.identity)][:wanted]
        moves = tuple(str(say_move(0, each.word)) for each in line)
        return Solution(len(state.used) + len(moves), moves)

    def position_at(self, view: View, options: Options) -> Position:
        return position.position_at(view.state)

    def make(self, chance: Chance, weekday: int, load: LoadWords) -> Position:
        return maker.make(self._real, chance, weekday, load)
