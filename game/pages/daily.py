"""The daily deal: one table a day for each game, the same for everyone."""

import time

from htpy import div, p

from game.app.actions import PageAction
from game.app.device import Device, Tab
from game.app.links import Link, link_to
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.catalog import all_games, find_game
from game.core.game import Game
from game.core.match import Match
from game.core.seats import HUMAN
from game.widgets.controls import control
from game.widgets.dialogs import sheet

PLAYERS = (HUMAN, "medium")


class PlayDaily(PageAction, verb="daily"):
    game_id: str


class DailyDeals(Screen):
    def __init__(self, router: Router, tab: Tab, device: Device) -> None:
        self._router = router
        self._tab = tab
        self._device = device

    def handle(self, action: PageAction) -> None:
        if isinstance(action, PlayDaily):
            local_time = self._tab.now + self._device.utc_offset
            self._router.go(daily_link(find_game(action.game_id), local_time))

    def draw(self) -> Frame:
        games = (
            control(f"daily-{each.id}", f"daily {each.id}")[each.title] for each in all_games()
        )
        body = [p["Everyone gets the same cards today."], div(class_="menu")[games]]
        return Frame("", "", sheet("daily", "The daily deal", body, close="close"))


def daily_link(game: Game, local_time: float) -> Link:
    year, month, day = time.gmtime(local_time)[:3]
    return _link(game, year * 10_000 + month * 100 + day)


def daily_date(match: Match) -> str:
    """The day whose deal this is, or ""."""
    digits = str(match.seed)
    if (
        len(digits) != 8
        or link_to(match)._replace(seed=match.seed).bare != _link(match.game, match.seed).bare
    ):
        return ""
    return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"


def _link(game: Game, seed: int) -> Link:
    """Where a game has a long list to choose from, such as categories, each day has the next."""
    options = dict(game.quick_options)
    for option in game.options:
        if option.offered:
            choices = list(option.offered(game.with_defaults({})))
            options[option.name] = choices[seed % len(choices)]
    return Link(game, PLAYERS, options, seed)
