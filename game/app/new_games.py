"""Deals a new game, saves it, and goes to its table."""

from collections.abc import Sequence
from zlib import crc32

from game.app.device import Device
from game.app.links import DEFAULT_PLAYERS, Link
from game.app.router import Router
from game.app.storage.game_record import NO_TEAMS, TableSetup, Teams
from game.app.storage.games import SavedGames
from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import seat_players

NEW_SEED_LIMIT = 10**9


class NewGames:
    def __init__(self, games: SavedGames, router: Router, device: Device, chance: Chance) -> None:
        self._games = games
        self._router = router
        self._device = device
        self._chance = chance

    def new_seed(self) -> int:
        return self._chance.below(NEW_SEED_LIMIT)

    def origin_of(self, link: Link) -> str:
        """Two frames of one post keep separate games, even from the same link."""
        return f"{crc32(link.bare.encode()):08x} {self._device.frame}".strip()

    def start(
        self, link: Link, names: Sequence[str] = (), replace: bool = False, teams: Teams = NO_TEAMS
    ) -> None:
        if link.role.follows_lesson:
            lesson = link.game.lesson
            match = Match(link.game, seat_players(DEFAULT_PLAYERS), lesson.options, 0, lesson.deal)
        else:
            seed = self.new_seed() if link.seed is None else link.seed
            match = Match(link.game, seat_players(link.players, names), link.options, seed)
        self.adopt(link, match, replace, teams)

    def adopt(self, link: Link, match: Match, replace: bool, teams: Teams = NO_TEAMS) -> None:
        setup = TableSetup(link.role, link.hints, teams, origin=self.origin_of(link))
        self._router.go(link._replace(match=self._games.add(match, setup)), replace)
