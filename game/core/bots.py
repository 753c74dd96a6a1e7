"""What a bot is given, and what it gives back."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.chance import Chance
from game.core.events import Event
from game.core.rules import Plan, Words

ADVISER = "adviser"
"""Among a game's bots, the one that gives hints. It can't be seated."""

GameView = TypeVar("GameView")


class Situation(NamedTuple, Generic[GameView]):
    view: GameView
    history: Callable[[], Sequence[Event]]
    """The events so far, as this seat saw them."""
    words: Words
    bot_seed: int
    """A seed of the bot's own, the same all game, for choices that must outlast a move."""
    move_number: int
    people: tuple[int, ...] = ()
    """The seats that are people's."""

    def chance(self) -> Chance:
        return Chance(self.bot_seed, self.move_number)


Thought = Generator[None, None, Plan | None]
"""A long think. It yields after each slice of work, so that the page stays alive."""

Bot = Callable[[Situation[Any]], Plan | Thought | None]
"""Asked after every move. None means that it has nothing to do.

A game's own bot isn't asked while `Rules.is_idle` says that its seat has no move.
"""


def think(bot: Bot, situation: Situation[Any]) -> Thought:
    """Any bot's answer as a thought."""
    answer = bot(situation)
    if answer is None or isinstance(answer, Plan):
        return answer
    return (yield from answer)
