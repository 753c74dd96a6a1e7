"""Keeps the host's room and its game in storage, and brings them back."""

from game.app import actions as a
from game.app.links import Link
from game.app.services import Services
from game.app.storage.game_record import TableSetup
from game.app.storage.settings import Setting
from game.core.errors import BadSave
from game.core.match import Match
from game.core.messages import msg
from game.core.rules import Words
from game.core.seats import HUMAN, check_seats, seat_players
from game.live.records import Rooms
from game.live.room import Occupant, Room
from game.live.session import Send, secret_number
from game.table.autosave import Autosave
from game.words.data import COUNTED, DOUBTS, SCREENING, dictionary_file


class KeptRoom:
    def __init__(self, s: Services, room_id: str, link: Link, send: Send) -> None:
        kept, words = s.kept, s.downloads.words
        self.id = room_id
        self.link = link
        self.record = record = kept.of(Rooms).readable()[room_id]
        self._kept = kept
        # What the host has counted when playing alone is no law for guests.
        self._words = Words({name: data for name, data in words.items() if name != COUNTED})
        self._autosave: Autosave | None = None
        screening, dictionary = words[SCREENING], words[dictionary_file("english")]

        def doubts(text: str, is_name: bool = True) -> bool:
            return screening.doubts(text, dictionary, is_name)

        self._words[DOUBTS] = doubts
        places = [Occupant(*each) for each in record.places]
        options = link.game.with_defaults(link.options)
        self.room = room = Room(link.game, options, places, send, doubts)
        check_seats(link.game, seat_players(room.players))
        room.tell_time(s.tab.now)
        room.session.is_locked, room.session.removed = record.locked, record.removed
        room.allows_hints, room.games_dealt = record.hints, record.dealt
        room.needs_yes = record.needs_yes
        room.face_of = lambda name: kept.settings.read().face_of(name)
        if record.match in kept.games:
            self._seat(record.match, kept.games.open(record.match))
            room.is_paused = record.paused
        else:
            self.clear_table()

    def deal(self) -> None:
        room = self.room
        # Never the link's seed, whose author would know the deal (L5).
        match = Match(room.game, room.seats(), room.options, secret_number())
        room.games_dealt += 1
        self._seat(self._kept.games.add(match, TableSetup()), match)
        own = next((place.name for place in room.places if place.player == HUMAN), "")
        if own.strip() and own != self._kept.settings.read().name:
            self._kept.settings.change(Setting.NAME, own)

    def clear_table(self) -> None:
        self.room.clear_table()
        self._autosave, self._match_id = None, ""

    def is_overtaken_by(self, action: a.PageAction) -> bool:
        if isinstance(action, a.StoredElsewhere) and action.key == Rooms.PREFIX + self.id:
            return True
        return bool(self._autosave and self._autosave.is_overtaken_by(action))

    def save(self, code: str) -> None:
        room = self.room
        record = self.record._replace(
            code=code,
            match=self._match_id,
            dealt=room.games_dealt,
            places=tuple(room.places),
            removed=room.session.removed,
            locked=room.session.is_locked,
            needs_yes=room.needs_yes,
            hints=room.allows_hints,
            paused=room.is_paused,
        )
        if record != self.record:
            self.record = record._replace(saved=int(self._kept.tab.wall_time))
            self._kept.of(Rooms).put(self.id, self.record)
        if self._autosave:
            self._autosave.save()

    def _seat(self, match_id: str, match: Match) -> None:
        room, games = self.room, self._kept.games
        if match.game is not room.game or len(match.seats) != len(room.places):
            raise BadSave(msg("The room’s game is damaged: it doesn’t fit the room’s seats."))
        match.words = self._words
        speed = self.link.speed or self._kept.settings.read().speed
        host = room.seat_match(match, speed, games.summary(match_id).setup.elapsed)
        self._match_id, self._autosave = match_id, Autosave(games, match_id, host)
