"""UFF-DA's puzzle: lay the whole hand on these branches."""

from collections.abc import Callable

from game.core.chance import Chance
from game.core.game import Game
from game.core.messages import msg
from game.core.puzzles import LoadWords, Position, Puzzles, Search, TryScore, for_one_seat
from game.core.rules import Options, Words
from game.uffda.puzzles import from_table, maker, rules, solver
from game.uffda.puzzles.notation import FIELDS
from game.uffda.rules.views import View


class UffdaPuzzles(Puzzles[View]):
    def __init__(self, real: Game, load_look: Callable[[], object]) -> None:
        self.game = for_one_seat(real, FIELDS, rules.RULES, load_look)

    def aim(self, position: Position) -> str:
        return msg("Lay every card in your hand.")

    def par_text(self, par: int) -> str:
        return msg("{cards:# card|# cards}", cards=par)

    def mark(self, view: View, par: int) -> TryScore:
        laid = rules.cards_laid(view.state)
        return TryScore(laid / par, score=laid, dealt=laid + len(view.state.hands[0]))

    def solve(self, view: View, words: Words) -> Search:
        return solver.solve(view.state)

    def position_at(self, view: View, options: Options) -> Position:
        return from_table.position_at(view)

    def make(self, chance: Chance, weekday: int, load: LoadWords) -> Position:
        return maker.make(chance, weekday)
