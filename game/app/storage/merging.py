"""Brings a backup in. What is missing is added, and nothing is replaced without a choice."""

from collections.abc import Mapping
from zlib import adler32, crc32

from game.app.device import Device, Tab
from game.app.storage.game_record import PREFIX, identity_of, read_game, write_game
from game.app.storage.kept import Kept
from game.app.storage.kinds import Intake
from game.app.storage.records import record_text
from game.app.storage.results import Results, result_of
from game.app.storage.store import Shelf, Store
from game.catalog import find_game
from game.core.chance import Chance
from game.core.messages import Message, msg, sentences, template
from game.core.phrases import listing
from game.core.saves import open_save

UNREAD = template("{number:# item|# items} that can’t be opened")


class Merge(Intake):
    def __init__(self, mine: Kept, backup: Mapping[str, str], is_one_file: bool = False) -> None:
        super().__init__(is_one_file)
        kinds, read = mine.kinds_for(backup), set()
        store = Store(Shelf(dict(backup)), [], Chance(0))
        theirs = Kept(store, Tab(), Device(), mine.list_kinds)
        mine.store.refresh_all()
        for kind in kinds:
            kind.migrate()
            read |= theirs.of(type(kind)).readable_keys()
        for kind in kinds:
            if kind.IN_BACKUPS:
                kind.bring_in(theirs.of(type(kind)), self)
        # Damaged or newer records come as they are, to be explained or downloaded here too.
        held = set(mine.store.texts.values())
        for key, text in store.texts.items():
            if text and key not in read and text not in held:
                mine.store.write(mine.store.free_key(key), text)
                self.added[UNREAD] += 1

    @property
    def report(self) -> str:
        added = [Message(t, {"number": n}) for t, n in self.added.items() if t and n > 0]
        return sentences(
            bool(added) and msg("Added {things}.", things=listing(added)),
            self.games_advanced > 0
            and msg("Brought {games:# game|# games} up to date.", games=self.games_advanced),
        )


def merge_game(mine: Kept, file: bytes, now: int = 0) -> Merge:
    """One game's file, checked to its last move. The same game always gets the same id."""
    record = read_game(file)
    match, setup = open_save(record.save, find_game), record.setup._replace(origin="")
    identity = identity_of(record.save).encode(errors="replace")
    match_id = f"{crc32(identity):08x}{adler32(identity) % 256:02x}"
    saved = record.saved or now
    backup = {PREFIX + match_id: write_game(match, setup, saved)}
    if result := result_of(match, setup, saved):
        backup[Results.PREFIX + match_id] = record_text(result._asdict())
    return Merge(mine, backup, is_one_file=True)
