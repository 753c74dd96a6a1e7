"""Typed values as JSON, for the wire, storage and links. Reading checks every field's type.

A named tuple is an array of its fields, so a new field goes last, with a default. It is also read
from an object of them. Where its type can't be told from its place, it is `tagged`.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.errors import ParlorError
from game.core.history import History
from game.core.messages import Message, msg
from game.core.names import Grammar, Name

LARGEST_NUMBER = 2**53
LONGEST_TEMPLATE, LONGEST_MESSAGE = 1000, 10_000
"""Messages hold messages, so a short one could unfold to any length."""
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_UNFIT = (ValueError, TypeError, KeyError, RecursionError)

Value = TypeVar("Value")
Reader = Callable[[Any], Any]
_TAGS: dict[type, str] = {}
_TAGGED: dict[str, type] = {}


class BadShape(ParlorError, ValueError):
    """The JSON is not of the type that was asked for."""

    def __init__(self, field: str = "") -> None:
        super().__init__(
            msg("It is damaged: its “{field}” is missing or of the wrong kind.", field=field)
            if field
            else msg("It is damaged, or was cut short.")
        )
        self.field = field


def tagged(tag: str) -> Callable[[type[Value]], type[Value]]:
    """Has a named tuple written as `{tag: fields}`, so that it can be one of several types."""

    def register(kind: type[Value]) -> type[Value]:
        _TAGS[kind], _TAGGED[tag] = tag, kind
        return kind

    return register


def to_json(value: object) -> str:
    return _COMPACT.encode(encode(value))


def from_json(kind: type[Value] | UnionType, text: str | bytes) -> Value:
    return decode(kind, parsed(text))


def received(kind: type[Value] | UnionType, text: str, longest: int) -> Value | None:
    """From another device, which may send anything. None unless it is whole and of that type."""
    try:
        return from_json(kind, text) if len(text) <= longest else None
    except BadShape:
        return None


def parsed(text: str | bytes) -> Any:
    """As `json.loads`. JSON can hold half of a surrogate pair, which no page or file can."""
    try:
        value = json.loads(text)
        if isinstance(text, str) and not _SURROGATE.search(text):
            return value
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        raise BadShape from None


def encode(value: Any) -> Any:
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is Message:
        arguments = {name: _encoded_argument(each) for name, each in value.arguments.items()}
        return {"msg": value.template, "args": arguments}
    if kind in _TAGS:
        return {_TAGS[kind]: _encoded(getattr(value, name) for name in value._fields)}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple | list | History):
        return _encoded(value)
    if isinstance(value, frozenset):
        # Sorted, since a set's own order can tell how it was filled.
        return sorted(_encoded(value), key=repr)
    if not isinstance(value, dict | Mapping):
        raise TypeError(f"A {kind.__name__} has no JSON. Make it a NamedTuple.")
    if all(isinstance(key, str) for key in value):
        return dict(zip(value, _encoded(value.values()), strict=True))
    return _encoded(value.items())


def _encoded(items: Iterable[object]) -> list[object]:
    # Most items are plain, and a call for each would double the time.
    return [item if type(item) in _PLAIN else encode(item) for item in items]


def decode(kind: type[Value] | UnionType, plain: object) -> Value:
    """Raises BadShape. A field of type `Any` stays JSON, for whoever learns its type later."""
    read = _reader(kind)  # type: ignore[arg-type]
    try:
        value: Value = read(plain)
    except _UNFIT as error:
        raise BadShape(error.field if isinstance(error, BadShape) else "") from None
    return value


def decode_or_none(kind: type[Value] | UnionType, plain: object) -> Value | None:
    try:
        return decode(kind, plain)
    except BadShape:
        return None


@cache
def _reader(hint: Any) -> Reader:
    origin, args = get_origin(hint), get_args(hint)
    if hint in _READERS:
        return _READERS[hint]
    if origin is Literal:
        return lambda plain: args[args.index(plain)]
    if origin in (Union, UnionType):
        return _first_that_fits([_reader(each) for each in args])
    if origin in (dict, Mapping):
        return _dict_reader(*args)
    if origin is tuple and Ellipsis not in args:
        readers = [_reader(each) for each in args]
        return lambda plain: tuple(
            r(p) for r, p in zip(readers, _exactly(list, plain), strict=True)
        )
    if origin in (tuple, Sequence, frozenset, list):
        collection, item = tuple if origin is Sequence else origin, _reader(args[0])
        return lambda plain: collection(map(item, _exactly(list, plain)))
    if issubclass(hint, Enum):
        return hint  # type: ignore[no-any-return]
    if hint in _TAGS or not hasattr(hint, "_fields"):
        return lambda plain: _read_tagged(hint, plain)
    return lambda plain: _read_record(hint, plain)


def _first_that_fits(readers: Sequence[Reader]) -> Reader:
    def read(plain: object) -> object:
        if plain is None and _READERS[NoneType] in readers:
            return None
        for each in readers[:-1]:
            try:
                return each(plain)
            except _UNFIT:
                pass
        return readers[-1](plain)

    return read


def _dict_reader(key: Any, value: Any) -> Reader:
    read_key, read_value = _reader(key), _reader(value)

    def read(plain: Any) -> object:
        is_object = key is str or type(plain) is dict
        pairs = _exactly(dict, plain).items() if is_object else _exactly(list, plain)
        return {read_key(name): read_value(each) for name, each in pairs}

    return read


def _read_tagged(family: type, plain: object) -> object:
    ((tag, fields),) = _exactly(dict, plain).items()
    if not issubclass(_TAGGED[tag], family):
        raise TypeError(tag)
    return _read_record(_TAGGED[tag], fields)


def _read_record(kind: Any, plain: Any) -> object:
    """Fields that a newer version has added are passed over."""
    readers = _field_readers(kind)
    if type(plain) is list:
        return kind(*[read(each) for read, each in zip(readers.values(), plain, strict=False)])
    given, values = _exactly(dict, plain), {}
    for name, read in readers.items():
        try:
            defaults = getattr(kind, "_field_defaults", {})
            values[name] = read(given[name]) if name in given else defaults[name]
        except _UNFIT:
            raise BadShape(name) from None
    return kind(**values)


@cache
def _field_readers(kind: Any) -> dict[str, Reader]:
    hints = get_type_hints(kind)
    return {name: _reader(hints[name]) for name in kind._fields}


def _exactly(kind: type, plain: object) -> Any:
    if type(plain) is not kind:
        raise TypeError(kind)
    return plain


def _number(plain: Any) -> Any:
    if type(plain) not in (int, float) or not abs(plain) < LARGEST_NUMBER:
        raise ValueError(plain)
    return plain


def _nested_tuples(plain: Any) -> object:
    """For a tuple that doesn't say what its items are."""
    if type(plain) in _PLAIN:
        return plain
    return tuple(map(_nested_tuples, _exactly(list, plain)))


