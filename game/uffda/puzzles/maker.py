"""Makes a puzzle: plays a table on at random, takes its last cards back, and tests the result."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.core.chance import Chance
from game.core.puzzles import Position
from game.uffda.puzzles.notation import bare_table, write_position
from game.uffda.puzzles.sketch import Onward, Sketch, is_hopeless, sketch_of, steps
from game.uffda.rules.branches import extend, open_places, table_cards
from game.uffda.rules.cards import DECK, Card, is_double, other_number
from game.uffda.rules.state import State


class Recipe(NamedTuple):
    cards: int
    doubles: int
    odds: tuple[int, int]
    """Between which `odds_against` lies."""


WEEK = (
    Recipe(cards=8, doubles=1, odds=(4, 7)),
    Recipe(cards=9, doubles=1, odds=(7, 10)),
    Recipe(cards=10, doubles=1, odds=(10, 14)),
    Recipe(cards=10, doubles=2, odds=(14, 19)),
    Recipe(cards=11, doubles=2, odds=(19, 27)),
    Recipe(cards=12, doubles=2, odds=(27, 60)),
    Recipe(cards=12, doubles=3, odds=(60, 400)),
)
FEWEST_OPENINGS = 4
MOST_ENDS = 6
"""Once every double is down. A small frame has room for no more."""


def make(chance: Chance, weekday: int) -> Position:
    recipe = WEEK[weekday]
    while True:
        state = _candidate(chance, recipe)
        if state and _is_worth_solving(sketch_of(state), recipe):
            lines = [branch.laid for branch in state.branches[:-1]]
            return write_position(state.hands[0], state.centre, lines)


def _candidate(chance: Chance, recipe: Recipe) -> State | None:
    state = bare_table(chance.below(10), 3)
    unused = [card for card in chance.shuffled(DECK) if card != state.centre]
    forks = int(3 + recipe.doubles < MOST_ENDS and chance.happens(0.3))
    table = _played_on(state, 5 + chance.below(3) + forks, forks, unused, chance)
    if not table or not all(branch.laid for branch in table.branches[:-1]):
        return None
    whole = _played_on(table, recipe.cards, recipe.doubles, unused, chance)
    if not whole or whole.open_double:
        return None
    hand = sorted({*table_cards(whole)} - {*table_cards(table)})
    return table._replace(hands=(tuple(hand), *table.hands[1:]))


def _played_on(
    state: State, cards: int, doubles: int, unused: list[Card], chance: Chance
) -> State | None:
    """With that many more cards taken from `unused`, unless they don't fit."""
    for double in chance.shuffled(number < doubles for number in range(cards)):
        place = chance.choice(open_places(state, 0))
        fitting = (card for card in unused if place.end.number in card)
        card = next((card for card in fitting if is_double(card) == double), None)
        if card is None:
            return None
        unused.remove(card)
        state = extend(state, card, place)
    return state


def _is_worth_solving(sketch: Sketch, recipe: Recipe) -> bool:
    """It must need a fork, or else a double would be only a card to keep for last."""
    no_doubles = tuple(card for card in sketch.hand if not is_double(card))
    return (
        len(list(steps(sketch))) >= FEWEST_OPENINGS
        and is_hopeless(sketch._replace(hand=no_doubles))
        and not any(sheds_greedily(sketch, liking) for liking in GREEDY_LINES)
        and recipe.odds[0] <= odds_against(sketch) < recipe.odds[1]
    )


def _heaviest(step: Onward) -> int:
    return sum(step.card)


def _longest_run(step: Onward) -> int:
    outer = other_number(step.card, step.number)
    return 1 + max((_longest_run(on) for on in steps(step.after) if on.number == outer), default=0)


GREEDY_LINES = (_heaviest, _longest_run)


def sheds_greedily(sketch: Sketch, liking: Callable[[Onward], int]) -> bool:
    while choices := _sensible(sketch):
        sketch = max(choices, key=liking).after
    return not sketch.hand


def odds_against(start: Sketch) -> float:
    """How many tries it takes on average, for one who lays any sensible card at random."""

    @cache
    def luck(sketch: Sketch) -> float:
        if not sketch.hand:
            return 1
        choices = [] if is_hopeless(sketch) else _sensible(sketch)
        return sum(luck(step.after) for step in choices) / max(len(choices), 1)

    return 1 / luck(start)


def _sensible(sketch: Sketch) -> list[Onward]:
    """Nobody lays a double that they can't fill, while anything else fits."""

    def can_fill(after: Sketch) -> bool:
        return sum(after.sides[0] in card for card in after.hand) >= len(after.sides)

    every = list(steps(sketch))
    return [step for step in every if not step.after.sides or can_fill(step.after)] or every
