"""What the host's buttons do to the seats and the door."""

from game.app.actions import PageAction
from game.core.levels import SEVEN
from game.core.seats import GUEST, HUMAN, LONGEST_NAME
from game.live.room import Occupant, Room

NOBODY = "nobody"
FILLER = "easy"


class NamePlace(PageAction, verb="place-name"):
    seat: int
    value: str


class FillPlace(PageAction, verb="place-player"):
    seat: int
    value: str


class MovePlaceUp(PageAction, verb="place-up"):
    seat: int


class AddPlace(PageAction, verb="add-place"):
    pass


class FillWithBots(PageAction, verb="fill-with-bots"):
    pass


class LetIn(PageAction, verb="let-in"):
    seat: int
    peer: str


class TurnAway(PageAction, verb="turn-away"):
    """From the door or from a seat. By device, since seats can change before a tap lands."""

    peer: str


class Forgive(PageAction, verb="forgive"):
    pass


class StandIn(PageAction, verb="stand-in"):
    seat: int


class LockRoom(PageAction, verb="lock-room"):
    state: str


class AllowHints(PageAction, verb="allow-hints"):
    state: str


class PauseRoom(PageAction, verb="pause-room"):
    state: str


def arrange(room: Room, action: PageAction) -> None:
    match action:
        case LetIn(seat, peer) if peer in room.waiting and seat in room.vacant_seats:
            room.admit(peer, seat)
        case TurnAway(peer) if peer in room.waiting or room.seat_of(peer) is not None:
            room.turn_away(peer)
        case StandIn(seat) if seat in range(len(room.places)) and room.may_stand_in(seat):
            room.stand_ins.add(seat)
        case Forgive():
            room.session.removed = ()
        case LockRoom(state):
            room.session.is_locked = state == "on"
        case PauseRoom(state):
            room.is_paused = bool(room.host) and state == "on"
        case _ if not room.host:
            _before_play(room, action)


def _before_play(room: Room, action: PageAction) -> None:
    places, counts = room.places, room.game.players
    free = [seat for seat, place in enumerate(places) if not place.peer]
    match action:
        case AllowHints(state):
            room.allows_hints = state == "on"
        case NamePlace(seat, name) if seat in free and places[seat].player == HUMAN:
            places[seat] = Occupant(HUMAN, name[:LONGEST_NAME])
        case FillPlace(seat, player) if seat in free and player in (HUMAN, GUEST, *SEVEN):
            places[seat] = Occupant(player)
        case FillPlace(seat, player) if seat in free and player == NOBODY:
            if len(places) - 1 in counts:
                del places[seat]
        case MovePlaceUp(seat) if 0 < seat < len(places):
            places[seat - 1], places[seat] = places[seat], places[seat - 1]
        case AddPlace() if len(places) + 1 in counts:
            places.append(Occupant(GUEST))
        case FillWithBots():
            for seat in room.empty_seats:
                places[seat] = Occupant(FILLER)
