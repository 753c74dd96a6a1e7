"""Records as one file."""

import json
from collections.abc import Mapping

from game.app.effects import Download
from game.app.storage.records import Fields, OneRecord, shaped_field
from game.app.storage.store import PREFIX
from game.core.codec import parsed
from game.core.errors import BadSave

FORMAT = 1
LARGEST_BACKUP = 12_000_000
"""Browsers store about five million characters for a site."""
ONLY_HERE = ("parlor:room:", "parlor:backed-up")
"""A room is no use without its keys, which stay on this device."""


class LastBackup(OneRecord[int]):
    """When a backup was last downloaded, by the clock on the wall, or 0."""

    PREFIX = "parlor:backed-up"
    NOUN = "The date of the last backup"

    def parse(self, fields: Fields) -> int:
        return shaped_field({"time": 0, **fields}, "time", int)

    def note(self, time: float) -> None:
        self.update({"time": int(time)})


def write_backup(stored: Mapping[str, str]) -> str:
    portable = {key: text for key, text in stored.items() if not key.startswith(ONLY_HERE)}
    return json.dumps({"format": FORMAT, "backup": portable}, indent=1)


def backup_file(name: str, stored: Mapping[str, str]) -> Download:
    return Download(f"card-parlor-{name}.json", write_backup(stored))


def read_backup(data: bytes) -> dict[str, str] | None:
    """None if it is something else."""
    if len(data) > LARGEST_BACKUP:
        raise BadSave(f"The file is larger than {LARGEST_BACKUP // 10**6} MB, which is the limit.")
    try:
        fields = parsed(data)
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or "backup" not in fields:
        return None
    if type(version := fields.get("format")) is not int or version < 1:
        raise BadSave("The backup is damaged: it has no format number. Nothing was imported.")
    if version > FORMAT:
        raise BadSave("The backup comes from a newer Card Parlor. Update to open it.")
    backup = fields["backup"]
    if not isinstance(backup, dict) or not all(
        key.startswith(PREFIX) and key.isprintable() and " " not in key and isinstance(text, str)
        for key, text in backup.items()
    ):
        raise BadSave("The backup is damaged, so nothing was imported.")
    return backup
