"""What a move made happen. Events feed the log, the screen reader and the animations."""

from collections.abc import Callable
from operator import itemgetter
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, dataclass_transform

from game.core.moves import TABLE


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

        def new(cls: type[Event], /, *values: Any, **named: Any) -> Event:
            given = dict(zip(names, values, strict=False), **named)
            facts = given[public[0]] if spread else tuple([given[name] for name in public])
            hidden = (given.get(secret), given.get("known_to", ()), reveals)
            return tuple.__new__(cls, (kind, given.get("seat", TABLE), facts, *hidden))

        readers = {name: _fact(place) for place, name in enumerate(public)}
        readers |= {public[0]: itemgetter(2)} if spread else {}
        readers |= {secret: itemgetter(3)} if secret else {}
        made = {"KIND": kind, "__new__": staticmethod(new), "__match_args__": names}
        for name, value in (made | {n: property(read) for n, read in readers.items()}).items():
            setattr(cls, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (tuple(self),)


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
