"""Finds an order in which the whole hand goes down, or proves that there is none."""

from collections.abc import Generator

from game.core.messages import msg
from game.core.puzzles import Search, Solution, TooLarge
from game.uffda.puzzles.rules import after_lay, cards_laid, lay_move
from game.uffda.puzzles.sketch import Onward, Sketch, is_hopeless, sketch_of, steps
from game.uffda.rules.branches import open_places
from game.uffda.rules.cards import Card, other_number
from game.uffda.rules.state import State

POSITIONS_A_SLICE = 150
MOST_POSITIONS = 120_000


def solve(state: State) -> Search:
    line = yield from shedding(sketch_of(state))
    if line is None:
        return None
    moves: list[str] = []
    previous: Card | None = None
    for card, number, _ in line:
        places = [place for place in open_places(state, 0) if place.end.number == number]
        place = next((each for each in places if each.end.on == previous), places[0])
        moves.append(str(lay_move(state, card, place)))
        state, previous = after_lay(state, card, place), card
    return Solution(cards_laid(state), tuple(moves))


def shedding(start: Sketch) -> Generator[None, None, list[Onward] | None]:
    """It carries a run on for as long as it can, which is how a person reads an answer."""
    seen: set[Sketch] = set()

    def search(sketch: Sketch, newest: int | None) -> Generator[None, None, list[Onward] | None]:
        if not sketch.hand:
            return []
        if sketch in seen:
            return None
        seen.add(sketch)
        if len(seen) > MOST_POSITIONS:
            raise TooLarge(msg("This hand has too many orders to try. Take a few cards out of it."))
        if len(seen) % POSITIONS_A_SLICE == 0:
            yield
        if is_hopeless(sketch):
            return None
        for step in sorted(steps(sketch), key=lambda step: step.number != newest):
            rest = yield from search(step.after, other_number(step.card, step.number))
            if rest is not None:
                return [step, *rest]
        return None

    return search(start, None)
