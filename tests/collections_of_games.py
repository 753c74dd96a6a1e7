"""Storage as it stands after many games."""

import json
from functools import cache

from game.app.storage.game_record import TableSetup, write_game
from game.app.storage.games import LEFT_UNPACKED, result_of
from game.core.saves import packed_save
from tests.matches import new_match, play_until

FIRST_SAVED = 1_700_000_000
UNFINISHED_EVERY = 6


@cache
def _played(game_id, is_finished):
    match = new_match(game_id, "human,easy")
    return play_until(match, lambda _: not is_finished and len(match.moves) > 12, "easy")


def stored_games(number, game_ids):
    """The games take turns, a minute apart, and are packed as the page would pack them."""
    stored = {}
    for n in range(number):
        is_finished = n % UNFINISHED_EVERY > 0
        match = _played(game_ids[(n + n // UNFINISHED_EVERY) % len(game_ids)], is_finished)
        setup, saved = TableSetup(origin=f"{n % 7:012x}"), FIRST_SAVED + 60 * n
        text = write_game(match, setup, saved)
        is_packed = is_finished and n < number - LEFT_UNPACKED
        stored[f"parlor:match:g{n}"] = packed_save(text) if is_packed else text
        if result := result_of(match, setup, saved):
            stored[f"parlor:result:g{n}"] = json.dumps({"format": 1, **result._asdict()})
    return stored
