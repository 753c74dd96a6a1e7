"""The games. Each one's `about` is small, and its code is imported only when it is played."""

from game.core.errors import BadSetup, quoted
from game.core.game import Game
from game.names_or_stuff.about import NAMES_OR_STUFF
from game.uffda.about import UFFDA
from game.word_rummy.about import SIAMESE, SIMPLE

CATALOG = {game.id: game for game in (UFFDA, SIMPLE, SIAMESE, NAMES_OR_STUFF)}


def find_game(game_id: str) -> Game:
    if game_id not in CATALOG:
        raise BadSetup(f"There is no game {quoted(game_id)}. The games are: {', '.join(CATALOG)}.")
    return CATALOG[game_id]


def all_games() -> list[Game]:
    return list(CATALOG.values())
