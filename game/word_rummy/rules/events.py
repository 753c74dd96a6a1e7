"""What can happen in Word Rummy."""

from game.core.events import TypedEvent
from game.word_rummy.rules.cards import Card, MeldName
from game.word_rummy.rules.state import Play, RoundResult


class Drew(TypedEvent, kind="drew", secret="card", reveals=True):
    seat: int
    card: Card | None
    known_to: tuple[int, ...]


class Took(TypedEvent, kind="took"):
    seat: int
    card: Card


class Discarded(TypedEvent, kind="discarded"):
    seat: int
    card: Card


class Played(TypedEvent, kind="played"):
    seat: int
    play: Play
    name: MeldName
    old_name: MeldName | None
    """Of the meld or row that was added to."""
    points: int
    added: tuple[Card, ...]

    @property
    def reworked(self) -> MeldName | None:
        """What it was made from, unless that was only a row’s first card."""
        return self.old_name if len(self.play.faces) - len(self.added) > 1 else None


class Appealed(TypedEvent, kind="appealed", reveals=True):
    seat: int
    name: MeldName


class Voted(TypedEvent, kind="voted"):
    seat: int
    name: MeldName
    allowed: bool
    yes: int
    no: int


class Refilled(TypedEvent, kind="refilled"):
    refills_left: int


class Swept(TypedEvent, kind="swept"):
    """A stacked table's cards went back into the stock."""


class Exchanged(TypedEvent, kind="exchanged"):
    """The discard or hands with no turn to come swapped a list word's cards with the stock."""


class RoundOver(TypedEvent, kind="round-over", reveals=True):
    round: int
    result: RoundResult
