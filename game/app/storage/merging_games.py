"""Brings games and their results in, each once however often it comes."""

from typing import NamedTuple
from zlib import adler32, crc32

from game.app.storage.game_record import PREFIX, read_game, write_game
from game.app.storage.kinds import Cabinet, Intake
from game.app.storage.records import record_text
from game.app.storage.results import Results, result_of
from game.catalog import find_game
from game.core.saves import Save, open_save


class Saves(NamedTuple):
    cabinet: Cabinet
    by_id: dict[str, Save]
    """Those that can be read."""

    def has(self, match_id: str) -> bool:
        return PREFIX + match_id in self.cabinet.store.texts


def as_backup(file: bytes, now: int = 0) -> dict[str, str]:
    """One game's file, checked to its last move. The same game always gets the same id."""
    record = read_game(file)
    match, setup = open_save(record.save, find_game), record.setup._replace(origin="")
    identity = _identity(record.save).encode(errors="replace")
    match_id = f"{crc32(identity):08x}{adler32(identity) % 256:02x}"
    saved = record.saved or now
    backup = {PREFIX + match_id: write_game(match, setup, saved)}
    if result := result_of(match, setup, saved):
        backup[Results.PREFIX + match_id] = record_text(result._asdict())
    return backup


def merge_games(mine: Saves, theirs: Saves, intake: Intake) -> tuple[int, int]:
    """Returns how many games were added, and how many results came without a game."""
    store = mine.cabinet.store
    held = {_identity(save): match_id for match_id, save in mine.by_id.items()}
    ids, new = {}, set()
    for match_id, save in theirs.by_id.items():
        same = mine.by_id.get(match_id)
        if _identity(save) in held:
            ids[match_id] = held[_identity(save)]
        elif same and _leads_to(save, same) and not intake.is_one_file:
            ids[match_id] = match_id
        else:
            further = same is not None and _leads_to(same, save)
            ids[match_id] = store.new_id(PREFIX) if mine.has(match_id) and not further else match_id
            store.write(PREFIX + ids[match_id], theirs.cabinet.store.texts[PREFIX + match_id])
            intake.games_advanced += further
            new.add(match_id)
    return len(new) - intake.games_advanced, len(_merge_results(mine, theirs, ids) - new)


def _merge_results(mine: Saves, theirs: Saves, ids: dict[str, str]) -> set[str]:
    """Where either side has deleted the game, its result is known by the second that it ended."""
    results = mine.cabinet.of(Results)
    held, added = results.readable(), set()
    unmatched = {id: each for id, each in held.items() if id not in ids.values() and each.saved}
    for their_id, result in theirs.cabinet.of(Results).readable().items():
        if (match_id := ids.get(their_id, their_id)) in held:
            continue
        twins = (
            id
            for id, each in unmatched.items()
            if each.is_twin_of(result) and not (mine.has(id) and theirs.has(their_id))
        )
        if twin := next(twins, None):
            del unmatched[twin]
        else:
            results.put(match_id, result)
            added.add(their_id)
    return added


def _identity(save: Save) -> str:
    return repr(save._replace(options=dict(sorted(save.options.items())), label={}))


def _leads_to(earlier: Save, later: Save) -> bool:
    return _identity(earlier) == _identity(later._replace(moves=later.moves[: len(earlier.moves)]))
