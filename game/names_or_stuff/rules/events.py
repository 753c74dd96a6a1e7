"""What can happen in Names or Stuff?."""

from game.core.events import GameOver, TypedEvent
from game.names_or_stuff.rules.state import Answer
from game.teaching.moves import Corrected

__all__ = ["Corrected", "GameOver"]


class Began(TypedEvent, kind="began"):
    category: str


class Flipped(TypedEvent, kind="flipped", reveals=True):
    letters: str
    earlier_flips: int


class CardsCleared(TypedEvent, kind="cleared"):
    """With no score."""


class Shuffled(TypedEvent, kind="shuffled"):
    pass


class Claimed(TypedEvent, kind="claimed"):
    seat: int
    buzzers: tuple[int, ...]


class Called(TypedEvent, kind="called"):
    seat: int
    answer: Answer


class Refused(TypedEvent, kind="refused"):
    seat: int
    word: str
    fault: str


class Misspelt(TypedEvent, kind="misspelt"):
    seat: int
    typed: str
    entry: str


class GaveUp(TypedEvent, kind="gave-up"):
    seat: int


class TimedOut(TypedEvent, kind="timed-out"):
    seat: int


class Rejected(TypedEvent, kind="rejected"):
    seat: int


class WordScored(TypedEvent, kind="scored"):
    seat: int
    answer: Answer
    points: int


class WordNamed(TypedEvent, kind="named"):
    """The teacher says which word a chip was for."""

    seat: int
    answer: Answer


class Challenged(TypedEvent, kind="challenged"):
    seat: int
    answer: Answer
    ground: str


class Ruled(TypedEvent, kind="ruled"):
    seat: int
    """Who pays."""
    answer: Answer
    stands: bool
    why: str
    cost: int
