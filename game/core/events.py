"""What a move made happen. Events feed the log, the screen reader and the animations."""

from collections.abc import Callable
from operator import itemgetter
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, dataclass_transform

from game.core.moves import TABLE

_ABSENT = (TABLE, None, ())
"""The seat, the secret and those who know it, for a kind that doesn't declare them."""


class Event(NamedTuple):
    kind: str
    seat: int
    facts: tuple[Any, ...] = ()
    """What everyone sees. A `TypedEvent` gives each a name."""
    secret: Any = None
    """What only the seats in `known_to` see, such as the card drawn."""
    known_to: tuple[int, ...] = ()
    reveals: bool = False
    """Someone saw a hidden card, so a player can't undo the move."""

    def seen_by(self, seat: int | None) -> "Event":
        if self.secret is None or seat in self.known_to:
            return self
        return self._replace(secret=None)


@dataclass_transform()
class TypedEvent(Event):
    """One kind of event, declared like a dataclass.

    Its fields are its facts, apart from `seat`, `known_to` and the one that `secret` names. With
    `spread`, its one fact is a tuple that stands for all of them.
    """

    __slots__ = ()
    KIND: ClassVar[str]

    if TYPE_CHECKING:

        def __new__(cls) -> Self: ...

    def __init_subclass__(
        cls, kind: str, secret: str = "", reveals: bool = False, spread: bool = False
    ) -> None:
        names = tuple(cls.__annotations__)
        public = [name for name in names if name not in ("seat", "known_to", secret)]

        # Where each part is among the values, once `_ABSENT` has been put after them.
        places = {"seat": -3, secret: -2, "known_to": -1} | {n: at for at, n in enumerate(names)}
        read_parts = itemgetter(places["seat"], places[secret], places["known_to"])
        facts_at = [places[name] for name in public]
        read_facts = itemgetter(facts_at[0]) if spread else _tuple_getter(facts_at)

        def new(cls: type[Event], /, *values: Any, **named: Any) -> Event:
            if named or len(values) != len(names):
                given = dict(zip(("seat", secret, "known_to"), _ABSENT, strict=True))
                given |= dict(zip(names, values, strict=False), **named)
                values = tuple(given[name] for name in names)
            seat, hidden, known_to = read_parts(values + _ABSENT)
            return tuple.__new__(cls, (kind, seat, read_facts(values), hidden, known_to, reveals))

        readers = {name: _fact(place) for place, name in enumerate(public)}
        readers |= {public[0]: itemgetter(2)} if spread else {}
        readers |= {secret: itemgetter(3)} if secret else {}
        made = {"KIND": kind, "__new__": staticmethod(new), "__match_args__": names}
        for name, value in (made | {n: property(read) for n, read in readers.items()}).items():
            setattr(cls, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)


def _tuple_getter(places: list[int]) -> Callable[[Any], Any]:
    """Like `itemgetter`, but it gives a tuple for one place or none too."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def _fact(place: int) -> Callable[[Any], Any]:
    return lambda event: event[2][place]


def typed(event: Event, kinds: ModuleType) -> Event:
    """A plain event as the kind that the module has for it."""
    if isinstance(event, TypedEvent):
        return event
    found = (each for each in vars(kinds).values() if getattr(each, "KIND", None) == event.kind)
    return next(found, Event)._make(event)


class GameOver(TypedEvent, kind="game-over", spread=True):
    winners: tuple[int, ...]
