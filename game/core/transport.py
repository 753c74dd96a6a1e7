"""Carries a table screen's requests to its host, and updates back."""

from collections.abc import Sequence
from typing import Protocol

from game.core.host import Host
from game.core.permissions import Actor
from game.core.protocol import Request, Seating, Update


class Transport(Protocol):
    @property
    def seating(self) -> Seating: ...

    def send(self, request: Request) -> None: ...

    def receive(self) -> Sequence[Update]:
        """Those that have arrived, the oldest first. The first call gives at least one."""

    def tell_time(self, now: float) -> None: ...

    def wake_time(self) -> float | None:
        """When `step` next has work, or None if only a person can move things on."""

    def step(self) -> None: ...

    @property
    def is_thinking(self) -> bool:
        """Whether the next step is only a slice of a bot's thought, which changes no view."""


class DirectTransport:
    """To a host on this device. Messages are handed over as they are, and at once."""

    def __init__(self, host: Host, actor: Actor) -> None:
        self._host = host
        self._actor = actor
        self.seating = host.seating_for(actor)

    def send(self, request: Request) -> None:
        self._host.answer(self._actor, request)

    def receive(self) -> Sequence[Update]:
        return (self._host.update_for(self._actor),)

    def tell_time(self, now: float) -> None:
        self._host.director.tell_time(now)

    def wake_time(self) -> float | None:
        return self._host.director.wake_time()

    def step(self) -> None:
        self._host.step()

    @property
    def is_thinking(self) -> bool:
        return self._host.director.is_thinking
