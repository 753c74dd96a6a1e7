"""Who has which seat at a table, and who waits for one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.errors import BadSetup
from game.core.messages import msg
from game.core.names import is_reader
from game.core.seats import GUEST, HUMAN, Seat, seat_players, tidy_name, without_guests
from game.live.session import Send, Session
from game.live.table_cargo import TABLE
from game.live.wire import Admission

MOST_WAITING = 6


class Occupant(NamedTuple):
    player: str
    name: str = ""
    peer: str = ""
    """The guest's device."""


class Roster:
    def __init__(
        self, places: Sequence[Occupant], send: Send, doubts: Callable[[str], bool]
    ) -> None:
        self.places = list(places)
        self.session = Session(TABLE, send, lambda peer: self.seat_of(peer) is not None, doubts)
        self.needs_yes = False
        """Whether every newcomer waits for the host, as they do after a removal."""
        self.waiting: dict[str, str] = {}
        """The name of each device that waits for the host's yes."""

    def seat_of(self, peer: str) -> int | None:
        return next((n for n, each in enumerate(self.places) if peer and each.peer == peer), None)

    @property
    def empty_seats(self) -> list[int]:
        return [
            n for n, place in enumerate(self.places) if place.player == GUEST and not place.peer
        ]

    @property
    def names(self) -> list[str]:
        """With defaults, other than for a seat that waits for its guest."""
        players, typed = zip(*((place.player, place.name) for place in self.places), strict=True)
        # "You" would mean someone else on every other device.
        names = ["" if is_reader(name) else name for name in map(tidy_name, typed)]
        if HUMAN in players and not names[host := players.index(HUMAN)]:
            names[host] = self._free_name(str(msg("Host")), host)
        seats = seat_players(without_guests(players), names)
        return [n if p == GUEST else s.name for s, p, n in zip(seats, players, names, strict=True)]

    def seats(self) -> tuple[Seat, ...]:
        if self.empty_seats:
            raise BadSetup(msg("A seat is still empty. Wait for its guest, or give it to a bot."))
        return tuple(map(Seat, self.names, without_guests([each.player for each in self.places])))

    def answer_door(self, in_play: bool, vacant: Callable[[], list[int]]) -> dict[str, Admission]:
        """Seats whoever it may, and says how each device stands. `vacant` seats could be given."""
        lines = self.session.lines
        self.waiting = {peer: name for peer, name in self.waiting.items() if peer in lines}
        return {peer: self._knock(peer, in_play, bool(vacant())) for peer in lines}

    def rename(self, seat: int, typed: str) -> None:
        if (name := tidy_name(typed)) and not self.session.doubts(name):
            self.places[seat] = self.places[seat]._replace(name=self._free_name(name, seat))

    def admit(self, peer: str, seat: int, in_play: bool) -> None:
        """In a game, the seat keeps the name that it was dealt in with."""
        name = self._free_name(self.waiting.pop(peer), seat)
        self.places[seat] = Occupant(GUEST, self.places[seat].name if in_play else name, peer)

    def turn_away(self, peer: str, in_play: bool) -> None:
        """From the door, or from their seat."""
        self.waiting.pop(peer, None)
        self.session.turn_away(peer)
        if (seat := self.seat_of(peer)) is not None:
            self.needs_yes = True
            self.places[seat] = Occupant(GUEST, self.places[seat].name if in_play else "")

    def _knock(self, peer: str, in_play: bool, has_seat: bool) -> Admission:
        session, name = self.session, tidy_name(self.session.lines[peer].about.name)
        may_wait = peer in self.waiting or len(self.waiting) < MOST_WAITING
        admission = session.admission(peer, has_seat and may_wait)
        if admission is not Admission.WAITING or not name:
            self.waiting.pop(peer, None)
            return Admission.NAMELESS if admission is Admission.WAITING else admission
        self.waiting[peer] = name
        if in_play or self.needs_yes or not self.empty_seats or session.doubts(name):
            return admission
        self.admit(peer, self.empty_seats[0], in_play)
        return Admission.SEATED

    def _free_name(self, name: str, seat: int) -> str:
        others = (each.name for n, each in enumerate(self.places) if n != seat)
        return self.session.free_name(name, others)
