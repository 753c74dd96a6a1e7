"""What a control's action text means. It is decoded once, here, into a typed value."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Any, ClassVar, Self, dataclass_transform, get_args

from game.core.errors import IllegalMove
from game.core.moves import Move, parse_move

LONGEST_NUMBER = 12


@dataclass_transform()
class Action:
    """A direct subclass is a family, whose members have verbs and are declared like dataclasses.

    Each field is a word of the text, and the last takes the rest. A field may be a `str`, an `int`,
    an enum, a `Move` or a tuple of words, and one that may be None may be left out. A field called
    `value` is what the control holds, unless the text has it, and `data` is a file's bytes.
    """

    _family: ClassVar[dict[str, type[Any]]]
    _types: ClassVar[Mapping[str, Any]]

    def __init_subclass__(cls, verb: str = "") -> None:
        if Action in cls.__bases__:
            cls._family = {}
        if not verb:
            return
        assert verb not in cls._family, f"Two actions are called {verb}."
        cls._family[verb], cls._types = cls, cls.__annotations__
        cls.__match_args__ = tuple(cls._types)  # type: ignore[attr-defined, misc]

    def __init__(self, *values: object) -> None:
        vars(self).update(zip(self._types, values, strict=True))

    @classmethod
    def read(cls, text: str, value: str = "", data: bytes = b"") -> Self | None:
        """None if the text is no action of this family."""
        verb, _, rest = text.partition(" ")
        if (kind := cls._family.get(verb)) is None:
            return None
        names = [name for name in kind._types if name != "data"]
        words = dict(zip(names, rest.split(" ", max(0, len(names) - 1)), strict=False))
        words["value"] = words.get("value") or value
        try:
            fields = [
                data if name == "data" else _parsed(words.get(name, ""), each)
                for name, each in kind._types.items()
            ]
        except (ValueError, IllegalMove):
            return None
        action: Self = kind(*fields)
        return action


def _parsed(text: str, kind: Any) -> object:
    if isinstance(kind, UnionType):
        (present,) = set(get_args(kind)) - {NoneType}
        return _parsed(text, present) if text else None
    if kind == tuple[str, ...]:
        return tuple(text.split())
    if issubclass(kind, Enum):
        return kind(text)
    return _PARSERS[kind](text)


def _number(text: str) -> int:
    if len(text) > LONGEST_NUMBER or not text.isascii():
        raise ValueError(text)
    return int(text)


_PARSERS: Mapping[type, Callable[[str], object]] = {str: str, int: _number, Move: parse_move}
