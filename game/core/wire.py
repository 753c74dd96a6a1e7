"""Messages, and the views and events in them, as plain JSON.

A tuple is an array. Whatever JSON has no form for is an object that names its type. Only named
tuples and enums of modules that are already loaded are made, and none of their code is run.
"""

import json
import sys
from enum import Enum
from typing import Any, get_args, get_type_hints

from game.core.errors import ParlorError
from game.core.history import History
from game.core.protocol import Request

LONGEST_REQUEST = 1000
_CONTAINERS: dict[str, Any] = {"list": list, "set": frozenset, "dict": dict}


class BadMessage(ParlorError):
    """The text is no message of ours."""


def write_message(message: object) -> str:
    return json.dumps(_plain(message), separators=(",", ":"))


def read_message(text: str) -> object:
    try:
        return _value(json.loads(text))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadMessage("The message can’t be read.") from None


def read_request(text: str) -> Request:
    """Checked to the type of each field, since a host trusts no sender."""
    if len(text) > LONGEST_REQUEST:
        raise BadMessage(f"A request has at most {LONGEST_REQUEST:,} characters.")
    request = read_message(text)
    if isinstance(request, Request):
        kinds = get_type_hints(type(request)).values()
        if all(type(v) in (get_args(k) or (k,)) for v, k in zip(request, kinds, strict=True)):
            return request
    raise BadMessage("The message is not a request.")


def _plain(value: Any) -> object:
    name = f"{type(value).__module__}:{type(value).__name__}"
    if isinstance(value, Enum):
        return {name: value.value}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | History):
        items = [_plain(item) for item in value]
        return {name: items} if hasattr(value, "_fields") else items
    if isinstance(value, dict):
        return {"dict": [_plain(pair) for pair in value.items()]}
    if isinstance(value, frozenset):
        # Sorted, since a set's own order can tell how it was filled.
        return {"set": sorted(map(_plain, value), key=repr)}
    if isinstance(value, list):
        return {"list": [_plain(item) for item in value]}
    raise TypeError(f"A {name} can't be sent. Make it a NamedTuple.")


def _value(plain: Any) -> Any:
    if isinstance(plain, list):
        return tuple(map(_value, plain))
    if not isinstance(plain, dict):
        return plain
    ((name, content),) = plain.items()
    if name in _CONTAINERS:
        return _CONTAINERS[name](_value(content))
    module, _, type_name = name.partition(":")
    kind: Any = vars(sys.modules[module])[type_name]
    if issubclass(kind, Enum):
        return {member.value: member for member in kind}[content]
    if issubclass(kind, tuple) and type(content) is list and len(content) == _size(kind):
        return tuple.__new__(kind, _value(content))
    raise TypeError(name)


def _size(kind: type) -> int | None:
    return len(kind._fields) if hasattr(kind, "_fields") else None
