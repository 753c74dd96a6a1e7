"""Records as one file."""

import json
from collections.abc import Mapping
from typing import Any

from game.app.effects import Download
from game.app.storage.records import OneRecord
from game.app.storage.store import PREFIX
from game.core.codec import BadShape, decode_or_none, from_json
from game.core.errors import BadSave
from game.core.messages import msg

FORMAT = 1
MOST_MEGABYTES = 12
"""Browsers store about five million characters for a site."""


class LastBackup(OneRecord[int]):
    """When a backup was last downloaded, by the clock on the wall, or 0."""

    PREFIX = "parlor:backed-up"
    TYPE, FIELD, EMPTY = int, "time", 0
    NOUN = msg("The date of the last backup")
    IN_BACKUPS = False

    def note(self, time: float) -> None:
        self.update(self.fields_of(int(time)))


def write_backup(stored: Mapping[str, str]) -> str:
    return json.dumps({"format": FORMAT, "backup": stored}, indent=1)


def backup_file(name: str, stored: Mapping[str, str]) -> Download:
    return Download(f"card-parlor-{name}.json", write_backup(stored))


def read_backup(data: bytes) -> dict[str, str] | None:
    """None if it is something else."""
    if len(data) > MOST_MEGABYTES * 10**6:
        raise BadSave(
            msg("The file is larger than {most} MB, which is the limit.", most=MOST_MEGABYTES)
        )
    try:
        fields = from_json(dict[str, Any], data)
    except BadShape:
        return None
    if "backup" not in fields:
        return None
    if (version := decode_or_none(int, fields.get("format")) or 0) < 1:
        raise BadSave(msg("The backup is damaged: it has no format number. Nothing was imported."))
    if version > FORMAT:
        raise BadSave(msg("The backup comes from a newer Card Parlor. Update to open it."))
    backup = decode_or_none(dict[str, str], fields["backup"])
    if backup is None or not all(
        key.startswith(PREFIX) and key.isprintable() and " " not in key for key in backup
    ):
        raise BadSave(msg("The backup is damaged, so nothing was imported."))
    return backup
