"""A visitor who does puzzles, with a clock that can be set and carried across time zones."""

from game.app.device import Device
from game.app.effects import Copy
from game.catalog import find_game
from game.puzzles.daily.days import SECONDS_A_DAY, read_day
from game.puzzles.opening import FindingPar
from game.sitebuild.days import puzzle_of_day
from tests.screens.visitor import Visitor

HOUR = 3600
SITE = "https://games.example/parlor/"


def daily(game_id, date):
    return puzzle_of_day(find_game(game_id), read_day(date))


class Solver(Visitor):
    def __init__(self, link="", date="2027-01-15", hour=12, zone=0, **more):
        self.first = (date, hour, zone)
        super().__init__(link, **more)

    def reload(self):
        if self.first:
            (date, hour, zone), self.first = self.first, None
            self.set_clock(date, hour, zone)
        return super().reload()

    def set_clock(self, date, hour, zone):
        self.now = read_day(date) * SECONDS_A_DAY + (hour - zone) * HOUR
        self.device = (self.device or Device(SITE))._replace(utc_offset=zone * HOUR)

    def come_back(self, date, hour=12, zone=0, link=""):
        self.set_clock(date, hour, zone)
        self.link = link
        return self.reload()

    def play(self, *moves):
        for move in moves:
            self.send(f"play {self.puzzle_screen.screen.table.window_of(0)} {move}", "card")
        return self

    def solve(self, date, hour=12, zone=0, game_id="uffda"):
        self.come_back(date, hour, zone, f"puzzle={game_id}")
        return self.play(*daily(game_id, date).solution)

    @property
    def puzzle_screen(self):
        screen = self.app.screen
        return screen.screen if isinstance(screen, FindingPar) else screen

    @property
    def moves(self):
        return self.puzzle_screen.host.match.moves

    @property
    def result(self):
        """What “Copy result” copies."""
        return [each.text for each in self.tap("menu-copy").effects if isinstance(each, Copy)][-1]
