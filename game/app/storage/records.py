"""A record is a JSON object with a format number."""

import json
from collections.abc import Mapping
from typing import Any

from game.app.storage.store import Store

FORMAT = 1


def fields_of(text: str) -> dict[str, Any]:
    """Empty if it is missing or damaged."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def texts_in(fields: Mapping[str, Any]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def change(store: Store, key: str, changes: Mapping[str, object]) -> None:
    """Fields that a newer version has added stay as they are."""
    old = fields_of(store.texts.get(key, ""))
    store.write(key, json.dumps({"format": FORMAT, **old, **changes}))
