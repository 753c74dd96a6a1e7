"""The games. Each one's `about` is small, and its code is imported only when it is played."""

from game.core.errors import BadSetup, quoted
from game.core.game import Game
from game.core.messages import msg
from game.names_or_stuff.about import NAMES_OR_STUFF
from game.uffda.about import UFFDA
from game.word_rummy.about import SIAMESE, SIMPLE

CATALOG = {game.id: game for game in (UFFDA, SIMPLE, SIAMESE, NAMES_OR_STUFF)}


def find_game(game_id: str) -> Game:
    if game_id not in CATALOG:
        name, games = quoted(game_id), ", ".join(CATALOG)
        raise BadSetup(msg("There is no game {name}. The games are: {all}.", name=name, all=games))
    return CATALOG[game_id]


def all_games() -> list[Game]:
    return list(CATALOG.values())
