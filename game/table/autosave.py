"""Saves a game that is hosted on this device, whenever it has moved on."""

from game.app import actions as a
from game.app.storage.games import SavedGames
from game.core.host import Host
from game.core.saves import is_packed

SECONDS_BETWEEN_SAVES = 5


class Autosave:
    def __init__(self, games: SavedGames, match_id: str, host: Host) -> None:
        self._games = games
        self._match_id = match_id
        self._host = host
        self._setup = games.summary(match_id).setup
        self._saved = self._progress()

    def is_overtaken_by(self, action: a.PageAction) -> bool:
        """Whether another tab has changed the game."""
        key = SavedGames.PREFIX + self._match_id
        if isinstance(action, a.StoredElsewhere) and action.key == key:
            return not (self._host.match.outcome and is_packed(action.value))
        return False

    def save(self) -> None:
        if self._progress() != self._saved:
            self._write()

    def note_hint(self) -> None:
        """Saved at once, or a reload would forget it."""
        if not (self._setup.hinted or self._host.match.outcome):
            self._setup = self._setup._replace(hinted=True)
            self._write()

    def _write(self) -> None:
        self._saved, match, director = self._progress(), self._host.match, self._host.director
        elapsed = int(director.elapsed) if match.game.time_limit(match.options) else 0
        self._games.keep(self._match_id, match, self._setup._replace(elapsed=elapsed))

    def _progress(self) -> tuple[int, int]:
        """Under a time limit the clock is saved too, or a reload would give time back."""
        left = self._host.director.seconds_left or 0
        return len(self._host.match.moves), int(left // SECONDS_BETWEEN_SAVES)
