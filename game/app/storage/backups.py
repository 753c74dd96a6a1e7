"""Everything stored as one file, and bringing a file back without replacing anything."""

import json
from collections import Counter
from collections.abc import Mapping

from game.app.storage import games, lists
from game.app.storage.game_record import read_game
from game.app.storage.store import PREFIX, Store
from game.catalog import find_game
from game.core.english import count, listing
from game.core.errors import BadSave
from game.core.saves import open_save

FORMAT = 1
LARGEST_BACKUP = 12_000_000
"""Browsers store about five million characters for a site."""


_KINDS = {games.PREFIX: "game", lists.PREFIX: "word list"}
"""Where one of these differs from what is here, both are kept."""


def write_backup(stored: Mapping[str, str]) -> str:
    return json.dumps({"format": FORMAT, "backup": stored}, indent=1)


def import_file(store: Store, saved: games.SavedGames, data: bytes) -> str:
    """Takes one game or a backup, checked whole first. Returns what to tell the player."""
    if len(data) > LARGEST_BACKUP:
        raise BadSave(f"The file is larger than {LARGEST_BACKUP // 10**6} MB, which is the limit.")
    backup = read_backup(data)
    if backup is None:
        record = read_game(data)
        saved.add(match := open_save(record.save, find_game), record.setup._replace(origin=""))
        return f"The game of {match.game.title} was added."
    return add_all(store, backup)


def add_all(store: Store, backup: Mapping[str, str]) -> str:
    added, held = Counter[str](), set(store.texts.values())
    for key, text in backup.items():
        prefix = next((each for each in _KINDS if key.startswith(each)), "")
        if text not in held if prefix else key not in store.texts:
            store.write(prefix + store.new_id(prefix) if key in store.texts else key, text)
            added[_KINDS.get(prefix, "other item")] += 1
    if not added:
        return "All of that is here already."
    return f"Added {listing([count(n, kind) for kind, n in added.items()])}. Nothing was replaced."


def read_backup(data: bytes) -> dict[str, str] | None:
    """None if it is something else."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or "backup" not in fields:
        return None
    if fields.get("format") != FORMAT:
        raise BadSave("The backup comes from a newer Card Parlor. Update to open it.")
    backup = fields["backup"]
    if not isinstance(backup, dict) or not all(
        key.startswith(PREFIX) and key.isprintable() and " " not in key and isinstance(text, str)
        for key, text in backup.items()
    ):
        raise BadSave("The backup is damaged, so nothing was imported.")
    return backup
