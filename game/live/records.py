"""The rooms that this device has opened or joined, so that it can go back to them."""

from typing import Any, NamedTuple

from game.app.storage.games import SavedGames
from game.app.storage.records import Fields, Records, wrong_kind
from game.app.storage.store import Store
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
    places: tuple[tuple[str, ...], ...] = ()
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
    NOUN = msg("A room")

    def __init__(self, store: Store, games: SavedGames) -> None:
        super().__init__(store)
        self._games = games

    def parse(self, fields: Fields) -> RoomRecord:
        values: dict[str, Any] = {}
        for name, default in RoomRecord._field_defaults.items():
            values[name] = _frozen(fields.get(name, default))
            if type(values[name]) is not type(default):
                raise wrong_kind(name)
        room = RoomRecord(**values)
        if not all(_are_texts(place) and len(place) == 3 for place in room.places):
            raise wrong_kind("places")
        if not _are_texts(room.removed):
            raise wrong_kind("removed")
        return room

    def latest_first(self) -> dict[str, RoomRecord]:
        return dict(sorted(self.readable().items(), key=lambda each: -each[1].saved))

    def open(self, room: RoomRecord) -> str:
        """Beyond the latest few, a room is kept for as long as it has a game to finish."""
        for room_id, old in [*self.latest_first().items()][MOST_KEPT - 1 :]:
            if not self._has_a_game(old, room.saved):
                self.forget(room_id)
        self.keep(room_id := self._store.new_id(self.PREFIX), room)
        return room_id

    def keep(self, room_id: str, room: RoomRecord) -> None:
        self._change(self.PREFIX + room_id, room._asdict())

    def forget(self, room_id: str) -> None:
        """And its unfinished game, which with no room would show the host every guest's hand."""
        if (room := self.readable().get(room_id)) and self.hosts_a_game(room):
            self._games.delete(room.match)
        self._store.forget(self.PREFIX + room_id)

    def hosts_a_game(self, room: RoomRecord) -> bool:
        return room.match in self._games and not self._games.summary(room.match).finished

    def hosting(self, match_id: str) -> str:
        """The id of the room that the game is being played in, if there is one."""
        return next((id for id, each in self.readable().items() if each.match == match_id), "")

    def _has_a_game(self, room: RoomRecord, now: int) -> bool:
        if not room.link:
            return room.is_playing and now - room.saved < SECONDS_A_KEY_LASTS
        return self.hosts_a_game(room)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _are_texts(items: object) -> bool:
    return isinstance(items, tuple) and all(isinstance(item, str) for item in items)
