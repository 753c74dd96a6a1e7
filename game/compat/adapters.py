"""Gives today's classes and modules the names and shapes that earlier releases had."""

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from importlib import import_module
from operator import attrgetter
from typing import Any

from game import catalog
from game.compat.paths import load
from game.core import english
from game.core import game as game_cards
from game.core.bots import Situation
from game.core.game import FIRST_RULES, Game, Option
from game.core.moves import TABLE, parse_move
from game.teaching import moves as teacher
from game.teaching.offer import ClassOffer, time_limit
from game.widgets import scene
from game.widgets.scene import Look, Reply, Scene

Fields = dict[str, Any]

AUTOMATIC = ("flip", "time-up")
_LOADERS = {f"{part}_path": f"load_{part}" for part in ("rules", "bots", "look", "lesson")}
_OLD_GAME_FIELDS = (
    *Game._fields[: Game._fields.index("load_rules")],
    *(*_LOADERS, "why_unplayable_path", "takes_turns", "reconcile", "advise"),
)
_RELEASED = {
    "uffda": ("uffda", "UFFDA", ""),
    "word-rummy": ("word_rummy", "SIMPLE", "SIMPLE"),
    "siamese-rummy": ("word_rummy", "SIAMESE", "SIAMESE"),
    "names-or-stuff": ("names_or_stuff", "NAMES_OR_STUFF", ""),
}
"""Each game's package, its name in `about`, and the name of its variant's parts."""


def install() -> None:
    _rename(Situation, temper="bot_seed")
    _rename(Option, for_class="hidden")
    # A script that lists a game's class options gets those that it was written for.
    _add(Option, for_class=property(lambda each: each.since == FIRST_RULES and each.hidden))
    _rename(Scene, teacher="referee")
    _rename(Reply, flights="animations")
    _adapt_game()
    _adapt_look()
    _add(game_cards, load=load)
    _add(english, corrected=teacher.corrected)
    _add(catalog, GAMES=_GamesByPath())
    _add(scene, Flight=scene.Animation, deal_flights=scene.deal_animations)
    _add(teacher, AUTOMATIC=AUTOMATIC, moves_to_undo=_moves_to_undo)


def _add(target: object, **attributes: object) -> None:
    for name, value in attributes.items():
        setattr(target, name, value)


def _rename(record: Any, **new_names: str) -> None:
    _translate(record, lambda fields: {new_names.get(k, k): v for k, v in fields.items()})
    _add(record, **{old: property(attrgetter(new)) for old, new in new_names.items()})


def _translate(record: Any, translated: Callable[[Fields], Fields]) -> None:
    """Has a named tuple's keywords translated, when it is made and when it is changed."""
    make, replace = record.__new__, record._replace

    def new(cls: type, /, *values: object, **fields: object) -> object:
        return make(cls, *values, **translated(fields)) if fields else make(cls, *values)

    record.__new__ = staticmethod(new)
    record._replace = lambda self, /, **fields: replace(self, **translated(fields))


class _ByPath:
    def __init__(self, path: str) -> None:
        self.path = path

    def __call__(self, *arguments: object) -> Any:
        """With no arguments, what the path names. With some, the result of calling that."""
        return load(self.path)(*arguments) if arguments else load(self.path)


def _adapt_game() -> None:
    """A game named its code as `module:name`, and the parlor went by the names of its options."""
    _translate(Game, _game_fields)
    make: Any = Game.__new__

    def new(cls: type, /, *values: Any, **fields: Any) -> object:
        old: Fields = dict(zip(_OLD_GAME_FIELDS, values, strict=False)) | fields
        if not isinstance(old.get("rules_path"), str):
            return make(cls, *values, **fields)
        timed = any(option.name == "minutes" for option in old["options"])
        return make(cls, **old, **({"time_limit": time_limit} if timed else {}))

    _add(Game, __new__=staticmethod(new), takes_turns=property(attrgetter("allows_undo")))
    _add(Game, **{old: _path_property(old) for old in (*_LOADERS, "why_unplayable_path")})


def _game_fields(old: Fields) -> Fields:
    fields = dict(old)
    for name in _LOADERS.keys() & old.keys():
        fields[_LOADERS[name]] = _ByPath(path) if (path := fields.pop(name)) else None
    if "takes_turns" in old:
        fields["allows_undo"] = fields.pop("takes_turns")
    if path := fields.pop("why_unplayable_path", ""):
        choices = ("spelling", "target", "minutes", "deal")
        fields["offers"] = (ClassOffer(_ByPath(path), choices, only_with_list=("deal",)),)
    return fields


def _path_property(name: str) -> property:
    def path(game: Game) -> str:
        offer = game.offer(ClassOffer)
        code = getattr(game, _LOADERS[name]) if name in _LOADERS else offer and offer.why_unplayable
        if code is None or isinstance(code, _ByPath):
            return code.path if code else ""
        known = (each for id, each in _RELEASED.items() if _has_rules_of(game, id))
        package, _, variant = next(known, (code.__module__.split(".")[1], "", ""))
        return f"game.{package}." + {
            "rules_path": f"rules:{variant or 'RULES'}",
            "bots_path": "bots:BOTS",
            "look_path": f"table.look:{variant or 'LOOK'}",
            "lesson_path": f"lesson:{variant or 'LESSON'}",
        }.get(name, "listed:why_not_here")

    return property(path)


def _has_rules_of(game: Game, game_id: str) -> bool:
    return game_id in catalog.CATALOG and catalog.CATALOG[game_id].load_rules is game.load_rules


class _GamesByPath(MutableMapping[str, str]):
    """The catalog as `module:name` for each game."""

    def __init__(self) -> None:
        self._paths = {id: f"game.{p}.about:{name}" for id, (p, name, _) in _RELEASED.items()}

    def __getitem__(self, game_id: str) -> str:
        game = catalog.CATALOG[game_id]
        if game_id in self._paths:
            return self._paths[game_id]
        about = import_module(game.load_rules.__module__)
        return f"{about.__name__}:{next(k for k, v in vars(about).items() if v is game)}"

    def __setitem__(self, game_id: str, path: str) -> None:
        catalog.CATALOG[game_id], self._paths[game_id] = load(path), path

    def __delitem__(self, game_id: str) -> None:
        del catalog.CATALOG[game_id]
        self._paths.pop(game_id, None)

    def __iter__(self) -> Iterator[str]:
        return iter(catalog.CATALOG)

    def __len__(self) -> int:
        return len(catalog.CATALOG)


def _adapt_look() -> None:
    """A look may write either `flights` or `animations`, and be asked for either."""

    def animations(self: Any, scene: object, events: object) -> Any:
        return self.flights(scene, events)

    def flights(self: Any, scene: object, events: object) -> Any:
        return [] if type(self).animations is animations else self.animations(scene, events)

    _add(Look, animations=animations, flights=flights)


def _moves_to_undo(moves: Sequence[str], people: Sequence[int]) -> int:
    for back, move in enumerate(map(parse_move, reversed(moves)), 1):
        if move.seat in people or (move.seat == TABLE and move.verb not in AUTOMATIC):
            return back
    return 0
