"""A record that a state adds to all game long, at a cost that doesn't grow with its length.

Copying a tuple for each addition would make a long replay quadratic. A short record is still a
plain tuple, and a long one is a `History`, which is equal to the tuple of its items.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_TUPLE = 200


class _Shared(list[T]):
    """Only ever added to, so each history that it serves still finds its own start of it."""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__(items)
        self._places: dict[object, tuple[int, dict[object, int]]] = {}

    def first_places(self, key: Callable[[T], object]) -> dict[object, int]:
        done, places = self._places.get(key, (0, {}))
        for place in range(done, len(self)):
            places.setdefault(key(self[place]), place)
        self._places[key] = (len(self), places)
        return places


class History(Sequence[T]):
    """The first items of a shared list, and a last one of its own."""

    __slots__ = ("count_shared", "last", "shared")

    def __init__(self, shared: _Shared[T], count_shared: int, last: T) -> None:
        self.shared, self.count_shared, self.last = shared, count_shared, last

    def __len__(self) -> int:
        return self.count_shared + 1

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return tuple(map(self.__getitem__, place))
        return self.last if place == self.count_shared else self.shared[place]

    def __iter__(self) -> Iterator[T]:
        return chain(islice(self.shared, self.count_shared), (self.last,))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | History) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


def appended(items: Sequence[T], item: T) -> Sequence[T]:
    if not isinstance(items, History):
        if len(items) < LONGEST_TUPLE:
            return (*items, item)
        return History(_Shared(items), len(items), item)
    shared, count = items.shared, items.count_shared
    if len(shared) == count:
        shared.append(items.last)
    elif shared[count] is not items.last:  # Another line of play got here first.
        shared = _Shared(items)
    return History(shared, count + 1, item)


def with_last(items: Sequence[T], item: T) -> Sequence[T]:
    """With its last item replaced."""
    if isinstance(items, History):
        return History(items.shared, items.count_shared, item)
    return (*items[:-1], item)


def among(items: Sequence[T], count: int, key: Callable[[T], object]) -> Callable[[object], bool]:
    """A test for being the key of one of the first `count` items. Pass the same `key` each time."""
    if not isinstance(items, History):
        return set(map(key, items[:count])).__contains__
    places, limit = items.shared.first_places(key), min(count, items.count_shared)
    last = [key(items.last)] if count == len(items) else []
    return lambda value: places.get(value, limit) < limit or value in last
