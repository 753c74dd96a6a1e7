"""What can happen in UFF-DA."""

from game.core.events import TypedEvent
from game.uffda.rules.cards import Card
from game.uffda.rules.state import Call, RoundResult


class Cut(TypedEvent, kind="cut"):
    shown: tuple[tuple[int, Card], ...]
    """Each seat that cut, with its card."""


class CardLaid(TypedEvent, kind="laid"):
    seat: int
    card: Card
    branch: int


class Drew(TypedEvent, kind="drew", secret="card", reveals=True):
    seat: int
    card: Card | None
    known_to: tuple[int, ...]


class DrewPenalty(TypedEvent, kind="drew-penalty", secret="card", reveals=True):
    seat: int
    card: Card | None
    known_to: tuple[int, ...]


class Gave(TypedEvent, kind="gave", secret="card", reveals=True):
    seat: int
    offender: int
    card: Card | None
    known_to: tuple[int, ...]


class Caught(TypedEvent, kind="caught"):
    seat: int
    offender: int
    call: Call
    callers: tuple[int, ...]
    catching_back: bool


class Passed(TypedEvent, kind="passed"):
    seat: int


class CoinOn(TypedEvent, kind="coin-on"):
    seat: int


class CoinOff(TypedEvent, kind="coin-off"):
    seat: int


class SaidNext(TypedEvent, kind="next"):
    seat: int


class SaidUffda(TypedEvent, kind="said"):
    seat: int


class Spared(TypedEvent, kind="spared"):
    seat: int


class DeadDouble(TypedEvent, kind="dead-double"):
    double: Card
    cards_drawn: int


class RoundOver(TypedEvent, kind="round-over", reveals=True):
    round: int
    result: RoundResult
