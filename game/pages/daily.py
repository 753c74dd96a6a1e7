"""The daily deal: one table a day for each game, whose seed is the date."""

from game.app.links import Link, link_to
from game.core.game import Game
from game.core.match import Match
from game.core.seats import HUMAN

PLAYERS = (HUMAN, "medium")


def daily_date(match: Match) -> str:
    """The day whose deal this is, or ""."""
    digits = str(match.seed)
    if (
        len(digits) != 8
        or link_to(match)._replace(seed=match.seed).bare != daily_link(match.game, match.seed).bare
    ):
        return ""
    return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"


def daily_link(game: Game, seed: int) -> Link:
    """Where a game has a long list to choose from, such as categories, each day has the next."""
    options = dict(game.quick_options)
    for option in game.options:
        if option.offered:
            choices = list(option.offered(game.with_defaults({})))
            options[option.name] = choices[seed % len(choices)]
    return Link(game, PLAYERS, options, seed)
