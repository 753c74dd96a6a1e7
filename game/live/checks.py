"""Reads what another device sent, and checks it to the declared type of every field."""

import math
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.wire import BadMessage, read_message

LARGEST_NUMBER = 2**53

Message = TypeVar("Message")
Check = Callable[[Any], bool]


def checked(text: str, longest: int, *kinds: type[Message]) -> Message | None:
    """None unless it is a whole and well-formed message of one of those kinds."""
    try:
        message = read_message(text) if len(text) <= longest else None
        return message if isinstance(message, kinds) and _is_sound(message) else None
    except (BadMessage, RecursionError):
        return None


def _is_sound(value: Any) -> bool:
    """For a value whose type isn't declared: whatever named tuples are in it must be sound."""
    if hasattr(value, "_fields"):
        return _record_check(type(value))(value)  # type: ignore[arg-type]
    return all(map(_is_sound, value)) if isinstance(value, tuple | list | frozenset) else True


@cache
def _record_check(kind: type) -> Check:
    fields = [(name, _check(hint)) for name, hint in get_type_hints(kind).items() if name.islower()]

    def check(record: object) -> bool:
        try:
            return all(is_right(getattr(record, name)) for name, is_right in fields)
        except (IndexError, TypeError, KeyError):  # An event that lacks some of its facts.
            return False

    return check


_PLAIN: dict[object, Check] = {
    Any: _is_sound,
    object: _is_sound,
    NoneType: lambda value: value is None,
    int: lambda value: type(value) is int and abs(value) < LARGEST_NUMBER,
    float: lambda value: (
        type(value) in (int, float) and abs(value) < LARGEST_NUMBER and math.isfinite(value)
    ),
    str: lambda value: type(value) is str,
}


def _check(hint: Any) -> Check:
    origin, args = get_origin(hint), get_args(hint)
    if origin is None:
        return _PLAIN.get(hint) or (lambda value: isinstance(value, hint) and _is_sound(value))
    if origin is Literal:
        return lambda value: value in args
    checks = [_check(each) for each in args if each is not Ellipsis]
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)
    if origin is dict:
        keys, values = checks
        return lambda d: type(d) is dict and all(map(keys, d)) and all(map(values, d.values()))
    if origin is tuple and Ellipsis not in args:
        return lambda items: (
            type(items) is tuple
            and len(items) == len(checks)
            and all(check(item) for check, item in zip(checks, items, strict=True))
        )
    container = origin if origin in (frozenset, list) else tuple
    return lambda items: type(items) is container and all(map(checks[0], items))
