"""The rooms that this device has opened or joined, so that it can go back to them."""

from typing import NamedTuple

from game.app.storage.games import SavedGames
from game.app.storage.records import Records
from game.core.messages import msg

MOST_KEPT = 10
SECONDS_A_KEY_LASTS = 180 * 86_400
"""As in static/relay/keys.js. Until then a guest may have a game to go back to."""


class RoomRecord(NamedTuple):
    game: str = ""
    """Its id."""
    code: str = ""
    """Empty until a relay has been chosen."""
    saved: int = 0
    name: str = ""
    """A guest's. The rest is the host's."""
    link: str = ""
    match: str = ""
    dealt: int = 0
    places: tuple[tuple[str, str, str], ...] = ()
    """For each seat, the kind of player, their name, and a guest's device."""
    removed: tuple[str, ...] = ()
    locked: bool = False
    needs_yes: bool = False
    hints: bool = False
    paused: bool = False
    is_playing: bool = True
    """A guest's. Their device has no save of a game until it is over."""
    title: str = ""
    """The game's, in English. Records from before `game` have only this."""


class Rooms(Records[RoomRecord]):
    """They stay out of backups, since a room is no use without its keys, which stay here."""

    PREFIX = "parlor:room:"
    TYPE = RoomRecord
    IN_BACKUPS = False
    NOUN = msg("A room")

    def latest_first(self) -> dict[str, RoomRecord]:
        return dict(sorted(self.readable().items(), key=lambda each: -each[1].saved))

    def open(self, room: RoomRecord) -> str:
        """Beyond the latest few, a room is kept for as long as it has a game to finish."""
        for room_id, old in [*self.latest_first().items()][MOST_KEPT - 1 :]:
            if not self._has_a_game(old, room.saved):
                self.forget(room_id)
        self.put(room_id := self._store.new_id(self.PREFIX), room)
        return room_id

    def forget(self, room_id: str) -> None:
        """Its unfinished game goes too: with no room it would show the host every hand."""
        if (room := self.readable().get(room_id)) and self.hosts_a_game(room):
            self._cabinet.of(SavedGames).delete(room.match)
        self._store.forget(self.PREFIX + room_id)

    def hosts_a_game(self, room: RoomRecord) -> bool:
        games = self._cabinet.of(SavedGames)
        return room.match in games and not games.summary(room.match).finished

    def hosting(self, match_id: str) -> str:
        """The id of the room that the game is being played in, if there is one."""
        return next((id for id, each in self.readable().items() if each.match == match_id), "")

    def visits(self, code: str) -> dict[str, RoomRecord]:
        """As a guest, to the room with that code."""
        rooms = self.readable().items()
        return {id: room for id, room in rooms if room.code == code and not room.link}

    def keep_visit(self, room: RoomRecord) -> None:
        if known := self.visits(room.code):
            self.put(next(iter(known)), room)
        else:
            self.open(room)

    def _has_a_game(self, room: RoomRecord, now: int) -> bool:
        if not room.link:
            return room.is_playing and now - room.saved < SECONDS_A_KEY_LASTS
        return self.hosts_a_game(room)