def _encoded_argument(value: object) -> object:
    if isinstance(value, Name):
        return {"name": str(value), "grammar": value.grammar.value}
    return [*map(_encoded_argument, value)] if isinstance(value, tuple) else encode(value)


def _argument(plain: Any) -> object:
    if type(plain) is list:
        return tuple(map(_argument, plain))
    if type(plain) is not dict:
        return plain if type(plain) is str else _number(plain)
    if "name" in plain:
        return Name(_exactly(str, plain["name"]), Grammar(plain["grammar"]))
    return _message(plain)


def _message(plain: Any) -> Message:
    if len(plain["msg"]) > LONGEST_TEMPLATE or len(str(plain)) > LONGEST_MESSAGE:
        raise ValueError(plain["msg"])
    arguments = {name: _argument(each) for name, each in _exactly(dict, plain["args"]).items()}
    message = Message(_exactly(str, plain["msg"]), arguments)
    if len(message) > LONGEST_MESSAGE:
        raise ValueError(plain["msg"])
    return message


_PLAIN = {str, int, float, bool, NoneType}
_READERS: dict[object, Reader] = {
    Any: lambda plain: plain,
    NoneType: lambda plain: _exactly(NoneType, plain),
    bool: lambda plain: _exactly(bool, plain),
    int: lambda plain: _number(_exactly(int, plain)),
    float: _number,
    str: lambda plain: _exactly(str, plain),
    tuple: lambda plain: _nested_tuples(_exactly(list, plain)),
    Message: _message,
}
