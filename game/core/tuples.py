"""Making and changing the tuples that game states are made of."""

from typing import Any, TypeVar

T = TypeVar("T")

from_fields = tuple.__new__
"""`from_fields(Place, (branch, end))` makes a named tuple in a third of the time.

It checks nothing and fills in no defaults, so it is only for what is made at every move.
"""


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """With an index just past the end, the item is added."""
    changed = list(items)
    changed[index : index + 1] = (item,)
    return tuple(changed)


def quick_replace(record: type[T]) -> type[T]:
    """Gives a named tuple a `_replace` that is written out for its fields, and twice as fast."""
    named: Any = record
    parameters = ", ".join(f"{name}=_same" for name in named._fields)
    values = "".join(f"_old.{name} if {name} is _same else {name}, " for name in named._fields)
    scope = {"_same": object(), "_new": from_fields, "_record": record}
    named._replace = eval(f"lambda _old, /, {parameters}: _new(_record, ({values}))", scope)
    return record
