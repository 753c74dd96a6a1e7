"""Modules that have moved still import from where they were, as the very same module."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_INTO_FOLDERS = {
    "uffda.rules": "branches calls cards hands rounds state story turns views",
    "uffda.bots": "cardsets guesses playouts reasons tactics",
    "word_rummy.rules": "cards judging listed melds rounds spelling "
    "stacking state story turns views",
    "word_rummy.bots": "foresight index search worth",
    "names_or_stuff.rules": "calls cards challenges classroom judging listed "
    "stacking state story views",
    "names_or_stuff.bots": "finding",
}
MOVED = {
    f"game.{folder.partition('.')[0]}.{module}": f"game.{folder}.{module}"
    for folder, modules in _INTO_FOLDERS.items()
    for module in modules.split()
} | {
    "game.core.teacher": "game.teaching.moves",
    "game.uffda.sketch": "game.uffda.bots.fast_round",
}
MOVED_NAMES = {
    "game.uffda.sketch": {"Sketch": "game.uffda.bots.fast_round:FastRound"},
    "game.word_rummy.turns": {"VOTES": "game.core.votes:VOTES"},
    "game.names_or_stuff.challenges": {"VOTES": "game.core.votes:VOTES"},
}


def load(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)


class _OldPaths:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        module = sys.modules[stand_in.__name__] = import_module(MOVED[stand_in.__name__])
        for old, new in MOVED_NAMES.get(stand_in.__name__, {}).items():
            setattr(module, old, load(new))


def install() -> None:
    sys.meta_path.append(_OldPaths())
