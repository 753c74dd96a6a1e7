"""What a seat may know, which is the same for all: everything but the face-down stacks."""

from collections import Counter
from typing import NamedTuple

from game.core.chance import Chance
from game.names_or_stuff.rules.state import State

FACE_DOWN = "?"


class View(NamedTuple):
    seat: int | None
    state: State

    @property
    def actor(self) -> int | None:
        """Nobody has a hand, so nobody needs the device to themselves."""
        return None

    @property
    def window(self) -> str:
        call = self.state.call
        return f"{self.state.moment}-{call.challenge.ground if call and call.challenge else 'open'}"


def view(state: State, seat: int | None) -> View:
    stacks = tuple((FACE_DOWN,) * len(stack) for stack in state.stacks)
    return View(seat, state._replace(seed=0, stacks=stacks))


def imagine(view: View, chance: Chance) -> State:
    state = view.state
    hidden = Counter(state.settings.deck) - Counter([*state.spent, *state.showing])
    unseen = iter(chance.shuffled(hidden.elements()))
    stacks = tuple(tuple(next(unseen) for _ in stack) for stack in state.stacks)
    return state._replace(seed=chance.bits(), stacks=stacks)
