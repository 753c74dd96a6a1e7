"""Brings games and their results in, each once however often it comes."""

import json
from collections import Counter
from zlib import adler32, crc32

from game.app.storage import games
from game.app.storage.game_record import read_game, write_game
from game.app.storage.kept import Kept
from game.app.storage.records import FORMAT
from game.app.storage.results import Results
from game.catalog import find_game
from game.core.saves import Save, open_save


def as_backup(file: bytes, now: int = 0) -> dict[str, str]:
    """One game's file, checked to its last move. The same game always gets the same id."""
    record = read_game(file)
    match, setup = open_save(record.save, find_game), record.setup._replace(origin="")
    identity = _identity(record.save).encode(errors="replace")
    match_id = f"{crc32(identity):08x}{adler32(identity) % 256:02x}"
    saved = record.saved or now
    backup = {games.PREFIX + match_id: write_game(match, setup, saved)}
    if result := games.result_of(match, setup, saved):
        backup[Results.PREFIX + match_id] = json.dumps({"format": FORMAT, **result._asdict()})
    return backup


def merge_games(mine: Kept, theirs: Kept, is_one_file: bool) -> Counter[str]:
    """Counts what was `added` or `advanced`, and the `results` that came without a new game."""
    done, mine_by_id = Counter[str](), _saves(mine)
    held = {_identity(save): match_id for match_id, save in mine_by_id.items()}
    ids, new = {}, set()
    for match_id, save in _saves(theirs).items():
        same = mine_by_id.get(match_id)
        if _identity(save) in held:
            ids[match_id] = held[_identity(save)]
        elif same and _leads_to(save, same) and not is_one_file:
            ids[match_id] = match_id
        else:
            further = same is not None and _leads_to(same, save)
            taken = match_id in mine.games and not further
            ids[match_id] = mine.store.new_id(games.PREFIX) if taken else match_id
            mine.store.write(games.PREFIX + ids[match_id], theirs.games.text_of(match_id))
            done["advanced" if further else "added"] += 1
            new.add(match_id)
    done["results"] = len(_merge_results(mine, theirs, ids) - new)
    return done


def _merge_results(mine: Kept, theirs: Kept, ids: dict[str, str]) -> set[str]:
    """Where either side has deleted the game, its result is known by the second that it ended."""
    held, added = mine.results.readable(), set()
    unmatched = {id: each for id, each in held.items() if id not in ids.values() and each.saved}
    for their_id, result in theirs.results.readable().items():
        if (match_id := ids.get(their_id, their_id)) in held:
            continue
        twins = (
            id
            for id, each in unmatched.items()
            if each.is_twin_of(result) and not (id in mine.games and their_id in theirs.games)
        )
        if twin := next(twins, None):
            del unmatched[twin]
        else:
            mine.results.keep(match_id, result)
            added.add(their_id)
    return added


def _saves(kept: Kept) -> dict[str, Save]:
    readable = (each.id for each in kept.games.summaries() if each.link)
    return {match_id: read_game(kept.games.text_of(match_id)).save for match_id in readable}


def _identity(save: Save) -> str:
    return repr(save._replace(options=dict(sorted(save.options.items())), label={}))


def _leads_to(earlier: Save, later: Save) -> bool:
    return _identity(earlier) == _identity(later._replace(moves=later.moves[: len(earlier.moves)]))
