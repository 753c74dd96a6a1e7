"""What a guest's device keeps: their name, the way back to the room, and finished games."""

from contextlib import suppress

from game.app.storage.kept import Kept
from game.app.storage.merging import Merge
from game.app.storage.merging_games import as_backup
from game.app.storage.settings import Setting
from game.core.errors import ParlorError
from game.live.records import RoomRecord, Rooms


class KeptVisits:
    def __init__(self, kept: Kept) -> None:
        self._kept = kept

    @property
    def usual_name(self) -> str:
        return self._kept.settings.read().name

    def face_of(self, name: str) -> str:
        return self._kept.settings.read().face_of(name)

    def name_in(self, code: str) -> str:
        return next((room.name for room in self._visits(code).values()), "")

    def keep_seat(self, code: str, game: str, name: str, is_playing: bool) -> None:
        record = RoomRecord(game, code, self._now, name, is_playing=is_playing)
        rooms = self._kept.of(Rooms)
        if known := self._visits(code):
            rooms.put(next(iter(known)), record)
        else:
            rooms.open(record)
        if name != self.usual_name:
            self._kept.settings.change(Setting.NAME, name)

    def lose_seat(self, code: str) -> None:
        for room_id in self._visits(code):
            self._kept.of(Rooms).forget(room_id)

    def keep_game(self, save: str) -> bool:
        with suppress(ParlorError):
            Merge(self._kept, as_backup(save.encode(errors="replace"), self._now), True)
            return True
        return False

    @property
    def _now(self) -> int:
        return int(self._kept.tab.wall_time)

    def _visits(self, code: str) -> dict[str, RoomRecord]:
        rooms = self._kept.of(Rooms).readable().items()
        return {id: room for id, room in rooms if room.code == code and not room.link}
