"""The transport for the people at the host's own device."""

from game.core.host import Host
from game.core.protocol import Request, Submit
from game.core.transport import DirectTransport
from game.live.room import PAUSED, Room


class OwnTable(DirectTransport):
    """The room keeps the time, since it knows how much of it the page slept through."""

    def __init__(self, room: Room, host: Host) -> None:
        super().__init__(host, room.own_actor)
        self._room = room

    def send(self, request: Request) -> None:
        if self._room.is_paused and isinstance(request, Submit):
            self._host.refuse(self._actor, PAUSED)
        else:
            super().send(request)

    def tell_time(self, now: float) -> None:
        self._room.tell_time(now)

    def wake_time(self) -> float | None:
        return self._room.wake_time()
