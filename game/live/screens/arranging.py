"""What the host's buttons do to the seats and the door."""

from game.app.actions import PageAction
from game.core.levels import SEVEN
from game.core.seats import GUEST, HUMAN, LONGEST_NAME
from game.live.room import Room
from game.live.roster import Occupant
from game.live.screens import actions as r

NOBODY = "nobody"
FILLER = "easy"


def arrange(room: Room, action: PageAction) -> None:
    roster, in_play = room.roster, room.host is not None
    match action:
        case r.LetIn(seat, peer) if peer in roster.waiting and seat in room.vacant_seats:
            roster.admit(peer, seat, in_play)
        case r.TurnAway(peer) if peer in roster.waiting or roster.seat_of(peer) is not None:
            roster.turn_away(peer, in_play)
        case r.StandIn(seat) if seat in range(len(roster.places)) and room.may_stand_in(seat):
            room.stand_ins.add(seat)
        case r.Forgive():
            room.session.removed = ()
        case r.LockRoom(state):
            room.session.is_locked = state == "on"
        case r.PauseRoom(state):
            room.is_paused = in_play and state == "on"
        case _ if not in_play:
            _before_play(room, action)


def _before_play(room: Room, action: PageAction) -> None:
    places, counts = room.roster.places, room.game.players
    free = [seat for seat, place in enumerate(places) if not place.peer]
    match action:
        case r.AllowHints(state):
            room.allows_hints = state == "on"
        case r.NamePlace(seat, name) if seat in free and places[seat].player == HUMAN:
            places[seat] = Occupant(HUMAN, name[:LONGEST_NAME])
        case r.FillPlace(seat, player) if seat in free and player in (HUMAN, GUEST, *SEVEN):
            places[seat] = Occupant(player)
        case r.FillPlace(seat, player) if seat in free and player == NOBODY:
            if len(places) - 1 in counts:
                del places[seat]
        case r.MovePlaceUp(seat) if 0 < seat < len(places):
            places[seat - 1], places[seat] = places[seat], places[seat - 1]
        case r.AddPlace() if len(places) + 1 in counts:
            places.append(Occupant(GUEST))
        case r.FillWithBots():
            for seat in room.roster.empty_seats:
                places[seat] = Occupant(FILLER)
