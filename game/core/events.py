"""What a move made happen. Events feed the log, the screen reader and the animations."""

from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

from game.core.codec import tagged
from game.core.moves import TABLE


class Event(tuple[Any, ...]):
    """What every event has. The tuple is its kind, and then its fields."""

    __slots__ = ()
    kind: ClassVar[str]
    reveals: ClassVar[bool]
    """Someone saw a hidden card, so a player can't undo the move."""
    seat: int = TABLE
    secret: Any = None
    """The field that only the seats in `known_to` see, such as the card drawn."""
    known_to: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> Self:
        return self


@dataclass_transform()
class TypedEvent(Event):
    """One kind of event, declared like a dataclass, which would take Pyodide far longer to make."""

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]
    _secret_field: ClassVar[str]

    def __init_subclass__(cls, kind: str, secret: str = "", reveals: bool = False) -> None:
        cls.kind, cls.reveals, cls._secret_field = kind, reveals, secret
        cls._fields = cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[attr-defined, misc]
        for place, name in enumerate(cls._fields, 1):
            setattr(cls, name, property(itemgetter(place)))
        if secret:
            cls.secret = getattr(cls, secret)
        # Two games may each have a kind called "drew".
        package = cls.__module__.removeprefix("game.").partition(".")[0]
        tagged(f"{package} {kind}")(cls)

    if not TYPE_CHECKING:

        def __new__(cls, /, *values: object, **named: object) -> Self:
            if named:
                values += tuple(named.pop(name) for name in cls._fields[len(values) :])
            if named or len(values) != len(cls._fields):
                raise TypeError(f"{cls.__name__} takes {cls._fields}.")
            return tuple.__new__(cls, (cls.kind, *values))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self[1:]

    def seen_by(self, seat: int | None) -> Self:
        if self.secret is None or seat in self.known_to:
            return self
        fields = dict(zip(self._fields, self[1:], strict=True))
        return type(self)(**fields | {self._secret_field: None})


class GameOver(TypedEvent, kind="game-over"):
    winners: tuple[int, ...]
