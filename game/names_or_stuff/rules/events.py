"""What can happen in a game."""

from game.core.events import TypedEvent
from game.names_or_stuff.rules.faults import Fault
from game.names_or_stuff.rules.state import Answer, Hands

Basis = Fault | tuple[int, int] | Hands | None
"""What decided a challenge: a fault, the votes for and against, a show of hands, or no fault."""


class Began(TypedEvent, kind="began"):
    category: str
    list_title: str | None
    """None without a class list."""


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
    fault: Fault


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
    basis: Basis
    cost: int
